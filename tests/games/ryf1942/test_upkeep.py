"""Cancelling timers, dropping weapons, the list of care, and naming a batch."""

import pytest

from ryf_tui.engine.errors import Refused
from tests.harness import Table


def timers(table):
    return [(timer["name"], timer["at"], timer["rounds_left"]) for timer in table.show()["timers"]]


def test_cancel_drops_the_oldest_timer_of_that_name_and_tells_players_nothing():
    table = Table("timer patrol 2 secret\ntimer patrol 5\nsmoke barn\nsmoke mill")
    assert table.do("cancel pat")["text"] == "Cancelled: patrol"
    assert table.log[-1].lines[0].told(players=True) == ""
    with pytest.raises(Refused, match="could be smoke barn, smoke mill"):
        table.do("cancel smoke")
    table.do("cancel mill")
    assert timers(table) == [("patrol", None, 5), ("smoke", "barn", 4)]
    with pytest.raises(Refused, match='No timer is called "dawn"'):
        table.do("cancel dawn")


def test_drop_takes_the_weapon_and_its_reload_and_the_next_comes_to_hand():
    table = Table("add Ann weapon=garand,colt loaded=0\nstart\nreload Ann")
    assert table.do("drop Ann garand")["text"] == "Ann drops the M1 Garand"
    assert [weapon["name"] for weapon in table.unit("Ann")["weapons"]] == ["Colt M1911"]
    assert "loaded" not in table.do("next")["text"]
    with pytest.raises(Refused, match='No weapon of Ann is called "garand"'):
        table.do("drop Ann garand")


def test_care_puts_the_players_unconscious_first_and_offers_no_breath_that_could_kill():
    table = Table("add Hans side=axis\nadd Ann pc\nadd Bob pc\nadd Cy pc")
    assert table.do("care")["text"] == "Nobody needs care."
    # Physique 6 dies at -12, and a breath may cost 1.
    table.do("hurt Hans 20\nhurt Ann 5\nhurt Bob 29")
    before = table.state
    offers = table.rules.apply(table.state, "care").offers
    assert [offer.line for offer in offers] == [
        "stabilise unit=Bob", "breath Ann", "rest Ann,Bob", "treat unit=Bob", "firstaid target=Bob", "treat unit=Ann",
        "firstaid target=Ann", "stabilise unit=Hans", "treat unit=Hans", "firstaid target=Hans",
    ]  # fmt: skip
    assert (offers[0].label, table.rules.apply(before, "care").state) == ("Stabilise Bob (-11/18)", before)
    table.do("start")
    assert "rest" not in table.do("care")["text"]


def test_a_batch_answers_to_its_name_unless_something_has_that_very_name():
    table = Table("add Guard count=2\nadd Guardian\nadd Man count=2\nadd Man\nhurt Guard 1\nhurt Man 2")
    assert [unit["hp"] for unit in table.show()["units"]] == [17, 17, 18, 18, 18, 16]
