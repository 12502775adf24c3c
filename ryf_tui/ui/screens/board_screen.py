"""What the GM's screen and the players' share: a board that follows the save, and looking around it."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from ryf_tui.engine import i18n
from ryf_tui.engine.events import LogEntry, Tone
from ryf_tui.engine.grid.squares import Square
from ryf_tui.engine.i18n import _, speaking_to
from ryf_tui.engine.seats import Viewer
from ryf_tui.engine.view import Board, Entry, Grid, Look, prose
from ryf_tui.session import Session
from ryf_tui.storage.catalogues import use_language
from ryf_tui.ui.screens.layout import TWO_COLUMNS, Layout, headline, roster_width
from ryf_tui.ui.screens.map_pane import MapPane
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.lines import Line, Span, hints
from ryf_tui.ui.toolkit.menu import Choice, Menu
from ryf_tui.ui.toolkit.pager import Pager
from ryf_tui.ui.toolkit.scrolling import vi_arrow

if TYPE_CHECKING:
    from ryf_tui.engine.grid.picture import Picture

_LANGUAGE_NAMES = {"en": "English", "es": "Español"}


class BoardScreen(View):
    def __init__(self, desk: Desk, session: Session, *, players: Viewer = False) -> None:
        super().__init__(desk)
        with speaking_to(desk.reader):
            use_language(i18n.language(), session.game.id)
        self.session = session
        self.layout = Layout(players=players)
        self.roster = self.layout.roster
        self.full_map = MapPane()
        """The map where it fills the screen. It keeps its zoom from one look to the next."""
        self._map_beside = False
        self.look = Look(players=players)
        self._drawn: tuple[Any, Any, Board] | None = None

    @property
    def board(self) -> Board:
        """The board for the state as it is now. It is made again only when something has changed."""
        look = self.look._replace(opened=self.roster.opened)
        state, settings = self.session.state, (look, i18n.language(), id(self.session.library))
        if not self._drawn or self._drawn[0] is not state or self._drawn[1] != settings:
            same_look = bool(self._drawn and self._drawn[1] == settings)
            self._drawn = (state, settings, self.session.game.board(self.session.scene(look)))
            self.roster.update(self._drawn[2], greet=same_look)
        return self._drawn[2]

    @abstractmethod
    def status(self) -> Span:
        """The word in the top right corner."""

    @abstractmethod
    def footer(self) -> list[tuple[str, str]]: ...

    def act(self, key: str, square: str = "") -> None:
        """Do what a key means, if it is not one for moving about."""
        return

    def begin_drawing(self, cursor: Square) -> bool:
        """Take up the brush, if this screen and its map have one."""
        return False

    def begin_named(self, name: str, square: str) -> None:
        """Open the form of the command with that name, if this screen takes commands."""
        return

    def every_entry(self) -> Sequence[Entry]:
        return self.session.game.board(self.session.scene(self.look._replace(unfold=True, filter=""))).entries

    def reveal(self, key: str) -> None:
        """Select a line, lifting the filter and opening its folder if that is what hides it."""
        if all(entry.key != key for entry in self.board.entries):
            self.look = self.look._replace(filter="")
        if all(entry.key != key for entry in self.board.entries):
            above = takewhile(lambda entry: entry.key != key, self.every_entry())
            self.roster.opened |= set([entry.key for entry in above if entry.folds][-1:])
        self.roster.update(self.board)
        self.roster.select(key)

    @property
    def grid(self) -> Grid | None:
        """As seen by whoever a form would take: the selected line, unless others are marked."""
        board, key, marked = self.board, self.roster.selected, self.roster.marked
        return board.grid(key if key in marked else next(iter(marked), key)) if board.grid else None

    @property
    def picture(self) -> "Picture | None":
        """The map of terrain, if the rules go by it."""
        grid = self.grid if self.board.ruled else None
        return grid.picture if grid and grid.in_use else None

    def show_map(self) -> None:
        from ryf_tui.ui.screens.map_screen import MapScreen

        if self.board.grid:
            self.desk.open(MapScreen(self.desk, self))
        else:
            self.desk.notice = Notice(_("This game has no map."))

    def zoom_map(self) -> None:
        if self._map_beside:
            self.layout.map.zoom_out()
        else:
            self.full_map.picture.show_whole()
            self.show_map()

    def shade_map(self) -> None:
        self.layout.shaded = not self.layout.shaded or not self._map_beside
        if not self._map_beside:
            self.show_map()

    def strip(self, width: int) -> list[Line]:
        """What stands between the panes and the keys."""
        return []

    def top_line(self, width: int) -> Line:
        return headline(self.session.path.stem, self.board, self.status(), width)

    def draw(self, width: int, height: int) -> list[Line]:
        self._map_beside = width >= TWO_COLUMNS and height >= 16 and bool(self.grid and self.grid.in_use)
        self.look = self.look._replace(
            wide=roster_width(width) > 100 and not (self._map_beside and self.picture)
        )
        strip = self.strip(width) if height > 8 else []
        panes = self.layout.draw(self.board, self.session.stored_log, width, height - 2 - len(strip))
        return [self.top_line(width), *panes, *strip, hints(*self.footer(), width=width)]

    def press(self, key: str) -> None:
        self.roster.update(self.board)
        if key in ("[", "]"):
            self.layout.log.page(1 if key == "]" else -1)
        elif not self.roster.press(vi_arrow(key)):
            self.act(key)

    def wheel(self, step: int, x: int, y: int) -> None:
        if self.layout.log.rect.holds(x, y - 1):
            self.layout.log.scroll(step)
        else:
            super().wheel(step, x, y)

    def show_log(self) -> None:
        self._page_log(self.session.log)

    def _page_log(self, log: Sequence[LogEntry]) -> None:
        pane = self.layout.log

        def lay_out(width: int) -> list[Line]:
            return [line for entry in log for line in pane.lines_of(entry, width)]

        self.desk.open(Pager(self.desk, _("Log"), lay_out, top=10**9))

    def show_panes(self) -> None:
        rows = [row for pane in self.board.panes for row in (prose(pane.title, Tone.STRONG), *pane.rows, ())]
        self.desk.open(Pager.of_rows(self.desk, " · ".join(pane.title for pane in self.board.panes), rows))

    def show_settings(self) -> None:
        def switch_signs() -> None:
            self.desk.ascii_only = not self.desk.ascii_only

        def language(code: str) -> Choice:
            return Choice(prose(_LANGUAGE_NAMES[code]), lambda: use_language(code, self.session.game.id))

        signs = _("Draw with Unicode") if self.desk.ascii_only else _("Draw with ASCII only")
        choices = [language(code) for code in i18n.LANGUAGES if code != i18n.language()]
        self.desk.open(
            Menu(self.desk, _("Language and signs"), [*choices, Choice(prose(signs), switch_signs)])
        )
