import re
import shutil
from contextlib import suppress
from copy import copy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import is_blank
from ryf_tui.games.comandos import GAME
from ryf_tui.session import Session
from ryf_tui.storage import folders, library
from ryf_tui.storage.document import Document
from ryf_tui.storage.saves import parse_save
from ryf_tui.systems import find_game
from tests.harness import Table, ryf

SAMPLE = Path(__file__).with_name("format1.toml")
MANUAL = (Path(__file__).parents[3] / "docs" / "comandos.md").read_text(encoding="utf-8")


def new_session(path):
    return Session.open(path, find_game, "comandos", 1)


def test_a_save_loads_equal_and_undoes_exactly(tmp_path):
    session = new_session(tmp_path / "raid.toml")
    states = []
    for line in library.demo_script("comandos")[1:]:
        states.append(session.state)
        session.run(line)
    assert Session.read(session.path, find_game).state == session.state
    for before in reversed(states):
        session.run("undo")
        assert session.state == before


def test_the_sample_of_format_1_opens_whole(tmp_path):
    save = shutil.copy(SAMPLE, tmp_path)
    shown = ryf("show", save, "--json").json[0]
    units = {unit["name"]: unit for unit in shown["units"]}
    assert (shown["day"], shown["round"], shown["turn"]) == (3, 2, "Moreno")
    assert shown["brawls"] == [["Brandt", "Quinn"], ["Duval", "Brandt"]]
    assert shown["timers"] == [{"name": "Patrol", "rounds_left": 3}]
    assert units["Ashby"]["weapon"]["jammed"]
    assert units["Gunner"]["weapon"]["reloading"] == 2
    assert units["Moreno"]["aim"] == {"target": "Gunner", "modifier": -20}
    assert units["Moreno"]["skills"]["crawl"] == 30
    assert units["Duval"]["weapons"][1]["name"] == "Welrod"
    assert Session.read(Path(save), find_game).state.house.clear == 2


def edited(tmp_path, old, new):
    text = SAMPLE.read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "edited.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return tmp_path / "edited.toml"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('name = "Thompson"', 'name = "Tommy"', 'units["Ashby"].weapons: No weapon is called "Tommy"'),
        ('rank = "lieutenant"', 'rank = "admiral"', "No rank is called"),
        ("Forgery = ", "Juggling = ", "No skill is called"),
        ('name = "Moreno"', 'name = "ASHBY"', "given twice"),
        ("id = 2\n", "id = 1\n", "given twice"),
        ('damage = "1d6"', 'damage = "lots"', 'weapons["Welrod"].damage'),
        ("clear = 2", 'initiative = "fast"', "house.initiative"),
    ],
)
def test_a_mistaken_hand_edit_is_named(tmp_path, old, new, reason):
    ran = ryf("check", edited(tmp_path, old, new))
    assert ran.status == 1
    assert reason in ran.err


def test_a_unit_deleted_by_hand_leaves_nothing_dangling(tmp_path):
    gunner = re.search(r'\[\[units\]\]\nname = "Gunner".*?\n\n', SAMPLE.read_text(encoding="utf-8"), re.S)[0]
    path = edited(tmp_path, gunner, "")
    assert "Gunner" not in ryf("show", path).out
    assert ryf("run", path, stdin="next round\nnext round\n").status == 0


def test_the_manuals_script_does_what_it_says():
    result = Table(system="comandos").do(re.search(r"```\n(weapon Carbine.*?)```", MANUAL, re.S)[1])
    assert (result["other"]["total"], result["total"], result["damage"]) == (55, 42, 3)


def test_the_example_script_uses_every_command_and_runs_to_its_end():
    script = (Path(__file__).parents[3] / "docs/examples/comandos.ryf").read_text(encoding="utf-8")
    verbs = {line.split()[0] for line in script.replace("#> ", "").splitlines() if not is_blank(line)}
    assert verbs == {command.name for command in GAME.commands}
    ran = ryf("run", "./raid.toml", "--system", "comandos", "--seed", 1, stdin=script)
    assert (ran.status, ran.err, "left over" in ran.out) == (0, "", False)


def test_a_save_carries_the_home_made_content_that_it_uses(tmp_path):
    own = folders.own_content("comandos")
    own.mkdir(parents=True)
    (own / "mine.toml").write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])
    assert ryf("run", "./raid.toml", "--system", "comandos", stdin="add Ana from=Sapper\n").status == 0
    shutil.rmtree(own)
    ran = ryf(
        "run",
        "./raid.toml",
        "--json",
        stdin="check Ana demolitions\nadd Bob\nattack Ana Bob dice=90,90,90,90\n",
    )
    assert (ran.status, ran.json[0]["skill"], len(ran.json[2]["shots"])) == (0, 60, 4)


def test_kept_weapons_and_templates_serve_other_saves(tmp_path):
    first = new_session(tmp_path / "first.toml")
    for line in (
        "add Ana hp=9",
        "skill Ana Bow 50 new",
        "weapon Bow skill=bow damage=1d6 capacity=1 keep",
        "give Ana Bow",
        "savetemplate Ana Archer",
    ):
        first.run(line)
    second = new_session(tmp_path / "second.toml")
    second.run("add Bob count=2 from=Archer")
    assert second.run("attack bob1 bob2").fields["skill"] == 50


def test_a_faulty_content_file_is_named(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        'format = 1\nsystem = "comandos"\n[[templates]]\nname = "Odd"\nhp = 5\nweapons = ["Ray"]\n'
    )
    assert 'templates["Odd"]: No weapon is called "Ray"' in ryf("check", path).err


WHO = st.sampled_from(["Ashby", "Moreno", "Quinn", "Brandt", "Gunner", "sentry2", "axis"])
LINES = st.sampled_from(
    [
        *(
            "next",
            "next round",
            "start",
            "end",
            "day 3",
            "alarm",
            "add New from=Commando",
            "weapon Sten capacity=2",
        ),
        *(
            f"{verb} {{0}}"
            for verb in ["reload", "unjam", "clean", "move", "mount", "remove", "wake", "separate"]
        ),
        *(
            f"{verb} {{0}} {{1}}"
            for verb in ["attack", "aim", "brawl", "silent", "contest", "odds attack", "odds brawl"]
        ),
        *("hurt {0} 2d6", "heal {0} 5", "set {0} hidden", "set {0} dead", "drop {0} MG", "wield {0} colt"),
    ]
)


def test_any_play_can_be_drawn_and_loads_as_it_was():
    demo = Table("\n".join(library.demo_script("comandos")), system="comandos")
    tried, accepted = [], []

    @settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.tuples(LINES, WHO, WHO, st.booleans()), min_size=15, max_size=30))
    def play(steps):
        table = copy(demo)
        for line, one, other, force in steps:
            tried.append(line)
            with suppress(Refused):
                table.do(line.format(one, other) + (" force" if force else ""))
                accepted.append(line)
        for players in (False, True, *GAME.seats(table.state)):
            board = GAME.board(table.scene(players=players, unfold=True))
            assert all(len(board.draw(entry)) == 3 for entry in board.entries)
        data = b"".join(Document.new("comandos", table.state).chunks)
        assert parse_save(data, "save", find_game).document.state == table.state

    play()
    assert len(accepted) / len(tried) > 0.6
