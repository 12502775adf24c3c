"""The reports that the umpire sends to the players, and the cards' own words."""

from pathlib import Path

import msgspec
import pytest

from ryf_tui.games.warmachine.content import Role
from tests.games.warmachine.secret_cases import IN_THE_CORNER, SCENE, SECRET_SCENE
from tests.harness import Table, ryf


def play(script, save="game.toml"):
    return ryf("run", save, "--system", "warmachine", "--seed", 1, "--json", stdin=script)


def reports(script, save="game.toml"):
    played = play(script, save)
    assert played.err == ""
    return {Path(name).name: Path(name).read_text(encoding="utf-8") for name in played.json[-1]["files"]}


def test_a_report_is_the_same_whatever_the_rivals_keep_secret():
    secrets = "\n".join([SECRET_SCENE.format(number=9), *IN_THE_CORNER, "add Spies Red spd=7"])
    plain = reports(f"{SCENE}\nnext\nreport", "plain.toml")
    secretive = reports(f"{SCENE}\n{secrets}\nnext\nreport", "secretive.toml")
    assert plain["001-Cygnar.md"] == secretive["001-Cygnar.md"]
    assert "Guards" in plain["001-Cygnar.md"]
    assert "Raise the dead" in secretive["001-Cryx.md"]
    assert not any("an ambush" in text for text in secretive.values())


def test_a_report_takes_up_where_the_last_left_off():
    def days(script):
        (text,) = reports(script).values()
        return [day for day in range(1, 5) if f"## Day {day}\n" in text]

    assert days('campaign Thornwood\nmarch "River Guard" Highford by=river\nnext\nreport Cygnar') == [1]
    assert days("next 2\nreport Cygnar") == [2, 3]
    assert days("report Cygnar") == [2, 3]
    assert days("report Cygnar since=3") == [3]


def test_any_factions_name_makes_a_file_of_its_own_in_the_folder():
    written = reports('faction "../a b" force\nfaction "a:b" force\nreport')
    assert sorted(written) == sorted(path.name for path in Path("game-reports").iterdir())
    assert len(written) == 2


def test_what_stops_a_report_is_named():
    assert "No faction" in play("report").err
    assert "only day 0" in play("faction Cryx\nreport since=2").err
    Path("game-reports").write_text("in the way")
    assert "game-reports" in play("report").err


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("warjack", "jack"),
        ("warbeast", "beast"),
        ('"battle engine"', "machine"),
        ("be", "beast"),
        ("j", "jack"),
    ],
)
def test_a_kind_goes_by_the_word_on_its_card(typed, kind):
    assert Table(f"{SCENE}\nadd New Green kind={typed}", "warmachine").unit("New")["kind"] == kind


def test_a_content_file_may_use_those_words_too():
    assert msgspec.convert("warbeast", Role) is Role.BEAST


def test_a_report_gives_its_goals_in_words():
    (text,) = reports("faction Khador\ngoal Khador 1\nreport").values()
    assert "- Hold the region: achieved\n- Deny the artifact to everyone else: still to do\n" in text


def test_news_that_came_after_a_days_report_is_in_the_next():
    written = reports("campaign Thornwood\nnext\nreport\ntell Cryx a spy has come back\nnext\nreport")
    assert "a spy has come back" in written["002-Cryx.md"]
    assert "## Day 1" not in written["002-Cygnar.md"]
