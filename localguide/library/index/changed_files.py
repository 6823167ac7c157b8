"""Reading the guides that changed, and recognising those that were only renamed, copied or touched."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from localguide.errors import InputError, LocalGuideError
from localguide.library.chunking import cut_passages
from localguide.library.documents import Problem, ProblemCode, code_of
from localguide.library.index.journal import FileReading, UpdateJournal
from localguide.library.index.signatures import Signature, location_of, signature_of
from localguide.library.index.store import READERS_VERSION, FileRecord, StoredIndex
from localguide.library.readers import guide_files, read_guide, sidecar_of
from localguide.library.recordings import AUDIO_SUFFIXES, VIDEO_SUFFIXES, replacements
from localguide.library.titles import names_a_kind, names_in_path, title_of
from localguide.providers.hub import sha256_of
from localguide.providers.media import tesseract

# A few crashes may have been power cuts, during the one file that takes long to read.
MOST_CRASHES = 6
_FATAL = "reading it ended the program again and again; save it afresh, or split it"


@dataclass(frozen=True)
class GuideFile:
    """A guide and its sidecar, with the signatures that they had when they were listed."""

    path: Path
    location: str
    signature: Signature | None
    sidecar: Path | None
    sidecar_signature: Signature | None

    def is_as_recorded(self, record: FileRecord) -> bool:
        return (record.stamp, record.sidecar) == (self.signature, self.sidecar_signature)


def list_guides(guides: Path, without: Path) -> list[GuideFile]:
    """Returns the folder's guides, but for any files in the folder `without`."""
    files = []
    for path in guide_files(guides):
        if path.parent != without:
            beside = signature_of(sidecar := sidecar_of(path))
            location, signature = location_of(path, guides), signature_of(path)
            files.append(GuideFile(path, location, signature, sidecar if beside else None, beside))
    return files


class GuideReader:
    """Reads the guides for one update, reusing what was read before, by location and by content."""

    def __init__(self, old: StoredIndex | None, journal: UpdateJournal, speech_model: str) -> None:
        self.read: set[str] = set()
        self.retitled: dict[str, str] = {}
        """For each passage that took a renamed file's new name as its title: the text that was embedded."""
        self._journal, self._speech_model = journal, speech_model
        stored, self._outdated = _stored_readings(old), {}
        if old and old.manifest.readers != READERS_VERSION:
            # A transcript takes long to make, and would come out the same.
            self._outdated = stored
            stored = {name: it for name, it in stored.items() if _is_transcript(name, it)}
        self._indexed = {location for location, reading in stored.items() if reading.passages}
        self._by_location = stored | journal.readings
        self._by_content: dict[tuple[str | None, str | None], FileReading] = {}
        self._sizes: set[int] = set()
        for reading in (*stored.values(), *journal.readings.values()):
            if not reading.record.should_retry(speech_model):
                self._remember(reading)

    def read_all(self, files: list[GuideFile], report: Callable[[int], None]) -> dict[str, FileReading]:
        replaced = replacements([file.path for file in files])
        unchanged = {
            file.location: known
            for file in files
            if file.path not in replaced
            and (known := self._by_location.get(file.location))
            and file.is_as_recorded(known.record)
            and not known.record.should_retry(self._speech_model)
        }
        readings = {}
        for done, file in enumerate(files):
            report(done)
            subtitles = replaced.get(file.path)
            readings[file.location] = _replaced_by(subtitles) if subtitles else self._reading(file, unchanged)
        report(len(files))
        return self._without_copies(readings)

    def _remember(self, reading: FileReading) -> None:
        record = reading.record
        if record.digest and record.stamp and reading.passages:
            self._by_content[record.digest, record.sidecar_digest] = reading
            self._sizes.add(record.stamp[0])

    def _reading(self, file: GuideFile, unchanged: dict[str, FileReading]) -> FileReading:
        if known := unchanged.get(file.location):
            original = unchanged.get(known.record.copy_of or file.location)
            if original and original.record.digest == known.record.digest:
                return known
        # Only a file of a known size is hashed before its reader has had the chance to refuse it.
        if file.signature and file.signature[0] in self._sizes:
            with suppress(OSError):
                same = self._by_content.get((_digest(file.path), _sidecar_digest(file)))
                # Touching a file that was only partly read is the way to have it tried again.
                if same and not (same.record.problems and same.passages[0].location == file.location):
                    return self._moved(same, file)
        with self._journal.attempt(f"{file.location} {file.signature}") as crashes:
            is_fatal = crashes >= MOST_CRASHES
            reading = _unread(file, _FATAL, "content") if is_fatal else _read(file, self._speech_model)
        reading = self._or_as_before(reading, file)
        self._journal.add_reading(file.location, reading)
        self._remember(reading)
        self.read.add(file.location)
        return reading

    def _or_as_before(self, reading: FileReading, file: GuideFile) -> FileReading:
        """Returns an earlier release's reading of a scan, where there is no Tesseract to read it again."""
        before = self._outdated.get(file.location)
        if before is None or reading.record.ocr is None or len(before.passages) <= len(reading.passages):
            return reading
        if before.record.digest != _digest(file.path):
            return reading
        moved = self._moved(before, file)
        return FileReading(
            record=moved.record.model_copy(update={"ocr": reading.record.ocr}), passages=moved.passages
        )

    def _moved(self, reading: FileReading, file: GuideFile) -> FileReading:
        passages, title = [], title_of(file.location, reading.record.title)
        for old in reading.passages:
            passages.append(new := replace(old, location=file.location, title=title))
            if title != old.title:
                self.retitled[new.headed_text] = old.headed_text
        signatures = {"stamp": file.signature, "sidecar": file.sidecar_signature}
        return FileReading(record=reading.record.model_copy(update=signatures), passages=passages)

    def _without_copies(self, readings: dict[str, FileReading]) -> dict[str, FileReading]:
        def precedence(location: str) -> tuple[bool, bool, int]:
            return readings[location].record.sidecar is None, location not in self._indexed, len(location)

        originals: dict[tuple[str, str], str] = {}
        for location in sorted(readings, key=precedence):
            record = readings[location].record
            # Two museums may hand out the same sheet, which only their folders tell apart.
            key = record.digest or "", " ".join(filter(names_a_kind, names_in_path(location)))
            if record.digest and (original := originals.setdefault(key, location)) != location:
                copy = {"copy_of": original, "passages": 0, "problems": [], "notes": []}
                readings[location] = FileReading(record=record.model_copy(update=copy))
        return readings


def _is_transcript(location: str, reading: FileReading) -> bool:
    is_heard = any(passage.is_transcribed for passage in reading.passages)
    return location.lower().endswith((*AUDIO_SUFFIXES, *(VIDEO_SUFFIXES if is_heard else ())))


def _replaced_by(subtitles: Path) -> FileReading:
    """Returns a reading with no signature, so that the file is read as soon as those subtitles are gone."""
    note = f"{location_of(subtitles, subtitles.parent)} is read in its place"
    return FileReading(record=FileRecord(notes=[note]))


def _stored_readings(old: StoredIndex | None) -> dict[str, FileReading]:
    if old is None:
        return {}
    passages = defaultdict(list)
    for passage in old.passages:
        passages[passage.location].append(passage)
    readings = {}
    for location, record in old.manifest.files.items():
        if old.manifest.readers != READERS_VERSION and passages[location]:
            record = record.model_copy(update={"title": passages[location][0].title})
        readings[location] = FileReading(record=record, passages=passages[location])
    return readings


def _read(file: GuideFile, speech_model: str) -> FileReading:
    try:
        reading = _cut(file, speech_model)
    except Exception as error:
        reading = _unread(file, describe_fault(error), _code(error))
    if (now := signature_of(file.path)) is None:
        return _unread(file, "it was moved or deleted while the guides were being read", "temporary")
    if (now, signature_of(file.sidecar)) != (file.signature, file.sidecar_signature):
        return _unread(file, "it was still being written; it will be tried again", "temporary")
    return reading


def _cut(file: GuideFile, speech_model: str) -> FileReading:
    document = read_guide(file.path, speech_model)
    passages = cut_passages(
        replace(document, title=None), file.location, title_of(file.location, document.title)
    )
    faults = [problem for problem in document.problems if problem.code != "left_out"]
    record = FileRecord(
        stamp=file.signature,
        sidecar=file.sidecar_signature,
        digest=_digest(file.path) if passages else None,
        sidecar_digest=_sidecar_digest(file),
        passages=len(passages),
        pages=len({passage.page for passage in passages} - {None}),
        date=document.date,
        title=document.title,
        **_problem_fields(
            [*document.problems, *([] if passages or faults else [Problem("it holds no text")])]
        ),
    )
    reading = FileReading(record=record, passages=passages)
    # Text that cannot be stored must fail here, with its file, and not with the whole index.
    return FileReading.model_validate_json(reading.model_dump_json())


def _unread(file: GuideFile, text: str, code: ProblemCode) -> FileReading:
    fields = _problem_fields([Problem(text.encode(errors="replace").decode(), code)])
    return FileReading(record=FileRecord(stamp=file.signature, sidecar=file.sidecar_signature, **fields))


def describe_fault(error: Exception) -> str:
    """Returns why a file could not be read, as a clause for the operator."""
    if isinstance(error, LocalGuideError | OSError):
        return getattr(error, "strerror", None) or str(error)
    if isinstance(error, MemoryError):
        return "there was not enough memory to read it"
    return f"its reader failed with {type(error).__name__}; save it afresh, or in another format"


def _code(error: Exception) -> ProblemCode:
    """Returns the code of a reader's refusal, or "temporary" for any other fault or one of the system."""
    cause = error.__cause__
    from_system = isinstance(cause, MemoryError) or (isinstance(cause, OSError) and cause.errno is not None)
    return code_of(error) if isinstance(error, InputError) and not from_system else "temporary"


def _sidecar_digest(file: GuideFile) -> str | None:
    try:
        return _digest(file.sidecar) if file.sidecar else None
    except OSError:
        return "unreadable"


def _digest(path: Path) -> str:
    """Returns the digest of a file's content with its suffix, since that chooses the reader."""
    return sha256_of(path) + path.suffix.lower()


def _problem_fields(problems: Sequence[Problem]) -> dict[str, Any]:
    """Returns the fields in which a `FileRecord` stores these problems."""
    codes = {problem.code for problem in problems}
    return {
        "problems": [problem.text for problem in problems if problem.code != "left_out"],
        "notes": [problem.text for problem in problems if problem.code == "left_out"],
        "passing": "temporary" in codes,
        "ocr": (tesseract.installation() or "none") if "needs_ocr" in codes else None,
        "needs_speech": "needs_speech" in codes,
    }
