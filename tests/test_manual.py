"""The manual: its examples give the output that it shows, its commands exist, and its links resolve."""

import doctest
import re
import runpy
import shlex
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt
from typer.main import get_command

from localguide.cli import app
from localguide.settings.options import Settings
from tests.conftest import ROOT

README, PROGRAMS = ROOT / "README.md", ROOT / "docs" / "programs.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt("js-default").parse(page.read_text("utf-8"))


def blocks(page):
    return [token for token in tokens(page) if token.type == "fence"]


def commands(page, *kinds):
    """The words of each line of a shell that begins with a program's name, which loses its folder."""
    texts = (block.content.replace("\\\n", "") for block in blocks(page) if block.info in kinds)
    lines = (
        line for text in texts for line in re.findall(r"(?m)^(?:\$ )?(?:\S+/)?((?:make|localguide) .*)", text)
    )
    return [shlex.split(line, comments=True) for line in lines]


def console_examples():
    for page in PAGES:
        for block in blocks(page):
            for example in re.split(r"(?m)^\$ ", block.content)[1:] if block.info == "console" else ():
                command, _, output = example.partition("\n")
                yield pytest.param(shlex.split(command)[1:], output, id=f"{page.name}: {command}")


def python_examples():
    """Each block of Python, with the block after it, which is what it prints."""
    for page in (README, PROGRAMS):
        for block, after in pairwise([*blocks(page), None]):
            if block.info == "python":
                yield pytest.param(block.content, after.content, id=f"{page.name}:{block.map[0] + 1}")


def assert_as_shown(printed, shown):
    """In the manual, three dots stand for any text."""
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert shown.strip(". \n") and doctest.OutputChecker().check_output(shown, printed, flags), printed


@pytest.fixture
def starter(stage, monkeypatch):
    """The stage's home has no city of its own, so the starter guide answers, from one lasting index."""
    monkeypatch.setenv("LOCALGUIDE_PROFILE", "quote")
    monkeypatch.setenv("LOCALGUIDE_OFFLINE", "1")


@pytest.mark.parametrize(("arguments", "shown"), list(console_examples()))
def test_a_command_prints_what_is_shown(starter, capsys, arguments, shown):
    assert not app(arguments, standalone_mode=False)
    assert_as_shown(capsys.readouterr().out, shown)


@pytest.mark.parametrize(("code", "shown"), list(python_examples()))
def test_a_python_example_prints_what_is_shown(starter, capsys, code, shown):
    exec(code, {})
    assert_as_shown(capsys.readouterr().out, shown)


@pytest.mark.parametrize("page", [README, PROGRAMS], ids=lambda page: page.name)
def test_a_page_of_examples_shows_each_command_with_its_output(page):
    assert commands(page, "console")
    assert [words for words in commands(page, "sh") if words[0] != "make" and words[1] != "serve"] == []


def test_every_command_and_make_target_exists():
    targets = re.findall(r"(?m)^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"))
    found = [words for page in PAGES for words in commands(page, "sh", "console")]
    assert {program for program, *_ in found} == {"make", "localguide"}
    for program, name, *arguments in found:
        if program == "make":
            assert name in targets
        else:
            # This parses the arguments, and raises for one that the command does not take.
            get_command(app).commands[name].make_context(name, arguments)


def test_the_page_of_commands_is_up_to_date():
    generated = runpy.run_path(str(ROOT / "scripts" / "write_commands.py"))["page"]()
    assert (ROOT / "docs" / "commands.md").read_text("utf-8") == generated, "Run scripts/write_commands.py."


@pytest.mark.parametrize("name", Settings.model_fields)
def test_every_setting_is_described(name):
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    spellings = f"`LOCALGUIDE_{name.upper()}`", f"- `--{name}", f"(`{name.upper().removesuffix('_API')}`)"
    assert any(spelling in manual for spelling in spellings)


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = (text.content for opening, text in pairwise(tokens(page)) if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_resolves(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    links = [
        urlsplit(it.attrGet("href") or it.attrGet("src"))
        for it in inline
        if it.type in ("link_open", "image")
    ]
    broken = []
    for link in (link for link in links if not link.scheme):
        target = page.parent / link.path if link.path else page
        if not target.exists() or (link.fragment and link.fragment not in anchors(target)):
            broken.append(link.geturl())
    assert broken == []
