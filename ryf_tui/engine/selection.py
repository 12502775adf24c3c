"""From typed words to pieces: a name, a batch, a squad, a side, or several joined by commas."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Generic, NamedTuple, Protocol, TypeVar

from ryf_tui.engine.batches import stem_of
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _, local
from ryf_tui.engine.names import fold, listed, pick, split_list


class Piece(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


P = TypeVar("P", bound=Piece)


class Group(NamedTuple, Generic[P]):
    """What a name stands for. The first of `names` is the one shown."""

    names: tuple[str, ...]
    members: Sequence[P]


def each_alone(pieces: Iterable[P]) -> list[Group[P]]:
    return [Group((piece.name,), (piece,)) for piece in pieces]


def gathered(pieces: Iterable[P], name_of: Callable[[P], str]) -> list[Group[P]]:
    """Those that share a name, such as their squad's. One whose name is empty is in no group."""
    members: dict[str, list[P]] = {}
    for piece in pieces:
        if name := name_of(piece):
            members.setdefault(name, []).append(piece)
    return [Group((name,), found) for name, found in members.items()]


def batches_of(pieces: Iterable[P]) -> list[Group[P]]:
    """`Guard 1` and `Guard 2` answer together to `Guard`."""
    return gathered(pieces, lambda piece: stem_of(piece.name))


def sides_of(pieces: Sequence[P], sides: Mapping[str, str], side_of: Callable[[P], str]) -> list[Group[P]]:
    """`sides` gives the Spanish for each."""
    return [
        Group((local(side, spanish), side, spanish), [piece for piece in pieces if side_of(piece) == side])
        for side, spanish in sides.items()
    ]


class Directory(Generic[P]):
    """All that can be named in one state of a game.

    A whole name comes first, then one of `in_full` or a batch of `batched`, then a name cut short.
    `special` reads a game's own forms, such as @PLACE, before any of those, and `specials` lists the ones that
    may hold a comma. `what` is the translated word for a refusal.
    """

    def __init__(
        self,
        groups: Iterable[Group[P]],
        what: str,
        *,
        batched: Iterable[P] = (),
        in_full: Iterable[Group[P]] = (),
        special: Callable[[str], Group[P] | None] | None = None,
        specials: Iterable[str] = (),
    ) -> None:
        self._groups = list(groups)
        self._what = what
        self._batched = batched
        self._in_full = in_full
        self._special = special
        self._specials = specials

    @cached_property
    def _by_name(self) -> dict[str, Group[P]]:
        return {fold(name): group for group in self._groups for name in group.names}

    @cached_property
    def _by_full_name(self) -> dict[str, Group[P]]:
        batches = {
            fold(batch.names[0]): batch if len(batch.members) > 1 else each_alone(batch.members)[0]
            for batch in batches_of(self._batched)
        }
        return batches | {fold(name): group for group in self._in_full for name in group.names}

    def group(self, typed: str) -> Group[P]:
        """What one name means."""
        return (
            (self._special(typed) if self._special else None)
            or self._by_name.get(fold(typed))
            or self._by_full_name.get(fold(typed))
            or pick(typed, self._groups, lambda group: group.names, self._what)
        )

    def split(self, typed: str) -> list[str]:
        """The names in a list. One that holds a comma stays whole."""
        known = chain((group.names[0] for group in self._groups), self._specials)
        return split_list(typed, known if "," in typed else ())

    def groups(self, typed: str) -> list[Group[P]]:
        return [self.group(name) for name in self.split(typed)]

    def pieces(self, typed: str) -> list[P]:
        """Each once, in the order given."""
        found = once_each(piece for group in self.groups(typed) for piece in group.members)
        if not found:
            raise Refused(_('"{typed}" selects nobody.').format(typed=typed))
        return found


def once_each(pieces: Iterable[P]) -> list[P]:
    return list({piece.id: piece for piece in pieces}.values())


def only_one(pieces: Sequence[P], typed: str) -> P:
    if len(pieces) > 1:
        message = _('"{typed}" is several units. Name one of {choices}.')
        raise Refused(message.format(typed=typed, choices=listed([piece.name for piece in pieces])))
    return pieces[0]
