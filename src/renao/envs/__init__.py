"""Adapters for the usual libraries, each an extra: `pettingzoo` and `openspiel`."""
