"""What is in the zip."""

import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import distributions, version

import pytest
from packaging.utils import canonicalize_name

from renao.locales.translator import Translator
from scripts.windows import build
from tests.bots.test_builds import SCRIPT
from tests.pages import ROOT

OBJDUMP = "x86_64-w64-mingw32-objdump"
PARTS_OF_WINDOWS = {
    *("advapi32", "bcrypt", "bcryptprimitives", "crypt32", "iphlpapi", "kernel32", "msvcrt"),
    *("ntdll", "ole32", "oleaut32", "rpcrt4", "shlwapi", "user32", "version", "winmm", "ws2_32"),
}
# Setting a thread's state returns the one before, which is the only way to read it.
SLEEP_STATES = """
import ctypes
from renao.server.keep_awake import forbid_sleep
swap = ctypes.WinDLL("kernel32").SetThreadExecutionState
swap.argtypes, swap.restype = [ctypes.c_uint32], ctypes.c_uint32
for forbidden in (True, False):
    forbid_sleep(forbidden)
    state = swap(0x80000000)
    swap(state)
    print(hex(state))
"""


def test_the_engine_is_compiled_and_plays_the_same_seeded_games(computer, renao_exe):
    compiled = Translator("en")("cli.version.compiled", version=version("renao"))
    assert computer.run(renao_exe, "--version").strip() == compiled
    there = computer.run(renao_exe.parent / "app/python.exe", "-X", "utf8", "-c", SCRIPT)
    here = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert there.splitlines() == here.splitlines()


def test_it_can_keep_windows_awake_and_let_it_sleep_again(computer, renao_exe):
    output = computer.run(renao_exe.parent / "app/python.exe", "-c", SLEEP_STATES)
    assert output.split() == ["0x80000001", "0x80000000"]  # ES_CONTINUOUS, ES_SYSTEM_REQUIRED


def test_each_library_is_the_pinned_one_and_has_its_licence(renao_exe):
    pins = re.findall(r"(\S+)==(\S+)", (ROOT / "constraints.txt").read_text())
    licences = (renao_exe.parent / "Licences.txt").read_text("utf-8-sig")
    libraries = list(distributions(path=[str(renao_exe.parent / "app/libraries")]))
    found = {(canonicalize_name(each.name), each.version) for each in libraries}
    assert found - set(pins) == {("renao", version("renao"))}
    assert "colorama" in dict(found)  # which only Windows needs
    for name in [*(each.name for each in libraries), "python", "openssl", "vc14_runtime"]:
        assert f"=\n{name} " in licences
    assert "is at https://github.com/ijl/orjson" in licences
    assert "SIL OPEN FONT LICENSE" in licences.upper()


def test_every_dll_that_is_needed_is_in_the_zip_or_is_part_of_windows(renao_exe):
    """Wine has stand-ins for some that Windows lacks, such as the Visual C++ runtime."""
    programs = [
        path for path in renao_exe.parent.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")
    ]
    headers = subprocess.check_output([OBJDUMP, "-p", *programs], text=True)
    needed = set(re.findall(r"dll name: (?!api-ms-win-)(\S+)\.dll", headers.lower()))
    shipped = {path.stem.lower() for path in (renao_exe.parent / "app").glob("*.dll")}
    assert "vcruntime140" in needed
    assert needed - shipped - PARTS_OF_WINDOWS == set()


def test_the_launcher_has_an_icon_and_a_version_and_asks_for_no_administrator(renao_exe):
    headers = subprocess.check_output([OBJDUMP, "-p", renao_exe], text=True)
    kinds = {int(kind, 16) for kind in re.findall(r"(?m)^\w+   Entry: ID: (\w+)", headers)}
    assert kinds == {3, 14, 16, 24}  # icons, their group, the version and the manifest
    program = renao_exe.read_bytes()
    assert version("renao").encode("utf-16-le") in program
    assert b'level="asInvoker"' in program


def test_its_paths_leave_room_for_a_deep_folder_and_none_is_for_linux(download):
    with zipfile.ZipFile(download) as archive:
        names = archive.namelist()
    at_the_top = {name.partition("/")[0] for name in names}
    assert at_the_top == {"Renao.exe", "Read me.txt", "Licences.txt", "app"}
    assert max(map(len, names)) <= 120  # of the 260 that Explorer allows
    assert [name for name in names if name.endswith(".so")] == []


def test_the_build_refuses_a_zip_over_40_mb(tmp_path):
    (tmp_path / "download").mkdir()
    (tmp_path / "download/noise").write_bytes(os.urandom(40_000_000))
    with pytest.raises(SystemExit, match="the limit is 40,000,000"):
        build.pack(tmp_path / "download", tmp_path / "renao.zip")
    assert not (tmp_path / "renao.zip").exists()
