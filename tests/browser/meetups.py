"""Opening a meetup in a browser, and joining one."""

import json
import re

from playwright.sync_api import expect


def open_event(organiser, kind="A lesson", title="Class 3B"):
    """Returns its link."""
    organiser.open("?page=class").choose("Event", kind)
    organiser.choose("Bots' pace", "Fast")
    organiser.page.get_by_label("Name of the event").fill(title)
    organiser.tap("Open it")
    organiser.page.wait_for_url("**/?t=E*")
    return organiser.page.url


def code_in(link):
    return link.rpartition("=")[2]


def token_of(visitor, link):
    return json.loads(visitor.page.evaluate("localStorage['renao.tables']"))[code_in(link)]["token"]


def _type_name(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label(re.compile("our name")).fill(name)
    visitor.tap("Join")


def enter(visitor, link, name):
    _type_name(visitor, link, name)
    expect(visitor.page.get_by_role("heading", name=name)).to_be_visible()
    return visitor


def ask_to_join(visitor, link, name):
    _type_name(visitor, link, name)
    expect(visitor.page.get_by_text("Show the organiser this number")).to_be_visible()
    return visitor


def show_lesson(teacher, slides, **waiting):
    """Opens the projector's tab. Returns it, `press(name)`, and `step(number, name)`."""
    with teacher.context.expect_page() as opened:
        teacher.page.get_by_role("link", name="Show the lesson").click()
    projector = opened.value
    projector.on("pageerror", lambda error: teacher.faults.append(error.stack))

    def press(name):
        projector.get_by_role("button", name=name, exact=True).click()

    def step(number, name="Next"):
        expect(projector.get_by_text(f"{number + 1}/{len(slides)}")).to_be_visible(**waiting)
        press(name)

    return projector, press, step
