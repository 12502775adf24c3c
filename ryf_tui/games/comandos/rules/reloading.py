"""Reloading and clearing a jam: the two chores that keep a unit busy for some rounds."""

from collections.abc import Iterable, Sequence

from ryf_tui.engine.crowds import for_each
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import bring_in, take_out
from ryf_tui.engine.records import HasId, by_id
from ryf_tui.engine.turns import clock
from ryf_tui.games.comandos.field import Field, find_weapon, for_each_unit
from ryf_tui.games.comandos.rules.actions import take_action
from ryf_tui.games.comandos.rules.jams import clear_rounds
from ryf_tui.games.comandos.rules.weapons import change_held
from ryf_tui.games.comandos.rules.wounds import stop_chores
from ryf_tui.games.comandos.state import Chore, Held, Task, Unit

Armed = Sequence[tuple[Unit, Held]]
"""Each unit with the weapon that it is to work on."""

_BEGUN = {
    "reload": N_("{who} reloads the {weapon}: ready in {left}"),
    "clear": N_("{who} clears the {weapon}: ready in {left}"),
}


def finish(play: Field, chore: Chore) -> None:
    take_out(play, chore)
    complete(play, chore)


def complete(play: Field, chore: Chore) -> None:
    """For a chore that has left the list already."""
    unit = by_id(play.state.units, chore.unit)
    if not unit or not (held := unit.carried(chore.weapon)):
        return
    weapon = find_weapon(play, held.name)
    if chore.task == "clear":
        change_held(play, unit, held.name, jammed=False)
        play.say(N_("{who}'s {weapon} is clear"), Tone.GOOD, who=unit, weapon=weapon)
    else:
        spare = None if held.spare is None else max(0, held.spare - 1)
        change_held(play, unit, held.name, loaded=weapon.capacity, spare=spare)
        play.say(N_("{who}'s {weapon} is loaded"), Tone.GOOD, who=unit, weapon=weapon)


def finish_all(play: Field) -> None:
    units = play.state.units

    def concerned(chore: Chore) -> dict[str, Sequence[HasId]]:
        unit = by_id(units, chore.unit)
        return {"chores": [chore], "units": [unit] if unit else []}

    for_each(play, play.state.chores, lambda chore: finish(play, chore), concerned)


def _begin(play: Field, unit: Unit, held: Held, task: Task, rounds: int) -> int:
    """Gives the rounds that it will take. Outside a fight it is done at once."""
    take_action(play, unit)
    chore = Chore(unit=unit.id, weapon=held.name, task=task, **clock(play, rounds))
    if not play.state.round:
        complete(play, chore)
        return 0
    stop_chores(play, unit)
    bring_in(play, chore)
    play.say(_BEGUN[task], who=unit, weapon=find_weapon(play, held.name), left=rounds)
    return rounds


def reload_weapons(play: Field, armed: Armed) -> list[int]:
    """Those that are full are passed over. Gives the rounds that each of the others takes."""
    low = [(unit, held) for unit, held in armed if held.loaded < find_weapon(play, held.name).capacity]
    chosen = {unit.id: held for unit, held in low or armed}

    def reload(unit: Unit) -> int:
        held = chosen[unit.id]
        weapon = find_weapon(play, held.name)
        if not low:
            play.forbid(_("{who}'s {weapon} is full.").format(who=unit.name, weapon=weapon.label))
        if held.spare == 0:
            reason = _("{who} has no ammunition left for the {weapon}.")
            play.forbid(reason.format(who=unit.name, weapon=weapon.label))
        return _begin(play, unit, held, "reload", weapon.reload_rounds)

    return for_each_unit(play, [unit for unit, _held in low or armed], reload)


def clear_jams(play: Field, armed: Armed, rounds: int | None = None) -> list[int]:
    """Gives the rounds that each takes, which is the weapon's own time unless the GM gives one."""
    jammed = {unit.id: held for unit, held in armed if held.jammed}
    if not jammed:
        raise Refused(_("That weapon is not jammed."))

    def clear(unit: Unit) -> int:
        held = jammed[unit.id]
        return _begin(play, unit, held, "clear", rounds or clear_rounds(play, held))

    return for_each_unit(play, [unit for unit, _held in armed if unit.id in jammed], clear)


def give_up(play: Field, units: Iterable[Unit]) -> None:
    busy = [(unit, chore) for unit in units if (chore := play.state.chore_of(unit))]
    if not busy:
        raise Refused(_("None of those is reloading or clearing a jam."))
    take_out(play, *(chore for _unit, chore in busy))
    for unit, chore in busy:
        play.say(N_("{who} stops working on the {weapon}"), who=unit, weapon=find_weapon(play, chore.weapon))
