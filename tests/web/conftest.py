import shutil

import pymupdf
import pytest
from playwright.sync_api import expect, sync_playwright

from localguide.settings.options import Settings
from tests.support.scripted_guide import TOWER

BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
]


@pytest.fixture(scope="module")
def browser():
    """It ends with the module, since Playwright's event loop holds the thread that other tests need."""
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER)


@pytest.fixture
def settings(home):
    """Two cities, the first with the PDF that the scripted guide cites."""
    for city in ("sampleton", "otherby"):
        (home / "guides" / city).mkdir(parents=True)
    with pymupdf.open() as pdf:
        for text in ("Cover", "Contents", "Preface", f"The tower is round. {TOWER.quote} There is no lift."):
            pdf.new_page().insert_text((72, 144), text)
        pdf.save(home / "guides" / "sampleton" / TOWER.location)
    return Settings(home=home, city="sampleton", profile="quote")
