"""What whoever acts should do. It changes nothing and takes no dice."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import N_
from ryf_tui.engine.wording import phrase
from ryf_tui.games.ryf1942.commander import postures
from ryf_tui.games.ryf1942.commander.crews import aboard, drivers_first, is_flight
from ryf_tui.games.ryf1942.commander.infantry import on_foot, then
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.soldier import Soldier
from ryf_tui.games.ryf1942.commander.steps import (
    Alarm,
    Become,
    Bombard,
    ChangeStance,
    Choice,
    Decision,
    Douse,
    March,
    Move,
    Plant,
    Reload,
    Shoot,
    Step,
    Strike,
    Suppress,
    Throw,
)
from ryf_tui.games.ryf1942.content import Side, Stance
from ryf_tui.games.ryf1942.field import World, vehicle_of
from ryf_tui.games.ryf1942.rules.battlefield.ground import squares_of
from ryf_tui.games.ryf1942.rules.battlefield.places import around, square_of
from ryf_tui.games.ryf1942.rules.explosives.fires import alight_ids
from ryf_tui.games.ryf1942.rules.turns.initiative import turn_name
from ryf_tui.games.ryf1942.rules.turns.stances import acting, camp_of, is_for_a_person
from ryf_tui.games.ryf1942.state import State, Unit

ATTACKS = (Shoot, Strike, Suppress, Throw, Bombard)
_CLEAR_OF_BLAST_M = 25
"""A blast's radius, and the farthest that it scatters."""
_MOST_MARCHING = 20
"""So that their names and squares fit in one command."""
_PARTYS_LULL, _LULL = 2, 6
"""Rounds in which nobody of a side has acted, after which the restless go looking for the enemy.

The party goes first, so that a garrison does not leave its house while an attack is still on its way.
"""


def decide(world: World, *, everyone: bool = False) -> Decision:
    """In a squad that has both, it leaves out the player characters and the `manual` units.

    With `everyone` it plays those too, for a game with nobody at the table. Those with no stance then do not hold
    for ever, but advance after a lull.
    """
    units = acting(world.state)
    if not everyone:
        units = [unit for unit in units if not is_for_a_person(unit)] or units
    return decide_for(world, units, restless=everyone)


def decide_for(world: World, units: Sequence[Unit], *, restless: bool = False) -> Decision:
    situations: dict[Side, Situation] = {}
    choices = []
    for unit in drivers_first(list(units)) if world.state.vehicles and len(units) > 1 else units:
        side = camp_of(world.state, unit)
        known = situations.get(side) or situations.setdefault(side, Situation(world, side))
        choice = _choose(known, unit, restless)
        if choice.steps:
            choice = _showing_itself(known, unit, choice)
            if known.awaits_the_alarm and unit.stance != "ambush" and postures.gives_the_alarm(known, unit):
                known.claimed.add("alarm")
                choice = then((Alarm(unit),), phrase(N_("give the alarm")), choice)
            _commit(known, unit, choice)
        choices.append((unit, choice))
    if len(choices) > 1:
        choices.sort(key=lambda pair: _precedence(pair[1]))
    return Decision(turn_name(units[0]) if units else "", tuple(choices), _steps(world.state, choices))


def _steps(state: State, choices: list[tuple[Unit, Choice]]) -> Sequence[Step]:
    if len(choices) == 1:
        return choices[0][1].steps
    marches: dict[tuple[str, str], list[Move]] = {}
    later: list[Step] = []
    for unit, choice in choices:
        first = choice.steps[0] if choice.steps and state.house.ground and unit.aboard is None else None
        if isinstance(first, Move) and not first.towards and square_of(state, first.place):
            marches.setdefault((first.cover, first.moving), []).append(first)
            later += choice.steps[1:]
        else:
            later += choice.steps
    parties = (
        moves[n : n + _MOST_MARCHING]
        for moves in marches.values()
        for n in range(0, len(moves), _MOST_MARCHING)
    )
    return [*map(March.of, parties), *later] if marches else later


def _precedence(choice: Choice) -> int:
    """Blows first, while their targets stand. Last comes whatever could hurt a friend who has yet to move."""
    last = choice.steps[-1] if choice.steps else None
    if isinstance(last, Suppress):
        return 3
    if choice.blast:
        return 2
    return 0 if isinstance(last, Strike) else 1


def _usual_stance(known: Situation, unit: Unit, restless: bool) -> Stance:
    """For one that has been given none."""
    if unit.pc and any(one.side == known.side and one.has_condition for one in known.state.objectives):
        return "advance"
    if restless and not unit.aboard and known.state.round > _PARTYS_LULL:
        lull = _PARTYS_LULL if any(friend.pc for friend in known.friends) else _LULL
        quiet = all(known.state.round - friend.acted > lull for friend in known.friends)
        return "advance" if quiet else "hold"
    return "hold"


def _choose(known: Situation, unit: Unit, restless: bool) -> Choice:
    stance, post, before = unit.stance, unit.post, None
    if known.state.house.morale and not unit.pc and unit.squad and not unit.unaware:
        if surrender := postures.surrender(known, unit):
            return surrender
        if stance != "withdraw" and postures.losses(known, unit) >= known.figure("falls_back"):
            stance, post, before = "withdraw", "", N_("lose heart")
    if stance == "ambush":
        if not postures.is_sprung(known, unit):
            return postures.lie_in_wait(known, unit)
        stance, post, before = "hold", "", N_("spring the ambush")
    elif stance == "patrol":
        if not postures.is_alarmed(known, unit):
            return postures.walk_the_round(known, unit)
        stance, post, before = "hold", "", N_("break off the patrol")
    elif stance in ("", "manual"):
        stance = _usual_stance(known, unit, restless)
    choice = _fight(Soldier(known, unit, stance, post))
    if before:
        return then((ChangeStance(unit, stance),), phrase(before), choice)
    return choice


def _fight(man: Soldier) -> Choice:
    """Beating out his own flames is all that a man does with his hands in that turn."""
    known, unit = man.known, man.unit
    alight = bool(known.state.fires) and unit.id in alight_ids(known.state)
    man.free = man.free and not alight
    vehicle = None if unit.aboard is None else vehicle_of(known, unit)
    choice = aboard(man, vehicle) if vehicle else on_foot(man)
    if not alight:
        return choice
    why = choice.why if unit.at in known.burning else phrase(N_("beat out the flames"))
    # Flames on the way out would light him again, but suppressing fire or flight may leave him no later chance.
    first = unit.at in known.swept or any(map(is_flight, choice.steps))
    return Choice((Douse(unit), *choice.steps) if first else (*choice.steps, Douse(unit)), why)


def _showing_itself(known: Situation, unit: Unit, choice: Choice) -> Choice:
    """On the ground, the rules give away whoever fires. Elsewhere the commander does."""
    state = known.state
    if not state.conceals(unit) or (state.house.ground and square_of(state, unit.at)):
        return choice
    if not any(isinstance(step, ATTACKS) for step in choice.steps):
        return choice
    hiding = (piece for piece in (vehicle_of(known, unit), unit) if piece and piece.hidden)
    shown: list[Step] = [Become(piece, "hidden", False) for piece in hiding]
    return choice.after(*shown)


def _commit(known: Situation, unit: Unit, choice: Choice) -> None:
    """Let the rest of the squad know."""
    known.commit(choice)
    for step in choice.steps:
        if unit.aboard is not None and isinstance(step, Shoot | Reload | Suppress):
            known.claimed.add((unit.aboard, step.weapon.label))
        if isinstance(step, Suppress):
            known.swept.update((step.place, *squares_of(known.state, step.place)))
        elif isinstance(step, Plant):
            known.doomed.update(around(known.state, step.place, step.weapon.radius_m))
    if choice.blast:
        known.shunned.update(around(known.state, choice.blast, _CLEAR_OF_BLAST_M))
