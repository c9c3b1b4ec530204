"""What released versions wrote can still be read. See docs/contribute/storage.md."""

import asyncio
import contextlib
import json
import shutil

import orjson
import pytest

import renao
from renao.meetups.export import results_csv
from renao.meetups.live.room import MeetupLog
from renao.meetups.model import entries as meetup_entries
from renao.rooms.stored_log import StoredLog, write_entry
from renao.storage.backup import restore
from renao.storage.database import FILE_NAME
from renao.storage.opening import find_database
from renao.storage.sqlite import Sqlite
from renao.tables.model import entries
from renao.tables.model.table import Table
from tests.engine.games import DATA, in_full
from tests.meetups.guests import rows_of

FORMATS = DATA / "formats"
every_format = pytest.mark.parametrize("folder", sorted(FORMATS.iterdir()), ids=lambda f: f.name)


def read_json(file):
    return json.loads(file.read_text(encoding="utf-8"))


def check_tables(database, folder):
    expected = read_json(folder / "tables.json")
    exports = {file.stem: file.read_bytes() for file in folder.glob("*.csv")}
    assert set(database.logs()) == {*expected, *exports}
    with database.open() as store:
        for code, export in exports.items():
            meetup = MeetupLog(code, store)
            asyncio.run(meetup.load())
            assert rows_of(results_csv(meetup.model, "en")) == rows_of(export)
        for code, facts in expected.items():
            log = StoredLog(Table(code), entries.read, store)
            asyncio.run(log.load())
            table = log.model
            assert facts == {
                "entries": table.length,
                "players": [player.name for player in table.seating.players.values()],
                "waiting": table.match.state.waiting if table.match else [],
                "scores": {str(number): result.scores for number, result in table.results.items()},
            }
            for number in table.results:
                record = read_json(folder / f"{code}-{number}.json")
                assert table.record(number) == renao.replay(record).record() == in_full(record)
                assert renao.replay(record).scores() == table.results[number].scores


def test_the_newest_revision_has_a_fixture(on_sqlite):
    [(revision,)] = on_sqlite.prepare().run("SELECT * FROM alembic_version")
    assert (FORMATS / revision / FILE_NAME).exists()


@every_format
def test_a_released_database_opens_whole(folder, on_sqlite):
    on_sqlite.folder.mkdir()
    shutil.copy(folder / FILE_NAME, on_sqlite.folder)
    assert on_sqlite.run("SELECT * FROM alembic_version") == [(folder.name,)]
    check_tables(on_sqlite, folder)


@every_format
def test_a_released_backup_is_restored_whole(folder, database, tmp_path):
    file = tmp_path / "backup"
    shutil.copy(folder / FILE_NAME, file)
    restore(file, find_database(database.url, database.folder))
    check_tables(database, folder)


# One entry of each type, as it is in people's databases. Add to this, and never change it.
STORED = """
{"game":"dintao","options":{"achievements":false},"type":"configured"}
{"pace":"slow","timer":30,"type":"timed"}
{"token_hash":"aa","type":"arrived"}
{"name":"阿明","member":3,"bot":null,"type":"joined"}
{"name":"Robo","member":null,"bot":"easy","type":"joined"}
{"seats":[5,4],"starter":4,"type":"arranged"}
{"seats":[4,5],"draws":["fan","gong","ox","clam","drum","axe","flag","dragon"],"type":"dealt"}
{"seat":0,"move":"play clam","draws":[],"by":"player","type":"moved"}
{"keep":0,"type":"taken-back"}
{"player":4,"bot":"normal","type":"bot-set"}
{"token_hash":"bb","type":"arrived"}
{"member":11,"player":4,"type":"claimed"}
{"member":11,"player":4,"type":"handed"}
{"member":11,"type":"hosted"}
{"paused":true,"type":"paused"}
{"type":"stopped"}
{"player":5,"type":"left"}
{"type":"cleared"}
{"hints":false,"type":"hints-set"}
{"locked":true,"type":"locked"}
{"key_hash":"cc","players":[4],"type":"link-made"}
{"key_hash":"cc","member":3,"type":"link-used"}
{"member":11,"player":4,"whole_device":true,"type":"claimed"}
{"member":3,"type":"resigned"}
{"member":11,"type":"recovered"}
{"meetup":"EBCDFG","title":"3B","round":1,"table":2,"type":"attached"}
{"name":"Robo","member":null,"bot":"easy","avatar":100,"type":"joined"}
{"seats":[4,27],"draws":["fan","gong","ox","clam","drum","axe","flag","dragon"],"type":"dealt"}
{"seat":0,"type":"hinted"}
{"seat":1,"type":"fell-back"}
{"at":1800000000.5,"type":"last-round-set"}
{"options":{"last_turn":1},"type":"last-round-called"}
{"type":"stopped"}
{"seats":[4,27],"draws":["fan","gong","ox","clam","drum","axe","flag","dragon"],"logs_hints":true,"type":"dealt"}
{"seats":[4,27],"draws":["fan","clam","ox","gong","drum","axe","flag","dragon"],"logs_hints":true,"type":"dealt"}
{"seat":0,"move":"play gong","draws":[],"by":"player","type":"moved"}
{"seat":0,"move":"use","draws":[],"by":"player","type":"moved"}
{"seat":0,"move":"give drum","draws":[],"by":"player","type":"moved"}
{"seat":0,"type":"withdrawn"}
{"member":11,"type":"hands-opened"}
{"seats":[4,27],"draws":["fan","gong","ox","clam","drum","axe","flag","dragon"],"moves":[],"seat":0,"secret_piles":{"deck":["axe","axe","axe*","blade","blade","blade*","carp","carp","clam","clappers","clappers","clappers","clappers","clappers*","dragon","drum","drum","drum","drum*","fan","fan","fan","fan*","farmer","farmer","farmer*","flag","flag","flag","flag","flag*","general-fan","general-fan*","general-gan","general-gan*","general-liu","general-liu*","general-xie","general-xie*","gong","gong","gong","gong*","lion-guide","lion-guide","lion-guide","lion-guide","lion-guide*","lion-guide/farmer","lion-guide/farmer","lion-guide/ox","lion-guide/ox","lion-guide/ox","lion-head","lion-head","lion-head","lion-head","lion-head*","lion-head/farmer","lion-head/farmer","lion-head/farmer","lion-head/ox","lion-head/ox","octopus","octopus","ox","ox*","shield","shield","shield*","shrimp","shrimp","snipe","snipe","softshell","softshell","squid","squid","turtle","turtle"],"hand:0":["clam","dragon","drum"],"hand:1":["crab","crab"]},"type":"continued"}
"""


def test_a_stored_log_can_still_be_read():
    table, log = Table("OLD"), [entries.read(body) for body in STORED.strip().splitlines()]
    for entry in log:
        table.apply(entry, 0)
    assert {type(entry) for entry in log} == set(entries.Entry.__args__)
    assert (table.seating.host, table.seating.seats, table.timer) == (11, [4, 27], 30)
    assert table.record(7)["players"] == ["阿明", "Robo"]
    assert not table.hints
    assert table.match.state.view(1).hand == ["crab", "crab"]


def test_the_samples_have_every_type_of_a_meetups_entries():
    types = set()
    for export in FORMATS.glob("*/*.csv"):
        with contextlib.closing(Sqlite(export.with_name(FILE_NAME)).open("ro", 1)) as sample:
            rows = sample.execute("SELECT body FROM entries WHERE code = ?", [export.stem])
            types |= {type(meetup_entries.read(body)) for (body,) in rows}
    assert types == set(meetup_entries.Entry.__args__) - {meetup_entries.Deleted}


def test_entries_are_written_as_the_released_version_wrote_them():
    """That was with orjson."""
    log = [entries.read(body) for body in STORED.strip().splitlines()]
    assert [write_entry(each) for each in log] == [orjson.dumps(each).decode() for each in log]
