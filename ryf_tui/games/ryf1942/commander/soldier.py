"""One unit as the commander sees it, and the best use of its action from any spot."""

from collections.abc import Iterator

from ryf_tui.engine.chances import percent
from ryf_tui.engine.crowds import remembered
from ryf_tui.engine.i18n import N_
from ryf_tui.engine.indexes import lazy
from ryf_tui.engine.wording import Words, phrase
from ryf_tui.games.ryf1942.commander import ordnance
from ryf_tui.games.ryf1942.commander.gunnery import Arm, best_aim, best_shot, guns_at_hand, ready_arms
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
        return ready_arms(self.known, self.unit, self.guns)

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
        if not self.free:
            return None
        best = self.reloading if self.kit.runs_low else None
        if self.known.contacts and (self.kit.lobs or self.known.views(spot)):
            for choice in self._attacks(spot):
                if choice and (best is None or choice.worth > best.worth):
                    best = choice
        return best

    def _attacks(self, spot: Spot) -> Iterator[Choice | None]:
        known, unit = self.known, self.unit
        if views := known.views(spot):
            yield best_shot(known, unit, spot, self.arms)
            if views[0].metres <= SQUARE_M:
                yield from self._blows(spot)
            if spot is unit:
                yield best_aim(known, unit, self.arms)
            for arm in self.arms:
                if arm.gun.weapon.pierces:
                    yield from ordnance.heavy_shots(known, unit, spot, arm)
                elif arm.gun.weapon.kind == "flamethrower":
                    yield from ordnance.flames(known, unit, spot, arm)
                elif "auto" in arm.gun.weapon.action:
                    yield from ordnance.sweeps(known, unit, spot, arm)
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
