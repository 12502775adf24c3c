import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace


def turns(table, count):
    return [table.do("next") and table.show()["turn"] for _turn in range(count)]


def test_the_unaware_wait_for_the_alarm(table):
    table.do("set Hans unaware\nstart")
    assert turns(table, 3) == ["Bob", "Otto", "Ana"]
    table.do("alarm")
    assert turns(table, 2) == ["Bob", "Hans"]


def test_no_newcomer_edit_or_removal_costs_or_gives_a_turn(table):
    table.do("start\nnext\nadd Cid dice=10\ninit Ana 1\nremove Bob")
    assert table.show()["turn"] == "Cid"
    assert turns(table, 3) == ["Hans", "Otto", "Cid"]


def test_a_timer_keeps_its_point_when_its_unit_goes(table):
    table.do("start\nnext\ntimer Fuse 1\nremove Bob\nnext\nnext")
    assert table.show()["timers"] == [{"name": "Fuse", "rounds_left": 1}]
    assert "TIME: Fuse" in table.do("next")["text"]


def test_removal_clears_all_that_points_at_a_unit(table):
    table.do("set Hans loaded=0\nstart\naim Ana Hans\nbrawl Bob Hans dice=90\nreload Hans\nremove Hans")
    assert (table.unit("Ana")["aim"], table.state.bouts, table.state.chores) == (None, (), ())


def test_batches_number_on_and_answer_together(table):
    table.do("add Guard count=2 from=Sentry\nremove guard2\nadd Guard count=2 from=Sentry\nhurt Guard 3")
    guards = {u["name"]: u["hp"] for u in table.show()["units"] if "Guard" in u["name"]}
    assert guards == {"Guard 1": 7, "Guard 3": 7, "Guard 4": 7}


def test_a_skill_of_the_gms_own(table):
    with pytest.raises(Refused, match="With new"):
        table.do("skill Ana Crawl 30")
    table.do("skill Ana Crawl 30 new basic")
    assert table.do("combine Ana rifle crawl")["skill"] == 30


def test_healing_and_morale_stay_within_their_bounds(table):
    table.do("hurt Ana 99\nheal Ana 2d6 dice=3,4\nmorale Ana -99\nmorale Bob 5")
    assert table.unit("Ana").items() >= {"hp": 7, "morale": 0, "status": "ok"}.items()
    assert table.unit("Bob")["morale"] == 10


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("add Ghost hp=0", "at least 1"),
        ("add Horde count=5000 force", "at most 5000"),
        ("set Ana name=bob", "is taken"),
        ("set Ana", "Nothing to change"),
        ("hurt Ana -3", "negative"),
        ("house initiative=fast", "not a number or dice"),
        ("end", "No fight"),
    ],
)
def test_refusals(table, line, reason):
    with pytest.raises(Refused, match=reason):
        table.do(line)


def test_finishing_the_round_is_the_same_as_passing_each_turn(table):
    table.do("set Ana hidden\nset Hans loaded=0\nstart\ntimer Early 1\nnext\nnext\nreload Hans\ntimer Late 2")
    table.do("next round")
    began = table.state
    table.do("next round")
    skipped, table.state = table.state, began
    table.do("next\n" * 4)
    assert replace(table.state, commands=0) == replace(skipped, commands=0)
    # The players were told that round 3 began, so Otto, who ended round 2, would give the hidden Ana away.
    assert (table.show()["round"], table.show(players=True)["turn"]) == (3, "Bob")


@pytest.mark.parametrize("fall", ["hurt Hans 20", "set Hans dead", "set Hans knocked_out"])
def test_whoever_falls_stops_reloading(table, fall):
    table.do(f"set Hans loaded=0\nstart\nreload Hans\n{fall}")
    assert table.unit("Hans")["weapon"]["reloading"] == 0
    table.do("next round\nend")
    assert table.unit("Hans")["weapon"]["loaded"] == 0


def test_cancel_drops_the_oldest_timer_of_that_name(table):
    table.do("timer Fuse 2\ntimer Fuse 5\ncancel fuse")
    assert table.show()["timers"] == [{"name": "Fuse", "rounds_left": 5}]
    with pytest.raises(Refused, match="No timer"):
        table.do("cancel Patrol")


def test_dropping_a_weapon_ends_its_reload_and_its_aim(table):
    table.do("set Hans loaded=0\nstart\nreload Hans\naim Ana Hans\ndrop Hans Bolt\ndrop Ana Bolt")
    assert (table.unit("Hans")["weapons"], table.state.chores, table.unit("Ana")["aim"]) == ([], (), None)
