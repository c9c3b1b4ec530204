"""The results of an event with as many people as there can be, after few rounds and many."""

import json
import time
from collections.abc import Sequence
from random import Random

from benchmarks.large.bench import Bench, Rows, Subject, in_python, on_page
from renao.games.dintao.present.facts import FACTS
from renao.meetups.commands.opening import NewMeetup
from renao.meetups.commands.rounds import MAX_ROUNDS, DealAll, SeatRound
from renao.meetups.export import results_csv
from renao.meetups.model import entries
from renao.meetups.model.meetup import Meetup, Pairing
from renao.meetups.model.standings import standings_by_round
from renao.meetups.roster import MAX_PEOPLE
from renao.rooms import names
from renao.rooms.stored_log import rows_for
from tests.serving import write_logs


class Event:
    """Every table's scores are made up."""

    def __init__(self) -> None:
        self.meetup = Meetup(names.new_meetup_code())
        self.token = names.new_token()
        self.log: list[entries.Entry] = []
        self._rng = Random(0)
        self.add(NewMeetup(game="dintao").first_entries(self.token))
        for number in range(MAX_PEOPLE):
            person = self.meetup.length + 1
            listed = entries.Listed(person, f"Guest {number}", "", on_roster=False)
            self.add([listed, entries.Identified(person, names.hash_token(str(number)))])

    def add(self, added: Sequence[entries.Entry]) -> None:
        for entry in added:
            self.log.append(entry)
            self.meetup.apply(entry, time.time())

    def play_a_round(self) -> None:
        meetup = self.meetup
        seat = SeatRound(type="seat", round=meetup.round, next=meetup.has_begun, by="standings")
        self.add(seat.decide(meetup))
        self.add(DealAll(type="deal-all", round=meetup.round).decide(meetup))
        for pairing in meetup.running():
            self._finish(pairing)

    def _finish(self, pairing: Pairing) -> None:
        scores = [self._rng.randrange(30) for _ in pairing.seats]
        items = [
            {f"troupe.{name}": 1 for name in self._rng.sample([*FACTS.troupes], 3)} for _ in scores
        ]
        self.add([entries.Scored(pairing.code, scores, [scores.index(max(scores))], items)])


def measure(bench: Bench, rounds: int) -> Rows:
    event = Event()
    for _ in range(rounds):
        event.play_a_round()
    yield "Python: the standings", in_python(lambda: standings_by_round(event.meetup))
    yield "Python: the CSV", in_python(lambda: results_csv(event.meetup, "en"))

    code = event.meetup.code
    write_logs(bench.server.data_dir, {code: rows_for(event.log, 0)})
    with bench.visitor() as visitor:
        page, tables = visitor.page, json.dumps({code: {"token": event.token, "at": 0}})
        page.evaluate("tables => localStorage.setItem('renao.tables', tables)", tables)
        shown = on_page(page, lambda: visitor.open(f"?t={code}&page=results"), "tbody tr")
        yield "Page: open the results", shown

        def download() -> None:
            with page.expect_download() as workbook:
                page.locator("button", has_text="Excel").click()
            workbook.value.path()

        yield "Page: download the workbook", on_page(page, download, "tbody tr")


SUBJECT = Subject(f"An event of {MAX_PEOPLE}", "rounds", (MAX_ROUNDS // 10, MAX_ROUNDS), measure)
