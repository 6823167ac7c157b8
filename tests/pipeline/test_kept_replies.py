"""A repeated question gets its earlier reply, for as long as that is the reply it would get."""

import datetime
import json
import shutil
import sys
from contextlib import ExitStack

import pytest

from localguide import Draft, Evidence
from localguide.assistant import Assistant
from localguide.cli import main
from localguide.library.city import City
from localguide.providers.chat.supervisor import Supervisor
from localguide.providers.media.looking import Seen
from localguide.settings.options import Settings
from tests.support import town
from tests.support.loopback import Response
from tests.support.stage import codes, nodes, of_type

RECALLED = ["translate", "recall"]


@pytest.fixture
def guides(stage, tmp_path):
    return shutil.copytree(stage.town, tmp_path / "quillhaven")


@pytest.fixture
def start(stage, guides, tmp_path, monkeypatch):
    """Each call is a new start of the program."""
    monkeypatch.delenv("LOCALGUIDE_KEEP_REPLIES")
    stage.model.says(answer=town.TALL)
    with ExitStack() as stack:

        def start(profile="quote", chat=None, **options):
            options |= {"guides": guides, "index": tmp_path / "index", "config": stage.config(chat)}
            return stack.enter_context(Assistant(Settings.load(profile=profile, **options)))

        yield start


def is_recalled(guide, question=town.HOW_TALL, *more, **options):
    return nodes(list(guide.stream(question, *more, **options))[-1]) == RECALLED


def on_disk(tmp_path):
    return [path.read_text("utf-8") for path in tmp_path.glob("index/*/replies/*")]


def test_a_repeated_question_costs_no_call_even_after_a_restart(stage, start, tmp_path):
    guide = start("scripted")
    first = list(guide.stream(town.HOW_TALL))
    first[-1].sources.append(first[-1].sources[0])
    for again in (list(guide.stream(town.HOW_TALL)), list(start("scripted").stream(town.HOW_TALL))):
        reply = again[-1]
        assert (reply.status, reply.text, reply.sources) == (
            "answered",
            first[-1].text,
            first[-1].sources[:1],
        )
        assert (nodes(reply), reply.usage.llm_calls) == (RECALLED, 0)
        assert of_type((Evidence, Draft), again) == of_type((Evidence, Draft), first) != []
    assert stage.model.calls == ["answer"]
    [stored] = on_disk(tmp_path)
    assert town.HOW_TALL not in stored


def test_a_conversation_matters_only_where_it_gives_the_question_its_subject(start):
    guide, closes = start(), "When does it close?"
    guide.ask(town.HOW_TALL)
    assert is_recalled(guide, town.HOW_TALL, [town.HOW_MUCH])
    guide.ask(closes)
    assert "17:30" in guide.ask(closes, [town.HOW_MUCH]).text
    assert "19:00" in guide.ask(closes, ["Tell me about Fennick Palace"]).text
    assert not is_recalled(guide, closes, [town.HOW_MUCH])
    assert not is_recalled(guide, town.HOW_TALL, (), "de")


def test_a_change_of_guides_clears_them(start, guides, tmp_path):
    guide, sights = start(), guides / "sights.md"
    assert guide.ask(question := "How deep is the Salt Well?").status == "not_found"
    assert "47" in guide.ask(town.HOW_TALL).text and is_recalled(guide, question)
    sights.write_text(
        sights.read_text().replace("47", "52") + "\n## Salt Well\n\nThe Salt Well is 9 metres deep."
    )
    guide.update_index()
    assert on_disk(tmp_path) == []
    assert "52" in guide.ask(town.HOW_TALL).text and "9 metres" in guide.ask(question).text
    (guides / "answers.txt").write_text(f"Q: {town.HOW_TALL}\nA: Ask at the desk.\n")
    assert guide.ask(town.HOW_TALL).text == "Ask at the desk. [1]"


def test_a_change_of_settings_models_or_day_clears_them(start, guides, monkeypatch):
    guide = start("scripted")
    guide.ask(town.HOW_TALL)
    assert is_recalled(guide)
    assert not is_recalled(start("quote"))
    assert not is_recalled(start("scripted", chat={"context": 8192}))
    assert not is_recalled(start("scripted", judges="llm"))
    assert not is_recalled(start("scripted", web="fallback"))
    assert not is_recalled(start("scripted", keep_replies="no"))
    monkeypatch.setattr(Supervisor, "digest", "pulled again")
    assert not is_recalled(guide) and is_recalled(guide)
    monkeypatch.setattr(City, "today", lambda _: datetime.date.today() + datetime.timedelta(2))
    assert not is_recalled(guide) and is_recalled(guide)
    (guides / "city.yaml").write_text("name: New Quillhaven\n")
    assert not is_recalled(guide)


def test_what_depends_on_the_time_or_the_visitor_is_not_kept(stage, start, tmp_path):
    guide = start(web="fallback")
    stage.duckduckgo.reply = [town.NEWS_PAGE]
    for question in (town.LIVE, town.WEATHER, town.IN_DOLLARS, town.OFF_TOPIC, "What time is it?"):
        assert not is_recalled(guide, question) and not is_recalled(guide, question)
    assert not is_recalled(guide, shown=Seen("Marlin Tower: 12 metres tall"))
    assert on_disk(tmp_path) == []


def test_a_quotation_that_stood_in_for_a_failed_model_is_not_kept(stage, start, tmp_path):
    stage.model.says(answer=Response({"error": "out of memory"}, 500))
    assert codes(start("scripted").ask(town.HOW_TALL)) == ["model_unavailable"]
    assert on_disk(tmp_path) == []
    stage.model.says(answer=town.TALL)
    assert start("scripted").ask(town.HOW_TALL).status == "answered"


def test_a_kiosk_keeps_them_in_memory_only(start, tmp_path):
    guide = start()
    guide.keep_in_memory()
    assert not is_recalled(guide) and is_recalled(guide)
    assert on_disk(tmp_path) == []


def test_a_damaged_file_is_only_a_miss(start, tmp_path):
    start().ask(town.HOW_TALL)
    [path] = tmp_path.glob("index/*/replies/*")
    path.write_text(path.read_text()[:200])
    assert "47" in start().ask(town.HOW_TALL).text


def test_timings_batches_and_evaluations_neither_use_nor_keep_them(
    start, guides, tmp_path, monkeypatch, capsys
):
    guide = start()
    guide.ask(town.HOW_TALL)
    assert not is_recalled(guide, afresh=True)
    rows = [{"question": text, "answers": ["47"]} for text in (town.HOW_TALL, town.HOW_MUCH)]
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    options = ["--json", "--profile=quote", f"--guides={guides}", f"--index={tmp_path / 'index'}"]
    for command in (["ask", "--batch=rows.jsonl"], ["eval", "rows.jsonl"]):
        monkeypatch.setattr(sys, "argv", ["localguide", *command, *options])
        with pytest.raises(SystemExit, match="0"):
            main()
        printed = capsys.readouterr().out
        assert '"grade"' in printed and '"recall"' not in printed
    assert len(on_disk(tmp_path)) == 1
