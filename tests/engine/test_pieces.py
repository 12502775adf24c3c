from ryf_tui.engine.crowds import GrowingIndex
from ryf_tui.engine.pieces import change, in_bulk, now
from ryf_tui.engine.play import Play
from ryf_tui.games.ryf1942.state import Unit
from tests.harness import Table


def test_changes_in_bulk_leave_the_earlier_state_as_it_was():
    table = Table("add Man count=3")
    play = Play.scratch(table.state, table.rules.content)
    with in_bulk(play, Unit):
        for unit in table.state.units:
            with in_bulk(play, Unit):
                change(play, unit, hp=unit.id)
            assert now(play, unit).hp == unit.id
    assert [unit.hp for unit in table.state.units] == [18, 18, 18]
    assert isinstance(play.state.units, tuple)
    assert [unit.hp for unit in play.state.units] == [unit.id for unit in table.state.units]


def test_an_index_follows_a_list_that_grows_shrinks_or_is_another():
    index = GrowingIndex(str.lower)
    assert index.find(("Barn",), "barn") == "Barn"
    assert [index.find(("Barn", "BARN", "Mill"), key) for key in ("barn", "mill")] == ["Barn", "Mill"]
    assert index.find(("Barn",), "mill") is None
    assert [index.find(("Ford", "Mill"), key) for key in ("barn", "ford")] == [None, "Ford"]
