"""A refusal is worded for the command bar. In a form, options go by the labels of their fields."""

import re
from collections.abc import Sequence

from ryf_tui.engine.i18n import _
from ryf_tui.engine.params import Param

_QUOTED_OR_OPTION = re.compile(r'(?<!\d)"[^"]*"|(?<![\w=])(\w+)=(?=[.,;:]?(?:\s|$))')


def in_form_words(text: str, fields: Sequence[Param], option: str = "") -> str:
    """`option` is the one at fault, whose word may begin the text. What the GM typed is quoted, and is left alone."""
    labels = {name: _(field.label) for field in fields for name in field.names}
    first, colon, rest = text.partition(": ")
    if option and colon and first in labels:
        text = f"{labels[first]}: {rest}"
    return _QUOTED_OR_OPTION.sub(
        lambda found: f"[{labels[found[1]]}]" if found[1] in labels else found[0], text
    )
