"""What a file's types cannot say: that its numbers refer to things that exist."""

from collections import Counter
from collections.abc import Iterator

from ryf_tui.engine.errors import Mistakes
from ryf_tui.engine.i18n import _
from ryf_tui.engine.names import fold
from ryf_tui.engine.records import replace
from ryf_tui.games.planetfall.content import Content
from ryf_tui.games.planetfall.rules.table import strays
from ryf_tui.games.planetfall.state import Squadron, State


def _ids(state: State) -> list[int]:
    return [record.id for group in (state.armies, state.pieces, state.attacks) for record in group]


def _names(names: list[str]) -> Iterator[str]:
    counts = Counter(map(fold, names))
    for name in dict.fromkeys(names):
        if not fold(name) or counts[fold(name)] > 1:
            yield _('name: "{name}" is blank or given twice.').format(name=name)


def _references(state: State) -> Iterator[str]:
    armies, squadrons = {army.id for army in state.armies}, {s.id for s in state.squadrons}
    links = [("turn", state.turn, armies), ("active", state.active, squadrons)]
    links += [("order", army, armies) for army in state.order]
    links += [(f'markers["{marker.name}"].army', marker.army, armies) for marker in state.markers]
    for squadron in state.squadrons:
        key = f'squadrons["{squadron.name}"]'
        links += [(f"{key}.army", squadron.army, armies), (f"{key}.transport", squadron.transport, squadrons)]
        links += [(f"{key}.overflown", enemy, squadrons) for enemy, _number in squadron.overflown]
    for attack in state.attacks:
        links += [("attacks.squadron", attack.squadron, squadrons), ("attacks.army", attack.army, armies)]
    for key, wanted, known in links:
        if wanted is not None and wanted not in known:
            yield _("{key}: nothing of that kind has the id {id}.").format(key=key, id=wanted)


def _squadron(squadron: Squadron, carried: set[int]) -> Iterator[str]:
    key = f'squadrons["{squadron.name}"]'
    if squadron.gone == bool(squadron.living):
        yield _(
            "{key}.status: expected destroyed or lost when, and only when, every model is destroyed."
        ).format(key=key)
    if (squadron.status == "aboard") != (squadron.transport is not None) or squadron.transport in carried:
        yield _("{key}.transport: expected one only while aboard, and one that is not aboard itself.").format(
            key=key
        )
    if any(model.damage >= max(1, len(squadron.dr)) for model in squadron.living.values()):
        yield _("{key}.models: a model with that much damage is destroyed.").format(key=key)


def settle(state: State, content: Content) -> State:
    ids = Counter(_ids(state))
    mistakes = [_("id: {id} is given twice.").format(id=id_) for id_, count in ids.items() if count > 1]
    mistakes += _names([piece.name for piece in state.pieces])
    mistakes += _names([army.name for army in state.armies])
    mistakes += _references(state)
    mistakes += [_('at: "{name}" is off the table.').format(name=name) for name in strays(state)]
    carried = {squadron.id for squadron in state.squadrons if squadron.transport}
    for squadron in state.squadrons:
        mistakes += _squadron(squadron, carried)
    if mistakes:
        raise Mistakes(mistakes)
    highest = max(ids, default=0)
    return state if state.last_id >= highest else replace(state, last_id=highest)


def audit(part: Content, whole: Content) -> Iterator[str]:
    owners = Counter(name for faction in whole.factions for name in set(map(fold, faction.names)))
    for faction in part.factions:
        for name in faction.names:
            if not fold(name) or owners[fold(name)] > 1:
                yield _('name: "{name}" is blank or given twice.').format(name=name)
