"""The main screen: it turns the GM's keys into commands, forms and pages."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from ryf_tui.engine.commands import Command
from ryf_tui.engine.dice import parse_dice
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import find_command, outline
from ryf_tui.engine.grid.squares import Square, square_named
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import FORCE
from ryf_tui.engine.play import Offer
from ryf_tui.engine.view import Cell, Look, prose
from ryf_tui.session import Session
from ryf_tui.storage.folders import inbox_path
from ryf_tui.ui.screens.adviser import Adviser
from ryf_tui.ui.screens.board_screen import BoardScreen
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.screens.screen_keys import KEYS, keys_of
from ryf_tui.ui.toolkit.desk import Desk, Notice
from ryf_tui.ui.toolkit.lines import Line, Span
from ryf_tui.ui.toolkit.menu import Choice, Menu
from ryf_tui.ui.toolkit.pager import Pager

_OPENED_BY_KEYS = ("command_bar", "draft", "form", "help_page", "map_screen", "reference_screen")
_OPENED_ON_A_MAP = ("aiming", "picture_pane", "stage")
"""The modules beside this one that the first drawing does without."""


if TYPE_CHECKING:
    from ryf_tui.ui.screens.inbox_line import InboxLine
    from ryf_tui.ui.screens.stage import Stage


class GmScreen(BoardScreen):
    def __init__(self, desk: Desk, session: Session) -> None:
        super().__init__(desk, session)
        self.runner = Runner(desk, session, self._propose)
        self._inbox: InboxLine | None = None
        """None until a player has sent something."""
        self.adviser = Adviser(desk, self.runner, lambda: self.board.turn, self._open_as_form)
        if mistakes := session.library.mistakes:
            desk.notice = Notice("\n".join([_("Some of your own content was left out:"), *mistakes]))

    def status(self) -> Span:
        if self.runner.troubled:
            return Span(_("NOT SAVING") + " ", Tone.DANGER)
        if self.look.filter:
            return Span(_("only {name}").format(name=self.look.filter) + " ", Tone.WARNING)
        return Span(_("saved") + " ", Tone.DIM)

    def footer(self) -> list[tuple[str, str]]:
        own = [(key, _(title).lower()) for key, title in self.session.game.footer_keys()]
        if advice := self.adviser.keys():
            return [*own[:2], *advice, *own[-1:], (":", _("command")), *own[2:-1], ("?", _("help"))]
        return [*own, ("/", _("ref")), ("p", _("palette")), (":", _("command")), ("?", _("help"))]

    def warm_up(self) -> None:
        self.session.game.commands  # noqa: B018 (asking for them imports them)
        for name in (*_OPENED_BY_KEYS, *(_OPENED_ON_A_MAP if self.picture else ())):
            import_module(f"{__package__}.{name}")
        # This compiles the patterns of dice, which the first form's odds would wait for.
        parse_dice("2d6+1")

    def use_idle_time(self) -> bool:
        return self.adviser.think() or self.session.prepare()

    def poll(self) -> bool:
        news = self.runner.follow()
        if not self._inbox and os.path.lexists(inbox_path(self.session.path)):
            from ryf_tui.ui.screens.inbox_line import InboxLine

            self._inbox = InboxLine(
                self.desk,
                self.runner,
                lambda command, given, runner: self.begin(command, given, runner=runner),
            )
        return bool(self._inbox and self._inbox.poll()) or news

    def strip(self, width: int) -> list[Line]:
        return [*self.adviser.strip(width), *self.inbox_line(width)]

    def inbox_line(self, width: int) -> list[Line]:
        return self._inbox.draw(width) if self._inbox else []

    def click(self, x: int, y: int) -> None:
        if (key := self.roster.key_at(x, y - 1)) is not None:
            if key == self.roster.selected:
                self.open_line()
            self.roster.select(key)
        elif self.layout.log.rect.holds(x, y - 1) and not self.layout.log.click(y - 1):
            self.show_log()

    def act(self, key: str, square: str = "") -> None:
        if self._inbox and self._inbox.press(key):
            return
        key = "p" if key == "ctrl+p" else key
        if self.adviser.press(key):
            return
        if action := next((entry.action for entry in KEYS if entry.key == key), ""):
            getattr(self, action)()
        elif command := next((command for command in self.session.game.commands if command.key == key), None):
            self.choose(command, square)

    def choose(self, command: Command, square: str = "") -> None:
        if command.worksheets:
            from ryf_tui.ui.screens.table_editor import TableEditor

            self.desk.open(TableEditor(self.desk, self, self.runner, command.worksheets))
        else:
            self.begin(command, square=square)

    def begin(
        self,
        command: Command,
        given: Mapping[str, str] | None = None,
        square: str = "",
        focus: str = "",
        runner: Runner | None = None,
    ) -> None:
        """Open a command's form, or run it at once if it has nothing to ask."""
        from ryf_tui.ui.screens.aiming import Aiming
        from ryf_tui.ui.screens.draft import Draft
        from ryf_tui.ui.screens.form import Form
        from ryf_tui.ui.screens.steps import Steps

        if command.name == "amend":
            self.show_log()
            return
        draft = Draft(
            self.session, command, self._selection()._replace(square=square), given or {}, reactions=True
        )
        runner = runner or self.runner
        self.roster.marked.clear()
        aimed = any(field.on_map for field in draft.fields) and self.picture
        if command.instant and draft.advice:
            self.desk.notice = Notice(str(draft.advice))
            self._propose([Offer("", draft.advice.remedy)])
        elif command.instant and draft.objection:
            forced = {field.name: draft.value(field) for field in draft.fields} | {FORCE.name: "yes"}
            self.desk.notice = Notice(draft.objection, override=partial(self.begin, command, forced))
        elif not draft.fields or (command.instant and not (aimed or draft.missing or draft.wants_dice)):
            runner.run(draft.finished_line)
        elif command.steps:
            self.desk.open(Steps(self.desk, runner, draft))
        elif not aimed:
            self.desk.open(Form(self.desk, runner, draft, focus=focus))
        elif command.picks and all(field.on_map for field in draft.missing):
            self.desk.open(Aiming(self.desk, runner, draft, self._stage(), square_named(square)))
        else:
            self.desk.open(Form(self.desk, runner, draft, stage=self._stage(), focus=focus))

    def _stage(self) -> "Stage":
        from ryf_tui.ui.screens.map_screen import MapScreen
        from ryf_tui.ui.screens.stage import Stage

        return Stage(self, map_only=any(isinstance(view, MapScreen) for view in self.desk.views))

    def _command(self, name: str) -> Command:
        return find_command(name, self.session.game.commands)

    def begin_named(self, name: str, square: str) -> None:
        if name:
            self.begin(self._command(name), square=square)

    def begin_drawing(self, cursor: Square) -> bool:
        from ryf_tui.ui.screens.brush import Brush

        def begin(name: str, given: Mapping[str, str], focus: str) -> None:
            self.begin(self._command(name), given, focus=focus)

        picture = self.grid.picture if self.grid else None
        if picture and picture.brush:
            self.desk.open(Brush(self.desk, self.runner, self._stage(), cursor, picture.brush, begin))
        return bool(picture and picture.brush)

    def _selection(self) -> Look:
        self.roster.update(self.board)
        return self.look._replace(selected=self.roster.selected, subject=self.roster.subject)

    def _open_as_form(self, line: str) -> None:
        self.begin(*outline(line, self.session.game.commands))

    def _propose(self, offers: Sequence[Offer]) -> None:
        if offers[0].label:
            choices = [
                Choice(prose(offer.label), partial(self._open_as_form, offer.line)) for offer in offers
            ]
            self.desk.open(Menu(self.desk, _("What next?"), choices))
        else:
            self._open_as_form(offers[0].line)

    def open_line(self) -> None:
        if (entry := self.roster.entry) and entry.folds:
            self.roster.opened ^= {entry.key}
        else:
            self.show_sheet()

    def mark(self) -> None:
        self.roster.mark()

    def clear(self) -> None:
        self.roster.marked.clear()
        self.look = self.look._replace(filter="")

    def quit(self) -> None:
        self.desk.quit()

    def show_sheet(self) -> None:
        if self.roster.selected:
            sheet = self.board.sheet(self.roster.selected)
            self.desk.open(Pager.of_rows(self.desk, sheet.title, sheet.rows))

    def go_to(self) -> None:
        named = (entry for entry in self.every_entry() if entry.subject)
        choices = [Choice(prose(entry.subject), partial(self.reveal, entry.key)) for entry in named]
        self.desk.open(Menu(self.desk, _("Go to"), choices))

    def choose_filter(self) -> None:
        def apply(word: str) -> None:
            self.look = self.look._replace(filter=word)

        words = self.session.game.vocabulary(self.session.scene(self.look), "filters")
        choices = [
            Choice(prose(word or _("Everyone")), partial(apply, word), (word.lstrip("@"), word))
            for word in ("", *words)
        ]
        self.desk.open(Menu(self.desk, _("Filter"), choices))

    def show_log(self) -> None:
        from ryf_tui.ui.screens.log_screen import LogScreen

        self.desk.open(LogScreen(self.desk, self.runner))

    def show_bar(self) -> None:
        from ryf_tui.ui.screens.command_bar import CommandBar

        self.desk.open(CommandBar(self.desk, self.runner, self.show_help))

    def show_palette(self) -> None:
        def choice(title: str, key: str, help_: str, action: partial[None], *names: str) -> Choice:
            row = (Cell(_(title), Tone.STRONG), Cell(key, Tone.ACCENT), Cell(_(help_)))
            return Choice(row, action, (_(title), *names))

        game = self.session.game
        in_order = {command.name: command for command in (*game.essential_commands(), *game.commands)}
        choices = [
            choice(command.title, command.key, command.help, partial(self.choose, command), *command.names)
            for command in in_order.values()
        ]
        keys = [key for key in keys_of(self.session.game) if key.action]
        choices += [choice(k.title, k.shown, k.help, partial(self.act, k.key)) for k in keys]
        self.desk.open(Menu(self.desk, _("Palette"), choices))

    def show_reference(self) -> None:
        from ryf_tui.ui.screens.reference_screen import ReferenceScreen

        articles = list(self.session.game.reference(self.session.scene(self._selection())))
        self.desk.open(ReferenceScreen(self.desk, articles))

    def show_simulator(self) -> None:
        from ryf_tui.ui.screens.simulator_screen import SimulatorScreen

        self.desk.open(SimulatorScreen(self.desk, self.session))

    def show_phones(self) -> None:
        from ryf_tui.ui.screens.phones_screen import PhonesScreen

        self.desk.open(PhonesScreen(self.desk, self))

    def show_help(self) -> None:
        from ryf_tui.ui.screens.help_page import help_rows

        title = _("Help for {game}").format(game=self.session.game.title)
        self.desk.open(Pager.of_rows(self.desk, title, help_rows(self.session.game)))
