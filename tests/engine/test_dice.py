from collections import Counter

import pytest
from icepool import d

from ryf_tui.engine import chances
from ryf_tui.engine.dice import Roller, parse_dice
from ryf_tui.engine.errors import Refused


def test_notation():
    assert Roller(0, 0, [4, 5, 3]).roll(parse_dice("2D6 - d4 + 10")).total == 16


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "0d6", "1d1", "1001d6", "600d6+600d8", "2d6+", "2 6", "1d6x2"]
)
def test_bad_notation_is_refused(text):
    with pytest.raises(Refused):
        parse_dice(text)


def test_the_stream_is_fair_and_resumes_from_its_position():
    roller = Roller(5, 0)
    faces = [roller.die(10) for _die in range(10_000)]
    # Chi-squared with nine degrees of freedom passes 27.9 once in a thousand times.
    assert sum((count - 1000) ** 2 / 1000 for count in Counter(faces).values()) < 27.9
    assert Roller(5, 9_990).several(10, 10) == tuple(faces[-10:])


@pytest.mark.parametrize(
    ("count", "sides", "bonus", "cap"), [(10, 10, 0, 120), (2, 6, 3, 30), (1, 4, -2, 9), (3, 6, 20, 10)]
)
@pytest.mark.parametrize("explode", [False, True])
def test_a_spread_agrees_with_icepool(count, sides, bonus, cap, explode):
    die = d(sides).explode(depth=14) if explode else d(sides)
    exact = (count @ die + bonus).clip(0, cap)
    spread = chances.spread(parse_dice(f"{count}d{sides}{bonus:+}"), cap, explode=explode)
    assert list(spread) == pytest.approx(
        [float(exact.probability(total)) for total in range(cap + 1)], abs=1e-8
    )
