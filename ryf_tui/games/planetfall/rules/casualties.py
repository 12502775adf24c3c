"""Damage to models, the loss of squadrons, and the Disorder checks that follow."""

from collections.abc import Sequence
from typing import Literal

from ryf_tui.engine.errors import Refused
from ryf_tui.engine.events import Tone
from ryf_tui.engine.i18n import N_, _, ngettext
from ryf_tui.engine.pieces import change, now, take_out
from ryf_tui.engine.records import replace
from ryf_tui.games.planetfall.field import Field, require_on_table
from ryf_tui.games.planetfall.rules.transports import passengers
from ryf_tui.games.planetfall.state import Squadron
from ryf_tui.games.planetfall.words import which_models


def damage_points(squadron: Squadron) -> int:
    """One for each step of a model's DR. A model with no DR given has one."""
    return max(1, len(squadron.dr))


def call_off(play: Field, squadron: Squadron) -> None:
    take_out(play, *(attack for attack in play.state.attacks if attack.squadron == squadron.id))


def wipe_out(play: Field, squadron: Squadron, status: Literal["destroyed", "lost"]) -> None:
    squadron = now(play, squadron)
    models = tuple(replace(model, destroyed=True) for model in squadron.models)
    change(play, squadron, status=status, models=models, disorder="steady", overflown=(), transport=None)
    call_off(play, squadron)
    if status == "lost":
        play.announce(N_("{who} leaves the table and is DESTROYED"), Tone.DANGER, who=squadron)
        for rider in passengers(play.state, squadron):
            wipe_out(play, rider, status)
    else:
        play.announce(N_("{who} is DESTROYED"), Tone.DANGER, who=squadron)
        for rider in passengers(play.state, squadron):
            play.say(N_("{who} was aboard: disembark it or remove it"), Tone.WARNING, who=rider)


def wound(play: Field, squadron: Squadron, number: int, points: int | None) -> None:
    """Damage points to one model, or with None its outright loss."""
    models = list(now(play, squadron).models)
    most = damage_points(squadron)
    damage = most if points is None else max(0, min(most, models[number - 1].damage + points))
    models[number - 1] = replace(models[number - 1], damage=damage, destroyed=damage == most)
    change(play, squadron, models=tuple(models))


def aftermath(play: Field, before: Squadron) -> None:
    """Report what it has suffered since it was as `before`, and flag its Disorder check."""
    after = now(play, before)
    changed = {n: model for n, model in enumerate(after.models, 1) if model != before.models[n - 1]}
    fallen = [number for number, model in changed.items() if model.destroyed]
    play.fields["destroyed"] = fallen
    if fallen and after.living:
        message, models = N_("{who} loses {models}, and has {left} left"), which_models(after, fallen)
        play.announce(message, Tone.WARNING, who=after, models=models, left=len(after.living))
    for number, model in changed.items():
        if not model.destroyed:
            message = ngettext(
                "{who}: model #{number} now has {damage} point of damage",
                "{who}: model #{number} now has {damage} points of damage",
                model.damage,
            )
            play.announce(message, who=after, number=number, damage=model.damage)
    if not changed:
        play.announce(N_("{who} is unharmed"), who=after)
    elif not after.living:
        wipe_out(play, after, "destroyed")
    elif any(model.damage > before.models[number - 1].damage for number, model in changed.items()):
        change(play, after, disorder="due")
        play.announce(N_("{who}: take a Disorder check if one is due"), who=after)


def take_fire(play: Field, squadron: Squadron, models: Sequence[int], points: int | None) -> None:
    """Any fire but a strike's. With no models given, the last one left suffers it."""
    require_on_table(squadron)
    for number in dict.fromkeys(models or [max(squadron.living)]):
        if number > len(squadron.models):
            raise Refused(_("{who} has no model {number}.").format(who=squadron.name, number=number))
        wound(play, squadron, number, points)
    aftermath(play, squadron)


def record_disorder(play: Field, squadron: Squadron, result: Literal["steady", "disordered"]) -> None:
    require_on_table(squadron)
    change(play, squadron, disorder=result)
    if result == "steady":
        play.announce(N_("{who} is steady"), who=squadron)
    else:
        play.announce(N_("{who} is DISORDERED"), Tone.WARNING, who=squadron)
