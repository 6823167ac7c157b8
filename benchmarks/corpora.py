"""Where the benchmarks find their guides and questions."""

import hashlib
import json
import shutil
import sys
from pathlib import Path

from localguide.operations.wikivoyage.fetch import fetch_city
from localguide.pipeline import weights
from localguide.settings.options import Settings

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT.parent / "shared" / "data"
WORK = ROOT / ".localguide" / "bench"
SHARED_CITIES = ("istanbul", "prague", "kyoto")
OWN_SETS = ("reference", "lisbon", "florence", "starter", "guesthouse", "hostel")


def read_rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def own_questions(name):
    return ROOT / "benchmarks" / "questions" / f"{name}.jsonl"


def guides_of(name):
    if name == "reference":
        return DATA / "istanbul" / "guides"
    if name == "starter":
        return ROOT / "guides" / "istanbul"
    if (folder := ROOT / "benchmarks" / "guides" / name).exists():
        return folder
    folder = WORK / name
    if name == "roppongi" and not folder.exists():
        fetch_saved("Tokyo/Roppongi", folder)
    elif not folder.exists():
        folder.mkdir(parents=True)
        shutil.copy(DATA / "samples" / "cities" / f"{name.title()}.txt", folder)
    return folder


def fetch_saved(title, folder):
    """Through `localguide fetch`, from a stand-in for Wikivoyage that holds the saved page."""
    sys.path.append(str(ROOT))
    from tests.support.wiki import fake_wiki

    saved = DATA / "samples" / "wikitext" / f"{title.replace('/', '_')}.wikitext"
    with fake_wiki() as wiki:
        wiki.edit(title, saved.read_text("utf-8"))
        settings = Settings.load(
            guides=folder, wikivoyage_api=f"{wiki.url}/w/api.php", contact="a@example.org"
        )
        fetch_city(settings, title, print)


def is_held_out(key, one_in=3):
    """Rows that nothing was tuned on."""
    return int(hashlib.sha256(str(key).encode()).hexdigest(), 16) % one_in == 0


def store_weights(judge, values):
    stored = json.loads(weights.PATH.read_bytes()) if weights.PATH.exists() else {}
    lines = (f" {json.dumps(name)}: {json.dumps(its)}" for name, its in (stored | {judge: values}).items())
    weights.PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n")
