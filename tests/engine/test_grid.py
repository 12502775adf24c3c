"""Sight against a ruler in exact fractions, and paths against a plain search, on random maps."""

import random
from fractions import Fraction
from itertools import pairwise, product

import pytest

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait, reach, route
from ryf_tui.engine.grid.terrain import sign_mistakes
from ryf_tui.engine.grid.vision import flags_of, vision_over
from ryf_tui.storage import library
from ryf_tui.systems import find_game

HALF = Fraction(1, 2)
# The design's table, written out again.
STEPS = {**dict.fromkeys(".=,_+/u", 1), **dict.fromkeys("-T:", 2), **dict.fromkeys('o"', 3), "x": 4, "~": 4}
COVER = {"#": 3, "o": 3, "T": 3, "-": 2, '"': 2, "u": 2, ":": 1}
COVER_NAMES = [None, "small", "large", "wall"]
CROSSES = {Gait.FOOT: set(STEPS), Gait.WHEELS: set(".=,"), Gait.TRACKS: set('.=,:"-ux')}


def ground_of(rows):
    return Ground(rows, library.load(find_game("ryf1942")).content.terrain, (len(rows[0]), len(rows)))


def random_rows(chance, width, height):
    signs = chance.choice(["#", '"', "T", '##+/o-"TT:ux~=_', '#+"T'])
    share = chance.choice([0.05, 0.15, 0.35])
    return [
        "".join(chance.choice(signs) if chance.random() < share else "." for _x in range(width))
        for _y in range(height)
    ]


def squares_of(rows):
    return list(product(range(len(rows[0])), range(len(rows))))


def clipped(start, end, square):
    """The part of the segment that lies in the closed square, as fractions of its length."""
    low, high = Fraction(0), Fraction(1)
    for first, last, centre in zip(start, end, square, strict=True):
        if first == last:
            if first != centre:
                return None
            continue
        one, other = sorted((centre + side - first) / (last - first) for side in (-HALF, HALF))
        low, high = max(low, one), min(high, other)
    return (low, high) if low <= high else None


def by_the_ruler(rows, start, end):
    """Whether a wall is in the way, whether anything else hides, and the cover."""
    box = product(*(range(min(pair), max(pair) + 1) for pair in zip(start, end, strict=True)))
    met = {one: part for one in box if one not in (start, end) and (part := clipped(start, end, one))}
    sign = {(x, y): rows[y][x] for x, y in (*met, end)}
    crossed = [one for one, (low, high) in met.items() if low < high]
    corners = [low for one, (low, high) in met.items() if low == high and sign[one] in "#+"]

    def beside(one, other):
        return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= 1

    walled = any(sign[one] in "#+" for one in crossed) or len(set(corners)) < len(corners)
    hedged = any(sign[one] == '"' and not beside(one, start) and not beside(one, end) for one in crossed)
    wooded = sum(sign[one] == "T" for one in crossed) >= 2
    shelters = [sign[end], *(sign[one] for one in met if beside(one, end) and sign[one] != "u")]
    return walled, hedged or wooded, COVER_NAMES[max(COVER.get(one, 0) for one in shelters)]


def test_sight_and_cover_agree_with_an_exact_ruler():
    chance, kinds = random.Random(1), set()
    for _map in range(40):
        rows = random_rows(chance, 11, 9)
        ground = ground_of(rows)
        for _pair in range(60):
            start, end = chance.choices(squares_of(rows), k=2)
            line = ground.between(start, end)
            found = (bool(line.barrier), bool(line.screen), line.shelter.kind.cover if line.shelter else None)
            assert found == by_the_ruler(rows, start, end), (rows, start, end)
            kinds.add(found)
    assert len(kinds) >= 12, "of the 16 ways in which the three can come together"


def seen_from(ground, origin, smoke=frozenset()):
    flags = flags_of(ground, vision_over(ground, smoke).seen_from(origin))
    return {ground.square(index) for index, flag in enumerate(flags) if flag}


def test_the_sweep_sees_just_what_the_ruler_does_and_sight_is_mutual():
    chance = random.Random(2)
    for _map in range(60):
        rows = random_rows(chance, chance.randint(1, 24), chance.randint(1, 18))
        ground, squares = ground_of(rows), squares_of(rows)
        for origin in chance.choices(squares, k=3):
            seen = seen_from(ground, origin)
            assert seen == {one for one in squares if ground.between(origin, one).is_clear}, (rows, origin)
            assert seen == {one for one in squares if ground.between(one, origin).is_clear}, (rows, origin)


def test_adding_a_wall_never_reveals_anything():
    chance, hid = random.Random(3), 0
    for _map in range(150):
        rows = random_rows(chance, 12, 10)
        origin, (x, y) = chance.choices(squares_of(rows), k=2)
        walled = [*rows[:y], rows[y][:x] + "#" + rows[y][x + 1 :], *rows[y + 1 :]]
        before, after = seen_from(ground_of(rows), origin), seen_from(ground_of(walled), origin)
        assert after <= before, (rows, origin, x, y)
        # The second sweep may be the first one used again.
        assert after == {one for one in squares_of(rows) if ground_of(walled).between(origin, one).is_clear}
        hid += after < before
    assert hid > 50


def test_smoke_hides_what_is_in_it_and_behind_it():
    ground, smoke = ground_of(["......"]), frozenset({(3, 0)})
    assert seen_from(ground, (0, 0), smoke) == {(0, 0), (1, 0), (2, 0)}
    assert seen_from(ground, (2, 0), smoke) == {(0, 0), (1, 0), (2, 0), (3, 0)}
    assert seen_from(ground, (3, 0), smoke) == {(2, 0), (3, 0), (4, 0)}


def may_step(rows, gait, here, there):
    if max(abs(here[0] - there[0]), abs(here[1] - there[1])) != 1:
        return False
    beside = [rows[here[1]][there[0]], rows[there[1]][here[0]]]
    if here[0] != there[0] and here[1] != there[1] and ("#" in beside or not CROSSES[gait] & set(beside)):
        return False
    return rows[there[1]][there[0]] in CROSSES[gait]


def by_relaxing(rows, gait, start):
    """Bellman and Ford's method: improve any square from any neighbour until nothing improves."""
    squares, best = squares_of(rows), {start: 0}
    moves = [(here, there) for here in squares for there in squares if may_step(rows, gait, here, there)]
    improved = True
    while improved:
        improved = False
        for here, (x, y) in moves:
            if here in best and best[here] + STEPS[rows[y][x]] < best.get((x, y), 10**6):
                best[x, y], improved = best[here] + STEPS[rows[y][x]], True
    return best


@pytest.mark.parametrize("gait", Gait)
def test_paths_agree_with_a_plain_search(gait):
    chance, cut_off = random.Random(4), 0
    for _map in range(25):
        rows = random_rows(chance, 9, 7)
        ground, start = ground_of(rows), chance.choice(squares_of(rows))
        best = by_relaxing(rows, gait, start)
        assert reach(ground, start, 5, gait) == {one: steps for one, steps in best.items() if steps <= 5}
        dangers = frozenset(chance.choices(squares_of(rows), k=8))
        for goal in squares_of(rows):
            way = route(ground, start, goal, gait, dangers)
            assert (way.steps if way else None) == best.get(goal), (rows, start, goal)
            cut_off += not way
            if way and way.squares:
                assert all(may_step(rows, gait, *step) for step in pairwise([start, *way.squares]))
                assert (way.squares[-1], sum(STEPS[rows[y][x]] for x, y in way.squares)) == (goal, way.steps)
    assert cut_off > 20


def test_danger_is_gone_round_only_if_that_is_no_further():
    danger = frozenset({(1, 0)})
    assert route(ground_of(["...", "..."]), (0, 0), (2, 0), Gait.FOOT, danger).squares == ((1, 1), (2, 0))
    assert route(ground_of(["...", ".:."]), (0, 0), (2, 0), Gait.FOOT, danger).squares == ((1, 0), (2, 0))


def test_a_ragged_row_and_an_unknown_sign_are_named_with_their_line_and_column():
    ragged, unknown = sign_mistakes(["..", "...", ".?.", "..."], ".#")
    assert ragged.startswith("line 1, column 3: this row has 2 signs")
    assert unknown.startswith('line 3, column 2 (B3): "?" is no sign')
