"""Prints the JSON schema from which the client's types are generated."""

import json
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from renao import protocol, registry
from renao.meetups.commands.opening import NewMeetup
from renao.meetups.commands.people import Roster
from renao.meetups.live.changes import MeetupChanges
from renao.meetups.live.session import MeetupMessage
from renao.meetups.live.snapshot import MeetupSnapshot
from renao.meetups.roster.reading import RosterReading
from renao.rooms.messages import Failure, Reply
from renao.server.api.network import PhoneAccess
from renao.server.api.polling_requests import ChannelRequest
from renao.service.meetups import MeetupSummary
from renao.study.jsonl import Scanned
from renao.study.lessons import Lesson
from renao.study.outcomes import Replayed
from renao.study.puzzles import PuzzleListing
from renao.study.questions import Question, StudyAnswer
from renao.study.replays import Replay
from renao.study.reviews import ReviewDone, ReviewDraft, ReviewProgress
from renao.tables.commands.opening import ContinuedTable, NewTable
from renao.tables.live.messages import ClientMessage
from renao.tables.live.snapshot import Changes, Snapshot


def schema() -> dict[str, Any]:
    types: list[Any] = [ClientMessage, MeetupMessage, Question, Snapshot, Reply, Failure, Replay]
    types += [protocol.GameList, NewTable, protocol.Opened, protocol.Summary, protocol.Invitation]
    types += [protocol.SeatLink, Lesson, ReviewProgress, ReviewDone, ChannelRequest]
    types += [Changes, ReviewDraft, NewMeetup, MeetupSnapshot, MeetupChanges, MeetupSummary]
    types += [Roster, RosterReading]
    types += [PhoneAccess, StudyAnswer, PuzzleListing, ContinuedTable, protocol.GameReport]
    types += [Replayed, Scanned]
    for game in registry.GAMES.values():
        types += [game.view, type(game.facts({})), get_type_hints(game.view.guide)["return"]]
        types += [get_type_hints(tool)["return"] for tool in game.box_tools.values()]
    adapters = [TypeAdapter(each) for each in types]
    roots, shared = TypeAdapter.json_schemas(
        [(index, "validation", adapter) for index, adapter in enumerate(adapters)],
    )
    names = ["ClientMessage", "MeetupMessage", "Question"]
    unions = {name: roots[index, "validation"] for index, name in enumerate(names)}
    definitions = shared["$defs"] | unions
    return {"title": "Protocol", "type": "object", "$defs": definitions}


if __name__ == "__main__":
    print(json.dumps(schema()))
