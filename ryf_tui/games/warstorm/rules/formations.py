"""Formations: their officers' command, and coordination between them."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, matches, new_name
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warstorm.field import Field, Sight, change, change_formation, new_id
from ryf_tui.games.warstorm.hexes import distance
from ryf_tui.games.warstorm.rules.selecting import select_formation, select_formations
from ryf_tui.games.warstorm.state import MOST, Formation, State, Unit
from ryf_tui.games.warstorm.words import FORMATION, names_of

SIDE = Param("side", N_("Side"), Kind.NAME, es="bando", vocabulary="sides")
FORMATIONS = Param("formations", N_("Formations"), es="formaciones", vocabulary="formations", selected=True)


def as_one(state: State, formation: Formation) -> list[Formation]:
    """The formation and those coordinated with it, which behave as a single one."""
    if not formation.group:
        return [formation]
    return [other for other in state.formations if other.group == formation.group]


def original_units(state: State, formation: Formation) -> int:
    return formation.original or sum(not unit.is_officer for unit in state.members[formation.name])


def under_command(state: State, unit: Unit) -> bool:
    if unit.command != "auto":
        return unit.command == "yes"
    for formation in as_one(state, state.formation_of(unit)):
        for officer in state.members[formation.name]:
            if not officer.is_officer:
                break
            if officer.steps and _reaches(state, officer, unit):
                return True
    return False


def _reaches(state: State, officer: Unit, unit: Unit) -> bool:
    if officer.radius is None or not (officer.hex and unit.hex):
        return True
    return distance(state, officer.hex, unit.hex) <= officer.radius


def mark_activated(play: Field, formation: Formation) -> None:
    """Its counters stop counting as moved, unless they moved in this round."""
    now = play.state.round
    change_formation(play, formation, activated=now)
    change(play, *(unit for unit in play.state.members[formation.name] if 0 < unit.moved < now), moved=0)


def check_free(state: State, name: str, owner: int = 0) -> None:
    named: tuple[Unit | Formation, ...] = (*state.units, *state.formations)
    if any(fold(item.name) == fold(name) and item.id != owner for item in named):
        raise Refused(_("{name} is taken. Choose another name.").format(name=name))


def side_named(state: State, typed: str) -> str:
    return next((side for side in state.sides if fold(side) == fold(typed)), typed)


def find_formation(state: State, typed: str) -> Formation | None:
    """A name that is being given matches only in full."""
    found = matches(typed, state.formations, lambda formation: (formation.name,))
    return next((formation for formation in found if fold(formation.name) == fold(typed)), None)


def raise_formation(play: Field, name: str, side: str) -> Formation:
    check_free(play.state, name)
    formation = Formation(id=new_id(play), name=name, side=side_named(play.state, side or name))
    play.update(formations=(*play.state.formations, formation))
    play.note(N_("New formation: {formation}, side {side}"), formation=formation, side=formation.side)
    return formation


def edit_formation(play: Field, args: Args) -> None:
    name = new_name(args.text("formation"))
    known = find_formation(play.state, name)
    formation = known or raise_formation(play, name, args.text("side"))
    changes: dict[str, object] = {"hits": args["hits"]} if "hits" in args else {}
    if "original" in args:
        changes["original"] = args["original"] or None
    if (side := side_named(play.state, args.text("side", formation.side))) != formation.side:
        _part(play, [formation])
        changes["side"] = side
    members = play.state.members[formation.name]
    if "name" in args:
        check_free(play.state, args["name"], formation.id)
        changes["name"] = args["name"]
        change(play, *members, formation=args["name"])
    formation = change_formation(play, formation, **changes)
    if known:
        message = _("{formation}: side {side}, hits {hits}, original units {count}")
        count = original_units(play.state, formation)
        play.note(message, formation=formation, side=formation.side, hits=formation.hits, count=count)


def _part(play: Field, formations: list[Formation]) -> None:
    for formation in formations:
        change_formation(play, formation, group=0)
    drop_lone_groups(play)


def drop_lone_groups(play: Field) -> None:
    for formation in play.state.formations:
        if formation.group and len(as_one(play.state, formation)) == 1:
            change_formation(play, formation, group=0)


def coordinate(play: Field, args: Args) -> None:
    named = select_formations(play.state, args.text("formations"))
    if "with" in args:
        named += select_formations(play.state, args.text("with"))
    joined = list({other.id: other for f in named for other in as_one(play.state, f)}.values())
    if len(joined) < 2:
        raise Refused(_("It takes two formations to coordinate."))
    if len({formation.side for formation in joined}) > 1:
        play.forbid(_("Only formations of one side can coordinate."))
    group, acting = new_id(play), any(formation.id == play.state.turn for formation in joined)
    for formation in joined:
        change_formation(play, formation, group=group)
        if acting:
            mark_activated(play, formation)
    message = _("{names} are coordinated until the round ends")
    play.announce(message, names=names_of(joined), about=joined)


def separate(play: Field, args: Args) -> None:
    formations = [f for f in select_formations(play.state, args.text("formations")) if f.group]
    if not formations:
        raise Refused(_("{name} is not coordinated.").format(name=args.text("formations")))
    _part(play, formations)
    play.announce(N_("No longer coordinated: {names}"), names=names_of(formations), about=formations)


def fill_formation(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    return {"formation": select_formation(sight.state, known.get("formation") or sight.look.subject).name}


def _fill_partner(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    named = select_formations(state, known.get("formations", ""))
    joined = as_one(state, named[0])
    friends = [
        f for f in state.formations if f.side == named[0].side and f not in joined and state.in_play(f)
    ]
    partner = friends[0].name if friends and len(named) == 1 else ""
    return {"formations": ",".join(formation.name for formation in named), "with": partner}


COMMANDS = (
    Command(
        "coordinate",
        "coordinar",
        N_("Coordinate"),
        N_("Record that formations have coordinated. They act and fire as one until the round ends."),
        (
            FORMATIONS.argument(),
            Param("with", N_("With"), es="con", vocabulary="formations").argument(required=False),
        ),
        coordinate,
        key="c",
        fill=_fill_partner,
    ),
    Command(
        "separate",
        "separar",
        N_("Separate"),
        N_("End a formation's coordination with the others."),
        (FORMATIONS.argument(),),
        separate,
    ),
    Command(
        "formation",
        "formación",
        N_("Formation"),
        N_("Make a formation, or change its name, side, original number of units or hits taken."),
        (
            FORMATION.argument(),
            SIDE,
            Param("name", N_("New name"), Kind.NAME, es="nombre"),
            Param("original", N_("Original units"), Kind.WHOLE, es="originales", low=0, high=MOST),
            Param("hits", N_("Hits taken"), Kind.WHOLE, es="impactos", low=0),
        ),
        edit_formation,
        key="O",
        fill=fill_formation,
    ),
)
