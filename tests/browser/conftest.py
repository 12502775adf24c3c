"""A real Chromium, the size of a phone, on a server on the loopback. `make test-web` sets it up."""

import os

import pytest

from tests.web.serving import Server, chromium

collect_ignore_glob = [] if os.environ.get("RYF_TEST_WEB") else ["*"]


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium())


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "game.toml") as running:
        yield running


@pytest.fixture
def new_page(browser):
    """An error in a script, or anything that the policy had to block, fails the test."""
    contexts, faults = [], []

    def opened(locale="en-GB", width=360, height=640):
        size = {"width": width, "height": height}
        contexts.append(
            browser.new_context(viewport=size, has_touch=True, is_mobile=width < 900, locale=locale)
        )
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
