"""The words that complete each kind of parameter."""

from ryf_tui.games.warstorm.content import TEXT
from ryf_tui.games.warstorm.field import Sight
from ryf_tui.games.warstorm.state import Chart
from ryf_tui.games.warstorm.tables import Tables


def word_list(sight: Sight, name: str) -> list[str]:
    state = sight.state
    formations = [formation.name for formation in state.formations]
    match name:
        case "units":
            return [*(unit.name for unit in state.units if unit.steps), *formations]
        case "formations":
            return formations
        case "sides":
            return state.sides
        case "filters":
            return list(dict.fromkeys([*state.sides, *formations]))
        case "terrains":
            return Tables(sight).labels(Chart.TERRAIN)
        case "modifiers":
            return Tables(sight).labels(Chart.MODIFIER)
        case "counters":
            return [counter.label for counter in sight.content.counters]
        case "tables":
            return [tables.label for tables in sorted(sight.content.tables, key=lambda row: row.name == TEXT)]
    return []
