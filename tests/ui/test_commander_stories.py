"""The commander on the GM's screen."""

import pytest

from tests.harness import Screen

SCENE = """
add Hans from="German rifleman" init=30 at=barn cover=wall
add Kurt from="German rifleman" init=20 at=barn cover=wall
add Miller pc from="US rifleman" F=90 init=10 at=road cover=large
dist barn road 400
start
"""
WHY = "Hans: fire at Miller in large cover, 50%"


def idle(screen):
    for _slice in range(200):
        if not screen.desk.use_idle_time():
            break
    return screen.text


def test_nothing_shows_until_it_is_asked_for(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", SCENE)
    assert WHY not in idle(screen)
    assert "play on" not in screen.text
    assert WHY in idle(screen.press("="))
    assert screen.show()["turn"] == "Hans"


def test_the_turn_is_drawn_before_the_commander_thinks(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", SCENE + "stance axis hold")
    screen.press("n")
    assert "Kurt acts" in screen.text
    assert "Kurt: fire" not in screen.text
    assert screen.desk.unfinished
    assert "Kurt: fire at Miller" in idle(screen)


def test_one_key_plays_it_and_one_plays_on_to_the_player(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", SCENE).press("Y")
    assert screen.show()["turn"] == "Kurt"
    screen.press(">")
    assert (screen.show()["round"], screen.show()["turn"]) == (1, "Miller")
    assert "This turn is for Miller" in screen.press("Y").text
    screen.press(">")
    assert (screen.show()["round"], screen.show()["turn"]) == (2, "Miller")
    assert [unit["weapon"]["loaded"] for unit in screen.show()["units"]] == [3, 3, 8]


def test_one_key_opens_it_as_a_form_to_change(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", SCENE + "stance axis hold").press("=")
    screen.fill(Modifier="3").press("enter")
    assert "+3 mod" in screen.text
    assert "Hans: hold" in idle(screen)


def test_a_squads_suggestion_is_a_list_to_choose_from(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", SCENE + "set Hans,Kurt squad=Men\nstance Men hold").press("=")
    assert "attack Kurt Miller hold" in screen.top_text
    screen.type("Hide").press("enter")
    assert "Men: fire" not in idle(screen)


def test_a_great_host_is_thought_for_only_when_asked(tmp_path):
    host = 'add G count=41 from="German rifleman" squad=Host init=99 at=barn cover=wall'
    screen = Screen.on(tmp_path / "game.toml", f"{host}\nstance Host hold" + SCENE)
    assert "41 share this turn" in idle(screen)
    assert "Host: fire at Miller" in screen.press("=", "escape").text


def test_the_form_keeps_what_was_suggested(tmp_path):
    # A burst at -5 would need a 10, and a single shot needs a 6.
    screen = Screen.on(tmp_path / "game.toml", SCENE + "set Hans weapon=bar\nstance axis hold")
    screen.press("=", "enter")
    assert screen.show()["units"][0]["weapon"]["loaded"] == 19


def test_playing_on_stops_at_the_rounds_end_once_no_player_stands(tmp_path):
    screen = Screen.on(tmp_path / "game.toml", SCENE + "set Miller hp=1 cover=none\ndist barn road 5").press(
        ">"
    )
    assert screen.show()["units"][2]["hp"] <= 0
    assert (screen.show()["round"], screen.show()["turn"]) == (2, "Hans")


CARENTAN = """
import "Ready party"
remove Weiss
mission carentan map
move Hale,Novak,Quinn,Ortega,Lowell hedgerow
set Hale,Novak,Quinn,Ortega,Lowell F=60 load=0
start
alarm
"""


def test_a_round_of_carentan_with_five_players_takes_at_most_30_keys_besides_the_dice(tmp_path):
    """Each player moves and attacks. The commander plays everyone else. The party is made tough, so that all five act."""
    screen = Screen.on(tmp_path / "game.toml", CARENTAN)
    party = {unit.name for unit in screen.session.state.characters}
    if screen.show()["turn"] not in party:
        screen.press(">")
    first, before, faces = screen.show()["turn"], screen.keystrokes, ""
    pinned = 0
    for _player in party:
        pinned += "Enter: stay" in screen.press("w").text
        screen.press("enter", "a").type("5 6 7").press("enter")
        faces += "5 6 7"
        if len(screen.desk.views) > 1:
            damage = " ".join("4" * int(screen.top_text.split(" throws ")[-1][0]))
            screen.type(damage).press("enter")
            faces += damage
        screen.press(">")
    assert (screen.show()["round"], screen.show()["turn"]) == (2, first)
    given = [line.split()[0] for line in screen.view.runner.history]
    assert given.count("move") + pinned == given.count("attack") == 5
    assert screen.keystrokes - before - len(faces) <= 30


def test_playing_on_plays_a_players_squad_mates_first(tmp_path):
    screen = Screen.on(
        tmp_path / "game.toml", SCENE + 'add Joe from="US rifleman" at=road\nset Miller,Joe squad=Able'
    )
    screen.press("n", "n")
    assert screen.show()["turn"] == "Able"
    screen.press(">")
    loaded = {unit["name"]: unit["weapon"]["loaded"] for unit in screen.show()["units"]}
    assert loaded["Joe"] < loaded["Miller"] == 8


DECIDED = """
add Ann pc side=allies at=road init=3
add Bob side=allies at=road init=2
add Hans side=axis at=barn init=1
start
"""


@pytest.mark.parametrize(
    ("fallen", "said"),
    [("Ann", "THE PARTY IS DOWN"), ("Ann,Bob", "THE AXIS HAS WON"), ("Hans", "THE ALLIES HAVE WON")],
)
def test_the_headline_says_when_a_commanded_game_is_over(tmp_path, fallen, said):
    screen = Screen.on(tmp_path / "game.toml", f"{DECIDED}hurt {fallen} 20")
    assert said not in screen.text
    assert said in screen.command("stance Hans hold").text.splitlines()[0]
    assert said not in screen.command(f"heal {fallen} 20").text


def test_a_squad_that_suppresses_shows_the_gun_that_does(tmp_path):
    script = (
        "add Hans side=axis weapon=mg42 squad=Team at=barn\nadd Kurt side=axis weapon=mp40 squad=Team at=barn\n"
        "start\nsuppress Kurt at=road"
    )
    screen = Screen.on(tmp_path / "game.toml", script, size=(140, 45))
    assert "16/32" in next(line for line in screen.text.splitlines() if "suppressing" in line)
