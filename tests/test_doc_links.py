"""Every link and source path in the docs leads somewhere, and every page can be reached."""

import re
from functools import cache
from urllib.parse import unquote, urlsplit

import pytest

from tests.pages import PAGES, ROOT, anchors, spans

SOURCES = (
    "src",
    "web/src",
    "web/scripts",
    "web/tests",
    "web/public",
    "scripts",
    "benchmarks",
    "tests",
)
# What the reader makes, or a build does.
MADE = re.compile(r"^(build|dist|env|assets|app/libraries)/|\bNAME\b|^mine\.py$")


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def links(page):
    """The file and the fragment of each link or picture that stays in the repository."""
    for span in spans(page, "link_open", "image"):
        url = urlsplit(span.attrGet("href") or span.attrGet("src"))
        if not url.scheme:
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            yield target, unquote(url.fragment)


def broken_links(page):
    return [
        f"{target.name}#{fragment}"
        for target, fragment in links(page)
        if not target.exists() or (fragment and fragment not in anchors(target))
    ]


@cache
def source_paths():
    found = [*ROOT.glob("*"), *ROOT.glob("web/*"), *ROOT.glob("examples/*")]
    found += [path for folder in SOURCES for path in (ROOT / folder).rglob("*")]
    return "\n".join(f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in found)


@each(PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_missing_file_picture_or_heading_is_noticed(tmp_path):
    (page := tmp_path / "a.md").write_text(
        "# `renao play`, 開始\n# Two\n# Two\n"
        "[a](#renao-play-開始) [b](a.md#two-1) [c](#three) [d](b.md) ![e](c.webp)",
        encoding="utf-8",
    )
    assert broken_links(page) == ["a.md#three", "b.md#", "c.webp#"]


def test_every_page_is_linked_from_a_readme():
    linked = {target for page in ROOT.glob("README*.md") for target, _ in links(page)}
    assert set(PAGES) - linked == set()


@each(PAGES)
def test_every_source_file_or_folder_that_is_named_exists(page):
    named = {span.content for span in spans(page, "code_inline")}
    paths = {name for name in named if re.fullmatch(r"\w[\w./-]*(/|\.(py|ts|js|svelte|css))", name)}
    assert not [
        path
        for path in paths
        if not MADE.search(path)
        and f"/{path}\n".replace("GAME", "dintao").replace("LANGUAGE", "en") not in source_paths()
    ]


@each(PAGES)
def test_all_bold_text_is_rendered(page):
    """Beside Chinese punctuation, Markdown may leave the asterisks as they are."""
    assert [span.content for span in spans(page, "text") if "**" in span.content] == []


@each(sorted(ROOT.glob("docs/play/**/*.md")))
def test_a_players_page_has_no_code(page):
    assert "`" not in page.read_text(encoding="utf-8")
