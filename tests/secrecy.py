"""The property that every game is held to: two games that differ only in a seat's secrets look the same to it.

A game describes its cases in tests/games/NAME/secret_cases.py, as CASES.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from typing import NamedTuple

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.markdown import log_as_markdown
from ryf_tui.engine.records import replace
from tests.harness import Table


class Case(NamedTuple):
    seat: str
    """What `--as` would be given, or nothing for the whole table."""
    scene: str
    """Set up in both games."""
    secret_scene: str
    """Set up in one. `{number}` is from 1 to 30, and differs from run to run."""
    public: Sequence[str]
    """Lines for both games, given with force. Each must go through at some time."""
    secret: Sequence[str]
    """Lines for one. Each must go through at some time."""
    then: str = ""
    """Given to both after the scenes."""
    catch_up: Callable[[Table], None] = lambda table: None
    """Plays out any turn that the seat cannot see, in the game with the secrets."""


def _all_of(board):
    lines = [(entry.subject, entry.key == board.active, board.draw(entry)) for entry in board.entries]
    pages = [(board.card(entry.key), board.sheet(entry.key)) for entry in board.entries]
    squares = []
    if board.grid:
        grid = board.grid(board.entries[0].key if board.entries else "")
        spots = [(x, y) for x in range(min(grid.columns, 12)) for y in range(min(grid.rows, 10))]
        squares = [grid.focus, *((grid.square(*spot), grid.describe(*spot)) for spot in spots)]
    return board.headline, lines, pages, board.panes, squares


def views(table, viewer):
    """All that the program can show someone."""
    game, scene = table.game, table.scene(players=viewer, unfold=True)
    lists = sorted({param.vocabulary for command in game.commands for param in command.params} - {""})
    known = game.known(scene, viewer)
    return {
        "report": game.report(scene),
        "board": _all_of(game.board(scene)),
        "export": log_as_markdown("game", game, scene, table.log),
        "completions": {name: game.vocabulary(scene, name) for name in (*lists, "filters")},
        "seats": [seat.names for seat in game.seats(known)],
        "dice": (known.seed, known.dice_rolled, known.commands),
    }


def _accepts(table, line):
    try:
        table.do(line)
    except Refused:
        return False
    return True


def _in_step(table, step):
    """Both games roll the same and give out the same ids for a public line, whatever secrets came before."""
    counters = [key for key in ("dice_rolled", "next_id", "last_id") if hasattr(table.state, key)]
    table.state = replace(table.state, **dict.fromkeys(counters, 1000 * step))
    return table


def _viewer(table, seat):
    return table.game.find_seat(table.scene(), seat) if seat else True


def _source(table, seat):
    """All that the engine hands a seat's views."""
    return table.game.known(table.scene(), _viewer(table, seat)), _read_by(table, seat)


def _read_by(table, seat):
    viewer = _viewer(table, seat)
    told = ((entry.round, line.told(players=viewer)) for entry in table.log for line in entry.lines)
    return [(round_, text) for round_, text in told if text]


def _check_hidden_turn(case, waiting, before, after, given):
    """A turn that the seat cannot see must look like the turn before it or the one after, clocks and all.

    What it has just read in the log, such as a fire's damage, cannot be held back, so that is left aside.
    """
    if _read_by(waiting, case.seat) == _read_by(before, case.seat):
        shown, *lookalikes = (one.show(players=_viewer(one, case.seat)) for one in (waiting, before, after))
        assert shown in lookalikes, ("a hidden turn", given)


def play_out(system, case, seed, steps, accepted: Counter):
    """Raises AssertionError at the first line after which the seat can tell the two games apart. Returns them."""
    chooser = random.Random(seed)
    plain = Table(case.scene, system)
    secretive = Table(f"{case.scene}\n{case.secret_scene.format(number=chooser.randint(1, 30))}", system)
    tables, given = (plain, secretive), []

    def compare_views():
        expected, found = (views(table, _viewer(table, case.seat)) for table in tables)
        for road in expected:
            assert found[road] == expected[road], (road, given)

    for table in tables:
        assert _accepts(_in_step(table, 1), case.then), case.then
    compared = None
    for line in chooser.choices([*case.public, *case.secret], k=steps):
        given.append(line)
        case.catch_up(secretive)
        if line in case.secret:
            accepted[line] += _accepts(secretive, line)
        else:
            before = copy(plain)
            went_through = [_accepts(_in_step(table, len(given) + 1), f"{line} force") for table in tables]
            accepted[line] += all(went_through)
            waiting = copy(secretive)
            case.catch_up(secretive)
            if waiting.state is not secretive.state:
                _check_hidden_turn(case, waiting, before, plain, given)
        case.catch_up(secretive)
        # Drawing is most of the work, and views of one same source cannot differ.
        sources = [_source(table, case.seat) for table in tables]
        if sources[0] != sources[1] and sources != compared:
            compare_views()
            compared = sources
    compare_views()
    assert secretive.show() != plain.show() or secretive.log != plain.log
    return tables
