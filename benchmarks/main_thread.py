"""The CPU time of a page's main thread, from Chromium's trace. Other programs hardly change it."""

import bisect
import json
from itertools import pairwise
from typing import Any

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


class MainThread:
    """Times are milliseconds on the thread's own clock, which stands still while it waits."""

    def __init__(self, trace: bytes) -> None:
        events = [each for each in json.loads(trace)["traceEvents"] if "tts" in each]
        click = next(each for each in events if _is_dispatch(each, "click"))
        events = [e for e in events if (e["pid"], e["tid"]) == (click["pid"], click["tid"])]
        self._events = sorted(events, key=lambda each: each["tts"])

    def taps(self) -> list[float]:
        """From each finger's coming down until the frame after its click is handed over."""
        downs = self._times("pointerdown")
        frames = [(e["tts"] + e.get("tdur", 0)) / 1000 for e in self._named("Commit")]
        return [
            frames[bisect.bisect(frames, click)] - downs[bisect.bisect(downs, click) - 1]
            for click in self._times("click")
        ]

    def frames(self, label: str) -> list[float]:
        """The time between each `console.timeStamp(label)` and the next, since the last tap."""
        since = self._times("click")[-1]
        stamps = [(e["tts"] / 1000, e["args"]["data"]["message"]) for e in self._named("TimeStamp")]
        return [
            end - start
            for (start, _), (end, message) in pairwise(stamps)
            if message == label and end > since
        ]

    def _named(self, name: str) -> list[dict[str, Any]]:
        return [each for each in self._events if each["name"] == name]

    def _times(self, kind: str) -> list[float]:
        return [each["tts"] / 1000 for each in self._events if _is_dispatch(each, kind)]


def _is_dispatch(event: dict[str, Any], kind: str) -> bool:
    return bool(event["name"] == "EventDispatch" and event["args"]["data"]["type"] == kind)
