"""Sigilo and Disfraz against Advertir, for a whole party and all who watch it.

The book: to discover someone, roll Notice against their Stealth. So the intruder sets the difficulty, and wins a tie.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.names import listed
from ryf_tui.engine.pieces import change_all
from ryf_tui.engine.wording import phrase
from ryf_tui.games.ryf1942.field import Field, World
from ryf_tui.games.ryf1942.rules.battlefield.places import distance, square_of
from ryf_tui.games.ryf1942.rules.battlefield.sight import sees
from ryf_tui.games.ryf1942.rules.dice.checks import Check, Given, Throw, Thrown, roll, throw_of
from ryf_tui.games.ryf1942.skills import ABILITIES
from ryf_tui.games.ryf1942.state import State, Unit


class Watch(NamedTuple):
    """A sentry, and the intruders that he might notice."""

    sentry: Unit
    intruders: Sequence[Unit]


class Infiltration(NamedTuple):
    intruders: Sequence[Unit]
    watches: Sequence[Watch]
    skill: str = "stealth"


def _might_notice(state: State, sentry: Unit, place: str, within: float | None, *, named: bool) -> bool:
    metres = distance(state, sentry, place) if place and sentry.at else None
    if within is not None and metres is not None and metres > within:
        return False
    if square_of(state, sentry.at) and square_of(state, place):
        return sees(state, sentry, place)
    return named or sentry.at == place or (within is not None and metres is not None)


def watches_over(
    state: State, intruders: Sequence[Unit], sentries: Sequence[Unit], within: float | None, *, named: bool
) -> list[Watch]:
    """On the map a sentry needs sight. Off it he is one whom the GM `named`, or is at the place or `within` reach."""
    places, watches = {unit.at for unit in intruders}, []
    for sentry in sentries:
        seen = {place for place in places if _might_notice(state, sentry, place, within, named=named)}
        if sentry.standing and seen:
            watches.append(Watch(sentry, [unit for unit in intruders if unit.at in seen]))
    return watches


def sneaking(world: World, unit: Unit, skill: str, given: Given) -> Throw:
    return throw_of(world, unit, skill).plus(given.term)


def _finds(look: Thrown, sneak: Thrown) -> bool:
    return not look.kept_one and (look.total > sneak.total or sneak.fumble)


def _rolled(play: Field, unit: Unit, skill: str, throw: Throw, check: Check, total: int | None) -> Thrown:
    """`check` only tells a player what the roll is up against."""
    thrown = roll(play.dice, throw, total, check)
    message = N_("{who}, {skill}: {sum}, FUMBLE") if thrown.fumble else "{who}, {skill}: {sum}"
    play.say(message, Tone.DIM, who=unit, skill=phrase(ABILITIES[skill].title), sum=thrown.text)
    return thrown


def infiltrate(play: Field, attempt: Infiltration, given: Given) -> list[Watch]:
    """Each intruder rolls once, and then each sentry. Returns who notices whom.

    A sentry who notices anyone is alert, and whoever is noticed is hidden no longer.
    """
    totals, sneaks, found = iter(given.totals), {}, []
    looks = [throw_of(play, watch.sentry, "notice") for watch in attempt.watches]
    keenest = max(looks, key=lambda look: look.fixed, default=Throw())
    with play.details():
        for unit in attempt.intruders:
            own = sneaking(play, unit, attempt.skill, given)
            check = Check(keenest, opponent=own)
            sneaks[unit.id] = _rolled(play, unit, attempt.skill, own, check, next(totals, None))
        for (sentry, watched), own in zip(attempt.watches, looks, strict=True):
            check = Check(own, opponent=sneaking(play, watched[0], attempt.skill, given))
            look = _rolled(play, sentry, "notice", own, check, next(totals, None))
            if noticed := [unit for unit in watched if _finds(look, sneaks[unit.id])]:
                found.append(Watch(sentry, noticed))
    for watch in found:
        names = listed([unit.name for unit in watch.intruders])
        play.note(N_("{who} NOTICES {names}"), Tone.WARNING, who=watch.sentry, names=names)
    change_all(play, [sentry for sentry, _noticed in found if sentry.unaware], unaware=False)
    change_all(play, [unit for watch in found for unit in watch.intruders if unit.hidden], hidden=False)
    return found
