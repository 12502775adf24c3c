"""Where each released name lives now. Every module is given without its leading `ryf_tui.`

An old module maps to the module that it became, or else to each new home with the names that went there.
`old=new` is a name that changed as well.
"""

MOVED: dict[str, str | dict[str, str]] = {
    "engine.grammar": {"engine.names": "quote"},
    "engine.params": {"engine.wording": "yes_no figure"},
    "engine.squares": "engine.grid.squares",
    "engine.turns": {"engine.pieces": "new_id"},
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
        "games.comandos.commands.roster": "add edit remove train cover save_template COMMANDS",
        "games.comandos.commands.movement": "move",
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
    "games.ryf1942.field": {
        "engine.pieces": "Row now change named label_of",
        "engine.wording": "Unseen",
        "games.ryf1942.rules.turns.actions": "why_unable why_spent take_action",
        "released.ryf1942": "put",
    },
    "games.ryf1942.rules.arming": {
        "games.ryf1942.commands.arming": "give wield drop COMMANDS",
        "games.ryf1942.commands.params": "COUNT",
        "games.ryf1942.rules.combat.reloading": "drop_stale_reloads",
    },
    "games.ryf1942.rules.attacks": "games.ryf1942.commands.attacks",
    "games.ryf1942.rules.blasts": {
        "games.ryf1942.rules.explosives.blasts": "Blast dodge_check explode come_down",
        "games.ryf1942.rules.explosives.scatter": "land",
        "games.ryf1942.rules.vehicles.armour": "armour strike wreck",
    },
    "games.ryf1942.rules.characters": {
        "games.ryf1942.commands.characters": "BONUS SIDEARM create COMMANDS",
        "games.ryf1942.rules.characters.creation": "ATTRIBUTE_RANGE MOST_IN_A_SKILL POINTS_A_LANGUAGE",
    },
    "games.ryf1942.rules.charges": {
        "games.ryf1942.commands.charges": "KG FUSE plant detonate defuse COMMANDS",
        "games.ryf1942.rules.explosives.charges": "blast_of go_off",
    },
    "games.ryf1942.rules.checks": {
        "games.ryf1942.rules.dice.checks": "CRITICAL Term Throw Check Thrown Result throw_of roll resolve",
        "games.ryf1942.rules.dice.odds": "Chances chances",
    },
    "games.ryf1942.rules.exposure": {
        "games.ryf1942.rules.combat.orders": "order_word attack_terms defence_terms",
        "games.ryf1942.rules.combat.suppression": "suppressed_by brave=take_suppressing_fire step_out",
    },
    "games.ryf1942.rules.fires": {
        "games.ryf1942.commands.fires": "ignite smoke douse COMMANDS",
        "games.ryf1942.rules.combat.sniping": "out_of_sight lose_sight",
        "games.ryf1942.rules.explosives.fires": "TICKS_A_DIE dice_to_come caught start_fire burn",
        "games.ryf1942.rules.explosives.smoke": "start_screen timer_name",
    },
    "games.ryf1942.rules.grenades": "games.ryf1942.commands.grenades",
    "games.ryf1942.rules.guns": {
        "games.ryf1942.commands.weapons": "find_gun choose_weapon",
        "games.ryf1942.field": "known_weapons",
        "games.ryf1942.rules.combat.ammunition": "ammo_turns burst_size enough_for bursts_left reload_of why_silent spend use_up",
        "games.ryf1942.rules.combat.guns": "POINT_BLANK_M BIPOD_M Gun bands band_at guns_of within_reach usable why_not_gunner fresh store",
    },
    "games.ryf1942.rules.healing": {
        "games.ryf1942.commands.healing": "first_aid breath rest care_offers care COMMANDS",
        "games.ryf1942.rules.healing.medics": "TREAT_BASE",
    },
    "games.ryf1942.rules.hit_points": {
        "games.ryf1942.commands.hit_points": "hurt heal COMMANDS",
        "games.ryf1942.rules.combat.wounds": "living_of",
        "games.ryf1942.rules.healing.recovery": "restore",
    },
    "games.ryf1942.rules.importing": "games.ryf1942.commands.importing",
    "games.ryf1942.rules.initiative": {
        "games.ryf1942.commands.initiative": "init COMMANDS",
        "games.ryf1942.rules.turns.initiative": "by_turn turn_name ranked roll_for roll_missing",
    },
    "games.ryf1942.rules.keeping": "games.ryf1942.commands.save_content",
    "games.ryf1942.rules.melee": {
        "games.ryf1942.commands.melee": "THROWN melee COMMANDS",
        "games.ryf1942.rules.combat.melee": "THROWN_M",
    },
    "games.ryf1942.rules.missions": {
        "games.ryf1942.commands.house": "SETTINGS",
        "games.ryf1942.commands.deploying": "deploy",
        "games.ryf1942.commands.missions": "mission objective",
        "released.ryf1942": "house COMMANDS=MISSION_COMMANDS",
    },
    "games.ryf1942.rules.mortars": {
        "games.ryf1942.commands.mortars": "SHELL mortar COMMANDS",
        "games.ryf1942.rules.explosives.mortars": "shots_left flight blast_of land_shell",
    },
    "games.ryf1942.rules.movement": {
        "games.ryf1942.commands.movement": "ROLE move board leave COMMANDS",
        "games.ryf1942.rules.vehicles.crews": "drive seat",
    },
    "games.ryf1942.rules.naming": "games.ryf1942.rules.turns.naming",
    "games.ryf1942.rules.options": {
        "games.ryf1942.commands.editing": "is_none with_options with_weapons fitted",
        "games.ryf1942.commands.options": "ATTRIBUTE_OPTIONS SKILL_OPTIONS WEAPON_OPTIONS WEAPON CLASS RANK NATIONALITY SPEAKS GEAR LEVEL PC OPTIONS",
        "games.ryf1942.rules.characters.creation": "side_of",
    },
    "games.ryf1942.rules.outcomes": {
        "games.ryf1942.commands.odds": "report_unused answer_chance warn_of_friends answer_fate",
        "games.ryf1942.rules.combat.damage_odds": "to_kill harm hit_or_miss",
        "games.ryf1942.rules.explosives.blast_odds": "blast_harm landings aimed_harm",
        "released.ryf1942": "given gm_mod make_check",
    },
    "games.ryf1942.rules.places": {
        "engine.grid.squares": "Square",
        "games.ryf1942.commands.places": "known_place name_place standing_at aim_at range_to",
        "games.ryf1942.rules.battlefield.places": "SQUARE_M Spot square_of on_map place_of steps_between distance remember remark_if_far around jet",
        "games.ryf1942.rules.battlefield.sight": "smoke_between",
        "games.ryf1942.rules.explosives.scatter": "COMPASS Zone scattered scatter zone",
    },
    "games.ryf1942.rules.proposals": "games.ryf1942.commands.form_defaults",
    "games.ryf1942.rules.recruiting": {
        "games.ryf1942.commands.editing": "carrying",
        "games.ryf1942.commands.recruiting": "from_spec enlist enlist_spec regroup park",
        "games.ryf1942.field": "known_models",
        "games.ryf1942.rules.characters.creation": "blank",
        "games.ryf1942.rules.turns.initiative": "set_initiative",
        "games.ryf1942.rules.turns.squads": "hand_over_turn",
    },
    "games.ryf1942.rules.reloading": {
        "games.ryf1942.commands.reloading": "reload COMMANDS",
        "games.ryf1942.rules.combat.reloading": "reloadable why_no_reload wants_reload begin_reload cancel_reload finish_reload",
    },
    "games.ryf1942.rules.removing": {
        "games.ryf1942.commands.removing": "remove COMMANDS",
        "games.ryf1942.rules.turns.removal": "casualty dismiss",
    },
    "games.ryf1942.rules.rolls": "games.ryf1942.commands.rolls",
    "games.ryf1942.rules.roster": {
        "engine.stock": "NAME",
        "games.ryf1942.commands.options": "FROM",
        "games.ryf1942.commands.roster": "MODEL template_for add set_options COMMANDS",
    },
    "games.ryf1942.rules.rounds": {
        "games.ryf1942.commands.rounds": "start next_turn end alarm COMMANDS",
        "games.ryf1942.rules.turns.initiative": "next_up",
        "games.ryf1942.rules.turns.rounds": "Rounds",
        "released.ryf1942": "pass_turn close_fight",
    },
    "games.ryf1942.rules.selecting": {
        "engine.selection": "Group",
        "games.ryf1942.commands.selecting": "groups sides select_groups select_pieces select_units select_unit select_vehicle spelled_out in_words",
        "released.ryf1942": "find_group",
    },
    "games.ryf1942.rules.shooting": {
        "games.ryf1942.commands.attacks": "attack",
        "games.ryf1942.rules.combat.shooting": "is_silent",
        "released.ryf1942": "Fired group_action lone_action next_mark",
    },
    "games.ryf1942.rules.shooting_odds": {
        "games.ryf1942.commands.attacks": "attack_odds",
        "games.ryf1942.commands.odds": "answer_exposed",
        "games.ryf1942.rules.combat.damage_odds": "fates_under_fire",
        "games.ryf1942.rules.combat.shooting_odds": "Volley",
    },
    "games.ryf1942.rules.shots": {
        "games.ryf1942.commands.attacks": "targets_of",
        "games.ryf1942.commands.weapons": "gun_for",
        "games.ryf1942.rules.combat.shots": "Action Shot known_posture",
        "games.ryf1942.rules.combat.targets": "marks is_live lone_marks",
        "released.ryf1942": "plan describe",
    },
    "games.ryf1942.rules.tactics": {
        "games.ryf1942.commands.tactics": "TACTIC BY QUADRANTS aim suppress order COMMANDS",
        "games.ryf1942.rules.combat.orders": "effect lapse",
    },
    "games.ryf1942.rules.terrain": "games.ryf1942.commands.terrain",
    "games.ryf1942.rules.timers": {
        "games.ryf1942.commands.timers": "timer cancel COMMANDS",
        "games.ryf1942.rules.explosives.smoke": "timer_label",
    },
    "games.ryf1942.rules.traits": "games.ryf1942.rules.characters.traits",
    "games.ryf1942.rules.wounds": "games.ryf1942.rules.combat.wounds",
    "games.ryf1942.views.board": {"games.ryf1942.views.board": "board=gm_board"},
    "games.ryf1942.views.players": "released.ryf1942",
    "games.ryf1942.views.players_board": "released.ryf1942",
    "games.ryf1942.views.report": {
        "games.ryf1942.rules.explosives.fires": "alight_ids",
        "games.ryf1942.rules.explosives.flight": "soonest_first",
    },
    "games.ryf1942.views.tally": {"released.ryf1942": "tally"},
    "games.ryf1942.words": {
        "engine.params": "choice_word",
        "engine.stock": "UNITS UNIT TARGET WITH",
        "games.ryf1942.commands.params": "PLACE AT DIST SIDE COVER MOVING FACE MOD VS ROLLED DAMAGE",
    },
    "games.ryf1942.validation": {"games.ryf1942.auditing": "audit"},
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
    "ui.app": "ui.host.app",
    "ui.board_screen": "ui.screens.board_screen",
    "ui.boxes": "ui.toolkit.boxes",
    "ui.canvas": "ui.host.canvas",
    "ui.command_bar": "ui.screens.command_bar",
    "ui.desk": "ui.toolkit.desk",
    "ui.draft": "ui.screens.draft",
    "ui.editor": "ui.toolkit.editor",
    "ui.form": "ui.screens.form",
    "ui.gm_screen": "ui.screens.gm_screen",
    "ui.help_page": "ui.screens.help_page",
    "ui.layout": "ui.screens.layout",
    "ui.lines": "ui.toolkit.lines",
    "ui.log_pane": "ui.screens.log_pane",
    "ui.map_pane": "ui.screens.map_pane",
    "ui.map_screen": "ui.screens.map_screen",
    "ui.menu": "ui.toolkit.menu",
    "ui.mishap_screen": "ui.screens.mishap_screen",
    "ui.pager": "ui.toolkit.pager",
    "ui.picker": "ui.screens.picker",
    "ui.players_screen": "ui.screens.players_screen",
    "ui.reference_screen": "ui.screens.reference_screen",
    "ui.roster": "ui.screens.roster",
    "ui.runner": "ui.screens.runner",
    "ui.screen_keys": "ui.screens.screen_keys",
    "ui.scrolling": "ui.toolkit.scrolling",
    "ui.tables": "ui.toolkit.tables",
    "ui.terminal": "ui.host.terminal",
}
