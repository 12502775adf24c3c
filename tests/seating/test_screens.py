"""The GM's line, and a player's own screen."""

import random

import pytest

from ryf_tui.seating.door import Door
from ryf_tui.storage.library import demo_script
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.seat_screen import SeatScreen
from tests.harness import Screen
from tests.seating.tables import HIT, INBOX, SAVE, chair, game, read_by, unit


def gms(more=""):
    session = game(more)
    return Screen(lambda desk: GmScreen(desk, session))


def joined(name="Ann", **settings):
    return Screen(lambda desk: SeatScreen(desk, chair(name)), **settings)


def polled(screen):
    screen.desk.poll()
    return screen.text


def test_with_nobody_seated_there_is_no_line_no_file_and_no_new_key():
    gm = gms()
    before = gm.text
    assert not gm.press("1", "2", "3").desk.poll() and gm.text == before and not INBOX.exists()


def test_a_proposal_takes_neither_the_cursor_nor_the_form():
    gm = gms().press("down", "d", "4")
    chair().act("attack Ann Hans")
    polled(gm)
    gm.press("1", "enter")
    assert unit(gm.session, "Hans").hp == 60 - 41
    assert "» Ann: attack Ann Hans · 97%" in gm.line_with("1 accept  2 change  3 reject")
    assert "Ann shoots Hans" in gm.press("1").text and "»" not in gm.text


def test_the_gm_changes_a_proposal_in_its_form():
    gm = gms()
    chair().act("attack Ann Man2")
    polled(gm)
    gm.press("2", " ").fill(Modifier="-30").press("enter")
    while len(gm.desk.views) > 1 and gm.keystrokes < 40:
        gm.press("enter")
    assert "Ann fires at Man 2: miss" in "".join(read_by("Ann")) and "»" not in gm.text


def test_a_key_goes_to_what_was_shown():
    gm = gms()
    chair().act(HIT)
    chair("Bob").act("attack Bob Hans")
    assert "+1" in polled(gm)
    game().run("reject")
    assert "not waiting" in gm.press("1").text and unit(gm.session, "Bob").acted == 0


def test_a_stale_one_is_dropped_with_a_word_to_both():
    gm, ann = gms(), joined()
    ann.press("a", "enter")
    assert "Waiting for the GM: attack Ann" in ann.text and "»" in polled(gm)
    gm.press("n")
    assert "Dropped" in polled(gm) and "Dropped" in polled(ann)


def test_a_whisper_is_answered_and_a_phone_admitted():
    gm = gms()
    chair().act("whisper Is the door locked?")
    token = Door(gm.session).ask("character 1")
    assert "Ann whispers: Is the door locked?" in polled(gm)
    gm.press("2").type("It is not").press("enter")
    assert read_by("Ann")[-1] == "GM to Ann: It is not" and "asks to play Ann" in gm.text
    gm.press("1")
    assert Door(gm.session).seat_of(token).names == ("Ann",)


def test_with_an_enemy_selected_the_party_is_asked():
    gm = gms().press("down", "p").type("ask for").press("enter").type("notice").press("enter")
    assert [chair(name).view()["calls"] for name in ("Ann", "Bob")] == [
        ["The GM asks for a roll: Notice vs 15"]
    ] * 2
    assert len(gm.desk.views) == 1


def test_a_player_is_told_of_a_damaged_save_for_as_long_as_it_is():
    game()
    ann, whole = joined(), SAVE.read_text()
    SAVE.write_text(whole + "Lurker = =")
    assert all("waiting for the GM" in polled(ann) for _poll in range(2))
    assert "cannot be reached" in ann.command("reload Ann").text and "Lurker" not in ann.text
    SAVE.write_text(whole)
    assert "live" in polled(ann)


def test_a_player_sees_their_turn_sheet_enemy_and_reference_and_answers():
    gm, ann = game("objective Bridge new"), joined()
    assert "YOUR TURN" in ann.text and "Incapacitated at 10" in ann.text
    assert "Notice 3" in ann.press("v").text
    assert "Defence 1" in ann.press("escape", "down", "enter").text
    assert "[ ] Bridge" in ann.press("escape", "B").text
    assert "Garand" in ann.press("escape", "/").type("garand").text
    gm.run("ask Ann notice vs=14")
    ann.press("escape", "escape")
    assert "asks for a roll: Notice vs 14" in polled(ann)
    assert "= 14 vs 14: success" in ann.press("R").fill(Real="4 5 9").press("enter").text


def test_a_player_s_bar_recalls_and_completes_nothing_of_the_gm_s():
    game().run("note the bridge is mined")
    ann = joined().press(":", "up")
    assert "mined" not in ann.text and "undo" not in ann.top_text
    assert "Hans" in ann.type("attack Ann ").top_text and "Lurker" not in ann.text
    assert "mode=" in ann.type("Hans ").top_text and "force" not in ann.text and "cover=" not in ann.text


@pytest.mark.parametrize("system", ["ryf1942", "comandos", "warmachine", "warstorm", "planetfall"])
def test_no_keys_break_a_player_s_screen(system):
    gm, chance = game(script="\n".join(demo_script(system)), system=system), random.Random(1)
    screen = joined(gm.game.seats(gm.state)[0].names[0], size=chance.choice([(80, 24), (140, 45)]))
    keys = [*"awrtcbyWzJmhsRpvBMZL/?:!# 3", "tab", "down", "right", *["enter", "escape"] * 6]
    for key in chance.choices(keys, k=300):
        screen.press(key)
    assert not screen.desk.finished


def test_a_players_map_measures_from_them_whoever_acts_and_they_can_take_a_proposal_back():
    gm = game()
    bob = joined("Bob").press("a")
    assert "m from Bob" in bob.text
    assert "x take back" in bob.press("enter").text
    assert "Taken back: attack Bob" in bob.press("x").text and not gm.inbox.read().pending
