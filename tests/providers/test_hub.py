import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from localguide.errors import SetupError
from localguide.providers.hub import local_model
from tests.support.loopback import closed_url

NAME = "someone/encoder"
COMMIT = "c0ffee" + "0" * 34
NEEDED = [
    "config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "model.safetensors",
    "1_Pooling/config.json",
]
NEEDLESS = ["pytorch_model.bin", "onnx/model.onnx", "onnx/config.json", "openvino/model.xml", "README.md"]


class Hub(BaseHTTPRequestHandler):
    """Each file holds its own name."""

    def do_GET(self):
        path, files = self.path.partition("?")[0], self.server.files
        self.server.paths.append(path)
        name = path.partition(f"/resolve/{COMMIT}/")[2]
        if "/tree/" in path:
            body = json.dumps([{"type": "file", "path": f, "size": len(f), "oid": digest(f)} for f in files])
        else:
            body = name or json.dumps(
                {"id": NAME, "sha": COMMIT, "siblings": [{"rfilename": f} for f in files]}
            )
        self.send_response(200)
        for header in {"Content-Length": len(body), "ETag": digest(name), "X-Repo-Commit": COMMIT}.items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body.encode())

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


def digest(text):
    return hashlib.sha1(text.encode()).hexdigest()


@pytest.fixture
def hub(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.paths = NEEDED + NEEDLESS, []
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.snapshot = tmp_path / "hf/hub/models--someone--encoder/snapshots" / COMMIT
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def call(function, url):
    """In a new process, since huggingface_hub reads its variables once. Returns the folder or the error."""
    code = f"""
from localguide.errors import LocalGuideError
from localguide.providers.hub import {function}
try:
    print({function}({NAME!r}))
except LocalGuideError as error:
    print(type(error).__name__, error)
"""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    variables |= {"HF_ENDPOINT": url, "HF_HOME": "hf"}
    done = subprocess.run([sys.executable, "-c", code], env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_only_needed_files_are_downloaded_and_then_nothing_is_asked(hub):
    assert call("download_model", hub.url) == str(hub.snapshot)
    held = {str(path.relative_to(hub.snapshot)) for path in hub.snapshot.rglob("*") if path.is_file()}
    assert held == set(NEEDED)

    hub.paths.clear()
    assert call("download_model", hub.url) == call("local_model", hub.url) == str(hub.snapshot)
    assert hub.paths == []


def test_half_a_model_is_refused_without_a_request_and_then_completed(hub):
    call("download_model", hub.url)
    (hub.snapshot / "1_Pooling/config.json").unlink()
    hub.paths.clear()

    assert "Run `localguide setup`" in call("local_model", hub.url)
    assert hub.paths == []
    assert call("download_model", hub.url) == str(hub.snapshot)


def test_a_missing_model_names_set_up_without_a_request(hub):
    assert "Run `localguide setup`" in call("local_model", hub.url)
    assert hub.paths == []


def test_a_model_with_only_pickled_weights_is_not_downloaded(hub):
    hub.files = ["config.json", "tokenizer.json", "pytorch_model.bin"]
    assert "no safetensors" in call("download_model", hub.url)
    assert not hub.snapshot.exists()


def test_a_dead_link_is_a_service_error():
    assert call("download_model", closed_url()).startswith(f"ServiceError Could not download {NAME}")


def test_a_folder_is_a_model_once_it_is_whole(tmp_path):
    for name in ("config.json", "tokenizer.json"):
        (tmp_path / name).touch()
    with pytest.raises(SetupError, match="is not a model"):
        local_model(str(tmp_path))
    (tmp_path / "model.safetensors").touch()
    assert local_model(str(tmp_path)) == tmp_path


def test_a_mistyped_folder_is_named(tmp_path):
    with pytest.raises(SetupError, match="neither a folder nor a Hugging Face name"):
        local_model(str(tmp_path / "nowhere"))
