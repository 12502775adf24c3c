"""Ten times the work makes at most twelve times the calls. Unlike times, those are the same on every run."""

import sys
from itertools import count

import pytest

from benchmarks import growth
from ryf_tui.engine import batches
from ryf_tui.engine.play import Play
from tests.harness import Table


def calls(job):
    counter, before = count(), sys.getprofile()
    sys.setprofile(lambda *_event: next(counter))
    try:
        job()
    finally:
        sys.setprofile(before)
    return next(counter)


@pytest.mark.parametrize(
    "prepare", [growth.misspelt_content, growth.squadrons_moved, growth.seemingly_wiped_out]
)
def test_ten_times_the_work_makes_at_most_twelve_times_the_calls(prepare, monkeypatch, tmp_path):
    made = []
    # The first run pays for the imports.
    for size in (2, 30, 300):
        monkeypatch.setenv("RYF_HOME", str(tmp_path / str(size)))
        made.append(calls(prepare(size)))
    assert made[2] <= 12 * made[1]


def test_every_misspelt_name_is_listed_and_the_first_twenty_get_a_suggestion():
    mistakes = growth.misspelt_content(30)().mistakes
    assert ["Did you mean" in mistake for mistake in mistakes] == [True] * 20 + [False] * 10


def test_numbering_many_stems_copies_their_table_once_and_leaves_the_old_state_alone():
    table = Table("add Man count=2")
    play = Play.scratch(table.state, table.rules.content)
    batches.mark_used(play, "Able 3")
    copy = play.state.numbered
    batches.mark_used(play, "Man 7")
    assert batches.claim(play, "Able", 2, set(), 2) == ["Able 4", "Able 5"]
    assert play.state.numbered is copy
    assert (copy, table.state.numbered) == ({"man": 7, "able": 5}, {"man": 2})
