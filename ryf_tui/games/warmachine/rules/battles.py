"""A battle is played on the table. The umpire records its losses, and then its result."""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, change, next_id
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Unit
from ryf_tui.games.warmachine.rules import armies, contact, heroes, veterans
from ryf_tui.games.warmachine.rules.artifact import seize_artifact
from ryf_tui.games.warmachine.state import Meeting, Outcome, Result, Side, Stage, State
from ryf_tui.games.warmachine.umpire import Umpire, for_each_unit
from ryf_tui.games.warmachine.words import outcome_word

MEDALS = {"won": 2, "drew": 1, "lost": 1}
OPPOSITE: dict[str, Outcome] = {"won": "lost", "drew": "drew", "lost": "won"}


class Loss(NamedTuple):
    models: int = 0
    damage: int = 0
    destroyed: bool = False
    fleeing: bool | None = None
    """None leaves a unit as it was."""


def _strength_text(unit: Unit) -> str:
    parts = []
    if unit.models > 1:
        parts.append(_("{left} of {models} left").format(left=unit.left, models=unit.models))
    if unit.damage:
        parts.append(_("{damage} damage").format(damage=unit.damage))
    if unit.fleeing:
        parts.append(_("fleeing"))
    return ", ".join(parts) or _("unhurt")


def models_lost(unit: Unit, loss: Loss) -> int:
    """A single model is also lost when its damage reaches its wounds."""
    if loss.destroyed or (unit.models == 1 and 0 < unit.starting_wounds <= unit.damage + loss.damage):
        return unit.left
    return min(unit.left, loss.models)


def _suffer(play: Umpire, unit: Unit, loss: Loss) -> None:
    in_battle = contact.in_battle(play.state, play.state.army(unit.army))
    if not unit.left:
        raise Refused(_("{unit} is already destroyed.").format(unit=unit.name))
    damage, models = unit.damage + loss.damage, models_lost(unit, loss)
    if models and unit.hero:
        heroes.fall(play, unit, in_battle=in_battle)
    elif models == unit.left:
        play.say(N_("{unit} is DESTROYED"), Tone.DANGER, unit=unit)
        veterans.forget_all(play, change(play, unit, lost=unit.models, damage=0, fleeing=False))
    else:
        fleeing = unit.fleeing if loss.fleeing is None else loss.fleeing
        if fleeing and not in_battle:
            raise Refused(_("{unit} is not in a battle, so it cannot be fleeing.").format(unit=unit.name))
        unit = change(play, unit, lost=unit.lost + models, damage=min(999, damage), fleeing=fleeing)
        play.say("{unit}: {state}", Tone.WARNING, unit=unit, state=_strength_text(unit))


def record_loss(play: Umpire, units: Sequence[Unit], loss: Loss) -> None:
    """The destroyed of a batch are passed over, unless there is nobody else."""
    units = [unit for unit in units if unit.left] or units
    for_each_unit(play, units, lambda unit: _suffer(play, unit, loss))
    struck = map(play.state.army, dict.fromkeys(unit.army for unit in units))
    armies.disperse_the_empty(play, [army for army in struck if not contact.in_battle(play.state, army)])


def fielded(state: State, side: Side) -> list[tuple[Unit, int]]:
    """Each of its units in the battle, and the models with which it began."""
    return [(unit, began) for number, began in side.fielded if (unit := by_id(state.units, number))]


def _reckon(play: Umpire, square: str, own: Side, other: Side, outcome: Outcome) -> None:
    units = fielded(play.state, own)
    survivors = tuple(unit.id for unit, _began in units if unit.decorable and unit.left)
    felled = [unit for unit, _began in fielded(play.state, other) if unit.caster and unit.fell]
    result = Result(
        next_id(play.state.results),
        play.state.round,
        square,
        own.faction,
        other.faction,
        outcome,
        points_lost=round(sum(unit.worth(max(0, began - unit.left)) for unit, began in units), 2),
        casters_felled=len(felled),
        medals=min(MEDALS[outcome], len(survivors)),
        candidates=survivors,
    )
    bring_in(play, result)
    play.announce(
        N_("{faction} at {place}: {outcome}. Points lost {points}, medals to give {medals}"),
        Tone.STRONG,
        faction=own.faction,
        place=atlas.name_of(play.state, square),
        outcome=outcome_word(outcome),
        points=figure(result.points_lost),
        medals=result.medals,
    )
    began_with = dict(own.fielded)

    def take_stock(unit: Unit) -> None:
        veterans.after_battle(play, unit, began_with[unit.id])
        if unit.hero:
            heroes.learn(play, unit, outcome)

    with play.details():
        for_each_unit(play, [unit for unit, _began in units], take_stock)


def battle_of(state: State, army: Army) -> Meeting:
    return contact.required(state, army, _("{army} is not in a battle."), Stage.BATTLE)


def end_battle(play: Umpire, army: Army, outcome: Outcome, *, withdrew: bool = False) -> None:
    """`outcome` is that army's. A loser that withdrew from the table keeps the artifact, and may be pursued."""
    meeting = battle_of(play.state, army)
    own, other = meeting.seen_by(army.faction)
    if withdrew and outcome == "drew":
        raise Refused(_("A side that withdraws has lost the battle."))
    _reckon(play, meeting.at, own, other, outcome)
    _reckon(play, meeting.at, other, own, OPPOSITE[outcome])
    contact.rally(play, [unit for side in meeting.sides for unit, _began in fielded(play.state, side)])
    winner, loser = (other, own) if outcome == "lost" else (own, other)
    if outcome == "drew":
        contact.reopen(play, meeting, Stage.STANDOFF)
    else:
        if not withdrew:
            seize_artifact(play, winner, loser)
        sides = Side(winner.faction, winner.armies, "fight"), Side(loser.faction, loser.armies, "retreat")
        contact.revise(play, meeting, *sides, stage=Stage.PURSUIT)
    for number in meeting.armies:
        if engaged := by_id(play.state.armies, number):
            armies.disperse_if_empty(play, engaged)
    after = by_id(play.state.meetings, meeting.id)
    if not after:
        for engaged in play.state.armies:
            if engaged.id in meeting.armies:
                contact.stop(play, engaged)
    elif withdrew:
        play.announce(N_("{faction} may pursue"), Tone.WARNING, faction=winner.faction)
    elif outcome != "drew":
        contact.part(play, after)
