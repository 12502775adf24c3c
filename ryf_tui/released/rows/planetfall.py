ROWS: dict[str, str | dict[str, str]] = {
    "games.planetfall.field": {
        "engine.pieces": "new_id",
        "games.planetfall.commands.binding": "find_squadron find_marker find_piece",
        "games.planetfall.commands.form_defaults": "Known proposed_name selected chosen fill_squadron",
        "released.planetfall": "T change",
    },
    "games.planetfall.geometry": {"games.planetfall.commands.binding": "read_point"},
    "games.planetfall.rules.actions": {
        "games.planetfall.commands.actions": "move declare cqb disembark COMMANDS"
    },
    "games.planetfall.rules.activations": {
        "games.planetfall.commands.activations": "activate start next_turn pass_turn initiative end FIRST COMMANDS"
    },
    "games.planetfall.rules.armies": {
        "games.planetfall.commands.armies": "army COMMANDS",
        "games.planetfall.commands.binding": "find_army muster",
        "games.planetfall.commands.form_defaults": "army_in_view",
    },
    "games.planetfall.rules.casualties": {
        "games.planetfall.commands.casualties": "resolve damage disorder COMMANDS",
        "games.planetfall.rules.attacks": "REAR_PENALTY ratings",
        "games.planetfall.rules.transports": "passengers",
    },
    "games.planetfall.rules.deployment": {
        "games.planetfall.commands.deployment": "place COMMANDS",
        "games.planetfall.commands.params": "PIECE",
    },
    "games.planetfall.rules.designators": {
        "games.planetfall.commands.designators": "designate COMMANDS",
        "games.planetfall.commands.form_defaults": "pointed_marker spotter",
    },
    "games.planetfall.rules.drops": {
        "games.planetfall.commands.drops": "drop COMMANDS",
        "games.planetfall.rules.scatter": "why_not_theirs",
    },
    "games.planetfall.rules.markers": {"games.planetfall.commands.markers": "KIND place_marker COMMANDS"},
    "games.planetfall.rules.roster": {"games.planetfall.commands.roster": "add set_options remove COMMANDS"},
    "games.planetfall.rules.scatter": {
        "games.planetfall.commands.binding": "take_aim",
        "games.planetfall.commands.params": "SIDE AVOID REROLL",
    },
    "games.planetfall.rules.strikes": {"games.planetfall.commands.strikes": "strike COMMANDS"},
    "games.planetfall.rules.table": {
        "games.planetfall.commands.table": "HOUSE table zoom ground COMMANDS",
        "released.planetfall": "setting house",
    },
    "games.planetfall.views.board": {"released.planetfall": "board"},
    "games.planetfall.views.players": "released.planetfall",
    "games.planetfall.views.report": {"released.planetfall": "report tally"},
    "games.planetfall.views.table_map": {"engine.grid.squares": "Square"},
    "games.planetfall.views.vocabulary": {"released.planetfall": "vocabulary"},
    "games.planetfall.words": {
        "engine.wording": "word",
        "games.planetfall.commands.params": "NAME SQUADRON MARKER FACTION BY AT FACING ANGLE VALUE ONLY X MODEL several",
    },
}
