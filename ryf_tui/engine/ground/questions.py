"""Asking the ground: the shells of `sight` and `path`, and how they word their answers."""

from collections.abc import Iterable

from ryf_tui.engine.commands import Command, Rule
from ryf_tui.engine.events import Tone
from ryf_tui.engine.grid.sketch import Pick
from ryf_tui.engine.grid.squares import steps_apart
from ryf_tui.engine.ground.layout import AnyPlay, Mapped, Placed, full_name, locate, name_of, tracts
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Param
from ryf_tui.engine.wording import Text, figure

_FROM = Param("from", N_("From"), es="desde", vocabulary="spots", selected=True).argument()
_TO = Param("to", N_("To"), es="hasta", vocabulary="spots", on_map=True).argument()


def _once_filled(rule: Rule, params: Iterable[Param]) -> Rule:
    return lambda play, args: rule(play, args) if all(param.name in args for param in params) else None


def sight_command(run: Rule) -> Command:
    return Command(
        "sight", "vista", N_("Sight"),
        N_("Say whether one unit or square sees another, how far it is and what covers it."),
        (_FROM, _TO), run, preview=_once_filled(run, (_FROM, _TO)), newer=True,
    )  # fmt: skip


def path_command(run: Rule, unit: Param, place: Param) -> Command:
    return Command(
        "path", "ruta", N_("Path"),
        N_("Say how far the way to a place is, and what pace gets there this round."),
        (unit, place), run, fill=lambda sight, known: {"place": sight.look.square},
        preview=_once_filled(run, (unit, place)), newer=True,
    )  # fmt: skip


def areas_from(state: Mapped, place: str) -> list[Pick]:
    """Every area, the nearest first."""
    start = locate(state, place) or (0, 0)
    nearest_first = sorted(tracts(state.areas).values(), key=lambda one: steps_apart(start, one.centre))
    return [Pick({"place": tract.name}, tract.centre) for tract in nearest_first]


def answer_sight(
    play: AnyPlay,
    source: Placed | str,
    target: Placed | str,
    metres: float | None,
    hindrance: Text,
    cover: str,
    *more: str,
) -> None:
    """`hindrance` is what hides the target, if anything does. Otherwise `cover` is said."""
    parts = [_("distance unknown") if metres is None else f"{figure(metres)} m"]
    parts += [_("NOT in sight: {why}").format(why=hindrance)] if hindrance else [_("in sight"), cover]
    text = ", ".join(filter(None, [*parts, *more]))
    message = N_("{first} to {second}: {text}")
    play.answer(message, Tone.STRONG, first=name_of(source), second=name_of(target), text=text)


def answer_way(
    play: AnyPlay, piece: Placed, goal: str, metres: float | None, pace: str, already: int, *, barred: bool
) -> None:
    """`pace` is in words, and empty if none arrives this round. `already` is the metres that it has moved in it."""
    facts = {"who": piece, "place": full_name(play.state, goal)}
    if metres is None:
        message = N_("{who} to {place}: no way") if barred else N_("{who} to {place}: distance unknown")
        play.answer(message, Tone.WARNING, **facts)
        return
    parts = [f"{figure(metres)} m", pace or _("more than a round's move")]
    if already:
        parts.append(_("after {m} m this round").format(m=already))
    play.answer(N_("{who} to {place}: {text}"), Tone.STRONG, text=", ".join(parts), **facts)
