"""How the bots judge Ali's Party."""
