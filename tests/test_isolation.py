"""In a fresh process: importing touches nothing, and a whole run needs no network."""

import json
import os
import select
import socket
import subprocess
import sys
from urllib.parse import urlsplit

from localguide import Reply
from tests.support import town
from tests.support.real_ollama import PATIENCE, TINY_MODEL, WHAT_TO_PAY
from tests.test_end_to_end import assert_right_and_cited

IMPORTING = """
import json, sys

touched = []

def watch(event, arguments):
    is_code = event == "open" and str(arguments[0]).endswith((".py", ".pyc"))
    if event.startswith(("open", "socket.", "subprocess.", "os.mkdir", "os.putenv")) and not is_code:
        touched.append([event, str(arguments[0])])

sys.addaudithook(watch)
import localguide
on_import = list(touched)

from localguide import LocalGuide
heavy = {"torch", "transformers", "sentence_transformers", "gradio"} & sys.modules.keys()
connections = [event for event, _ in touched if event in ("socket.connect", "socket.getaddrinfo")]
print(json.dumps([on_import, sorted(heavy), connections]))
"""

# Loading a model seems to take an hour, which is far past the deadline.
ASKING = """
import json, sys, time
from localguide import LocalGuide
from localguide.providers.runtime.model import Model

hours, load = [], Model._load
Model._load = lambda model: hours.append(3600) or load(model)
for clock in ("monotonic", "perf_counter"):
    setattr(time, clock, lambda real=getattr(time, clock): real() + sum(hours))

guide, report = LocalGuide(profile="quote", guides=sys.argv[1], offline=True, deadline=600), []
encoders = guide._assistant.encoders
for question in sys.argv[2:]:
    reply = guide.ask(question)
    loaded = [job for job, _ in encoders.names if getattr(encoders, job).model._loaded]
    report.append([reply.status, loaded, max(reply.seconds, *(step.seconds for step in reply.steps)) < 600])
print(json.dumps([*report, sorted({"torch", "transformers", "sklearn", "onnx"} & sys.modules.keys())]))
"""

# The hook sees Python's sockets. Native clients escape it, so the proxy variables name a silent listener too.
UNPLUGGED = """
import atexit, json, runpy, socket, sys

model_port, trap_port = sys.argv.pop(1), sys.argv.pop(1)
attempts = []

def unplug(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        allowed = arguments[1] == ("127.0.0.1", int(model_port))
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        allowed = arguments[0] in ("127.0.0.1", b"127.0.0.1")
    else:
        return
    if not allowed:
        attempts.append(repr(arguments[-1] if event == "socket.connect" else arguments))
        raise OSError("Network is unreachable")

sys.addaudithook(unplug)
try:
    socket.create_connection(("127.0.0.1", int(trap_port)))
except OSError:
    attempts.pop()
else:
    sys.exit("The stub let a connection through.")

atexit.register(lambda: print(json.dumps(attempts)))
runpy.run_module("localguide", run_name="__main__")
"""


def test_importing_the_package_touches_nothing(tmp_path):
    finished = subprocess.run([sys.executable, "-B", "-c", IMPORTING], capture_output=True, check=True)
    assert json.loads(finished.stdout) == [[], [], []]
    assert list(tmp_path.iterdir()) == []


def test_a_question_loads_only_what_it_needs_and_does_not_pay_for_that(stage):
    stage.guide().ask("Hello!")
    asking = [sys.executable, "-c", ASKING, stage.town, town.HOW_TALL, town.HOW_TALL_IN_GERMAN]
    english, german, heavy = json.loads(subprocess.run(asking, stdout=subprocess.PIPE, check=True).stdout)
    assert english == ["quoted", ["similarity", "reranker", "reader", "judge"], True]
    assert german == ["quoted", ["similarity", "reranker", "multilingual_reranker", "reader", "judge"], True]
    assert heavy == []


def test_the_command_line_indexes_and_answers_on_real_ollama_with_no_other_connection(
    stage, ollama_url, tmp_path
):
    questions = tmp_path / "questions.jsonl"
    questions.write_text("".join(json.dumps({"question": text}) + "\n" for text in (WHAT_TO_PAY, "Hello!")))
    config = stage.config({"model": TINY_MODEL, "base_url": ollama_url})
    options = [
        "--profile=scripted",
        f"--config={config}",
        f"--guides={stage.town}",
        "--index=index",
        f"--deadline={PATIENCE}",
    ]
    # Leaves the router's cache for the other process.
    stage.guide().ask("Hello!")
    with socket.create_server(("127.0.0.1", 0)) as trap:
        port = trap.getsockname()[1]
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().endswith(("_OFFLINE", "_TELEMETRY", "_PROXY"))
        }
        proxies = dict.fromkeys(["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"], f"http://127.0.0.1:{port}")
        tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": f"http://127.0.0.1:{port}"}
        ports = [str(urlsplit(ollama_url).port), str(port)]
        command = [sys.executable, "-c", UNPLUGGED, *ports, "ask", f"--batch={questions}", "--json", *options]
        environment = inherited | proxies | tracing
        finished = subprocess.run(
            command, env=environment, stdout=subprocess.PIPE, timeout=2 * PATIENCE, check=True
        )
        answer, greeting, attempts = finished.stdout.splitlines()
        assert_right_and_cited(Reply.model_validate_json(answer))
        assert (json.loads(greeting)["status"], json.loads(attempts)) == ("chat", [])
        assert select.select([trap], [], [], 0)[0] == []
