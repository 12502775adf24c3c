"""Adding, changing and removing counters."""

import re
from collections.abc import Mapping
from typing import Any

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id, replace, swap, without
from ryf_tui.games.warstorm.content import Counter
from ryf_tui.games.warstorm.field import Field, Sight, World, new_id
from ryf_tui.games.warstorm.hexes import read_hex
from ryf_tui.games.warstorm.rules import activations, formations
from ryf_tui.games.warstorm.rules.losses import drop_idle_hits
from ryf_tui.games.warstorm.rules.selecting import choices, select_formation, select_units
from ryf_tui.games.warstorm.state import FACTORS, MOST, Arm, Fire, Formation, Size, State, Unit
from ryf_tui.games.warstorm.words import FORMATION, HEX, KIND, SIZE, UNITS, choice_word, names_of

_NONE = frozenset({"", "0", "no"})
_COMMAND = Param(
    "command", N_("Under command"), Kind.CHOICE, es="mando", choices={"auto": "auto", "yes": "sí", "no": "no"}
)
_OPTIONS = (
    KIND,
    HEX,
    Param("steps", N_("Steps"), Kind.WHOLE, es="pasos", low=1, high=MOST),
    Param("ap", N_("AP power/range"), es="antipersonal"),
    Param("at", N_("AT power/range"), es="anticarro"),
    Param("art", N_("ART power/range"), es="artillería"),
    Param("mg", N_("Machine gun"), Kind.FLAG, es="ametralladora"),
    Param("armour", N_("Armour"), Kind.WHOLE, es="blindaje", aliases=("armor",), low=0, high=MOST),
    SIZE,
    Param("radius", N_("Command radius"), Kind.WHOLE, es="radio", low=0, high=MOST),
    _COMMAND,
    Param("hidden", N_("Hidden"), Kind.FLAG, es="oculta"),
    Param("moved", N_("Has moved"), Kind.FLAG, es="movida"),
)


def _factors(fire: Fire, typed: str) -> str:
    text = re.sub(r"\s", "", typed).replace("^", "/")
    if fold(text) in _NONE:
        return ""
    if not re.match(FACTORS, text):
        message = _('{option}: expected power/range, as 6/3, or 6/3,4/3 for each step, not "{text}".')
        hint = " " + _("A counter's place is hex=.") if fire is Fire.AT and text[0].isalpha() else ""
        raise Refused(message.format(option=fire.value, text=typed) + hint)
    return text


def _changes(state: State, args: Args) -> dict[str, Any]:
    changes = {key: args[key] for key in ("mg", "armour", "radius", "command", "hidden") if key in args}
    changes |= {fire.value: _factors(fire, args[fire]) for fire in Fire if fire in args}
    changes |= {key: kind(args[key]) for key, kind in (("kind", Arm), ("size", Size)) if key in args}
    changes |= {key: max(1, state.round) * args[key] for key in ("moved", "fired") if key in args}
    if "hex" in args:
        changes["hex"] = "" if fold(args["hex"]) in _NONE else read_hex(state, args["hex"])
    return changes


def _counter(world: World, model: str, kind: str) -> Counter:
    if model:
        return pick_row(model, world.content.counters, _("counter"))
    return Counter(name="-", kind=Arm(kind or Arm.INFANTRY), steps=1 if kind == Arm.OFFICER else 2)


def _size(counter: Counter, kind: Arm) -> Size:
    return counter.size or (Size.LARGE if kind in (Arm.AFV, Arm.TRANSPORT) else Size.SMALL)


def _formation(play: Field, args: Args) -> Formation:
    """The one named, made if it is new. With none named, the side's newest."""
    state, side = play.state, formations.side_named(play.state, args.text("side"))
    if "formation" not in args:
        if same := [formation for formation in state.formations if side in ("", formation.side)]:
            return same[-1]
        if not side:
            raise Refused(_("Give the first counter a formation and a side, as formation=Alpha side=Blue."))
    name = new_name(args.text("formation", side))
    formation = formations.find_formation(state, name) or formations.raise_formation(play, name, side)
    if side and side != formation.side:
        message = _("{formation} is on the side {side}. The formation command changes that.")
        raise Refused(message.format(formation=formation.name, side=formation.side))
    return formation


def _numbered(state: State, name: str, count: int) -> list[str]:
    """A later batch numbers on from the last."""
    named: tuple[Unit | Formation, ...] = (*state.units, *state.formations)
    tails = [
        fold(item.name).removeprefix(fold(name)) for item in named if fold(item.name).startswith(fold(name))
    ]
    last = max((int(tail) for tail in tails if tail.isdecimal()), default=0)
    return [new_name(f"{name} {last + number}") for number in range(1, count + 1)]


def add(play: Field, args: Args) -> None:
    name, count = args.text("name"), args.whole("count", 1)
    if len(play.state.units) + count > limits.UNITS:
        raise Refused(_("A save holds at most {limit} counters.").format(limit=limits.UNITS))
    formation = _formation(play, args)
    if count == 1:
        formations.check_free(play.state, name)
    counter = _counter(play, args.text("from"), args.text("kind"))
    figures = {key: getattr(counter, key) for key in ("kind", "ap", "at", "art", "mg", "armour", "radius")}
    figures |= _changes(play.state, args)
    figures.setdefault("size", _size(counter, figures["kind"]))
    steps = args.whole("steps", counter.steps)
    units = [
        Unit(id=new_id(play), name=each, formation=formation.name, steps=steps, max_steps=steps, **figures)
        for each in (_numbered(play.state, name, count) if count > 1 else [name])
    ]
    play.update(units=(*play.state.units, *units))
    play.announce(
        N_("Added to {formation}: {names}"), formation=formation, names=names_of(units), about=units
    )


def edit(play: Field, args: Args) -> None:
    units, changes = select_units(play.state, args.text("units")), _changes(play.state, args)
    if "formation" in args:
        changes["formation"] = _formation(play, args).name
    if "name" in args:
        if len(units) > 1:
            raise Refused(_("Rename one counter at a time. The formation command renames a formation."))
        formations.check_free(play.state, args["name"], units[0].id)
        changes["name"] = args["name"]
    given = [f"{param.word}={_shown(param, args[param.name])}" for param in _EDITS if param.name in args]
    if not given:
        raise Refused(_("Give something to change."))
    changed = []
    for unit in units:
        most = args.whole("full", max(unit.max_steps, args.whole("steps")))
        steps = args.whole("steps", most if unit.steps == unit.max_steps else unit.steps)
        changed.append(replace(unit, steps=min(steps, most), max_steps=most, **changes))
    play.update(units=swap(play.state.units, *changed))
    drop_idle_hits(play)
    play.note(N_("{names}: {changes}"), names=names_of(units), changes=" ".join(given))


def _shown(param: Param, value: object) -> object:
    if param.kind is Kind.FLAG:
        return _("yes") if value else _("no")
    return choice_word(param, str(value)) if param.choices else value


def remove(play: Field, args: Args) -> None:
    chosen = choices(play.state, args.text("units"))
    units = [unit for choice in chosen for unit in choice.units]
    play.update(units=without(play.state.units, *units))
    emptied = [f for c in chosen if not c.single for f in c.formations if not play.state.members[f.name]]
    play.note(N_("Removed: {names}"), names=names_of(dict.fromkeys([*emptied, *units])))
    was_active = by_id(emptied, play.state.turn)
    play.update(formations=without(play.state.formations, *emptied))
    formations.drop_lone_groups(play)
    drop_idle_hits(play)
    if was_active:
        activations.pass_turn(play, was_active.side)


def _figures(source: Counter | Unit) -> dict[str, str]:
    shown = {key: getattr(source, key) for key in ("steps", "ap", "at", "art", "armour", "radius")}
    shown |= {"kind": choice_word(KIND, source.kind), "mg": _("yes") if source.mg else _("no")}
    return {key: Implied(value) for key, value in shown.items() if value not in (None, "")}


def _fill_add(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    counter = _counter(sight, known.get("from", ""), str(KIND.read(known["kind"])) if "kind" in known else "")
    values = _figures(counter) | {"hex": sight.look.square, "count": Implied(1)}
    values["size"] = Implied(choice_word(SIZE, _size(counter, counter.kind)))
    if "formation" in known:
        formation = formations.find_formation(state, known["formation"])
    else:
        formation = select_formation(state, sight.look.subject) if sight.look.subject else None
    return values | ({"formation": formation.name, "side": Implied(formation.side)} if formation else {})


def _fill_edit(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    unit, *others = select_units(sight.state, known.get("units", ""))
    flags = {"hidden": unit.hidden, "moved": unit.moved, "fired": 0 < unit.fired == sight.state.round}
    values = {key: _("yes") if value else _("no") for key, value in flags.items()}
    values |= {"name": unit.name, "formation": unit.formation, "hex": unit.hex, "full": str(unit.max_steps)}
    values |= {"size": choice_word(SIZE, unit.size), "command": choice_word(_COMMAND, unit.command)}
    return {} if others else _figures(unit) | {key: Implied(value) for key, value in values.items()}


_EDITS = (
    *_OPTIONS,
    Param("fired", N_("Has fired"), Kind.FLAG, es="disparó"),
    Param("full", N_("Steps when full"), Kind.WHOLE, es="completa", low=1, high=MOST),
    Param("name", N_("New name"), Kind.NAME, es="nombre"),
    FORMATION,
)

COMMANDS = (
    Command(
        "add",
        "añadir",
        N_("Add"),
        N_("Add counters or an officer to a formation. Type each power with its range, as 6/3."),
        (
            Param("name", N_("Name"), Kind.NAME, es="nombre").argument(),
            FORMATION,
            formations.SIDE,
            Param("from", N_("Copy counter"), es="de", vocabulary="counters"),
            Param("count", N_("How many"), Kind.WHOLE, es="cantidad", low=1, high=limits.UNITS),
            *_OPTIONS,
        ),
        add,
        key="A",
        fill=_fill_add,
    ),
    Command(
        "set",
        "cambiar",
        N_("Edit"),
        N_("Change a counter's figures. This calls for no morale check."),
        (UNITS, *_EDITS),
        edit,
        key="e",
        fill=_fill_edit,
    ),
    Command(
        "remove",
        "quitar",
        N_("Remove"),
        N_("Take counters or a formation out of the save, as if they had never been in it."),
        (UNITS,),
        remove,
        key="X",
    ),
)
