"""The small fight that the storage tests play."""

from pathlib import Path

from ryf_tui.session import Session
from ryf_tui.systems import find_game

SAVE = Path("game.toml")
BACKUP = Path("game.toml.bak")
UNDO = Path("game.toml.undo")
FIGHT = (
    "add Miller side=allies pc F=7 D=7 ranged=4 weapon=garand init=21",
    "add Hans side=axis F=6 weapon=mp40 at=barn init=15",
    "add José side=allies F=5 init=9",
    "start",
)


def opened(path=SAVE):
    return Session.open(Path(path), find_game, "ryf1942", seed=1)


def on_disk(path=SAVE):
    return Session.read(Path(path), find_game)


def fight(*more):
    session = opened()
    for line in (*FIGHT, *more):
        session.run(line)
    return session


def points(session):
    return {unit.name: unit.hp for unit in session.state.units}


def edit(old, new, path=SAVE):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))
