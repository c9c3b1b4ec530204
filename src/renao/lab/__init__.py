"""Many games between bots, on all cores, and what they add up to."""
