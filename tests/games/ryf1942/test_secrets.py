"""Nothing secret reaches the players, by any road."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.markdown import log_as_markdown
from ryf_tui.engine.records import replace
from ryf_tui.ui.printing import board_text
from tests.harness import Table

SCENE = """
add Ann pc side=allies F=40 ranged=5 weapon=garand at=B2 init=20
add Pal side=allies F=40 weapon=grw34 heavy=9 at=ridge init=6
add Hans side=axis F=90 ranged=6 weapon=mp40 at=E2 init=12
add Man count=2 side=axis squad=Men F=90 weapon=kar98k at=barn init=9
add Car vehicle=kubelwagen at=barn
"""
SECRET_SCENE = """
add Ghost side=axis hidden F=90 heavy=9 class=sniper weapon=kar98k at=tower init={init}
give Ghost grw34
add Lurker side=axis hidden F=90 squad=Men at=barn
add Spy side=allies hidden F=90 at=D2 init=7
add Tiger vehicle=panzer hidden at=C3
set Hans F=95 I=9 defence=1 medicine=4 spare=7
"""
PUBLIC = [
    "next", "next", "next", "attack Ann Hans rolled=20 damage=3", "attack Hans Ann rolled=25 damage=2",
    "attack Men Ann dist=90 rolled=20,2 damage=1", "move Hans F3", "move Ann barn", "throw Ann at=E2 with=incendiary rolled=20 damage=4",
    "ignite barn with=molotov damage=1", "douse barn", "douse Men", "smoke C3", "timer dawn 2", "heal Ann 3", "hurt axis 1",
    "mortar Pal at=barn dist=900 rolled=25 shell=smoke", "check Ann notice vs=10 rolled=12", "reload Ann",
]  # fmt: skip
SECRET = [
    "move Ghost cellar", "move Ghost D4", "set Ghost name=Phantom", "set Phantom name=Ghost", "aim Ghost Ann", "hurt Ghost 2",
    "attack Ghost Ann dist=300 rolled=1", "mortar Ghost at=B2 dist=400000 rolled=25 force", "note the bridge is mined",
    "timer ambush 2 secret", "roll 2d6 secret", "check Ann notice vs=10 secret", "oppose Ghost stealth Ann notice",
    "plant Ghost at=bridge with=antitank rolled=20", "add Shade hidden side=axis at=attic init=30", "remove Shade",
    "heal Hans 1", "dist tower cellar 30", "set Hans loaded=32 cover=none", "suppress Lurker at=nowhere", "move Tiger C4",
]  # fmt: skip


def players_view(table):
    scene = table.scene(players=True)
    board = table.game.board(scene)
    grid = board.grid("Ann")
    squares = [(grid.square(x, y), grid.describe(x, y)) for x in range(8) for y in range(6)]
    export = log_as_markdown("game", table.game, scene, table.log)
    return table.show(players=True), board_text(board, ascii_only=False), squares, export


def hidden_unit_acts(table):
    return any(unit["hidden"] and unit["name"] == table.show()["turn"] for unit in table.show()["units"])


def attempt(table, line):
    with suppress(Refused):
        table.do(line)


def publicly(table, line, number):
    # Both games roll the same for it, whatever secret rolls came before.
    table.state = replace(table.state, dice_rolled=1000 * number)
    attempt(table, f"{line} force")


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.integers(1, 30), st.lists(st.sampled_from(PUBLIC + SECRET), min_size=10, max_size=30))
def test_two_games_that_differ_only_in_secrets_look_the_same(init, lines):
    plain, secretive = Table(SCENE + "start"), Table(SCENE + SECRET_SCENE.format(init=init) + "start")
    for number, line in enumerate(lines):
        while line in PUBLIC and hidden_unit_acts(secretive):
            secretive.do("next")
        if line in SECRET:
            attempt(secretive, line)
            continue
        for table in (plain, secretive):
            publicly(table, line, number)
        while hidden_unit_acts(secretive):
            publicly(secretive, "next", number)
        assert players_view(secretive) == players_view(plain)


def test_while_a_hidden_unit_acts_the_turn_and_round_stay():
    table = Table(SCENE + SECRET_SCENE.format(init=30) + "start")
    assert (table.show()["turn"], table.show(players=True)["turn"]) == ("Ghost", "Ann")
    table.do("next\nnext\nnext\nnext\nnext")
    before = players_view(table)
    table.do("next")
    assert (table.show()["round"], table.show()["turn"], before[0]["turn"]) == (2, "Ghost", "Pal")
    assert players_view(table) == before


def test_a_squad_in_which_only_the_hidden_stand_shows_no_turn():
    table = Table(SCENE + SECRET_SCENE.format(init=1) + "start\nhurt Man1,Man2 300\nnext\nnext")
    assert (table.show()["turn"], table.show(players=True)["turn"]) == ("Men", "Hans")


def test_of_the_enemy_they_get_only_name_place_and_status():
    table = Table(
        SCENE + "hurt Hans 261\nattack Ann Hans rolled=20 damage=3\nplant Hans at=road with=plastic rolled=20"
    )
    shown = table.show(players=True)
    assert {"name": "Hans", "at": "E2", "status": "incapacitated"} in shown["units"]
    assert (shown["units"][0]["hp"], shown["timers"]) == (120, [])
    assert "270" not in players_view(table)[3]


def test_a_hidden_sniper_shows_only_as_the_wound():
    table = Table(SCENE + SECRET_SCENE.format(init=1) + "attack Ghost Ann dist=300 dice=9,9,9,1,2")
    assert [line.told(players=True) for line in table.log[-1].lines] == ["", "13 damage. Ann has 107/120"]
