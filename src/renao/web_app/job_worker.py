"""The program of a Web Worker that does jobs: pickled jobs in, pickled answers out.

It is started without Pydantic, so it must not import `tables`.
"""

import base64
import pickle
from collections.abc import Callable
from functools import partial
from typing import Any

import renao.workers.jobs  # noqa: F401  # now, and not out of the first job's time
from renao.workers.execution import Budget, Kind, outcome_of


def pack(content: object) -> str:
    return base64.b64encode(pickle.dumps(content)).decode()


def unpack(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))


def start(post: Callable[[str], None]) -> Callable[[str], str | None]:
    """Returns the function to call with each message.

    A bot's weights are fetched when first needed. If a job lacks a file, that function posts no
    answer and returns the file's path, and is to be called again once the file is there.
    """

    def send(kind: Kind, content: object) -> None:
        post(pack((kind, content)))

    def answer(request: str) -> str | None:
        missing: str | None = None

        def work() -> object:
            nonlocal missing
            job, seconds = unpack(request)
            try:
                return job(Budget(seconds, partial(send, "progress")))
            except FileNotFoundError as error:
                missing = error.filename
                raise

        outcome = outcome_of(work)
        if missing is None:
            send(*outcome)
        return missing

    send("ready", None)
    return answer
