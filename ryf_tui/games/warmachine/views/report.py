"""The fields of `show --json`, and the standings that end an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.rules import agenda, recovery, routes, supply
from ryf_tui.games.warmachine.rules.pace import pace_of
from ryf_tui.games.warmachine.state import Army, Faction, State, Unit
from ryf_tui.games.warmachine.umpire import Sight
from ryf_tui.games.warmachine.words import STATS

Report = dict[str, object]


def in_supply(sight: Sight, army: Army) -> bool:
    """Players get last night's count: tracing the line now would give away where the enemy stands."""
    return not army.cut_off if sight.look.players else supply.supplied(sight.state, army)


def strength(state: State, army: Army) -> tuple[float, int]:
    """Its points in the field, and at full strength."""
    units = state.units_of(army)
    full = sum(unit.points for unit in units)
    return round(full - recovery.points_lost(units), 1), full


def _army(sight: Sight, army: Army) -> Report:
    state, pace = sight.state, pace_of(sight.state, army)
    return {
        "name": army.name,
        "faction": army.faction,
        "player": army.player or None,
        "group": state.army(army.group).name,
        "at": atlas.name_of(state, army.at),
        "square": army.at,
        "to": atlas.name_of(state, army.route[-1].to) if army.route else None,
        "miles_left": round(routes.miles_left(army), 1),
        "days_left": routes.days_left(state, army),
        "retreating": army.retreating,
        "rafts": army.rafts,
        "spd": pace.spd,
        "pathfinder": pace.pathfinder,
        "spells": [spell.name for spell in army.spells],
        "supplied": in_supply(sight, army),
        "days_cut_off": army.cut_off,
        "out_of_supplies": supply.starving(state, army),
        "points": strength(state, army)[0],
        "max_points": strength(state, army)[1],
        "replacements": round(army.replacements, 2),
        "artifact": state.artifact_with == army.id,
    }


def _unit(state: State, unit: Unit) -> Report:
    hero = {
        "wounded": unit.wounded,
        "injuries": list(unit.injuries),
        "prosthesis": unit.prosthesis or None,
        "modifiers": {stat: unit.modifier(stat) for stat in STATS if unit.modifier(stat)},
        "infirmary": unit.laid_up(state.round),
    }
    return {
        "name": unit.name,
        "army": state.army(unit.army).name,
        "kind": unit.kind.value,
        "spd": unit.speed,
        "points": unit.points,
        "models": unit.left,
        "max_models": unit.models,
        "damage": unit.damage,
        "table": unit.table or None,
        "abilities": list(unit.abilities),
        "bond": unit.bond or None,
        "hero": hero if unit.hero else None,
    }


def standing(state: State, faction: Faction) -> dict[str, float]:
    results = [result for result in state.results if result.faction == faction.name]
    return {
        **{outcome: sum(r.outcome == outcome for r in results) for outcome in ("won", "drew", "lost")},
        "points_lost": round(sum(result.points_lost for result in results), 2),
        "casters_felled": sum(result.casters_felled for result in results),
        "places": sum(place.held_by == faction.name for place in state.places),
        "medals": sum(min(result.medals, len(agenda.candidates(state, result))) for result in results),
    }


def report(sight: Sight) -> Report:
    state, acting = sight.state, None if sight.look.players else agenda.acting(sight.state)
    return {
        "round": state.round,
        "turn": acting.name if acting else None,
        "map": state.map or None,
        "factions": [
            {
                "name": f.name,
                "goals": [{"text": g.text, "done": g.done} for g in f.goals],
                **standing(state, f),
            }
            for f in state.factions
        ],
        "armies": [_army(sight, army) for army in state.armies],
        "units": [_unit(state, unit) for unit in state.units],
        "meetings": [
            {
                "at": atlas.name_of(state, meeting.at),
                "stage": meeting.stage.value,
                "sides": [
                    {
                        "faction": s.faction,
                        "armies": [state.army(n).name for n in s.armies],
                        "choice": s.choice,
                    }
                    for s in meeting.sides
                ],
            }
            for meeting in state.meetings
        ],
        "depots": [
            {
                "group": state.army(d.group).name,
                "at": atlas.name_of(state, d.at),
                "points": round(d.points, 2),
            }
            for d in state.depots
        ],
        "truces": [{"factions": list(truce.factions), "until": truce.until} for truce in state.truces],
        "artifact_at": state.artifact_at and atlas.name_of(state, state.artifact_at),
        "places": [
            {"name": p.name, "square": p.at, "kind": p.kind, "held_by": p.held_by or None, "razed": p.razed}
            for p in state.places
        ],
    }


def tally(sight: Sight) -> Pane:
    columns = {
        "won": _("Won"),
        "drew": _("Drawn"),
        "lost": _("Lost"),
        "points_lost": _("Points lost"),
        "casters_felled": _("Casters felled"),
        "places": _("Places held"),
    }
    rows = [[_("Faction"), _("Goals achieved"), *columns.values()]]
    for faction in sight.state.factions:
        figures = standing(sight.state, faction)
        done = sum(goal.done for goal in faction.goals)
        rows.append([faction.name, str(done), *(figure(figures[key]) for key in columns)])
    return Pane(_("Standings"), [[Cell(text) for text in row] for row in rows])
