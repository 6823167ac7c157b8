"""An index that keeps up with its folder. The embedder is a stand-in that records what it was given."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pymupdf
import pytest
import yaml

from localguide.errors import InputError, ServiceError, SetupError
from localguide.library.documents import Block, Document, Problem
from localguide.library.index import changed_files, live_index
from localguide.library.index.indexing import embedder_identity
from localguide.library.index.live_index import LiveIndex
from localguide.providers.hub import local_model
from localguide.providers.media import speech
from localguide.settings.options import Settings
from localguide.settings.profiles import EmbedderSpec
from tests.conftest import ROOT
from tests.support import town
from tests.support.loopback import fake_openai, word_vector
from tests.support.platforms import posix_only
from tests.support.videos import srt
from tests.support.waiting import eventually, skipping_clock

SOUP = "Barley soup is served with mussels."
FARE = "The ferry costs 20 euros."
NEW_FARE = "The ferry costs 30 euros."
LONG = "\n\n".join(f"## Quay {number}\n\nQuay {number} has a crane." for number in range(100))
PLACES = (
    "name,other names,hours,price,date\nHeron Bridge,Vessabrun,,,\nRope Museum,,9:00-17:00,7 euros,2026-03\n"
)


class WordEmbedder:
    def __init__(self):
        self.embedded = []
        self.before_batch = lambda: None

    def embed_passages(self, texts):
        self.before_batch()
        self.embedded += texts
        return self.embed_queries(texts)

    def embed_queries(self, texts):
        vectors = np.array([word_vector(text) for text in texts], np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class Office:
    def __init__(self, folder):
        self.guides, self.index = folder / "Masaüstü" / "town", folder / "Çağrı"
        self.embedder, self.progress, self.live_indexes = WordEmbedder(), [], []

    def write(self, **files):
        town.write_guides(self.guides, {name.replace("_", "."): text for name, text in files.items()})

    def live_index(self, model="words"):
        spec = EmbedderSpec(provider="openai", model=model, base_url="http://127.0.0.1/never-contacted")
        self.live_indexes.append(
            LiveIndex(self.guides, self.index, spec, "no/speech", self.embedder, self.note)
        )
        return self.live_indexes[-1]

    def note(self, *progress):
        self.progress.append(progress)

    def update(self):
        return self.live_index().update()

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in self.index.rglob("*") if path.is_file())


@pytest.fixture
def office(tmp_path, monkeypatch):
    # A busy machine must not turn a small change into a long one.
    monkeypatch.setattr(live_index, "PATIENCE_SECONDS", 60)
    office = Office(tmp_path)
    office.write(soup_txt=SOUP, ferry_txt=FARE)
    yield office
    for opened in office.live_indexes:
        opened.close()


@pytest.fixture
def faults(monkeypatch):
    """By a file's name, what happens in place of reading it."""
    planted, read_guide = {}, changed_files.read_guide
    monkeypatch.setattr(
        changed_files,
        "read_guide",
        lambda path, model: planted[path.name](path) if path.name in planted else read_guide(path, model),
    )
    return planted


@pytest.fixture
def held(office, monkeypatch):
    """A server whose next update is held up in the embedder until `go_on` is set."""
    server = office.live_index()
    server.library()
    server.go_on, server.embedding = threading.Event(), threading.Event()
    office.embedder.before_batch = lambda: (server.embedding.set(), server.go_on.wait(60))
    monkeypatch.setattr(live_index, "PATIENCE_SECONDS", 0.01)
    yield server
    server.go_on.set()


def raising(error):
    def fail(*_):
        raise error

    return fail


def texts(library):
    return {passage.text for passage in library.passages}


def found(library, query):
    return [(passage.location, passage.text) for passage in library.search([query], 100, 1)]


def test_only_a_changed_file_is_read_and_embedded(office):
    assert office.update().read == {"soup.txt", "ferry.txt"}
    assert ("Reading guides", 2, 2) in office.progress and office.progress[-1] == ("Embedding passages", 2, 2)
    assert not office.update().read
    office.write(ferry_txt=NEW_FARE)
    (office.guides / "soup.txt").touch()
    report = office.update()
    assert (report.read, report.embedded, report.passages) == ({"ferry.txt"}, 1, 2)


def test_a_change_that_keeps_size_and_time_is_noticed(office):
    office.update()
    before = (office.guides / "ferry.txt").stat()
    office.write(ferry_txt=NEW_FARE)
    os.utime(office.guides / "ferry.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert texts(office.live_index().library()) == {SOUP, NEW_FARE}


def test_a_sidecar_that_comes_changes_or_goes_has_its_guide_read_again(office):
    server = office.live_index()
    server.library()
    for date in ("2024-05", "2025-06", None):
        if date:
            office.write(ferry_txt_yaml=f"date: {date}")
        else:
            (office.guides / "ferry.txt.yaml").unlink()
        assert [passage.date for passage in server.library().passages] == [date, None]
    assert len(office.embedder.embedded) == 2


def test_a_renamed_guide_is_cited_by_its_new_name_without_being_read_or_embedded(office):
    office.update()
    (office.guides / "boats").mkdir()
    (office.guides / "ferry.txt").rename(office.guides / "boats" / "harbour-fares.txt")
    report = office.update()
    assert (report.read, report.embedded, report.forgotten) == (set(), 0, ["ferry.txt"])
    best = office.live_index().library().search(["ferry"], 1, 1)[0]
    assert (best.location, best.title, best.text) == ("boats/harbour-fares.txt", "Harbour fares", FARE)


@pytest.mark.parametrize("indexed_before", [False, True])
def test_a_copy_is_left_out_until_its_original_goes(office, indexed_before):
    if indexed_before:
        office.update()
    shutil.copy(office.guides / "ferry.txt", office.guides / "Copy of ferry.txt")
    assert "Copy of ferry.txt: left out as a copy of ferry.txt" in office.update().details
    assert found(office.live_index().library(), "ferry") == [("ferry.txt", FARE), ("soup.txt", SOUP)]
    (office.guides / "ferry.txt").unlink()
    assert found(office.live_index().library(), "ferry") == [("Copy of ferry.txt", FARE), ("soup.txt", SOUP)]
    assert len(office.embedder.embedded) == 2


def test_a_copy_keeps_the_old_text_when_its_original_changes(office):
    office.write(ferry2_txt=FARE)
    office.update()
    office.write(ferry_txt=NEW_FARE)
    assert texts(office.live_index().library()) == {SOUP, FARE, NEW_FARE}


def test_of_two_copies_the_one_with_a_sidecar_stands_and_neither_is_read_again(office):
    office.write(ferry2_txt=FARE, ferry2_txt_yaml="date: 2025")
    assert "ferry.txt: left out as a copy of ferry2.txt" in office.update().details
    office.write(soup_txt="Eel pie is served cold.")
    assert office.update().read == {"soup.txt"}


@pytest.mark.parametrize(
    ("fault", "named"),
    [
        (raising(RecursionError()), "RecursionError"),
        (raising(MemoryError()), "not enough memory"),
        (raising(PermissionError(13, "Permission denied")), "Permission denied"),
        (lambda _: Document([Block("Half a pair: \ud83d.")]), "its reader failed"),
    ],
)
def test_a_fault_is_named_stops_nothing_and_is_tried_again(office, faults, fault, named):
    faults["ferry.txt"] = fault
    report = office.update()
    [problem] = report.problems
    assert problem.startswith("ferry.txt: ") and named in problem
    assert report.passages == 1 and "ferry.txt: not read" in report.details
    faults.clear()
    report = office.update()
    assert (report.problems, report.read, report.passages) == ([], {"ferry.txt"}, 2)


def test_a_damaged_and_a_locked_pdf_are_named_each_time_but_read_once(office):
    office.write(spoilt_pdf="%PDF-1.4 and no more")
    town.write_pdf(office.guides / "locked.pdf", [town.TALL], encryption=5, user_pw="secret")
    first, second = office.update(), office.update()
    assert [problem.partition(":")[0] for problem in first.problems] == ["locked.pdf", "spoilt.pdf"]
    assert (second.problems, second.passages, list(second.read)) == (first.problems, 2, [])


def test_a_file_that_vanishes_or_is_still_being_written_is_named(office, faults):
    def meddle(path):
        (office.guides / "soup.txt").unlink()
        path.write_text(f"{NEW_FARE} Dogs go free.")
        return Document([Block("The ferry costs 3")])

    office.write(tower_md=town.TALL)
    faults["ferry.txt"] = meddle
    report = office.update()
    assert report.passages == 1
    assert "still being written" in report.problems[0] and report.problems[1].startswith(
        "soup.txt: it was moved"
    )
    faults.clear()
    assert texts(office.live_index().library()) == {f"{NEW_FARE} Dogs go free.", town.TALL}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_that_is_not_utf_8_stops_nothing(office):
    (office.guides / os.fsdecode(b"k\xf6pr\xfc.txt")).write_text(town.TALL)
    assert texts(office.live_index().library()) == {SOUP, FARE, town.TALL}
    assert not office.update().read


def test_pages_that_wait_for_tesseract_are_read_when_it_comes(office, faults, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    faults["ferry.txt"] = lambda _: Document([Block("Page one.")], problems=(Problem("page 2", "needs_ocr"),))
    faults["soup.txt"] = lambda _: Document([Block(SOUP)], problems=(Problem("it names Tesseract"),))
    assert "ferry.txt: partly read, 1 passage, date unknown" in office.update().details
    faults.clear()
    assert not office.update().read
    (tmp_path / "tesseract").touch(0o755)
    report = office.update()
    assert (report.read, report.problems) == ({"ferry.txt"}, ["soup.txt: it names Tesseract"])


def rewrite_manifest(office, change):
    [path] = office.index.rglob("*.zip")
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["manifest.json"] = json.dumps(change(json.loads(members["manifest.json"])))
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def test_subtitles_that_an_earlier_index_refused_are_read_and_nothing_else_is(office, faults):
    refusal = InputError("this kind of file is not read; save it as one of .md, .txt")
    faults.update({"tour.srt": raising(refusal), "photo.png": raising(refusal)})
    office.write(tour_srt=srt([(1, town.TALL)]), photo_png="a picture")
    assert len(office.update().problems) == 2
    faults.clear()
    report = office.update()
    assert (report.read, len(report.problems), report.passages) == ({"tour.srt"}, 1, 3)
    assert not office.update().read


def test_subtitles_are_read_in_place_of_their_video_until_they_go(office, faults):
    faults["tour.MP4"] = lambda _: Document([Block("The quay is old.")])
    office.write(tour_MP4="pictures")
    assert "tour.MP4" in office.update().read
    office.write(tour_en_srt=srt([(1, town.TALL)]), tour_en_vtt=srt([(2, town.TALL)]))
    report = office.update()
    assert (report.read, report.problems, report.passages) == ({"tour.en.srt"}, [], 3)
    assert "tour.MP4: tour.en.srt is read in its place" in report.notes
    assert office.embedder.embedded[-1] == f"Tour: minute 1. {town.TALL}"
    assert not office.update().read
    (office.guides / "tour.en.srt").unlink()
    assert office.update().read == {"tour.en.vtt"}
    (office.guides / "tour.en.vtt").unlink()
    assert office.update().read == {"tour.MP4"}


def test_the_problems_in_an_index_of_release_0_1_0_are_retried_when_their_cause_goes(
    office, monkeypatch, tmp_path
):
    as_stored = {
        "walk.txt": {"problems": ["it was not transcribed. The voice extra is not installed."]},
        "ferry.txt": {"problems": ["page 2 was not read: a scan needs Tesseract"], "ocr": "none"},
        "soup.txt": {"problems": ["page 1 was not read: no legible text was found"]},
    }

    def as_released(manifest):
        for name, record in manifest["files"].items():
            del record["needs_speech"]
            record |= as_stored[name]
        return manifest

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(speech, "is_ready", lambda _: False)
    office.write(walk_txt=town.TALL)
    office.update()
    rewrite_manifest(office, as_released)
    report = office.update()
    assert (len(report.problems), list(report.read)) == (3, [])
    monkeypatch.setattr(speech, "is_ready", lambda model: model == "no/speech")
    assert office.update().read == {"walk.txt"}
    (tmp_path / "tesseract").touch(0o755)
    report = office.update()
    assert (report.read, len(report.problems), len(office.embedder.embedded)) == ({"ferry.txt"}, 1, 3)


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
def test_a_scan_is_read_once_tesseract_is_installed(office, monkeypatch, tmp_path):
    with pymupdf.open(town.write_pdf(tmp_path / "typed.pdf", [town.TALL])) as typed, pymupdf.open() as scan:
        page = scan.new_page()
        page.insert_image(page.rect, pixmap=typed[0].get_pixmap(dpi=150))
        scan.save(office.guides / "scan.pdf")
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        assert "Tesseract" in office.update().problems[0]
        assert not office.update().read
    assert texts(office.live_index().library()) == {SOUP, FARE, town.TALL}


def update_and_die(office, patch):
    """Updates in another process, in which `patch` has arranged a call of `die`."""
    program = f"""
import os, pathlib, signal
from tests.library.test_index_changes import Office, changed_files
office = Office(pathlib.Path({str(office.index.parent)!r}))
die = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
{patch}
office.update()
"""
    path = {"PYTHONPATH": str(ROOT)}
    assert (
        subprocess.run([sys.executable, "-c", program], env=os.environ | path).returncode == -signal.SIGKILL
    )


@posix_only
def test_a_killed_run_resumes_without_reading_or_embedding_again(office):
    office.write(quays_md=LONG)
    update_and_die(
        office, "office.embedder.before_batch = lambda: len(office.embedder.embedded) > 60 and die()"
    )
    report = office.update()
    assert (report.read, report.embedded, report.passages) == (set(), 102 - 64, 102)
    library = office.live_index().library()
    for row, passage in enumerate(library.passages):
        assert dict(library.by_meaning(passage.headed_text))[row] == pytest.approx(1, abs=1e-5)
    assert not list(office.index.rglob("*.journal"))


@posix_only
def test_a_run_killed_while_writing_leaves_the_old_index_and_loses_no_work(office):
    office.update()
    [path] = office.index.rglob("*.zip")
    before = path.read_bytes()
    office.write(ferry_txt=NEW_FARE)
    update_and_die(office, "from localguide.library import vectors; vectors.serialize = die")
    assert path.read_bytes() == before and path.with_suffix(".partial").exists()
    assert office.update().embedded == 0
    assert texts(office.live_index().library()) == {SOUP, NEW_FARE}


@posix_only
def test_a_file_that_kills_the_program_is_left_out_in_the_end(office, monkeypatch):
    monkeypatch.setattr("localguide.library.index.changed_files.MOST_CRASHES", 1)
    update_and_die(
        office,
        "read = changed_files.read_guide\n"
        "changed_files.read_guide = lambda path, _: die() if path.stem == 'soup' else read(path)",
    )
    report = office.update()
    assert report.passages == 1 and "soup.txt: reading it ended the program" in report.problems[0]
    (office.guides / "soup.txt").touch()
    assert office.update().passages == 2


def test_interruptions_do_not_count_against_a_file(office, faults):
    faults["soup.txt"] = raising(KeyboardInterrupt())
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            office.update()
    faults.clear()
    report = office.update()
    assert (report.read, report.passages) == ({"soup.txt"}, 2)


def test_a_damaged_journal_is_thrown_away(office):
    office.update()
    [path] = office.index.rglob("*.zip")
    path.with_suffix(".journal").write_text("nonsense" * 100)
    office.write(ferry_txt=NEW_FARE)
    assert office.update().embedded == 1


def test_an_index_of_the_first_format_keeps_its_vectors(office):
    def as_first(manifest):
        files = {name: {"size": 1, "modified": 1, "problems": []} for name in manifest["files"]}
        return {"format": 1, "readers": 2, "embedder": manifest["embedder"], "passages": 2, "files": files}

    office.update()
    rewrite_manifest(office, as_first)
    report = office.update()
    assert (len(report.read), report.embedded) == (2, 0)


def test_a_deleted_guide_leaves_no_text_in_any_index_or_journal(office):
    office.update()
    office.live_index("other").update()
    (office.guides / "soup.txt").unlink()
    office.update()
    office.write(tower_md=town.TALL)
    office.embedder.before_batch = raising(ServiceError("Down."))
    with pytest.raises(ServiceError):
        office.update()
    assert b"Marlin" in office.stored_bytes()
    (office.guides / "tower.md").unlink()
    office.update()
    assert b"Barley" not in office.stored_bytes() and b"Marlin" not in office.stored_bytes()
    assert found(office.live_index("other").library(), "ferry") == [("ferry.txt", FARE)]


def test_a_subfolder_that_comes_back_is_in_every_index_again(office, tmp_path):
    town.write_guides(office.guides / "old", {"tower.md": town.TALL})
    office.live_index("other").update()
    (office.guides / "old").rename(tmp_path / "old")
    office.update()
    (tmp_path / "old").rename(office.guides / "old")
    assert texts(office.live_index("other").library()) == {SOUP, FARE, town.TALL}


def test_an_index_inside_the_folder_is_no_guide(office):
    office.index = office.guides / "index"
    server = office.live_index()
    assert server.library() is server.library()
    assert office.update().files == 2


def test_a_server_follows_a_replaced_guide_and_forgets_even_the_last(office):
    server = office.live_index()
    first = server.library()
    assert server.library() is first
    office.write(ferry_txt=NEW_FARE)
    assert found(server.library(), "ferry")[0] == ("ferry.txt", NEW_FARE)
    (office.guides / "ferry.txt").unlink()
    assert server.library().by_keyword("ferry") == [] and "ferry" not in server.library().vocabulary
    (office.guides / "soup.txt").unlink()
    assert found(server.library(), "soup") == [] and b"Barley" not in office.stored_bytes()
    office.write(tower_md=town.TALL)
    assert texts(server.library()) == {town.TALL}
    assert texts(first) == {SOUP, FARE}


def test_a_server_takes_up_the_index_that_another_process_wrote(office, faults):
    faults["ferry.txt"] = raising(PermissionError(13, "Permission denied"))
    server = office.live_index()
    assert texts(server.library()) == {SOUP}
    faults.clear()
    office.update()
    assert texts(server.library()) == {SOUP, FARE}
    assert len(office.embedder.embedded) == 2


def test_a_long_rebuild_holds_nobody_up_and_a_deleted_guide_goes_at_once(office, held):
    office.write(quays_md=LONG)
    assert texts(held.library()) == {SOUP, FARE}
    assert held.embedding.wait(60)
    (office.guides / "ferry.txt").unlink()
    office.write(answers_txt="Q: Is the museum open?\nA: It is shut this week.")
    library = held.library()
    assert found(library, "ferry soup") == [("soup.txt", SOUP)]
    assert [row for row, _ in library.by_keyword("ferry soup")] == [0]
    assert [answer.text for answer in library.answers] == ["It is shut this week."]
    (office.guides / "soup.txt").unlink()
    assert found(held.library(), "ferry soup") == []
    held.go_on.set()
    eventually(lambda: held.library().passages)
    assert {passage.location for passage in held.library().passages} == {"quays.md"}


def test_visitors_see_the_whole_old_index_or_the_whole_new_one(office, held):
    def visit(_):
        sizes = {len(held.library().passages)}
        held.go_on.set()
        eventually(lambda: sizes.add(len(held.library().passages)) or 102 in sizes)
        return sizes

    office.write(quays_md=LONG)
    with ThreadPoolExecutor(5) as pool:
        writer = pool.submit(office.update)
        assert set().union(*pool.map(visit, range(4))) == {2, 102}
    assert writer.result().passages == len(office.embedder.embedded) == 102


def test_a_closed_server_stops_its_update_and_the_next_carries_on(office, held):
    office.write(quays_md=LONG)
    held.library()
    assert held.embedding.wait(60)
    threading.Timer(0.5, held.go_on.set).start()
    held.close()
    assert office.update().embedded == 100 - 32


def test_a_server_outlives_a_failed_update_and_tries_again(office, caplog, monkeypatch):
    server = office.live_index()
    server.library()
    office.embedder.before_batch = raising(ServiceError("The embedder is down."))
    office.write(tower_md=town.TALL)
    (office.guides / "ferry.txt").unlink()
    assert [texts(server.library()) for _ in range(3)] == [{SOUP}] * 3
    assert caplog.text.count("The embedder is down.") == 1
    office.embedder.before_batch = lambda: None
    skipping_clock(monkeypatch)(live_index.RETRY_SECONDS)
    eventually(lambda: texts(server.library()) == {SOUP, town.TALL})


def test_a_folder_that_is_away_for_a_while_costs_no_embedding(office, tmp_path):
    server = office.live_index()
    server.library()
    office.guides.rename(tmp_path / "away")
    assert server.library().passages == []
    (tmp_path / "away").rename(office.guides)
    assert texts(server.library()) == {SOUP, FARE}
    assert len(office.embedder.embedded) == 2


def test_places_give_other_names_and_their_facts_are_found(office):
    server = office.live_index()
    assert server.library().places == []
    office.write(places_csv=PLACES)
    library = server.library()
    assert [place.name for place in library.places] == ["Heron Bridge", "Rope Museum"]
    assert library.vocabulary.correct_spelling("where is vesabrun") == "where is Vessabrun"
    assert library.vocabulary.other_names("Vessabrun") == ("Heron Bridge",)
    best = library.search(["Rope Museum price"], 1, 1)[0]
    assert (best.text, best.location, best.date) == (
        "The price of admission to Rope Museum is 7 euros.",
        "places.csv",
        "2026-03",
    )
    (office.guides / "places.csv").unlink()
    library = server.library()
    assert (library.places, texts(library)) == ([], {SOUP, FARE})
    assert "vessabrun" not in library.vocabulary


def test_bad_places_and_answers_are_named_and_stop_nothing(office, caplog):
    office.write(places_csv="colour,size\nred,3\n", answers_txt="Just some words.")
    assert texts(office.live_index().library()) == {SOUP, FARE}
    assert "places.csv" in caplog.text and "answers.txt" in caplog.text
    assert [problem.partition(":")[0] for problem in office.update().problems] == [
        "places.csv",
        "answers.txt",
    ]


def test_answers_alone_are_enough_but_an_empty_folder_is_not(office):
    shutil.rmtree(office.guides)
    office.write()
    for _ in range(2):
        with pytest.raises(SetupError, match="no guide to read"):
            office.update()
    office.write(answers_txt="Q: Where are the toilets?\nA: Behind the town hall.")
    assert len(office.live_index().library().answers) == 1


def test_the_embedders_revision_is_that_of_the_weights_that_would_be_loaded():
    spec = Settings.load(profile="quote").chosen_profile().embedder
    assert embedder_identity(spec)["origin"] == local_model(spec.model).name


def test_the_command_reports_each_file_and_imports_little_when_nothing_changed(office, tmp_path):
    def index():
        options = [
            "--profile",
            "words",
            "--config",
            config,
            "--guides",
            office.guides,
            "--index",
            office.index,
        ]
        command = [sys.executable, "-X", "importtime", "-m", "localguide", "index", *options]
        path = {"PYTHONPATH": str(ROOT)}
        done = subprocess.run(
            command, env=os.environ | path, capture_output=True, encoding="utf-8", check=True
        )
        imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
        return done.stdout.splitlines(), imported

    town.write_pdf(office.guides / "walks.pdf", [town.TALL, town.MUCH])
    office.write(soup_txt_yaml="date: 2025-04", places_csv=PLACES, blank_md="")
    config = tmp_path / "models.yaml"
    with fake_openai() as server:
        embedder = {"provider": "openai", "model": "words", "base_url": server.url}
        config.write_text(yaml.safe_dump({"profiles": {"words": {"embedder": embedder}}}))
        first, _ = index()
    assert first[:6] == [
        "Files: 4. Passages: 6. Newly embedded: 6.",
        "  blank.md: not read",
        "  ferry.txt: read, 1 passage, date unknown",
        "  soup.txt: read, 1 passage, dated 2025-04",
        "  walks.pdf: read, 2 passages from 2 pages, date unknown",
        "  Places: 2. Your own answers: 0.",
    ]
    second, imported = index()
    assert second[1:] == [line.replace(": read,", ": unchanged,") for line in first[1:]]
    assert "localguide.library.index.indexing" in imported
    assert not imported & {"torch", "langgraph", "openai", "numpy", "faiss", "pymupdf", "huggingface_hub"}


def test_an_earlier_releases_index_is_read_again_but_for_what_cannot_be(
    office, faults, monkeypatch, tmp_path
):
    office.write(talk_mp3="sound")
    faults["talk.mp3"] = lambda _: Document([Block("The quay is old.")])
    office.update()
    rewrite_manifest(office, lambda manifest: manifest | {"readers": manifest["readers"] - 1})
    monkeypatch.setenv("PATH", str(tmp_path))
    faults["talk.mp3"] = raising(AssertionError("It was transcribed again."))
    faults["soup.txt"] = lambda _: Document([Block("Soup is hot.")])
    faults["ferry.txt"] = lambda _: Document([], problems=(Problem("page 1", "needs_ocr"),))
    texts = {passage.text for passage in office.live_index().library().passages}
    assert texts == {"The quay is old.", "Soup is hot.", FARE}
    faults.clear()
    (tmp_path / "tesseract").touch(0o755)
    assert office.update().read == {"ferry.txt"}


def test_what_was_left_out_on_purpose_is_noted_and_is_no_fault(office, faults):
    faults["soup.txt"] = lambda _: Document([Block(SOUP)], problems=(Problem("1 hidden row", "left_out"),))
    report = office.update()
    assert (report.notes, report.problems) == (["soup.txt: 1 hidden row"], [])
    assert "soup.txt: read, 1 passage, date unknown" in report.details
