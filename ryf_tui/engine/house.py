"""The `house` command of any game: it shows and changes the record `state.house`."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from types import MappingProxyType
from typing import Any, NamedTuple

from ryf_tui.engine.commands import Command, Implied
from ryf_tui.engine.i18n import N_, _
from ryf_tui.engine.params import Args, Param
from ryf_tui.engine.play import Play
from ryf_tui.engine.records import Record, replace
from ryf_tui.engine.view import Scene


class Listing(Enum):
    """How the command replies."""

    LABELLED = "a line for each setting that changed, under its label"
    TYPED = "one line with the settings that changed, as they are typed"
    ALL_TYPED = "one line with every setting, as they are typed"


class HouseRules(NamedTuple):
    """`settings` has a parameter for each field of the record, under the same name."""

    settings: tuple[Param, ...]
    listing: Listing = Listing.LABELLED
    public: bool = False
    """The players are told of a change."""
    tidy: Mapping[str, Callable[[str], object]] = MappingProxyType({})
    """For a setting that is text, the function that checks it and gives what is kept."""

    def command(self, help_: str, **changes: Any) -> Command:
        declared = Command("house", "reglas", N_("House rules"), help_, self.settings, self.run, "H")
        return declared._replace(fill=self.fill, **changes)

    def shown(self, house: Record) -> dict[str, str]:
        return {param.name: param.written(getattr(house, param.name)) for param in self.settings}

    def as_typed(self, house: Record, settings: Sequence[Param] = ()) -> str:
        values = self.shown(house)
        return " ".join(f"{param.word}={values[param.name]}" for param in settings or self._in_use(house))

    def _in_use(self, house: Record) -> list[Param]:
        """A table with no seats is not told of `trust` in a line that it reads."""
        return [param for param in self.settings if param.name != "trust" or getattr(house, param.name)]

    def run(self, play: Play[Any, Any], args: Args) -> None:
        changed = [param for param in self.settings if param.name in args]
        report = play.answer
        if changed:
            values = {param.name: args[param.name] for param in changed}
            values |= {name: tidy(values[name]) for name, tidy in self.tidy.items() if name in values}
            play.update(house=replace(play.state.house, **values))
            report = play.announce if self.public else play.note
        house = play.state.house
        if self.listing is Listing.LABELLED:
            for param in changed or self.settings:
                report("{label}: {value}", label=_(param.label), value=self.shown(house)[param.name])
        else:
            rules = self.as_typed(house, changed if self.listing is Listing.TYPED else ())
            report(N_("House rules: {rules}"), rules=rules)

    def fill(self, scene: Scene[Any, Any], known: Mapping[str, str]) -> Mapping[str, str]:
        shown = self.shown(scene.state.house)
        return {name: Implied(value) for name, value in shown.items() if name not in known}
