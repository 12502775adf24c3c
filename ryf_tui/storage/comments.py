"""Cutting a TOML file into its tables, and carrying a GM's comments over when one is written again."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ryf_tui.storage.syntax import STRING, STRING_OR_COMMENT

# Strings and comments are matched only so that a bracket or a hash inside one is passed over.
# The patterns are compiled when first used, as most saves need only one of them.
_HEADER = r"(?ms)^[ \t]*\[\[?(?P<name>[\w \t.\"'-]+)\]"
_COMMENT = rf"(?s){STRING}|(?P<comment>#[^\n]*)"
_CASED = rf"(?ms){STRING_OR_COMMENT}|(?P<word>^[ \t]*\[\[?[ \t]*[\w-]+|=[ \t]*(?i:true|false)\b|\xa0)"
_KEY = r"\s*(\[|[\w-]+(?=\s*[=.]))"
_LINE_OF_DATA = r"(?m)^[ \t]*[^\s#].*|\Z"


def respelled(text: str) -> str:
    """The text with table names, True and False in lower case, and no no-break spaces between its words."""
    return re.sub(
        _CASED, lambda found: found[0].lower().replace("\xa0", " ") if found["word"] else found[0], text
    )


def split_tables(text: str) -> Iterator[tuple[str, str]]:
    """Each table's name and text, with the comments above it. The first has no name.

    A sub-table such as [units.skills] is part of the table that it follows, if it belongs to that one.
    """
    name, start = "", 0
    # Only a string of several lines can hold what looks like a header.
    long_strings = '"""' in text or "'''" in text
    for found in re.finditer(f"{_HEADER}|{STRING_OR_COMMENT}" if long_strings else _HEADER, text):
        header = (found["name"] or "").strip()
        if header and not header.startswith(f"{name}."):
            cut = _start_of_preamble(text, start, found.start())
            yield name, text[start:cut]
            name, start = header, cut
    yield name, text[start:].removesuffix("\n") + "\n"


def _start_of_preamble(text: str, floor: int, position: int) -> int:
    """Step back over the comments that touch a header, and then over the blank lines above them."""
    for comments in (True, False):
        while position > floor:
            above = max(floor, text.rfind("\n", floor, position - 1) + 1)
            line = text[above:position].strip()
            if not (line.startswith("#") if comments else not line):
                break
            position = above
    return position


class Comment(NamedTuple):
    key: str
    """The key that it stands above or beside: "[" for the header, and "" after the last line."""
    text: str
    beside: bool


def comments_in(table: str) -> list[Comment]:
    if "#" not in table:
        return []
    comments = []
    below = None
    for found in re.finditer(_COMMENT, table):
        if found["comment"]:
            before = table[table.rfind("\n", 0, found.start()) + 1 : found.start()]
            if not below or below.start() < found.end():
                below = re.compile(_LINE_OF_DATA).search(table, found.end())
            line = before if before.strip() or not below else below[0]
            comments.append(Comment(_key_of(line), found["comment"].rstrip(), bool(before.strip())))
    return comments


def _key_of(line: str) -> str:
    found = re.match(_KEY, line)
    return found[1].lower() if found else ""


def with_comments(table: str, comments: list[Comment]) -> str:
    """Put each comment back by its key. Those whose key is gone close the table."""
    if not comments:
        return table
    left: dict[str, list[Comment]] = {}
    for comment in comments:
        left.setdefault(comment.key, []).append(comment)
    lines = []
    for line in table.removesuffix("\n").split("\n"):
        key = _key_of(line)
        mine = left.pop(key, []) if key else []
        lines += [comment.text for comment in mine if not comment.beside]
        lines.append("  ".join([line, *(comment.text for comment in mine if comment.beside)]))
    return "\n".join([*lines, *(comment.text for comment in comments if comment.key in left)]) + "\n"
