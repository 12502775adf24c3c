"""Keeps every name that a release offered importing from its old place, by the one table in `table.py`.

The other modules here hold released functions that the product has no more use for. Nothing else imports them.
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from ryf_tui.released.table import MOVED

_PACKAGE = "ryf_tui."


class _OldPlace:
    """Loads a module that the table lists. `present` is the loader of what is still there, if anything is."""

    def __init__(self, moved: str | Mapping[str, str], present: Any) -> None:
        self._moved = moved
        self._present = present

    def __getattr__(self, name: str) -> Any:
        """Tracebacks and `inspect` ask a loader for the source."""
        return getattr(self._present, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        moved = self._moved
        if isinstance(moved, str):
            sys.modules[module.__name__] = import_module(_PACKAGE + moved)
            return
        if self._present:
            self._present.exec_module(module)
        vars(module)["__getattr__"] = lambda name: _look_up(module, moved, name)


def _look_up(module: ModuleType, moved: Mapping[str, str], name: str) -> object:
    homes = {}
    for home, names in moved.items():
        for entry in names.split():
            old, _equals, new = entry.partition("=")
            homes[old] = (home, new or old)
    if name == "__all__":
        return [*homes, *(each for each in vars(module) if not each.startswith("_"))]
    if name not in homes:
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
    home, new = homes[name]
    return getattr(import_module(_PACKAGE + home), new)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        moved = MOVED.get(name.removeprefix(_PACKAGE)) if name.startswith(_PACKAGE) else None
        if moved is None:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _OldPlace(moved, spec.loader)  # type: ignore[assignment]
        return spec


def keep_old_names() -> None:
    sys.meta_path.insert(0, _Finder)
