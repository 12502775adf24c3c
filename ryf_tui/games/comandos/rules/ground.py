"""What the map says of a shot. The text has no map, so all of this is advice: it refuses nothing."""

from typing import NamedTuple

from ryf_tui.engine.grid.ground import Line
from ryf_tui.engine.grid.terrain import Terrain
from ryf_tui.engine.ground.layout import SQUARE_M, line_between, named_feature, place_of, steps_between
from ryf_tui.engine.i18n import _
from ryf_tui.engine.wording import Text, word
from ryf_tui.games.comandos.field import Field
from ryf_tui.games.comandos.state import Cover, State, Unit
from ryf_tui.games.comandos.words import COVERS

Spot = Unit | str

_COVER_OF: dict[str, Cover] = {
    "none": "none", "prone": "medium", "small": "medium", "large": "medium", "wall": "full", "total": "full",
}  # fmt: skip
_BEST_LAST = tuple(COVERS)


def cover_given_by(kind: Terrain) -> Cover:
    return _COVER_OF[kind.cover]


class View(NamedTuple):
    """From one spot to another."""

    metres: int | None
    """None unless both are on the map."""
    line: Line
    cover: Cover
    """The better of the target's own and the ground's. One who is out of sight has full cover."""
    shelter: Text = ""
    """What gives that cover, if the ground does."""

    @property
    def hindrance(self) -> Text:
        feature = self.line.barrier or self.line.screen
        return named_feature(feature) if feature else ""

    @property
    def cover_text(self) -> str:
        if self.cover == "none":
            return _("no cover")
        text = _("{cover} cover").format(cover=word(COVERS, self.cover))
        return f"{text}: {self.shelter}" if self.shelter else text


def metres_between(state: State, source: Spot, target: Spot) -> int | None:
    steps = steps_between(state, place_of(source), place_of(target))
    return None if steps is None else SQUARE_M * steps


def view_of(state: State, source: Spot, target: Spot) -> View:
    line, metres = (
        line_between(state, place_of(source), place_of(target)),
        metres_between(state, source, target),
    )
    own: Cover = "none" if isinstance(target, str) else target.cover
    if not line.is_clear:
        return View(metres, line, "full")
    if line.shelter and _BEST_LAST.index(cover := cover_given_by(line.shelter.kind)) >= _BEST_LAST.index(own):
        return View(metres, line, cover, named_feature(line.shelter))
    return View(metres, line, own)


def assumed_view(state: State, unit: Unit, target: Unit) -> View:
    """What a shot counts where the GM gives no figure."""
    if state.house.measure and unit.at and target.at:
        return view_of(state, unit, target)
    return View(None, Line(), target.cover)


def remark_if_unseen(play: Field, unit: Unit, target: Unit) -> None:
    if hindrance := assumed_view(play.state, unit, target).hindrance:
        message = _("By the map, {who} has no sight of {target}: {why}.")
        play.caution(message.format(who=unit.name, target=target.name, why=hindrance))


def remark_if_far(play: Field, unit: Unit, target: Unit) -> None:
    """For what is done at arm's length."""
    metres = assumed_view(play.state, unit, target).metres
    if metres and metres > SQUARE_M:
        message = _("By the map, {who} is {m} m from {target}.")
        play.caution(message.format(who=unit.name, m=metres, target=target.name))
