"""Characters that show nothing, and come along with text copied from a web page or a PDF."""

import re

AS_SAVED = "\u2063"
"""Stands just inside the quotes of a name whose invisible characters must stay.

A save may hold such names, even two that look the same, and a form or Tab has to say which one it means.
"""

# Unicode's Default_Ignorable_Code_Point, with the annotation marks and the blank Braille cell.
_INVISIBLE = (
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_EMOJI = "[\xa9\xae\u203c\u2049\u2122-\u27ff\u2900-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
# Arabic, Syriac, N'Ko and the scripts of India, Tibet, Myanmar, Cambodia and Mongolia.
_JOINING = "[\u0620-\u0dff\u0f00-\u109f\u1780-\u17b3\u17b6-\u17ff\u1820-\u18af]"
_IDEOGRAPH = "[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_NEEDED = (
    f"(?<={_EMOJI})\ufe0f?\u200d(?={_EMOJI})",
    f"(?<={_EMOJI})[\ufe0e\ufe0f]",
    # A keycap, and the flag of a region such as Scotland.
    "(?<=[0-9#*])\ufe0f(?=\u20e3)",
    "(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f",
    f"(?<={_JOINING})[\u200c\u200d]",
    "(?<=[\u1820-\u18af])[\u180b-\u180f]",
    f"(?<={_IDEOGRAPH})[\ufe00-\ufe02\U000e0100-\U000e01ef]",
    "(?<=[\u2801-\u28ff])\u2800",
)
# These are compiled when first needed, which in most games is never.
_NEEDED_OR_NOT = f"({'|'.join(_NEEDED)})|{_INVISIBLE}"


def visible(text: str) -> str:
    """The text without them, but for those that shape an emoji or the letter before them."""
    if text.isascii() or not re.search(_INVISIBLE, text):
        return text
    return re.sub(_NEEDED_OR_NOT, lambda found: found[1] or "", text)
