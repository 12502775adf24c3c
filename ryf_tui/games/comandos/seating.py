"""What a player may do with their own character. A command or an option that is not listed here is the GM's."""

from collections.abc import Mapping

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.rights import Bound, Right, Seating, own_character, turn_among
from ryf_tui.games.comandos.commands.places import select_place
from ryf_tui.games.comandos.commands.selecting import is_level, select_units
from ryf_tui.games.comandos.field import Field, find_skill
from ryf_tui.games.comandos.state import Unit
from ryf_tui.games.comandos.views import cards


def _bind(play: Field, param: Param, typed: str) -> Bound:
    if param.vocabulary in ("people", "units"):
        return select_units(play.state, typed)
    if param.vocabulary == "areas":
        return select_place(play.state, typed)
    if param.vocabulary != "skills":
        return typed
    if is_level(typed):
        raise Refused(_("Only the GM gives a bare level. Name a skill."), option=param.name)
    return find_skill(play, typed).label


def _able(play: Field, unit: Unit, args: Args) -> Mapping[str, Bound]:
    if not unit.standing:
        raise Refused(_("{who} is in no state to act.").format(who=unit.name))
    return {}


def _move(play: Field, unit: Unit, args: Args) -> Mapping[str, Bound]:
    if "place" in args and not unit.at:
        raise Refused(_("{who} is not on the map.").format(who=unit.name))
    if "place" in args and "moving" in args:
        raise Refused(_("Only the GM says whether a move to a place counts as moving."), option="moving")
    return _able(play, unit, args)


def _check(play: Field, unit: Unit, args: Args) -> Mapping[str, Bound]:
    if "skill" not in args:
        raise Refused(_("Name a skill."), option="skill")
    return {}


RIGHTS = (
    Right("attack", "unit", ("targets", "mode", "with")),
    Right("move", "units", ("place", "moving", "towards"), _move),
    Right("reload", "units", ("with",)),
    Right("check", "units", ("skill", "action"), _check),
    Right("aim", "unit", ("target",)),
    Right("brawl", "units", ("target",)),
    Right("unjam", "units", ("with",)),
    Right("wield", "unit", ("weapon",), _able),
    Right("answer", "unit", at_once=True),
)

SEATING = Seating(
    rights=RIGHTS,
    own=own_character,
    bind=_bind,
    piece=lambda state, known: by_id(state.units, known.id),
    turn=lambda state, seat: turn_among(
        state, state.in_order, own_character(state, seat), lambda unit: unit.name
    ),
    standing=lambda unit: replace(unit, had_turn=0, initiative=None, aim=None, last_shot=None, dealt=0),
    skill_called=lambda play, typed: typed if is_level(typed) else find_skill(play, typed).label,
    sheet=lambda sight, unit: cards.sheet(sight, str(unit.id)),
)


def seating() -> Seating:
    return SEATING
