"""A program that stands in for `ollama serve`, so that it can be killed and stopped.

It starts a runner as Ollama does, and notes its own process, its runner and each chat in the folder
that STAND_IN names. While a file `mute` there holds its number, it lists its model but writes nothing.
With `loading` there, none writes until that file goes. With `lacking` there when it starts, it has no model.
"""

import os
import subprocess
import time
from pathlib import Path

from loopback import STALL, Server, fake_ollama

FOLDER = Path(os.environ["STAND_IN"])


def note(name, line):
    with (FOLDER / name).open("a") as file:
        print(line, file=file)


def reply(body):
    note("chats", f"{os.getpid()} {body['options']['num_predict']}")
    while (FOLDER / "loading").exists():
        time.sleep(0.01)
    mute = FOLDER / "mute"
    return STALL if mute.exists() and mute.read_text() == str(os.getpid()) else "OK."


class AtOllamaHost(Server):
    def server_bind(self):
        self.server_address = "127.0.0.1", int(os.environ["OLLAMA_HOST"].rpartition(":")[2])
        super().server_bind()


models = [] if (FOLDER / "lacking").exists() else ["tiny"]
with fake_ollama(reply, models=models) as scripted, AtOllamaHost(scripted.routes) as server:
    runner = subprocess.Popen(["/bin/sleep", "300"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    note("started", f"{os.getpid()} {runner.pid}")
    server.serve_forever()
