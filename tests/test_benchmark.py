from benchmarks.simulator import unpack_baseline
from benchmarks.speed import Pairs


def test_starts_are_timed_in_pairs_that_take_turns_to_go_first():
    """Ours always takes 1.5 times as long, while the machine slows down from pair to pair."""
    in_order_of_launch = iter([150, 100, 200, 300, 600, 400])
    pairs = Pairs.timed(in_order_of_launch.__next__, in_order_of_launch.__next__, 3)
    assert (pairs.own, pairs.base, pairs.ratios) == ([150, 300, 600], [100, 200, 400], [1.5, 1.5, 1.5])


def test_a_baseline_that_git_does_not_have_is_said_to_be_missing(tmp_path):
    assert "whole history" in unpack_baseline(tmp_path / "old", "0" * 40)
    assert not (tmp_path / "old").exists()
