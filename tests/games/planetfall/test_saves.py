import random
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.session import Session
from ryf_tui.storage import folders, library
from ryf_tui.storage.writing import plain
from ryf_tui.systems import find_game
from tests.harness import Table, ryf

SAMPLE = Path(__file__).with_name("format1.toml")
LINES = (
    "next", "next round", "end", "start", "activate {s}", "drop {s} {m}", "strike {m} by={s} x=6", "resolve",
    "resolve lost=1", "designate {m} by={s}", "move {s} {p}", "place {s} {p}", "place {m} {p}", "place {s} {p} model=2",
    "damage {s}", "damage {s} model=1 points=-1", "disembark {s}", "cqb {s} {t}", "set {s} reserve", "set {s} models=2",
    "set {s} aboard={t}", "set {s} dr=3", "set {s} base=3 at={p}", "remove {s}", "disorder {s} disordered", "initiative",
    "house template=20", "table 60 44", "zoom",
)  # fmt: skip


def test_a_save_loads_equal_and_undoes_exactly():
    session = Session.demo(find_game, "planetfall")
    states = [session.state]
    for line in ("next", "strike Storm by=Walkers", "house template=5.5", "remove Command"):
        session.run(line)
        assert Session.read(session.path, find_game).state == session.state
        states.append(session.state)
    for state in reversed(states[:-1]):
        session.run("undo")
        assert session.state == state


def test_format_1_opens_whole(tmp_path):
    shown = ryf("show", shutil.copy(SAMPLE, tmp_path), "--json").json[0]
    assert (shown["round"], shown["active"], len(shown["units"]), len(shown["ground"])) == (
        1,
        "Walkers",
        9,
        2,
    )
    assert [marker["value"] for marker in shown["markers"]] == [6, 1, 3, 2, 4]
    assert [attack["squadron"] for attack in shown["attacks"]] == ["Scouts"]


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('name = "Crown"', 'name = "blade"', "given twice"),
        ("\nturn = ", "\nturn = 99", "turn: nothing"),
        ("transport = ", "transport = 99", "transport: nothing"),
        ('status = "aboard"', 'status = "table"', "only while aboard"),
        ('status = "reserve"', 'status = "lost"', "every model"),
        ("at = [60, 12]", "at = [160, 12]", "off the table"),
        ('name = "Crown"', 'name = "--"', "a letter or a digit"),
        ("value = 6", "value = 7", "from 1 to 6"),
    ],
)
def test_a_mistake_by_hand_is_named(tmp_path, old, new, mistake):
    (tmp_path / "edited.toml").write_text(SAMPLE.read_text().replace(old, new, 1))
    ran = ryf("check", tmp_path / "edited.toml")
    assert ran.status == 1
    assert mistake in ran.err


def test_a_home_made_faction_travels_in_the_save():
    own = folders.own_content("planetfall") / "mine.toml"
    own.parent.mkdir(parents=True)
    own.write_text('[[factions]]\nname = "Pirates"\ndrop = 2\nartillery = 3\n')
    ryf("run", "a.toml", "--system", "planetfall", stdin="marker A faction=pirates kind=drop")
    own.unlink()
    assert (
        ryf("run", "a.toml", "--json", stdin="marker B faction=pirates kind=artillery").json[0]["value"] == 3
    )


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_forced_the_state_loads_and_draws(seed):
    chance, table = random.Random(seed), Table("\n".join(library.demo_script("planetfall")), "planetfall")
    squadrons, markers = (
        [piece.name for piece in group] for group in (table.state.squadrons, table.state.markers)
    )
    accepted, checked = 0, None
    for _command in range(80):
        point = f"{chance.randrange(73)},{chance.randrange(49)}"
        names = {"s": chance.choice(squadrons), "t": chance.choice(squadrons), "m": chance.choice(markers)}
        with suppress(Refused):
            table.do(chance.choice(LINES).format(p=point, **names) + " force")
            accepted += 1
        if table.state is checked:
            continue
        checked = table.state
        loaded = msgspec.convert(plain(table.state), type(table.state))
        assert table.game.settle(loaded, table.rules.content) == table.state
        for players in (False, True, table.game.seats(table.state)[seed % 2]):
            board = table.game.board(table.scene(players=players))
            assert all(board.draw(entry) and board.sheet(entry.key).rows for entry in board.entries)
            assert table.show(players=players)["round"] == table.state.round
    assert accepted >= 80 * 0.4
