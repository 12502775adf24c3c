"""What a seat may do, and what only the GM may."""

from pathlib import Path

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import compose
from ryf_tui.seating.door import Door
from ryf_tui.storage.library import demo_script
from tests.games.warmachine.conftest import LAND
from tests.harness import ryf
from tests.seating.tables import FIGHT, INBOX, RAID, SAVE, chair, game, read_by, unit

ALLOWED = {
    "ryf1942": "attack move reload throw firstaid treat stabilise check melee aim wield answer",
    "comandos": "attack move reload check aim brawl unjam wield answer",
    "warmachine": "march halt rafts",
    "warstorm": "",
    "planetfall": "",
}


@pytest.mark.parametrize("system", ALLOWED)
def test_every_other_command_is_refused(system):
    gm = game(script="\n".join(demo_script(system)), system=system)
    player, before = chair(gm.game.seats(gm.state)[0].names[0]), SAVE.read_bytes()
    for command in gm.game.commands:
        if command.name not in (*ALLOWED[system].split(), "whisper", "odds"):
            for word in command.names:
                with pytest.raises(Refused, match="is the GM's to give"):
                    player.act(f"{word} x")
    assert SAVE.read_bytes() == before and not INBOX.exists()


@pytest.mark.parametrize(
    ("system", "script", "name"),
    [("ryf1942", FIGHT, "Ann"), ("comandos", RAID, "Ana")],
    ids=["ryf1942", "comandos"],
)
def test_no_command_takes_an_override(system, script, name):
    gm, tried = game("house trust", script, system), 0
    overrides = {"force", "dist", "cover", "mod", "rolled", "damage", "secret", "face", "difficulty", "aimed"}
    for command in gm.game.commands:
        for param in command.all_params if command.name in ALLOWED[system].split() else ():
            if param.name in overrides:
                tried += 1
                for line in (compose(command, {param.name: "1"}), f"odds {command.es} {param.names[-1]}=1"):
                    with pytest.raises(Refused, match="Only the GM gives"):
                        chair(name).act(line)
    assert tried >= 20


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("attack Bob Hans", "orders only to Ann"),
        ("attack Ann,Bob Hans", "orders only to Ann"),
        ("attack allies Hans", "orders only to Ann"),
        ("move @B3 B4", "orders only to Ann"),
        ("treat Bob Ann", "orders only to Ann"),
        ("treat Ann Hans", "aid to the other side"),
        ("attack Ann Lurker", "Lurker"),
        ("move Ann D4", "wall"),
        ("move Ann B12", "50 m this round"),
        ("move Ann B1 moving=running", "Only the GM gives moving"),
        ("attack Ann Hans dice=11", "cannot show 11"),
        ("answer", "asked for no roll"),
        ("whisper " + "x" * 501, "500"),
    ],
)
def test_refusals(line, why):
    game("house trust")
    before = SAVE.read_bytes()
    with pytest.raises(Refused, match=why):
        chair().act(line)
    assert SAVE.read_bytes() == before


@pytest.mark.parametrize("ground", ["yes", "no"])
def test_short_moves_add_up_to_the_pace(ground):
    gm = game(f"house trust ground={ground}")
    ann = chair()
    assert not ann.act("move Ann B6")["pending"] and unit(gm, "Ann").moving == "no"
    with pytest.raises(Refused, match="45 m this round"):
        ann.act("move Ann B11")
    ann.act("move Ann B8")
    assert (unit(gm, "Ann").at, unit(gm, "Ann").moving) == ("B8", "running")


def test_the_unconscious_do_not_walk():
    game("house trust\nset Ann hp=0")
    with pytest.raises(Refused, match="unconscious"):
        chair().act("move Ann B1")


@pytest.mark.parametrize("line", ["move Ann cellar", "throw Ann at=E2 with=molotov", "melee Ann Hans"])
def test_what_the_rules_cannot_judge_waits_for_the_gm_even_with_trust(line):
    game("house trust")
    assert chair().act(line)["pending"]


def test_a_squad_s_name_takes_in_no_hidden_man():
    gm = game("set Man1,Man2 hp=0")
    chair().act("attack Ann Man")
    assert "Lurker" not in gm.run("inbox").text + gm.run("accept").text


def test_an_enemy_is_named_as_the_player_knows_him():
    gm = game("set Hans alias=Officer")
    with pytest.raises(Refused, match="Hans"):
        chair().act("attack Ann Hans")
    assert chair().act("attack Ann Off")["text"] == "Waiting for the GM: attack Ann Officer"
    assert "Ann shoots Hans" in gm.run("accept").text and "Hans" not in str(chair().view())


def test_the_odds_are_of_hitting_and_not_of_killing():
    gm = game()
    odds = chair().act("odds attack Ann Hans")
    assert odds["chance"] == gm.run("odds attack Ann Hans").fields["chance"] > 0.9
    assert set(odds) == {"text", "lines", "pending", "chance", "difficulty"} and "dead" not in odds["text"]


def test_a_distance_that_the_gm_has_given_serves_and_another_is_asked_of_the_gm():
    gm = game("house trust", "add Ann pc side=allies weapon=garand at=ditch\nadd Hans side=axis at=barn")
    assert "distance" in chair().act("attack Ann Hans")["text"]
    gm.run("reject")
    gm.run("dist ditch barn 20")
    assert not chair().act("attack Ann Hans")["pending"]


def test_a_comandos_player_shoots_and_names_no_level():
    gm = game("house trust", RAID, "comandos")
    with pytest.raises(Refused, match="bare level"):
        chair("Ana").act("check Ana 99")
    assert "down" not in chair("Ana").act("odds attack Ana Hans")["text"]
    assert chair("Ana").act("attack Ana Hans mode=single dice=20")["success"] and unit(gm, "Hans").hp < 200


def test_a_faction_marches_in_secret():
    game(script=LAND, system="warmachine")
    ran = ryf("run", SAVE, "--as", "Cygnar", "--json", stdin="march Blue Mid\nmarch Red Mid\n")
    assert [(reply["ok"], reply.get("pending")) for reply in ran.json] == [(True, True), (False, None)]
    before = {name: chair(name).view() for name in ("Khador", "")}
    assert ryf("run", SAVE, stdin="accept").status == 0
    assert any("Blue marches on Mid" in line for line in read_by("Cygnar"))
    assert {name: chair(name).view() for name in before} == before


@pytest.mark.parametrize("system", ALLOWED)
def test_the_manual_s_examples_that_need_a_player_work_with_one(system):
    gm = game(script="\n".join(demo_script(system)), system=system)
    seat = gm.game.seats(gm.state)[0]
    manual = (Path(__file__).parents[2] / f"docs/examples/{system}.ryf").read_text(encoding="utf-8")
    lines = {line.split()[1]: line[3:] for line in manual.splitlines() if line.startswith("#> ")}
    chair(seat.names[0]).act(lines["whisper"])
    Door(gm).ask(seat.key)
    assert gm.run(lines["admit"]).fields["seat"] == seat.names[0]
    for verb in ("accept", "reject"):
        with pytest.raises(Refused, match="No proposal"):
            gm.run(lines[verb])


def test_a_player_makes_no_save_and_is_never_told_to_force():
    assert ryf("run", SAVE, "--as", "Ann", stdin="whisper hi").status == 1 and not SAVE.exists()
    game("attack Ann Hans")
    ran = ryf("run", SAVE, "--as", "Ann", stdin="attack Ann Hans")
    assert ran.status == 1 and "already acted" in ran.err and "force" not in ran.err
