"""Where each of those who are sent to an area, or to spread out, takes up a post."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from functools import cache, partial

from ryf_tui.engine.grid.ground import Ground
from ryf_tui.engine.grid.paths import Gait
from ryf_tui.engine.grid.squares import Square, square_name, squares_around
from ryf_tui.engine.grid.terrain import COVER_RANKS
from ryf_tui.engine.ground.layout import Mapped, ground_of, locate, tract_named

_SPREAD_STEPS = 3


def cover_offered(ground: Ground, square: Square) -> int:
    """Cover in the square itself is from every side, and so worth a little more than the same cover beside it."""
    return shelter_on(ground)(square)


def shelter_on(ground: Ground) -> Callable[[Square], int]:
    """`cover_offered`, for one who asks it of many squares."""
    return ground.notes.get(shelter_on) or ground.note(shelter_on, cache(partial(_shelter, ground)))


def _shelter(ground: Ground, square: Square) -> int:
    beside = (ground.at(other) for other in ground.neighbours(square))
    best_beside = max((COVER_RANKS[kind.cover] for kind in beside if not kind.only_inside), default=0)
    own = COVER_RANKS[ground.at(square).cover]
    return max(2 * own + 1 if own else 0, 2 * best_beside)


def _ranked(
    ground: Ground, squares: Iterable[Square], centre: Square, gait: Gait, burning: Container[str]
) -> list[str]:
    """For men the best cover comes first, and then the nearest to the centre."""

    def merit(square: Square) -> tuple[bool, bool, int, int]:
        kind = ground.at(square)
        # Nobody stands in a doorway, on a window sill or on a wall while there is anywhere else.
        awkward = kind.breachable or (kind.steps > 1 and kind.cover == "none")
        cover = cover_offered(ground, square) if gait is Gait.FOOT else 0
        off_centre = (square[0] - centre[0]) ** 2 + (square[1] - centre[1]) ** 2
        return square_name(*square) in burning, awkward, -cover, off_centre

    usable = [square for square in squares if gait.crosses(ground.at(square))]
    return [square_name(*square) for square in sorted(usable or [centre], key=merit)]


def _near(ground: Ground, centre: Square, count: int) -> list[Square]:
    """The square, and those round it on its side of any wall."""
    width = next(
        (steps for steps in range(_SPREAD_STEPS) if (2 * steps + 1) ** 2 >= 1.5 * count - 1), _SPREAD_STEPS
    )
    around = (square for square in squares_around(centre, width) if ground.holds(square))
    return [square for square in around if not ground.between(centre, square).barrier]


def allot_posts(
    state: Mapped,
    place: str,
    count: int,
    crowd: Counter[str],
    gait: Gait = Gait.FOOT,
    burning: Container[str] = (),
) -> list[str]:
    """That many squares of an area, or round a square. When no free one is left, they double up.

    `crowd` counts who is on each square, and these are added to it.
    """
    ground, tract, centre = ground_of(state), tract_named(state, place), locate(state, place)
    assert centre, "only a place on the map has posts"
    ranked = _ranked(ground, tract.squares if tract else _near(ground, centre, count), centre, gait, burning)
    posts = [square for square in ranked if not crowd[square]][:count]
    posts += [ranked[number % len(ranked)] for number in range(count - len(posts))]
    crowd.update(posts)
    return posts
