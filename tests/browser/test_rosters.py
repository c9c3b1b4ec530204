"""A teacher looks a list over before it is added, and takes the results away as a workbook."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.audits import audit
from tests.browser.meetups import open_event


@pytest.fixture
def teacher(visit):
    teacher = visit()
    open_event(teacher)
    teacher.tap("Roster")
    return teacher


def line(teacher, number):
    return teacher.page.get_by_role("group", name=f"Line {number}:")


def on_the_roster(teacher):
    return teacher.page.get_by_role("group", name="Not here yet").get_by_role("button")


def open_file(teacher, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    teacher.page.locator("input[type=file]").set_input_files(file)


def test_every_line_is_shown_and_can_be_ticked_or_corrected_and_a_person_renamed(teacher):
    text = f"五年三班名單\n1. 王小明\n2、陳美玲\n3. {'長' * 21}\n4. 李　安"
    teacher.page.get_by_label("Paste the names").fill(text)
    teacher.tap("Check the list")
    expect(line(teacher, 1)).to_contain_text("Left out: it looks like a title.")
    expect(teacher.button("Add 3 names")).to_be_visible()
    audit(teacher)
    line(teacher, 4).get_by_role("textbox", name="Name").fill("長長")
    line(teacher, 3).get_by_role("checkbox").uncheck()
    teacher.double_tap(teacher.button("Add 3 names"))
    expect(on_the_roster(teacher)).to_have_text(["王小明", "長長", "李安"])

    on_the_roster(teacher).nth(1).click()
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill("林志豪")
    teacher.tap("Change the name")
    expect(on_the_roster(teacher)).to_have_text(["王小明", "林志豪", "李安"])


def test_a_file_opens_in_any_encoding_and_the_results_come_back_as_a_workbook(teacher):
    text = "座號,姓名,暱稱\r\n01,陳峯,=1+1\r\n02,王小明,小明\r\n"
    name = line(teacher, 2).get_by_role("textbox", name="Name")
    open_file(teacher, "class.csv", text.encode("big5hkscs"))
    teacher.tap("Traditional Chinese (Big5)")
    expect(name).to_have_value("陳峯")
    open_file(teacher, "class.xls", b"\xd0\xcf\x11\xe0")
    expect(teacher.page.get_by_text("workbook cannot be read")).to_be_visible()
    open_file(teacher, "class.txt", text.encode("utf-16"))
    teacher.page.get_by_role("combobox", name="Names", exact=True).select_option(label="暱稱")
    expect(name).to_have_value("=1+1")
    teacher.tap("Add 2 names")

    teacher.page.get_by_role("link", name="Results").click()
    with teacher.page.expect_download() as download:
        teacher.tap("Download for Excel")
    with zipfile.ZipFile(download.value.path()) as workbook:
        assert b"<f>" not in workbook.read("xl/worksheets/sheet1.xml")
    open_event(teacher)
    teacher.tap("Roster")
    open_file(teacher, "results.xlsx", download.value.path().read_bytes())
    expect(name).to_have_value("=1+1")
    expect(line(teacher, 2).get_by_role("textbox", name="No.")).to_have_value("01")


def test_the_workbook_of_a_long_event_is_written_and_read(teacher):
    rows = [[f"Guest {number}", *range(125)] for number in range(150)]
    teacher.page.route("**/results-table*", lambda route: route.fulfill(json=rows))
    teacher.page.goto(f"{teacher.page.url}&page=results")
    with teacher.page.expect_download() as download:
        teacher.tap("Download for Excel")
    open_event(teacher)
    teacher.tap("Roster")
    open_file(teacher, "results.xlsx", download.value.path().read_bytes())
    expect(line(teacher, 150).get_by_role("textbox", name="Name")).to_have_value("Guest 149")
