"""What `--as FACTION` shows."""

import shutil
from pathlib import Path

import pytest

from ryf_tui.engine.markdown import log_as_markdown
from ryf_tui.engine.view import Look
from ryf_tui.session import Session
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, ryf


def viewer(table, faction):
    return table.game.find_seat(table.scene(), faction) if faction else True


def shown(table, faction=""):
    return table.show(players=viewer(table, faction))


def read(table, faction=""):
    return log_as_markdown("game", table.game, table.scene(players=viewer(table, faction)), table.log)


def readers(table, words):
    """The factions that have read those words, and "" if the table has."""
    names = ["", *(faction.name for faction in table.state.factions)]
    return [name for name in names if words in read(table, name)]


def test_a_faction_sees_its_own_in_full_and_no_enemy(land):
    land.do("march Blue East\nmarch Red Ford\nloss Guards models=2\nnext")
    whole, own = land.show(), shown(land, "Cygnar")
    assert (own["armies"], own["units"]) == (whole["armies"][:1], whole["units"][:4])
    assert (own["factions"][0], own["factions"][1]["goals"]) == (whole["factions"][0], [])
    assert [place["name"] for place in own["places"] if place["held_by"]] == ["West", "Inn"]
    assert readers(land, "Blue marches on East") == ["Cygnar"]
    assert readers(land, "Red") == ["Khador"]


def test_a_faction_sees_its_depots(land):
    land.do("loss Guards models=6\narmy Blue at=Ford\narmy Red at=Mid\nnext")
    assert shown(land, "Cygnar")["depots"] == land.show()["depots"] != []
    assert shown(land, "Khador")["depots"] == []


def test_supply_is_last_nights_so_that_it_betrays_no_enemy(land):
    land.do("army Blue at=Ford\narmy Red at=Mid")
    assert (land.army("Blue")["supplied"], shown(land, "Cygnar")["armies"][0]["supplied"]) == (False, True)
    land.do("next")
    assert not shown(land, "Cygnar")["armies"][0]["supplied"]


def test_an_enemy_is_known_by_name_while_the_meeting_lasts(met):
    met.do("faction Cryx\ngroup Relief Khador at=Mid\nadd Quill Relief kind=warcaster\nmeet Relief Blue")
    assert shown(met, "Cygnar")["armies"][1] == {
        "name": "Red",
        "faction": "Khador",
        "at": "Mid",
        "square": "K5",
    }
    assert "Pikes" not in str(shown(met, "Cygnar"))
    assert readers(met, " against ") == readers(met, "Relief joins the meeting") == ["Cygnar", "Khador"]
    assert shown(met, "Cryx")["armies"] == []
    met.do("decide Blue retreat\ndecide Red wait")
    assert [army["name"] for army in shown(met, "Cygnar")["armies"]] == ["Blue"]


def test_a_choice_is_its_sides_alone_even_if_the_faction_is_open(met):
    met.do("faction Cygnar open\ndecide Blue retreat")
    choices = {
        name: [side["choice"] for side in shown(met, name)["meetings"][0]["sides"] if side["choice"]]
        for name in ("", "Cygnar", "Khador")
    }
    assert choices == {"": [], "Cygnar": ["retreat"], "Khador": []}
    assert readers(met, "chooses to retreat") == ["Cygnar"]


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ("pass", "let each other pass"),
        ('other text="a toll"', "Terms: a toll"),
        ("truce days=1\nnext\nnext", "The truce of"),
        ("truce", "make a truce"),
    ],
)
def test_terms_are_known_to_the_two_parties(met, terms, words):
    met.do(f"faction Cryx\ndecide Blue talk\ndecide Red talk\nterms Blue {terms}")
    assert readers(met, words) == ["Cygnar", "Khador"]
    assert shown(met, "Cygnar")["truces"] == shown(met, "Khador")["truces"] == met.show()["truces"]
    assert shown(met, "Cryx")["truces"] == []


def test_the_artifact_is_seen_by_an_army_on_its_square(land):
    land.do("artifact at=West")
    assert [shown(land, name)["artifact_at"] for name in ("", "Cygnar", "Khador")] == [None, "West", None]
    assert readers(land, "artifact lies") == []


def test_the_loser_learns_who_took_the_artifact(battle):
    battle.do("faction Cryx\nartifact Red force\nresult Red lost")
    assert readers(battle, "Blue takes the ARTIFACT") == ["Cygnar", "Khador"]


def test_a_correction_reaches_its_faction_without_the_name_of_an_enemy(land):
    land.do("faction Cygnar open\nset Guards spd=5\nremove Scout")
    assert land.do("army Blue at=Red")["text"] == "Blue is changed: at=Red"
    for words in ("Guards is changed", "Scout is removed", "Blue is changed: at=East"):
        assert readers(land, words) == ["Cygnar"]
    assert "Red" not in read(land, "Cygnar")


@pytest.mark.parametrize(
    "script",
    ["remove Khador\nfaction Khador", "remove Khador\nfaction Cryx", "campaign Thornwood force"],
)
def test_a_new_faction_reads_nothing_of_one_that_is_gone(land, script):
    land.do("march Red Ford")
    assert readers(land, "Red marches") == ["Khador"]
    land.do(script)
    assert readers(land, "Red marches") == []


def test_a_faction_renamed_by_hand_keeps_its_own_lines():
    script = "group Blue Swans at=A1\ngroup Red Bears at=B1"
    ryf("run", "game.toml", "--system", "warmachine", stdin=script)
    save = Path("game.toml")
    text = save.read_text().replace('"Swans"', '"X"').replace('"Bears"', '"Swans"').replace('"X"', '"Bears"')
    save.write_text(text)
    lines = ryf("export", save, "--as", "Bears").out
    assert ("Blue of" in lines, "Red of" in lines) == (True, False)
    save.write_text(text.replace("seat = 2", "seat = 1"))
    assert 'factions.seat: "1" is given twice' in ryf("check", save).err


def test_the_factions_of_an_older_save_have_seats_too():
    save = shutil.copy(Path(__file__).with_name("format1.toml"), "game.toml")
    assert ryf("run", save, stdin="halt Night\nhalt River").status == 0
    lines = ryf("export", save, "--as", "Cryx").out
    assert ("Night Raiders halts" in lines, "River Guard" in lines) == (True, False)
    assert ryf("run", save, stdin="remove Cryx\nfaction Cryx").status == 0
    assert "Night Raiders" not in ryf("export", save, "--as", "Cryx").out


def test_a_factions_screen_has_its_goals_and_the_enemies_that_it_faces():
    session = Session.demo(find_game, "warmachine")
    seat = session.game.find_seat(session.scene(Look()), "Circle")
    screen = Screen(lambda desk: PlayersScreen(desk, session, seat), size=(120, 50))
    assert "[ ] 2. Raze the towns" in screen.text
    assert "Enemy" in screen.line_with("Cy1 Storm Column")
    assert "River Guard" not in screen.text + screen.press("M").text
