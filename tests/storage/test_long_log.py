"""A log that is read a page at a time gives just what the full reader would."""

import random
import tomllib

import msgspec
import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import LogEntry, LogLine, Tone
from ryf_tui.storage import log_pages
from ryf_tui.storage.document import Document
from ryf_tui.storage.loading import parsed
from ryf_tui.systems import find_game
from ryf_tui.ui.screens.players_screen import PlayersScreen
from tests.harness import Screen, Table, assert_share
from tests.storage.saved_games import SAVE, edit, fight, on_disk, opened
from tests.storage.test_loaders import mangled

AWKWARD = ('"', "\\", ", tone = ", " }", "{ ", "[[log]]", "#", "'''", "ñ漢", "seats = { ", "a", " = true", "")
SEATS = ("u1", "side-a", "7", "text", "tone", "seats", "players", "detail", "a b", "ñ", "side:x")


@pytest.fixture(autouse=True)
def _pages_for_any_log(monkeypatch):
    monkeypatch.setattr(log_pages, "_WORTH_PAGING", 0)


def any_log(chance, count):
    def text():
        return "".join(chance.choices(AWKWARD, k=3))

    def line():
        seats = {seat: chance.choice([True, False, text()]) for seat in chance.sample(SEATS, 2)}
        told = chance.choice([True, False, text()])
        return LogLine(
            text(), chance.choice(list(Tone)), chance.random() < 0.3, told, chance.choice([{}, seats])
        )

    return tuple(
        LogEntry(number, tuple(line() for _ in range(chance.randint(1, 2)))) for number in range(count)
    )


def written(log):
    return Document.new("ryf1942", Table().state, log)


def read(data):
    """What the file means, or why it is refused, and whether pages were used."""
    try:
        found = parsed(data, "game", find_game)
    except Refused as refusal:
        return str(refusal), False
    document = found.loaded.document
    return (document.state, tuple(document.log), document.digest), bool(found.pages)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 7, 8, 300])
def test_pages_give_the_entries_and_the_hash_that_were_written(count):
    log = any_log(random.Random(count), count)
    document = written(log)
    data = b"".join(document.chunks)
    assert msgspec.convert(tomllib.loads(data.decode())["log"], tuple[LogEntry, ...]) == log
    assert read(data) == ((document.state, log, document.digest), True)


def test_damage_is_met_as_the_full_reader_meets_it(monkeypatch):
    data = b"".join(written(any_log(random.Random(1), 6)).chunks)
    copies = [mangled(random.Random(seed), data) for seed in range(150)]
    in_pages = [read(copy) for copy in copies]
    monkeypatch.setattr(log_pages, "_page_at", lambda *_where: None)
    assert [meaning for meaning, _paged in in_pages] == [read(copy)[0] for copy in copies]
    assert_share(sum(paged for _meaning, paged in in_pages), len(copies), 0.15)


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('"Note: 1", detail = 7', r"log\[6\].lines\[1\].detail: expected"),
        ('"Note: 1", seats = { a = true, a = false }', "not valid TOML"),
        ('"Note: 1", seats = { a = true, "a" = false }', "not valid TOML"),
        ('"Note: \x1b"', "not valid TOML"),
    ],
)
def test_a_mistake_far_back_in_the_log_is_named_on_opening(new, cause):
    fight("note 0", "note 1", "note 2")
    assert on_disk().log[5].lines[0].text == "Note: 1"
    edit('"Note: 1", tone = "accent"', new)
    with pytest.raises(Refused, match=cause):
        on_disk()


def test_what_looks_like_a_log_inside_a_string_stays_text():
    fight()
    fake = "x\n" + '\n[[log]]\nround = 0\nlines = [\n  { text = "a" },\n]\n' * 3
    edit("seed = 1\n", f"seed = 1\nbriefing = '''{fake}'''\n")
    assert (on_disk().state.briefing, len(on_disk().log)) == (fake.replace("\n", " "), 4)


def test_a_reversing_mark_far_back_is_dropped():
    fight("note ab", "note c")
    edit("Note: ab", "Note: a\u202eb")
    assert on_disk().log[4].lines[0].text == "Note: ab"


def test_a_watcher_reads_only_the_end_of_a_long_log():
    log = tuple(LogEntry(0, (LogLine(f"line {number}", players=True),)) for number in range(1000))
    SAVE.write_bytes(b"".join(written(log).chunks))
    gm, watcher = opened(), on_disk()
    screen = Screen(lambda desk: PlayersScreen(desk, watcher))
    first = watcher.stored_log.pages[0]
    gm.run("add Otto")
    assert screen.desk.poll() and "line 999" in screen.text and "Otto" in screen.text
    assert watcher.stored_log.pages[0] is first and "entries" not in vars(first)
    assert watcher.log[:1000] == log == watcher.stored_log[:-1] and watcher.stored_log[-2] == log[-1]


def test_undo_crosses_pages_and_keeps_a_comment():
    logs = [fight().log]
    for number in range(4):
        opened().run(f"note {number}")
        logs.append(on_disk().log)
    edit('  { text = "Note: 1"', '  # remember\n  { text = "Note: 1"')
    for log in reversed(logs[:-1]):
        opened().run("undo")
        assert on_disk().log == log
    assert "# remember" in SAVE.read_text()
