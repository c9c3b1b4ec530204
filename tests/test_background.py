"""The tests that press Ctrl-C or close a terminal must pass in the background, and under nohup."""

import signal
import subprocess
import sys

import pytest

from tests.cli.command import posix_only
from tests.pages import ROOT

pytestmark = posix_only

each_signal = pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])


@each_signal
def test_a_child_hears_the_signal(name):
    is_ignored = f"import signal; print(signal.getsignal(signal.{name}) is signal.SIG_IGN)"
    assert subprocess.check_output([sys.executable, "-c", is_ignored], text=True) == "False\n"


@each_signal
def test_it_does_so_even_if_pytest_began_with_the_signal_ignored(name):
    test = f"{__file__}::{test_a_child_hears_the_signal.__name__}[{name}]"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", test],
        cwd=ROOT,
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.Signals[name], signal.SIG_IGN),
    )
    assert done.returncode == 0, done.stdout
