import json

from ryf_tui.session import Session
from ryf_tui.systems import find_game
from tests.harness import ryf


def all_that_players_get(session):
    calls = (("show", "--json"), ("show",), ("export",))
    return "\n".join(ryf(verb, session.path, "--players", *rest).out for verb, *rest in calls)


def test_players_learn_of_meetings_and_battles_but_of_no_army():
    session = Session.demo(find_game, "warmachine")
    session.run("decide Storm retreat")
    text = all_that_players_get(session)
    assert "Khador MEETS Cryx at Fellgate" in text
    assert "Khador at Fellgate: victory" in text
    for secret in (*session.state.armies, *session.state.units):
        assert secret.name not in text
    assert "retreat" not in text
    assert "make a truce" not in text


def test_an_open_faction_is_shown_and_no_other():
    session = Session.demo(find_game, "warmachine")
    for line in ("faction Khador open", "march Iron Pinewick", "march Night Lakeside", "reveal Wild"):
        session.run(line)
    text = all_that_players_get(session)
    assert "Iron Fist marches on Pinewick" in text
    assert "Wild Hunt of Circle Orboros fields: Druid Corm" in text
    assert "Night Raiders" not in text


def test_a_hidden_armys_move_changes_nothing_that_players_see(land):
    land.do("faction Cygnar open\narmy Blue at=Ford")

    def seen():
        board = land.game.board(land.scene(players=True))
        squares = [board.grid("").describe(column, 4) for column in range(24)]
        return (
            json.dumps(land.show(players=True)),
            [board.draw(e) for e in board.entries],
            board.panes,
            squares,
        )

    before = seen()
    land.do("army Red at=Mid\nmarch Red Inn\nartifact Red force")
    assert seen() == before
