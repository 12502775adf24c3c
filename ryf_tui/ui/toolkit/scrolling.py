"""Moving a cursor through a list, and which part of the list is in view."""


def moved(position: int, key: str, count: int, page: int) -> int | None:
    """Where a movement key leads, or None if it is not one."""
    steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -count, "end": count}
    return max(0, min(count - 1, position + steps[key])) if key in steps else None


def window(top: int, cursor: int, count: int, height: int) -> int:
    """The first line in view. It jumps half a page at a time, which is calmer to read and cheaper to send."""
    if not top <= cursor < top + height:
        top = cursor - height // 2
    return max(0, min(top, count - height))


def beyond(top: int, count: int, height: int) -> str:
    """How many lines lie above and below the view."""
    below = count - top - height
    return " ".join([*([f"↑{top}"] if top > 0 else []), *([f"↓{below}"] if below > 0 else [])])


def vi_arrow(key: str) -> str:
    return {"j": "down", "k": "up"}.get(key, key)
