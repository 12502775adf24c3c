ROWS: dict[str, str | dict[str, str]] = {
    "games.warmachine.atlas": {"games.warmachine.commands.names": "find_square find_place"},
    "games.warmachine.rules.agenda": {"games.warmachine.commands.agenda": "propose pending COMMANDS"},
    "games.warmachine.rules.armies": {
        "games.warmachine.commands.armies": "form_group detach join set_army COMMANDS",
        "games.warmachine.commands.params": "changes_text",
    },
    "games.warmachine.rules.battles": {"games.warmachine.commands.battles": "loss result COMMANDS"},
    "games.warmachine.rules.campaigns": {
        "games.warmachine.commands.campaigns": "set_out begin HOUSE COMMANDS",
        "released.warmachine": "house_text house",
    },
    "games.warmachine.rules.days": {"games.warmachine.commands.days": "next_day COMMANDS"},
    "games.warmachine.rules.factions": {
        "games.warmachine.commands.factions": "enlist set_faction goal truce artifact COMMANDS",
        "games.warmachine.rules.artifact": "seize_artifact",
    },
    "games.warmachine.rules.heroes": {
        "games.warmachine.commands.battles": "fall_odds",
        "games.warmachine.commands.heroes": "infirmary COMMANDS",
    },
    "games.warmachine.rules.maps": {
        "games.warmachine.commands.maps": "choose_map place road river terrain raze COMMANDS",
        "games.warmachine.words": "place_text",
    },
    "games.warmachine.rules.marches": {
        "games.warmachine.commands.marches": "march halt rafts spell COMMANDS",
        "games.warmachine.commands.names": "fill_army",
    },
    "games.warmachine.rules.meetings": {
        "games.warmachine.commands.meetings": "decide terms meet reveal COMMANDS",
        "games.warmachine.commands.names": "fill_acting",
    },
    "games.warmachine.rules.pace": {"games.warmachine.commands.pace": "look_up COMMANDS"},
    "games.warmachine.rules.pursuit": {
        "games.warmachine.commands.pursuit": "pursue let_go rearguard COMMANDS"
    },
    "games.warmachine.rules.recovery": {"games.warmachine.commands.recovery": "replace_losses COMMANDS"},
    "games.warmachine.rules.units": {"games.warmachine.commands.units": "add set_units bond remove COMMANDS"},
    "games.warmachine.rules.veterans": {
        "games.warmachine.commands.params": "TABLE",
        "games.warmachine.commands.veterans": "medal COMMANDS",
    },
    "games.warmachine.state": {"games.warmachine.forces": "Points Way Step Spell Faction Army Unit"},
    "games.warmachine.umpire": {
        "engine.pieces": "next_id",
        "games.warmachine.commands.names": "find_piece find_army find_faction find_unit find_units chosen_army",
        "released.warmachine": "change_army change_unit",
    },
    "games.warmachine.views.board": {"released.warmachine": "board"},
    "games.warmachine.views.cards": {"released.warmachine": "card"},
    "games.warmachine.views.cells": {
        "games.warmachine.views.roster": "tag modifiers honours condition unit_line record_text",
        "released.warmachine": "supply_cell army_line faction_line",
    },
    "games.warmachine.views.panes": {"released.warmachine": "panes"},
    "games.warmachine.views.players": "released.warmachine",
    "games.warmachine.views.report": {
        "games.warmachine.rules.standings": "strength standing",
        "released.warmachine": "in_supply report",
    },
    "games.warmachine.words": {
        "engine.stock": "NAME",
        "engine.wording": "word",
        "games.warmachine.commands.params": "ARMY UNIT UNITS FACTION AT VIA DAYS TERRAIN PATHFINDER OFF",
    },
}
