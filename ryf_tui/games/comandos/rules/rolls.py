"""One roll of the d100: what it is made of, throwing it, and its sum for the log."""

from collections.abc import Iterable
from typing import NamedTuple

from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.pieces import now
from ryf_tui.engine.tags import tag_terms
from ryf_tui.engine.wording import Text
from ryf_tui.games.comandos.content import Skill
from ryf_tui.games.comandos.field import Field, World
from ryf_tui.games.comandos.rules import degrees
from ryf_tui.games.comandos.rules.degrees import VERY_EASY, Degree, Difficulty
from ryf_tui.games.comandos.rules.wounds import shift_morale
from ryf_tui.games.comandos.state import Unit


class Modifier(NamedTuple):
    """It is added to the d100, so plus is harder."""

    reason: Text
    value: int


class Check(NamedTuple):
    """The one description that both a roll and its odds are worked out from."""

    level: int
    skill: Skill | None = None
    untrained: bool = False
    modifiers: tuple[Modifier, ...] = ()
    automatic: bool = False
    by: int | None = None
    """The id of the unit whose player may be asked for the dice."""

    def plus(self, modifiers: Iterable[Modifier]) -> "Check":
        return self._replace(modifiers=(*self.modifiers, *(m for m in modifiers if m.value)))

    def at(self, difficulty: Difficulty, mod: int = 0) -> "Check":
        """For anything but a shot, where very easy is a modifier like the rest."""
        if difficulty is VERY_EASY:
            return self._replace(automatic=True)
        return self.plus([Modifier(difficulty.label, difficulty.modifier), Modifier(_("mod"), mod)])

    @property
    def modifier(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def title(self) -> str:
        label = self.skill.label if self.skill else _("skill")
        name = f"{label} {self.level}"
        return _("{skill} untrained").format(skill=name) if self.untrained else name

    @property
    def reasons(self) -> str:
        text = ", ".join(f"{modifier.reason} {modifier.value:+}" for modifier in self.modifiers)
        return f" ({text})" if text else ""

    @property
    def chances(self) -> dict[Degree, float]:
        if self.automatic:
            return dict.fromkeys(Degree, 0.0) | {Degree.MEDIUM_SUCCESS: 1.0}
        return degrees.degree_chances(self.level, self.modifier)

    @property
    def chance(self) -> float:
        return 1.0 if self.automatic else degrees.success_chance(self.level, self.modifier)


class Result(NamedTuple):
    check: Check
    face: int
    """0 for an automatic success."""

    @property
    def total(self) -> int:
        return self.face + self.check.modifier

    @property
    def degree(self) -> Degree:
        if self.check.automatic:
            return Degree.MEDIUM_SUCCESS
        return degrees.degree_of(self.check.level, self.face, self.check.modifier)

    @property
    def margin(self) -> int:
        return self.check.level - self.total

    @property
    def fields(self) -> dict[str, object]:
        rolled = {"roll": self.face, "total": self.total, "margin": self.margin}
        return {
            "degree": self.degree.value,
            "success": self.degree.succeeds,
            "critical": self.degree is Degree.HIGH_SUCCESS,
            "fumble": self.degree is Degree.HIGH_FAILURE,
            "skill": self.check.level,
            **({} if self.check.automatic else rolled),
        }

    def __str__(self) -> str:
        check = self.check
        if check.automatic:
            return _("{skill}, very easy, no roll: {degree}").format(
                skill=check.title, degree=self.degree.label
            )
        total = f"{self.face}{check.modifier:+} = {self.total}" if check.modifiers else self.face
        return _("{total} vs {skill}{reasons}: {degree}").format(
            total=total, skill=check.title, reasons=check.reasons, degree=self.degree.label
        )


def with_tags(world: World, unit: Unit | None, check: Check) -> Check:
    return check.plus(Modifier(*term) for term in tag_terms(world.state, unit)) if unit else check


def check_of(world: World, unit: Unit | None, skill: Skill) -> Check:
    if unit and skill.name in unit.skills:
        return with_tags(world, unit, Check(unit.skills[skill.name], skill, by=unit.id))
    untrained = Check(world.state.house.untrained, skill, untrained=True, by=unit.id if unit else None)
    return with_tags(world, unit, untrained)


def _purpose(check: Check) -> str:
    if highest := round(100 * check.chance):
        return _("{skill} needs {face} or less").format(skill=check.title, face=highest)
    return _("{skill} cannot succeed").format(skill=check.title)


def throw(play: Field, check: Check) -> Result:
    if check.automatic:
        return Result(check, 0)
    play.dice.call_for(check.by, _purpose, check)
    return Result(check, play.dice.die(100))


def suffer(play: Field, unit: Unit, result: Result) -> None:
    """A high failure costs morale. Any harm beyond that is the GM's to give."""
    if result.degree is Degree.HIGH_FAILURE and play.state.house.morale:
        with play.details():
            shift_morale(play, now(play, unit), -play.state.house.morale)


def tell_roll(play: Field, result: Result, template: str, outline: str, **facts: object) -> None:
    """The roller's side reads the `result` with its sum, and others only the `degree`."""
    degree = result.degree
    play.say(template, degree.tone, outline=outline, result=result, degree=degree.label, **facts)


def roll_for(play: Field, unit: Unit, check: Check) -> Result:
    result = throw(play, check)
    tell_roll(play, result, N_("{who}: {result}"), N_("{who}: {degree}"), who=unit)
    suffer(play, unit, result)
    return result
