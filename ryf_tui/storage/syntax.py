"""What is asked of a TOML text's form, apart from what it says."""

import re

# A string that is never closed runs to the end. Otherwise each quote in it would start a search of its own.
STRING = (
    r'"""[^"\\]*(?:(?:\\.?|"(?!""))[^"\\]*)*(?:"{3,5}|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
    r"|'[^'\n]*'?"
)
STRING_OR_COMMENT = rf"{STRING}|#[^\n]*"

KEY_PARTS = 16
"""The most parts in a dotted key. tomllib's time and memory grow with their square."""


def _bare(text: str) -> str:
    """The text without its strings and comments, on the same lines."""
    return re.sub(STRING_OR_COMMENT, lambda found: "\n" * found[0].count("\n"), text, flags=re.S)


def line_of_long_key(text: str) -> int | None:
    if all(line.count(".") < KEY_PARTS for line in text.split("\n")):
        return None
    bare = _bare(text)
    found = re.search(rf"\.(?:[^.\n=,]*\.){{{KEY_PARTS - 1}}}", bare)
    return bare.count("\n", 0, found.start()) + 1 if found else None


def needs_toml_1_1(table: str) -> bool:
    r"""Whether it may hold \x, \e, or an inline table with a line break or a last comma.

    Python reads those from 3.15 on.
    """
    if "\\x" in table or "\\e" in table:
        return True
    if "{" not in table:
        return False
    bare = re.sub(STRING_OR_COMMENT, lambda found: "" if found[0][0] == "#" else "s", table, flags=re.S)
    if re.search(r",\s*}", bare):
        return True
    return any(line.count("{") != line.count("}") for line in bare.split("\n"))


def unquoted(value: object) -> object:
    """A number in quotes can mean only one thing where a number is expected, unless it is like "1.250"."""
    if not isinstance(value, str) or re.fullmatch(r"-?[1-9][0-9]{0,2}\.[0-9]{3}", value):
        return value
    if re.fullmatch(r"-?[0-9]{1,18}\.[0-9]{1,18}", value):
        return float(value)
    return int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else value
