"""Puts the content folder and the compiled message catalogues into the wheel."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Resources(BuildHookInterface):
    def initialize(self, version: str, build_data: dict) -> None:
        if self.target_name != "wheel":
            return
        for source in Path(self.root, "ryf_tui").rglob("*.po"):
            with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read_po(text))
        # An editable install reads content/ where it lies.
        if version != "editable":
            build_data["force_include"][str(Path(self.root, "content"))] = "ryf_tui/content"
