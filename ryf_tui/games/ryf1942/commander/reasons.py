"""A decision in words."""

from ryf_tui.engine.i18n import ngettext
from ryf_tui.games.ryf1942.commander.steps import Decision


def gist(decision: Decision) -> str:
    """In one line: what matters most of it, and how many others do something."""
    if not decision.choices:
        return ""
    _unit, main = max(decision.choices, key=lambda pair: (pair[1].worth, bool(pair[1].steps)))
    text = f"{decision.who}: {main.why}"
    if others := sum(1 for _unit, choice in decision.choices if choice.steps and choice is not main):
        text += " " + ngettext("(+{count} man)", "(+{count} men)", others).format(count=others)
    return text
