"""Step 8 of fire: sharing out the hits, each of which takes one step."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import bring_in, change, new_id, now, put
from ryf_tui.engine.play import Offer
from ryf_tui.engine.records import by_id, replace
from ryf_tui.engine.wording import Words
from ryf_tui.games.warstorm.field import Field, for_each_formation
from ryf_tui.games.warstorm.rules.concealment import conceal, reveal
from ryf_tui.games.warstorm.rules.morale import Loss, call_checks, show_steps
from ryf_tui.games.warstorm.rules.volleys import step
from ryf_tui.games.warstorm.state import Formation, State, Unit, Unshared
from ryf_tui.games.warstorm.words import hits_text, names_of

Shares = Mapping[Unit, int]


def even_shares(hits: int, units: Sequence[Unit]) -> Shares:
    """One each in turn, the strongest first. Officers are hit only when nobody else is left."""
    shares: Counter[Unit] = Counter()
    # However the hits fall, they reach no further down the order than there are hits.
    units = sorted(units, key=lambda unit: (unit.is_officer, -unit.steps))[:hits]
    for _hit in range(min(hits, sum(unit.steps for unit in units))):
        left = (unit for unit in units if shares[unit] < unit.steps)
        shares[min(left, key=lambda unit: (unit.is_officer, shares[unit], -unit.steps))] += 1
    return shares


def _by_formation(shares: Shares) -> dict[str, dict[Unit, int]]:
    struck: dict[str, dict[Unit, int]] = {}
    for unit, lost in shares.items():
        struck.setdefault(unit.formation, {})[unit] = lost
    return struck


def _losses(state: State, shares: Shares) -> list[Loss]:
    losses = []
    for name, own in _by_formation(shares).items():
        eliminated = any(lost == unit.steps for unit, lost in own.items())
        losses.append(Loss(state.formation_named[name], sum(own.values()), eliminated))
    return losses


def _seen_losses(play: Field, shares: Shares) -> list[Loss]:
    return _losses(play.state, {unit: lost for unit, lost in shares.items() if not now(play, unit).hidden})


def take_steps(play: Field, shares: Shares, by: Formation | None = None) -> list[Loss]:
    """A hit from fire, `by` a formation, reveals whoever takes it."""
    if by:
        reveal(play, list(shares))
    put(play, [replace(now(play, unit), steps=unit.steps - lost) for unit, lost in shares.items()])
    for unit, lost in shares.items():
        if left := unit.steps - lost:
            message = ngettext(
                "{unit} loses {lost} step: {left}/{full}", "{unit} loses {lost} steps: {left}/{full}", lost
            )
            play.announce(message, Tone.WARNING, unit=unit, lost=lost, left=left, full=unit.max_steps)
        else:
            play.announce(N_("{unit} is ELIMINATED"), Tone.DANGER, unit=unit)
    struck = _by_formation(shares)

    def count_hits(formation: Formation) -> None:
        own = struck[formation.name]
        conceal(play, formation, {unit: lost for unit, lost in own.items() if now(play, unit).hidden})
        change(play, formation, hits=formation.hits + sum(own.values()))

    for_each_formation(play, [play.state.formation_named[name] for name in struck], count_hits)
    if by and (firing := by_id(play.state.formations, by.id)):
        change(play, firing, inflicted=firing.inflicted + sum(shares.values()))
    play.fields["losses"] = {unit.name: lost for unit, lost in shares.items()}
    play.fields["eliminated"] = [unit.name for unit, lost in shares.items() if lost == unit.steps]
    drop_idle_hits(play)
    return _losses(play.state, shares)


def _steps_lost(hits: int, shares: Shares) -> str:
    parts = [f"{unit.name} -{lost} ({unit.steps - lost}/{unit.max_steps})" for unit, lost in shares.items()]
    text = _("Steps lost: {losses}").format(losses=listed(parts)) if parts else _("No steps are lost")
    if spare := hits - sum(shares.values()):
        return _("{text}; {hits} to spare").format(text=text, hits=hits_text(spare))
    return text


def _settle(play: Field, hits: int, shares: Shares, by: Formation | None) -> None:
    """Steps 8 to 10."""
    step(play, 8, Words(_steps_lost, hits, shares))
    losses = take_steps(play, shares, by)
    show_steps(play, losses)
    call_checks(play, losses, _seen_losses(play, shares))


def land(play: Field, hits: int, units: Sequence[Unit], by: Formation, *, ask: bool) -> None:
    is_a_choice = len(units) > 1 and 0 < hits < sum(unit.steps for unit in units)
    if not (ask and is_a_choice):
        _settle(play, hits, even_shares(hits, units), by)
        return
    bring_in(play, Unshared(id=new_id(play), hits=hits, units=tuple(unit.id for unit in units), by=by.id))
    step(play, 8, Words(to_share_text, hits, units))
    play.fields["unshared"] = hits
    play.offers.append(Offer("", "share"))


def to_share_text(hits: int, units: Sequence[Unit]) -> str:
    return _("{hits} to share among {names}").format(hits=hits_text(hits), names=names_of(units))


def exposed(state: State, waiting: Unshared) -> list[Unit]:
    return [unit for number in waiting.units if (unit := by_id(state.units, number)) and unit.steps]


def drop_idle_hits(play: Field) -> None:
    """Hits that have nobody left to fall on are lost."""
    play.update(unshared=tuple(waiting for waiting in play.state.unshared if exposed(play.state, waiting)))


def check_shares(play: Field, waiting: Unshared, shares: Shares) -> None:
    """Every waiting hit falls on a counter that the fire could affect, while one has a step to lose."""
    units = exposed(play.state, waiting)
    ids = {unit.id for unit in units}
    for unit, lost in shares.items():
        if lost > unit.steps:
            message = _("{unit} cannot lose {lost}: it has {left}.")
            raise Refused(message.format(unit=unit.name, lost=lost, left=unit.steps))
        if unit.id not in ids:
            message = _("These hits fall on {names}, not on {unit}.")
            play.forbid(message.format(names=names_of(units), unit=unit.name))
    due, given = min(waiting.hits, sum(unit.steps for unit in units)), sum(shares.values())
    if given != due:
        play.forbid(
            _("Name one counter for each hit: {due} in all, not {given}.").format(due=due, given=given)
        )


def share_out(play: Field, waiting: Unshared, shares: Shares) -> None:
    play.update(unshared=tuple(other for other in play.state.unshared if other is not waiting))
    _settle(play, max(waiting.hits, sum(shares.values())), shares, by_id(play.state.formations, waiting.by))


def lose_steps(play: Field, units: Sequence[Unit], steps: int) -> None:
    """A loss from any cause but fire. It counts as hits for morale, and reveals nobody."""
    shares = {unit: min(unit.steps, steps) for unit in units}
    losses = take_steps(play, shares)
    call_checks(play, losses, _seen_losses(play, shares))


def regain_steps(play: Field, units: Sequence[Unit], steps: int) -> None:
    restored = [replace(unit, steps=min(unit.max_steps, unit.steps + steps)) for unit in units]
    put(play, restored)
    for unit in restored:
        message = N_("{unit} is back to {left}/{full}")
        play.announce(message, Tone.GOOD, unit=unit, left=unit.steps, full=unit.max_steps)
