"""One check: what it is made of, rolling it, its sum for the log, and its odds."""

from collections.abc import Iterable
from typing import NamedTuple

from ryf_tui.engine.chances import percent
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Kind
from ryf_tui.games.comandos import degrees
from ryf_tui.games.comandos.content import MOST_SKILL, Skill
from ryf_tui.games.comandos.degrees import VERY_EASY, Degree, find_difficulty
from ryf_tui.games.comandos.field import Field, World, find_skill, now
from ryf_tui.games.comandos.rules.wounds import shift_morale
from ryf_tui.games.comandos.state import Unit
from ryf_tui.games.comandos.words import SKILL

_LEVEL = SKILL._replace(kind=Kind.WHOLE, low=0, high=MOST_SKILL)


class Modifier(NamedTuple):
    """It is added to the d100, so plus is harder."""

    reason: str
    value: int


class Check(NamedTuple):
    """The one description that both a roll and its odds are worked out from."""

    level: int
    skill: Skill | None = None
    untrained: bool = False
    modifiers: tuple[Modifier, ...] = ()
    automatic: bool = False

    def plus(self, modifiers: Iterable[Modifier]) -> "Check":
        return self._replace(modifiers=(*self.modifiers, *(m for m in modifiers if m.value)))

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
            return {degree: float(degree is Degree.MEDIUM_SUCCESS) for degree in Degree}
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


def check_of(world: World, unit: Unit | None, skill: Skill) -> Check:
    level = unit.skills.get(skill.name) if unit else None
    return Check(world.state.house.untrained if level is None else level, skill, untrained=level is None)


def is_level(typed: str) -> bool:
    return typed.lstrip("+-").isdecimal()


def typed_check(world: World, unit: Unit | None, typed: str) -> Check:
    """A skill by its name, or a bare level."""
    if is_level(typed):
        return Check(int(str(_LEVEL.read(typed))))
    return check_of(world, unit, find_skill(world, typed))


def with_difficulty(check: Check, args: Args, suffix: str = "") -> Check:
    """For anything but a shot, where very easy is a modifier like the rest."""
    difficulty = find_difficulty(args.text("difficulty" + suffix))
    if difficulty is VERY_EASY:
        return check._replace(automatic=True)
    return check.plus(
        [Modifier(difficulty.label, difficulty.modifier), Modifier(_("mod"), args.whole("mod" + suffix))]
    )


def throw(play: Field, check: Check) -> Result:
    return Result(check, 0 if check.automatic else play.dice.die(100))


def suffer(play: Field, unit: Unit, result: Result) -> None:
    """A high failure costs morale. Any harm beyond that is the GM's to give."""
    if result.degree is Degree.HIGH_FAILURE and play.state.house.morale:
        with play.details():
            shift_morale(play, now(play, unit), -play.state.house.morale)


def roll_for(play: Field, unit: Unit, check: Check) -> Result:
    result = throw(play, check)
    play.say(
        N_("{who}: {result}"),
        result.degree.tone,
        outline=N_("{who}: {degree}"),
        who=unit,
        result=result,
        degree=result.degree.label,
    )
    suffer(play, unit, result)
    return result


def tell_chance(play: Field, check: Check, who: str = "") -> None:
    play.answer(
        "{who}{skill}{reasons}: {chance}",
        Tone.STRONG,
        who=f"{who}, " * bool(who),
        skill=check.title,
        reasons=f" ({VERY_EASY.label})" if check.automatic else check.reasons,
        chance=percent(check.chance),
    )


def tell_bands(play: Field, check: Check) -> None:
    """The faces that the die itself must show, with the modifiers already counted."""
    play.fields["degrees"] = {degree.value: chance for degree, chance in check.chances.items()}
    if not check.automatic:
        play.answer("{strip}", strip=degrees.titled_strip(check.level, check.modifier))
        play.answer("{legend}", legend=" ".join(degrees.legend(check.level, check.modifier).values()))
