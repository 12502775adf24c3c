"""`ask` and `answer`, for any game that has a `check` command and `state.calls`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ryf_tui.engine.calls import Call
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import read_all
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import SECRET, Args, Kind, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import by_id
from ryf_tui.engine.retelling import Addressed
from ryf_tui.engine.seats import character_seats
from ryf_tui.engine.stock import UNIT, UNITS
from ryf_tui.engine.view import Scene

_SKILL = Param("skill", N_("Skill"), es="habilidad", vocabulary="skills").argument()
_DROP = Param("drop", N_("Roll nothing"), Kind.FLAG, es="anular")
_MOST_CALLS = 5
"""Of one character. The oldest gives way."""


class Calling(NamedTuple):
    check: Command
    terms: Mapping[str, Param]
    """By the name of an option of `check`, the parameter of `ask` that gives it."""
    select: Callable[[Any, str], Sequence[Any]]
    skill_called: Callable[[Play[Any, Any], str], str]
    """The full name of a skill. It refuses an unknown one."""

    def _check_args(self, unit: Any, call: Call) -> Args:
        return read_all(self.check.all_params, {**call.terms, "units": unit.name, "skill": call.skill})

    def ask(self, play: Play[Any, Any], args: Args) -> None:
        units = [unit for unit in self.select(play.state, args.text("units")) if unit.pc and not unit.dead]
        if not units:
            raise Refused(_("None of them is a player's character. Use check."), option="units")
        terms = {name: str(args[param.name]) for name, param in self.terms.items() if param.name in args}
        skill, secret = self.skill_called(play, args.text("skill")), args.flag("secret")
        # The player must be told that a roll is wanted, even a blind one.
        play.secret = False
        for unit, seat in zip(units, character_seats(units), strict=True):
            call = Call(unit.id, skill, terms, secret)
            assert self.check.odds
            self.check.odds(Play.scratch(play.state, play.content, force=True), self._check_args(unit, call))
            calls = [one for one in play.state.calls if by_id(play.state.units, one.unit)]
            for old in [one for one in calls if one.unit == unit.id][: 1 - _MOST_CALLS]:
                calls.remove(old)
            play.update(calls=(*calls, call))
            told = Call(unit.id, skill) if secret else call
            reader = Addressed.of([seat], f"{unit.name}. {told.worded}")
            play.say("{name}. {call}", Tone.ACCENT, name=unit.name, call=call.worded, to=reader)
        play.fields["asked"] = [unit.name for unit in units]

    def _oldest(self, play: Play[Any, Any], args: Args) -> tuple[Any, Call]:
        units = self.select(play.state, args.text("unit")) if "unit" in args else play.state.units
        for call in play.state.calls:
            if unit := by_id(units, call.unit):
                return unit, call
        raise Refused(_("The GM has asked for no roll."))

    def answer(self, play: Play[Any, Any], args: Args) -> None:
        unit, call = self._oldest(play, args)
        calls = list(play.state.calls)
        calls.remove(call)
        play.update(calls=tuple(calls))
        reader = Addressed.of(character_seats([unit]))
        if args.flag("drop"):
            play.say(
                N_("{name} need not roll {skill}"), Tone.DIM, name=unit.name, skill=call.skill, to=reader
            )
            return
        if call.secret:
            play.say(N_("{name} rolls {skill} blind"), name=unit.name, skill=call.skill, to=reader)
            play.secret = play.fields["secret"] = True
        assert self.check.run
        self.check.run(play, self._check_args(unit, call))

    def _odds(self, play: Play[Any, Any], args: Args) -> None:
        unit, call = self._oldest(play, args)
        if call.secret and play.by:
            raise Refused(_("It is a blind roll, so it has no odds."))
        assert self.check.odds
        self.check.odds(play, self._check_args(unit, call))

    def _fill(self, scene: Scene[Any, Any], known: Mapping[str, str]) -> Mapping[str, str]:
        """With an enemy selected, it is the whole party that is asked."""
        values = dict(self.check.fill(scene, known)) if self.check.fill else {}
        values = {name: text for name, text in values.items() if name in ("skill", *self.terms)}
        if not any(unit.pc for unit in self.select(scene.state, known.get("units", ""))):
            values["units"] = ",".join(unit.name for unit in scene.state.units if unit.pc and not unit.dead)
        return values

    def commands(self) -> tuple[Command, Command]:
        return (
            Command(
                "ask",
                "pedir",
                N_("Ask for a roll"),
                N_("Ask players for a check, which each makes from their seat. With secret they roll blind."),
                (UNITS, _SKILL, *self.terms.values(), SECRET),
                self.ask,
                fill=self._fill,
                newer=True,
            ),
            Command(
                "answer",
                "responder",
                N_("Answer"),
                N_("Make the roll that the GM has asked for."),
                (UNIT._replace(selected=False).argument(required=False), _DROP),
                self.answer,
                rolls=True,
                odds=self._odds,
                newer=True,
            ),
        )
