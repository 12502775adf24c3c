"""Where saves and content live."""

import os
from contextlib import suppress
from pathlib import Path

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import UNPRINTABLE

PACKAGE = Path(__file__).resolve().parent.parent


def shipped_content() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    inside = PACKAGE / "content"
    return inside if inside.is_dir() else PACKAGE.parent / "content"


def data_folder() -> Path:
    if chosen := os.environ.get("RYF_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("ryf-tui", appauthor=False)


def own_content(system: str) -> Path:
    return data_folder() / "content" / system


def saves_folder() -> Path:
    local = Path("saves")
    return local if os.path.isdir(local) else data_folder() / "saves"  # noqa: PTH112 (never raises)


def typed_path(name: str) -> Path:
    if not name.strip() or UNPRINTABLE.search(name):
        raise Refused(_("That is not a file name."))
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def save_path(name: str) -> Path:
    """A name with a slash or the .toml ending is a path. A bare one is in the saves folder."""
    path = typed_path(name)
    if "/" in name or os.sep in name or name.lower().endswith(".toml"):
        return path
    return saves_folder() / f"{name}.toml"


def unused_save(stem: str) -> Path:
    path, number = saves_folder() / f"{stem}.toml", 1
    while os.path.lexists(path):
        number += 1
        path = path.with_name(f"{stem}-{number}.toml")
    return path


def is_shipped(path: Path) -> bool:
    """Whether it is the example that comes with a checkout."""
    return path.name == "example.toml" and path.resolve().parent == PACKAGE.parent / "saves"


def saves_by_age() -> list[tuple[Path, float]]:
    """Each save and when it last changed, newest first."""
    found = []
    paths: set[Path] = set()
    for folder in (saves_folder(), data_folder() / "saves"):
        with suppress(OSError):
            paths.update(folder.glob("*.toml"))
    for path in paths:
        try:
            found.append((path, path.stat().st_mtime))
        except OSError:
            continue
    return sorted(found, key=lambda pair: -pair[1])


def inbox_path(save: Path) -> Path:
    return save.with_name(f"{save.name}.seats")
