"""Starting WebKit and Firefox under Selenium.

Given each driver's path, Selenium never runs its Manager, which downloads drivers and sends statistics.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tests.browser.conftest import cannot_run
from tests.server.harness import TIMEOUT

GECKODRIVER_FROM_MAKE = Path(sys.prefix) / "geckodriver" / "bin" / "geckodriver"

# geckodriver itself turns off updates, telemetry and safe browsing. WebKit's MiniBrowser has none of them.
_FIREFOX_OFFLINE = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


def _find(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or cannot_run(f"{names[0]} is not on the PATH.")


def _environment(home: Path) -> dict[str, str]:
    """No proxy, desktop or settings of the user's."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def _virtual_display() -> Iterator[str]:
    command = [_find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(home: Path) -> Iterator[WebDriver]:
    """Safari's engine, in a window about as narrow as a phone. It has no headless mode."""
    path = _find("WebKitWebDriver")
    with _virtual_display() as display:
        # Compositing without a graphics card is many times slower than plain drawing.
        screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=_environment(home) | screen)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.command_executor.client_config.timeout = 4 * TIMEOUT  # It would wait for ever.
            driver.set_window_size(390, 844)
            yield driver


@contextmanager
def firefox(home: Path) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in _FIREFOX_OFFLINE.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _find("geckodriver", str(GECKODRIVER_FROM_MAKE)), env=_environment(home)
    )
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1440, 900)
        yield driver
