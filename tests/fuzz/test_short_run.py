"""One round of `make fuzz`, always the same, under its caps."""

import sys

import pytest

from tests.fuzz import runner
from tests.fuzz.targets import TARGETS, Target

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")


def test_a_seeded_round_finds_nothing():
    assert runner.fuzz(TARGETS, seed=1, seconds=0) == []


def endless(chance):
    while True:
        chance.random()


@pytest.mark.parametrize(
    ("trial", "finding"),
    [
        (endless, "TooSlow"),
        (lambda _chance: bytes(2 * runner.MEMORY), "MemoryError"),
        (lambda _chance: False, "proves little"),
    ],
)
def test_a_bad_parser_would_be_found(monkeypatch, trial, finding):
    monkeypatch.setattr(runner, "INPUT_SECONDS", 0.05)
    assert finding in runner.fuzz({"bad": Target(trial, 1, 0.5)}, seed=1, seconds=0)[0]
