"""A reader for each kind of file."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from localguide.errors import InputError
from localguide.language import locale_files
from localguide.library.documents import Document, Problem
from localguide.library.guide_dates import parse_date, stated_date
from localguide.library.limits import MOST_FILE_BYTES, MOST_VIDEO_BYTES, check_size
from localguide.library.readers.audio import read_audio
from localguide.library.readers.docx import read_docx
from localguide.library.readers.epub import read_epub
from localguide.library.readers.html.reader import read_html
from localguide.library.readers.markdown import read_markdown
from localguide.library.readers.pdf.reader import read_pdf
from localguide.library.readers.records import read_json
from localguide.library.readers.sheets.reader import read_sheets
from localguide.library.readers.subtitles.reader import read_subtitles
from localguide.library.readers.text import read_text
from localguide.library.readers.video import read_video
from localguide.library.recordings import AUDIO_SUFFIXES, SUBTITLE_SUFFIXES, VIDEO_SUFFIXES
from localguide.library.sidecars import SIDECAR_SUFFIXES, address_in, read_sidecar, sidecar_of

__all__ = ["READERS", "guide_files", "read_guide", "reader_for", "sidecar_of"]

READERS: dict[str, Callable[[Path], Document]] = {
    ".md": read_markdown,
    ".markdown": read_markdown,
    ".txt": read_text,
    ".csv": read_sheets,
    ".tsv": read_sheets,
    ".xlsx": read_sheets,
    ".pdf": read_pdf,
    ".docx": read_docx,
    ".epub": read_epub,
    ".html": read_html,
    ".htm": read_html,
    ".xhtml": read_html,
    ".json": read_json,
    **dict.fromkeys(AUDIO_SUFFIXES, read_audio),
    **dict.fromkeys(VIDEO_SUFFIXES, read_video),
    **dict.fromkeys(SUBTITLE_SUFFIXES, read_subtitles),
}
_SAVE_AS = {
    **dict.fromkeys([".doc", ".odt", ".rtf", ".pages"], ".docx"),
    **dict.fromkeys([".xls", ".xlsm", ".ods", ".numbers"], ".xlsx"),
    **dict.fromkeys([".avi", ".wmv", ".mpg", ".mpeg", ".flv"], ".mp4"),
    **dict.fromkeys([".ass", ".ssa", ".sbv", ".sub", ".ttml"], ".srt"),
}


def guide_files(folder: Path) -> list[Path]:
    """Returns every file that is meant as a guide, readable or not."""
    from localguide.library.map_files import is_map_file

    files = sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and path.name.lower() not in {"city.yaml", "kiosk.yaml", "thumbs.db", "desktop.ini"}
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
    sidecars = {sidecar_of(path) for path in files if path.suffix.lower() not in SIDECAR_SUFFIXES}
    language_files = set(locale_files.files_in(folder))
    # Beside a saved page, a browser puts a folder of its scripts, pictures and advertisements.
    assets = {
        path.with_name(f"{path.stem}_files") for path in files if path.suffix.lower() in {".html", ".htm"}
    }
    return [
        path
        for path in files
        if path not in sidecars
        and path not in language_files
        and not _is_operators_table(path, folder)
        and not is_map_file(path, folder)
        and assets.isdisjoint(path.parents)
    ]


def _is_operators_table(path: Path, folder: Path) -> bool:
    """Returns whether it holds the places or the operator's answers, which have readers of their own."""
    return path.parent == folder and path.stem.lower() in {"places", "answers"}


def reader_for(suffix: str) -> Callable[[Path], Document]:
    if suffix not in READERS:
        kinds = _SAVE_AS.get(suffix) or f"one of {', '.join(READERS)}"
        raise InputError(f"this kind of file is not read; save it as {kinds}")
    return READERS[suffix]


def read_guide(path: Path, speech_model: str | None = None) -> Document:
    """Reads a guide of any kind, with its title and date. Sound needs a `speech_model`."""
    suffix = path.suffix.lower()
    if suffix in SIDECAR_SUFFIXES:
        raise InputError("it belongs to no guide; for a guide named fares.pdf, name it fares.pdf.yaml")
    reader = reader_for(suffix)
    check_size(path, MOST_VIDEO_BYTES if reader is read_video else MOST_FILE_BYTES)
    if reader is read_video:
        document = read_video(path, speech_model)
    else:
        document = read_audio(path, speech_model) if reader is read_audio else reader(path)
    front_matter_date = document.date if reader is read_markdown else None
    # The PDF reader has looked for a stated date already, in the footers that it drops too.
    if reader is not read_pdf:
        document = replace(document, date=stated_date(document.blocks) or document.date)
    return _described(document, path, front_matter_date)


def _described(document: Document, path: Path, front_matter_date: str | None) -> Document:
    """Returns the document with its sidecar's title and address, and the first of its dates that is given."""
    try:
        details = read_sidecar(path)
        document = replace(
            document,
            title=details.get("title") or document.title,
            address=address_in(details),
            is_transcribed=document.is_transcribed or details.get("captions", "").lower() == "automatic",
        )
        day = front_matter_date
        if not day and details.get("date", "").lower() != "unknown":
            day = parse_date(details.get("date")) or document.date
    except InputError as error:
        # The operator meant to correct the document's own date, so that is not used.
        return replace(document, date=front_matter_date, problems=(*document.problems, Problem(str(error))))
    return replace(document, date=day)
