import pytest

from ryf_tui import systems
from ryf_tui.engine import limits
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grammar import is_blank
from ryf_tui.session import DEMO_SEED, Session
from ryf_tui.storage import library
from tests.storage.saved_games import SAVE, UNDO, fight, on_disk, opened, points


def test_undo_and_redo_survive_a_restart_byte_for_byte():
    texts = []
    session = fight()
    for line in ("hurt Hans 2d6", "add Otto count=3", "remove Hans", "next round", "note done"):
        texts.append(SAVE.read_bytes())
        session.run(line)
    last = SAVE.read_bytes()
    for text in reversed(texts):
        opened().run("undo")
        assert SAVE.read_bytes() == text
    for _text in texts:
        opened().run("redo")
    assert SAVE.read_bytes() == last


def test_a_new_command_ends_redo():
    session = fight("hurt Hans 1", "undo", "hurt Hans 2")
    with pytest.raises(Refused, match="nothing to redo"):
        session.run("redo")


def test_the_last_steps_are_kept_and_the_file_stays_small(monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 5)
    session = fight(*["hurt Hans 1"] * 17)
    assert UNDO.read_bytes().count(b"\n") <= 10
    for _step in range(5):
        session.run("undo")
    assert points(session)["Hans"] == 18 - 12
    with pytest.raises(Refused, match="nothing to undo"):
        session.run("undo")


def test_huge_steps_do_not_grow_the_file_without_end(monkeypatch):
    session = fight()
    monkeypatch.setattr(limits, "FILE_BYTES", 20_000)
    for _turn in range(20):
        session.run("add Otto count=20")
        session.run("undo")
    assert UNDO.stat().st_size < 30_000
    session.run("redo")
    assert len(session.state.units) == 23


def test_the_file_may_be_deleted():
    session = fight()
    UNDO.unlink()
    with pytest.raises(Refused, match="nothing to undo"):
        session.run("undo")
    session.run("hurt Hans 1")
    session.run("undo")
    assert points(on_disk())["Hans"] == 18


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-20], lambda _data: b"\xff\x00[", lambda data: data.replace(b'"hp":18', b'"hp":17')],
    ids=["cut", "rubbish", "altered"],
)
def test_a_damaged_step_is_named_and_never_applied(damage):
    session = fight("hurt Hans 4")
    before = SAVE.read_bytes()
    UNDO.write_bytes(damage(UNDO.read_bytes()))
    with pytest.raises(Refused, match=r"game\.toml\.undo is damaged"):
        session.run("undo")
    assert SAVE.read_bytes() == before
    session.run("hurt Hans 1")
    session.run("undo")
    assert points(on_disk())["Hans"] == 14


def test_a_line_torn_by_a_crash_costs_no_step():
    session = fight()
    UNDO.write_bytes(UNDO.read_bytes() + b'\n{"before":"12')
    session.run("hurt Hans 1")
    with pytest.raises(Refused, match="nothing to redo"):
        session.run("redo")
    for _step in range(5):
        session.run("undo")
    assert session.state.units == ()


def test_play_goes_on_when_the_file_cannot_be_written():
    session = fight()
    UNDO.unlink()
    UNDO.mkdir()
    assert "cannot be undone. Cannot write game.toml.undo: it is a folder" in session.run("hurt Hans 4").text
    assert points(on_disk())["Hans"] == 14


@pytest.mark.parametrize("system", systems.names())
def test_a_whole_demo_is_undone_with_a_restart_before_each_step(system):
    session = Session.open(SAVE, systems.find_game, system, DEMO_SEED)
    games = [(session.state, session.log)]
    for line in library.demo_script(system):
        if not is_blank(line) and session.run(line).state is not games[-1][0]:
            games.append((session.state, session.log))
    for game in reversed(games[1:]):
        session = on_disk()
        assert (session.state, session.log) == game
        session.run("undo")
    assert (session.state, session.log) == games[0]
