"""Keeping a weapon firing: reloads, clearing jams, cleaning, and the dirt that each day adds."""

from collections.abc import Mapping

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.records import by_id, replace, without
from ryf_tui.engine.turns import clock
from ryf_tui.games.comandos.content import MOST_ROUNDS
from ryf_tui.games.comandos.field import Field, Sight, World, change_held, find_weapon, jam_factor, put
from ryf_tui.games.comandos.rules.actions import take_action
from ryf_tui.games.comandos.rules.selecting import select_held, select_units
from ryf_tui.games.comandos.state import Chore, Held, Task, Unit
from ryf_tui.games.comandos.words import UNITS, WITH


def finish(play: Field, chore: Chore) -> None:
    play.update(chores=without(play.state.chores, chore))
    unit = by_id(play.state.units, chore.unit)
    held = next((held for held in unit.weapons if held.name == chore.weapon), None) if unit else None
    if not unit or not held:
        return
    weapon = find_weapon(play, held.name)
    if chore.task == "clear":
        change_held(play, unit, held.name, jammed=False)
        play.say(N_("{who}'s {weapon} is clear"), Tone.GOOD, who=unit, weapon=weapon)
    else:
        spare = None if held.spare is None else max(0, held.spare - 1)
        change_held(play, unit, held.name, loaded=weapon.capacity, spare=spare)
        play.say(N_("{who}'s {weapon} is loaded"), Tone.GOOD, who=unit, weapon=weapon)


def _begin(play: Field, unit: Unit, held: Held, task: Task, rounds: int) -> None:
    """Outside a fight it is done at once."""
    take_action(play, unit)
    chore = Chore(unit=unit.id, weapon=held.name, task=task, **clock(play, rounds))
    play.fields["rounds"] = rounds if play.state.round else 0
    if not play.state.round:
        finish(play, chore)
        return
    play.update(chores=(*(old for old in play.state.chores if old.unit != unit.id), chore))
    play.say(
        N_("{who} reloads the {weapon}: ready in {left}")
        if task == "reload"
        else N_("{who} clears the {weapon}: ready in {left}"),
        who=unit,
        weapon=find_weapon(play, held.name),
        left=rounds,
    )


def _armed(play: Field, args: Args) -> list[tuple[Unit, Held]]:
    units = select_units(play.state, args.text("units"))
    units = [unit for unit in units if unit.weapons and unit.standing] or units[:1]
    return [(unit, select_held(play, unit, args.text("with"))) for unit in units]


def reload(play: Field, args: Args) -> None:
    armed = _armed(play, args)
    low = [(unit, held) for unit, held in armed if held.loaded < find_weapon(play, held.name).capacity]
    for unit, held in low or armed:
        weapon = find_weapon(play, held.name)
        if not low:
            play.forbid(_("{who}'s {weapon} is full.").format(who=unit.name, weapon=weapon.label))
        if held.spare == 0:
            play.forbid(
                _("{who} has no ammunition left for the {weapon}.").format(who=unit.name, weapon=weapon.label)
            )
        _begin(play, unit, held, "reload", weapon.reload_rounds)


def clear_rounds(world: World, held: Held) -> int:
    return find_weapon(world, held.name).clear or world.state.house.clear


def unjam(play: Field, args: Args) -> None:
    jammed = [(unit, held) for unit, held in _armed(play, args) if held.jammed]
    if not jammed:
        raise Refused(_("That weapon is not jammed."))
    for unit, held in jammed:
        _begin(play, unit, held, "clear", args.whole("rounds", clear_rounds(play, held)))


def abandon(play: Field, args: Args) -> None:
    units = select_units(play.state, args.text("units"))
    busy = [(unit, chore) for unit in units if (chore := play.state.chore_of(unit))]
    if not busy:
        raise Refused(_("None of those is reloading or clearing a jam."))
    for unit, chore in busy:
        play.update(chores=without(play.state.chores, chore))
        play.say(N_("{who} stops working on the {weapon}"), who=unit, weapon=find_weapon(play, chore.weapon))


def clean(play: Field, args: Args) -> None:
    if play.state.round:
        play.forbid(_("There is no time to clean a weapon in a fight."))
    for unit, chosen in _armed(play, args):
        for held in [chosen] if "with" in args else unit.weapons:
            change_held(play, unit, held.name, dirt=0, cleaned=True, jammed=False)
            weapon = find_weapon(play, held.name)
            play.say(
                N_("{who} cleans the {weapon}: jam factor {before} → {after}"),
                who=unit,
                weapon=weapon,
                before=jam_factor(play, held),
                after=weapon.jam,
            )


def day(play: Field, args: Args) -> None:
    if play.state.round:
        play.forbid(_("A fight is under way. End it first."))
    days = args.whole("days", 1)
    tended = (
        {unit.id for unit in select_units(play.state, args.text("cleaning"))} if "cleaning" in args else set()
    )

    def aged(unit: Unit, held: Held) -> Held:
        if unit.id in tended:
            return replace(held, cleaned=False, dirt=0, jammed=False)
        return replace(held, cleaned=False, dirt=held.dirt + days - held.cleaned)

    before = [held.dirt for unit in play.state.units for held in unit.weapons]
    put(
        play,
        [
            replace(u, weapons=tuple(aged(u, held) for held in u.weapons))
            for u in play.state.units
            if u.weapons
        ],
    )
    after = [held.dirt for unit in play.state.units for held in unit.weapons]
    play.update(day=play.state.day + days)
    play.fields["day"] = play.state.day
    play.announce(N_("Day {number}"), Tone.STRONG, number=play.state.day)
    if dirtier := sum(new > old for old, new in zip(before, after, strict=True)):
        with play.details():
            play.note(
                N_("Weapons whose jam factor rose for want of cleaning: {count}"), Tone.WARNING, count=dirtier
            )


def _fill_unjam(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
    unit = select_units(sight.state, known["units"])[0]
    held = next((held for held in unit.weapons if held.jammed), None)
    if not held:
        return {}
    label = find_weapon(sight, held.name).label
    return {
        "with": Implied(label) if held is unit.in_hand else label,
        "rounds": Implied(clear_rounds(sight, held)),
    }


COMMANDS = (
    Command(
        "reload",
        "recargar",
        N_("Reload"),
        N_("Reload: 1 round for a magazine, 2 for a revolver or a belt, 3 for a mortar or a bazooka."),
        (UNITS, WITH),
        reload,
        key="r",
        instant=True,
        footer=True,
    ),
    Command(
        "unjam",
        "desencasquillar",
        N_("Clear a jam"),
        N_("Spend rounds on clearing a jammed weapon."),
        (UNITS, WITH, Param("rounds", N_("Rounds"), Kind.WHOLE, es="turnos", low=1, high=MOST_ROUNDS)),
        unjam,
        key="J",
        fill=_fill_unjam,
    ),
    Command(
        "abandon",
        "abandonar",
        N_("Stop reloading"),
        N_("Give up a reload or the clearing of a jam, to act again."),
        (UNITS,),
        abandon,
    ),
    Command(
        "clean",
        "limpiar",
        N_("Clean weapons"),
        N_("Clean all that the units carry, or one weapon. Today then adds no dirt."),
        (UNITS, WITH),
        clean,
        key="l",
    ),
    Command(
        "day",
        "día",
        N_("Next day"),
        N_("Let days pass. Each adds 1 to the jam factor of every weapon not cleaned."),
        (
            Param("days", N_("Days"), Kind.WHOLE, es="días", low=1, high=1000).argument(required=False),
            Param("cleaning", N_("Who cleans daily"), es="limpian", vocabulary="units"),
        ),
        day,
        key="D",
        fill=lambda sight, known: {"days": "1"},
    ),
)
