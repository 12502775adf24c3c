"""Heroes never die: they fall, are injured, are treated, and learn."""

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.games.warmachine.content import Stat
from ryf_tui.games.warmachine.forces import Unit
from ryf_tui.games.warmachine.rules import contact
from ryf_tui.games.warmachine.umpire import Umpire, for_each_unit, table
from ryf_tui.games.warmachine.words import days_text

SERIOUS = 1
STUNNED_FROM = 5
FAILED = 1
CURED_FROM = 4
PROSTHESIS = 6
LEARNS_AT = 4
LESSON_BONUS = {"won": 2, "drew": 1, "lost": 0}
D6 = range(1, 7)


def fall(play: Umpire, hero: Unit, *, in_battle: bool) -> None:
    if hero.fell:
        play.forbid(_("{unit} has already fallen in this battle.").format(unit=hero.name))
    roll = play.dice.die(6)
    hero = change(play, hero, fell=in_battle, damage=0, wounded=roll < STUNNED_FROM)
    if roll >= STUNNED_FROM:
        play.say(N_("{unit} falls: d6 {roll}, only stunned, full wounds"), Tone.WARNING, unit=hero, roll=roll)
    elif roll > SERIOUS:
        play.say(N_("{unit} falls: d6 {roll}, WOUNDED, half wounds"), Tone.DANGER, unit=hero, roll=roll)
    else:
        second = play.dice.die(6)
        injury = table(play, "injuries").faces[second - 1]
        change(play, hero, injuries=(*hero.injuries, injury.stat))
        message = N_("{unit} falls: d6 {roll}, SERIOUSLY WOUNDED, half wounds. Injury d6 {second}: {injury}")
        play.say(message, Tone.DANGER, unit=hero, roll=roll, second=second, injury=injury)


def fall_chances() -> tuple[float, float]:
    """Of being only stunned, and of an injury."""
    return (7 - STUNNED_FROM) / 6, SERIOUS / 6


def chance_to_learn(outcome: str) -> float:
    return len([face for face in D6 if face + LESSON_BONUS[outcome] >= LEARNS_AT]) / 6


def learn(play: Umpire, hero: Unit, outcome: str) -> None:
    roll, bonus = play.dice.die(6), LESSON_BONUS[outcome]
    total = f"{roll}+{bonus} = {roll + bonus}" if bonus else str(roll)
    if roll + bonus < LEARNS_AT:
        play.say(N_("{unit}: d6 {total} vs {need}, no experience"), unit=hero, total=total, need=LEARNS_AT)
        return
    second = play.dice.die(6)
    gain = table(play, "cmd first" if play.state.house.cmd_first else "experience").faces[second - 1]
    change(play, hero, gains=(*hero.gains, gain.stat))
    message = N_("{unit}: d6 {total} vs {need}, experience. d6 {second}: {gain}")
    play.say(message, Tone.GOOD, unit=hero, total=total, need=LEARNS_AT, second=second, gain=gain)


def _cure_injury(play: Umpire, hero: Unit) -> None:
    if hero.injuries:
        index = hero.injuries.index(hero.treating) if hero.treating in hero.injuries else 0
        change(play, hero, injuries=hero.injuries[:index] + hero.injuries[index + 1 :])
        play.say(N_("{unit} is rid of -1 {stat}"), Tone.GOOD, unit=hero, stat=hero.injuries[index])


def _fit_prosthesis(play: Umpire, hero: Unit) -> None:
    roll = play.dice.die(6)
    part = table(play, "prostheses").faces[roll - 1]
    change(play, hero, prosthesis=part.name, prosthesis_stat=part.stat)
    message = N_("{unit} gets a prosthesis: d6 {roll}, {part}, +1 {stat}, and stays a day more")
    play.say(message, Tone.GOOD, unit=hero, roll=roll, part=part, stat=part.stat)


def _tend(play: Umpire, hero: Unit) -> None:
    rolls = [play.dice.die(6)]
    while rolls[-1] == PROSTHESIS and hero.prosthesis:
        rolls.append(play.dice.die(6))
    roll, shown = rolls[-1], ", ".join(map(str, rolls))
    if roll == FAILED:
        message = N_("{unit} in the infirmary: d6 {roll}, no cure, half wounds")
        play.say(message, Tone.WARNING, unit=hero, roll=shown)
        change(play, hero, wounded=True)
    else:
        play.say(N_("{unit} in the infirmary: d6 {roll}, full wounds"), Tone.GOOD, unit=hero, roll=shown)
        change(play, hero, wounded=False, damage=0)
    fit_on = play.state.round + 1
    with play.details():
        if roll >= CURED_FROM:
            _cure_injury(play, hero)
        if roll == PROSTHESIS:
            _fit_prosthesis(play, hero)
            fit_on += 1
        hero = now(play, hero)
        stays = hero.treatments - 1 if hero.wounded or hero.injuries else 0
        hero = change(play, hero, treatments=stays, fit_on=max(hero.fit_on, fit_on))
        if not stays:
            play.say(N_("{unit} can fight from day {day}"), unit=hero, day=hero.fit_on)


def tend_all(play: Umpire) -> None:
    patients = [hero for hero in play.state.units if hero.treatments]
    for_each_unit(play, patients, lambda hero: _tend(play, hero))


def admit(play: Umpire, hero: Unit, days: int, injury: Stat | None = None) -> None:
    """To the infirmary. With no days, its treatment ends."""
    if not hero.hero:
        raise Refused(_("{unit} is not a hero.").format(unit=hero.name))
    if injury and injury not in hero.injuries:
        raise Refused(_("{unit} has no such injury.").format(unit=hero.name))
    if days and not (hero.wounded or hero.injuries or hero.damage):
        play.forbid(_("{unit} needs no treatment.").format(unit=hero.name))
    contact.forbid_in_battle(play, play.state.army(hero.army))
    change(play, hero, treatments=days, treating=injury)
    if days:
        message = N_("{unit} goes to the infirmary for {days}, and is due back on day {day}")
        play.say(message, unit=hero, days=days_text(days), day=play.state.round + days + 1)
    else:
        play.say(N_("{unit} takes no more treatment"), unit=hero)


def treatment_chances(hero: Unit) -> tuple[float, float, float]:
    """Each day: of full wounds, of an injury cured, and of a prosthesis. One who has one re-rolls a 6."""
    faces = [face for face in D6 if not (face == PROSTHESIS and hero.prosthesis)]
    healing = [face for face in faces if face != FAILED]
    curing = [face for face in faces if face >= CURED_FROM]
    return len(healing) / len(faces), len(curing) / len(faces), faces.count(PROSTHESIS) / len(faces)
