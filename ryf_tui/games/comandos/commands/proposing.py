"""What several forms propose: the unit and the skill under the cursor, and a likely foe."""

from collections.abc import Mapping
from math import inf

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import by_id
from ryf_tui.games.comandos.field import Sight, find_skill
from ryf_tui.games.comandos.rules.ground import view_of
from ryf_tui.games.comandos.rules.shots import usual_skill
from ryf_tui.games.comandos.sides import players_sides
from ryf_tui.games.comandos.state import State, Unit


def line_key(unit: Unit, skill: str = "") -> str:
    """The roster has a line for each unit and, folded under it, one for each of its skills."""
    return f"{unit.id}/{skill}" if skill else str(unit.id)


def on_line(state: State, key: str) -> tuple[Unit | None, str]:
    number, _slash, skill = key.partition("/")
    unit = by_id(state.units, int(number)) if number.isdecimal() else None
    return unit, skill


def implied(values: Mapping[str, str]) -> dict[str, str]:
    return {name: Implied(text) for name, text in values.items()}


def selected_skill(sight: Sight, unit: Unit) -> str:
    """The skill under the cursor, or else the one that the unit fights with."""
    skill = on_line(sight.state, sight.look.selected)[1]
    return (find_skill(sight, skill) if skill else usual_skill(sight, unit)).label


def foes_of(state: State, unit: Unit) -> list[Unit]:
    """Those who stand on other sides, in the order. On the map, the nearest in sight come first."""
    foes = [other for other in state.in_order if other.standing and other.id != unit.id]
    if unit.side:
        foes = [other for other in foes if other.side != unit.side]
    friends = players_sides(state)
    if unit.pc or unit.side in friends:
        # Two sides that both have player characters are seldom at war.
        foes = [other for other in foes if not (other.pc or other.side in friends)] or foes

    def unlikely(other: Unit) -> tuple[bool, float]:
        view = view_of(state, unit, other)
        return (
            (other.hidden or not view.line.is_clear, view.metres) if view.metres is not None else (False, inf)
        )

    return sorted(foes, key=unlikely) if unit.at else foes


def likely_foe(state: State, unit: Unit, *first: int) -> str:
    """The first of these who still stands, or else the likeliest opponent."""
    known = (other for wanted in first if (other := by_id(state.units, wanted)) and other.standing)
    foe = next(known, None) or next(iter(foes_of(state, unit)), None)
    return foe.name if foe else ""


def pointed_at(sight: Sight, unit: Unit) -> list[int]:
    """The others who are under the map's cursor."""
    square = sight.look.square
    return (
        [other.id for other in sight.state.units if other.at == square and other.id != unit.id]
        if square
        else []
    )


def on_skill_lines_too(command: Command) -> Command:
    """With the cursor on a skill's line, a form is filled for the unit that has the skill."""
    who = next((param.name for param in command.params if param.selected), None)
    if who is None:
        return command

    def fill(sight: Sight, known: Mapping[str, str]) -> Mapping[str, str]:
        unit, skill = on_line(sight.state, sight.look.selected)
        owner = {who: unit.name} if unit and skill and who not in known else {}
        known = {**known, **owner}
        proposed: Mapping[str, str] = {}
        try:
            proposed = command.fill(sight, known) if command.fill and who in known else {}
        except Refused as refusal:
            # Half a name in another field must not empty this one.
            if refusal.instead:
                raise
        return owner | {name: text for name, text in proposed.items() if name not in known}

    return command._replace(fill=fill)
