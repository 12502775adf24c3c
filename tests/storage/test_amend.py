"""`amend` on a save. Miller's 3, 7, 9 make 7 + 4 + 7 = 18, against 11 at 200 m in the open."""

import json
import random
import shutil
from contextlib import suppress
from dataclasses import replace as with_fields
from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.errors import Forbidden, Refused
from ryf_tui.engine.records import replace
from ryf_tui.session import Session
from ryf_tui.storage import library
from ryf_tui.storage.catalogues import use_language
from ryf_tui.storage.saves import SaveFile
from tests.engine.test_any_line import plausible_line
from tests.harness import Table, assert_share, ryf
from tests.promises.samples import GAMES, REWORDED, label
from tests.storage.saved_games import FIGHT, SAVE, UNDO, edit, fight, on_disk, opened, points

HIT = "attack Miller Hans dist=200 dice=3,7,9,1,2"
MISS = "attack Miller Hans dist=200 cover=total"


def texts(session, *, players=False):
    return [text for entry in session.log for line in entry.lines if (text := line.told(players=players))]


def game_of(session):
    return replace(session.state, commands=0), session.log


def refused(session, line, why):
    before = (SAVE.read_bytes(), UNDO.read_bytes(), session.state)
    with pytest.raises(Refused, match=why) as refusal:
        session.run(line)
    assert (SAVE.read_bytes(), UNDO.read_bytes(), session.state) == before
    return refusal.value


def test_a_hit_becomes_a_miss_and_the_later_outcomes_follow():
    session = fight(HIT, "next", "hurt Hans 6")
    assert points(session)["Hans"] == 18 - 13 - 6
    outcome = session.run(f"amend 3 {MISS}")
    fields = outcome.fields
    assert points(on_disk())["Hans"] == 18 - 6
    assert (fields["total"], fields["success"], fields["amended"], fields["replayed"]) == (18, False, HIT, 2)
    assert [(each["back"], each["command"]) for each in fields["changed"]] == [(3, MISS), (1, "hurt Hans 6")]
    assert "Hans: now 12/18" in outcome.text


def test_the_players_read_a_log_that_was_always_right():
    session = fight(HIT, "next")
    session.run(f"amend 2 {MISS}")
    straight = opened("straight.toml")
    for line in (*FIGHT, f"{MISS} dice=3,7,9,1,2", "next"):
        straight.run(line)
    assert game_of(on_disk()) == game_of(straight)
    assert not any("amend" in text.lower() for text in texts(on_disk(), players=True))


def test_faces_that_were_left_over_serve_the_new_hit():
    session = fight(f"{MISS} dice=3,7,9,1,2")
    assert session.run("amend 1 attack Miller Hans dist=200").fields["damage"] == 1 + 2 + 10


def test_its_own_dice_replace_those_from_the_table_and_must_fit():
    session = fight(HIT)
    assert session.run("amend 1 attack Miller Hans dist=200 dice=3,5,9,4,4").fields["damage"] == 18
    refused(session, "amend 1 attack Miller Hans dist=200 dice=11", "A d10 cannot show 11")


def test_rolled_faces_stay_with_their_commands_and_fresh_ones_are_new():
    session = opened()
    first, second = (session.run("roll 1d1000").fields["total"] for _roll in range(2))
    third = Table("roll 2d1000").do("roll 1d1000")["total"]
    assert session.run("amend 2 roll 2d1000").fields["total"] == first + third
    assert texts(session)[-1].endswith(f"= {second}")
    assert session.state.dice_rolled == 3


def test_a_new_hit_in_a_volley_shifts_no_other_mans_dice():
    session = fight("add Man count=4 side=axis weapon=kar98k", "add Boy count=4 side=allies")
    missed = session.run("attack Man Boy dist=100 mod=-40").fields["shots"]
    hit = session.run("amend 1 attack Man Boy dist=100 mod=40").fields["shots"]
    assert len(hit) == 4 and hit[0]["damage"]
    assert [shot["total"] - 80 for shot in hit] == [shot["total"] for shot in missed]


def test_faces_come_back_when_it_is_amended_back_and_each_undo_is_one_step():
    session = fight("attack Miller Hans dist=200 dice=3,7,9")
    stages = [(session.state, session.log)]
    for line in (MISS, "attack Miller Hans dist=200 dice=3,7,9", MISS):
        session.run(f"amend 1 {line}")
        stages.append((session.state, session.log))
    assert stages[2][1] == stages[0][1]
    for stage in stages[-2::-1]:
        opened().run("undo")
        assert (on_disk().state, on_disk().log) == stage
    opened().run("redo")
    assert (on_disk().state, on_disk().log) == stages[1]


def test_a_face_that_no_longer_fits_is_rolled_and_named():
    session = opened()
    session.run("roll 2d10 dice=9,1")
    outcome = session.run("amend 1 roll 2d2")
    assert outcome.fields["total"] in (2, 3) and "A d2 cannot show 9" in outcome.text
    assert session.run("amend 1 roll 2d2+10").fields["total"] == outcome.fields["total"] + 10


def test_it_counts_the_game_s_commands_after_restarts_amendments_and_undos():
    fight("hurt Hans 1", "hurt Hans 2", "hurt Hans 3", "odds attack Miller Hans dist=9")
    for line in ("amend 2 hurt Hans 4", "hurt Hans 5", "hurt Hans 9", "undo", "amend 4 hurt José 1"):
        opened().run(line)
    assert opened().run("amend 3 hurt Hans 2").fields["amended"] == "hurt Hans 4"
    assert points(on_disk()) == {"Miller": 21, "Hans": 18 - 2 - 3 - 5, "José": 14}
    opened().run("undo")
    assert opened().run("amend 3 hurt Hans 1").fields["amended"] == "hurt Hans 4"


def test_a_later_refusal_changes_nothing_and_is_not_one_to_force():
    session = fight("hurt Miller 1", HIT)
    refusal = refused(
        session, "amend 2 hurt Miller 22 force", "Command 1 back would be refused: attack Miller"
    )
    assert not isinstance(refusal, Forbidden)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("amend", "missing"),
        ("amend 1", "Command is missing"),
        ("amend 0 next", "whole number"),
        ("amend next", "missing"),
        ("amend 5 next", "Only the last 4 commands"),
        ("amend 1 undo", "cannot take"),
        ("amend 1 amend 1 next", "cannot take"),
        ("amend 1 saveas other.toml", "cannot take"),
        ("amend 1 house", "changes nothing"),
        ("amend 1 savetemplate Miller Veteran", "writes a file"),
        ("amend 1 hurt Nobody 3", "No unit"),
    ],
)
def test_what_cannot_be_amended(line, why):
    refused(fight(), line, why)


def test_it_stops_at_a_hand_edit_but_not_at_a_comment():
    session = fight("hurt Hans 1")
    edit('name = "José"', 'name = "José"  # the cook')
    session.run("amend 4 add Hans side=axis F=7")
    assert 'name = "José"  # the cook' in SAVE.read_text()
    edit("hp = 20", "hp = 19")
    session.follow()
    refused(session, "amend 1 hurt Hans 2", "changed by hand")
    session.run("hurt Hans 2")
    refused(session, "amend 2 hurt Hans 2", "changed by hand.*Only the last command")
    session.run("amend 1 hurt Hans 3")
    assert points(session)["Hans"] == 16


def test_it_stops_at_a_command_that_read_a_file_but_can_replace_one():
    Path("party.csv").write_text("name,F\nOtto,5\n")
    session = fight("import party.csv", "next")
    refused(session, "amend 3 start", "2 back read or wrote a file: import party.csv")
    Path("other.csv").write_text("name,F\nUwe,5\n")
    session.run("amend 2 import other.csv")
    assert set(points(session)) == {"Miller", "Hans", "José", "Uwe"}
    refused(session, "amend 3 start", "import other.csv")


def test_commands_keep_their_language_and_the_reply_is_in_the_readers():
    use_language("es")
    session = opened()
    for line in ("añadir Hans F=6", "herir Hans 3", "tirar 1d6 dados=4"):
        session.run(line)
    use_language("en", "ryf1942")
    assert "Amended: add Hans F=7" in session.run("amend 3 add Hans F=7").text
    assert (points(session), texts(session)[-1]) == ({"Hans": 18}, "Tirada: 1d6 (4) = 4")
    refused(session, "amend 3 add Otto", 'No unit is called "Hans"')


def test_a_decision_is_replayed_and_not_made_anew():
    def weakest(play, args):
        play.replay = [f"hurt {min(play.state.units, key=lambda unit: unit.hp).name} 1d4", "note done"]
        rolled.append(play.dice.roll(parse_dice("1d4"), explode=True).total)
        play.update(round=play.state.round)

    rolled, game = [], systems.find_game("ryf1942")
    game = with_fields(game, own_commands=[*game.own_commands, Command("bot", "", "", "", (), weakest)])
    session = Session.open(SAVE, lambda name: game, "ryf1942", 1, FIGHT)
    for line in ("hurt Hans 1", "bot", "amend 2 hurt Hans 9"):
        session.run(line)
    assert points(session) == {"Miller": 21, "Hans": 9, "José": 15 - rolled[0]}
    assert session.run("amend 2 hurt Hans 8").fields["replayed"] == 1


def test_a_kill_between_the_undo_file_and_the_save_leaves_the_old_game(monkeypatch):
    session = fight(HIT, "next")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(SaveFile, "write", lambda *_args: (_ for _ in ()).throw(KeyboardInterrupt))
        session.run(f"amend 2 {MISS}")
    assert points(on_disk())["Hans"] == 5
    assert opened().run("amend 2 attack Miller Hans dist=200 dice=3,7,9,1,1").fields["amended"] == HIT
    opened().run("undo")
    assert points(on_disk())["Hans"] == 5


def test_another_screen_takes_it_for_play_and_restore_replays_it():
    first, second = fight(HIT, "next"), opened()
    first.run(f"amend 2 {MISS}")
    assert (second.follow(), second.take_warnings(), points(second)["Hans"]) == (True, [], 18)
    SAVE.unlink()
    assert ryf("restore", SAVE).status == 0
    assert on_disk().state == first.state


def test_the_commanders_turns_and_reasons_stay_as_they_were_in_the_log():
    session = fight("move Miller wall", "dist wall barn 100", "hurt Miller 1", "auto all", "auto all", "auto")
    log = session.log
    outcome = session.run("amend 4 hurt Miller 1")
    assert any("fire at" in text for text in texts(session))
    assert (outcome.fields["changed"], session.log) == ([], log)


def test_json():
    fight(HIT)
    reply = json.loads(ryf("run", SAVE, "--json", stdin=f"enmendar 1 {MISS}").out)
    assert (reply["ok"], reply["damage"], set(reply["changed"][0])) == (
        True,
        0,
        {"back", "command", "was", "now"},
    )


@pytest.mark.parametrize("sample", GAMES, ids=label)
def test_a_released_undo_file_is_replayed_or_the_command_named(sample):
    for ending, path in ((".toml", SAVE), (".toml.undo", UNDO)):
        shutil.copy(sample.with_suffix(ending), path)
    session = opened()

    def standing():
        return session.state.dice_rolled, [REWORDED.get(text, text) for text in texts(session)]

    before, lines = standing(), session.past_commands()
    for back in (len(lines), 1):
        try:
            assert session.run(f"amend {back} {lines[-back]}").fields["changed"] == []
        except Refused as refusal:
            assert back > 1 and "played it otherwise" in str(refusal)
        assert standing() == before


@pytest.mark.parametrize("system", systems.names())
def test_amending_any_command_to_itself_changes_nothing(system):
    chooser, table = random.Random(system), Table(system=system)
    session = Session.open(SAVE, systems.find_game, system, 1)
    script = iter(line for line in library.demo_script(system) if line and not line.startswith("#"))
    for _line in range(150):
        table.state = session.state
        line = next(script, None) or plausible_line(table, chooser)
        with suppress(Refused):
            if not line.startswith(("save", "keep")) and not table.rules.apply(session.state, line).files:
                session.run(line)
    game, count = game_of(session), len(session.timeline().steps)
    assert_share(count, 150, 0.2)
    for back in (count, *chooser.sample(range(1, count), 4)):
        outcome = session.run(f"amend {back} {session.timeline().steps[-back].line}")
        assert (outcome.fields["changed"], game_of(session)) == ([], game)
    assert game_of(on_disk()) == game


@pytest.mark.parametrize("dice_again", ["", " dice=2,2,2,1,1,9,9,9,3,4"], ids=["typed", "from the form"])
def test_each_shot_keeps_the_faces_that_were_thrown_for_it(dice_again):
    """The first shot is 7 + 4 + 2 = 13 against 11, and the second 7 + 4 + 9 - 2 = 18. Small cover makes it 14."""
    line = "attack Miller Hans dist=200 shots=2"
    session = fight(f"{line} dice=2,2,2,1,1,9,9,9,3,4")
    outcome = session.run(f"amend 1 {line} cover=small{dice_again}")
    assert [(shot["total"], shot["damage"]) for shot in outcome.fields["shots"]] == [(13, 0), (18, 17)]
    assert outcome.fields["unused_dice"] == [1, 1]
    shots = opened().run(f"amend 1 {line}").fields["shots"]
    assert [(shot["total"], shot["damage"]) for shot in shots] == [(13, 12), (18, 17)]


def test_a_new_hit_takes_no_face_of_a_later_shot_when_it_is_played_again():
    session = fight("set Hans cover=small", "attack Miller Hans dist=200 shots=2 dice=2,2,2,9,9,9,3,4")
    session.run("amend 2 set Hans cover=none")
    assert any("(9 9 9) -2 shot 2 = 18" in text for text in texts(session))
    assert any("17 damage (2d10+10: 3 4)" in text for text in texts(session))


def test_of_one_who_is_now_dead_only_the_health_is_compared():
    text = fight("hurt Hans 1").run("amend 1 hurt Hans 40").text
    assert "Hans: now -22/18 DEAD, was 17/18 ok 10/0/-12\n" in text + "\n"
