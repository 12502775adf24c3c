"""Step 8 of fire: sharing out the hits, each of which takes one step."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ryf_tui.engine.commands import Command
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.names import listed
from ryf_tui.engine.params import Args, Kind, Param
from ryf_tui.engine.play import Offer
from ryf_tui.engine.records import by_id, replace, swap
from ryf_tui.games.warstorm.field import Field, Sight, change_formation, new_id
from ryf_tui.games.warstorm.rules import morale
from ryf_tui.games.warstorm.rules.selecting import choices, select_in_play, select_units
from ryf_tui.games.warstorm.rules.spotting import reveal
from ryf_tui.games.warstorm.rules.volleys import step, steps_first
from ryf_tui.games.warstorm.state import MOST, Formation, State, Unit, Unshared
from ryf_tui.games.warstorm.words import UNITS, hits_text, names_of

Shares = Mapping[Unit, int]

_STEPS = Param("steps", N_("Steps"), Kind.WHOLE, es="pasos", low=1, high=MOST).argument(required=False)


def even_shares(hits: int, units: Sequence[Unit]) -> Shares:
    """One each in turn, the strongest first. Officers are hit only when nobody else is left."""
    shares: Counter[Unit] = Counter()
    for _hit in range(min(hits, sum(unit.steps for unit in units))):
        left = (unit for unit in units if shares[unit] < unit.steps)
        shares[min(left, key=lambda unit: (unit.is_officer, shares[unit], -unit.steps))] += 1
    return shares


def take_steps(play: Field, shares: Shares, by: Formation | None = None) -> list[morale.Loss]:
    reveal(play, list(shares) if by else [])
    struck: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    steps = {unit.id: unit.steps - lost for unit, lost in shares.items()}
    play.update(units=tuple(replace(u, steps=steps[u.id]) if u.id in steps else u for u in play.state.units))
    for unit, lost in shares.items():
        left = steps[unit.id]
        struck[unit.formation].append((lost, not left))
        if left:
            message = ngettext(
                "{unit} loses {lost} step: {left}/{full}", "{unit} loses {lost} steps: {left}/{full}", lost
            )
            play.announce(message, Tone.WARNING, unit=unit, lost=lost, left=left, full=unit.max_steps)
        else:
            play.announce(N_("{unit} is ELIMINATED"), Tone.DANGER, unit=unit)
    found = []
    for name, hurt in struck.items():
        formation, hits = play.state.formation_named[name], sum(lost for lost, _gone in hurt)
        formation = change_formation(play, formation, hits=formation.hits + hits)
        found.append(morale.Loss(formation, hits, any(gone for _lost, gone in hurt)))
    if by and (firing := by_id(play.state.formations, by.id)):
        change_formation(play, firing, inflicted=firing.inflicted + sum(shares.values()))
    play.fields["losses"] = {unit.name: lost for unit, lost in shares.items()}
    play.fields["eliminated"] = [unit.name for unit, lost in shares.items() if lost == unit.steps]
    drop_idle_hits(play)
    return found


def _settle(play: Field, hits: int, shares: Shares, by: Formation | None) -> None:
    """Steps 8 to 10."""
    parts = [f"{unit.name} -{lost} ({unit.steps - lost}/{unit.max_steps})" for unit, lost in shares.items()]
    text = _("Steps lost: {losses}").format(losses=listed(parts)) if parts else _("No steps are lost")
    if spare := hits - sum(shares.values()):
        text = _("{text}; {hits} to spare").format(text=text, hits=hits_text(spare))
    step(play, 8, text)
    found = take_steps(play, shares, by)
    morale.show_steps(play, found)
    morale.call_checks(play, found)


def land(play: Field, hits: int, units: Sequence[Unit], by: Formation, *, ask: bool) -> None:
    if not (ask and len(units) > 1 and 0 < hits < sum(unit.steps for unit in units)):
        _settle(play, hits, even_shares(hits, units), by)
        return
    waiting = Unshared(id=new_id(play), hits=hits, units=tuple(unit.id for unit in units), by=by.id)
    play.update(unshared=(*play.state.unshared, waiting))
    step(play, 8, _("{hits} to share among {names}").format(hits=hits_text(hits), names=names_of(units)))
    play.fields["unshared"] = hits
    play.offers.append(Offer("", "share"))


def exposed(state: State, waiting: Unshared) -> list[Unit]:
    return [unit for number in waiting.units if (unit := by_id(state.units, number)) and unit.steps]


def drop_idle_hits(play: Field) -> None:
    """Hits that have nobody left to fall on are lost."""
    play.update(unshared=tuple(waiting for waiting in play.state.unshared if exposed(play.state, waiting)))


def _chosen_shares(play: Field, args: Args) -> tuple[Unshared, Shares]:
    state = play.state
    if not state.unshared:
        raise Refused(_("No hits are waiting to be shared out."))
    waiting = state.unshared[0]
    units = exposed(state, waiting)
    if "units" not in args:
        return waiting, even_shares(waiting.hits, units)
    shares = Counter(unit for choice in choices(state, args.text("units")) for unit in choice.units)
    for unit, lost in shares.items():
        if lost > unit.steps:
            raise Refused(
                _("{unit} cannot lose {lost}: it has {left}.").format(
                    unit=unit.name, lost=lost, left=unit.steps
                )
            )
        if unit not in units:
            play.forbid(
                _("These hits fall on {names}, not on {unit}.").format(names=names_of(units), unit=unit.name)
            )
    if shares.total() != (due := min(waiting.hits, sum(unit.steps for unit in units))):
        play.forbid(
            _("Name one counter for each hit: {due} in all, not {given}.").format(
                due=due, given=shares.total()
            )
        )
    return waiting, shares


def share(play: Field, args: Args) -> None:
    waiting, shares = _chosen_shares(play, args)
    play.update(unshared=play.state.unshared[1:])
    _settle(play, max(waiting.hits, sum(shares.values())), shares, by_id(play.state.formations, waiting.by))
    steps_first(play)


def _preview_share(play: Field, args: Args) -> None:
    waiting, _shares = _chosen_shares(play, args)
    units = [f"{unit.name} ({unit.steps})" for unit in exposed(play.state, waiting)]
    play.answer(N_("{hits} to share among {names}"), hits=hits_text(waiting.hits), names=listed(units))


def _fill_share(sight: Sight, _known: Mapping[str, str]) -> dict[str, str]:
    if not sight.state.unshared:
        return {}
    waiting = sight.state.unshared[0]
    shares = even_shares(waiting.hits, exposed(sight.state, waiting))
    return {"units": ",".join(unit.name for unit, lost in shares.items() for _hit in range(lost))}


def hurt(play: Field, args: Args) -> None:
    units = select_in_play(play.state, args.text("units"))
    shares = {unit: min(unit.steps, args.whole("steps", 1)) for unit in units}
    morale.call_checks(play, take_steps(play, shares))


def restore(play: Field, args: Args) -> None:
    units = [unit for unit in select_units(play.state, args.text("units")) if unit.steps < unit.max_steps]
    if not units:
        raise Refused(_("{name} has lost no steps.").format(name=args.text("units")))
    healed = [replace(unit, steps=min(unit.max_steps, unit.steps + args.whole("steps", 1))) for unit in units]
    play.update(units=swap(play.state.units, *healed))
    for unit in healed:
        play.announce(
            N_("{unit} is back to {left}/{full}"), Tone.GOOD, unit=unit, left=unit.steps, full=unit.max_steps
        )


COMMANDS = (
    Command(
        "share",
        "repartir",
        N_("Share out hits"),
        N_("Name a counter for each waiting hit, twice for two. With no names they are shared evenly."),
        (UNITS._replace(selected=False, required=False),),
        share,
        key="h",
        preview=_preview_share,
        fill=_fill_share,
    ),
    Command(
        "hurt",
        "dañar",
        N_("Lose steps"),
        N_("Take steps from counters for any other cause. They count as hits for morale."),
        (UNITS, _STEPS),
        hurt,
        key="d",
        fill=lambda _sight, _known: {"steps": "1"},
    ),
    Command(
        "restore",
        "reponer",
        N_("Restore steps"),
        N_("Give steps back to counters, even eliminated ones. The formation's hits stay."),
        (UNITS, _STEPS),
        restore,
        key="+",
        fill=lambda _sight, _known: {"steps": "1"},
    ),
)
