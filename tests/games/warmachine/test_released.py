"""The released functions that the product no longer calls, under their old names."""

from ryf_tui.engine.events import Audience, Event
from ryf_tui.engine.params import Args
from ryf_tui.engine.play import Play
from ryf_tui.games.warmachine import umpire
from ryf_tui.games.warmachine.rules import campaigns, marches
from ryf_tui.games.warmachine.views import board, cards, cells, panes, players, report


def test_pieces_and_house_rules_are_changed(land):
    play = Play.scratch(land.state, land.rules.content)
    assert umpire.change_army(play, play.state.armies[0], rafts=True) == play.state.armies[0]
    assert umpire.change_unit(play, play.state.units[1], lost=3) == play.state.units[1]
    assert (play.state.armies[0].rafts, play.state.units[1].lost) == (True, 3)
    campaigns.house(play, Args(points=50))
    assert campaigns.house_text(play.state.house) == (
        "points=50 groups=2 supply=7 replacements=5 boosts=1 cmd_first=no"
    )


def test_an_old_module_gives_its_own_commands():
    assert [command.name for command in marches.COMMANDS] == ["march", "halt", "rafts", "spell"]
    assert [command.name for command in campaigns.COMMANDS] == ["campaign", "house"]


def test_the_old_views_go_on_hiding(land):
    land.do("faction Cygnar open\nmarch Blue Inn\nmarch Red Ford")
    sight = land.scene(players=True)
    assert [army.name for army in players.permitted(sight).state.armies] == ["Blue"]
    assert players.permitted(land.scene()).state is land.state
    for given in (sight, players.permitted(sight)):
        assert report.report(given) == land.show(players=True)
        assert "Red" not in str(board.board(given).entries)
        _to_settle, ahead = panes.panes(given)
        assert [row[1].text for row in ahead.rows] == ["Blue → Inn"]
    assert cells.faction_line(sight, land.state.factions[1])[1][0].text == "goals achieved: 0"
    assert cells.faction_line(land.scene(), land.state.factions[1])[1][0].text == "goals 0/2, places 1"


def test_the_old_views_give_players_last_nights_supply(land):
    land.do("army Blue at=Ford\narmy Red at=Mid")
    blue = land.state.armies[0]
    for sight, text in ((land.scene(), "cut 0/7"), (land.scene(players=True), "supplied")):
        assert report.in_supply(sight, blue) == (text == "supplied")
        assert cells.supply_cell(sight, blue).text == text
        assert cells.army_line(sight, blue, opened=False)[2][1].text == text
        assert text in cards.card(sight, blue, full=False).rows[2][0].text


def test_the_old_witness_tells_of_open_factions_only(land):
    land.do("faction Cygnar open")
    said = [Event("{army} halts", {"army": army}, Audience.SIDE, 0) for army in land.state.armies]
    said += [Event("A rumour", {}, audience, 0) for audience in (Audience.SIDE, Audience.TABLE)]
    assert [players.witness(land.state, event) for event in said] == ["Blue halts", "", "", "A rumour"]
