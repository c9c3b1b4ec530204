"""What holds for every test: which engine it runs on, the order, and that CI skips nothing."""

import gc
import os
import signal

import pytest

from renao import locales, registry
from tests.pages import ROOT
from tests.shared_suites import GAMES, IS_COMPILED, TEST_GAME

HAS_FAILED = pytest.StashKey[bool]()
# Workers take whole files in turn, so the quick ones go last, to fill the gaps. Each folder stays
# together, for the sake of what its files share.
SLOWEST_FIRST = ("packaging", "browser", "storage", "server", "cli")


def pytest_addoption(parser):
    parser.addoption("--compiled", action="store_true", help="insist on the compiled engine")
    parser.addoption("--full-traces", action="store_true", help="trace the page at every step")


def pytest_configure(config):
    if config.getoption("compiled") and not IS_COMPILED:
        raise pytest.UsageError("the engine is not compiled: build/wheel.log says why")
    # A background job has SIGINT ignored, and nohup SIGHUP. Every child would inherit that.
    # A handler is not inherited, so with one pytest still ignores them and its children do not.
    for each in signal.Signals:
        if each.name in {"SIGINT", "SIGHUP"} and signal.getsignal(each) is signal.SIG_IGN:
            signal.signal(each, lambda *_: None)


def _game_of(test):
    spec = getattr(test, "callspec", None)
    return spec and spec.params.get("game")


def _turn_of(test):
    folder = test.path.parent.relative_to(ROOT / "tests").parts[:1]
    return next(
        (at for at, name in enumerate(SLOWEST_FIRST) if folder == (name,)), len(SLOWEST_FIRST)
    )


@pytest.hookimpl(tryfirst=True)  # before `-m` reads the marks
def pytest_collection_modifyitems(config, items):
    of_the_test_game = [test for test in items if _game_of(test) == TEST_GAME]
    for test in of_the_test_game:
        test.add_marker("uncompiled")
    if IS_COMPILED:
        config.hook.pytest_deselected(items=of_the_test_game)
        items[:] = [test for test in items if _game_of(test) != TEST_GAME]
    items.sort(key=_turn_of)
    gc.freeze()  # or every full collection would go through all that the tests have imported


@pytest.fixture(autouse=True)
def _register_the_test_game(request):
    """Only for a test whose `game` it is, and the processes which that starts."""
    if _game_of(request.node) != TEST_GAME:
        yield
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(registry.GAMES, TEST_GAME, GAMES[TEST_GAME])
        for folder in (ROOT, ROOT / "tests/with_tricks"):
            patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        locales.catalogue.cache_clear()
        yield
    locales.catalogue.cache_clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = _without_skips_in_ci((yield))
    if report.failed:
        item.stash[HAS_FAILED] = True
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skips_in_ci((yield))


def _without_skips_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        _, _, reason = report.longrepr
        report.outcome, report.longrepr = "failed", f"CI may skip nothing. {reason}"
    return report
