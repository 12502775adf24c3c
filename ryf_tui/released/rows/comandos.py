ROWS: dict[str, str | dict[str, str]] = {
    "games.comandos.degrees": {
        "games.comandos.bands": "band_text strip titled_strip legend",
        "games.comandos.rules.degrees": "FACES DISASTER_FROM Difficulty VERY_EASY NORMAL DIFFICULTIES find_difficulty Degree degree_of bands degree_chances success_chance",
    },
    "games.comandos.field": {
        "engine.pieces": "Row store=keep_copy",
        "games.comandos.rules.jams": "jam_factor",
        "games.comandos.rules.weapons": "change_held",
        "released.comandos": "now put change",
    },
    "games.comandos.rules.armoury": {
        "games.comandos.commands.params": "WEAPON SPARE",
        "games.comandos.commands.weapons": "define summary give wield drop mount COMMANDS",
        "games.comandos.rules.weapons": "faults_of fitted armed_with",
    },
    "games.comandos.rules.brawls": {
        "games.comandos.commands.brawls": "brawl brawl_odds separate silent silent_odds COMMANDS"
    },
    "games.comandos.rules.checks": {
        "games.comandos.commands.checks": "check check_odds combine combine_odds COMMANDS",
        "games.comandos.commands.params": "SKILL2 MOD2 DIFFICULTY2",
        "games.comandos.commands.proposing": "selected_skill",
    },
    "games.comandos.rules.contests": {"games.comandos.commands.contests": "oppose contest COMMANDS"},
    "games.comandos.rules.house": {
        "games.comandos.commands.house": "SETTINGS COMMANDS",
        "games.comandos.rules.rounds": "initiative_roll",
        "released.comandos": "shown house",
    },
    "games.comandos.rules.options": {
        "games.comandos.commands.options": "OPTIONS applied current described",
        "games.comandos.rules.movement": "off_mounts",
    },
    "games.comandos.rules.rolls": {
        "games.comandos.commands.checks": "tell_chance tell_bands",
        "games.comandos.commands.selecting": "is_level typed_check with_difficulty",
    },
    "games.comandos.rules.roster": {
        "games.comandos.commands.roster": "add edit remove train move cover save_template COMMANDS"
    },
    "games.comandos.rules.rounds": {
        "games.comandos.commands.rounds": "initiative start next_turn end timer cancel alarm COMMANDS",
        "games.comandos.rules.roster": "forgetting",
        "released.comandos": "pass_turn",
    },
    "games.comandos.rules.selecting": {
        "games.comandos.commands.proposing": "line_key on_line likely_foe on_skill_lines_too",
        "games.comandos.commands.selecting": "select_units select_unit select_other refuse_self select_held",
        "released.comandos": "NUMBERED batches",
    },
    "games.comandos.rules.shooting": {"games.comandos.commands.shooting": "attack aim COMMANDS"},
    "games.comandos.rules.shooting_odds": {"games.comandos.commands.shooting": "attack_odds"},
    "games.comandos.rules.shots": {"games.comandos.commands.shooting": "reach_of plan"},
    "games.comandos.rules.upkeep": {
        "games.comandos.commands.upkeep": "reload unjam abandon clean day COMMANDS",
        "games.comandos.rules.jams": "clear_rounds",
        "games.comandos.rules.reloading": "finish",
    },
    "games.comandos.rules.wounds": {"games.comandos.commands.wounds": "hurt heal wake morale COMMANDS"},
    "games.comandos.views.board": {"released.comandos": "board"},
    "games.comandos.views.players": "released.comandos",
    "games.comandos.views.report": {"released.comandos": "full_report"},
    "games.comandos.views.tally": {"released.comandos": "tally"},
    "games.comandos.words": {
        "engine.params": "choice_word",
        "engine.stock": "UNIT UNITS TARGET NAME WITH",
        "games.comandos.commands.params": "SKILL DIFFICULTY MOD SIDE COVER MOVING SMALL FEED",
    },
}
