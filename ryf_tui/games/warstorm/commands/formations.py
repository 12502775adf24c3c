"""Making and editing formations, and recording their coordination."""

from collections.abc import Mapping

from ryf_tui.engine import limits
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import bring_in, change, change_all, new_id, now
from ryf_tui.games.warstorm.commands.params import FORMATION, NEW_NAME, SIDE
from ryf_tui.games.warstorm.commands.selecting import select_formation, select_formations
from ryf_tui.games.warstorm.field import Field, Sight
from ryf_tui.games.warstorm.rules.formations import (
    act_as_one,
    coordinate_formations,
    leave_groups,
    original_units,
    separate_formations,
    set_hits,
)
from ryf_tui.games.warstorm.state import MOST, Formation, State

FORMATIONS = Param("formations", N_("Formations"), es="formaciones", vocabulary="formations", selected=True)


def check_free(state: State, name: str, owner: int = 0) -> None:
    if any(fold(piece.name) == fold(name) and piece.id != owner for piece in state.named):
        raise Refused(_("{name} is taken. Choose another name.").format(name=name))


def side_named(state: State, typed: str) -> str:
    return next((side for side in state.sides if fold(side) == fold(typed)), typed)


def find_formation(state: State, typed: str) -> Formation | None:
    """A name that is being given matches only in full."""
    return next((formation for formation in state.formations if fold(formation.name) == fold(typed)), None)


def raise_formation(play: Field, name: str, side: str) -> Formation:
    check_free(play.state, name)
    if len(play.state.formations) >= limits.UNITS:
        raise Refused(_("A save holds at most {limit} formations.").format(limit=limits.UNITS))
    formation = Formation(id=new_id(play), name=name, side=side_named(play.state, side or name))
    bring_in(play, formation)
    play.say(N_("New formation: {formation}, side {side}"), formation=formation, side=formation.side)
    return formation


def edit_formation(play: Field, args: Args) -> None:
    name = new_name(args.text("formation"))
    known = find_formation(play.state, name)
    formation = known or raise_formation(play, name, args.text("side"))
    if "hits" in args:
        set_hits(play, formation, args["hits"])
    if "original" in args:
        change(play, formation, original=args["original"] or None)
    if (side := side_named(play.state, args.text("side", formation.side))) != formation.side:
        leave_groups(play, [formation])
        change(play, formation, side=side)
    if "name" in args:
        check_free(play.state, args["name"], formation.id)
        change_all(play, play.state.members[formation.name], formation=args["name"])
        change(play, formation, name=args["name"])
    if known:
        formation = now(play, formation)
        message = N_("{formation}: side {side}, hits {hits}, original units {count}")
        count = original_units(play.state, formation)
        play.say(message, formation=formation, side=formation.side, hits=formation.hits, count=count)


def coordinate(play: Field, args: Args) -> None:
    named = select_formations(play.state, args.text("formations"))
    if "with" in args:
        named += select_formations(play.state, args.text("with"))
    coordinate_formations(play, named)


def separate(play: Field, args: Args) -> None:
    formations = [each for each in select_formations(play.state, args.text("formations")) if each.group]
    if not formations:
        raise Refused(_("{name} is not coordinated.").format(name=args.text("formations")))
    separate_formations(play, formations)


def fill_formation(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    return {"formation": select_formation(sight.state, known.get("formation") or sight.look.subject).name}


def _fill_partner(sight: Sight, known: Mapping[str, str]) -> dict[str, str]:
    state = sight.state
    named = select_formations(state, known.get("formations", ""))
    friends = [each for each in state.formations if each.side == named[0].side and state.in_play(each)]
    free = [each for each in friends if not act_as_one(each, named[0])]
    partner = free[0].name if free and len(named) == 1 else ""
    return {"formations": ",".join(formation.name for formation in named), "with": partner}


_WITH = Param("with", N_("With"), es="con", vocabulary="formations").argument(required=False)
_ORIGINAL = Param("original", N_("Original units"), Kind.WHOLE, es="originales", low=0, high=MOST)
_HITS = Param("hits", N_("Hits taken"), Kind.WHOLE, es="impactos", low=0)

COMMANDS = (
    Command(
        "coordinate",
        "coordinar",
        N_("Coordinate"),
        N_("Record that formations have coordinated. They act and fire as one until the round ends."),
        (FORMATIONS.argument(), _WITH),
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
        (FORMATION.argument(), SIDE, NEW_NAME, _ORIGINAL, _HITS),
        edit_formation,
        key="O",
        fill=fill_formation,
    ),
)
