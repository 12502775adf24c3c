"""How many miles an army covers in a day."""

from typing import NamedTuple

from ryf_tui.engine.i18n import _
from ryf_tui.engine.wording import figure, word
from ryf_tui.games.warmachine.content import Role
from ryf_tui.games.warmachine.forces import Army, Way
from ryf_tui.games.warmachine.state import State
from ryf_tui.games.warmachine.words import TERRAINS, way_word

MILES_PER_SPD = 5
SPD_BY_WAY = {Way.ROAD: +1, Way.TRACK: 0, Way.DIRECT: -1}
RAFT_MILES = {Way.UPSTREAM: 15, Way.STILL: 25, Way.DOWNSTREAM: 35}


def table_miles(spd: int) -> int:
    return MILES_PER_SPD * max(0, spd - 1)


class Pace(NamedTuple):
    base: int
    """The SPD of the slowest unit."""
    boost: int = 0
    spell: int = 0
    pathfinder: bool = False
    slowest: str = ""

    @property
    def spd(self) -> int:
        return self.base + self.boost + self.spell

    def halved(self, way: Way, terrain: str) -> bool:
        return terrain != "open" and not self.pathfinder and not way.afloat

    def miles(self, way: Way, terrain: str = "open") -> float:
        if way.afloat:
            return RAFT_MILES[way]
        miles = table_miles(self.spd + SPD_BY_WAY[way])
        return miles / 2 if self.halved(way, terrain) else miles

    def worked(self, way: Way, terrain: str = "open") -> str:
        """The sum behind `miles`."""
        miles = _("{miles} miles a day").format(miles=figure(self.miles(way, terrain)))
        if way.afloat:
            return f"{way_word(way)}: {miles}"
        terms = ((self.boost, _("boost")), (self.spell, _("spell")), (SPD_BY_WAY[way], way_word(way)))
        text = " ".join([f"SPD {self.base}", *(f"{n:+} {label}" for n, label in terms if n)])
        if self.halved(way, terrain):
            text += ", " + _("halved in {terrain}").format(terrain=word(TERRAINS, terrain))
        elif terrain != "open":
            text += ", " + _("Pathfinder")
        return f"{text}: {miles}"


def pace_of(state: State, army: Army) -> Pace:
    """Focus and marshals go to the slowest jacks, for as long as that speeds the whole army."""
    fit = state.fit(army)
    units = fit or state.living(army)
    if not units:
        return Pace(0)
    slowest = min(units, key=lambda unit: unit.speed)
    focus = sum(unit.focus for unit in fit if unit.kind is not Role.WARLOCK)
    marshals = len([unit for unit in fit if unit.marshal])

    def within_reach(spd: int) -> bool:
        slower = [unit for unit in units if unit.speed < spd]
        jacks_only = all(unit.kind is Role.JACK for unit in slower)
        return jacks_only and sum(spd - unit.speed for unit in slower) <= focus + marshals

    boost = max(n for n in range(state.house.boosts + 1) if within_reach(slowest.speed + n))
    spells = army.spells if any(unit.caster for unit in fit) else ()
    pathfinder = all(unit.finds_paths for unit in units) or any(spell.pathfinder for spell in spells)
    return Pace(slowest.speed, boost, sum(spell.spd for spell in spells), pathfinder, slowest.name)
