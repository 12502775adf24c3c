"""What the GM and the players say to one another, and what players read of the enemy."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Table, ryf
from tests.seating.tables import RAID, SAVE, chair, game, read_by


def test_tell_reaches_only_those_named():
    gm = game('add "Ann Lee" pc side=allies')
    gm.run('tell "Ann Lee,Bob" a twig {snaps}')
    gm.run("tell all It starts to rain")
    assert read_by("Bob")[-2:] == ["GM to Ann Lee, Bob: a twig {snaps}", "GM: It starts to rain"]
    assert not [line for name in ("Ann", "axis", "") for line in read_by(name) if "twig" in line]
    with pytest.raises(Refused, match="no one seat"):
        gm.run("tell Hans hello")


def test_a_whisper_is_read_by_the_gm_and_its_sender_alone():
    game()
    assert chair().act("whisper I pocket the key")["pending"] is False
    for options, reads in [
        ((), True),
        (("--as", "Ann"), True),
        (("--as", "Bob"), False),
        (("--players",), False),
    ]:
        for form in ((), ("--csv", "log")):
            assert ("pocket" in ryf("export", SAVE, *options, *form).out) is reads
    assert read_by("Ann")[-1] == "Ann whispers: I pocket the key" and b"pocket" not in SAVE.read_bytes()


def test_an_asked_roll_is_made_at_once_and_once_by_each():
    gm = game()
    assert gm.run("ask allies notice vs=14").fields["asked"] == ["Ann", "Bob"]
    assert chair().view()["calls"] == ["The GM asks for a roll: Notice vs 14"]
    assert chair().actions()[0]["command"] == "answer"
    reply = chair().act("answer dice=4,5,9")
    # Perception 6 + Notice 3 + the middle die.
    assert (reply["pending"], reply["total"], reply["success"]) == (False, 14, True)
    for line, why in [("answer", "no roll"), ("answer Bob", "only to Ann")]:
        with pytest.raises(Refused, match=why):
            chair().act(line)
    gm.run("answer Bob drop")
    assert chair("Bob").view()["calls"] == []


def test_a_secret_roll_is_blind():
    gm = game()
    gm.run("ask Ann notice vs=17 secret")
    assert read_by("Ann")[-1] == "Ann. The GM asks for a roll: Notice" and "Notice" not in str(read_by("Bob"))
    with pytest.raises(Refused, match="blind"):
        chair().act("odds answer")
    reply = chair().act("answer dice=4,5,9")
    assert reply["text"] == "Ann rolls Notice blind" and not {"total", "success"} & set(reply)
    assert "= 14 vs 17: failure" in ryf("export", SAVE).out and "vs 17" not in str(chair().view())


def test_in_comandos_vs_is_a_modifier():
    gm = game("skill Ana notice 50", RAID, "comandos")
    for vs, success in [(0, True), (20, False)]:
        gm.run(f"ask Ana notice vs={vs}")
        assert chair("Ana").act("answer dice=40")["success"] is success


def test_players_read_of_enemies_who_appear_and_of_a_group_s_move():
    gm = game()
    gm.run("move Men H2")
    gm.run("add Spy side=axis hidden at=H1 init=1")
    gm.run("add Fritz side=axis at=H1 init=2")
    gm.run("set Lurker hidden=no hp=17")
    assert read_by("Ann")[-3:] == ["Man 1, Man 2 move to H2", "Now in sight: Fritz", "Now in sight: Lurker"]


def test_reserves_that_a_player_s_move_sets_off_are_read_of_and_keep_to_no_pace():
    game(
        """house trust
        add Late count=2 side=axis reserve at=H1
        set Late2 hidden
        when enters=C2 do="arrive Late"
        when enters=C2 do="move Hans T2"
        """
    )
    assert not chair().act("move Ann C2")["pending"]
    told = read_by("Ann")
    assert "Late 1 arrives at H1" in told and "Hans moves to T2" in told and "Late 2" not in str(told)


def test_in_fog_they_read_of_whoever_comes_round_the_wall():
    gm = game("house fog\nadd Fritz side=axis at=E5 init=2")
    assert "Fritz" not in str(chair().view())
    gm.run("move Fritz B6")
    assert read_by("Ann")[-1] == "Now in sight: Fritz"
    gm.run("move Fritz E5")
    with pytest.raises(Refused, match="out of sight"):
        chair().act("attack Ann Fritz")


def test_in_comandos_too():
    game("add Fritz side=axis init=1", RAID, "comandos")
    assert "Now in sight: Fritz" in read_by("Ana")


def test_each_knows_when_their_turn_comes():
    gm = game()
    for ann, bob in [
        ("YOUR TURN", "You in 2 turns, after Hans"),
        ("You in 3 turns, after Man", "You are next"),
    ]:
        assert [chair(name).view()["turn"]["text"] for name in ("Ann", "Bob")] == [ann, bob]
        gm.run("next")


def test_the_briefing_is_the_party_s():
    game(script="mission carentan\nadd Ann pc side=allies")
    assert "Flak 88s" in str(chair().view()["briefing"]) and "Flak 88s outside" not in str(
        chair("axis").view()
    )


def test_the_words_for_the_gm_after_a_briefing_reach_no_player():
    gm = game(script="add Ann pc side=allies")
    assert "Roll Disguise" in gm.run("mission caen").text
    told = str(chair().view())
    assert "A château near Caen" in told and "Roll Disguise" not in told


def test_a_call_names_its_skill_in_the_players_language():
    game("ask Ann notice vs=15")
    assert chair().view("es")["calls"] == ["El DJ pide una tirada: Advertir/Notar contra 15"]


def test_a_player_reads_their_own_initiative_without_a_secret_tag():
    gm = game("add Cy pc side=allies D=7 P=5\ntag Cy cursed mod=-2 secret")
    gm.run("reroll dice=" + ",".join("4" * 60))
    (own,) = [line for line in read_by("Cy") if line.startswith("Initiative of Cy") and "(4 4 4)" in line]
    assert own.endswith("-2 mod = 14")
    assert not [line for name in ("Bob", "axis", "") for line in read_by(name) if "Initiative of Cy" in line]


def test_a_name_with_a_comma_is_one_seat():
    gm = game('add "Smith, John" pc side=allies\nadd John pc side=allies\nadd Smith pc side=allies')
    gm.run('tell "Smith, John" you are the traitor')
    readers = [name for name in ("Smith, John", "John", "Smith") if "traitor" in "".join(read_by(name))]
    assert readers == ["Smith, John"]


def test_one_call_too_many_drops_only_the_oldest_though_all_are_alike():
    assert len(Table("add Ann pc" + "\nask Ann notice vs=15" * 6).state.calls) == 5
