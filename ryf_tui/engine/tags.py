"""The GM's own conditions: a name on some units, perhaps with a duration and a modifier to their rolls.

A state that has them keeps a list `tags`, and says in `taggable` which pieces can bear one.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Any

from msgspec import Meta

from ryf_tui.engine import limits
from ryf_tui.engine.crowds import filed, remembered
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import fold, listed
from ryf_tui.engine.pieces import bring_in, change, next_id, take_out
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Count, Name, Record, by_id, replace
from ryf_tui.engine.turns import TOP, Clock
from ryf_tui.engine.wording import Text, Words, called, for_players, phrase


class Tag(Clock, frozen=True, kw_only=True):
    """With `left` at 0 it stays until it is taken off."""

    name: Name
    units: tuple[Count, ...]
    left: Count = 0
    mod: Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)] = 0
    secret: bool = False

    @property
    def effect(self) -> str:
        return f"{self.name} {self.mod:+}" if self.mod else self.name


@remembered
def _by_unit(tags: tuple[Tag, ...]) -> dict[int, list[Tag]]:
    return filed(tags, lambda tag: set(tag.units))


def tags_of(state: Any, unit: Any) -> Sequence[Tag]:
    return _by_unit(state.tags).get(unit.id, ()) if state.tags else ()


def tag_terms(state: Any, *units: Any) -> list[tuple[Text, int]]:
    """What tags add to a roll by these units, each once. In their sums, players read a secret one as "mod"."""
    if not state.tags:
        return []
    tags = {(fold(tag.name), tag.mod): tag for unit in units for tag in tags_of(state, unit) if tag.mod}
    return [
        (for_players(phrase(N_("mod")), instead_of=tag.name) if tag.secret else tag.name, tag.mod)
        for tag in tags.values()
    ]


def tags_report(state: Any, unit: Any) -> list[dict[str, object]]:
    return [{"name": tag.name, "rounds_left": tag.left or None} for tag in tags_of(state, unit)]


def known_tags(tags: Iterable[Tag], seen: Iterable[Any], is_own: Callable[[Any], bool]) -> tuple[Tag, ...]:
    """Those that a seat knows of, on the units that it sees. It learns a modifier only on its own."""
    if not (public := [tag for tag in tags if not tag.secret]):
        return ()
    own = {unit.id: is_own(unit) for unit in seen}
    known: list[Tag] = []
    for tag in public:
        for mine in (True, False):
            if units := tuple(unit for unit in tag.units if own.get(unit) is mine):
                mod = tag.mod if mine else 0
                known.append(Tag(id=len(known) + 1, name=tag.name, units=units, left=tag.left, mod=mod))
    return tuple(known)


def _strip(play: Play[Any, Any], goes: Callable[[Tag, int], bool]) -> None:
    thinned = (
        replace(tag, units=tuple(unit for unit in tag.units if not goes(tag, unit)))
        for tag in play.state.tags
    )
    if (tags := tuple(tag for tag in thinned if tag.units)) != play.state.tags:
        play.update(tags=tags)


def _names(units: Sequence[Record]) -> str:
    return listed([called(unit) for unit in units], 3)


def _tell(play: Play[Any, Any], tag: Tag, units: Sequence[Record], template: str, **facts: object) -> None:
    """A line for each unit, so that a hidden one does not keep the players from reading of the rest."""
    if not tag.secret and not units[1:]:
        play.announce(template, Tone.ACCENT, who=units[0], tag=tag.name, **facts)
        return
    play.note(template, Tone.ACCENT, who=Words(_names, units), tag=tag.name, **facts)
    with play.details():
        for unit in () if tag.secret else units:
            play.announce(template, Tone.ACCENT, who=unit, tag=tag.name, **facts)


def put_tag(
    play: Play[Any, Any],
    units: Sequence[Any],
    name: str,
    *,
    rounds: int = 0,
    mod: int = 0,
    secret: bool = False,
) -> None:
    """It takes the place of any of that name on them."""
    ids = dict.fromkeys(unit.id for unit in units)
    _strip(play, lambda tag, unit: unit in ids and fold(tag.name) == fold(name))
    state = play.state
    start = {"point": getattr(state, "point", TOP), "ticked": state.round, "began": state.round}
    tag = Tag(
        id=next_id(state.tags), name=name, units=tuple(ids), left=rounds, mod=mod, secret=secret, **start
    )
    bring_in(play, tag)
    template = N_("{who}: {tag}{mod}, ends in {left}") if rounds else "{who}: {tag}{mod}"
    _tell(play, tag, units, template, left=rounds, mod=for_players("", instead_of=f" {mod:+}" if mod else ""))


def take_off(play: Play[Any, Any], units: Sequence[Any], name: str) -> None:
    ids = {unit.id for unit in units}
    for tag in play.state.tags:
        if fold(tag.name) == fold(name):
            tell_ended(play, replace(tag, units=tuple(unit for unit in tag.units if unit in ids)))
    _strip(play, lambda tag, unit: unit in ids and fold(tag.name) == fold(name))


def tell_ended(play: Play[Any, Any], tag: Tag) -> None:
    if bearers := [unit for id_ in tag.units if (unit := by_id(play.state.taggable, id_))]:
        _tell(play, tag, bearers, N_("{who}: no longer {tag}"))


def count_round(play: Play[Any, Any]) -> None:
    """For a game with no order of turns, as a round begins. One put on before the first lasts through it."""
    for tag in play.state.tags:
        if not tag.left or play.state.round == 1:
            continue
        if tag.left > 1:
            change(play, tag, left=tag.left - 1)
        else:
            take_out(play, tag)
            tell_ended(play, tag)


def drop_orphans(play: Play[Any, Any]) -> None:
    """A tag leaves the game with its unit, whose id may be given out again."""
    present = {unit.id for unit in play.state.taggable}
    _strip(play, lambda _tag, unit: unit not in present)
