"""What a file's types cannot say: that its names and ids refer to things that exist."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ryf_tui.engine.errors import Mistakes, Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold, new_name
from ryf_tui.engine.records import replace
from ryf_tui.games.comandos.content import Content
from ryf_tui.games.comandos.degrees import find_difficulty
from ryf_tui.games.comandos.field import Field, adopt, find_rank, find_skill, find_weapon
from ryf_tui.games.comandos.rules.armoury import faults_of, fitted
from ryf_tui.games.comandos.rules.house import initiative_roll
from ryf_tui.games.comandos.rules.roster import recruit
from ryf_tui.games.comandos.rules.rounds import forgetting
from ryf_tui.games.comandos.state import State, Unit


@contextmanager
def _noting(mistakes: list[str], where: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        mistakes.append(f"{where}: {refusal}")


def _twice(what: str, values: list[object]) -> list[str]:
    message = _('{key}: "{name}" is given twice.')
    return [message.format(key=what, name=value) for value, count in Counter(values).items() if count > 1]


def _settled_unit(play: Field, unit: Unit, mistakes: list[str]) -> Unit:
    where = f'units["{unit.name}"]'
    with _noting(mistakes, f"{where}.name"):
        unit = replace(unit, name=new_name(unit.name))
    with _noting(mistakes, f"{where}.rank"):
        unit = replace(unit, rank=adopt(play, find_rank(play, unit.rank)) if unit.rank else "")
    with _noting(mistakes, f"{where}.skills"):
        unit = replace(
            unit, skills={adopt(play, find_skill(play, name)): level for name, level in unit.skills.items()}
        )
    with _noting(mistakes, f"{where}.weapons"):
        unit = replace(unit, weapons=tuple(fitted(play, held) for held in unit.weapons))
        for held in unit.weapons:
            adopt(play, find_weapon(play, held.name))
        mistakes += _twice(f"{where}.weapons", [held.name for held in unit.weapons])
    with _noting(mistakes, f"{where}.last_shot"):
        find_difficulty(unit.last_shot.difficulty if unit.last_shot else "")
    round_ = play.state.round
    return replace(
        unit,
        max_hp=max(unit.hp, unit.max_hp),
        max_morale=max(unit.morale, unit.max_morale),
        had_turn=min(unit.had_turn, round_),
        acted=min(unit.acted, round_),
    )


def _without_the_missing(state: State) -> State:
    """A unit deleted by hand takes its turn, its reload, its brawls and the aims at it along."""
    ids = {unit.id for unit in state.units}
    standing = {unit.id for unit in state.units if unit.standing}
    gone = {known.target for unit in state.units for known in (unit.aim, unit.last_shot) if known} - ids
    carried = {(unit.id, held.name) for unit in state.units for held in unit.weapons}
    return replace(
        state,
        units=tuple(forgetting(unit, gone) for unit in state.units),
        turn=state.turn if state.turn in ids and state.round else None,
        seen_turn=state.seen_turn if state.seen_turn in ids and state.round else None,
        chores=tuple(chore for chore in state.chores if (chore.unit, chore.weapon) in carried),
        bouts=tuple(bout for bout in state.bouts if len(standing.intersection(bout.pair)) == 2),
    )


def settle(state: State, content: Content) -> State:
    play = Field.scratch(state, content)
    mistakes = [f'weapons["{w.name}"].{fault}' for w in state.weapons for fault in faults_of(play, w)]
    with _noting(mistakes, "house.initiative"):
        initiative_roll(state.house.initiative)
    units = tuple(_settled_unit(play, unit, mistakes) for unit in state.units)
    with _noting(mistakes, "chores.weapon"):
        play.update(chores=tuple(replace(c, weapon=find_weapon(play, c.weapon).name) for c in state.chores))
    ids = [item.id for items in (state.units, state.chores, state.timers, state.bouts) for item in items]
    mistakes += _twice("id", list(ids)) + _twice("units.name", [fold(unit.name) for unit in units])
    if mistakes:
        raise Mistakes(mistakes)
    return _without_the_missing(
        replace(play.state, units=units, next_id=max(state.next_id, max(ids, default=0) + 1))
    )


def audit(part: Content, whole: Content) -> list[str]:
    play = Field.scratch(State(), whole)
    mistakes = [f'weapons["{w.name}"].{fault}' for w in part.weapons for fault in faults_of(play, w)]
    for template in part.templates:
        with _noting(mistakes, f'templates["{template.name}"]'):
            recruit(play, template)
    return mistakes
