"""The fields of `show --json`, and the standings that end an export."""

from ryf_tui.engine.i18n import _
from ryf_tui.engine.tags import tags_report
from ryf_tui.engine.view import Cell, Pane
from ryf_tui.engine.wording import figure
from ryf_tui.games.warmachine import atlas
from ryf_tui.games.warmachine.forces import Army, Faction, Unit
from ryf_tui.games.warmachine.knowledge import Sighted, known_supplied
from ryf_tui.games.warmachine.rules import agenda, routes, supply
from ryf_tui.games.warmachine.rules.pace import pace_of
from ryf_tui.games.warmachine.rules.standings import standing, strength
from ryf_tui.games.warmachine.state import Depot, Meeting, State
from ryf_tui.games.warmachine.umpire import Sight
from ryf_tui.games.warmachine.words import STATS

Report = dict[str, object]


def awaited(sight: Sight) -> Army | None:
    """The army whose word the umpire needs next. Only the umpire's screen has such a turn."""
    return None if sight.look.players else agenda.acting(sight.state)


def _army(state: State, army: Army) -> Report:
    if isinstance(army, Sighted):
        at = atlas.name_of(state, army.at)
        return {"name": army.name, "faction": army.faction, "at": at, "square": army.at}
    pace = pace_of(state, army)
    points, max_points = strength(state, army)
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
        "supplied": known_supplied(state, army),
        "days_cut_off": army.cut_off,
        "out_of_supplies": supply.starving(state, army),
        "points": points,
        "max_points": max_points,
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
        "tags": tags_report(state, unit),
        "bond": unit.bond or None,
        "hero": hero if unit.hero else None,
    }


def _faction(state: State, faction: Faction) -> Report:
    goals = [{"text": goal.text, "done": goal.done} for goal in faction.goals]
    return {"name": faction.name, "goals": goals, **standing(state, faction)}


def _meeting(state: State, meeting: Meeting) -> Report:
    sides = [
        {"faction": side.faction, "armies": [state.army(n).name for n in side.armies], "choice": side.choice}
        for side in meeting.sides
    ]
    return {"at": atlas.name_of(state, meeting.at), "stage": meeting.stage.value, "sides": sides}


def _depot(state: State, depot: Depot) -> Report:
    at = atlas.name_of(state, depot.at)
    return {"group": state.army(depot.group).name, "at": at, "points": round(depot.points, 2)}


def campaign_report(sight: Sight) -> Report:
    state, acting = sight.state, awaited(sight)
    return {
        "round": state.round,
        "turn": acting.name if acting else None,
        "map": state.map or None,
        "factions": [_faction(state, faction) for faction in state.factions],
        "armies": [_army(state, army) for army in state.armies],
        "units": [_unit(state, unit) for unit in state.units],
        "meetings": [_meeting(state, meeting) for meeting in state.meetings],
        "depots": [_depot(state, depot) for depot in state.depots],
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
        rows.append([faction.name, str(len(faction.achieved)), *(figure(figures[key]) for key in columns)])
    return Pane(_("Standings"), [[Cell(text) for text in row] for row in rows])
