"""Cutting a TOML file into its tables, and carrying a GM's comments over when one is written again."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?\'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*\''''
# Strings are matched only so that a bracket or a hash inside one is passed over.
_HEADER = re.compile(rf"{_STRING}|#[^\n]*|^[ \t]*\[\[?[ \t]*(?P<name>[\w-]+)[ \t]*\]", re.M | re.S)
_COMMENT = re.compile(rf"{_STRING}|(?P<comment>#[^\n]*)", re.S)
_KEY = re.compile(r"\s*(\[|[\w-]+(?=\s*[=.]))")


def split_tables(text: str) -> Iterator[tuple[str, str]]:
    """Each top-level table's name and text, with the comments above it. The first has no name."""
    name, start = "", 0
    for found in _HEADER.finditer(text):
        if found["name"]:
            cut = _start_of_preamble(text, start, found.start())
            yield name, text[start:cut]
            name, start = found["name"].lower(), cut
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
    for found in _COMMENT.finditer(table):
        if found["comment"]:
            before = table[table.rfind("\n", 0, found.start()) + 1 : found.start()]
            below = (line for line in table[found.end() :].split("\n") if line.strip()[:1] not in ("", "#"))
            line = before if before.strip() else next(below, "")
            comments.append(Comment(_key_of(line), found["comment"].rstrip(), bool(before.strip())))
    return comments


def _key_of(line: str) -> str:
    found = _KEY.match(line)
    return found[1].lower() if found else ""


def with_comments(table: str, comments: list[Comment]) -> str:
    """Put each comment back by its key. Those whose key is gone close the table."""
    if not comments:
        return table
    lines, left = [], comments
    for line in table.splitlines():
        key = _key_of(line)
        mine = [comment for comment in left if key and comment.key == key]
        left = [comment for comment in left if not key or comment.key != key]
        lines += [comment.text for comment in mine if not comment.beside]
        lines.append("  ".join([line, *(comment.text for comment in mine if comment.beside)]))
    return "\n".join([*lines, *(comment.text for comment in left)]) + "\n"
