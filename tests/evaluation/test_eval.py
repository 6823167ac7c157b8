"""`localguide eval`, with its real clients against stand-in servers."""

import json
import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from localguide import parts
from localguide.cli import main
from localguide.evaluation import comparing
from localguide.evaluation.columns import read_columns
from localguide.evaluation.questions import read_questions
from localguide.operations.setup.doctor import diagnose
from localguide.settings.options import Settings
from localguide.settings.profiles import EncoderNames, Reading, Thresholds
from tests.support.loopback import closed_url, fake_openai, openai_error
from tests.support.scripted_guide import MARKUP
from tests.support.town import HOW_MUCH, HOW_TALL, LIVE, OFF_TOPIC, TALL, WHO_DESIGNED

ROWS = [
    {"question": HOW_TALL, "answers": ["47"]},
    {"question": HOW_MUCH, "answers": ["12"]},
    {"question": OFF_TOPIC, "kind": "unanswerable"},
]
PLAIN = ("--column", "paid,judges=plain")
DOWN = openai_error(500, "down")


def write_rows(rows):
    Path("q.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["localguide", "eval", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        out, err = capsys.readouterr()
        columns = json.loads(out)["columns"] if "--json" in arguments and out else None
        return SimpleNamespace(code=ending.value.code, out=out, err=err, columns=columns)

    write_rows(ROWS)
    return run


@pytest.fixture
def paid(home, tmp_path, monkeypatch):
    """Gives a context for a server behind the profile `paid`. Plain RAG needs no encoder, so none loads."""
    monkeypatch.setattr(parts, "IntentClassifier", lambda *_: object())
    guides = tmp_path / "town"
    guides.mkdir()
    (guides / "tower.md").write_text(f"# Marlin Tower\n\n{TALL} It was finished in 1612.\n")
    chat = {"provider": "openai", "model": "chat", "price": {"input": 100, "output": 200}}
    embedder = {"provider": "openai", "model": "embedder", "price": {"input": 10}}
    keyless = chat | {"api_key_env": "LOCALGUIDE_ABSENT_KEY"}
    profiles = {"paid": {"chat": chat}, "keyless": {"chat": keyless}}
    home.mkdir()
    (home / "models.yaml").write_text(
        yaml.safe_dump({"defaults": {"embedder": embedder}, "profiles": profiles})
    )
    script = []
    with fake_openai(lambda _: script.pop(0) if len(script) > 1 else script[0]) as server:
        for name, value in {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "k"}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("LOCALGUIDE_GUIDES", str(guides))
        monkeypatch.setenv("LOCALGUIDE_PROFILE", "quote")

        def says(*replies):
            script[:] = replies
            server.requests.clear()

        says(TALL)
        yield SimpleNamespace(says=says, calls=lambda: server.bodies("/v1/chat/completions"), guides=guides)


def outcomes(column):
    return [row and row["outcome"] for row in column["replies"]]


def test_plain_rag_is_scored_and_priced(run, paid):
    paid.says(TALL, "It costs 9 euros.", "I don't know.")
    [column] = run("q.jsonl", *PLAIN, "--json").columns
    assert outcomes(column) == ["right", "wrong", "right"]
    read = sum(len(message["content"].split()) for body in paid.calls() for message in body["messages"])
    embedded = sum(len(row["question"].split()) for row in ROWS)
    assert column["overall"]["cost"] == pytest.approx((read * 100 + 13 * 200 + embedded * 10) / 1e6)
    assert column["spent"] > column["overall"]["cost"], "indexing was paid for too"


def test_a_finished_run_is_not_reused(run, paid):
    for _ in range(2):
        assert re.search(r"right +33% \(6–79\) 1/3", run("q.jsonl", *PLAIN).out)
    assert len(paid.calls()) == 6


def test_a_column_without_its_key_is_named_and_the_others_are_measured(run, paid):
    result = run("q.jsonl", "--column", "keyless,judges=plain", *PLAIN, "--json")
    assert [column["state"] for column in result.columns] == ["failed", "complete"]
    assert result.code == 1
    assert re.search("keyless.* could not be measured: .*LOCALGUIDE_ABSENT_KEY", result.err)


@pytest.mark.parametrize(
    ("change", "asked"), [(None, 1), ("question", 2), ("guide", 3), ("model", 3), ("code", 3)]
)
def test_a_stopped_run_carries_on_with_what_has_not_changed(run, paid, home, monkeypatch, change, asked):
    code = Path("package/__init__.py")
    code.parent.mkdir()
    code.touch()
    monkeypatch.setattr("localguide.__file__", str(code.resolve()))
    paid.says(TALL, TALL, DOWN)
    [column] = run("q.jsonl", *PLAIN, "--json").columns
    assert (column["state"], column["overall"]) == ("failed", None)
    [journal] = (home / "eval").iterdir()
    journal.write_bytes(journal.read_bytes() + b'\n{"version": 1, "key": "\xc3')
    if change == "question":
        write_rows([ROWS[0] | {"history": ["Hello"]}, *ROWS[1:]])
    elif change == "guide":
        (paid.guides / "tower.md").write_text("# Tower\n\nThe tower fell down.\n")
    elif change == "model":
        (home / "models.yaml").write_text((home / "models.yaml").read_text().replace("l: chat", "l: other"))
    elif change == "code":
        code.write_text("changed = True")
    paid.says(TALL)
    [column] = run("q.jsonl", *PLAIN, "--json").columns
    assert (column["state"], column["resumed"], len(paid.calls())) == ("complete", 3 - asked, asked)


def test_the_cap_is_never_passed_however_often_the_run_is_resumed(run, paid):
    write_rows([{"question": f"{HOW_TALL} ({number})", "answers": ["47"]} for number in range(20)])
    first, again = (run("q.jsonl", *PLAIN, "--max-cost", 0.1, "--json").columns[0] for _ in range(2))
    assert (first["state"], again["state"]) == ("capped", "capped")
    assert 0 < first["overall"]["questions"] == again["overall"]["questions"] == len(paid.calls())
    assert first["overall"]["cost"] <= first["spent"] <= again["spent"] <= 0.1
    assert run("q.jsonl", *PLAIN, "--max-cost", 1).code == 0
    assert len(paid.calls()) == 20


def test_the_cap_holds_for_indexing_too(run, paid):
    [column] = run("q.jsonl", *PLAIN, "--max-cost", 0, "--json").columns
    assert (column["state"], column["spent"]) == ("capped", 0)


def test_an_interruption_loses_no_reply(run, paid, monkeypatch):
    def stop_at_the_last(question, *rest, ask=comparing.ask_plainly):
        if question == OFF_TOPIC:
            raise KeyboardInterrupt
        return ask(question, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(comparing, "ask_plainly", stop_at_the_last)
        assert run("q.jsonl", *PLAIN).code == 130
    assert run("q.jsonl", *PLAIN, "--json").columns[0]["resumed"] == 2


def test_the_page_puts_disagreements_first_and_keeps_text_as_text(run, paid):
    write_rows([ROWS[0] | {"id": MARKUP}, ROWS[1]])
    paid.says(TALL, "12", TALL, MARKUP)
    run("q.jsonl", *PLAIN, "--column", "chat=paid,judges=plain", "--out", "out")
    page = Path("out/report.html").read_text("utf-8")
    assert page.index(HOW_MUCH) < page.index(HOW_TALL)
    assert page.count("&lt;img src=/planted.png&gt;") == 2
    assert page.count("<circle") == 4
    assert not re.search(r"<(?:img|script|link)|href=|url\(", page)
    assert json.loads(Path("out/results.json").read_bytes())["version"] == 1


def test_a_column_takes_each_part_from_the_profile_named():
    settings = Settings.load(profile="quote")
    [column] = read_columns(["chat=small, embedder=openai, judges=llm"], settings)
    assert column.profile.chat == settings.profiles["small"].chat
    assert column.profile.embedder == settings.profiles["openai"].embedder
    assert (column.settings(settings).judges, column.settings(settings).web_policy) == ("llm", "off")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("q.jsonl --column smal", "no profile 'smal'"),
        ("q.jsonl --column model=small", "Cannot read --column"),
        ("q.jsonl --column quote,judges=plain", "needs a chat model"),
        ("q.jsonl --column quote --column quote", "given twice"),
        ("q.jsonl --max-cost nan", "sum in dollars"),
        ("q.jsonl --draft --calibrate", "each work alone"),
        ("q.jsonl --draft", "replaces nothing"),
        ("town/new.csv --draft", "taken for a guide"),
        ("q.jsonl --calibrate", "2 answerable and 1 unanswerable"),
        ("", "town.questions.jsonl"),
    ],
)
def test_mistakes_are_named_before_any_work(run, paid, arguments, cause):
    result = run(*arguments.split())
    assert result.code and cause in result.err
    assert not paid.calls()


def test_a_draft_without_a_chat_model(run, paid):
    assert run("new.csv", "--draft").code == 0
    tall, *rest = read_questions(Path("new.csv"))
    assert (tall.question, tall.answers) == (HOW_TALL, ["47"])
    assert sum(question.kind == "unanswerable" for question in rest) >= 5


def test_stored_thresholds_follow_their_models_and_yield_to_the_users_own(home):
    def configure(reader, **keys):
        encoders = dict.fromkeys(EncoderNames.model_fields, "someone/other") | {"reader": reader}
        Path("own.yaml").write_text(yaml.safe_dump({"profiles": {"mine": {"encoders": encoders, **keys}}}))
        settings = Settings.load(config="own.yaml", profile="mine")
        return settings, settings.chosen_profile()

    settings, profile = configure("someone/first")
    assert settings.calibration_warning(settings.profiles["quote"]) is None
    [finding] = [finding for finding in diagnose(settings) if finding.name == "thresholds"]
    assert (finding.state, finding.remedy) == ("warning", "Run `localguide eval --calibrate --profile mine`.")
    settings.store_calibration(profile.model_copy(update={"thresholds": Thresholds(english=0.123)}))

    settings, profile = configure("someone/first")
    assert (profile.thresholds.english, settings.calibration_warning(profile)) == (0.123, None)
    assert settings.calibration_warning(read_columns(["chat=small"], settings)[0].profile) is None
    settings, profile = configure("someone/second")
    assert profile.thresholds.english != 0.123 and settings.calibration_warning(profile)
    settings, profile = configure("someone/first", thresholds={"english": 0.5})
    assert (profile.thresholds.english, settings.calibration_warning(profile)) == (0.5, None)
    assert (
        settings.store_calibration(profile.model_copy(update={"thresholds": Thresholds(english=0.2)})) is None
    )


def test_the_real_graph_is_measured_with_the_web_off(run, stage):
    write_rows([*ROWS, {"question": LIVE, "kind": "live"}])
    stage.model.says(answer=lambda asked: TALL if HOW_TALL in asked else "")
    options = ("--guides", stage.town, "--config", stage.config(), "--json")
    quote, scripted = run("q.jsonl", "--column", "quote", "--column", "scripted", *options).columns
    assert outcomes(quote) == outcomes(scripted) == ["right"] * 4
    assert [column["overall"]["answered_of_right"]["count"] for column in (quote, scripted)] == [0, 1]
    assert [row["seconds_to_evidence"] is None for row in quote["replies"]] == [False, False, True, True]
    assert not stage.duckduckgo.queries


def test_an_absent_model_is_not_scored_as_quotations(run, stage):
    config = stage.config({"provider": "openai", "base_url": closed_url()})
    [column] = run(
        "q.jsonl", "--profile", "scripted", "--guides", stage.town, "--config", config, "--json"
    ).columns
    assert (column["state"], column["overall"]) == ("failed", None)
    assert "cannot be reached" in column["problem"]


def test_a_model_drafts_only_what_the_reader_confirms(run, stage):
    with fake_openai(
        lambda body: HOW_TALL if TALL in body["messages"][-1]["content"] else OFF_TOPIC
    ) as server:
        config = stage.config({"provider": "openai", "base_url": server.url})
        Path("guides").mkdir()
        Path("guides/a.md").write_text(
            f"# Tower\n\nSeen from afar, {TALL}\n\n# Mole\n\nThe Orlop Lighthouse stands on the old mole."
        )
        run("new.jsonl", "--draft", "--profile", "scripted", "--guides", "guides", "--config", config)
    [kept] = [question for question in read_questions(Path("new.jsonl")) if question.answers]
    assert (kept.question, "47" in kept.answers[0], len(server.bodies())) == (HOW_TALL, True, 2)


def test_calibrating_stores_what_the_next_run_uses(run, stage):
    # Labels that call a well-answered question unanswerable can be met only by a far higher threshold.
    write_rows([ROWS[0] | {"answers": ["1"]}] * 10 + [{"question": WHO_DESIGNED, "kind": "unanswerable"}] * 5)
    config = Path("own.yaml")
    config.write_text("profiles: {calibrated: {chat: null}}")
    options = ("--profile", "calibrated", "--guides", stage.town, "--config", config)
    printed = run("q.jsonl", "--calibrate", *options).out
    assert re.search(r"before .* 15 wrong, 0 missed\n +after .* 5 right, 0 wrong, 10 missed", printed)
    assert "other_languages is unchanged" in printed
    write_rows(ROWS[:1])
    assert outcomes(run("q.jsonl", *options, "--json").columns[0]) == ["missed"]


def test_fitted_trust_is_kept_for_that_model_and_those_written_values_only(home):
    def configure(**chat):
        chat = {"provider": "ollama", "model": "first"} | chat
        Path("own.yaml").write_text(yaml.safe_dump({"profiles": {"mine": {"chat": chat}}}))
        return Settings.load(config="own.yaml", profile="mine")

    profile = configure().chosen_profile()
    chat = profile.chat.model_copy(update={"reading": Reading(sure=0.7)})
    configure().store_calibration(profile.model_copy(update={"chat": chat}))
    changes = ({}, {"model": "second"}, {"reading": {"sure": 0.5}})
    assert [configure(**change).chosen_profile().chat.reading.sure for change in changes] == [0.7, 0.0, 0.5]


def test_a_calibration_of_release_0_1_0_still_holds(home):
    """Under the name and in the form that the release gave it."""
    (home / "calibrations").mkdir(parents=True)
    (home / "calibrations" / "d9343638de96c7c7.yaml").write_text(
        "version: 1\nprofile: small\nthresholds:\n  english: 0.61\n  other_languages: 0.43\n"
    )
    assert Settings.load().profiles["small"].thresholds.english == 0.61
