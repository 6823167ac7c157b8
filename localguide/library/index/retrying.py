"""Recording a file's problems, and deciding from them whether it might be read better now."""

from collections.abc import Sequence
from typing import Any

from localguide.library.documents import Problem
from localguide.library.index.store import FileRecord
from localguide.providers.media import tesseract


def problem_fields(problems: Sequence[Problem]) -> dict[str, Any]:
    """Returns the fields in which a `FileRecord` stores these problems."""
    codes = {problem.code for problem in problems}
    return {
        "problems": [problem.text for problem in problems],
        "passing": "temporary" in codes,
        "ocr": (tesseract.installation() or "none") if "needs_ocr" in codes else None,
        "needs_speech": "needs_speech" in codes,
    }


def should_retry(record: FileRecord, speech_model: str) -> bool:
    """Returns whether an unchanged file had a temporary problem, or lacked something that has since come."""
    if record.needs_speech:
        from localguide.providers.media.speech import is_ready

        return is_ready(speech_model)
    return record.passing or (record.ocr is not None and tesseract.installation() not in (record.ocr, None))
