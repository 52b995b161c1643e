"""`page` is a tab, and `context` opens more. A script error or a CSP violation fails the test.

The browser's arguments keep it on this machine. A route would too, but it costs a second a page.
"""

import asyncio
from types import SimpleNamespace

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import ARGUMENTS, find_chromium, why_missing
from tests.browser.studio import Studio

PATIENCE_MS = 60_000

_REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportViolation(`${event.violatedDirective} blocked ${event.blockedURI}`));
"""


@pytest.fixture
def browser_arguments():
    return ARGUMENTS


@pytest.fixture(scope="package")
def shared():
    """Starting Playwright and Chromium costs more than most tests, so they are kept."""
    with asyncio.Runner() as runner:
        kept = SimpleNamespace(runner=runner, playwright=runner.run(async_playwright().start()))
        kept.browsers = {}
        yield kept
        for browser in kept.browsers.values():
            runner.run(browser.close())
        runner.run(kept.playwright.stop())


@pytest.fixture
def _function_scoped_runner(shared):
    """In place of pytest-asyncio's, so that tests and fixtures here use Playwright's loop."""
    return shared.runner


@pytest.fixture
async def browser(shared, browser_arguments):
    program = find_chromium()
    if program is None:
        pytest.skip(why_missing())
    browser = shared.browsers.get(browser_arguments)
    if browser is None or not browser.is_connected():
        launch = shared.playwright.chromium.launch
        browser = await launch(executable_path=program, args=browser_arguments)
        shared.browsers[browser_arguments] = browser
    yield browser
    for context in browser.contexts:
        await context.close()


@pytest.fixture
def page_faults():
    """What went wrong in any page. A test that provokes a fault checks it, then clears it."""
    return []


@pytest.fixture
async def context(browser, page_faults):
    context = await browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    context.on("weberror", lambda fault: page_faults.append(fault.error.stack or str(fault.error)))
    await context.expose_binding("reportViolation", lambda _, what: page_faults.append(what))
    await context.add_init_script(_REPORT_VIOLATIONS)
    yield context
    await context.close()
    assert not page_faults


@pytest.fixture
async def page(context):
    return await context.new_page()


@pytest.fixture
async def studio(chat, page):
    await page.set_viewport_size({"width": 960, "height": 540})
    async with Studio(chat, page) as opened:
        yield opened
