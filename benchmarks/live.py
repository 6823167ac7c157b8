"""Live questions over the starter guide, against stand-in services. Name runs to make only those."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing

import pytest
from corpora import ROOT

sys.path.append(str(ROOT))

from localguide.assistant import Assistant
from localguide.language.figures import numbers
from localguide.providers.live.services import Live
from localguide.reply import Reply, Step
from localguide.settings.options import Settings
from tests.support.live_services import SERVICES, all_services, failing

STALLED = ["What is the weather like?", "What is 50 euros in lira?", "Is there a metro strike today?"]
# Model-written, with the stand-in's rates: a euro buys 50 lira, 1.25 dollars or 0.8 pounds.
SEVERAL_STEPS = {
    "What do three tickets to Hagia Irene cost in euros?": "54",
    "How much is the long Bosphorus cruise for two people in dollars?": "32",
    "How much do Hagia Irene and the long Bosphorus cruise cost together?": "1540",
    "What do two tickets to Hagia Irene and one long Bosphorus cruise cost in total, in euros?": "48.80",
    "How much more does the Museum Pass cost than a ticket to Hagia Sophia?": "80",
    "I have 2000 lira. How much do I have left after a ticket to Hagia Irene?": "1100",
    "What do the Museum Pass and Hagia Sophia cost together in pounds?": "104",
    "How much is a ticket for ten rides plus the long Bosphorus cruise?": "1120",
    "What is the price difference between Hagia Irene and the long Bosphorus cruise?": "260",
    "How much do Hagia Sophia and Hagia Irene cost together in euros?": "43",
}


def stalled(patch):
    with ExitStack() as stack:
        for service in SERVICES:
            stack.enter_context(failing(service, "stalls", patch))
        guide = stack.enter_context(Assistant(Settings.load(profile="quote", keep_replies="no")))
        guide.live = Live(guide.settings, cached=False)
        for question in STALLED:
            first, second = guide.ask(question), guide.ask(question)
            print(f"{question} {first.status} after {first.seconds:.1f} s, then {second.seconds:.1f} s")


def unplugged(_):
    """In a network namespace with only loopback, at the services' real addresses and without --offline."""
    expected = dict.fromkeys(STALLED, "unavailable")
    expected |= {"How many minarets does the Blue Mosque have?": "quoted", "What is 15% of 840?": "answered"}
    command = [
        sys.executable,
        "-m",
        "localguide",
        "ask",
        "--batch",
        "/dev/stdin",
        "--json",
        "--profile=quote",
    ]
    with tempfile.TemporaryDirectory() as home:
        finished = subprocess.run(
            ["unshare", "--map-root-user", "--net", *command, "--index", ROOT / "index"],
            input="".join(json.dumps({"question": question}) + "\n" for question in expected).encode(),
            env=os.environ | {"LOCALGUIDE_HOME": home},
            stdout=subprocess.PIPE,
            check=True,
        )
    for (question, status), line in zip(expected.items(), finished.stdout.splitlines(), strict=True):
        reply = json.loads(line)
        print(
            f"{question} {reply['status']} after {reply['seconds']:.1f} s: {reply['text']} {reply['notices']}"
        )
        assert reply["status"] == status


def steps(patch):
    with all_services(patch), tempfile.TemporaryDirectory() as home:
        settings = Settings.load(profile="medium", deadline=300, keep_replies="no")
        medium = settings.chosen_profile()
        looping = medium.model_copy(update={"chat": medium.chat.model_copy(update={"several_steps": True})})
        with Assistant(settings, profile=looping) as guide:
            guide.live = Live(Settings.load(home=home))
            for question, total in SEVERAL_STEPS.items():
                started = time.perf_counter()
                reply = worked_out(guide, question)
                is_right = reply and numbers(total) <= numbers(reply.text.splitlines()[-1])
                outcome = "right" if is_right else "wrong" if reply else "not worked out"
                print(f"{outcome}, {time.perf_counter() - started:.0f} s: {question}", flush=True)
                print(f"  {reply.text!r}\n" if reply else "", end="")


def worked_out(guide, question):
    """None once the loop has given up, and left the question to the usual steps."""
    loop_ended = False
    with closing(guide.stream(question)) as events:
        for event in events:
            if isinstance(event, Reply):
                return event if event.route == "tool" else None
            if loop_ended and event.node != "respond":
                return None
            loop_ended = isinstance(event, Step) and event.node == "sum_up"
    return None


if __name__ == "__main__":
    for run in (stalled, unplugged, steps):
        if run.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with pytest.MonkeyPatch.context() as monkeypatch:
                run(monkeypatch)
