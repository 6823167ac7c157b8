"""The index at the reference corpus's size and at ten times that. Exits non-zero where a target is missed.

With --stand-in a loopback server makes the vectors, which times all but the model in a few minutes.
"""

import gc
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from datetime import date
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import psutil
from corpora import ROOT, guides_of, own_questions, read_rows

from localguide.library.index.live_index import LiveIndex
from localguide.library.vocabulary import is_english
from localguide.pipeline.evidence.ranking import search
from localguide.pipeline.names import NameFinder
from localguide.pipeline.understanding.query import Query
from localguide.places.city_places import Places
from localguide.providers.encoders.embedders import connect_embedder
from localguide.settings.options import Settings

SEED = 4
SCALES = (1, 10)
REPEATS = 3
SWAPPED_WORDS = 0.3
MB = 1e6
TOKEN = re.compile(r"\d+|[^\W\d_]{4,}")
FRONT_MATTER_AND_BODY = re.compile(r"\A(---\n.*?\n---\n)?(.*)", re.DOTALL)


def variant(texts, seed):
    """The same files about another place: other names and figures, and other words of the same length."""
    chance = random.Random(seed)
    by_length = defaultdict(list)
    for word in re.findall(r"\b[a-z]{4,}\b", " ".join(texts.values())):
        by_length[len(word)].append(word)

    @cache
    def other_name(name):
        return name[0] + "".join(chance.choice("aeiou") if c in "aeiouıöü" else c for c in name[1:])

    def change(match):
        word = match[0]
        if word.isdigit():
            return str(chance.randrange(10 ** (len(word) - 1), 10 ** len(word)))
        if not is_english(word.lower()):
            return other_name(word)
        if chance.random() < SWAPPED_WORDS and (others := by_length[len(word)]):
            other = chance.choice(others)
            return other if word.islower() else other.title()
        return word

    for name, text in texts.items():
        front, body = FRONT_MATTER_AND_BODY.match(text).groups("")
        front = re.sub(r"(?m)(?<=^title:).*", lambda title: TOKEN.sub(change, title[0]), front)
        yield name, front + TOKEN.sub(change, body)


def write_corpus(folder, scale):
    """The reference guides and `scale - 1` variants of them. Returns the count of characters."""
    texts = {path.name: path.read_text("utf-8") for path in sorted(guides_of("reference").glob("*.md"))}
    folder.mkdir()
    size = 0
    for number in range(scale):
        for name, text in variant(texts, f"{SEED}-{number}") if number else texts.items():
            size += (folder / f"{number}-{name}").write_text(text, "utf-8")
    return size


def run_index(guides, *python_options):
    """The command's seconds, peak memory and standard error."""
    command = ["-m", "localguide", "index", "--guides", guides, "--index", guides.parent / "index"]
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *python_options, *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as process:
        messages = process.stderr.read().decode()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(messages)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, peak, messages


def open_index(guides):
    """With the embedder and the English dictionary loaded, as neither grows with the guides."""
    spec = Settings.load().chosen_profile().embedder
    embedder = connect_embedder(spec)
    embedder.embed_queries(["warm"])
    is_english("warm")
    return LiveIndex(
        guides, guides.parent / "index", spec, Settings.load().speech_model, embedder, lambda *_: None
    )


def memory_of_library(guides):
    live_index = open_index(guides)
    gc.collect()
    before = psutil.Process().memory_info().rss
    live_index.library()
    gc.collect()
    return psutil.Process().memory_info().rss - before


@cache
def run_over(library):
    """What a search needs of a run. The assistant too keeps it until the library changes."""
    places = Places(library, "")
    return SimpleNamespace(library=library, names=NameFinder(places), closures=places.closures(date.today()))


def time_retrieval(live_index, row):
    """The check for changed guides, the mending of the question, and the search."""
    start = time.perf_counter()
    library = live_index.library()
    text = library.vocabulary.correct_spelling(row["question"]) if row["lang"] == "en" else row["question"]
    search(Query(text, row["lang"]), run_over(library))
    return time.perf_counter() - start


def time_small_change(live_index, guides):
    start = time.perf_counter()
    (guides / "notice.txt").write_text("The funicular is shut on Mondays.")
    while not any(passage.location == "notice.txt" for passage in live_index.library().passages):
        time.sleep(0.1)
    return time.perf_counter() - start


def measure_indexing(guides, scale):
    print(f"Indexing {scale}×", file=sys.stderr)
    size = write_corpus(guides, scale)
    seconds, peak, _ = run_index(guides)
    again = median(run_index(guides)[0] for _ in range(REPEATS))
    imported = re.findall(r"\| +(\S+)$", run_index(guides, "-X", "importtime")[2], re.MULTILINE)
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        library = fresh.submit(memory_of_library, guides).result()
    return {
        "text, millions of characters": size / 1e6,
        "first index, s": seconds,
        "peak memory of indexing, MB": peak / MB,
        "memory of the library, MB": library / MB,
        "index again, s": again,
        "index again, % of the first": 100 * again / seconds,
        "index again, model libraries imported": len({"torch", "transformers", "openai"} & {*imported}),
    }


def measure(work):
    folders = [work / f"times-{scale}" for scale in SCALES]
    results = [measure_indexing(guides, scale) for guides, scale in zip(folders, SCALES, strict=True)]
    live_indexes = [open_index(guides) for guides in folders]
    passages = [live_index.library().passages for live_index in live_indexes]
    # The two sizes take turns, so that other work on the machine slows both alike.
    rows = read_rows(own_questions("reference"))
    times = zip(
        *([time_retrieval(live_index, row) for live_index in live_indexes] for row in rows), strict=True
    )
    for result, live_index, guides, its, seconds in zip(
        results, live_indexes, folders, passages, times, strict=True
    ):
        result["passages"] = len(its)
        result["distinct passages"] = len({passage.text for passage in its})
        result["retrieval, median ms"] = 1000 * median(seconds)
        result["retrieval, 95th percentile ms"] = 1000 * sorted(seconds)[int(0.95 * len(seconds))]
        result["a new notice is served after, s"] = time_small_change(live_index, guides)
    return results


def use_stand_in(config, stack):
    sys.path.append(str(ROOT))
    from tests.support.loopback import fake_openai

    embedder = {"provider": "openai", "model": "words", "base_url": stack.enter_context(fake_openai()).url}
    config.write_text(json.dumps({"profiles": {"quote": {"embedder": embedder}}}))
    os.environ["LOCALGUIDE_CONFIG"] = str(config)


def main():
    if not guides_of("reference").is_dir():
        sys.exit(f"The reference guides are not in {guides_of('reference')}.")
    os.environ.setdefault("LOCALGUIDE_PROFILE", "quote")
    with tempfile.TemporaryDirectory() as work, ExitStack() as stack:
        if "--stand-in" in sys.argv:
            use_stand_in(Path(work) / "models.yaml", stack)
        small, large = measure(Path(work).resolve())
    ratio = {name: large[name] / small[name] if small[name] else 0 for name in small}
    print(f"| | {SCALES[0]}× | {SCALES[1]}× | ratio |\n|---|---|---|---|")
    for name in small:
        print(f"| {name} | {round(small[name], 2):g} | {round(large[name], 2):g} | {ratio[name]:.2f} |")
    memory = max(ratio["peak memory of indexing, MB"], ratio["memory of the library, MB"])
    targets = {
        "indexing takes at most 12 times as long": ratio["first index, s"] <= 12,
        "retrieval takes at most twice as long": ratio["retrieval, median ms"] <= 2,
        "memory grows no faster than the text": memory <= ratio["text, millions of characters"],
        "indexing again takes under 2% of the first run": all(
            result["index again, % of the first"] < 2 for result in (small, large)
        ),
        "indexing again loads no model": not any(
            result["index again, model libraries imported"] for result in (small, large)
        ),
    }
    if "--stand-in" in sys.argv:
        # Nearly all of a real first run is the model.
        del targets["indexing again takes under 2% of the first run"]
    print()
    for target, met in targets.items():
        print(f"{'met' if met else 'MISSED'}: {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
