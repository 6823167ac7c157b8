"""Whether a file that has not changed might be read better now."""

import subprocess

from localguide.library.index.store import FileRecord
from localguide.providers.media.tesseract import find_tesseract
from localguide.settings.options import Settings

AWAITS_VOICE = "it was not transcribed."
_NO_OCR = "none"


def deserves_another_try(record: FileRecord) -> bool:
    if any(problem.startswith(AWAITS_VOICE) for problem in record.problems):
        from localguide.providers.media.speech import is_ready

        return is_ready(Settings.load().speech_model)
    return record.passing or (record.ocr is not None and ocr_state() not in (record.ocr, _NO_OCR))


def ocr_state() -> str:
    """It changes when Tesseract or one of its languages is installed."""
    if program := find_tesseract():
        try:
            listed = subprocess.run([program, "--list-langs"], capture_output=True, timeout=10)
        except (OSError, subprocess.TimeoutExpired):
            return "broken"
        return " ".join(listed.stdout.decode(errors="replace").split())
    return _NO_OCR
