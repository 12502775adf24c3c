"""Heroes never die: they fall, are injured, are treated, and learn."""

from collections.abc import Mapping

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.games.warmachine.rules import agenda, contact
from ryf_tui.games.warmachine.state import Stage, Unit
from ryf_tui.games.warmachine.umpire import Sight, Umpire, change_unit, find_piece, find_unit, table
from ryf_tui.games.warmachine.words import DAYS, STATS, UNIT, days_text

SERIOUS = 1
STUNNED_FROM = 5
FAILED = 1
CURED_FROM = 4
PROSTHESIS = 6
LEARNS_AT = 4
LESSON_BONUS = {"won": 2, "drew": 1, "lost": 0}


def fall(play: Umpire, hero: Unit, *, in_battle: bool) -> None:
    if hero.fell:
        play.forbid(_("{unit} has already fallen in this battle.").format(unit=hero.name))
    roll = play.dice.die(6)
    hero = change_unit(play, hero, fell=in_battle, damage=0, wounded=roll < STUNNED_FROM)
    if roll >= STUNNED_FROM:
        play.say(N_("{unit} falls: d6 {roll}, only stunned, full wounds"), Tone.WARNING, unit=hero, roll=roll)
    elif roll > SERIOUS:
        play.say(N_("{unit} falls: d6 {roll}, WOUNDED, half wounds"), Tone.DANGER, unit=hero, roll=roll)
    else:
        second = play.dice.die(6)
        injury = table(play, "injuries").faces[second - 1]
        change_unit(play, hero, injuries=(*hero.injuries, injury.stat))
        message = _("{unit} falls: d6 {roll}, SERIOUSLY WOUNDED, half wounds. Injury d6 {second}: {injury}")
        play.say(message, Tone.DANGER, unit=hero, roll=roll, second=second, injury=injury)


def fall_odds(play: Umpire) -> None:
    stunned, injured = (7 - STUNNED_FROM) / 6, SERIOUS / 6
    play.fields |= {"chance": stunned, "injury": injured}
    message = _("A hero who falls: stunned {stunned}, wounded {wounded}, injured too {injured}")
    play.answer(
        message, stunned=percent(stunned), wounded=percent(1 - stunned - injured), injured=percent(injured)
    )


def chance_to_learn(outcome: str) -> float:
    return sum(face + LESSON_BONUS[outcome] >= LEARNS_AT for face in range(1, 7)) / 6


def learn(play: Umpire, hero: Unit, outcome: str) -> None:
    roll, bonus = play.dice.die(6), LESSON_BONUS[outcome]
    total = f"{roll}+{bonus} = {roll + bonus}" if bonus else str(roll)
    if roll + bonus < LEARNS_AT:
        play.say(N_("{unit}: d6 {total} vs {need}, no experience"), unit=hero, total=total, need=LEARNS_AT)
        return
    second = play.dice.die(6)
    gain = table(play, "cmd first" if play.state.house.cmd_first else "experience").faces[second - 1]
    change_unit(play, hero, gains=(*hero.gains, gain.stat))
    message = _("{unit}: d6 {total} vs {need}, experience. d6 {second}: {gain}")
    play.say(message, Tone.GOOD, unit=hero, total=total, need=LEARNS_AT, second=second, gain=gain)


def _cure_injury(play: Umpire, hero: Unit) -> None:
    if hero.injuries:
        index = hero.injuries.index(hero.treating) if hero.treating in hero.injuries else 0
        change_unit(play, hero, injuries=hero.injuries[:index] + hero.injuries[index + 1 :])
        play.say(N_("{unit} is rid of -1 {stat}"), Tone.GOOD, unit=hero, stat=hero.injuries[index])


def _fit_prosthesis(play: Umpire, hero: Unit) -> None:
    roll = play.dice.die(6)
    part = table(play, "prostheses").faces[roll - 1]
    change_unit(play, hero, prosthesis=part.name, prosthesis_stat=part.stat)
    message = _("{unit} gets a prosthesis: d6 {roll}, {part}, +1 {stat}, and stays a day more")
    play.say(message, Tone.GOOD, unit=hero, roll=roll, part=part, stat=part.stat)


def _tend(play: Umpire, hero: Unit) -> None:
    rolls = [play.dice.die(6)]
    while rolls[-1] == PROSTHESIS and hero.prosthesis:
        rolls.append(play.dice.die(6))
    roll, shown = rolls[-1], ", ".join(map(str, rolls))
    if roll == FAILED:
        play.say(
            N_("{unit} in the infirmary: d6 {roll}, no cure, half wounds"),
            Tone.WARNING,
            unit=hero,
            roll=shown,
        )
    else:
        play.say(N_("{unit} in the infirmary: d6 {roll}, full wounds"), Tone.GOOD, unit=hero, roll=shown)
    with play.details():
        if roll >= CURED_FROM:
            _cure_injury(play, hero)
        if roll == PROSTHESIS:
            _fit_prosthesis(play, hero)
        hero = change_unit(play, hero, wounded=roll == FAILED, damage=hero.damage * (roll == FAILED))
        stays = hero.treatments - 1 if hero.wounded or hero.injuries else 0
        fit_on = max(hero.fit_on, play.state.round + 1 + (roll == PROSTHESIS))
        change_unit(play, hero, treatments=stays, fit_on=fit_on)
        if not stays:
            play.say(N_("{unit} can fight from day {day}"), unit=hero, day=fit_on)


def tend_all(play: Umpire) -> None:
    for hero in play.state.units:
        if hero.treatments:
            _tend(play, hero)


def _patient(play: Umpire, args: Args) -> Unit:
    hero = find_unit(play.state, args.text("unit"))
    if not hero.hero:
        raise Refused(_("{unit} is not a hero.").format(unit=hero.name))
    if "injury" in args and args["injury"] not in hero.injuries:
        raise Refused(_("{unit} has no such injury.").format(unit=hero.name))
    if args.get("days") != 0 and not (hero.wounded or hero.injuries or hero.damage):
        play.forbid(_("{unit} needs no treatment.").format(unit=hero.name))
    if contact.meeting_at(play.state, play.state.army(hero.army), Stage.BATTLE):
        play.forbid(_("{army} is in a battle.").format(army=play.state.army(hero.army).name))
    return hero


def infirmary(play: Umpire, args: Args) -> None:
    days = args.whole("days", 1)
    hero = change_unit(play, _patient(play, args), treatments=days, treating=args.get("injury"))
    if days:
        message = _("{unit} goes to the infirmary for {days}, and is due back on day {day}")
        play.say(message, unit=hero, days=days_text(days), day=play.state.round + days + 1)
    else:
        play.say(N_("{unit} takes no more treatment"), unit=hero)
    agenda.propose(play)


def _odds(play: Umpire, args: Args) -> None:
    faces = range(1, PROSTHESIS + (not _patient(play, args).prosthesis))
    healed = sum(face != FAILED for face in faces) / len(faces)
    cured = sum(face >= CURED_FROM for face in faces) / len(faces)
    fitted = (PROSTHESIS in faces) / len(faces)
    play.fields |= {"chance": healed, "cure": cured, "prosthesis": fitted}
    message = _("Each day: full wounds {healed}, an injury cured {cured}, a prosthesis {fitted}")
    play.answer(message, healed=percent(healed), cured=percent(cured), fitted=percent(fitted))


def _fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    state, piece = sight.state, find_piece(sight.state, known.get("unit", ""))
    patients = [unit for unit in state.units if unit.hero and (unit.wounded or unit.injuries)]
    patients.sort(key=lambda unit: state.army(unit.army) != piece)
    hero = piece if isinstance(piece, Unit) else next(iter(patients), None)
    if not hero:
        return {}
    return {"unit": hero.name, "days": Implied("1"), "injury": Implied(next(iter(hero.injuries), ""))}


COMMANDS = (
    Command(
        "infirmary",
        "enfermería",
        N_("Infirmary"),
        N_("Send a hero for treatment, rolled as each day is played. 0 days ends it."),
        (
            UNIT._replace(vocabulary="heroes"),
            DAYS._replace(low=0),
            Param("injury", N_("Injury to treat"), Kind.CHOICE, es="lesión", choices={s: s for s in STATS}),
        ),
        infirmary,
        key="i",
        odds=_odds,
        fill=_fill,
    ),
)
