"""Seats that share a drawing of the roster."""

from ryf_tui.engine.seats import character_seats
from ryf_tui.seating.boards import Boards
from ryf_tui.seating.chair import Chair
from tests.seating.tables import chair, game


def test_each_sees_what_it_would_by_itself():
    gm = game("add Spy pc side=axis F=7 hidden at=H8\nhouse fog")
    boards = Boards()
    seats = {seat.names[0]: seat for seat in character_seats(gm.state.characters)}
    chairs = {name: Chair(gm, seat, boards) for name, seat in seats.items()}
    for line in ("next", "damage Bob 4", "ask Ann notice vs=15", "undo", "move Spy H7"):
        gm.run(line)
        for language in ("en", "es"):
            for name, sharing in chairs.items():
                assert sharing.view(language) == chair(name).view(language)
    assert chairs["Ann"].view()["roster"] is chairs["Bob"].view()["roster"]
