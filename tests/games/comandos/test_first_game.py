import re
from pathlib import Path

from tests.harness import Screen

PAGE = Path(__file__).parents[3] / "docs" / "comandos.md"
NAMED_KEYS = {"Enter": "enter", "Tab": "tab", "↓": "down"}


def test_the_keys_of_the_pages_first_game_do_what_it_says(tmp_path):
    section = PAGE.read_text(encoding="utf-8").split("## A first game")[1].split("\n## ")[0]
    steps = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    assert len(steps) > 8
    screen = Screen.on(tmp_path / "first.toml", system="comandos")
    for keys, _what, shown in steps:
        for key, typed in re.findall(r'`([^`]+)`|"([^"]+)"', keys):
            screen.press(*(typed or [NAMED_KEYS.get(key, key)]))
        assert shown.strip("`") in screen.text, f"{keys}\n{screen.text}"
