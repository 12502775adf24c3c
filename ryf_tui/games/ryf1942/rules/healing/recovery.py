"""Getting hit points back with no Medicine roll: rest, catching breath and first aid."""

from collections.abc import Sequence

from ryf_tui.engine.dice import Rolled, parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import change, now
from ryf_tui.engine.wording import Unseen
from ryf_tui.games.ryf1942.field import Field
from ryf_tui.games.ryf1942.rules.battlefield.places import remark_if_far
from ryf_tui.games.ryf1942.rules.combat.wounds import Damage, health_facts, living_of, wound
from ryf_tui.games.ryf1942.rules.turns.actions import take_action
from ryf_tui.games.ryf1942.state import Unit


def roll_healing(play: Field, kind: str, by: Unit | None = None) -> Rolled:
    """Healing dice never explode."""
    dice = parse_dice(play.content.rows("healing")[kind].dice)
    play.dice.call_for(by.id if by else None, lambda: _("hit points regained, {dice}").format(dice=dice))
    return play.dice.roll(dice)


def restore(play: Field, unit: Unit, points: int, rolled: Rolled | None = None) -> int:
    """Healing stops at the maximum. Returns what was regained."""
    before = now(play, unit)
    gained = max(0, min(points, before.max_hp - before.hp))
    unit = change(play, before, hp=before.hp + gained)
    how = Unseen(" ({})".format, rolled) if rolled and rolled.faces else ""
    facts = {"points": gained, "how": how, **health_facts(unit)}
    if unit.condition is before.condition:
        play.say(N_("{who} regains {points}{how}: {hp}/{max}"), Tone.GOOD, **facts)
    else:
        message = N_("{who} regains {points}{how}, and is {state} at {hp}/{max}")
        play.say(message, Tone.GOOD, outline=N_("{who} is {state}"), **facts)
    return gained


def _recover(play: Field, unit: Unit, rolled: Rolled) -> None:
    """First aid and catching breath together give back no more than the last fight took."""
    gained = restore(play, unit, min(rolled.total, unit.recoverable), rolled)
    change(play, unit, recoverable=unit.recoverable - gained)
    if rolled.total > unit.recoverable:
        play.note(N_("Only what was lost in the last fight comes back this way"), Tone.DIM)


def give_first_aid(play: Field, giver: Unit, patient: Unit) -> None:
    giver = take_action(play, giver)
    living_of(play, [patient])
    remark_if_far(play, giver, patient)
    play.say(
        N_("{who} gives first aid to {target}"), outline=N_("{who} tends {target}"), who=giver, target=patient
    )
    with play.details():
        _recover(play, patient, roll_healing(play, "firstaid", giver))


def catch_breath(play: Field, units: Sequence[Unit]) -> None:
    """Once after a fight, 1d4-2. A negative roll hurts."""
    if play.state.round:
        play.forbid(_("Breath is caught after the fight. End it first."))
    units = living_of(play, units)
    units = [unit for unit in units if unit.recoverable and unit.hp < unit.max_hp] or units
    winded = [unit for unit in units if not unit.breathed]
    if not winded:
        play.forbid(_("{who} has already caught breath after this fight.").format(who=units[0].name))
    rolled = roll_healing(play, "breath", next((unit for unit in winded if unit.pc), None))
    play.note(N_("Catching breath: {rolled}"), rolled=rolled)
    with play.details():
        for unit in winded or units:
            unit = change(play, unit, breathed=True)
            if rolled.total < 0:
                wound(play, unit, Damage(-rolled.total))
            else:
                _recover(play, unit, rolled._replace(faces=()))


def sleep(play: Field, units: Sequence[Unit], nights: int, *, in_comfort: bool) -> None:
    if play.state.round:
        play.forbid(_("Nobody rests during a fight. End it first."))
    units = living_of(play, units)
    points = nights * roll_healing(play, "comfort" if in_comfort else "rest").total
    play.note(N_("Nights of rest: {nights}"), nights=nights)
    with play.details():
        for unit in units:
            if unit.hp < unit.max_hp:
                restore(play, unit, points)
