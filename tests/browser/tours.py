"""One decision of every kind, each from its own position: all that a whole game would ask for."""

import re

from playwright.sync_api import expect

from tests.browser.moments import Moment, first_move_of_a_round, last_move_of_a_round, phase
from tests.browser.visitor import Visitor, play
from tests.serving import seed_table

COUNT_MOVES = """(() => {
    const send = WebSocket.prototype.send;
    window.movesSent = 0;
    WebSocket.prototype.send = function (text) {
        window.movesSent += ['move', 'moves'].includes(JSON.parse(text).type);
        send.call(this, text);
    };
})()"""
HANDS = {"dintao": "hand", "ali": "number-hand"}
# By phase, the shapes of move that take different taps.
DINTAO = {
    **dict.fromkeys(["rehearse", "sift", "trade", "pass", "stampede", "claim"], (".*",)),
    "skill": (r"use [a-z-]+", r"use \d", r"use( \d \S+){2}"),
    "form": ("form .*",),
    "effect": ("use", r"use \d \S+"),
    "finale": ("play .*", "end"),
}


def decision(name, shape=".*"):
    """Of Dintao: in that phase, with a choice to make, and a next move of that shape."""

    def is_there(state, move):
        is_wanted = phase(state) == name and re.fullmatch(shape, move)
        return is_wanted and not any(map(state.forced_move, state.waiting))

    return Moment(is_there)


def every_decision(game):
    if game == "ali":
        return [first_move_of_a_round(), last_move_of_a_round()]
    return [decision(name, shape) for name, shapes in DINTAO.items() for shape in shapes]


def press_keys(visitor):
    """Tab on to the next thing to choose, and press Enter."""

    def press(thing):
        for _ in range(200):
            if thing.evaluate("thing => thing === document.activeElement"):
                return visitor.page.keyboard.press("Enter")
            visitor.page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {thing.text_content()}")

    return visitor.take_a_step(press, first=True)


def tour(player, server, game, step=Visitor.take_a_step):
    """Sits at each position, takes steps until a move is made, and then yields the moment."""
    player.page.add_init_script(COUNT_MOVES)

    def moves_made():
        player.wait_for_the_answer()
        return player.page.evaluate("movesSent")

    for moment in every_decision(game):
        code, tokens = seed_table(server.data_dir, moment.record, moves=moment.moves, pace="slow")
        player.sit(code, tokens[moment.seat])
        expect(player.page.locator(".prompt.mine")).to_be_visible()
        assert player.cards(f"{HANDS[game]}:{moment.seat}") == sorted(moment.view.hand)
        play([player], until=moves_made, step=step)
        assert moves_made() == 1
        yield moment
