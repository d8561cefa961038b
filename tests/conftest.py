"""Fixtures that every folder of tests can use."""

import io
import json
import os
from typing import NamedTuple

import pytest
from driver import Driver
from hypothesis import HealthCheck, settings

from main import main
from models.errors import PuzzleError
from puzzles.samples import HOME
from window.display import open_root

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep the tests that open a window in one process: there is one keyboard to share."""
    for item in items:
        if "window" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("window"))


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch):
    monkeypatch.chdir(HOME)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("TURTLE_PUZZLES_DEBUG", "1")


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command in this process: `cli("maze", path, "--json", typed="q\\n")`."""

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([str(word) for word in words])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def window():
    """Open a real window on a command: `window("queens", "4")` gives a Driver."""
    drivers = []

    def open_window(*words, size="1024x768", settled=True):
        try:
            root = open_root()
        except PuzzleError:
            if os.environ.get("CI"):
                raise
            pytest.skip("window tests need Tk and a display; on Linux, try xvfb-run")
        drivers.append(Driver(root, [str(word) for word in words], size, settled=settled))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.window.close()
    assert [fault for driver in drivers for fault in driver.window.faults] == []
