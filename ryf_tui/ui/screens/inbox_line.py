"""The one line on which the GM sees what the players have sent, and the three keys that deal with it."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from ryf_tui.engine.chances import percent
from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import find_command, outline
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import printable, quote
from ryf_tui.storage.deciding import described, dropped_word
from ryf_tui.storage.inbox import Item, Phone, Proposal, Whisper
from ryf_tui.storage.proposals import brought_up_to_date, swept
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.lines import Line, Span, clip, length, spread

Begin = Callable[[Command, Mapping[str, str], Runner], None]
"""Opens a command's form with these values, whose line goes to that runner."""


class _InItsPlace(Runner):
    """Gives whatever a form comes to as the GM's version of a proposal."""

    def __init__(self, runner: Runner, number: int) -> None:
        vars(self).update(vars(runner))
        self._runner, self._number = runner, number

    def run(self, line: str, origin: View | None = None, *, seen: str = "") -> Refused | None:
        return self._runner.run(f"accept {self._number} do={quote(line)}", origin, seen=seen)


class InboxLine:
    """It opens nothing by itself, and a key goes to what was last drawn, whatever has come since."""

    def __init__(self, desk: Desk, runner: Runner, begin: Begin) -> None:
        self._desk, self._runner, self._begin = desk, runner, begin
        self._session = runner.session
        self._sources: tuple[object, object] = (None, None)
        self._waiting: list[Item] = []
        self._unswept = False
        self._chance = ""
        self._shown: Item | None = None
        self._cut = False
        self._word = ""
        """Of a proposal that was dropped, or of trouble with the file. It stays until the next key."""
        self._trouble = ""

    def _refresh(self) -> bool:
        try:
            read, state = self._session.inbox.read(), self._session.state
        except Refused as refusal:
            news = str(refusal) != self._trouble
            if news:
                self._desk.notice = Notice(str(refusal))
            self._trouble, self._waiting, self._sources = str(refusal), [], (None, None)
            return news
        self._trouble = ""
        if read is self._sources[0] and state is self._sources[1]:
            return False
        inbox = brought_up_to_date(self._session, read)
        self._sources, self._waiting, self._unswept = (read, state), inbox.waiting, inbox is not read
        self._chance = self._chance_of(self._waiting[0]) if self._waiting else ""
        return True

    def _chance_of(self, item: Item) -> str:
        if isinstance(item, Proposal):
            with suppress(Refused):
                chance = self._session.rules.foresee(self._session.state, item.line).fields.get("chance")
                return percent(chance) if isinstance(chance, float) else ""
        return ""

    def poll(self) -> bool:
        changed = self._refresh()
        if self._unswept:
            self._unswept = False
            with suppress(Refused), self._session.held():
                self._word = " ".join(map(dropped_word, swept(self._session)[1]))
            return True
        return changed

    def _text(self, item: Item) -> str:
        if not isinstance(item, Proposal):
            return described(item)
        return " · ".join(filter(None, [described(item), self._chance, *item.doubts]))

    def draw(self, width: int) -> list[Line]:
        self._refresh()
        self._shown = item = None if self._word else next(iter(self._waiting), None)
        if not item:
            return [spread([Span(f" {self._word}", Tone.WARNING)], [], width)] if self._word else []
        if isinstance(item, Proposal):
            meanings = [_("accept"), _("change"), _("reject")]
        elif isinstance(item, Phone):
            meanings = [_("admit"), _("other seat"), _("reject")]
        else:
            meanings = [_("read"), _("reply")]
        keys = [Span(f" +{len(self._waiting) - 1}", Tone.WARNING)] if self._waiting[1:] else []
        for key, meaning in enumerate(meanings, 1):
            keys += [Span(f" {key}", Tone.ACCENT), Span(f" {meaning} " if width >= 60 else "")]
        text = printable(self._text(item))
        short = clip(text, max(1, width - length(keys) - 3))
        self._cut = short != text
        return [spread([Span(" » ", Tone.WARNING), Span(short, Tone.STRONG)], keys, width)]

    def press(self, key: str) -> bool:
        """Returns whether the key was for this line."""
        item, self._word = self._shown, ""
        if not item or key not in ("1", "2", "3"):
            return False
        self._shown = None
        if key == "2":
            self._change(item)
        elif isinstance(item, Whisper):
            if not self._runner.run(f"reject {item.number}") and self._cut:
                self._desk.notice = Notice(item.worded, Tone.NORMAL)
        elif key == "3":
            self._runner.run(f"reject {item.number}")
        else:
            self._runner.run(f"{'admit' if isinstance(item, Phone) else 'accept'} number={item.number}")
        return True

    def _change(self, item: Item) -> None:
        commands = self._session.game.commands
        if isinstance(item, Proposal):
            command, given = outline(item.line, commands)
            self._begin(_keeping(command, given), given, _InItsPlace(self._runner, item.number))
        elif isinstance(item, Phone):
            given = {"seat": item.name, "number": str(item.number)}
            self._begin(find_command("admit", commands), given, self._runner)
        elif not self._runner.run(f"reject {item.number}"):
            self._begin(find_command("tell", commands), {"who": item.name}, self._runner)
            self._desk.notice = Notice(item.worded, Tone.NORMAL)


def _keeping(command: Command, given: Mapping[str, str]) -> Command:
    """Its form opens with what the player chose, and not with what the game would propose."""
    # The player has given their dice, or left them to the program.
    fill, command = command.fill, command._replace(asks=False)
    if not fill:
        return command._replace(instant=False)
    return command._replace(
        instant=False,
        fill=lambda scene, known: {
            name: text for name, text in fill(scene, known).items() if name not in given or name not in known
        },
    )
