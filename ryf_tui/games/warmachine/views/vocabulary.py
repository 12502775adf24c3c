"""The words that complete each kind of parameter."""

from collections.abc import Sequence

from ryf_tui.engine.i18n import _
from ryf_tui.games.warmachine.rules import agenda
from ryf_tui.games.warmachine.umpire import Sight, pieces


def _units(sight: Sight) -> list[str]:
    """Those in a meeting come first, since they are the ones that the umpire is asked about."""
    state = sight.state
    engaged = {army for meeting in agenda.unsettled(state) for army in meeting.armies}
    return [unit.name for unit in sorted(state.units, key=lambda unit: unit.army not in engaged)]


def _that_chose(sight: Sight, choice: str) -> list[str]:
    """The units of the sides that made this choice at a meeting."""
    sides = [side for meeting in agenda.unsettled(sight.state) for side in meeting.sides]
    armies = {army for side in sides if side.choice == choice for army in side.armies}
    return [unit.name for unit in sight.state.units if unit.army in armies and unit.left]


def vocabulary(sight: Sight, name: str) -> Sequence[str]:
    state, content = sight.state, sight.content
    factions = [faction.name for faction in state.factions]
    match name:
        case "units":
            return _units(sight)
        case "pursuers":
            words = _that_chose(sight, "fight")
        case "retreating":
            words = _that_chose(sight, "retreat")
        case "armies":
            words = [army.name for army in state.armies]
        case "factions":
            words = factions
        case "banners":
            words = [*factions, *(banner.name for banner in content.factions)]
        case "places":
            words = [place.name for place in state.places]
        case "heroes":
            words = [unit.name for unit in state.units if unit.hero]
        case "deserving":
            words = [unit.name for unit in agenda.owed_medals(state)]
        case "depleted":
            words = [text for u in state.units if u.lost for text in (state.army(u.army).name, u.name)]
        case "maps" | "campaigns":
            words = [row.label for row in getattr(content, name)]
        case "filters":
            occupied = [place.name for place in state.places if state.armies_at(place.at)]
            words = [_("In a meeting"), *factions, *(a.player for a in state.armies if a.player), *occupied]
        case _:
            words = [piece.name for piece in pieces(state)]
    return list(dict.fromkeys(words))
