"""Initiative: Dexterity + Perception + 1o3d10, once for a squad. And the GM's reordering."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import attrgetter

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.indexes import steady
from ryf_tui.engine.pieces import change_all, now, put
from ryf_tui.engine.records import replace
from ryf_tui.engine.retelling import Addressed
from ryf_tui.engine.seats import character_seats
from ryf_tui.engine.tags import tag_terms
from ryf_tui.engine.wording import Text
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.dice.checks import Throw, roll, usual_keep
from ryf_tui.games.ryf1942.state import State, Unit, Vehicle


def by_turn(units: Sequence[Unit]) -> list[list[Unit]]:
    """The units that share each turn: a squad, or one alone."""
    groups: dict[object, list[Unit]] = {}
    for unit in units:
        groups.setdefault(unit.squad or unit.id, []).append(unit)
    return list(groups.values())


def turn_name(unit: Unit) -> str:
    return unit.squad or unit.name


def line_name(piece: Unit | Vehicle) -> str:
    return turn_name(piece) if isinstance(piece, Unit) else piece.name


def roller_of(members: Sequence[Unit]) -> Unit:
    """A squad's first member who can act. In one that is all unaware, the first who stands."""
    if members[0].takes_turns:
        return members[0]
    acting = [unit for unit in members if unit.takes_turns]
    return (acting or [unit for unit in members if unit.standing] or members)[0]


def ranked(members: Sequence[Unit], initiative: int) -> list[Unit]:
    """Ties go to the higher Dexterity + Perception, and then to whoever was added first."""
    roller = roller_of(members)
    tiebreak = (roller.D + roller.P, -members[0].id)
    return [replace(unit, initiative=initiative, tiebreak=tiebreak, delayed=()) for unit in members]


def sharing_turns(state: State, units: Iterable[Unit]) -> list[list[Unit]]:
    """These units with their whole squads, turn by turn."""
    turns = {unit.squad or unit.id for unit in units}
    return by_turn([unit for unit in state.units if (unit.squad or unit.id) in turns])


def roll_for(play: Field, groups: Sequence[Sequence[Unit]]) -> None:
    """A squad has one initiative, rolled by its first member who can act."""
    rolled = []
    for members in groups:
        first = roller_of(members)
        throw = Throw(
            (first.D, first.P), usual_keep(first), play.state.house.initiative_explodes, by=first.id
        )
        thrown = roll(play.dice, throw.plus(*tag_terms(play.state, first)))
        if play.listened_to:
            _report(play, members, thrown.text)
        play.fields.setdefault("total", thrown.total)
        rolled += ranked(members, thrown.total)
    put(play, rolled)


def _report(play: Field, members: Sequence[Unit], sum_: Text) -> None:
    """A player reads their own roll. A squad's name may betray a hidden member, so that one's is the GM's."""
    message, first = N_("Initiative of {who}: {sum}"), roller_of(members)
    if first.pc and not first.squad:
        play.say(message, Tone.DIM, who=first.name, sum=sum_, to=Addressed.of(character_seats([first])))
    else:
        play.note(message, Tone.DIM, who=turn_name(first), sum=sum_)


def roll_missing(play: Field) -> bool:
    if not (unrolled := [unit for unit in play.state.units if unit.initiative is None]):
        return False
    # Reserves roll when they arrive, unless their squad is in the fight already.
    missing = [members for members in by_turn(unrolled) if not all(unit.reserve for unit in members)]
    if missing:
        roll_for(play, missing)
    return bool(missing)


def set_initiative(play: Field, units: Sequence[Unit], initiative: int) -> None:
    groups = sharing_turns(play.state, [now(play, unit) for unit in units])
    put(play, [unit for members in groups for unit in ranked(members, initiative)])


def renew_tiebreaks(play: Field, units: Sequence[Unit]) -> None:
    """After a change of Dexterity or Perception."""
    ids = {unit.id for unit in units}
    renewed = []
    for members in by_turn([unit for unit in play.state.units if unit.initiative is not None]):
        first = roller_of(members)
        if first.id in ids:
            renewed += [replace(unit, tiebreak=(first.D + first.P, unit.tiebreak[1])) for unit in members]
    put(play, renewed)


def shift(play: Field, members: Sequence[Unit], *, later: bool) -> None:
    """Take the neighbour's initiative, and a tiebreak that falls just past it."""
    step, first = 1 if later else -1, members[0]
    if first.initiative is None:
        raise Refused(_("{who} has no initiative yet. start rolls them all.").format(who=turn_name(first)))
    rolled = [unit for unit in play.state.in_order if unit.initiative is not None]
    leaders = [
        group[0]
        for group in by_turn(rolled)
        if group[0].id == first.id or not all(unit.dead for unit in group)
    ]
    neighbours = {leader.id: following for leader, following in pairwise(leaders[::step])}
    if not (neighbour := neighbours.get(first.id)):
        raise Refused(_("{who} cannot move that way in the order.").format(who=turn_name(first)))
    if first.delayed or neighbour.delayed:
        raise Refused(_("A turn there is delayed. Change the order when the round is over."))
    edge, place = neighbour.tiebreak
    tied = (unit.tiebreak[1] for unit in rolled[::step] if unit.point[:2] == neighbour.point[:2])
    beyond = next((other for other in tied if (other - place) * step < 0), place - step)
    change_all(play, members, initiative=neighbour.initiative, tiebreak=(edge, (place + beyond) / 2))
    message = N_("{who} now goes after {other}") if later else N_("{who} now goes before {other}")
    play.note(message, who=turn_name(first), other=turn_name(neighbour))


def is_waiting(state: State, unit: Unit) -> bool:
    return unit.had_turn < state.round and unit.initiative is not None and unit.takes_turns


def next_up(state: State) -> Unit | None:
    """The highest in the order who can act and has not had a turn this round."""
    units, round_ = state.units, state.round
    for place in _order_of(units):
        unit = units[place]
        if unit.had_turn < round_ and unit.hp > 0 and is_waiting(state, unit):
            return unit
    return None


def _places_in_order(units: Sequence[Unit]) -> list[int]:
    places = {unit.id: place for place, unit in enumerate(units)}
    return [places[unit.id] for unit in State(units=tuple(units)).in_order]


_order_of = steady(
    attrgetter("id", "initiative", "tiebreak", "delayed", "squad", "reserve"), _places_in_order
)
