import random
import shutil
from pathlib import Path

import msgspec
import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.names import quote
from ryf_tui.session import Session
from ryf_tui.storage import folders, library
from ryf_tui.storage.writing import plain
from ryf_tui.systems import find_game
from tests.harness import Table, ryf

SAMPLE = Path(__file__).with_name("format1.toml")
LINES = (
    "next", "next", "next 3 force", "march {a} {p}", "march {a} {b}", "march {a} {b} by=direct force", "halt {a}",
    "march {a} {p} by=river force", "march {a} {p} then", "loss {u} destroyed", "loss {u} models=2 damage=3",
    "detach {u} force", "join {a} force", "join {a} to={b} force", "replace {a}", "remove {u}", "army {a} at={b}",
    "meet {a} {b} force", "result {a} lost withdrew", "pursue {a} with={u} force", "rearguard {a} {u}", "raze {a}",
    "truce {a} {b} days=2", "artifact {a} force", "infirmary {u} days=2 force", "set {u} spd=1", "rafts {a} force",
)  # fmt: skip


def test_a_save_loads_equal_and_undoes_exactly():
    session = Session.demo(find_game, "warmachine")
    states = [session.state]
    for line in (
        "decide Storm fight",
        "decide Wild retreat",
        "rearguard Wild Briar",
        "house boosts=2",
        "remove Cryx",
    ):
        session.run(line)
        assert Session.read(session.path, find_game).state == session.state
        states.append(session.state)
    for state in reversed(states[:-1]):
        session.run("undo")
        assert session.state == state


def test_format_1_opens_whole(tmp_path):
    shown = ryf("show", shutil.copy(SAMPLE, tmp_path), "--json").json[0]
    units = {unit["name"]: unit for unit in shown["units"]}
    assert (shown["round"], len(shown["armies"]), len(units), len(shown["places"])) == (4, 11, 55, 13)
    assert [meeting["stage"] for meeting in shown["meetings"]] == ["battle", "deciding", "deciding"]
    assert (units["Pikemen"]["abilities"], units["Anvil"]["bond"]) == (["Tough"], "loyal")
    assert units["Lich Morvane"]["hero"]["injuries"] == ["DEF"]


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('name = "Heron"', 'name = "bulwark"', "given twice"),
        ("\narmy = ", "\narmy = 99", "the id of an army"),
        ('faction = "Cryx"', 'faction = "Menoth"', "the name of a faction"),
        ('held_by = "', 'held_by = "Not ', '"].held_by: expected the name of a faction'),
        ('base = "P14"', 'base = "Z99"', "not a square"),
        ('start = "Volgrad"', 'start = "Atlantis"', "not a square"),
        ("armies = [1]", "armies = []", "that faction's armies"),
        ('"mmm.', '"mxm.', "ground[1]"),
        ("lost = 12", "lost = 21", "more models"),
    ],
)
def test_a_mistake_by_hand_is_named(tmp_path, old, new, mistake):
    (tmp_path / "edited.toml").write_text(SAMPLE.read_text().replace(old, new, 1))
    ran = ryf("check", tmp_path / "edited.toml")
    assert ran.status == 1
    assert mistake in ran.err


def test_another_letter_case_reads_the_same(tmp_path):
    text = SAMPLE.read_text().replace('faction = "Cryx"', 'faction = "CRYX"').replace('"K7"', '"k7"')
    (tmp_path / "edited.toml").write_text(text)
    original = shutil.copy(SAMPLE, tmp_path)
    assert ryf("show", tmp_path / "edited.toml", "--json").json == ryf("show", original, "--json").json


OWN = """
[[maps]]
name = "Isle"
size = [8, 4]
places = [{ name = "Port", at = "a1" }, { name = "Fort", at = "G1" }]
roads = [{ start = "port", end = "Fort", miles = 50, good = true }]

[[tables]]
name = "field"
title = "Field veterans"
faces = [{ name = "Swimmer" }, { name = "B" }, { name = "C" }, { name = "D" }, { name = "E" }, { name = "F" }]
"""


def own_file(text):
    path = folders.own_content("warmachine") / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    return path


def test_home_made_content_travels_in_the_save():
    path = own_file(OWN)
    script = "map Isle\ngroup Blue Cygnar at=Port\nadd Ash Blue kind=warcaster\nadd Guards Blue\nmedal Guards field force dice=2"
    assert ryf("run", "isle", "--system", "warmachine", stdin=script).status == 0
    path.unlink()
    march, medal = ryf("run", "isle", "--json", stdin="march Blue Fort\nmedal Guards force dice=1").json
    assert (march["days"], medal["ability"]) == (2, "Swimmer")


@pytest.mark.parametrize(
    ("text", "mistake"),
    [
        (OWN.replace('"G1"', '"J1"'), "not a square"),
        (OWN.replace('"field"', '"injuries"'), "needs a stat"),
        ('[[campaigns]]\nname = "Mine"\nmap = "Nowhere"', "No map"),
        (
            '[[campaigns]]\nname = "Mine"\nmap = "Thornwood"\ngroups = [{name = "A", faction = "B", at = "Oz"}]',
            "No place",
        ),
    ],
)
def test_a_mistake_in_content_is_named(text, mistake):
    ran = ryf("check", own_file(text))
    assert ran.status == 1
    assert mistake in ran.err


def test_the_example_campaign_is_legal():
    shown = Table("campaign Thornwood", system="warmachine").show()
    assert [army["max_points"] for army in shown["armies"]] == [35] * 10
    assert all(faction["goals"] for faction in shown["factions"])
    assert shown["artifact_at"] == "Orgoth Ruins"


def _any_line(chance, table):
    state = table.state
    steps = table.do("pending")["steps"]
    if steps and chance.random() < 0.5:
        step = chance.choice(steps)
        return f"{step} {chance.choice(['won', 'drew', 'lost'])}" if step.startswith("result") else step
    engaged = [army for army in state.armies if state.meeting_of(army)]
    army = chance.choice([*state.armies, *engaged * 3])
    unit = chance.choice(state.units_of(army) or state.units)
    names = {"a": army, "b": chance.choice(state.armies), "u": unit, "p": chance.choice(state.places)}
    return chance.choice(LINES).format_map({key: quote(thing.name) for key, thing in names.items()})


@pytest.mark.parametrize("seed", range(4))
def test_any_campaign_stays_sound(seed):
    chance = random.Random(seed)
    table = Table("\n".join(library.demo_script("warmachine")), system="warmachine")
    commands, accepted = 150, 0
    for _command in range(commands):
        try:
            table.do(_any_line(chance, table))
        except Refused:
            # The state is the one that was last checked.
            continue
        accepted += 1
        loaded = msgspec.convert(plain(table.state), type(table.state))
        assert table.game.settle(loaded, table.rules.content) == table.state
        viewer = chance.choice([True, *table.game.seats(table.state)]) if chance.random() < 0.4 else False
        board = table.game.board(table.scene(players=viewer))
        assert all(len(board.draw(entry)) == 3 for entry in board.entries)
    assert accepted >= 0.3 * commands
    assert table.state.round > 4


def test_the_manuals_example_plays_to_the_end_and_uses_every_command():
    script = (Path(__file__).parents[3] / "docs/examples/warmachine.ryf").read_text(encoding="utf-8")
    ran = ryf("run", "game.toml", "--system", "warmachine", "--seed", 1, stdin=script)
    assert (ran.status, ran.err) == (0, "")
    verbs = {line.split()[0] for line in script.replace("#> ", "").splitlines() if line}
    assert {command.name for command in find_game("warmachine").commands} <= verbs
