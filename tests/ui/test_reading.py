"""What must stay readable on a small terminal, and the first screen."""

import shutil
from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.storage import folders
from ryf_tui.ui.screens.picker import Picker
from tests.harness import Screen, ryf


def test_player_characters_stay_in_view_whoever_acts(tmp_path):
    party = "\n".join(f"add Hero{n} pc side=allies init={40 * n - 60}" for n in range(1, 5))
    screen = Screen.on(tmp_path / "game.toml", f"{party}\nadd Man count=46 side=axis\nstart")
    for key in "n" * 30 + "j" * 9 + "k" * 20:
        screen.press(key)
        roster = "\n".join(line for line in screen.text.splitlines() if "10/0/-12" in line)
        assert all(name in roster for name in ("Hero1", "Hero2", "Hero3", "Hero4", "▶"))


def test_no_health_cell_is_cut_and_fire_leaves_room_for_hidden(tmp_path):
    script = "add Hans F=7\nhurt Hans 145\nadd Ogre F=40\nadd Sniper hidden at=barn\nignite barn with=molotov damage=1"
    screen = Screen.on(tmp_path / "game.toml", script).press("end", "enter")
    assert "-124/21 DEAD" in screen.text
    assert "120/120 ok 10/0/-80" in screen.text
    assert any("hidden" in line and "FIRE" in line and "17/18" in line for line in screen.text.splitlines())
    assert "…" not in screen.text


def test_a_form_says_why_its_cursor_jumps(tmp_path):
    assert "Fill in Name first." in Screen.on(tmp_path / "game.toml").press("A", "tab", "enter").text


def test_a_squad_with_men_in_every_state_is_counted_in_full(tmp_path):
    lines = "add Man count=8 squad=Guards\nset Man1 hp=5\nset Man2 hp=0\nset Man3,Man4 hp=-40"
    assert "4 ok 1 incap 1 out 2 dead" in Screen.on(tmp_path / "game.toml", lines).text


def test_a_tag_and_a_delay_by_keys(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", "add Ann init=9\nadd Bob init=5\nstart")
    assert "dazed" in screen.press("'").type("dazed").press("enter").line_with("9 Ann")
    assert screen.press('"', "enter").show()["units"][0]["tags"] == []
    assert screen.press(";", "enter").show()["turn"] == "Bob"


def test_the_first_screen_proposes_the_demo_and_leaves_the_example_alone(tmp_path, monkeypatch):
    (tmp_path / "saves").mkdir()
    example = shutil.copy(folders.PACKAGE.parent / "saves" / "example.toml", tmp_path / "saves")
    content = folders.shipped_content()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "PACKAGE", tmp_path / "ryf_tui")
    monkeypatch.setattr(folders, "shipped_content", lambda: content)
    screen = Screen(lambda desk: Picker(desk, systems.names(), systems.find_game))
    rows = [line for line in screen.text.splitlines() if "RyF:1942" in line]
    assert ("Demo" in rows[0], "with party" in rows[1], "Resume" in screen.text) == (True, True, False)
    screen.type("example").press("enter")
    assert screen.session.path.name == "example-copy.toml" != example


def test_the_recap_from_the_shell(tmp_path):
    save = str(tmp_path / "game.toml")
    ryf("run", save, stdin="add Ann pc side=allies\nhurt Ann 2")
    assert "Hurt: Ann (16/18)." in str(ryf("recap", save))


def test_a_party_of_six_stays_in_view_with_the_enemy_who_acts():
    script = 'import "Ready party"\nmission carentan map\ninit Guards 40\nalarm\narrive Guards\nstart'
    screen = Screen.on(Path("six.toml"), script)
    for keys in ((), ("down",), ("end",)):
        roster = screen.press(*keys).text.split("Fires and timers")[0]
        assert all(name in roster for name in ("Hale", "Novak", "Quinn", "Ortega", "Lowell", "Weiss")), roster


def test_in_fog_the_roster_says_whom_the_players_cannot_see():
    script = "terrain wall D1 D9\nhouse fog\nadd Ann pc side=allies at=A3\nadd Hans side=axis at=F3\nadd Otto side=axis at=B3"
    screen = Screen.on(Path("fog.toml"), script)
    assert "unseen" in screen.line_with("Hans") and "unseen" not in screen.line_with("Otto")
    assert "unseen" not in screen.command("move Hans B4").line_with("Hans")


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("add Ann pc side=allies at=A3", "Ann was given nothing to throw. Enter: attack."),
        (
            "add Ann side=allies at=A3\ngive Ann molotov\nthrow Ann at=T9 with=molotov vs=0",
            "Ann has none left",
        ),
        ("add Ann side=allies at=A3", "Fragmentation grenade"),
    ],
)
def test_a_throw_is_proposed_only_with_something_to_throw(script, said):
    screen = Screen.on(Path("throw.toml"), f"terrain road A1\n{script}\nadd Hans side=axis at=E3")
    assert said in screen.press("t").text


def test_two_players_are_not_sent_to_one_firing_post():
    script = "terrain wall D1 D4\nadd Ann pc side=allies at=A2\nadd Bob pc side=allies at=A2\nadd Hans side=axis at=H1"
    screen = Screen.on(Path("post.toml"), script).press("w", "enter", "down", "w", "enter")
    places = [unit["at"] for unit in screen.show()["units"]]
    assert len({*places, "A2"}) == 4


def test_enter_drives_the_lorry_up_to_caens_checkpoint_and_the_best_talker_answers():
    screen = Screen.on(Path("caen.toml"), 'import "Ready party"\nmission caen map')
    assert "@9+" in screen.press("w").text and ":move Lorry" in screen.text
    assert "EVENT, allies in checkpoint" in screen.type("checkp").press("enter", "L").text
    assert screen.text.count("The pickets ask for papers") == 1
    assert {unit["aboard"] for unit in screen.show()["units"] if unit["pc"]} == {"Lorry"}
    assert ":sneak Lowell skill=disguise" in screen.press("escape", "I").text
    assert (
        "This is on foot, leaving Lorry"
        in screen.press("escape").command("init Hale 99").command("start").press("w").text
    )


def test_a_tag_cuts_no_name_when_initiatives_are_tied():
    screen = Screen.on(Path("tie.toml"), "add Ann init=17\nadd Feldwebels init=17 unaware\nstart")
    assert "unaware" in screen.line_with("Feldwebels")
