"""Recording a battle's losses and its result."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warmachine.commands.agenda import propose
from ryf_tui.games.warmachine.commands.names import fill_acting, find_units, named_army
from ryf_tui.games.warmachine.commands.params import ARMY, UNITS, count_param
from ryf_tui.games.warmachine.rules import battles, heroes
from ryf_tui.games.warmachine.state import Stage
from ryf_tui.games.warmachine.umpire import Sight, Umpire
from ryf_tui.games.warmachine.words import OUTCOMES, outcome_word


def loss(play: Umpire, args: Args) -> None:
    units = find_units(play.state, args.text("units"))
    if not (given := args.among(battles.Loss._fields)):
        raise Refused(_("Give the models lost or the damage, or mark it destroyed or fleeing."))
    battles.record_loss(play, units, battles.Loss(**given))
    if any(meeting.stage is Stage.BATTLE for meeting in play.state.meetings):
        propose(play)


def result(play: Umpire, args: Args) -> None:
    battles.end_battle(play, named_army(play, args), args["outcome"], withdrew=args.flag("withdrew"))
    propose(play)


def _result_odds(play: Umpire, args: Args) -> None:
    army = named_army(play, args)
    own, other = battles.battle_of(play.state, army).seen_by(army.faction)
    play.fields["chance"] = heroes.chance_to_learn(args["outcome"])
    for side, outcome in ((own, args["outcome"]), (other, battles.OPPOSITE[args["outcome"]])):
        names = ", ".join(unit.name for unit, _began in battles.fielded(play.state, side) if unit.hero)
        message = (
            N_("{faction}: {outcome}. Experience {chance} for {heroes}") if names else "{faction}: {outcome}"
        )
        chance = percent(heroes.chance_to_learn(outcome))
        play.answer(message, faction=side.faction, outcome=outcome_word(outcome), chance=chance, heroes=names)


def fall_odds(play: Umpire) -> None:
    stunned, injured = heroes.fall_chances()
    play.fields |= {"chance": stunned, "injury": injured}
    message = N_("A hero who falls: stunned {stunned}, wounded {wounded}, injured too {injured}")
    wounded = 1 - stunned - injured
    play.answer(message, stunned=percent(stunned), wounded=percent(wounded), injured=percent(injured))


def _loss_odds(play: Umpire, args: Args) -> None:
    if not any(unit.hero for unit in find_units(play.state, args.text("units"))):
        raise Refused(_("Only a hero rolls on falling."))
    fall_odds(play)


def _loss_preview(play: Umpire, args: Args) -> None:
    for unit in find_units(play.state, args.text("units"))[:3] if "units" in args else ():
        message = N_("{unit}: {left} of {models} left, {damage} damage")
        play.answer(message, unit=unit, left=unit.left, models=unit.models, damage=unit.damage)
        if unit.hero:
            fall_odds(play)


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
            count_param("models", N_("Models lost"), "miniaturas"),
            count_param("damage", N_("Damage"), "daño"),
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
