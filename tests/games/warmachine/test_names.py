"""Batches, names that look like squares, idle options and the campaign's limits."""

import pytest

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.records import replace


def test_a_name_beyond_the_widest_map_is_no_square(land):
    land.do("place HQ1 at=C7\nroad West HQ1\narmy Red name=MG42")
    assert land.do("march Blue HQ1")["miles"] == 14
    assert land.do("march Blue MG42")["miles"] == 100
    assert land.game.settle(land.state, land.rules.content) == land.state


def test_a_batch_is_named_whole_and_its_destroyed_are_passed_over(land):
    land.do(
        'add "Pike 1" Blue models=4\nadd "Pike 2" Blue models=4\nloss Pike1 destroyed\nloss Pike models=1'
    )
    assert land.unit("Pike 2")["models"] == 3
    land.do("replace Pike")
    assert [land.unit(name)["models"] for name in ("Pike 1", "Pike 2")] == [4, 4]
    assert land.do("remove Pike")["text"] == "Pike 1 is removed\nPike 2 is removed"


def test_days_that_no_truce_uses_are_named(met):
    assert (
        "Not used here: days." in met.do("decide Blue talk\ndecide Red talk\nterms Blue pass days=3")["text"]
    )


@pytest.mark.parametrize(
    ("field", "limit", "line"),
    [
        ("factions", 100, "faction Cryx"),
        ("armies", 500, "group New Cygnar at=West"),
        ("armies", 500, "detach Scout"),
        ("units", 5000, "add New Blue"),
    ],
)
def test_a_full_list_is_refused_in_plain_words(land, field, limit, line):
    present = getattr(land.state, field)
    land.state = replace(land.state, **{field: present + present[-1:] * (limit - len(present))})
    with pytest.raises(Refused, match=f"at most {limit} {field}"):
        land.do(line)
