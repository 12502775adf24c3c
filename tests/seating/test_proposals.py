"""From a player's action to the save: proposals, trust, retries, staleness, and a kill on the way."""

import os
from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.seating.door import Door
from ryf_tui.storage import files
from tests.harness import ryf
from tests.seating.tables import HIT, INBOX, SAVE, chair, game, read_by, unit


def test_a_proposal_rolls_nothing_until_it_is_accepted():
    gm = game()
    before = SAVE.read_bytes()
    assert ryf("run", SAVE, "--as", "Ann", "--json", stdin="attack Ann Hans").json[0]["pending"] is True
    assert SAVE.read_bytes() == before
    outcome = gm.run("accept")
    assert outcome.fields["accepted"] and "The program rolled for Ann" in outcome.text
    assert chair().view()["proposals"][0]["status"] == "done"
    with pytest.raises(Refused, match="No proposal"):
        gm.run("accept")


def test_a_player_reads_their_own_dice_and_not_what_the_enemy_has_left():
    gm = game("house trust")
    assert chair().act(HIT)["text"].splitlines() == [
        "Ann fires at Hans: hit [7+4+6 (6 6 6) = 17]",
        "  Hans is hurt [15 damage (2d10+10: 2 3)]",
        "  Ann typed the dice: 6 6 6 2 3",
    ]
    assert unit(gm, "Hans").hp == 60 - 15
    assert read_by("")[-2:] == ["Ann fires at Hans: hit", "Hans is hurt"]


def test_trust_holds_only_on_one_s_own_turn():
    game("house trust")
    assert chair("Bob").act("attack Bob Hans")["pending"] and not chair().act(HIT)["pending"]


@pytest.mark.parametrize("trust", ["yes", "no"])
def test_a_retry_fires_once(trust):
    gm = game(f"house trust={trust}")
    first = chair().act("check Ann notice vs=10", "tap")
    assert chair().act("check Ann notice vs=10", "tap") == first
    if first["pending"]:
        gm.run("accept")
    gm.run("undo")
    assert chair().act("check Ann notice vs=10", "tap")["status"] == "done"
    assert not gm.inbox.read().waiting and not any("Notice" in line for line in read_by("Ann"))
    assert chair("Bob").act("reload Bob", "tap")["pending"]


@pytest.mark.parametrize(
    ("meanwhile", "stale"),
    [
        ("next", True),
        ("hurt Ann 1", True),
        ("remove Ann", True),
        ("hurt Hans 1", False),
        ("move Bob B5", False),
    ],
)
def test_only_its_own_character_or_turn_makes_a_proposal_stale(meanwhile, stale):
    gm = game()
    chair().act(HIT)
    chair("Bob").act("check Bob notice vs=10")
    gm.run(meanwhile)
    outcome = gm.run("accept")
    assert outcome.fields["accepted"] is not stale and ("Dropped" in outcome.text) >= stale
    assert "Notice" not in outcome.text


def test_one_made_ahead_lasts_through_its_own_turn():
    gm = game()
    chair("Bob").act("attack Bob Hans")
    for status in ("pending", "pending", "stale"):
        gm.run("next")
        assert chair("Bob").view()["proposals"][0]["status"] == status


def test_a_tap_on_an_old_view_is_refused():
    gm = game("house trust")
    stamp = chair().view()["stamp"]
    gm.run("hurt Ann 2")
    with pytest.raises(Refused, match="Dropped"):
        chair().act(HIT, stamp=stamp)


def test_a_move_and_then_a_shot_are_one_plan():
    gm = game()
    chair().act("move Ann C2")
    chair().act(HIT)
    assert gm.run("accept").fields["accepted"] and gm.run("accept").fields["success"]


def test_the_gm_changes_rejects_and_forces():
    gm = game()
    for line in (HIT, HIT, HIT):
        chair().act(line)
    assert not gm.run('accept do="attack Ann Hans mod=-9 dice=6,6,6"').fields["success"]
    gm.run('reject why="one each"')
    assert chair().view("es")["proposals"][1]["lines"][0]["text"].endswith("(one each)")
    with pytest.raises(Refused, match="already acted"):
        gm.run("accept")
    with pytest.raises(Refused, match="cannot take"):
        gm.run("accept do=undo")
    assert gm.run("accept force").fields["success"]


def test_undo_and_amend_leave_the_inbox_alone():
    gm = game()
    gm.run("hurt Bob 1")
    chair().act(HIT)
    gm.run("accept")
    chair().act("whisper I pocket the key")
    chair().act("check Ann notice vs=10")
    gm.run("amend 2 hurt Bob 2")
    assert "Ann typed the dice: 6 6 6 2 3" in read_by("Ann")
    gm.run("undo")
    assert [item["kind"] for item in gm.run("inbox").fields["waiting"]] == ["whisper", "proposal"]


def test_the_log_is_in_the_gm_s_language_and_the_reply_in_the_player_s():
    gm = game()
    gm.run("house trust")
    chair().act("atacar Ann Hans", language="es")
    assert "The program rolled for Ann" in read_by("Ann")
    with pytest.raises(Refused, match="ya ha actuado"):
        chair().act("atacar Ann Hans", language="es")


class Killed(BaseException):
    pass


@pytest.mark.parametrize("writes", [0, 1, 2])
@pytest.mark.parametrize("trust", ["yes", "no"])
def test_a_kill_between_the_files_neither_loses_nor_doubles_an_action(monkeypatch, writes, trust):
    gm, line = game(f"house trust={trust}"), "check Ann notice vs=10"
    if trust == "no":
        chair().act(line, "tap")
    write, left = files.write_atomically, iter(range(writes))

    def dying(*arguments, **options):
        if next(left, None) is None:
            raise Killed
        return write(*arguments, **options)

    with monkeypatch.context() as patched, pytest.raises(Killed):
        patched.setattr(files, "write_atomically", dying)
        gm.run("accept") if trust == "no" else chair().act(line, "tap")
    gm = game()
    gm.run("note the GM plays on")
    if chair().act(line, "tap")["pending"]:
        gm.run("accept")
    assert sum("Notice" in text for text in read_by("Ann")) == 1 and not gm.inbox.read().waiting


@pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")
def test_the_inbox_is_as_private_as_the_save():
    gm = game()
    SAVE.chmod(0o640)
    chair().act("whisper hush")
    assert INBOX.stat().st_mode & 0o777 == 0o640
    SAVE.chmod(0o600)
    gm.run("next")
    assert INBOX.stat().st_mode & 0o777 == 0o600


def test_a_damaged_inbox_stops_no_game_and_is_quoted_to_no_player():
    gm = game()
    INBOX.write_text('{"whispers": "the mole is Bob"}')
    gm.run("next")
    assert ryf("export", SAVE).status == 0
    with pytest.raises(Refused, match="damaged"):
        gm.run("accept")
    with pytest.raises(Refused, match="cannot be reached"):
        chair().act(HIT)


def test_a_phone_waits_is_admitted_follows_saveas_and_is_revoked():
    gm = game()
    player = chair()
    door = Door(player.session)
    assert [seat.names[0] for seat in door.seats()] == ["Ann", "Bob"]
    first, second = (door.ask(seat.key) for seat in door.seats())
    assert door.seat_of(first) is None and door.admission("guess") is None
    gm.run("admit")
    assert (door.seat_of(first).names, door.seat_of(second)) == (("Ann",), None)
    gm.run("admit axis")
    gm.run("saveas other.toml")
    player.act(HIT)
    assert door.seat_of(second).id == "axis"
    assert not [path for path in Path().rglob("*") if path.is_file() and first.encode() in path.read_bytes()]
    gm.run("revoke Ann")
    assert door.admission(first) is None and door.seat_of(second) and not gm.inbox.read().waiting


def test_a_new_game_under_an_old_name_has_nobody_admitted():
    gm = game()
    token = Door(gm).ask("character 1")
    gm.run("admit")
    SAVE.unlink()
    assert Door(game()).admission(token) is None


def test_a_player_takes_back_only_their_own_proposal_and_only_while_it_waits():
    gm = game()
    chair().act(HIT, "first")
    with pytest.raises(Refused, match="No proposal"):
        chair("Bob").withdraw("first")
    assert chair().withdraw("first")["status"] == "withdrawn"
    with pytest.raises(Refused, match="No proposal"):
        gm.run("accept")
    chair().act(HIT, "second")
    gm.run("accept")
    assert chair().withdraw("second")["status"] == "done"
