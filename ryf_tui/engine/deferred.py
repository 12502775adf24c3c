"""Parts of a game that are imported when first used, so that the screen opens no slower as a game grows."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from importlib import import_module
from typing import Any


def on_demand(module: str, function: str) -> Callable[..., Any]:
    loaded: Callable[..., Any] | None = None

    def call(*arguments: Any) -> Any:
        nonlocal loaded
        if loaded is None:
            loaded = getattr(import_module(module), function)
        return loaded(*arguments)

    return call


class ClassOnDemand:
    """Stands for a class, to be called, asked for a member or derived from."""

    def __init__(self, module: str, name: str) -> None:
        self._load = cache(lambda: getattr(import_module(module), name))

    def __call__(self, *arguments: Any) -> Any:
        return self._load()(*arguments)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._load(), name)

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        return (self._load(),)


class OnDemand(Sequence[Any]):
    """A module's list."""

    def __init__(self, module: str, name: str) -> None:
        self._module = module
        self._name = name

    @cached_property
    def _items(self) -> Sequence[Any]:
        items: Sequence[Any] = getattr(import_module(self._module), self._name)
        return items

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __len__(self) -> int:
        return len(self._items)
