"""Reading a list of names as schools and chat groups write it, for a teacher to look over."""

MAX_PEOPLE = 150
MAX_BYTES = 100_000
MAX_LINES = 500
