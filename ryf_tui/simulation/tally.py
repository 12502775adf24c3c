"""Counting how the runs end."""

from collections import Counter
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from ryf_tui.engine.autoplay import UNDECIDED, Autoplay, Fate, Fighter
from ryf_tui.engine.errors import Refused
from ryf_tui.engine.i18n import _
from ryf_tui.simulation.runs import Ending, Trial

_Z_95 = 1.96
_REPORTED = (Fate.INCAPACITATED, Fate.UNCONSCIOUS, Fate.DEAD)


def margin_of(share: float, runs: int) -> float:
    """Half of Wilson's 95% interval, which does not shrink to nothing when every run ends alike."""
    if not runs:
        return 0.5
    return _Z_95 * sqrt(share * (1 - share) * runs + _Z_95**2 / 4) / (runs + _Z_95**2)


class Example(NamedTuple):
    """A run that is worth a look. `losses` is how many player characters were down or dead at its end."""

    number: int
    winner: str
    rounds: int
    losses: int


class Tally:
    """Runs are added in the order of their numbers, so one that is stopped at N is the same as one of N runs."""

    def __init__(self, autoplay: Autoplay, trial: Trial) -> None:
        self.trial = trial
        self.sides = autoplay.sides
        self.fighters = autoplay.muster(trial.state)
        if not self.fighters:
            raise Refused(_("There is nobody to play. Add some units, or set up a mission."))
        self.runs = self.shots = self.refused = 0
        self.wins = dict.fromkeys((*self.sides, UNDECIDED), 0)
        self.lengths: Counter[int] = Counter()
        """How many runs took each number of rounds."""
        self.losses: Counter[int] = Counter()
        """How many ended with each number of player characters down or dead."""
        self._characters = [index for index, one in enumerate(self.fighters) if one.pc]
        self._fates = [[0] * len(Fate) for _one in self.fighters]
        self._dealt = [0] * len(self.fighters)
        self._newcomers: Counter[tuple[str, str]] = Counter()
        self._examples: dict[tuple[str, int, int], int] = {}

    def add(self, ending: Ending) -> None:
        self.runs += 1
        self.shots += ending.shots
        self.refused += ending.refused
        self.wins[ending.winner] += 1
        self.lengths[ending.rounds] += 1
        for index, (fate, dealt) in enumerate(zip(ending.fates, ending.dealt, strict=True)):
            self._fates[index][fate] += 1
            self._dealt[index] += dealt
        for one in ending.newcomers:
            self._newcomers[one.side, one.squad or one.name] += one.dealt
        losses = sum(ending.fates[index] >= Fate.UNCONSCIOUS for index in self._characters)
        self.losses[losses] += 1
        self._examples.setdefault((ending.winner, ending.rounds, losses), self.runs)

    def share(self, count: int) -> float:
        return count / self.runs if self.runs else 0.0

    @property
    def margin(self) -> float:
        return margin_of(self.share(max(self.wins.values())), self.runs)

    def rounds_within(self, share: float) -> int:
        """The fewest rounds in which that share of the runs were over."""
        lengths = sorted(self.lengths)
        totals = accumulate(self.lengths[length] for length in lengths)
        return next((n for n, total in zip(lengths, totals, strict=True) if total >= share * self.runs), 0)

    def at_least(self, index: int, fate: Fate) -> float:
        """The share of runs that left that fighter so, or worse."""
        return self.share(sum(self._fates[index][fate:]))

    @property
    def party_sides(self) -> set[str]:
        """With no player characters, the first side stands for them."""
        return {self.fighters[index].side for index in self._characters} or {next(iter(self.sides))}

    def harm(self) -> list[tuple[str, float]]:
        """Each squad or lone unit of the enemy that did any, with its damage in an average run. The worst is first."""
        totals = self._newcomers.copy()
        for one, dealt in zip(self.fighters, self._dealt, strict=True):
            totals[one.side, one.squad or one.name] += dealt
        party = self.party_sides
        return [
            (name, self.share(dealt))
            for (side, name), dealt in totals.most_common()
            if dealt and side not in party
        ]

    def examples(self) -> list[Example]:
        """For each way that the game ended, the commonest first, a run of about the usual length and losses."""
        rounds, losses = (
            self.rounds_within(0.5),
            self.share(sum(n * count for n, count in self.losses.items())),
        )
        seen = [Example(number, *kind) for kind, number in self._examples.items()]
        return [
            min(
                (one for one in seen if one.winner == winner),
                key=lambda one: abs(one.rounds - rounds) + abs(one.losses - losses),
            )
            for winner, count in Counter(self.wins).most_common()
            if count
        ]

    def worst(self) -> Example | None:
        """The run that cost the party most, soonest."""
        seen = (Example(number, *kind) for kind, number in self._examples.items())
        return max(
            (one for one in seen if one.losses), key=lambda one: (one.losses, -one.rounds), default=None
        )

    def _unit_fields(self, index: int, one: Fighter) -> dict[str, object]:
        fates = {fate.name.lower(): self.at_least(index, fate) for fate in _REPORTED}
        return {
            "name": one.name,
            **fates,
            "side": one.side,
            "pc": one.pc,
            "dealt": self.share(self._dealt[index]),
        }

    def fields(self) -> dict[str, object]:
        """What `simulate --json` prints."""
        units = sorted(enumerate(self.fighters), key=lambda pair: not pair[1].pc)
        return {
            "runs": self.runs,
            "wins": {winner: self.share(count) for winner, count in self.wins.items()},
            "margin": round(self.margin, 6),
            "rounds": self.rounds_within(0.5),
            "shots": self.shots,
            "units": [self._unit_fields(index, one) for index, one in units],
            "harm": [{"name": name, "dealt": dealt} for name, dealt in self.harm()],
            "lengths": {str(length): self.lengths[length] for length in sorted(self.lengths)},
            "examples": {one.winner: one.number for one in self.examples()},
            "refused": self.refused,
            "seed": self.trial.seed,
        }
