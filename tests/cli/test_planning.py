"""`research` and `plan` on the command line, with a scripted guide behind them."""

import io
import json
import shlex
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest

from localguide.cli import main
from localguide.plans import Fact, FactSheet, Plan
from tests.support.sample_plan import sample_plan, sample_sheet
from tests.support.scripted_guide import ScriptedGuide

SCHEMA = {"type": "object", "properties": {"architect": {"type": "string"}}}


class Interrupted(io.StringIO):
    def readline(self):
        if line := super().readline():
            return line
        raise KeyboardInterrupt


@pytest.fixture
def guide():
    """One for all of a test's commands, so that its plans outlast each."""
    return ScriptedGuide()


@pytest.fixture
def run(guide, monkeypatch, capsys):
    def run(*arguments, stdin=""):
        opened = []
        module = SimpleNamespace(Assistant=lambda *_, **__: opened.append(guide) or guide)
        monkeypatch.setitem(sys.modules, "localguide.assistant", module)
        monkeypatch.setattr(sys, "argv", ["localguide", *arguments])
        monkeypatch.setattr(sys, "stdin", io.StringIO(stdin) if isinstance(stdin, str) else stdin)
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=ending.value.code, out=out, err=err, has_opened=bool(opened))

    return run


def names_in(result):
    return [stop["name"] for day in json.loads(result.out)["days"] for stop in day["stops"]]


def test_research_shows_each_fact_with_its_source_and_what_was_not_found(run):
    result = run("research", "Lantern Museum")
    lines = result.out.splitlines()
    assert (result.code, lines[0]) == (0, "Lantern Museum")
    assert {
        "Price: 12 crowns [2]",
        "Time to allow: not found",
        "! The price is from 2019, and has probably changed.",
        "[2] Old Guide to Velmora, Visiting, 2019 (sights.md)",
    } <= set(lines)
    assert result.err.splitlines() == ["Choosing places", "Looking up the tower"]


def test_research_takes_a_schema_as_windows_saves_it(run, guide):
    Path("fields.json").write_text(json.dumps(SCHEMA), "utf-8-sig")
    result = run("research", "Tower", "--schema", "fields.json", "--json", "--language", "de")
    assert FactSheet.model_validate_json(result.out) == sample_sheet()
    assert (guide.planned[0].schema, guide.planned[0].language) == (SCHEMA, "de")


def test_a_users_own_fields_are_shown_as_plain_text(run, monkeypatch):
    fields = {"lunch": Fact(value=["[red]a\x1b[2J", 2]), "steps": Fact(value=0), "lift": Fact(value=False)}
    monkeypatch.setattr(
        "tests.support.scripted_guide.sample_sheet", lambda: FactSheet(place="Tower\x1b", fields=fields)
    )
    assert run("research", "Tower").out == "Tower\nlunch: [red]a[2J; 2\nsteps: 0\nlift: false\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read fields.json"),
        (b"{", "not JSON"),
        (json.dumps(SCHEMA).encode("utf-16"), "UTF-8"),
        (b"[" * 5000, "not JSON"),
        (b"[]", "must hold an object"),
        (b" " * 300_000, "too long"),
        (b'{"properties": 7}', "fields.json: "),
    ],
    ids=lambda it: ascii(it)[:16],
)
def test_a_bad_schema_is_refused_before_the_guide_opens(run, content, cause):
    if content:
        Path("fields.json").write_bytes(content)
    result = run("research", "Tower", "--schema", "fields.json")
    assert (result.code, result.out, result.has_opened) == (1, "", False)
    assert cause in result.err


def test_yes_gives_the_plan_without_a_pause(run, guide):
    result = run("plan", "two days", "--yes", "--json", "--date", "2099-05-04", "--language", "tr")
    assert Plan.model_validate_json(result.out) == sample_plan()
    [asked] = guide.planned
    assert (asked.words, asked.date, asked.language, asked.pause) == (
        "two days",
        date(2099, 5, 4),
        "tr",
        False,
    )


def test_the_plan_is_shown_with_its_notices_and_sources(run):
    assert {
        "09:10–10:40 Lantern Museum [1]",
        "! Walks are estimates from the straight line.",
        "[1] Lantern Museum, 2026-03 (places.csv)",
    } <= set(run("plan", "two days", "--yes").out.splitlines())


@pytest.mark.parametrize("approval", ["\n", "\r\n", "OK\n", "fine by me\n"])
def test_changes_are_read_until_approval_and_only_the_result_is_output(run, approval):
    lines = f"drop tower\nfly me there\nfail\ndrop rope\n{approval}drop museum\n"
    result = run("plan", "two days", "--json", stdin=lines)
    assert (result.code, json.loads(result.out)["status"]) == (0, "final")
    assert names_in(result) == [
        "Lantern Museum",
        "Salt & Spice Market",
        "Heron Gardens",
        "Chapel of the Tides",
    ]
    assert result.err.count("Day 1: ") == 3
    assert "could not read that change" in result.err
    assert "--resume" not in result.err


def test_at_the_end_of_input_the_draft_is_the_result_and_its_command_resumes_it(run, guide):
    Path("my town").mkdir()
    draft = run("plan", "two days", "--json", "--guides", "my town", "--offline", stdin="drop tower")
    assert (draft.code, json.loads(draft.out)["status"]) == (0, "draft")
    _, *command = shlex.split(draft.err.rpartition("run: ")[2])
    assert command == ["plan", "--resume", *guide.plans, "--guides", "my town", "--offline"]
    final = run(*command, "--json", stdin="\n")
    assert (json.loads(final.out)["status"], names_in(final)) == ("final", names_in(draft))
    assert "Çınar Tower" not in names_in(final)


def test_ctrl_c_keeps_the_draft_and_says_how_to_resume_it(run, guide):
    result = run("plan", "two days", stdin=Interrupted("drop tower\n"))
    [draft] = guide.plans.values()
    assert (result.code, result.out, draft.status) == (130, "", "draft")
    assert f"localguide plan --resume {draft.id}" in result.err


def test_a_resumed_plan_takes_a_change_or_stays_as_it_was(run, guide):
    run("plan", "two days")
    [(id, draft)] = guide.plans.items()
    refused = run("plan", "--resume", id, "fly me there", "--yes")
    assert (refused.code, refused.out, guide.plans[id]) == (1, "", draft)
    result = run("plan", "--resume", id, "drop museum", "--yes", "--json")
    assert (json.loads(result.out)["status"], names_in(result)[0]) == ("final", "Çınar Tower")
    unknown = run("plan", "--resume", "nothing")
    assert (unknown.code, unknown.err) == (1, "Error: There is no plan with that id.\n")


def test_exports_go_by_suffix_and_hold_the_plan_as_changed(run):
    beginnings = {"a.ics": b"BEGIN:VCALENDAR\r\n", "a.GPX": b"<?xml", "a.html": b"<!DOCTYPE html>"}
    pictures = {"a.svg": b"<svg", "a.png": b"\x89PNG"}
    options = [word for name in beginnings | pictures for word in ("--export", name)]
    assert run("plan", "two days", *options, stdin="drop tower\n\n").code == 0
    assert all(Path(name).read_bytes().startswith(start) for name, start in (beginnings | pictures).items())
    texts = [Path(name).read_text("utf-8") for name in beginnings]
    assert all("Heron" in text and "Çınar" not in text for text in texts)


def test_a_plan_with_no_stops_says_why_and_replaces_no_file(run):
    Path("a.ics").write_text("earlier")
    result = run("plan", "nowhere", "--export", "a.ics")
    assert (result.code, result.out) == (0, "I found no places that fit.\n")
    assert Path("a.ics").read_text() == "earlier"
    assert "not written" in result.err


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        (["a day", "--export", "a.pdf"], 1, ".ics, .gpx"),
        (["a day", "--export", "missing/a.ics"], 1, "no folder missing"),
        (["a day", "--export", "folder.ics"], 1, "is a folder"),
        (["a day", "--date", "2027-02-30"], 1, "Error: "),
        ([], 2, "--resume ID"),
        (["--resume", "a", "--date", "2099-05-04"], 2, "keeps its --date"),
    ],
)
def test_bad_arguments_are_refused_before_the_guide_opens(run, arguments, code, cause):
    Path("folder.ics").mkdir()
    result = run("plan", *arguments)
    assert (result.code, result.out, result.has_opened) == (code, "", False)
    assert cause in result.err
