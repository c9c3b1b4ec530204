"""The `renao` command, with seeded tables and events: `python -m tests.seeded_server serve`."""

from renao.cli import main
from tests import seeded_chance

if __name__ == "__main__":
    seeded_chance.seed_tables()
    seeded_chance.seed_meetups()
    main()
