"""A battle is played on the table. The umpire records its losses, and then its result."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import agenda, armies, contact, factions, heroes, veterans
from ryf_tui.games.warmachine.rules.meetings import fill_acting
from ryf_tui.games.warmachine.state import Meeting, Outcome, Result, Side, Stage, State, Unit
from ryf_tui.games.warmachine.umpire import (
    Sight,
    Umpire,
    change_army,
    change_unit,
    find_army,
    find_units,
    next_id,
)
from ryf_tui.games.warmachine.words import ARMY, OUTCOMES, UNITS, outcome_word

MEDALS = {"won": 2, "drew": 1, "lost": 1}
_OPPOSITE: dict[str, Outcome] = {"won": "lost", "drew": "drew", "lost": "won"}


def _suffer(play: Umpire, unit: Unit, args: Args) -> None:
    in_battle = bool(contact.meeting_at(play.state, play.state.army(unit.army), Stage.BATTLE))
    if not unit.left:
        raise Refused(_("{unit} is already destroyed.").format(unit=unit.name))
    damage = unit.damage + args.whole("damage")
    models = unit.left if args.flag("destroyed") else min(unit.left, args.whole("models"))
    if unit.models == 1 and 0 < unit.starting_wounds <= damage:
        models = 1
    if models and unit.hero:
        heroes.fall(play, unit, in_battle=in_battle)
    elif models == unit.left:
        play.say(N_("{unit} is DESTROYED"), Tone.DANGER, unit=unit)
        veterans.forget_all(play, change_unit(play, unit, lost=unit.models, damage=0, fleeing=False))
    else:
        fleeing = bool(args.get("fleeing", unit.fleeing))
        if fleeing and not in_battle:
            raise Refused(_("{unit} is not in a battle, so it cannot be fleeing.").format(unit=unit.name))
        unit = change_unit(play, unit, lost=unit.lost + models, damage=min(999, damage), fleeing=fleeing)
        parts = (
            _("{left} of {models} left").format(left=unit.left, models=unit.models) * (unit.models > 1),
            _("{damage} damage").format(damage=unit.damage) * bool(unit.damage),
            _("fleeing") * fleeing,
        )
        play.say(
            "{unit}: {state}", Tone.WARNING, unit=unit, state=", ".join(filter(None, parts)) or _("unhurt")
        )


def loss(play: Umpire, args: Args) -> None:
    units = find_units(play.state, args.text("units"))
    if not args.keys() & {"models", "damage", "destroyed", "fleeing"}:
        raise Refused(_("Give the models lost or the damage, or mark it destroyed or fleeing."))
    for unit in units:
        _suffer(play, unit, args)
    for army in map(play.state.army, dict.fromkeys(unit.army for unit in units)):
        if not contact.meeting_at(play.state, army, Stage.BATTLE):
            armies.disperse_if_empty(play, army)
    if any(meeting.stage is Stage.BATTLE for meeting in play.state.meetings):
        agenda.propose(play)


def _fielded(state: State, side: Side) -> list[tuple[Unit, int]]:
    return [(unit, began) for number, began in side.fielded if (unit := by_id(state.units, number))]


def _reckon(play: Umpire, meeting: Meeting, faction: str, outcome: Outcome) -> None:
    own, other = meeting.seen_by(faction)
    fielded = _fielded(play.state, own)
    survivors = tuple(unit.id for unit, _began in fielded if unit.decorable and unit.left)
    result = Result(
        next_id(play.state.results),
        play.state.round,
        meeting.at,
        faction,
        other.faction,
        outcome,
        points_lost=round(sum(unit.worth(max(0, began - unit.left)) for unit, began in fielded), 2),
        casters_felled=sum(unit.caster and unit.fell for unit, _began in _fielded(play.state, other)),
        medals=min(MEDALS[outcome], len(survivors)),
        candidates=survivors,
    )
    play.update(results=(*play.state.results, result))
    play.announce(
        N_("{faction} at {place}: {outcome}. Points lost {points}, medals to give {medals}"),
        Tone.STRONG,
        faction=faction,
        place=atlas.name_of(play.state, meeting.at),
        outcome=outcome_word(outcome),
        points=figure(result.points_lost),
        medals=result.medals,
    )
    with play.details():
        for unit, began in fielded:
            veterans.after_battle(play, unit, began)
            if unit.hero:
                heroes.learn(play, unit, outcome)


def _battle(state: State, args: Args) -> tuple[Meeting, Side, Side]:
    army = find_army(state, args.text("army"))
    meeting = contact.required(state, army, _("{army} is not in a battle."), Stage.BATTLE)
    return meeting, *meeting.seen_by(army.faction)


def result(play: Umpire, args: Args) -> None:
    meeting, own, other = _battle(play.state, args)
    outcome: Outcome = args["outcome"]
    if args.flag("withdrew") and outcome == "drew":
        raise Refused(_("A side that withdraws has lost the battle."))
    _reckon(play, meeting, own.faction, outcome)
    _reckon(play, meeting, other.faction, _OPPOSITE[outcome])
    for unit, _began in (*_fielded(play.state, own), *_fielded(play.state, other)):
        if unit.fell or unit.fleeing:
            change_unit(play, unit, fell=False, fleeing=False)
    winner, loser = (other, own) if outcome == "lost" else (own, other)
    if outcome == "drew":
        contact.reopen(play, meeting, Stage.STANDOFF)
    else:
        if not args.flag("withdrew"):
            factions.seize_artifact(play, winner, loser)
        sides = Side(winner.faction, winner.armies, "fight"), Side(loser.faction, loser.armies, "retreat")
        contact.revise(play, meeting, *sides, stage=Stage.PURSUIT)
    for number in meeting.armies:
        if army := by_id(play.state.armies, number):
            armies.disperse_if_empty(play, army)
    after = by_id(play.state.meetings, meeting.id)
    if not after:
        for army in (army for army in play.state.armies if army.id in meeting.armies):
            change_army(play, army, route=(), progress=0, retreating=False)
    elif args.flag("withdrew"):
        play.announce(N_("{faction} may pursue"), Tone.WARNING, faction=winner.faction)
    elif outcome != "drew":
        contact.part(play, after)
    agenda.propose(play)


def _result_odds(play: Umpire, args: Args) -> None:
    _meeting, own, other = _battle(play.state, args)
    play.fields["chance"] = heroes.chance_to_learn(args["outcome"])
    for side, outcome in ((own, args["outcome"]), (other, _OPPOSITE[args["outcome"]])):
        names = ", ".join(unit.name for unit, _began in _fielded(play.state, side) if unit.hero)
        message = (
            _("{faction}: {outcome}. Experience {chance} for {heroes}") if names else "{faction}: {outcome}"
        )
        chance = percent(heroes.chance_to_learn(outcome))
        play.answer(message, faction=side.faction, outcome=outcome_word(outcome), chance=chance, heroes=names)


def _loss_odds(play: Umpire, args: Args) -> None:
    if not any(unit.hero for unit in find_units(play.state, args.text("units"))):
        raise Refused(_("Only a hero rolls on falling."))
    heroes.fall_odds(play)


def _loss_preview(play: Umpire, args: Args) -> None:
    for unit in find_units(play.state, args.text("units"))[:3] if "units" in args else ():
        message = _("{unit}: {left} of {models} left, {damage} damage")
        play.answer(message, unit=unit, left=unit.left, models=unit.models, damage=unit.damage)
        if unit.hero:
            heroes.fall_odds(play)


def _fill_loss(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """On an army, the form starts at its first unit of troops, and the arrows step through the rest."""
    army = next((army for army in sight.state.armies if army.name == known.get("units")), None)
    units = sorted(sight.state.fit(army), key=lambda unit: unit.hero) if army else []
    return {"models": Implied("0"), "damage": Implied("0")} | ({"units": units[0].name} if units else {})


COMMANDS = (
    Command(
        "loss",
        "baja",
        N_("Loss"),
        N_("Record models lost and damage taken. A hero who falls rolls for wounds."),
        (
            UNITS,
            Param("models", N_("Models lost"), Kind.WHOLE, es="miniaturas", low=0, high=999),
            Param("damage", N_("Damage"), Kind.WHOLE, es="daño", low=0, high=999),
            Param("destroyed", N_("Destroyed or fell"), Kind.FLAG, es="destruida", aliases=("fell", "caído")),
            Param("fleeing", N_("Fleeing at the end"), Kind.FLAG, es="huyendo"),
        ),
        loss,
        key="x",
        rolls=True,
        odds=_loss_odds,
        preview=_loss_preview,
        fill=_fill_loss,
        footer=True,
    ),
    Command(
        "result",
        "resultado",
        N_("Result"),
        N_("End a battle once its losses are in. Veterans are checked and heroes roll for experience."),
        (
            ARMY,
            Param("outcome", N_("Outcome"), Kind.CHOICE, es="resultado", choices=OUTCOMES).argument(),
            Param("withdrew", N_("The loser withdrew"), Kind.FLAG, es="retirada"),
        ),
        result,
        key="b",
        rolls=True,
        odds=_result_odds,
        fill=fill_acting,
        footer=True,
    ),
)
