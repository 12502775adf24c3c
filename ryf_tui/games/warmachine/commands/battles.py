"""Recording a battle's losses and its result."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import listed, quote
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.pieces import now
from ryf_tui.engine.play import Offer
from ryf_tui.engine.wording import yes_no
from ryf_tui.games.warmachine.commands.agenda import propose, walk_to
from ryf_tui.games.warmachine.commands.names import fill_acting, find_units, named_army
from ryf_tui.games.warmachine.commands.params import ARMY, UNITS, count_param
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules import agenda, battles, contact, heroes
from ryf_tui.games.warmachine.state import Meeting, Stage, State
from ryf_tui.games.warmachine.umpire import Sight, Umpire
from ryf_tui.games.warmachine.words import OUTCOMES, outcome_word, that_apply


def loss(play: Umpire, args: Args) -> None:
    units = find_units(play.state, args.text("units"))
    battle = _battle_with(play.state, units[-1]) if args.flag("walk") else None
    if battle:
        _check_count(units[-1], args)
    if given := args.among(battles.Loss._fields):
        first = len(play.events)
        battles.record_loss(play, units, battles.Loss(**given))
        if battle and now(play, units[-1]).fell:
            # The next unit's form covers the log, and the hero's player is waiting for this roll.
            for event in play.events[first:]:
                play.answer("{line}", line=event.worded())
    elif battle:
        play.answer(N_("{unit}: no loss"), Tone.DIM, unit=units[-1])
    else:
        raise Refused(_("Give the models lost or the damage, or mark it destroyed or fleeing."))
    if battle:
        play.offers = [Offer("", _step_after(play.state, battle, units[-1]))]
    elif any(meeting.stage is Stage.BATTLE for meeting in play.state.meetings):
        propose(play)


def _check_count(unit: Unit, args: Args) -> None:
    """Going from unit to unit, a warjack's damage is easily typed as models."""
    if args.whole("models") <= unit.left:
        return
    message = _("{unit} has only {left} left.")
    if unit.models == 1:
        message = _("{unit} is one model. Put what it took in damage=.")
    raise Refused(message.format(unit=unit.name, left=unit.left), option="models")


def _battle_with(state: State, unit: Unit) -> Meeting | None:
    battle = contact.meeting_at(state, state.army(unit.army), Stage.BATTLE)
    return battle if battle and unit in agenda.order_of_battle(state, battle) else None


def _step_after(state: State, battle: Meeting, unit: Unit) -> str:
    """The next unit's losses, or after the last the result, with no outcome filled in."""
    order = [each.id for each in agenda.order_of_battle(state, battle)]
    later = set(order[order.index(unit.id) + 1 :])
    following = next((each for each in agenda.still_fighting(state, battle) if each.id in later), None)
    return walk_to(following) if following else f"result {quote(state.army(battle.armies[0]).name)}"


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


def _result_preview(play: Umpire, args: Args) -> None:
    if "army" not in args:
        return
    army = named_army(play, args)
    for side in battles.battle_of(play.state, army).seen_by(army.faction):
        losses = [
            text for unit, began in battles.fielded(play.state, side) if (text := _suffered(unit, began))
        ]
        if losses:
            play.answer("{faction}: {losses}", faction=side.faction, losses=listed(losses, 6))
        else:
            play.answer(N_("{faction}: no losses are recorded"), Tone.WARNING, faction=side.faction)
    if "outcome" in args:
        _result_odds(play, args)


def _suffered(unit: Unit, began: int) -> str:
    what = that_apply(
        (_("fell"), unit.fell),
        (_("DESTROYED"), not unit.left),
        (f"-{began - unit.left}", 0 < unit.left < began),
        (_("{damage} damage").format(damage=unit.damage), unit.damage),
        (_("fleeing"), unit.fleeing),
    )
    return " ".join([unit.name, *what]) if what else ""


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
        if args.flag("walk") and (battle := _battle_with(play.state, unit)):
            order, army = agenda.order_of_battle(play.state, battle), play.state.army(unit.army)
            message = N_("Unit {number} of {count}, in {army}. With no loss, just press Enter")
            play.answer(message, Tone.STRONG, number=order.index(unit) + 1, count=len(order), army=army)
            _check_count(unit, args)
        _foretell(play, unit, battles.Loss(**args.among(battles.Loss._fields)))
        if unit.hero:
            fall_odds(play)


def _foretell(play: Umpire, unit: Unit, loss: battles.Loss) -> None:
    """The unit as it would be after what has been typed."""
    left, damage = unit.left - battles.models_lost(unit, loss), unit.damage + loss.damage
    if not left:
        play.answer(N_("{unit} FALLS") if unit.hero else N_("{unit} is DESTROYED"), Tone.DANGER, unit=unit)
    elif unit.models > 1:
        message = N_("{unit}: {left} of {models} left, {damage} damage")
        play.answer(message, unit=unit, left=left, models=unit.models, damage=damage)
    elif unit.wounds:
        message = N_("{unit} is one model: {damage} damage, of {wounds} that it can take")
        play.answer(message, unit=unit, damage=damage, wounds=unit.starting_wounds)
    else:
        play.answer(N_("{unit} is one model: {damage} damage"), unit=unit, damage=damage)


def _fill_loss(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    """On an army in a battle it goes through every unit. On any other it starts at the first troops."""
    state, values = sight.state, {"models": Implied("0"), "damage": Implied("0")}
    army = next((army for army in state.armies if army.name == known.get("units")), None)
    battle = contact.meeting_at(state, army, Stage.BATTLE) if army else None
    if battle and (fighting := agenda.still_fighting(state, battle)):
        return {**values, "units": fighting[0].name, "walk": yes_no(True)}
    units = sorted(state.fit(army), key=lambda unit: unit.hero) if army else []
    return {**values, "units": units[0].name} if units else values


def _usual_loss(sight: Sight, values: Mapping[str, str]) -> str:
    """A warjack or the like takes damage, where a unit loses models and a hero falls."""
    named = (unit for unit in sight.state.units if unit.name == values["units"])
    return "damage" if any(unit.models == 1 and not unit.hero for unit in named) else ""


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
            Param("walk", N_("Then the next unit"), Kind.FLAG, es="seguir", newer=True),
        ),
        loss,
        key="x",
        rolls=True,
        odds=_loss_odds,
        opens_on=_usual_loss,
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
        preview=_result_preview,
        fill=fill_acting,
        footer=True,
    ),
)
