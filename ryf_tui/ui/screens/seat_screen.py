"""`ryf join`: one player's own screen. Its forms and its command bar know only what the seat does."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grammar import outline
from ryf_tui.engine.grid.squares import square_named
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.names import printable
from ryf_tui.engine.play import Offer
from ryf_tui.engine.view import Board, Cell, Look, Pane, Row, Scene, prose
from ryf_tui.seating import forms, plain
from ryf_tui.seating.acting import reply_to
from ryf_tui.seating.chair import Chair
from ryf_tui.seating.known_session import KnownSession
from ryf_tui.storage.inbox import Fate
from ryf_tui.ui.screens.aiming import Aiming
from ryf_tui.ui.screens.command_bar import CommandBar
from ryf_tui.ui.screens.draft import Draft
from ryf_tui.ui.screens.form import Form
from ryf_tui.ui.screens.layout import Layout
from ryf_tui.ui.screens.map_screen import MapScreen
from ryf_tui.ui.screens.players_screen import PlayersScreen
from ryf_tui.ui.screens.reference_screen import ReferenceScreen
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.screens.stage import Stage
from ryf_tui.ui.toolkit.desk import Desk, Notice
from ryf_tui.ui.toolkit.lines import Line, Span, fit
from ryf_tui.ui.toolkit.menu import Choice, Menu
from ryf_tui.ui.toolkit.pager import Pager

_COMMAND_KEYS = {"answer": "R", "whisper": "s"}
"""For those that have none on the GM's screen."""
_KEYS = {
    "p": (N_("All that you can do"), "show_actions"),
    "x": (N_("Take back your last proposal"), "withdraw"),
    "v": (N_("Your sheet"), "show_own_sheets"),
    "enter": (N_("What you know of the selected line"), "show_selected"),
    "B": (N_("Briefing and objectives"), "show_briefing"),
    "M": (N_("Map"), "show_map"),
    "Z": (N_("Zoom"), "zoom_map"),
    "tab": (N_("Panes"), "show_panes"),
    "L": (N_("Log"), "show_log"),
    "/": (N_("Reference"), "show_reference"),
    ":": (N_("Command bar"), "show_bar"),
    "S": (N_("Language and signs"), "show_settings"),
    "?": (N_("Help"), "show_help"),
    "q": (N_("Quit"), "quit"),
}


def _key_of(command: Command) -> str:
    return _COMMAND_KEYS.get(command.name, command.key)


class SeatScreen(PlayersScreen):
    def __init__(self, desk: Desk, chair: Chair) -> None:
        super().__init__(desk, chair.session, chair.seat)
        self._chair = chair
        self.layout = Layout(players=chair.seat, seated=True)
        self.roster = self.layout.roster
        self._known = KnownSession(chair)
        self._runner = Runner(desk, self._known, self._take_offer)

    def poll(self) -> bool:
        news = super().poll()
        with suppress(Refused):
            news |= self._chair.follow()
        return news

    @property
    def board(self) -> Board:
        """A character's own card stays under the roster, and the map measures from them, wherever the cursor is."""
        board, own = super().board, self._chair.seated.own
        key = next(
            (entry.key for entry in board.entries if len(own) == 1 and entry.subject == own[0].name), ""
        )
        if not key:
            return board
        grid = board.grid
        return board._replace(
            card=lambda _key: board.card(key),
            sheet=lambda _key: board.sheet(key),
            grid=(lambda _key: grid(key)) if grid else None,
        )

    def strip(self, width: int) -> list[Line]:
        """When their turn comes, and then the most pressing of a call for a roll and their last action's fate."""
        seated = self._chair.seated
        tone = Tone.DANGER if seated.turn.out else Tone.GOOD
        turn = [Span(" "), Span(f" {seated.turn.text} ", tone, seated.turn.mine)] if seated.turn.text else []
        return [fit([*turn, *self._news()], width)]

    def _news(self) -> Line:
        if calls := plain.calls(self._chair.seated):
            return [
                Span(f" {printable(calls[0])} ", Tone.WARNING),
                Span(" R", Tone.ACCENT),
                Span(f" {_('roll')}"),
            ]
        try:
            proposals = self._chair.proposals()
        except Refused:
            return []
        last = next(
            (one for one in proposals if one.fate is Fate.PENDING), proposals[-1] if proposals else None
        )
        if not last or last.fate is Fate.DONE:
            return []
        return [Span(f" {printable(line.text)} ", line.tone) for line in reply_to(last).lines]

    def footer(self) -> list[tuple[str, str]]:
        usual = [command for command in self._chair.seated.commands if command.key][:3]
        keys = [(command.key, _(command.title).lower()) for command in usual]
        with suppress(Refused):
            if self._pending_ids():
                keys.insert(0, ("x", _("take back")))
        keys += [("p", _("more")), ("s", _("whisper")), ("v", _("sheet"))]
        return [*keys, *([("M", _("map"))] if self.board.grid else []), ("?", _("help"))]

    def click(self, x: int, y: int) -> None:
        if (key := self.roster.key_at(x, y - 1)) is not None:
            self.roster.select(key)

    def act(self, key: str, square: str = "") -> None:
        if key in _KEYS:
            getattr(self, _KEYS[key][1])()
        elif command := next((one for one in self._chair.seated.commands if _key_of(one) == key), None):
            self.begin(command, square=square)

    def begin_named(self, name: str, square: str) -> None:
        if command := next((one for one in self._chair.seated.commands if one.name == name), None):
            self.begin(command, square=square)

    def begin(self, command: Command, given: Mapping[str, str] | None = None, square: str = "") -> None:
        if command.name == "answer" and not plain.calls(self._chair.seated):
            raise Refused(_("The GM has asked for no roll."))
        look = self._known.scene(Look(subject=self.roster.subject, square=square)).look
        draft = Draft(self._known, command, look, given or {})
        stage = Stage(self, map_only=any(isinstance(view, MapScreen) for view in self.desk.views))
        if not (any(field.on_map for field in draft.fields) and self.picture):
            self.desk.open(Form(self.desk, self._runner, draft))
        elif command.picks and all(field.on_map for field in draft.missing):
            self.desk.open(Aiming(self.desk, self._runner, draft, stage, square_named(square)))
        else:
            self.desk.open(Form(self.desk, self._runner, draft, stage=stage))

    def _take_offer(self, offers: Sequence[Offer]) -> None:
        self.begin(*outline(offers[0].line, self._chair.seated.commands))

    def _pending_ids(self) -> list[str]:
        return [one.id for one in self._chair.proposals() if one.fate is Fate.PENDING]

    def withdraw(self) -> None:
        self._chair.withdraw(next(reversed(self._pending_ids()), ""))

    def quit(self) -> None:
        self.desk.quit()

    def show_actions(self) -> None:
        def choice(command: Command) -> Choice:
            row = (
                Cell(_(command.title), Tone.STRONG),
                Cell(_key_of(command), Tone.ACCENT),
                Cell(_(command.help)),
            )
            return Choice(row, partial(self.begin, command), (_(command.title), *command.names))

        choices = [choice(command) for command in forms.open_to(self._chair.seated)]
        self.desk.open(Menu(self.desk, _("All that you can do"), choices))

    def _show(self, page: Pane | None) -> None:
        if page and page.rows:
            self.desk.open(Pager.of_rows(self.desk, page.title, page.rows))
        else:
            self.desk.notice = Notice(_("There is no more to know."), Tone.NORMAL)

    def show_selected(self) -> None:
        self._show(super().board.sheet(self.roster.selected) if self.roster.selected else None)

    def show_own_sheets(self) -> None:
        seated = self._chair.seated
        if seated.own and seated.seating and seated.seating.sheet:
            self._show(seated.seating.sheet(Scene(seated.known, seated.content, self.look), seated.own[0]))
        else:
            self.show_selected()

    def show_briefing(self) -> None:
        seated = self._chair.seated
        self._show(
            seated.seating.briefing(seated.known) if seated.seating and seated.seating.briefing else None
        )

    def show_log(self) -> None:
        self._page_log(self._chair.log())

    def show_reference(self) -> None:
        articles = list(self.session.game.reference(self.session.scene(self.look)))
        self.desk.open(ReferenceScreen(self.desk, articles))

    def show_bar(self) -> None:
        self.desk.open(CommandBar(self.desk, self._runner, self.show_help))

    def show_help(self) -> None:
        seated = self._chair.seated
        rows: list[Row] = [
            (Cell(_key_of(command), Tone.ACCENT), Cell(_(command.title)), Cell(command.usage, Tone.DIM))
            for command in seated.commands
        ]
        rows.append(())
        rows += [
            (Cell(key.title() if key[1:] else key, Tone.ACCENT), Cell(_(title)))
            for key, (title, _action) in _KEYS.items()
        ]
        if seated.own:
            waits = (
                _("On your turn an action happens at once.")
                if seated.trusted
                else _("An action waits for the GM.")
            )
            rows += [(), prose(f"{waits} {_('Leave Real dice empty, and the program rolls.')}")]
        self.desk.open(
            Pager.of_rows(self.desk, _("Help for {game}").format(game=self.session.game.title), rows)
        )
