"""`renao serve`, as a process."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import httpx
import pytest
import segno

from renao.cli import load_command, with_command
from renao.cli.owner import owner_key
from renao.cli.serve import DEFAULT_PORT
from renao.locales import catalogue
from renao.service.limits import Limits
from renao.storage.database import FILE_NAME
from renao.storage.folder_lock import lock_folder
from renao.storage.opening import open_store
from tests.cli.command import RENAO, run
from tests.pages import ROOT
from tests.serving import (
    NETWORK,
    WAIT_SECONDS,
    Server,
    environment,
    occupied,
    wait_until,
)
from tests.shared_suites import IS_COMPILED

HALF_BLOCKS = {" ": (1, 1), "▀": (0, 1), "▄": (1, 0), "█": (0, 0)}  # is each half dark?


def refusal(*flags):
    status, out, err = run("--no-browser", *flags, RENAO_NETWORKS=NETWORK)
    assert (status, out) == (1, "")
    (line,) = err.splitlines()
    return line


def answers(url):
    return httpx.get(urljoin(url, "api/games"), trust_env=False).is_success


def redirect_in(file_url):
    """Where the page that `renao` gives a browser leads."""
    page = Path(unquote(urlsplit(file_url).path)).read_text()
    return re.search(r'http-equiv="refresh" content="0; url=(.+)"', page)[1]


def qr_of(url):
    return [list(row) for row in segno.make_qr(url, error="l").matrix_iter(border=2)]


def test_renao_alone_is_serve():
    assert with_command([]) == ["serve"]
    assert with_command(["--lan"]) == ["serve", "--lan"]


@pytest.mark.uncompiled
def test_it_opens_a_browser_keeps_to_loopback_and_stops_on_ctrl_c(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    env = environment({"BROWSER": str(browser), "HOME": str(tmp_path), "XDG_DATA_HOME": ""})
    with subprocess.Popen(
        [*RENAO, "--port", "0"],
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            page = wait_until(lambda: opened.exists() and opened.read_text().strip(), "a browser")
            url = redirect_in(page)
            assert url.startswith("http://127.0.0.1:")
            assert answers(url)
            with pytest.raises(httpx.ConnectError):
                answers(url.replace("127.0.0.1", NETWORK))
            process.send_signal(signal.SIGINT)
            printed, complaints = process.communicate(timeout=WAIT_SECONDS)
        finally:
            process.kill()
    assert (process.returncode, complaints) == (0, "")
    (database,) = tmp_path.rglob(FILE_NAME)
    assert printed.splitlines() == [
        f"Renao is running at {url}",
        catalogue("en")["serve.private"],
        f"Games are saved in {database.parent}",
        *([] if IS_COMPILED else [catalogue("en")["serve.uncompiled"]]),
        "Press Ctrl-C to stop.",
    ]


def test_a_busy_port_is_named_with_a_way_out(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        line = refusal("--port", port, "--data", tmp_path / "data")
    assert f"port {port} is in use" in line
    assert f"--port {port + 1}" in line
    assert not (tmp_path / "data").exists()


@pytest.fixture
def start_by_hand(tmp_path):
    """Starts `renao` with no flag. Its browser notes each address in the file `opened`."""
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    opened.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o755)
    env = environment(
        {"BROWSER": str(browser), "RENAO_DATA": str(tmp_path / "data"), "HOME": str(tmp_path)}
    )
    with ExitStack() as stack:

        def start():
            process = subprocess.Popen(RENAO, env=env, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def opened_urls(folder, count):
    def enough():
        urls = (folder / "opened").read_text().split()
        return len(urls) == count and [*map(redirect_in, urls)]

    return wait_until(enough, "a browser")


def test_started_twice_at_once_it_runs_once_and_opens_that_one_twice(tmp_path, start_by_hand):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/address.txt").write_text("http://127.0.0.1:1/")  # from one that was killed
    both = start_by_hand(), start_by_hand()
    first, second = opened_urls(tmp_path, 2)
    assert first == second
    assert answers(first)
    (ended,) = wait_until(lambda: [each for each in both if each.poll() is not None], "one to end")
    assert (ended.returncode, ended.stdout.read()) == (0, f"Renao is already running at {first}\n")


@pytest.mark.parametrize(("has_snaps", "folder"), [(False, "data"), (True, "renao-browser")])
def test_the_browser_gets_the_key_from_a_file_that_no_other_user_can_read(
    tmp_path, start_by_hand, has_snaps, folder
):
    if has_snaps:
        (tmp_path / "snap").mkdir()
    start_by_hand()
    (url,) = opened_urls(tmp_path, 1)
    key, page = url.partition("#owner=")[2], tmp_path / folder / "open.html"
    assert (tmp_path / "opened").read_text().strip() == page.as_uri()
    assert httpx.get(
        urljoin(url, "api/network"), headers={"Renao-Owner": key}, trust_env=False
    ).json()
    holders = {
        file for file in tmp_path.rglob("*") if file.is_file() and key.encode() in file.read_bytes()
    }
    assert holders == {page, tmp_path / "data/owner.key"}
    assert {file.stat().st_mode & 0o777 for file in holders} == {0o600}


def test_the_key_outlasts_a_restart_and_is_printed_once_and_never_logged(tmp_path):
    with Server(tmp_path, "--verbose", "--lan") as server:
        before = server.as_owner
        with httpx.Client(base_url=server.restart().url, headers=before, trust_env=False) as http:
            assert http.get("api/network").json()["can_stop"]
    assert "GET /api/network" in server.output
    assert [line for line in server.output.splitlines() if before["Renao-Owner"] in line] == [
        f"Renao is running at {server.url}#owner={before['Renao-Owner']}"
    ] * 2


def test_a_damaged_key_is_replaced_and_one_that_cannot_be_saved_is_reported(tmp_path, capsys):
    first = owner_key(tmp_path)
    (tmp_path / "owner.key").write_bytes(b"")
    assert len({"", first, owner_key(tmp_path), owner_key(tmp_path)}) == 3
    assert capsys.readouterr().err == ""
    assert owner_key(tmp_path / "owner.key")
    assert "after a restart" in capsys.readouterr().err


def test_a_public_server_has_no_owner(tmp_path):
    with Server(tmp_path, "--public-url", "https://club.test/") as server:
        assert "#owner" not in server.output
        assert not (tmp_path / "owner.key").exists()


def test_a_second_start_leaves_the_database_of_the_first_alone(tmp_path):
    with lock_folder(tmp_path):
        assert str(tmp_path) in refusal("--port", 0, "--data", tmp_path)
    assert not (tmp_path / FILE_NAME).exists()


def test_with_no_port_given_only_a_start_that_opens_a_browser_takes_another(
    tmp_path, start_by_hand
):
    with occupied(DEFAULT_PORT):
        start_by_hand()
        (url,) = opened_urls(tmp_path, 1)
        assert f":{DEFAULT_PORT}/" not in url
        assert answers(url)
        assert f"port {DEFAULT_PORT} is in use" in refusal("--data", tmp_path / "other")


def test_a_newer_database_stops_it_with_one_line(tmp_path):
    open_store(None, tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript("UPDATE alembic_version SET version_num = '99'")
    assert "from a newer Renao" in refusal("--port", 0, "--data", tmp_path)


def test_lan_listens_on_each_network_that_will_open_and_prints_a_qr_code(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:  # other tests' connections are there
        port = free.getsockname()[1]
    with socket.create_server(("127.0.0.4", port)):
        env = {"RENAO_NETWORKS": f"{NETWORK} 127.0.0.3 127.0.0.4", "PYTHONIOENCODING": "utf-8"}
        server = Server(tmp_path, "--lan", "--port", str(port), env=env)
        with server:
            urls = [f"http://{address}:{server.port}/" for address in (NETWORK, "127.0.0.3")]
            assert all(answers(url) for url in [server.url, *urls])
    assert ", ".join(urls) in server.output
    assert "is in use" in server.output
    lines = [line for line in server.output.splitlines() if "█" in line or "▀" in line]
    rows = [[HALF_BLOCKS[block][half] for block in line] for line in lines for half in (0, 1)]
    assert rows[:-1] == qr_of(urls[0])


def test_lan_with_no_network_says_so_and_invites_nobody(tmp_path):
    with Server(tmp_path, "--lan", env={"RENAO_NETWORKS": ""}) as server:
        assert "on no local network" in server.output
        assert server.output.count("http://") == 1


@pytest.mark.parametrize(
    ("encoding", "language", "greeting"),
    [("cp1252", "zh-TW", "啟動"), ("cp950", "zh-TW", "啟動"), ("gbk", "zh-CN", "启动")],
)
def test_it_starts_under_a_windows_code_page(tmp_path, encoding, language, greeting):
    env = {"PYTHONIOENCODING": encoding, "RENAO_LANG": language}
    if encoding == "cp1252":  # as on a terminal, where the code is drawn in colour
        env |= {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": ""}
    with Server(tmp_path / "熱鬧 热闹 🎉", "--host", NETWORK, "--lan", env=env) as server:
        assert server.url.startswith(f"http://{NETWORK}:")
    assert greeting in server.output
    assert "Ctrl-C" in server.output
    if encoding == "cp1252":
        rows = [re.findall(r"\x1b\[(40|107)m  ", line) for line in server.output.split(os.linesep)]
        assert [[int(cell == "40") for cell in row] for row in rows if row] == qr_of(server.url)


def test_every_flag_is_a_variable_and_is_documented():
    flags = load_command("serve").params
    page = (ROOT / "docs/host/server.md").read_text("utf-8")
    for flag in flags:
        assert flag.envvar == f"RENAO_{flag.name.upper()}"
        assert f"`{flag.opts[0]}" in page


def test_a_flag_wins_over_its_variable_and_no_limits_lifts_them(tmp_path):
    env = {"RENAO_HOST": NETWORK, "RENAO_PORT": "not a port", "RENAO_NO_LIMITS": "1"}
    with Server(tmp_path, env=env) as server, httpx.Client(trust_env=False) as http:
        assert server.url.startswith(f"http://{NETWORK}:")
        for _ in range(Limits().guesses.burst + 10):
            assert http.get(f"{server.url}api/tables/NOPE").status_code == 404


@pytest.mark.parametrize("flag", ["--public-url", "--trusted-proxies"])
def test_a_bad_setting_stops_it_with_one_line(tmp_path, flag):
    assert flag in refusal(flag, "club.example", "--port", 0, "--data", tmp_path)


def test_a_second_server_on_one_folder_is_refused_until_the_first_has_gone(tmp_path):
    with Server(tmp_path) as first:
        assert "another Renao is already serving" in refusal("--port", 0, "--data", tmp_path)
        first.restart()
        assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("renao.sqlite3*")} == {0o600}
