ROWS: dict[str, str | dict[str, str]] = {
    "games.warstorm.field": {"engine.pieces": "new_id", "released.warstorm": "change change_formation"},
    "games.warstorm.rules.activations": {
        "games.warstorm.commands.activations": "start next_activation activate end COMMANDS"
    },
    "games.warstorm.rules.fire": {"games.warstorm.commands.fire": "fire COMMANDS"},
    "games.warstorm.rules.formations": {
        "games.warstorm.commands.formations": "FORMATIONS check_free side_named find_formation raise_formation edit_formation coordinate separate fill_formation COMMANDS",
        "games.warstorm.commands.params": "SIDE",
    },
    "games.warstorm.rules.ground": {
        "games.warstorm.commands.ground": "move lay_hexes set_map block COMMANDS"
    },
    "games.warstorm.rules.house": {
        "games.warstorm.commands.house": "SETTINGS COMMANDS",
        "released.warstorm": "shown set_house",
    },
    "games.warstorm.rules.importing": "games.warstorm.commands.importing",
    "games.warstorm.rules.losses": {"games.warstorm.commands.losses": "share hurt restore COMMANDS"},
    "games.warstorm.rules.morale": {"games.warstorm.commands.morale": "record rally COMMANDS"},
    "games.warstorm.rules.roster": {"games.warstorm.commands.roster": "add edit remove COMMANDS"},
    "games.warstorm.rules.selecting": "games.warstorm.commands.selecting",
    "games.warstorm.rules.spotting": {
        "games.warstorm.commands.spotting": "spot lie_of pointed_at COMMANDS",
        "games.warstorm.rules.concealment": "reveal",
    },
    "games.warstorm.rules.table_entry": {
        "games.warstorm.commands.table_entry": "TABLE ROW COLUMN VALUE read_key make_cell tidied enter_cell erase set_columns choose_tables keep COMMANDS"
    },
    "games.warstorm.rules.targets": {"games.warstorm.commands.selecting": "read_target"},
    "games.warstorm.rules.teams": {"games.warstorm.commands.fire": "candidates declare"},
    "games.warstorm.rules.volleys": {
        "games.warstorm.commands.volleys": "steps_first prepare show_odds show_odds_if_known fire_volley COMMANDS",
        "released.warstorm": "roll_hits",
    },
    "games.warstorm.validation": {"engine.audit": "T"},
    "games.warstorm.views.board": {"released.warstorm": "board"},
    "games.warstorm.views.players": "released.warstorm",
    "games.warstorm.views.report": {"released.warstorm": "report tally"},
    "games.warstorm.views.vocabulary": {"released.warstorm": "vocabulary"},
    "games.warstorm.words": {
        "engine.params": "choice_word",
        "games.warstorm.commands.params": "UNITS FORMATION TARGET HEX TERRAIN DIST HEIGHT FIRE MOD WITH SHARE KIND SIZE",
    },
}
