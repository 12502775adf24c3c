"""What comes before any weighing: an ambush that waits, a patrol's round, and a squad that has had enough."""

from ryf_tui.engine.grid.paths import reach
from ryf_tui.engine.grid.squares import square_name, steps_apart
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.ryf1942.commander.goals import Goal
from ryf_tui.games.ryf1942.commander.gunnery import best_aim
from ryf_tui.games.ryf1942.commander.infantry import next_place
from ryf_tui.games.ryf1942.commander.positions import is_clear, steps_left
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import Become, ChangeStance, Choice, Move, Step
from ryf_tui.games.ryf1942.field import moved_this_round
from ryf_tui.games.ryf1942.rules.battlefield.ground import is_at, short_name
from ryf_tui.games.ryf1942.rules.battlefield.journeys import arrives
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, distance, locate, square_of
from ryf_tui.games.ryf1942.rules.battlefield.routes import speeds
from ryf_tui.games.ryf1942.state import INCAPACITATED_AT, Unit


def _is_under_attack(known: Situation, squad: list[Unit]) -> bool:
    return any(one.recoverable or one.at in known.swept or known.is_deadly(one.at) for one in squad)


def is_sprung(known: Situation, unit: Unit) -> bool:
    """When one of the squad is hurt, or sees an enemy close by, or at the ambush's place if it has one."""
    squad = known.state.squad_of(unit)
    for view in (view for one in squad if one.standing for view in known.views(one)):
        near = view.metres <= (2 * SQUARE_M if unit.post else known.figure("ambush"))
        there = unit.post and is_at(known.state, view.contact.piece.at, unit.post)
        if (near or there) and view.contact in known.enemies:
            return True
    return _is_under_attack(known, squad)


def lie_in_wait(known: Situation, unit: Unit) -> Choice:
    """A sniper uses the time to aim."""
    man = Soldier(known, unit, "hold")
    if man.free and (aim := best_aim(known, unit, man.arms)):
        return aim
    if unit.post:
        why = phrase(
            N_("hold fire until the enemy is at {place}"), place=Words(short_name, known.state, unit.post)
        )
    else:
        why = phrase(N_("hold fire until the enemy is within {m} m"), m=known.figure("ambush"))
    return Choice((), why)


def is_alarmed(known: Situation, unit: Unit) -> bool:
    """An unaware patrol notices nothing: that is for the GM's rolls. Another does when it has the enemy close in sight."""
    if unit.unaware:
        return False
    squad = known.state.squad_of(unit)
    on_map = known.state.house.ground and square_of(known.state, unit.at)
    views = (
        view for one in squad if one.standing for view in known.views(one) if view.contact in known.enemies
    )
    sighted = any(on_map or view.metres <= known.figure("ambush") for view in views)
    return sighted or _is_under_attack(known, squad)


def gives_the_alarm(known: Situation, unit: Unit) -> bool:
    if unit.pc or unit.unaware or not unit.side or "alarm" in known.claimed:
        return False
    if not known.views(unit):
        return False
    asleep = any(
        one.side == unit.side and (one.reserve or (one.unaware and one.standing)) for one in known.state.units
    )
    return asleep and any(view.contact in known.enemies for view in known.views(unit))


def _far_end(known: Situation, unit: Unit) -> str:
    """For a patrol that was given no place."""
    state = known.state
    if start := square_of(state, unit.at):
        ways = reach(known.ground, start, known.figure("patrol") // SQUARE_M)
        return square_name(*max(ways, key=lambda one: (steps_apart(one, start), -abs(one[1] - start[1]))))
    held = {one.piece.at for one in known.enemies}
    ranges = ((distance(state, unit, at), at) for at in state.places if at not in held)
    return min(((m, at) for m, at in ranges if m), default=(0, ""))[1]


def walk_the_round(known: Situation, unit: Unit) -> Choice:
    """At a walk to its place, and then back to where it set out."""
    state, post = known.state, unit.post
    steps: list[Step] = []
    if not post or is_at(state, unit.at, post):
        post = unit.base if post and not is_at(state, unit.base, post) else _far_end(known, unit)
        if not post or unit.aboard is not None:
            return Choice((), phrase(N_("keep watch")))
        steps.append(ChangeStance(unit, "patrol", post))
    goal = Goal(post, phrase(N_("walk its round, to {place}"), place=Words(short_name, state, post)))
    if unit.aboard is None and (move := _walk(known, unit, goal)):
        steps.append(move)
    return Choice(tuple(steps), goal.why)


def _walk(known: Situation, unit: Unit, goal: Goal) -> Move | None:
    state, paces = known.state, speeds(known, unit)
    start, moved = square_of(state, unit.at), moved_this_round(state, unit)
    if moved or not paces["walk"]:
        return None
    if not (start and locate(state, goal.place)):
        if not (place := next_place(known, unit, goal)):
            return None
        metres = distance(state, unit, place)
        if not metres or arrives(known, unit, place, metres):
            known.bound_for[unit.id] = place
        return Move(unit, place, towards=bool(metres))
    left = steps_left(known, goal)
    # A hedge or a window takes more than a walk's steps to cross.
    for pace in ("walk", "jog"):
        end = min(reach(known.ground, start, int(paces[pace]) // SQUARE_M), key=left)
        if int(left(end)) < int(left(start)) and is_clear(known, start, end):
            return Move(unit, square_name(*end))
    return None


def losses(known: Situation, unit: Unit) -> int:
    """Of its squad, in hundredths. The incapacitated count as half."""
    squad = [one for one in known.state.squad_of(unit) if not one.reserve]
    halves = sum(
        2 if not one.standing else 1 if one.hp <= INCAPACITATED_AT < one.max_hp else 0 for one in squad
    )
    return 50 * halves // len(squad)


def surrender(known: Situation, unit: Unit) -> Choice | None:
    squad = [one for one in known.state.squad_of(unit) if one.standing]
    views = (view for one in squad for view in known.views(one) if view.contact in known.enemies)
    if losses(known, unit) < known.figure("gives_up"):
        return None
    if not any(view.metres <= known.figure("cornered") for view in views):
        return None
    return Choice.of(Become(unit, "captured", True), phrase(N_("give up: the squad is mauled")))
