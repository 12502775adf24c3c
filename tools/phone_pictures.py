"""Takes the pictures of the players' page for the docs: `make phone-pictures`."""

import os
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.web.serving import ROOT, Server, chromium

_SETTLE_MS = 1500


def main(folder: Path) -> None:
    os.environ.update(RYF_HOME=str(folder), LC_ALL="C.UTF-8")
    demo = (ROOT / "content/ryf1942/demo.ryf").read_text(encoding="utf-8")
    with sync_playwright() as playwright, Server(folder / "demo.toml", demo, seed=1942) as server:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, locale="en-GB")
        page.goto(server.link)
        page.get_by_role("button", name="Miller").click()
        page.locator(".code").wait_for()
        server.do("admit")
        for name, button in (("phone", "Map"), ("phone-attack", "Attack")):
            page.get_by_role("button", name=button, exact=True).click()
            page.wait_for_timeout(_SETTLE_MS)
            page.screenshot(path=ROOT / f"docs/images/{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
