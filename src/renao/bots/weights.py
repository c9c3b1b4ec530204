"""A policy's fitted weights: gzipped JSON beside its module, with a table for each feature."""

import gzip
import json
from collections.abc import Callable
from functools import cache
from importlib import resources
from importlib.resources.abc import Traversable

from renao.bots.features import FeatureLayout
from renao.bots.network import HIDDEN, Vector, from_row
from renao.bots.opponent_model import Networks
from renao.bots.policy import Policy

FILE = "weights.json.gz"
OPPONENT_MODEL_FILE = "opponent-model.json.gz"

Tables = dict[str, list[list[int]]]


class StaleWeights(Exception):
    """The weights were fitted for other features than the code has."""


def folder_of(policy: Policy) -> Traversable:
    """Where its weights and their training recipe lie."""
    return resources.files(type(policy).__module__.rpartition(".")[0])


def pack(tables: Tables) -> bytes:
    return gzip.compress(json.dumps(tables, separators=(",", ":")).encode(), mtime=0)


def unpack(packed: bytes, layout: FeatureLayout) -> list[Vector]:
    """Each feature gets the table that is stored under its name."""
    tables: Tables = json.loads(gzip.decompress(packed))
    sizes = {feature.name: feature.end - feature.first for feature in layout.features}
    stored = {name: len(table) for name, table in tables.items()}
    if differing := sorted({name for name, _ in sizes.items() ^ stored.items()}):
        raise StaleWeights(f"{FILE} does not fit these features, so train it again: {differing}")
    rows = [row for feature in layout.features for row in tables[feature.name]]
    if any(len(row) != 1 + HIDDEN for row in rows):
        raise StaleWeights(f"{FILE} is not for {HIDDEN} hidden units, so train it again")
    return [from_row(row) for row in rows]


def networks_for(policy: Policy) -> Networks:
    kind: Callable[[], Policy] = type(policy)
    return _networks(kind)


@cache
def _networks(kind: Callable[[], Policy]) -> Networks:
    policy = kind()
    own, model = folder_of(policy) / FILE, folder_of(policy) / OPPONENT_MODEL_FILE
    return Networks(
        unpack(own.read_bytes(), policy.layout()),
        unpack(model.read_bytes(), policy.layout()) if model.is_file() else None,
        policy.modelled_thirds(),
    )
