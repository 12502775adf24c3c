"""Puts the content, as it is and ready parsed, and the compiled message catalogues into the wheel."""

import json
import tempfile
import tomllib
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
        if version == "editable":
            return
        content = Path(self.root, "content")
        build_data["force_include"][str(content)] = "ryf_tui/content"
        self._scratch = tempfile.TemporaryDirectory()
        for folder in filter(Path.is_dir, content.iterdir()):
            parsed = Path(self._scratch.name, folder.name)
            parsed.write_text(json.dumps([_rows(path) for path in sorted(folder.rglob("*.toml"))]))
            build_data["force_include"][str(parsed)] = f"ryf_tui/content/{folder.name}/parsed.json"


def _rows(path: Path) -> dict:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    return {key: value for key, value in data.items() if key not in ("format", "system")}
