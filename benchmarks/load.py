"""A kiosk's server under a crowd, and over a long day. Name runs to make only those: crowd, day."""

import json
import os
import random
import socket
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
from corpora import DATA, OWN_SETS, own_questions, read_rows

from localguide.evaluation.scoring import holds_answer
from localguide.settings.options import KIOSK_DEADLINE_SECONDS

# Model-written, on the starter guide.
CROWD = {
    "How many minarets does the Blue Mosque have?": ["six", "6"],
    "When did Istanbul Airport open?": ["2018"],
    "Which metro line goes from Sabiha Gökçen Airport to Kadıköy?": ["M4"],
    "On which day is Topkapı Palace closed?": ["Tuesday", "Tuesdays"],
    "How much does it cost to enter Hagia Sophia?": ["25"],
    "Who designed the Süleymaniye Mosque?": ["Sinan"],
    "How many columns does the Basilica Cistern have?": ["336"],
    "On which day is the Grand Bazaar closed?": ["Sunday", "Sundays"],
    "How long does the taxi from Istanbul Airport to Taksim take?": ["40"],
    "When did Atatürk Airport close to passengers?": ["2019"],
}
VISITORS, WAVES = 20, 5
QUESTIONS, WARM_UP, SAMPLE = 2000, 200, 100


@contextmanager
def kiosk(profile):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--kiosk", "--offline", "--profile", profile, "--port", str(port)]
    # Every visitor here has the same address, and a kept reply would say nothing of the load.
    environment = os.environ | {"LOCALGUIDE_REQUESTS_A_MINUTE": "100000", "LOCALGUIDE_KEEP_REPLIES": "0"}
    server = subprocess.Popen([sys.executable, "-m", "localguide", "serve", *options], env=environment)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False) as client:
            while not is_up(client):
                assert server.poll() is None
                time.sleep(1)
            yield client, psutil.Process(server.pid)
    finally:
        server.terminate()
        server.wait()


def is_up(client):
    try:
        return client.get("/healthz").is_success
    except httpx.TransportError:
        return False


def visit(client, question):
    started = time.perf_counter()
    response = client.post("/api/ask", json={"question": question})
    seconds = time.perf_counter() - started
    if response.status_code == 429 and "retry-after" in response.headers:
        return "429", seconds
    reply = response.raise_for_status().json()
    is_right = reply["status"] in ("answered", "quoted") and holds_answer(reply["text"], CROWD[question])
    if not is_right:
        print(f"  {question} {reply['status']}: {reply['text']} {reply['notices']}")
    return f"{'right' if is_right else 'NOT RIGHT'}, {reply['status']}", seconds


def crowd():
    with kiosk("small") as (client, _), ThreadPoolExecutor(VISITORS) as visitors:
        for wave in range(WAVES):
            questions = random.Random(wave).choices(list(CROWD), k=VISITORS)
            visits = list(visitors.map(lambda question: visit(client, question), questions))
            for outcome, count in Counter(outcome for outcome, _ in visits).items():
                times = [seconds for its, seconds in visits if its == outcome]
                print(f"wave {wave + 1}: {count} {outcome}, after {min(times):.1f} to {max(times):.1f} s")
            late = sum(seconds > KIOSK_DEADLINE_SECONDS for _, seconds in visits)
            print(f"wave {wave + 1}: {late} past the deadline", flush=True)


def varied_questions():
    """No two alike: on this city and on others, follow-ups, small talk, weather, money, other languages."""
    files = [DATA / "istanbul" / "questions.jsonl", *map(own_questions, OWN_SETS)]
    rows = [row for path in files for row in read_rows(path)]
    asked = {row["question"]: row.get("history", []) for row in rows}
    chance = random.Random(0)
    for path in sorted((DATA / "public").glob("xquad-places.*.json")):
        asked |= {
            question: [] for question in chance.sample(list(questions_in(json.loads(path.read_bytes()))), 30)
        }
    everyday = [row["text"] for row in read_rows(DATA / "public" / "clinc150-travel.jsonl")]
    everyday = [text for text in dict.fromkeys(everyday) if text not in asked]
    asked |= {text: [] for text in chance.sample(everyday, QUESTIONS - len(asked))}
    return chance.sample(list(asked.items()), QUESTIONS)


def questions_in(content):
    if isinstance(content, dict) and "question" in content:
        yield content["question"]
    elif isinstance(content, dict | list):
        for part in content.values() if isinstance(content, dict) else content:
            yield from questions_in(part)


def day():
    outcomes, sizes = Counter(), {"resident": [], "private": []}

    def megabytes(end):
        return {kind: round(statistics.median(its[end - SAMPLE : end]) / 1e6) for kind, its in sizes.items()}

    with kiosk("quote") as (client, server):
        for count, (question, history) in enumerate(varied_questions(), 1):
            response = client.post("/api/ask", json={"question": question, "history": history})
            outcomes[
                response.json()["status"] if response.is_success else f"ERROR {response.status_code}"
            ] += 1
            memory = server.memory_info()
            sizes["resident"].append(memory.rss)
            # The kernel may take back the pages of files at any time, which would hide a leak.
            sizes["private"].append(memory.rss - memory.shared)
            if count % SAMPLE == 0:
                print(f"{count}: {megabytes(count)} MB, {dict(outcomes)}", flush=True)
    warm, last = megabytes(WARM_UP), megabytes(QUESTIONS)
    for kind in sizes:
        print(f"{kind}: from {warm[kind]} MB to {last[kind]} MB, {last[kind] / warm[kind] - 1:+.1%}")


if __name__ == "__main__":
    for run in (crowd, day):
        if run.__name__ in sys.argv[1:] or not sys.argv[1:]:
            run()
