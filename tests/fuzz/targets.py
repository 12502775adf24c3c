"""What is fuzzed. Each makes one input from seeded dice, and says whether it was accepted.

A refusal is fine. Anything else that is raised is a finding. No input depends on an earlier one.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import cache
from pathlib import Path
from typing import NamedTuple

from textual import events

from ryf_tui import systems
from ryf_tui.engine.chances import spread
from ryf_tui.engine.completion import complete
from ryf_tui.engine.dice import Roller, parse_dice
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.grid.squares import square_name, square_named
from ryf_tui.engine.invisible import visible
from ryf_tui.engine.names import quote
from ryf_tui.session import Session
from ryf_tui.ui.host.keyboard import PASTE_PAUSES, Keyboard
from tests.engine.test_any_line import GRAMMAR, Trial, plausible_line
from tests.harness import any_text
from tests.storage.saved_games import SAVE, UNDO, on_disk
from tests.storage.test_loaders import SHEETS, mangled, played_and_undone


def stretched(chance, text, longest):
    """Now and then, a few of its characters over and over: a parser that goes back on itself is slow on that."""
    if not text or chance.random() > 0.1:
        return text
    start = chance.randrange(len(text))
    piece = text[start : start + chance.randint(1, 4)]
    size = chance.choice([longest // 100, longest - len(text), 3 * longest])
    return text[:start] + piece * (size // len(piece)) + text[start:]


def spoiled(chance, text, favoured):
    """Often as it was, or else with anything put in."""
    if chance.random() < 0.3:
        start = chance.randint(0, len(text))
        text = text[:start] + any_text(chance, 10, favoured) + text[start + chance.randint(0, 2) :]
    return stretched(chance, text, 2000)


@cache
def _demo(system):
    return Trial(system)


def at_the_demo(system):
    trial = copy(_demo(system))
    trial.table = copy(trial.table)
    return trial


def attempt(trial, line):
    table = trial.table
    complete(line, table.game.commands, lambda name: table.game.vocabulary(table.scene(), name))
    return trial.attempt(" ".join(line.splitlines()))


def command_lines(chance):
    trial = at_the_demo(chance.choice(systems.names()))
    line = spoiled(chance, plausible_line(trial.table, chance), GRAMMAR + "\\\u200b\u2063")
    assert visible(visible(line)) == visible(line)
    return attempt(trial, line)


def any_dice(chance, depth=0):
    def number():
        return chance.choice([1, 1, 2, 2, 3, 4, 6, 10, 10, 100, 0, 1000])

    if depth < 3 and chance.random() < 0.4:
        shape = chance.choice(["{} + {}", "{}+{}", "{}-{}", "({}+{})", "({})*{n}", "{n} * {}", "{}x{n}"])
        return shape.format(any_dice(chance, depth + 1), any_dice(chance, depth + 1), n=number())
    shapes = ["{}", "{}d6", "{}D{}", "d%", "{}d{}kh1", "4d{}kl{}", "{}d{}k{}", "{}d10dl1"]
    return chance.choice(["", "", "", "" if depth else "3x"]) + chance.choice(shapes).format(
        number(), number(), number()
    )


def dice(chance):
    text = spoiled(chance, any_dice(chance), "0123456789dDkhlx%()*+- !o²")
    try:
        found = parse_dice(text)
    except Refused:
        return False
    # Multiplied out, a text that was just short enough may no longer be.
    assert len(str(found)) > 2000 or parse_dice(str(found)) == found, text
    total = Roller(chance.randrange(1000), 0).roll(found).total
    with suppress(Refused):
        odds = spread(found, 40)
        assert abs(sum(odds) - 1) < 1e-6 and min(odds) > -1e-9, text
        assert odds[max(0, min(total, 40))] > 0, text
    return True


DICE_LINES = {
    "ryf1942": ["roll {}!", "hurt {who} {}", "heal {who} {}", "house unarmed={}"],
    "comandos": ["roll {}", "hurt {who} {}", "heal {who} {}", "house initiative={}", "weapon Sten damage={}"],
}


def dice_in_lines(chance):
    system = chance.choice(sorted(DICE_LINES))
    trial = at_the_demo(system)
    who = quote(chance.choice(trial.table.state.units).name)
    return attempt(trial, chance.choice(DICE_LINES[system]).format(any_dice(chance), who=who))


SQUARE_LINES = {
    "ryf1942": ["add Otto at={}", "wall {} C3"],
    "warstorm": ["hex {} level=2", "add Otto from=rifles formation=New side=German hex={}"],
    "warmachine": ["place Outpost at={}"],
    "planetfall": ["ground Knoll at={} to=12,12"],
}


def squares(chance):
    system = chance.choice(sorted(SQUARE_LINES))
    reach = chance.choice([9, 9, 9, 1100])
    column, row = chance.randrange(reach), chance.randrange(reach)
    usual = f"{column},{row}" if system == "planetfall" else square_name(column, row)
    text = spoiled(chance, chance.choice([usual, usual.lower(), f"{column:02}{row:02}"]), "AZaz019@,.-\u212a")
    if square := square_named(text):
        assert square_name(*square) == text.upper()
    return attempt(at_the_demo(system), chance.choice(SQUARE_LINES[system]).format(text))


def empty_folder():
    for path in Path().glob("game.*"):
        path.unlink()


def rosters(chance):
    system = chance.choice(sorted(SHEETS))
    data = mangled(chance, SHEETS[system]) if chance.random() < 0.7 else SHEETS[system]
    Path("sheet.csv").write_bytes(stretched(chance, data, 100_000))
    empty_folder()
    session = Session.open(SAVE, systems.find_game, system, 1)
    accepted = False
    with suppress(Refused):
        accepted = bool(session.run("import sheet.csv"))
    assert on_disk().state == session.state
    return accepted


@cache
def _played():
    empty_folder()
    return played_and_undone()


def undo_file(chance):
    save, journal, existed = _played()
    empty_folder()
    SAVE.write_bytes(save)
    UNDO.write_bytes(stretched(chance, mangled(chance, journal), 100_000))
    session, travelled = on_disk(), False
    session.past_commands()
    for line in chance.choices(["undo", "redo"], k=4):
        with suppress(Refused):
            travelled = bool(session.run(line))
        assert (session.state, session.log) in existed
    session.run("note play goes on")
    return travelled


SEQUENCES = b"\x1b \x1b[ \x1bO \x1b[M \x1b[< \x1b[200~ \x1b[201~ \x1b[A \x1b[48; \x1b[? ; : - 1 32 9999 99999999 u M m ~ t $y f"


def terminal_input(chance):
    pieces = [
        chance.choice(SEQUENCES.split()) if chance.random() < 0.8 else chance.randbytes(chance.randint(1, 4))
        for _piece in range(chance.randint(1, 12))
    ]
    data = stretched(chance, b"".join(pieces), 20_000)
    keyboard, heard = Keyboard(chance.choice(["utf-8", "latin-1"])), []
    while data:
        size = chance.choice([1, 3, 4096])
        heard += keyboard.feed(data[:size])
        data = data[size:]
        if chance.random() < 0.1:
            heard += keyboard.pause()
    for _pause in range(PASTE_PAUSES):
        heard += keyboard.pause()
    assert [event.key for event in keyboard.feed(b"n\x03")] == ["n", "ctrl+c"]
    return any(isinstance(event, events.Key | events.Paste) for event in heard)


class Target(NamedTuple):
    trial: Callable
    a_round: int
    """How many inputs it gets in each round."""
    floor: float
    """The share of them that must be accepted."""


TARGETS = {
    "lines": Target(command_lines, 30, 0.15),
    "dice": Target(dice, 100, 0.3),
    "dice-in-lines": Target(dice_in_lines, 10, 0.3),
    "squares": Target(squares, 15, 0.2),
    "rosters": Target(rosters, 10, 0.2),
    "undo": Target(undo_file, 5, 0.4),
    "terminal": Target(terminal_input, 100, 0.6),
}
