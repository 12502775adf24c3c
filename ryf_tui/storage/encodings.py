"""Telling the encoding of a CSV file, which does not say.

A roster may have one accented letter in all, too few for a statistical detector. So each likely encoding is
judged by whether its odd characters stand where they would in a name.
"""

import codecs
import re

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.importing import ENCODING
from ryf_tui.engine.names import fold, printable
from ryf_tui.storage import files

_GUESSED = ("windows-1252", "mac-roman", "cp850")
_FAMILIES = ("utf-8", "utf-16", "utf-32", "cp", "mac-", "iso8859", "koi8", "shift_jis", "euc_", "gb", "big5")
_ODD = re.compile(r"[^\x00-\x7f]")
_MOST_JUDGED = 2_000
_USUAL_LETTERS = "áéíóúñüäö"
_OTHER_LETTERS = "ßçèàêâôîïëûãõåøæœìòùšž"
_BEFORE_SHARP_S = ("ei", "au", "ro", "ra")
_APOSTROPHE = "\u2019"
_JOINING = "\u2019\u2013\u2014·\u00a0\u00b4"
_OPENING = "«“\u2018„¿¡"
_CLOSING = "»”…°ºª€"


def decode_as(name: str, data: bytes, encoding: str) -> str:
    try:
        codec = codecs.lookup("mac-roman" if fold(encoding) == "mac" else encoding).name
    except (LookupError, ValueError):
        codec = ""
    if not codec.startswith(_FAMILIES):
        message = _('"{text}" is not an encoding. Expected one such as {choices}.')
        raise Refused(message.format(text=encoding, choices=", ".join(ENCODING.choices)), option="encoding")
    try:
        return data.decode(codec)
    except UnicodeError as error:
        message = _("{file} is not written in {encoding}.")
        raise Refused(message.format(file=name, encoding=encoding), option="encoding") from error


def decode_guessing(data: bytes) -> tuple[str, str]:
    """The text, and what to tell the GM if its encoding was a guess."""
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace"), ""
    try:
        return data.decode("utf-8"), ""
    except UnicodeDecodeError as error:
        start = max(0, error.start - 50_000)
    sample = data[start : start + 100_000]
    scores = {name: _likelihood(sample.decode(name, errors="replace")) for name in _GUESSED}
    # UTF-8 with a few bytes pasted in from Windows.
    scores["utf-8"] = _likelihood(files.decode(sample))
    best = "utf-8" if data.startswith(codecs.BOM_UTF8) else max(scores, key=lambda name: scores[name])
    text = files.decode(data) if best == "utf-8" else data.decode(best, errors="replace")
    message = _('The encoding is a guess: {encoding}, as in "{word}". If that is wrong, give encoding=.')
    return text, message.format(encoding=best, word=_first_odd_word(text))


def _wide_encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if files.is_utf16(data):
        return "utf-16"
    even, odd = data[0:8:2], data[1:8:2]
    if odd == bytes(4) and all(even):
        return "utf-16-le"
    return "utf-16-be" if even == bytes(4) and all(odd) else ""


def _first_odd_word(text: str) -> str:
    found = _ODD.search(text)
    at = found.start() if found else 0
    edges = r'[\s,;|"]'
    before, after = re.split(edges, text[max(0, at - 15) : at])[-1], re.split(edges, text[at : at + 15])[0]
    return printable(before + after)


def _likelihood(text: str) -> int:
    padded = f"  {text}  "
    places = [found.start() for found in _ODD.finditer(padded)][:_MOST_JUDGED]
    return sum(_fit(padded[at - 2 : at], padded[at], padded[at + 1 : at + 3]) for at in places)


def _fit(before: str, odd: str, after: str) -> int:
    """How well a character suits the two on either side of it."""
    left, right = before[1], after[0]
    if odd.isalpha() and odd not in _CLOSING:
        in_capitals = before.isalpha() and before.isupper()
        if odd.isupper() and left.islower():
            return -3
        if odd.islower() and odd != "ß" and (right.isupper() or in_capitals):
            return -3
        if not left.isalpha() and not right.isalpha():
            return 0
        if (odd == "ß" and before in _BEFORE_SHARP_S) or (odd == "ç" and left.isalpha() and right in "ao"):
            return 5
        if odd.lower() in _USUAL_LETTERS:
            return 4 if left.isalpha() or odd.isupper() else 3
        return 2 if odd.lower() in _OTHER_LETTERS else 0
    is_ending = right in "st" and not after[1].isalpha()
    is_prefix = left in "ODLdl" and not before[0].isalpha() and right.isupper()
    if odd == _APOSTROPHE and left.isalpha() and (is_ending or is_prefix):
        return 4
    if odd in _JOINING:
        return 1 if left.isalpha() else 2
    if odd in _OPENING:
        return -3 if left.isalpha() else 3
    if odd in _CLOSING:
        return -3 if right.isalpha() else 3
    return -3
