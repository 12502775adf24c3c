"""Whatever is in a file, it is refused with a message or it plays: never a traceback, never a hang."""

import copy
import os
import random
import re
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import pytest

from ryf_tui import systems
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.markdown import log_as_markdown
from ryf_tui.engine.names import UNPRINTABLE, printable
from ryf_tui.engine.view import Look, Scene
from ryf_tui.session import DEMO_SEED, Session
from ryf_tui.storage import folders, library
from ryf_tui.storage.document import Document
from ryf_tui.storage.spreadsheets import read_sheet
from ryf_tui.storage.writing import table_text
from ryf_tui.ui.screens.gm_screen import GmScreen
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, Table, any_text, assert_share, ryf
from tests.storage.saved_games import SAVE, UNDO, fight, on_disk

every_game = pytest.mark.parametrize("system", systems.names())


def fuzz(trial, count, floor, system=""):
    """Give `trial` seeded dice so many times. It returns whether its file was taken, as `floor` of them must be.

    RYF_FUZZ=50 tries fifty times as many.
    """
    seeds = range(count * int(os.environ.get("RYF_FUZZ", "1")))
    assert_share(sum(trial(random.Random(f"{system} {seed}")) for seed in seeds), len(seeds), floor)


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


def any_edit(chance, groups):
    group = chance.choice(groups)
    path, value = chance.choice(group)
    others = [other for _path, other in group]
    pools = ([new for new in pool if new != value] for pool in (LIKELY.get(type(value), ANY), others, ANY))
    return path, chance.choice(chance.choice([pool for pool in pools if pool]))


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


def any_scrap(chance):
    text = any_text(chance, 8).encode(errors="surrogatepass")
    return chance.choice([chance.choice(SCRAPS), chance.randbytes(chance.randint(0, 8)), text])


def slipped(chance, data):
    """Damage that may well leave the syntax whole: inside a word, to a digit, to a line or in a comment."""
    letters = re.sub(r'["\\]', "", printable(any_text(chance, 8))).encode()
    pattern, new = chance.choice(
        [
            (rb'(?<=\w)(?=")|(?<=[a-z])(?=;)', letters),
            (rb"\d", b"%d" % chance.choice(NUMBERS)),
            (rb"(?m)^.+\n", b""),
            (rb"\n", b"\n#" + letters + b"\n"),
        ]
    )
    start, end = chance.choice([found.span() for found in re.finditer(pattern, data)] or [(0, 0)])
    return data[:start] + new + data[end:]


def mangled(chance, data):
    if chance.random() < 0.4:
        return slipped(chance, data)
    for _change in range(chance.randint(1, 3)):
        start = chance.randint(0, len(data))
        lost = chance.choice([0, 0, 1, 1, 10, 200, len(data)])
        data = data[:start] + any_scrap(chance) + data[start + lost :]
    return data


def play_or_refuse(data):
    SAVE.write_bytes(data)
    UNDO.unlink(missing_ok=True)
    try:
        session = on_disk()
    except Refused as refusal:
        assert str(SAVE) in str(refusal)
        return False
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
    return True


@cache
def demo_data(system):
    """Every field of the demo's save, even those that the file leaves out for being at their default."""
    document = demo(system)
    fields = msgspec.json.decode(msgspec.json.encode({"state": document.state, "log": document.log[:]}))
    data = {"format": 1, "system": system, **fields["state"], "log": fields["log"], "end": {}}
    return data, by_key(data)


@every_game
def test_the_demo_opens_when_it_is_not_edited(system):
    """Otherwise every edit below would be refused, and prove nothing."""
    SAVE.write_bytes(edited(demo_data(system)[0], ("format",), 1))
    assert on_disk().state == demo(system).state


@every_game
def test_one_value_edited_in_a_save(system):
    fields, groups = demo_data(system)
    fuzz(lambda chance: play_or_refuse(edited(fields, *any_edit(chance, groups))), 50, 0.15, system)


@every_game
def test_a_save_with_bytes_mangled(system):
    save = b"".join(demo(system).chunks)
    fuzz(lambda chance: play_or_refuse(mangled(chance, save)), 25, 0.12, system)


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
    return not shelf.mistakes


@every_game
def test_one_value_edited_in_a_content_file(system):
    def trial(chance):
        fields, groups = chance.choice(content_files(system))
        return use_or_leave_out(system, edited(fields, *any_edit(chance, groups)))

    fuzz(trial, 20, 0.1, system)


@every_game
def test_a_content_file_with_bytes_mangled(system):
    def trial(chance):
        fields, _groups = chance.choice(content_files(system))
        return use_or_leave_out(system, mangled(chance, table_text("", fields).encode()))

    fuzz(trial, 15, 0.1, system)


SHEETS = {
    "warstorm": b"roll,2,6,10\n2,-,1,2\n3,0,2,4\n\nterrain,AP,AT,ART\nwoods,4,2,3\nbocage,5,,\n",
    "ryf1942": b'name;side;F;D;weapon;ranged\nMiller;allies;7;7;garand;4\n"Hans; the elder";axis;6;6;mp40;3\n',
}


@pytest.mark.parametrize(
    "system", [name for name in systems.names() if systems.find_game(name).sheet_command]
)
def test_a_sheet_with_anything_in_it(system):
    def trial(chance):
        separators = "".join(chance.choices('a1,;\t"\n\r=sep', k=chance.randint(0, 40))).encode()
        noise = chance.randbytes(chance.randint(0, 40))
        Path("sheet.csv").write_bytes(
            chance.choice([noise, separators, *[mangled(chance, SHEETS[system])] * 3])
        )
        table = Table(system=system)
        with suppress(Refused):
            assert not any(
                UNPRINTABLE.search(cell) for row in read_sheet("sheet.csv").rows for cell in row.cells
            )
            table.do(f"{table.game.sheet_command} sheet.csv")
            return True
        return False

    fuzz(trial, 100, 0.12, system)


def played_and_undone():
    """A save, its undo file, and every state that the game was ever in."""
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
    return SAVE.read_bytes(), UNDO.read_bytes(), existed


def test_a_mangled_undo_file_never_gives_a_state_that_did_not_exist():
    save, journal, existed = played_and_undone()

    def undo_and_redo(chance):
        SAVE.write_bytes(save)
        UNDO.write_bytes(mangled(chance, journal))
        session = Session.read(SAVE, systems.find_game)
        travelled = False
        for line in ("undo", "undo", "undo", "redo", "redo", "redo", "redo"):
            with suppress(Refused):
                session.run(line)
                travelled = True
            assert (session.state, session.log) in existed
        return travelled

    fuzz(undo_and_redo, 40, 0.65)


def test_a_string_of_several_lines_is_cleaned_beside_a_row_of_hedges():
    ryf("run", "game.toml", stdin="terrain hedge A1 D2 fill\nadd Hans")
    save = Path("game.toml")
    assert '\n  \'""""\',\n' in save.read_text()
    save.write_text(save.read_text().replace('name = "Hans"', 'name = """Ha\nns"""'))
    assert "\n" not in ryf("show", save, "--json").json[0]["units"][0]["name"]
