"""The d100 against a skill: five difficulties, six degrees, and their chances."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import pick_row
from ryf_tui.engine.records import Named

FACES = range(1, 101)
DISASTER_FROM = 96


class Difficulty(Named, frozen=True, kw_only=True):
    modifier: int


VERY_EASY = Difficulty(name="very easy", es="muy fácil", aliases=("MF",), modifier=-40)
"""Its modifier is for shooting. Any other very easy check succeeds with no roll."""
NORMAL = Difficulty(name="normal", aliases=("N",), modifier=0)
DIFFICULTIES = (
    VERY_EASY,
    Difficulty(name="easy", es="fácil", aliases=("F",), modifier=-20),
    NORMAL,
    Difficulty(name="hard", es="difícil", aliases=("D",), modifier=20),
    Difficulty(name="very hard", es="muy difícil", aliases=("MD",), modifier=40),
)


def find_difficulty(typed: str) -> Difficulty:
    return pick_row(typed, DIFFICULTIES, _("difficulty")) if typed else NORMAL


class Degree(StrEnum):
    HIGH_SUCCESS = "high_success"
    MEDIUM_SUCCESS = "medium_success"
    LOW_SUCCESS = "low_success"
    LOW_FAILURE = "low_failure"
    MEDIUM_FAILURE = "medium_failure"
    HIGH_FAILURE = "high_failure"

    @property
    def succeeds(self) -> bool:
        return self in (Degree.HIGH_SUCCESS, Degree.MEDIUM_SUCCESS, Degree.LOW_SUCCESS)

    @property
    def label(self) -> str:
        return _(_LOOKS[self].label)

    @property
    def level(self) -> str:
        return _(_LOOKS[self].level)

    @property
    def sign(self) -> str:
        return _LOOKS[self].sign

    @property
    def tone(self) -> Tone:
        return _LOOKS[self].tone


class _Look(NamedTuple):
    label: str
    level: str
    sign: str
    tone: Tone


_LOOKS = {
    Degree.HIGH_SUCCESS: _Look(N_("high success"), N_("high"), "█", Tone.GOOD),
    Degree.MEDIUM_SUCCESS: _Look(N_("medium success"), N_("med"), "▒", Tone.GOOD),
    Degree.LOW_SUCCESS: _Look(N_("low success"), N_("low"), "░", Tone.GOOD),
    Degree.LOW_FAILURE: _Look(N_("low failure"), N_("low"), "-", Tone.NORMAL),
    Degree.MEDIUM_FAILURE: _Look(N_("medium failure"), N_("med"), "x", Tone.WARNING),
    Degree.HIGH_FAILURE: _Look(N_("high failure"), N_("high"), "!", Tone.DANGER),
}


def degree_of(skill: int, face: int, modifier: int = 0) -> Degree:
    tens = skill // 10
    edge = max(0, 10 - tens)  # The book's X.
    total = face + modifier
    if face >= DISASTER_FROM:
        return Degree.HIGH_FAILURE
    if total > skill + tens:
        return Degree.MEDIUM_FAILURE
    if total > skill:
        return Degree.LOW_FAILURE
    if total <= edge:
        return Degree.HIGH_SUCCESS
    if total <= skill - edge:
        return Degree.MEDIUM_SUCCESS
    return Degree.LOW_SUCCESS


@lru_cache(maxsize=1024)
def bands(skill: int, modifier: int = 0) -> dict[Degree, range]:
    """The faces of the die that give each degree. A band may be empty."""
    sizes = Counter(degree_of(skill, face, modifier) for face in FACES)
    found, first = {}, 1
    for degree in Degree:
        found[degree] = range(first, first + sizes[degree])
        first += sizes[degree]
    return found


def degree_chances(skill: int, modifier: int = 0) -> dict[Degree, float]:
    return {degree: len(faces) / 100 for degree, faces in bands(skill, modifier).items()}


def success_chance(skill: int, modifier: int = 0) -> float:
    return sum(len(faces) for degree, faces in bands(skill, modifier).items() if degree.succeeds) / 100
