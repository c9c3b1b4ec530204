"""Puzzles, second tries and games' reports, over HTTP."""

import json

import pytest

import renao
from renao.study.puzzles import find_puzzle
from tests.shared_suites import every_game, every_game_with_puzzles
from tests.tables.direct_table import three_players

pytestmark = pytest.mark.shares_server


def study(server, kind, **fields):
    return server.http.post("api/study", json={"type": kind, **fields})


@every_game_with_puzzles
def test_a_puzzle_shows_only_the_solver_s_view_until_it_is_solved(server, game):
    puzzle, at = find_puzzle(game, 200), {"game": game, "number": 200, "moves": []}
    seat, moves = puzzle.position.seat, puzzle.solution.moves
    scene = study(server, "scene", at=at).json()["scene"]
    seen = puzzle.attempt([])[0].view(seat).to_dict()
    assert {key: scene["view"][key] for key in seen} == json.loads(json.dumps(seen))
    assert (scene["outcome"], scene["choices"].keys() >= {"play"}) == (None, True)
    ended = study(server, "scene", at=at | {"moves": moves}).json()["scene"]
    assert (ended["outcome"]["solved"], ended["choices"]) == (True, None)
    refusal = study(server, "scene", at=at | {"moves": ["play nonsense"]})
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (400, "move.unknown-word")


def test_a_second_try_is_judged_by_the_coach(server):
    record = three_players("ali")
    at = server.http.post("api/positions/4", json=record).json()
    assert (at["moves"], at["seat"]) == (record["moves"][:4], 1)
    played = record["moves"][4]
    better = study(server, "suggest", at=at, words=[]).json()["words"]
    moves = {"played": played, "better": " ".join(better)}
    assert study(server, "second-try", at=at, tried=moves["better"], **moves).json()["second_try"][
        "is_right"
    ]
    refusal = study(server, "second-try", at=at, tried=played[:4], **moves)
    assert refusal.status_code == 400
    unplayable = moves | {"played": "play other"}  # it is played on too, to explain the try
    assert study(server, "second-try", at=at, tried=played, **unplayable).status_code == 400


@every_game
def test_a_report_has_the_levels_the_places_and_the_asker_s_seat(server, game):
    record = three_players(game)
    code, (player, *_) = server.seed(record, bots={1: "easy"})
    path = f"api/tables/{code}/reports/{player.match['number']}"
    report = server.http.get(path, headers={"Renao-Token": player.token}).json()
    state = renao.replay(record)
    assert (report["seats"], report["levels"][:2]) == ([0], [None, "easy"])
    assert [seat for seat, place in enumerate(report["places"]) if place == 1] == state.winners()
    assert (report["scores"], report["unrated"]) == (state.scores(), "people")
    if game == "ali":
        tallies = report["tallies"].values()
        assert sum(each["successes"] for each in tallies) == len(state.view(0).kept[0])
        assert sum(each["chances"] for each in tallies) == 12
    assert server.http.get(path).json()["seats"] == []


def test_a_game_under_way_has_no_report(server):
    code, (player, *_) = server.seed(three_players(), moves=7)
    answer = server.http.get(f"api/tables/{code}/reports/{player.match['number']}")
    assert answer.status_code == 404
