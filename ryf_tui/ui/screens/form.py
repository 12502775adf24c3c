"""The form of any command, made from its declaration."""

from ryf_tui.engine.commands import Implied
from ryf_tui.engine.completion import narrowed
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import DICE, Kind, Param
from ryf_tui.ui.screens.dice_talk import DiceTalk
from ryf_tui.ui.screens.draft import MORE, Draft
from ryf_tui.ui.screens.map_pane import Overlay
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.screens.stage import Stage
from ryf_tui.ui.toolkit.boxes import framed, joined_above
from ryf_tui.ui.toolkit.desk import Desk, Notice, View
from ryf_tui.ui.toolkit.editor import WORD_LEFT, WORD_RIGHT, Editor
from ryf_tui.ui.toolkit.lines import Line, Span, clip, fit, hints, pad, width_of, wrap
from ryf_tui.ui.toolkit.scrolling import beyond, window

_TALLEST_COLUMN = 9
_MOST_OPTIONS = 20
_FEWEST_MAP_ROWS = 8


class Form(View):
    def __init__(
        self, desk: Desk, runner: Runner, draft: Draft, *, stage: Stage | None = None, focus: str = ""
    ) -> None:
        """On a `stage` it draws what it would do on the map. `focus` names the field that the cursor starts on."""
        super().__init__(desk)
        self._runner = runner
        self._draft = draft
        fields = draft.fields
        first = next(iter(draft.missing), None) or next((f for f in fields if not f.selected), fields[0])
        self._first = fields.index(first)
        """Where a letter goes that is typed while the dice are awaited."""
        focus = focus or (DICE.name if draft.wants_dice else draft.opens_on)
        self._focus = fields.index(next((field for field in fields if field.name == focus), first))
        self._stage = stage
        self._above = 0
        self._editor: Editor | None = None
        """None until the GM types in the field, so that typing replaces what was proposed."""
        self._top = self._preview_rows = 0
        self._rows = self._column_width = 1

    @property
    def _field(self) -> Param:
        return self._draft.fields[self._focus]

    @property
    def _talk(self) -> DiceTalk | None:
        """The conversation, if the cursor is on it."""
        return self._draft.talk if self._field is DICE else None

    @property
    def editing(self) -> bool:
        return self._draft.touched

    def press(self, key: str) -> None:
        if (talk := self._talk) and not talk.begun and len(key) == 1 and key.isalpha():
            self._go_to(self._first)
        if (talk := self._talk) and talk.press(key):
            return
        draft, field = self._draft, self._field
        moves = {
            "down": 1,
            "tab": 1,
            "up": -1,
            "shift+tab": -1,
            "pagedown": self._rows,
            "pageup": -self._rows,
        }
        if key == "escape":
            self.desk.close(self)
        elif key == "enter":
            self._submit()
        elif key in moves:
            self._go_to((self._focus + moves[key]) % len(draft.fields))
        elif key == " " and field.kind is Kind.FLAG:
            self._editor = None
            draft.step(field, 1)
        elif key in ("left", "right") and not (self._editor and self._editor.text):
            draft.step(field, 1 if key == "right" else -1)
        elif key == "right" and self._editor and self._editor.cursor == len(self._editor.text):
            self._complete(self._editor)
        else:
            # A comma adds to a list of names, and so does not replace it.
            keeps = key in ("home", "end", *WORD_LEFT, *WORD_RIGHT) or (key == "," and field.vocabulary)
            editor = self._editor or Editor(str(draft.value(field)) if keeps else "")
            if editor.press(key):
                self._edited(editor)

    def paste(self, text: str) -> None:
        if self._talk:
            self._talk.editor.insert(text)
            return
        editor = self._editor or Editor()
        editor.insert(text)
        self._edited(editor)

    def click(self, x: int, y: int) -> None:
        if y < self._above:
            self._click_map(x, y)
            return
        y -= self._above
        index = max(0, x - 1) // self._column_width * self._rows + self._top + y - 1
        if 0 <= self._top + y - 1 < self._rows and y > 0 and index < len(self._draft.fields):
            if index == self._focus:
                self._draft.step(self._field, 1)
            self._go_to(index)

    def _click_map(self, x: int, y: int) -> None:
        if self._stage and (square := self._stage.square_at(x, y)) and (grid := self._stage.screen.grid):
            self._editor = None
            self._draft.point_at(grid.name(*square))

    def _edited(self, editor: Editor) -> None:
        self._editor = editor
        self._draft.set(self._field, editor.text)

    def _go_to(self, index: int) -> None:
        self._focus, self._editor = index, None

    def _complete(self, editor: Editor) -> None:
        before, comma, last = editor.text.rpartition(",")
        if found := narrowed(self._draft.options(self._field), last):
            self._draft.set(self._field, before + comma + found[0])
            self._editor = None

    def _submit(self) -> None:
        draft, missing, talk = self._draft, self._draft.missing, self._draft.talk
        if draft.advice:
            self._runner.take_advice(draft.advice, self)
        elif missing and missing[0] is not self._field:
            self._go_to(draft.fields.index(missing[0]))
            why = _("Fill in {field} first.").format(field=_(missing[0].label))
            self.desk.notice = Notice(why, Tone.WARNING)
        elif talk and (
            talk.asks_late() or (draft.wants_dice and not (talk.enter() if talk.begun else self._talk))
        ):
            self._go_to(draft.fields.index(DICE))
        elif refusal := self._runner.run(draft.finished_line, self):
            if notice := self.desk.notice:
                unfilled = _("Fill in {field} first.").format(field=_(self._field.label))
                self.desk.notice = notice._replace(text=unfilled if missing else draft.worded(refusal))
            names = [field.name for field in self._draft.fields]
            self._go_to(names.index(refusal.option) if refusal.option in names else self._focus)

    def draw(self, width: int, height: int) -> list[Line]:
        lines, above = self._panel(width, height), []
        if self._stage and self._draft.sketch and height - len(lines) >= _FEWEST_MAP_ROWS:
            overlay = Overlay(sketch=self._draft.sketch, fit=True, legend=False)
            above = self._stage.draw(width, height - len(lines), overlay)
            lines[0] = joined_above(lines[0])
        self._above = len(above)
        return [*above, *lines]

    def _panel(self, width: int, height: int) -> list[Line]:
        inner, fields = width - 4, self._draft.fields
        preview, asked = (
            [[Span(part, line.tone)] for line in lines for part in wrap(line.text, inner, 2)]
            for lines in (self._draft.preview(), self._draft.questions())
        )
        most = max(0, height - 12, min(len(asked), height - 5))
        preview = preview[: max(0, most - len(asked))] + asked[max(0, len(asked) - most) :]
        # The form never shrinks, so the fields stay still while the preview comes and goes.
        self._preview_rows = min(max(self._preview_rows, len(preview)), most)
        preview = (preview + [[]] * self._preview_rows)[: self._preview_rows]
        columns = 1 if len(fields) < 4 else max(2, -(-len(fields) // _TALLEST_COLUMN))
        longest = max(width_of(_(field.label)) for field in fields)
        columns = max(1, min(columns, (width - 2) // (26 if columns < 3 else max(26, longest + 8))))
        self._rows, self._column_width = -(-len(fields) // columns), (width - 2) // columns
        shown = max(1, min(self._rows, height - 4 - len(preview)))
        self._top = window(self._top, self._focus % self._rows, self._rows, shown)
        lines = [self._row(row) for row in range(self._top, self._top + shown)]
        lines += [[Span(" "), *line] for line in (self._hint(inner), *preview)]
        command = self._draft.command
        remark = beyond(self._top, self._rows, shown) or clip(f":{self._draft.line}", width - 30)
        keys = [("Enter", _("do it")), ("Tab ↑↓", _("field")), ("←→", _("change")), ("Esc", _("back"))]
        if self._talk and asked:
            keys = [*self._talk.keys(), ("Tab ↑↓", _("field")), ("Esc", _("back"))]
        elif asked:
            keys[0] = ("Enter", _("to the dice"))
        return [*framed(_(command.title), lines, width, len(lines) + 2, remark), hints(*keys, width=width)]

    def _row(self, row: int) -> Line:
        fields = self._draft.fields
        line: Line = []
        for first in range(0, len(fields), self._rows):
            column = fields[first : first + self._rows]
            labels = min(max(width_of(_(field.label)) for field in column), self._column_width - 8)
            if row < len(column):
                line += self._cell(column[row], labels)
        return line

    def _cell(self, field: Param, labels: int) -> Line:
        focused, value = field is self._field, self._draft.value(field)
        room = self._column_width - labels - 3
        label = Span(("▶" if focused else " ") + pad(_(field.label), labels) + " ", Tone.ACCENT)
        if field is DICE and self._draft.talk:
            value = self._draft.talk.text.strip()
        if focused and self._talk:
            shown = self._talk.draw(room)
        elif focused and self._editor:
            shown = self._editor.draw(room)
        else:
            tone = Tone.DIM if isinstance(value, Implied) or not value else Tone.STRONG
            text = clip(value, room) or (" " if focused else "·")
            shown = fit([Span(text, Tone.NORMAL if focused else tone, focused)], room)
        return [label, *shown, Span(" ")]

    def _hint(self, width: int) -> Line:
        field = self._field
        if field is MORE:
            words = [param.word for param in self._draft.command.params if not param.in_form]
            text = _("As in the command bar: {options}").format(options="= ".join(words) + "=")
        else:
            typed = self._editor.text.rpartition(",")[2] if self._editor else ""
            options, value = narrowed(self._draft.options(field), typed), self._draft.value(field)
            first = max(0, options.index(value) - 2) if value in options and len(options) > 6 else 0
            text = " · ".join(options[first : first + _MOST_OPTIONS]) or _(self._draft.command.help)
        return [Span(clip(text, width), Tone.DIM)]
