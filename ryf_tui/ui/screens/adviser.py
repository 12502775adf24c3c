"""The commander on the GM's screen: one line of what it would do, and the keys that play or change that."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ryf_tui.engine import i18n
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.view import Turn, prose
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.desk import Desk, Notice
from ryf_tui.ui.toolkit.lines import Line, Span, fit
from ryf_tui.ui.toolkit.menu import Choice, Menu

PLAY, CHANGE, PLAY_ON = "Y", "=", ">"
_MOST_UNASKED = 40
"""Thinking for a larger squad would hold up the next key, so that waits until it is asked for."""
_ASKING = frozenset({"suggest", "auto"})


class Advice(NamedTuple):
    state: Any
    language: str
    why: str
    commands: list[str]
    """Man by man, so that one's move can be changed alone."""


class Adviser:
    """The suggestion is worked out in idle time, so that it never holds up the drawing of a new turn."""

    def __init__(
        self, desk: Desk, runner: Runner, turn: Callable[[], Turn | None], open_form: Callable[[str], None]
    ) -> None:
        self._desk = desk
        self._runner = runner
        self._turn = turn
        self._open_form = open_form
        self._advice: Advice | None = None
        self._hidden = False

    @property
    def _shown(self) -> Turn | None:
        turn = self._turn()
        wanted = turn and (turn.commanded or not _ASKING.isdisjoint(self._runner.given))
        return turn if wanted and not self._hidden else None

    @property
    def _fresh(self) -> Advice | None:
        advice = self._advice
        fits = advice and advice.state is self._runner.session.state and advice.language == i18n.language()
        return advice if fits else None

    def _ask(self) -> Advice:
        if not (advice := self._fresh):
            session = self._runner.session
            # Should the commander fail, it is not asked again until something has changed.
            advice = self._advice = Advice(session.state, i18n.language(), "", [])
            try:
                fields: Any = session.rules.apply(session.state, "suggest").fields
                lines = [line for reason in fields["reasons"] for line in reason["commands"]]
                advice = advice._replace(why=fields["why"], commands=lines)
            except Refused as refusal:
                advice = advice._replace(why=str(refusal))
            self._advice = advice
        return advice

    def think(self) -> bool:
        """Returns whether there was anything to work out."""
        turn = self._shown
        if not turn or turn.persons or turn.size > _MOST_UNASKED or self._fresh:
            return False
        self._ask()
        return True

    def strip(self, width: int) -> list[Line]:
        if not (turn := self._shown):
            return []
        if turn.persons:
            text = _("Over to {who}. Then > plays the enemy up to the next player").format(who=turn.persons)
            return [fit([Span(f" {text}", Tone.DIM)], width)]
        advice = self._fresh
        if not advice and turn.size > _MOST_UNASKED:
            text = _("{count} share this turn. The key = asks what they would do").format(count=turn.size)
            return [fit([Span(f" {text}", Tone.DIM)], width)]
        self._desk.unfinished |= not advice
        return [fit([Span(f" {advice.why}", Tone.ACCENT) if advice else Span(" …", Tone.DIM)], width)]

    def keys(self) -> list[tuple[str, str]]:
        if not (turn := self._shown):
            return []
        play_on = (PLAY_ON, _("play on"))
        return [play_on] if turn.persons else [(PLAY, _("play it")), (CHANGE, _("change it")), play_on]

    def press(self, key: str) -> bool:
        """Returns whether the key was its own."""
        if key not in (PLAY, CHANGE, PLAY_ON) or not (turn := self._turn()):
            return False
        was_shown, self._hidden = self._shown, False
        self._runner.given.add("suggest")
        if key == PLAY_ON:
            self._play_on(turn)
        elif key == CHANGE:
            if was_shown or turn.persons:
                self._change(turn)
        elif turn.persons and not turn.mates:
            message = _("This turn is for {who}. The key = shows what the commander would do.")
            self._desk.notice = Notice(message.format(who=turn.persons))
        else:
            self._play()
        return True

    def _play_on(self, turn: Turn) -> None:
        """A person's turn is over when the GM plays on. The end of a round does not stop it while a player is to come."""
        if (turn.mates and self._runner.run("auto")) or (turn.persons and self._runner.run("next")):
            return
        if (now := self._turn()) and not now.persons and not self._runner.run("auto all"):
            after = self._turn()
            if after and after.awaited and not after.persons:
                self._runner.run("auto all")

    def _change(self, turn: Turn) -> None:
        advice = self._ask()
        if len(advice.commands) == 1 and not turn.persons:
            self._open_form(advice.commands[0])
            return
        choices = [Choice(prose(line), partial(self._open_form, line)) for line in advice.commands]
        if turn.persons:
            choices.append(Choice(prose(_("Let the commander play this turn")), self._play))
        choices.append(Choice(prose(_("Give another stance")), partial(self._open_form, "stance")))
        choices.append(Choice(prose(_("Hide the commander's line")), self._hide))
        self._desk.open(Menu(self._desk, advice.why, choices))

    def _play(self) -> None:
        self._runner.run("auto")

    def _hide(self) -> None:
        self._hidden = True
