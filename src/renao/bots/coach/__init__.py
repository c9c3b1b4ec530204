"""Hints and reviews: `expert`'s thinking, put into words. Uncompiled."""
