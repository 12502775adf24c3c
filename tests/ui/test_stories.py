"""Press these keys, see this text."""

from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.session import Session
from ryf_tui.ui.screens.picker import Picker
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, ryf

FIGHT = """
add Miller side=allies pc F=7 D=7 ranged=4 weapon=garand at=wall init=21
add Hans side=axis weapon=mp40 at=barn init=15
add Man count=4 side=axis squad=Men weapon=kar98k at=road init=9
dist wall barn 200
start
"""


@pytest.fixture
def fight():
    return Screen.on(Path("fight.toml"), FIGHT)


def test_the_worked_example_by_keys(screen):
    assert "Press A to add a unit" in screen.text
    screen.press("A").fill(
        Name="Miller",
        Side="al",
        Weapon="garand",
        Player=" ",
        Physique="7",
        Dexterity="7",
        Ranged="4",
        Initiative="21",
    ).press("enter")
    screen.press("A").fill(Name="Hans", Side="ax", Weapon="mp40", Place="barn", Initiative="15").press(
        "enter", "s"
    )
    screen.press("a").fill(Distance="200", Cover="small", Real_dice="3 7 9 1 2")
    assert "vs 14 (short 10, cover 3, defence 1): 90% to hit" in screen.text
    screen.press("enter")
    assert "7+4+7 (3 7 9) = 18 vs 14" in screen.text
    assert " 5/18 INCAP 10/0/-12" in screen.line_with("15 Hans")
    assert "7/8" in screen.line_with("21 Miller")


def test_the_cursor_follows_the_turn_and_undo_takes_it_back(fight):
    assert "Miller acts, then Hans" in fight.text
    assert "▶15 Hans" in fight.press("n").text
    assert "─ Hans · axis" in fight.text
    assert "Undone: next" in fight.press("u").text
    assert "▶21 Miller" in fight.text
    assert "Men acts, then Miller (new round)" in fight.press("U", "n").text


def test_a_refusal_gives_its_reason_and_one_key_overrides_it(fight):
    fight.press("a").fill(Player="1").press("enter", ".")
    assert "Miller has already acted this round." in fight.text
    fight.press("r", "enter")
    assert "press ! to do it anyway" in fight.text
    assert "reloading 1" in fight.press("!").line_with("21 Miller")


def test_damage_heal_move_fire_and_douse_by_keys(fight):
    assert "13/18" in fight.press("j", "d", "5", "enter").line_with("15 Hans")
    assert "15/18" in fight.press("h", "2", "enter").line_with("15 Hans")
    fight.press("f").fill(Real_dice="1,1").press("enter")
    assert "FIRE" in fight.line_with("15 Hans")
    assert "barn  1d6 for 2 rounds" in fight.text
    fight.press("w", "r", "right", "enter", "o", "enter")
    assert "at road" in fight.text
    assert "FIRE" not in fight.line_with("15 Hans")


def test_the_mortar_queue_warns_who_stands_there(fight):
    fight.command("give Miller grw34").press("m").fill(Player="25").press("enter")
    assert "lands in 1  barn" in fight.text
    assert "Hans there! >99% out" in fight.text
    assert "! A shell LANDS at barn" in fight.press("n", "n", "n").text


def test_a_squad_folds_open_and_the_dead_fold_away(fight):
    assert "Man 3" not in fight.line_with("Men")
    fight.press("j", "j", "enter")
    assert "18/18" in fight.line_with("    Man 3")
    fight.command("hurt Hans 99")
    assert "15 Hans" not in fight.text
    assert "+ Dead (1)" in fight.text


def test_go_to_filter_and_marks(fight):
    assert "─ Man 3 ·" in fight.press("g", *"man3", "enter").text
    fight.press(" ", " ", "d", "4", "enter")
    assert [unit["hp"] for unit in fight.show()["units"]] == [21, 18, 18, 18, 14, 14]
    fight.press("F", *"barn", "enter")
    assert ("15 Hans" in fight.text, "21 Miller" in fight.text) == (True, False)
    assert "21 Miller" in fight.press("escape").text


def test_the_acting_unit_stays_in_view(screen):
    screen.command("add Man count=40 init=5").press("s", "end")
    assert "Man 1 " in screen.line_with("▶")
    assert "─ Man 40" in screen.text


def test_the_command_bar_completes_and_remembers_across_a_restart(fight):
    fight.press(":", *"att", "tab", *"mil", "tab", *"ha", "tab", *"cov", "tab", "s", "tab")
    assert ":attack Miller Hans cover=small" in fight.text
    fight.press("enter")
    assert ":attack Miller Hans cover=small" in Screen.on(Path("fight.toml")).press(":", "up").text


def test_a_mistyped_command_stays_in_the_bar(fight):
    fight.command("hurt Hanz 3")
    assert "Did you mean Hans?" in fight.text
    assert ":hurt Hanz 3" in fight.text


def test_every_command_is_in_the_palette_and_the_help(fight):
    fight.size = (200, 400)
    help_text = fight.press("?").text
    fight.size = (200, 24)
    fight.press("escape")
    for command in fight.session.game.commands:
        assert command.help in help_text
        assert command.help in fight.press("p", *command.name).line_with(" ▶ ")
        fight.press("escape")


def test_the_reference_searches_and_browses(fight):
    fight.press("/", *"ametralladora pes")
    assert ("MG-42" in fight.text, "M1 Garand" in fight.text) == (True, False)
    fight.press("ctrl+u", "right", "right", "tab")
    assert "Pistols and revolvers · Germany" in fight.text
    assert ("Luger" in fight.text, "Colt" in fight.text) == (True, False)
    # 7 + 4 against 15 + 1 needs a middle die of 5 or more: 648 throws in 1,000.
    assert "65%" in fight.press("ctrl+u", "left", "left", "shift+tab", *"garand").line_with("effective")


def test_the_map_moves_units_and_picks_targets(fight):
    fight.command("move Hans F2").press("M", "right", "down", "enter", "enter")
    assert fight.show()["units"][0]["at"] == "G3"
    fight.press("left", "up")
    assert "F2 · Hans · 5 m from Miller" in fight.text
    assert "vs 6 (point blank 5" in fight.press("a").text


def test_making_a_character_shows_the_points_and_the_faults(screen):
    screen.press("C").fill(Name="Eva", Class="medic").press("enter")
    screen.fill(Physique="9", Dexterity="6", Intelligence="6", Perception="6")
    assert "Points left: -2 of attributes, 0 of skills" in screen.text
    assert "over the budget by 2" in screen.text
    screen.fill(Dexterity="4").press("enter").fill(Medicine="4").press("enter", "enter", "v")
    assert "Medicine 9" in screen.text


def test_ending_a_fight_offers_care(fight):
    fight.command("set Miller hp=-3 medicine=1").command("add Doc pc medicine=9").press("E", *"stab", "enter")
    fight.fill(Player="20").press("enter")
    assert " 1/21" in fight.line_with("Miller  ")


def test_house_rules_are_set_on_the_screen_and_kept(fight):
    fight.press("H").fill(Smoke="5").press("enter")
    assert "smoke 5" in Screen.on(Path("fight.toml")).command("smoke barn").press("a").text


def test_a_long_result_rests_on_its_summary_and_scrolls(fight):
    fight.press("j", "j", "enter").command("attack Men Miller dist=100 dice=" + "1,1,2," * 4)
    assert ("Men fire at Miller: 0 of 4 hit" in fight.text, "Man 4 shoots" in fight.text) == (True, False)
    assert "Man 4 shoots" in fight.press("]", "]").text
    assert "Added: Miller" in fight.press("L", "home").text


@pytest.mark.parametrize("name", ["Orc [/]", "{who} %s", "山田 太郎", "Zoe\u0308 \\n", 'a"b=c'])
def test_any_name_is_only_text(screen, name):
    screen.press("A", *name, "enter", "d", "3", "enter", "v")
    assert (screen.show()["units"][0]["hp"], name.replace("e\u0308", "ë") in screen.text) == (15, True)


def test_resizing_keeps_the_selection_and_what_is_half_typed(fight):
    fight.press("j", ":", *"hurt Ha")
    for size in [(250, 70), (40, 12), (5, 3), (80, 24)]:
        fight.size = size
        fight.press("right")
    assert (":hurt Ha" in fight.text, "─ Hans ·" in fight.text) == (True, True)


def test_ascii_only():
    screen = Screen.demo(ascii_only=True)
    assert all(screen.press(*keys).text.isascii() for keys in ([], ["a"], ["escape", "M"], ["escape", "?"]))


def test_the_mouse_selects_and_opens(fight):
    fight.desk.click(8, 4)
    fight.desk.click(8, 4)
    assert "    Man 1" in fight.text


def test_the_picker_resumes_the_newest_and_begins_a_mission():
    def picker():
        return Screen(lambda desk: Picker(desk, systems.names(), systems.find_game))

    assert "+ Able" in picker().press(*"carentan", "enter", "enter").text
    screen = picker()
    assert "Resume" in screen.line_with("▶")
    assert "+ Able" in screen.press("enter").text


def test_the_players_screen_follows_and_takes_no_commands(fight):
    watcher = Screen(lambda desk: PlayersScreen(desk, Session.read(Path("fight.toml"), systems.find_game)))
    ryf("run", "fight.toml", stdin="hurt Miller 4\nhurt Hans 9\nadd Ghost hidden init=30\nnext")
    assert watcher.desk.poll()
    assert "17/21" in watcher.line_with("▶21 Miller")
    assert "INCAPACITATED" in watcher.line_with("  Hans")
    assert not any(secret in watcher.text for secret in ("Ghost", "9/18"))
    before = Path("fight.toml").read_bytes()
    watcher.press(*"nua:d5", "enter")
    assert Path("fight.toml").read_bytes() == before


def test_a_refusal_puts_the_cursor_on_the_field_at_fault_and_one_escape_leaves(fight):
    assert "▶Distance" in fight.press("a", *"Men", "enter").text
    assert "Enter do it" not in fight.press("escape").text


def test_the_cursor_goes_to_a_unit_just_added(fight):
    assert "─ Otto ─" in fight.press("A", *"Otto", "enter").text


def test_a_squads_place_is_shown_whole_or_not_at_all(fight):
    assert "4 ok · road" in fight.line_with("+ Men")
    fight.command("hurt Man1 10").command("hurt Man2 99")
    assert "2 ok, 1 incap, 1 dead      │" in fight.line_with("+ Men")


def test_the_help_and_the_palette_lead_with_what_a_fight_needs(screen):
    first_page = screen.press("?").text
    assert first_page.index("Start fight") < first_page.index("Attack") < first_page.index("Keys")
    assert "Attack" in screen.press("escape", "p", "down").line_with("▶ ")
