"""A package, so that its `browser` fixture ends with it and `tests/peers` can start its own."""
