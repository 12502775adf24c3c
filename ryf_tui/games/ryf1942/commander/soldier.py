"""One unit as the commander sees it, and the best use of its action from any spot."""

from collections.abc import Iterator
from itertools import chain

from ryf_tui.engine.chances import percent
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.ryf1942.commander import ordnance
from ryf_tui.games.ryf1942.commander.contacts import View
from ryf_tui.games.ryf1942.commander.gunnery import (
    Arm,
    best_aim,
    best_shot,
    guns_at_hand,
    ready_arms,
    rough_shot,
)
from ryf_tui.games.ryf1942.commander.harm import hit_harm
from ryf_tui.games.ryf1942.commander.kits import kit_of
from ryf_tui.games.ryf1942.commander.situation import Situation
from ryf_tui.games.ryf1942.commander.steps import Choice, Reload, Strike
from ryf_tui.games.ryf1942.content import DIRECT_FIRE, Content, Stance
from ryf_tui.games.ryf1942.rules.battlefield.places import SQUARE_M, Spot
from ryf_tui.games.ryf1942.rules.characters.traits import defence
from ryf_tui.games.ryf1942.rules.combat.ammunition import reload_of
from ryf_tui.games.ryf1942.rules.combat.guns import Gun, within_reach
from ryf_tui.games.ryf1942.rules.combat.melee import Blow, blow_dice, carried_blade
from ryf_tui.games.ryf1942.rules.combat.reloading import wants_reload
from ryf_tui.games.ryf1942.rules.combat.sniping import can_aim
from ryf_tui.games.ryf1942.rules.dice.checks import throw_of
from ryf_tui.games.ryf1942.rules.turns.actions import has_acted
from ryf_tui.games.ryf1942.state import Unit

_COLD_STEEL = 4
"""In an assault, a man with a blade would far sooner use it."""
_GRAPPLING, _LAST_RESORT = 0.05, 2e-7
"""What any other blow costs, and the least that it is worth: less than any shot, and more than topping up a gun."""
_RELOADING = 0.35
"""What it is worth to have a silent gun back."""


@remembered
def _weights(content: Content) -> dict[str, tuple[float, float, float, float]]:
    rows = {key: row.values for key, row in content.rows("stances").items()}
    return {
        key: (bold / 100, wary / 100, haste / 100, near) for key, (bold, wary, haste, near) in rows.items()
    }


class Soldier:
    """`stance` is one of the four that have a row in the table of stances, and `post` the place that goes with it."""

    def __init__(self, known: Situation, unit: Unit, stance: Stance, post: str = "") -> None:
        self.known, self.unit, self.stance, self.post = known, unit, stance, post
        self.boldness, self.caution, self.haste, self.closes_to = _weights(known.content)[stance]
        self.free = not has_acted(known, unit)
        self.kit = kit_of(known, unit)

    @lazy
    def guns(self) -> list[Gun]:
        return guns_at_hand(self.known, self.unit)

    @lazy
    def arms(self) -> list[Arm]:
        return ready_arms(self.known, self.unit)

    @lazy
    def defence(self) -> int:
        return defence(self.known, self.unit)

    @property
    def has_firearm(self) -> bool:
        """One that is loaded, or can be."""
        guns = (gun for gun in self.guns if gun.weapon.kind in (*DIRECT_FIRE, "mortar"))
        return any(gun.held.loaded or gun.held.spare != 0 or reload_of(self.known, gun) for gun in guns)

    def best_action(self, spot: Spot) -> Choice | None:
        """`spot` is the unit itself if it stays where it is."""
        return self._best_here if spot is self.unit else self._best_from(spot)

    @lazy
    def _best_here(self) -> Choice | None:
        return self._best_from(self.unit)

    def _best_from(self, spot: Spot) -> Choice | None:
        if not self.free:
            return None
        best, views = self.reloading if self.kit.runs_low else None, self.known.views(spot)
        if views or (self.kit.lobs and self.known.contacts):
            for choice in chain(self._gunfire(spot) if views else (), self._other_attacks(spot, views)):
                if choice and (best is None or choice.worth > best.worth):
                    best = choice
        return best

    @lazy
    def worth_here(self) -> float:
        unit, views = self.unit, self.known.views(self.unit)
        if views and ((self.kit.sweeps and views[1:]) or unit.aim or can_aim(unit)):
            return self._best_here.worth if self._best_here else 0
        return self.worth_from(unit, views)

    def worth_from(self, spot: Spot, views: list[View]) -> float:
        """About what `best_action` is worth there, for much less than it costs to choose one.

        It leaves out aiming and suppressing fire, so nobody moves for the sake of those.
        """
        kit = self.kit
        if not (self.free and (views or kit.runs_low or kit.lobs)):
            return 0
        worth = rough_shot(self.known, self.arms, views) if views else 0
        if kit.runs_low and self.reloading:
            worth = max(worth, self.reloading.worth)
        if self.known.contacts and (kit.lobs or kit.blasts or (views and views[0].metres <= SQUARE_M)):
            for choice in self._other_attacks(spot, views):
                worth = max(worth, choice.worth)
        return worth

    def _gunfire(self, spot: Spot) -> Iterator[Choice | None]:
        known, unit = self.known, self.unit
        yield best_shot(known, unit, spot, self.arms)
        if spot is unit:
            yield best_aim(known, unit, self.arms)
        for arm in self.arms if self.kit.sweeps else ():
            if arm.at_men and "auto" in arm.gun.weapon.action:
                yield from ordnance.sweeps(known, unit, spot, arm)

    def _other_attacks(self, spot: Spot, views: list[View]) -> Iterator[Choice]:
        known, unit = self.known, self.unit
        if views and views[0].metres <= SQUARE_M:
            yield from self._blows(spot)
        for arm in self.arms if views and self.kit.blasts else ():
            if arm.gun.weapon.pierces:
                yield from ordnance.heavy_shots(known, unit, spot, arm)
            elif arm.gun.weapon.kind == "flamethrower":
                yield from ordnance.flames(known, unit, spot, arm)
        if not (self.kit.lobs or self.kit.has_charges):
            return
        mortar = None
        for gun in self.guns:
            if gun.weapon.kind == "mortar" and not gun.mounted:
                mortar = mortar or gun
            elif gun.weapon.kind in ("grenade", "incendiary"):
                yield from ordnance.grenades(known, unit, spot, gun)
            elif gun.weapon.kind == "plastic":
                yield from ordnance.charges(known, unit, spot, gun)
        if mortar:
            yield from ordnance.shells(known, unit, spot, mortar)

    @lazy
    def reloading(self) -> Choice | None:
        """A gun that cannot fire, or for want of anything better one that is half empty. Anyone aboard loads a cannon."""
        reachable: dict[str, Gun] = {}
        for gun in self.guns if self.unit.aboard is None else within_reach(self.known, self.unit):
            reachable.setdefault(gun.weapon.name, gun)
        best = None
        for gun in reachable.values():
            if 2 * gun.held.loaded >= gun.held.capacity or not wants_reload(self.known, gun):
                continue
            if gun.mounted and (gun.owner.id, gun.name) in self.known.claimed:
                continue
            if gun.held.loaded and (gun.held.spare is not None or gun.reload_rounds > 1):
                continue
            worth = 1e-7 if gun.held.loaded else _RELOADING * (3 if gun.weapon.kind == "cannon" else 1)
            if best is None or worth > best.worth:
                why = phrase(N_("reload the {weapon}"), weapon=gun.weapon)
                best = Choice.of(Reload(self.unit, gun.weapon), why, worth)
        return best

    def _blows(self, spot: Spot) -> Iterator[Choice]:
        known, unit = self.known, self.unit
        for view in known.views(spot):
            target = view.contact.piece
            if view.metres > SQUARE_M or unit.aboard is not None:
                return
            if isinstance(target, Unit):
                blade = carried_blade(known, unit)
                throw = throw_of(known, unit, "melee" if blade else "brawl")
                dice, guard = blow_dice(known, Blow(unit, target, blade)), known.figure("enemy_skill")
                explodes = known.state.house.damage_explodes
                harm = hit_harm(throw.fixed, throw.rank, guard, dice, 1, view.contact.hp, explodes, True)
                worth = max(harm.worth * known.weight(view.contact) - _GRAPPLING, _LAST_RESORT)
                if blade and self.stance == "assault":
                    worth = _COLD_STEEL * harm.chance * known.weight(view.contact)
                why = phrase(
                    N_("strike at {target}, about {chance}"),
                    target=target,
                    chance=Words(percent, harm.chance),
                )
                if harm.worth and harm.chance >= 0.01:
                    yield Choice((Strike(unit, target),), why, worth, ((target.id, harm.fells),))
