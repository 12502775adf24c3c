"""A long form, asked a few fields at a time. It ends as one command."""

from ryf_tui.engine.i18n import _
from ryf_tui.ui.screens.draft import Draft
from ryf_tui.ui.screens.form import Form
from ryf_tui.ui.screens.runner import Runner
from ryf_tui.ui.toolkit.desk import Desk
from ryf_tui.ui.toolkit.lines import Line, hints


class Steps(Form):
    """It narrows the draft's fields to those of one step. The line is still made from all of them."""

    def __init__(self, desk: Desk, runner: Runner, draft: Draft) -> None:
        super().__init__(desk, runner, draft)
        self._command = draft.command
        self._all_fields = {field.name: field for field in draft.fields}
        self._number = 0
        self._some_left_out = False
        self._show(0)

    def _show(self, number: int, *, whole: bool = False) -> None:
        draft, steps = self._draft, self._command.steps
        fields = [self._all_fields[name] for name in steps[number].names]
        filled = [field for field in fields if draft.value(field)]
        draft.fields = filled if filled and steps[number].sparse and not whole else fields
        self._number, self._some_left_out = number, len(draft.fields) < len(fields)
        title = f"{_(self._command.title)} {number + 1}/{len(steps)}: {_(steps[number].title)}"
        draft.command = self._command._replace(title=title)
        self._go_to(0)

    @property
    def _is_last(self) -> bool:
        return self._number == len(self._command.steps) - 1

    def press(self, key: str) -> None:
        if key == "enter" and not self._is_last and not self._draft.missing:
            self._show(self._number + 1)
        elif key == "escape" and self._number:
            self._show(self._number - 1)
        elif key == " " and self._some_left_out:
            self._show(self._number, whole=True)
        else:
            super().press(key)

    def draw(self, width: int, height: int) -> list[Line]:
        keys = [("Enter", _("do it") if self._is_last else _("next step"))]
        keys += [(_("Space"), _("show all"))] if self._some_left_out else []
        keys += [("Tab ↑↓", _("field")), ("←→", _("change")), ("Esc", _("back"))]
        return [*super().draw(width, height)[:-1], hints(*keys, width=width)]
