"""A command that is aimed on the map: its line, path or blast is drawn, with its odds, before Enter."""

from ryf_tui.engine.completion import narrowed
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Stroke
from ryf_tui.engine.grid.squares import Square, square_named
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.params import DICE
from ryf_tui.engine.view import Grid
from ryf_tui.ui.screens.dice_talk import starts_a_face
from ryf_tui.ui.screens.draft import Draft
from ryf_tui.ui.screens.form import Form
from ryf_tui.ui.screens.map_pane import Overlay
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.screens.stage import Stage
from ryf_tui.ui.toolkit.boxes import framed, joined_above
from ryf_tui.ui.toolkit.desk import Desk, View
from ryf_tui.ui.toolkit.editor import Editor
from ryf_tui.ui.toolkit.lines import Line, Span, clip, hints, width_of, wrap

_PREVIEW_ROWS = 3


class Aiming(View):
    """It is the short way to fill in a draft. Space shows the whole form."""

    def __init__(
        self, desk: Desk, runner: Runner, draft: Draft, stage: Stage, pointed: Square | None
    ) -> None:
        """`pointed` is where the map's cursor was, if it was open."""
        super().__init__(desk)
        self._runner, self._draft, self._stage = runner, draft, stage
        self._field = next(field for field in draft.fields if field.on_map)
        self._editor = Editor()
        self._is_unknown = False
        """What has been typed is no place that exists."""
        self._cursor = pointed
        self._fit = True
        self._rows = _PREVIEW_ROWS
        self._follow()

    @property
    def editing(self) -> bool:
        return bool(self._editor.text or (self._draft.talk and self._draft.talk.begun))

    def _follow(self) -> None:
        """The cursor goes to what the draft is aimed at."""
        aims = (square for square, stroke in self._draft.sketch.items() if stroke is Stroke.AIM)
        grid = self._stage.screen.grid
        self._cursor, self._fit = next(aims, self._cursor or (grid.focus if grid else None)), True

    def press(self, key: str) -> None:
        grid = self._stage.screen.grid
        if self._goes_to_dice(key):
            return
        if key == "escape" or not (grid and self._cursor):
            self.desk.close(self)
        elif key == "enter":
            self._submit()
        elif key in ("tab", "shift+tab"):
            self._editor.set("")
            self._draft.next_pick(1 if key == "tab" else -1)
            self._follow()
        elif square := self._stage.pane.stepped(grid, self._cursor, key):
            self._point_at(grid, square)
        elif self._editor.text or key not in (" ", "Z", "*"):
            if self._editor.press(key):
                self._typed()
        elif key == " ":
            self._show_form()
        elif key == "Z":
            self._stage.pane.picture.zoom_out()
            self._fit = False
        else:
            self._stage.screen.layout.shaded = not self._stage.screen.layout.shaded

    def _goes_to_dice(self, key: str) -> bool:
        """Digits do, unless they are part of a name or a square that is being typed."""
        talk = self._draft.talk
        if not talk or self._editor.text:
            return False
        edits = key in ("escape", "backspace", "ctrl+u", "ctrl+w") or (talk.begun and key in (" ", ","))
        return (starts_a_face(key) or edits) and talk.press(key)

    def paste(self, text: str) -> None:
        if self._draft.talk and not self._editor.text and starts_a_face(text[:1]):
            self._draft.talk.editor.insert(text)
            return
        self._editor.insert(text)
        self._typed()

    def click(self, x: int, y: int) -> None:
        """A second click on a square is Enter."""
        square, grid = self._stage.square_at(x, y), self._stage.screen.grid
        if square and square == self._cursor:
            self._submit()
        elif square and grid:
            self._point_at(grid, square)

    def _point_at(self, grid: Grid, square: Square) -> None:
        self._editor.set("")
        self._cursor, self._fit = square, False
        self._draft.point_at(grid.name(*square))

    def _typed(self) -> None:
        """The start of a name is enough. A square is taken as it is typed."""
        text = self._editor.text
        before, comma, last = text.rpartition(",")
        names = [
            pick.values[self._field.name] for pick in self._draft.picks if self._field.name in pick.values
        ]
        words = [name for name in names if not square_named(name)] + list(self._draft.options(self._field))
        is_square = square_named(last) and self._field.vocabulary not in ("targets", "people")
        found = [] if is_square or not last else narrowed(words, last)
        exact = [word for word in found if fold(word) == fold(last)]
        self._is_unknown = bool(last) and not (
            found or square_named(last) or self._field.vocabulary != "places"
        )
        self._draft.set(self._field, before + comma + (exact or found or [last])[0])
        self._follow()

    def _names_a_line(self) -> bool:
        return any(
            fold(entry.subject) == fold(self._editor.text) for entry in self._stage.screen.every_entry()
        )

    def _show_form(self, field: str = "") -> None:
        self.desk.close(self)
        self.desk.open(Form(self.desk, self._runner, self._draft, stage=self._stage, focus=field))

    def _submit(self) -> None:
        draft, talk = self._draft, self._draft.talk
        if self._editor.text and self._is_unknown and not self._names_a_line():
            # A stray key must not send anyone off the map.
            typed, self._is_unknown = self._editor.text, False
            message = _(
                'Nothing on the map is called "{name}". Enter again makes it a new place, off the map.'
            )
            raise Refused(message.format(name=typed))
        if draft.advice:
            self._runner.take_advice(draft.advice, self)
            return
        if talk and (talk.asks_late() or (draft.wants_dice and (self._editor.text or not talk.enter()))):
            self._editor.set("")
            return
        refusal = self._runner.run(draft.finished_line, self)
        if refusal and refusal.option not in ("", self._field.name) and self in self.desk.views:
            self._show_form(refusal.option)

    def draw(self, width: int, height: int) -> list[Line]:
        draft, grid, inner = self._draft, self._stage.screen.grid, width - 4
        texts, asked = (
            [[Span(f" {part}", line.tone)] for line in lines for part in wrap(line.text, inner, 2)]
            for lines in (draft.preview(), draft.questions())
        )
        talk = draft.talk if draft.talk and (asked or draft.talk.begun) else None
        if talk and not self._editor.text:
            asked.append([Span(f" {_(DICE.label)}: ", Tone.ACCENT), *talk.draw(max(4, inner - 20))])
        if talk and talk.begun and len(texts) + len(asked) > self._rows:
            # The odds make way for what came of the roll, so that the map keeps its room.
            texts = texts if len(asked) == 1 else []
        most = max(1, height - 14)
        texts = texts[: max(0, most - len(asked))] + asked[-most:]
        # It never shrinks, so the map stays still while warnings come and go.
        self._rows = max(1, min(max(self._rows, len(texts)), height - 14))
        if self._editor.text:
            first = [Span(f" {_(self._field.label)}: ", Tone.ACCENT), *self._editor.draw(inner - 20)]
        else:
            first = [Span(f" {grid.describe(*self._cursor)}" if grid and self._cursor else "", Tone.DIM)]
        title = _(draft.command.title)
        if draft.picks and (number := draft.pick_number) is not None:
            title += f" · {number + 1}/{len(draft.picks)}"
        remark = clip(f":{draft.line}", width - width_of(title) - 10)
        panel = framed(title, [first, *texts[: self._rows]], width, self._rows + 3, remark)
        panel[0] = joined_above(panel[0])
        keys = [("Enter", _("do it")), ("Tab", _("next")), ("←↑↓→", _("point")), ("a-z", _("name"))]
        keys += [(_("Space"), _("options")), ("Z", _("zoom")), ("Esc", _("back"))]
        if talk and self._editor.text:
            keys[0] = ("Enter", _("to the dice"))
        elif talk:
            # Where they do not all fit, the way to the whole form matters more than the arrows.
            keys = [*talk.keys(), *(keys[-1:] if talk.begun else [keys[1], keys[4], *keys[2:4], *keys[5:]])]
        overlay = Overlay(self._cursor, draft.sketch, self._fit, legend=height >= 30)
        return [*self._stage.draw(width, height - len(panel) - 1, overlay), *panel, hints(*keys, width=width)]
