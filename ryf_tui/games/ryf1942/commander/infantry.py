"""A man on foot: where he goes, and what he does there."""

from ryf_tui.engine import limits
from ryf_tui.engine.grid.squares import Square, square_name
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import fold
from ryf_tui.engine.wording import Text, Words, figure, phrase
from ryf_tui.games.ryf1942.commander.goals import Goal, goal_of
from ryf_tui.games.ryf1942.commander.positions import Position, best_position
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import Become, Choice, Measure, Move, Step
from ryf_tui.games.ryf1942.rules.battlefield.ground import centre_of, is_at
from ryf_tui.games.ryf1942.rules.battlefield.journeys import arrives, covered
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, locate, square_of
from ryf_tui.games.ryf1942.rules.battlefield.routes import metres_left, speeds
from ryf_tui.games.ryf1942.state import Unit, Vehicle

_DETOUR = 1.25
"""A place on the way is worth a bound if it lengthens the whole by no more than this."""
_MOST_PLACES = 60
_GOOD_SHOT = 0.3
_BRIEFLY = {
    "hold": N_("move up"),
    "advance": N_("advance"),
    "assault": N_("rush in"),
    "withdraw": N_("fall back"),
}


def then(steps: tuple[Step, ...], why: Text, action: Choice | None) -> Choice:
    """Something free, and the action after it."""
    if not action:
        return Choice(steps, why)
    both = phrase(N_("{first}, then {second}"), first=why, second=action.why)
    return Choice((*steps, *action.steps), both, action.worth, action.fells, action.blast)


def idle(known: Situation, unit: Unit) -> Choice:
    return Choice((), Words(_why_idle, known, unit))


def _why_idle(known: Situation, unit: Unit) -> str:
    if known.views(unit):
        return _("hold: it has no shot")
    if any(distance(known.state, unit, one.piece) is None for one in known.enemies):
        return _("hold: no distance to the enemy is known")
    return _("hold: no enemy is in sight")


def _standing(man: Soldier, action: Choice | None, bare: bool) -> Choice:
    """It stays, and gets down if it is in the open. Under suppressing fire it stirs only for a sure thing."""
    known, unit = man.known, man.unit
    if unit.at in known.swept and action and action.worth < 2 * _GOOD_SHOT and not _is_reload(man, action):
        action = man.reloading or Choice((), phrase(N_("keep down under suppressing fire")))
    if not bare or unit.cover != "none" or unit.hidden:
        return action or idle(known, unit)
    prone = Become(unit, "cover", "prone")
    if action and action.steps:
        return action.after(prone)
    return Choice.of(prone, phrase(N_("drop prone")))


def _is_reload(man: Soldier, action: Choice) -> bool:
    return action is man.reloading


def _gives_cover(man: Soldier) -> bool:
    """A squad advances by bounds: each round, those of one half who have a shot stay and fire."""
    if man.stance != "advance" or not man.unit.squad or man.kit.has_charges:
        return False
    if man.worth_here < _GOOD_SHOT:
        return False
    squad = [one.id for one in man.known.friends if one.squad == man.unit.squad and one.takes_turns]
    if len(squad) < 2 or (squad.index(man.unit.id) + man.known.state.round) % 2:
        return False
    action = man.best_action(man.unit)
    return action is not None and bool(action.fells) and action.worth >= _GOOD_SHOT


def _escape_words(known: Situation, unit: Unit) -> Text:
    return phrase(
        N_("get out of the fire") if unit.at in known.burning else N_("get clear of the coming blast")
    )


def _why_move(man: Soldier, goal: Goal | None, here: Position, there: Position, *, acts: bool) -> Text:
    place = square_name(*there.square)
    if man.known.is_deadly(man.unit.at):
        return _escape_words(man.known, man.unit)
    if goal and int(there.left) < int(here.left):
        return phrase(_BRIEFLY[man.stance]) if acts else goal.why
    if there.risk < here.risk:
        return phrase(N_("take cover at {place}"), place=place)
    return phrase(N_("move to {place}"), place=place)


def _on_the_map(man: Soldier, start: Square, goal: Goal | None) -> Choice:
    known, unit = man.known, man.unit
    if man.stance == "withdraw" and not man.post and _is_at_edge(known, start):
        return _flight(unit)
    lies_low = (
        man.stance == "hold" and unit.hidden and not (goal and not is_at(known.state, unit.at, goal.place))
    )
    here, there = best_position(man, start, goal, stays=lies_low or _gives_cover(man))
    if there is here:
        return _standing(man, man.best_action(unit), here.bare)
    place = square_name(*there.square)
    action = None if unit.at in known.swept else man.best_action(place)
    known.bound_for[unit.id] = place
    cover = "prone" if there.bare and not there.running else ""
    if not known.state.house.ground and unit.cover != "none":
        cover = cover or "none"
    move = Move(unit, place, cover, "running" if there.running else "")
    return then((move,), _why_move(man, goal, here, there, acts=action is not None), action)


def _is_at_edge(known: Situation, square: Square) -> bool:
    return any(place in (0, size - 1) for place, size in zip(square, known.state.map_size, strict=True))


def _flight(unit: Unit) -> Choice:
    return Choice.of(Become(unit, "fled", True), phrase(N_("leave the field")))


def next_place(known: Situation, piece: Unit | Vehicle, goal: Goal) -> str:
    """The next named place on the way, or nothing if it is near enough already."""
    state = known.state
    whole = distance(state, piece, goal.place)
    if is_at(state, piece.at, goal.place) or (whole is not None and goal.within and whole <= goal.within):
        return ""
    if whole is None or arrives(known, piece, goal.place, whole):
        return "" if known.is_deadly(goal.place) else goal.place
    held = {one.piece.at for one in known.enemies}
    stops = [(whole - covered(piece, goal.place), goal.place)]
    for at in state.places[:_MOST_PLACES]:
        first, rest = distance(state, piece, at), distance(state, at, goal.place)
        if first and rest and rest < whole and first + rest <= _DETOUR * whole and at not in held:
            stops.append((first - covered(piece, at), at))
    return min(((m, at) for m, at in stops if not known.is_deadly(at)), default=(0, ""))[1]


def refuge(known: Situation, piece: Unit | Vehicle) -> str:
    """The nearest safe place that it can reach at once. Where there is none, a new one just outside."""
    state, held = known.state, {one.piece.at for one in known.enemies}
    safe = (at for at in state.places[:_MOST_PLACES] if not known.is_deadly(at) and at not in held)
    ranges = [(m, at) for at in safe if (m := distance(state, piece, at)) is not None]
    if near := [(m, at) for m, at in ranges if arrives(known, piece, at, m)]:
        return min(near)[1]
    name = _("near {place}").format(place=piece.at)[: limits.NAME].strip()
    return next((at for at in state.places if fold(at) == fold(name)), name)


def _surveyed(known: Situation, unit: Unit, place: str) -> tuple[Step, ...]:
    """A new place is a few steps from the old one, and as far from the enemy."""
    if place in known.state.places or place in known.claimed:
        return ()
    known.claimed.add(place)
    held = dict.fromkeys(one.piece.at for one in known.enemies if one.piece.at not in ("", unit.at))
    ranges = [(unit.at, 2.0 * SQUARE_M), *((at, distance(known.state, unit, at)) for at in held)]
    return tuple(Measure(unit, place, at, metres) for at, metres in ranges if metres is not None)


def _between_places(man: Soldier, goal: Goal | None) -> Choice:
    known, unit = man.known, man.unit
    place, why = "", goal.why if goal else ""
    if known.is_deadly(unit.at):
        place, why = refuge(known, unit), _escape_words(known, unit)
    elif man.stance == "withdraw" and not goal:
        return _flight(unit)
    elif goal and unit.at not in known.swept and not _gives_cover(man):
        place = next_place(known, unit, goal)
    if not place or metres_left(known, unit) <= 0 or place in known.swept or place in known.shunned:
        in_sight = unit.cover == "none" and any(view.contact.hp for view in known.views(unit))
        return _standing(man, man.best_action(unit), in_sight)
    metres = distance(known.state, unit, place)
    running = metres is not None and metres - covered(unit, place) > speeds(known, unit)["jog"]
    move = Move(
        unit, place, "none" if unit.cover != "none" else "", "running" if running else "", bool(metres)
    )
    if metres and not arrives(known, unit, place, metres):
        why = phrase(
            N_("{why}: {m} m to {place}"),
            why=why,
            m=Words(figure, metres - covered(unit, place)),
            place=place,
        )
        return then((move,), why, man.best_action(unit.at) if unit.at else None)
    known.bound_for[unit.id] = centre_of(known.state, place)
    if surveyed := _surveyed(known, unit, place) if metres is None and known.is_deadly(unit.at) else ():
        return Choice((move, *surveyed), why)
    # Which square of an area it gets is not known beforehand.
    settled = unit.at not in known.swept and not locate(known.state, place)
    return then((move,), why, man.best_action(place) if settled else None)


def on_foot(man: Soldier) -> Choice:
    state, goal = man.known.state, goal_of(man)
    start = square_of(state, man.unit.at)
    if start and (not goal or locate(state, goal.place) or man.known.is_deadly(man.unit.at)):
        return _on_the_map(man, start, goal)
    return _between_places(man, goal)
