"""The server collects cycles itself."""

import gc
import weakref

import pytest

from renao.server import sweeper


class Loop:
    def __init__(self):
        self.itself, self.ballast = self, [[] for _ in range(5000)]


@pytest.mark.parametrize(("limit", "value"), [("MOST_GROWTH", 1000), ("MOST_SECONDS", -1)])
def test_cycles_wait_until_memory_has_grown_or_time_has_passed(limit, value, monkeypatch, request):
    request.addfinalizer(gc.enable)
    gc.disable()
    broom, litter = sweeper.Sweeper(), weakref.ref(Loop())
    broom.sweep_if_due()
    assert litter() is not None
    monkeypatch.setattr(sweeper, limit, value)
    broom.sweep_if_due()
    assert litter() is None
