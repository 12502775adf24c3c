"""The manual keeps up with the product."""

import re
import shutil
from pathlib import Path

import pytest

from ryf_tui import systems
from ryf_tui.games.ryf1942.state import House
from ryf_tui.storage.catalogues import use_language
from ryf_tui.ui.screens.picker import Picker
from tests.harness import Screen, follow_page, ryf
from tools import command_docs

ROOT = Path(__file__).parents[1]


def test_the_command_pages_are_current():
    for path, text in command_docs.pages().items():
        assert path.read_text(encoding="utf-8") == text, "run make docs"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_house_setting_is_explained():
    page = (ROOT / "docs/ryf1942.md").read_text(encoding="utf-8")
    assert [name for name in House.__struct_fields__ if f"`{name}`" not in page] == []


@pytest.mark.parametrize("system", systems.names())
def test_every_command_has_an_example_and_the_examples_run(system):
    game = systems.find_game(system)
    assert set(command_docs.examples(game)) == {command.name for command in game.commands}
    shutil.copytree(ROOT / "docs/examples", ".", dirs_exist_ok=True)
    script = Path(f"{system}.ryf").read_text(encoding="utf-8")
    played = ryf("run", "game.toml", "--system", system, "--seed", 1, stdin=script)
    assert (played.status, played.err) == (0, "")


@pytest.mark.parametrize(
    ("language", "page", "heading"),
    [("en", "first-fight.md", "## The keys"), ("es", "guia.md", "## Un primer combate")],
)
def test_the_first_fight_goes_as_its_page_says(language, page, heading):
    use_language(language)
    screen = Screen(lambda desk: Picker(desk, systems.names(), systems.find_game)).press("enter")
    assert follow_page(screen, page, heading).show()["round"] == 0
