"""Adding, changing and removing counters."""

import re
from collections.abc import Mapping
from typing import Any

from ryf_tui.engine import limits, stock
from ryf_tui.engine.commands import Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, listed, new_name, pick_row
from ryf_tui.engine.params import Args, Kind, Param, choice_word
from ryf_tui.engine.pieces import bring_in, new_id, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warstorm.commands.formations import check_free, find_formation, raise_formation, side_named
from ryf_tui.games.warstorm.commands.params import FORMATION, HEX, KIND, NEW_NAME, SIDE, SIZE, STEPS, UNITS
from ryf_tui.games.warstorm.commands.selecting import choices, select_formation, select_units
from ryf_tui.games.warstorm.content import Counter
from ryf_tui.games.warstorm.field import Field, Sight, World
from ryf_tui.games.warstorm.hexes import read_hex
from ryf_tui.games.warstorm.rules.losses import drop_idle_hits
from ryf_tui.games.warstorm.rules.roster import plain_counter, remove_counters, usual_size
from ryf_tui.games.warstorm.rules.targets import harmed_by
from ryf_tui.games.warstorm.rules.teams import has_fired
from ryf_tui.games.warstorm.state import (
    FACTORS,
    LONGEST_FACTORS,
    MOST,
    Arm,
    Fire,
    Formation,
    Size,
    State,
    Unit,
)
from ryf_tui.games.warstorm.words import names_of, not_factors

_NONE = frozenset({"", "0", "no"})
_COMMAND = Param(
    "command", N_("Under command"), Kind.CHOICE, es="mando", choices={"auto": "auto", "yes": "sí", "no": "no"}
)
_OPTIONS = (
    KIND,
    HEX,
    STEPS,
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
_FIRED = Param("fired", N_("Has fired"), Kind.FLAG, es="disparó")
_FULL = Param("full", N_("Steps when full"), Kind.WHOLE, es="completa", low=1, high=MOST)
_EDITS = (*_OPTIONS, _FIRED, _FULL, NEW_NAME, FORMATION)
_FROM = Param("from", N_("Copy counter"), es="de", vocabulary="counters")
_COUNT = Param("count", N_("How many"), Kind.WHOLE, es="cantidad", low=1, high=limits.UNITS)


def _factors(fire: Fire, typed: str) -> str:
    text = re.sub(r"\s", "", typed).replace("^", "/")
    if fold(text) in _NONE:
        return ""
    if not re.match(FACTORS, text):
        hint = " " + _("A counter's place is hex=.") if fire is Fire.AT and text[0].isalpha() else ""
        raise Refused(not_factors(fire, typed) + hint)
    if len(text) > LONGEST_FACTORS:
        message = _("{option}: that is too long. The limit is {limit} characters.")
        raise Refused(message.format(option=fire.value, limit=LONGEST_FACTORS))
    return text


def _changes(state: State, args: Args) -> dict[str, Any]:
    changes = args.among(("mg", "armour", "radius", "command", "hidden"))
    changes |= {fire.value: _factors(fire, args[fire]) for fire in Fire if fire in args}
    if "kind" in args:
        changes["kind"] = Arm(args["kind"])
    if "size" in args:
        changes["size"] = Size(args["size"])
    for mark, is_set in args.among(("moved", "fired")).items():
        changes[mark] = max(1, state.round) if is_set else 0
    if "hex" in args:
        changes["hex"] = "" if fold(args["hex"]) in _NONE else read_hex(state, args["hex"])
    return changes


def _counter(world: World, model: str, kind: str) -> Counter:
    if model:
        return pick_row(model, world.content.counters, _("counter"))
    return plain_counter(Arm(kind or Arm.INFANTRY))


def _formation(play: Field, args: Args, typed_side: str = "") -> Formation:
    """The one named, made if it is new. With none named, the side's newest."""
    state, side = play.state, side_named(play.state, typed_side)
    if "formation" not in args:
        if same := [formation for formation in state.formations if side in ("", formation.side)]:
            return same[-1]
        if not side:
            raise Refused(_("Give the first counter a formation and a side, as formation=Alpha side=Blue."))
    name = new_name(args.text("formation", side))
    formation = find_formation(state, name) or raise_formation(play, name, side)
    if side and side != formation.side:
        message = _("{formation} is on the side {side}. The formation command changes that.")
        raise Refused(message.format(formation=formation.name, side=formation.side))
    return formation


def _numbered(state: State, name: str, count: int) -> list[str]:
    """A later batch numbers on from the last."""
    stem, taken = fold(name), [fold(piece.name) for piece in state.named]
    tails = [each.removeprefix(stem) for each in taken if each.startswith(stem)]
    last = max((int(tail) for tail in tails if tail.isdecimal()), default=0)
    return [new_name(f"{name} {last + number}") for number in range(1, count + 1)]


def add(play: Field, args: Args) -> None:
    name, count = args.text("name"), args.whole("count", 1)
    if len(play.state.units) + count > limits.UNITS:
        raise Refused(_("A save holds at most {limit} counters.").format(limit=limits.UNITS))
    formation = _formation(play, args, args.text("side"))
    if count == 1:
        check_free(play.state, name)
    counter = _counter(play, args.text("from"), args.text("kind"))
    figures = {key: getattr(counter, key) for key in ("kind", "ap", "at", "art", "mg", "armour", "radius")}
    figures |= _changes(play.state, args)
    figures.setdefault("size", usual_size(counter, figures["kind"]))
    steps = args.whole("steps", counter.steps)
    units = [
        Unit(id=new_id(play), name=each, formation=formation.name, steps=steps, max_steps=steps, **figures)
        for each in (_numbered(play.state, name, count) if count > 1 else [name])
    ]
    bring_in(play, *units)
    message = N_("Added to {formation}: {names}")
    play.announce(message, formation=formation, names=names_of(units), about=units)


def edit(play: Field, args: Args) -> None:
    units, changes = select_units(play.state, args.text("units")), _changes(play.state, args)
    if "formation" in args:
        changes["formation"] = _formation(play, args).name
    if "name" in args:
        if len(units) > 1:
            raise Refused(_("Rename one counter at a time. The formation command renames a formation."))
        check_free(play.state, args["name"], units[0].id)
        changes["name"] = args["name"]
    given = [f"{param.word}={param.written(args[param.name])}" for param in _EDITS if param.name in args]
    if not given:
        raise Refused(_("Give something to change."))
    changed, owners = [], {play.state.formation_of(unit) for unit in units}
    for unit in units:
        most = args.whole("full", max(unit.max_steps, args.whole("steps")))
        steps = args.whole("steps", most if unit.steps == unit.max_steps else unit.steps)
        changed.append(replace(unit, steps=min(steps, most), max_steps=most, **changes))
    put(play, changed)
    drop_idle_hits(play)
    play.say(
        N_("{names}: {changes}"), names=names_of(units), changes=" ".join(given), about=[*owners, *units]
    )


def remove(play: Field, args: Args) -> None:
    state, chosen = play.state, choices(play.state, args.text("units"))
    # A counter or a batch leaves its formation behind, even empty. A formation, a side or a hex does not.
    wholes = {*state.formation_named, *state.sides, *state.stacks}
    formations = [
        f for choice in chosen if not choice.single and choice.name in wholes for f in choice.formations
    ]
    remove_counters(play, [unit for choice in chosen for unit in choice.units], formations)


def _tell_armour(play: Field, args: Args, model: Counter | Unit) -> None:
    kind, armour = Arm(args.text("kind", model.kind)), args.whole("armour", model.armour)
    if kind in (Arm.AFV, Arm.TRANSPORT):
        play.answer("{text}", Tone.ACCENT, text=harmed_by(kind, armour))
    if armour and kind is not Arm.AFV:
        play.answer(N_("Armour counts only if the kind is afv."), Tone.WARNING)


def _warn_of_a_new_side(play: Field, name: str) -> None:
    if name and play.state.sides and not find_formation(play.state, name):
        message = N_("{name} is a new formation. With no side= it is a side of its own, against {sides}.")
        if side_named(play.state, name) not in play.state.sides:
            play.answer(message, Tone.WARNING, name=name, sides=listed(play.state.sides))


def _preview_add(play: Field, args: Args) -> None:
    if "side" not in args:
        _warn_of_a_new_side(play, args.text("formation"))
    _tell_armour(play, args, _counter(play, args.text("from"), args.text("kind")))


def _preview_edit(play: Field, args: Args) -> None:
    if "units" in args:
        _tell_armour(play, args, select_units(play.state, args.text("units"))[0])


def _figures(source: Counter | Unit) -> dict[str, str]:
    shown = {key: getattr(source, key) for key in ("steps", "ap", "at", "art", "armour", "radius")}
    shown |= {"kind": choice_word(KIND, source.kind), "mg": yes_no(source.mg)}
    return {key: Implied(value) for key, value in shown.items() if value not in (None, "")}


def _fill_add(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    counter = _counter(sight, known.get("from", ""), str(KIND.read(known["kind"])) if "kind" in known else "")
    values = _figures(counter) | {"hex": sight.look.square, "count": Implied(1)}
    values["size"] = Implied(choice_word(SIZE, usual_size(counter, counter.kind)))
    if "formation" in known:
        formation = find_formation(state, known["formation"])
    else:
        formation = select_formation(state, sight.look.subject) if sight.look.subject else None
    return values | ({"formation": formation.name, "side": Implied(formation.side)} if formation else {})


def _fill_edit(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    unit, *others = select_units(sight.state, known.get("units", ""))
    if others:
        return {}
    flags = {"hidden": unit.hidden, "moved": unit.moved, "fired": has_fired(sight.state, unit)}
    values = {key: yes_no(value) for key, value in flags.items()}
    values |= {"name": unit.name, "formation": unit.formation, "hex": unit.hex, "full": str(unit.max_steps)}
    values |= {"size": choice_word(SIZE, unit.size), "command": choice_word(_COMMAND, unit.command)}
    return _figures(unit) | {key: Implied(value) for key, value in values.items()}


COMMANDS = (
    stock.ADD._replace(
        help=N_("Add counters or an officer to a formation. Type each power with its range, as 6/3."),
        params=(stock.NAME.argument(), FORMATION, SIDE, _FROM, _COUNT, *_OPTIONS),
        run=add,
        preview=_preview_add,
        fill=_fill_add,
    ),
    stock.SET._replace(
        es="cambiar",
        help=N_("Change a counter's figures. This calls for no morale check."),
        params=(UNITS, *_EDITS),
        run=edit,
        preview=_preview_edit,
        fill=_fill_edit,
    ),
    stock.REMOVE._replace(
        help=N_("Take counters or a formation out of the save, as if they had never been in it."),
        params=(UNITS,),
        run=remove,
    ),
)
