"""Jams, cleaning, and the dirt that each day adds."""

from collections.abc import Iterable

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import put
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos.field import Field, World, find_weapon
from ryf_tui.games.comandos.rules.weapons import change_held
from ryf_tui.games.comandos.state import Held, Unit


def jam_factor(world: World, held: Held) -> int:
    return find_weapon(world, held.name).jam + held.dirt


def roll_for_jam(play: Field, unit: Unit, held: Held) -> bool:
    """After a high failure, a d10 at or under the factor jams the weapon."""
    face, factor = play.dice.die(10), jam_factor(play, held)
    jammed = face <= factor
    if jammed:
        change_held(play, unit, held.name, jammed=True)
        text, tone = N_("{who}'s {weapon} JAMS: d10 {face} vs factor {factor}"), Tone.DANGER
    else:
        text, tone = N_("No jam: d10 {face} vs factor {factor}"), Tone.DIM
    play.say(text, tone, who=unit, weapon=find_weapon(play, held.name), face=face, factor=factor)
    return jammed


def clear_rounds(world: World, held: Held) -> int:
    return find_weapon(world, held.name).clear or world.state.house.clear


def must_have_time_to_clean(play: Field) -> None:
    if play.state.round:
        play.forbid(_("There is no time to clean a weapon in a fight."))


def clean_weapon(play: Field, unit: Unit, held: Held) -> None:
    change_held(play, unit, held.name, dirt=0, cleaned=True, jammed=False)
    weapon = find_weapon(play, held.name)
    text = N_("{who} cleans the {weapon}: jam factor {before} → {after}")
    play.say(text, who=unit, weapon=weapon, before=jam_factor(play, held), after=weapon.jam)


def must_be_between_fights(play: Field) -> None:
    if play.state.round:
        play.forbid(_("A fight is under way. End it first."))


def _after_days(held: Held, days: int, *, cleaned_daily: bool) -> Held:
    if cleaned_daily:
        return replace(held, cleaned=False, dirt=0, jammed=False)
    days_uncleaned = days - 1 if held.cleaned else days
    return replace(held, cleaned=False, dirt=held.dirt + days_uncleaned)


def pass_days(play: Field, days: int, cleaning: Iterable[Unit] = ()) -> None:
    """Each day adds 1 to the jam factor of every weapon, but for those of the units that keep `cleaning`."""
    careful = {unit.id for unit in cleaning}
    armed, dirtier = [], 0
    for unit in play.state.units:
        weapons = []
        for held in unit.weapons:
            weapons.append(_after_days(held, days, cleaned_daily=unit.id in careful))
            if weapons[-1].dirt > held.dirt:
                dirtier += 1
        if weapons:
            armed.append(replace(unit, weapons=tuple(weapons)))
    put(play, armed)
    play.update(day=play.state.day + days)
    play.announce(N_("Day {number}"), Tone.STRONG, number=play.state.day)
    if dirtier:
        with play.details():
            text = N_("Weapons whose jam factor rose for want of cleaning: {count}")
            play.note(text, Tone.WARNING, count=dirtier)
