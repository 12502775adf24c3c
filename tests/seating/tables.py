"""A small fight with two players, and the GM's session on it."""

from pathlib import Path

from ryf_tui.seating.chair import Chair
from ryf_tui.session import Session
from ryf_tui.systems import find_game

SAVE, INBOX = Path("game.toml"), Path("game.toml.seats")
FIGHT = """
terrain wall C4 F4
add Ann pc side=allies F=7 D=7 ranged=4 notice=3 weapon=garand,frag at=B2 init=20
add Hans side=axis F=20 weapon=mp40 at=E2 init=15
add Bob pc side=allies F=7 weapon=garand at=B3 init=12
add Man count=2 side=axis squad=Men F=20 weapon=kar98k at=G2 init=9
add Lurker side=axis hidden squad=Men F=20 weapon=kar98k at=G1
start
"""
RAID = """
add Ana from=Commando pc init=9
add Hans from="Squad leader" hp=200 init=8
start
"""
HIT = "attack Ann Hans dice=6,6,6,2,3"
"""7 + 4 + 6 is 17, against 10 for short range and a Defence of 1."""


def game(more="", script=FIGHT, system="ryf1942"):
    return Session.open(SAVE, find_game, system, 1, f"{script}\n{more}".splitlines())


def chair(name="Ann"):
    return Chair.open(SAVE, find_game, name)


def unit(session, name):
    session.follow()
    return next(one for one in session.state.units if one.name == name)


def read_by(name):
    return [line["text"] for line in chair(name).view()["log"]]
