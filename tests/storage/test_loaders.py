"""Whatever is in a file, it is refused with a message or it plays: never a traceback, never a hang."""

import copy
import os
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ryf_tui import systems
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.markdown import log_as_markdown
from ryf_tui.engine.names import UNPRINTABLE
from ryf_tui.engine.view import Look, Scene
from ryf_tui.session import DEMO_SEED, Session
from ryf_tui.storage import folders, library
from ryf_tui.storage.document import Document
from ryf_tui.storage.spreadsheets import read_sheet
from ryf_tui.storage.writing import table_text
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, Table
from tests.storage.saved_games import SAVE, UNDO, fight, on_disk

every_game = pytest.mark.parametrize("system", systems.names())


def trials(count):
    """RYF_FUZZ=50 tries fifty times as many."""
    examples = count * int(os.environ.get("RYF_FUZZ", "1"))
    return settings(
        max_examples=examples, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )


GONE = object()
NUMBERS = (0, -1, 1, 2, 7, 99, -99, 10**6, 10**12, 2**70)
LIKELY = {
    bool: (True, False),
    int: NUMBERS,
    float: (*NUMBERS, 0.001, 1e300),
    str: ("", " ", "x", "{0} [/] %s", "A1", "ZZ99", "2d6", "0", "漢" * 60),
    type(None): (*NUMBERS, "x", True),
}
ANY = (GONE, "x", 1.5, float("nan"), [], [0], [[]], ["x"], {}, {"x": 1})
SCRAPS = [
    b"",
    b"\n",
    b'"',
    b"'''",
    b"[",
    b"]]",
    b"=",
    b"#",
    b"\0",
    b"\xff",
    b"\\",
    b".",
    b"9" * 30,
    b"\n[end]\n",
]


@cache
def demo(system):
    table = Table("\n".join(library.demo_script(system)), system, DEMO_SEED)
    return Document.new(system, table.state, table.log[-3:])


def spots(data, path=()):
    """The path to every value, table and list."""
    inside = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, value in inside:
        yield (*path, key), value
        yield from spots(value, (*path, key))


def by_key(data):
    """The spots grouped by key, so that a rare key is edited as often as a common one."""
    groups = {}
    for path, value in spots(data):
        groups.setdefault(tuple(part for part in path if isinstance(part, str)), []).append((path, value))
    return list(groups.values())


@st.composite
def edits(draw, groups):
    group = draw(st.sampled_from(groups))
    path, value = draw(st.sampled_from(group))
    others = [other for _path, other in group]
    return path, draw(st.one_of(*map(st.sampled_from, (LIKELY.get(type(value), ANY), others, ANY))))


def edited(data, path, value):
    """The file with one value changed. TOML has no None, so those keys are left out."""

    def spelled(item):
        if isinstance(item, dict):
            return {key: spelled(part) for key, part in item.items() if part is not None and part is not GONE}
        if isinstance(item, list):
            return [spelled(part) for part in item if part is not None and part is not GONE]
        return item

    holder = data = copy.deepcopy(data)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return table_text("", spelled(data)).encode()


@st.composite
def mangled(draw, data):
    for _change in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        scrap = draw(st.sampled_from(SCRAPS) | st.binary(max_size=8) | st.text(max_size=8).map(str.encode))
        data = data[:start] + scrap + data[start + draw(st.sampled_from([0, 1, 10, 200, len(data)])) :]
    return data


def play_or_refuse(data):
    SAVE.write_bytes(data)
    UNDO.unlink(missing_ok=True)
    try:
        session = on_disk()
    except Refused as refusal:
        assert str(SAVE) in str(refusal)
        return
    gm = Screen(lambda desk: GmScreen(desk, session), size=(140, 45))
    players = Screen(lambda desk: PlayersScreen(desk, session))
    for look in (Look(unfold=True), Look(unfold=True, players=True)):
        scene = session.scene(look)
        msgspec.json.encode(session.game.report(scene))
        log_as_markdown("game", session.game, scene, session.log)
        board = session.game.board(scene)
        for entry in board.entries:
            board.draw(entry)
            if not look.players:
                board.card(entry.key)
                board.sheet(entry.key)
    for line in ("next", "next round"):
        with suppress(Refused):
            session.run(line)
    gm.press("M")
    players.press("M")
    assert on_disk().log == session.log


@cache
def demo_data(system):
    """Every field of the demo's save, even those that the file leaves out for being at their default."""
    document = demo(system)
    fields = msgspec.json.decode(msgspec.json.encode({"state": document.state, "log": document.log}))
    data = {"format": 1, "system": system, **fields["state"], "log": fields["log"], "end": {}}
    return data, by_key(data)


@every_game
def test_the_demo_opens_when_it_is_not_edited(system):
    """Otherwise every edit below would be refused, and prove nothing."""
    SAVE.write_bytes(edited(demo_data(system)[0], ("format",), 1))
    assert on_disk().state == demo(system).state


@every_game
@trials(50)
@given(st.data())
def test_one_value_edited_in_a_save(system, data):
    fields, groups = demo_data(system)
    play_or_refuse(edited(fields, *data.draw(edits(groups))))


@every_game
@trials(25)
@given(st.data())
def test_a_save_with_bytes_mangled(system, data):
    play_or_refuse(data.draw(mangled(b"".join(demo(system).chunks))))


@cache
def content_files(system):
    """Each shipped file, cut down to the first rows of its tables."""
    found = []
    for path in sorted((folders.shipped_content() / system).rglob("*.toml")):
        data = tomllib.loads(path.read_text())
        data = {key: value[:4] if isinstance(value, list) else value for key, value in data.items()}
        found.append((data, by_key(data)))
    return found


def use_or_leave_out(system, data):
    path = folders.own_content(system) / "mine.toml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    game = systems.find_game(system)
    shelf = library.load(game)
    assert all("mine.toml" in mistake for mistake in shelf.mistakes)
    if not shelf.mistakes:
        for article in game.reference(Scene(game.state(), shelf.content)):
            article.page()
        for scenario in game.scenarios(shelf.content) if game.scenarios else ():
            with suppress(Refused):
                Table(scenario.line, system)
        with suppress(Refused):
            table = Table("\n".join(library.demo_script(system)), system, DEMO_SEED)
            play_or_refuse(b"".join(Document.new(system, table.state).chunks))


@every_game
@trials(20)
@given(st.data())
def test_one_value_edited_in_a_content_file(system, data):
    demo(system)
    fields, groups = data.draw(st.sampled_from(content_files(system)))
    use_or_leave_out(system, edited(fields, *data.draw(edits(groups))))


@every_game
@trials(10)
@given(st.data())
def test_a_content_file_with_bytes_mangled(system, data):
    fields, _groups = data.draw(st.sampled_from(content_files(system)))
    use_or_leave_out(system, data.draw(mangled(table_text("", fields).encode())))


SHEET = b'name;side;F;D;weapon;ranged\nMiller;allies;7;7;garand;4\n"Hans; the elder";axis;6;6;mp40;3\n'


@pytest.mark.parametrize(
    "system", [name for name in systems.names() if systems.find_game(name).sheet_command]
)
@trials(60)
@given(mangled(SHEET) | st.binary() | st.text('a1,;\t"\n\r=sep', max_size=40).map(str.encode))
def test_a_sheet_with_anything_in_it(system, data):
    Path("sheet.csv").write_bytes(data)
    table = Table(system=system)
    with suppress(Refused):
        assert not any(UNPRINTABLE.search(cell) for row in read_sheet("sheet.csv").rows for cell in row.cells)
        table.do(f"{table.game.sheet_command} sheet.csv")


def test_a_mangled_undo_file_never_gives_a_state_that_did_not_exist():
    session = fight()
    existed = []
    for line in (
        "hurt Hans 2d6",
        "add Otto count=2",
        "remove Miller",
        "next round",
        *["undo"] * 8,
        *["redo"] * 6,
    ):
        session.run(line)
        existed.append((session.state, session.log))
    save, journal = SAVE.read_bytes(), UNDO.read_bytes()

    @trials(40)
    @given(mangled(journal))
    def undo_and_redo(data):
        SAVE.write_bytes(save)
        UNDO.write_bytes(data)
        session = Session.read(SAVE, systems.find_game)
        for line in ("undo", "undo", "undo", "redo", "redo", "redo", "redo"):
            with suppress(Refused):
                session.run(line)
            assert (session.state, session.log) in existed

    undo_and_redo()
