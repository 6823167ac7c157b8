"""Pulls go to a stand-in for Ollama's API. No test here reaches a registry."""

import json
import os
import runpy
import sys
from contextlib import ExitStack

import gguf
import httpx
import numpy as np
import pytest
import yaml
from safetensors.numpy import save_file

from localguide.errors import ServiceError, SetupError
from localguide.operations.setup import chat_models
from localguide.operations.setup.install import is_set_up, retry_wanted_profile, set_up
from localguide.operations.setup.machine import Machine
from localguide.operations.setup.smollm3 import write_gguf
from localguide.providers.chat.ollama_server import OllamaServer, install_command
from localguide.settings.options import Settings
from localguide.settings.profiles import EncoderNames
from tests.conftest import ROOT
from tests.support.loopback import Response, closed_url, serve
from tests.support.platforms import posix_only
from tests.support.real_ollama import TINY_MODEL, TINY_REPOSITORY

LARGE, SMALL = Machine(16, 32), Machine(2, 8)
LAYER = {"status": "pulling 6a07", "digest": "sha256:6a07", "total": 1000}
PULLED = [{"status": "pulling manifest"}, LAYER, LAYER | {"completed": 1000}, {"status": "success"}]
REFUSED = [{"status": "pulling manifest"}, {"error": "pull model manifest: no such host \x1b[2J"}]


def model_of(profile):
    """What is pulled for it."""
    chat = Settings.load().profiles[profile].chat
    return chat.pull or chat.model


def configure(home, encoder, **profiles):
    home.mkdir(exist_ok=True)
    defaults = {"embedder": {"model": encoder}, "encoders": dict.fromkeys(EncoderNames.model_fields, encoder)}
    defaults["vision"] = {"model": encoder}
    (home / "models.yaml").write_text(yaml.safe_dump({"defaults": defaults, "profiles": profiles}))


def model_folder(parent):
    folder = parent / "encoder"
    folder.mkdir(exist_ok=True)
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (folder / name).touch()
    return str(folder)


@pytest.fixture(autouse=True)
def bare_machine(home, tmp_path, monkeypatch):
    """Encoders in place, and neither Ollama nor conda."""
    configure(home, model_folder(tmp_path))
    monkeypatch.setenv("LOCALGUIDE_SPEECH_MODEL", model_folder(tmp_path))
    monkeypatch.setattr("localguide.operations.setup.install.tune_encoders", lambda *_: None)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("OLLAMA_HOST", closed_url())
    monkeypatch.setattr(chat_models, "REGISTRY", closed_url())
    monkeypatch.delenv("MAMBA_EXE", raising=False)
    monkeypatch.delenv("CONDA_EXE", raising=False)


@pytest.fixture
def run(monkeypatch):
    def run(machine=LARGE, from_hub=False, **options):
        monkeypatch.setattr(Machine, "measure", lambda: machine)
        return set_up(Settings.load(**options), from_hub=from_hub, say=run.said.append)

    run.said = []
    return run


@pytest.fixture
def ollama(monkeypatch):
    def start(seconds=5, **events_by_profile):
        script, held = {model_of(name): events for name, events in events_by_profile.items()}, []

        def pull(request):
            events = script.get(request.body["model"], PULLED)
            if events is PULLED:
                held.append({"name": request.body["model"]})
            return Response([json.dumps(event) + "\n" for event in events])

        def create(request):
            held.append({"name": request.body["model"]})
            return Response(['{"status": "success"}\n'])

        def chat(_):
            timings = {"prompt_eval_duration": int(seconds * 1e9), "eval_duration": 1, "eval_count": 1}
            return Response({"message": {"role": "assistant", "content": "Ferries."}, "done": True} | timings)

        routes = {
            "/api/pull": pull,
            "/api/create": create,
            "/api/chat": chat,
            "/api/tags": lambda _: Response({"models": held}),
        }
        server = stack.enter_context(serve(routes | {"/api/version": Response({"version": "0.24.0"})}))
        monkeypatch.setenv("OLLAMA_HOST", server.url)
        return server

    with ExitStack() as stack:
        yield start


def pulls(server):
    return [body["model"] for body in server.bodies("/api/pull")]


def program(folder, name, code):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!{sys.executable}\n{code}")
    (folder / name).chmod(0o755)


@pytest.mark.parametrize(
    ("machine", "profile"),
    [
        (Machine(8, 7.6), "local"),
        (Machine(4, 15, "NVIDIA"), "local"),
        (Machine(8, 8, "Apple"), "local"),
        (Machine(4, 8), "medium"),
        (Machine(2, 23), "small"),
        (Machine(16, 5.7), "small"),
        (Machine(1, 16), "quote"),
        (Machine(8, 3.8, "NVIDIA"), "quote"),
    ],
)
def test_the_machine_decides_and_the_choice_is_explained_and_kept(machine, profile, run, ollama):
    server = ollama()
    assert not is_set_up(Settings.load())
    assert run(machine) == profile
    assert pulls(server) == ([] if profile == "quote" else [model_of(profile)])
    assert str(machine) in run.said[-1]
    assert Settings.load().chosen_profile().name == profile
    assert is_set_up(Settings.load())


def test_a_container_counts_only_its_share(tmp_path):
    (tmp_path / "cpu.max").write_text("100000 100000\n")
    (tmp_path / "memory.max").write_text(f"{2**29}\n")
    assert Machine.measure(tmp_path) == Machine(1, 0.5, Machine.measure().gpu)
    (tmp_path / "cpu.max").write_text("max 100000\n")
    (tmp_path / "memory.max").write_text("max\n")
    assert Machine.measure(tmp_path) == Machine.measure(tmp_path / "none")


@pytest.mark.parametrize(("sizes", "counts"), [("2048\n8192", True), ("2048", False), ("[N/A]", False)])
@posix_only
def test_a_gpu_counts_if_it_holds_the_model(sizes, counts, tmp_path, monkeypatch):
    program(tmp_path / "bin", "nvidia-smi", f"print({sizes!r})")
    monkeypatch.setattr("platform.system", lambda: "Linux")
    assert (Machine.measure().gpu == "NVIDIA") == counts


def test_the_second_time_downloads_nothing_and_progress_is_not_on_standard_output(run, ollama, capsys):
    server = ollama()
    assert run() == run() == "local"
    assert len(pulls(server)) == 1
    printed = capsys.readouterr()
    assert (printed.out, "1.0/1.0 kB" in printed.err) == ("", True)


@pytest.mark.parametrize("events", [REFUSED, PULLED[:2]], ids=["refused", "cut short"])
def test_a_failed_download_steps_down_and_says_why(events, run, ollama):
    ollama(local=events)
    assert run() == "medium"
    assert f"could not pull {model_of('local')}" in Settings.load().remembered().reason
    assert "\x1b" not in "".join(run.said)


def test_our_own_choice_is_made_afresh(run, ollama):
    ollama(local=REFUSED, medium=REFUSED, small=REFUSED)
    assert run() == "quote"
    assert "--from-hub" in run.said[-1]
    ollama()
    assert run() == "local"


@pytest.fixture
def registry(monkeypatch):
    with serve({}) as server:
        monkeypatch.setattr(chat_models, "REGISTRY", server.url)
        yield server


def retry(**options):
    """Returns the remembered profile after what `make run` does before it serves."""
    retry_wanted_profile(Settings.load(**options), from_hub=False, say=print)
    return Settings.load().remembered().profile


def test_a_failed_pull_is_tried_again_once_the_registry_answers(run, ollama, request):
    ollama(local=REFUSED, medium=REFUSED)
    assert run() == "small"
    server = ollama()
    assert (retry(), pulls(server)) == ("small", [])
    registry = request.getfixturevalue("registry")
    assert (retry(offline=True), retry(profile="small"), registry.requests) == ("small", "small", [])
    runpy.run_path(str(ROOT / "scripts/before_serving.py"), run_name="__main__")
    assert Settings.load().remembered().profile == "local"
    asked = len(server.requests), len(registry.requests)
    assert (retry(), (len(server.requests), len(registry.requests))) == ("local", asked)


def test_a_retry_that_fails_keeps_the_profile_and_waits_for_another_day(run, ollama, registry):
    ollama(local=REFUSED)
    assert run() == "medium"
    server = ollama(local=REFUSED, medium=REFUSED)
    assert retry() == retry() == "medium"
    assert pulls(server) == [model_of("local"), model_of("medium")]
    path = Settings.load().remembered_file
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | {"retried": "2020-01-01"}))
    ollama()
    assert retry() == "local"


@pytest.mark.parametrize("is_released_file", [False, True])
def test_an_ollama_that_is_installed_later_is_taken_up(is_released_file, run, ollama, registry):
    assert run() == "quote"
    if is_released_file:
        reason = "This machine has 16 cores. local could not be set up: Ollama is not installed."
        Settings.load().remembered_file.write_text(f"version: 1\nprofile: quote\nreason: '{reason}'\n")
    assert (retry(), registry.requests) == ("quote", [])
    ollama()
    assert retry() == "local"


@pytest.mark.parametrize("options", [{}, {"profile": "small"}], ids=["too slow", "named"])
def test_a_profile_that_was_too_slow_or_named_is_not_tried_again(options, run, ollama, registry):
    ollama(seconds=30)
    assert run(Machine(4, 8), **options) == "small"
    server = ollama()
    assert (retry(), server.requests) == ("small", [])


def test_a_named_profile_is_never_swapped(run, ollama):
    server = ollama(local=REFUSED)
    with pytest.raises(ServiceError, match="no such host"):
        run(profile="local")
    assert pulls(server) == [model_of("local")]
    assert Settings.load().remembered() is None


def test_a_named_profile_is_remembered_and_still_never_swapped(run, ollama):
    ollama()
    assert run(profile="small") == run() == "small"
    assert not is_set_up(Settings.load(profile="local"))
    ollama(small=REFUSED)
    with pytest.raises(ServiceError):
        run()
    assert Settings.load().remembered().profile == "small"


def test_without_ollama_we_give_the_command_and_carry_on_in_quote(run):
    assert run() == "quote"
    assert run.said[-1].count(install_command()) == 1
    with pytest.raises(SetupError, match="Ollama is not installed"):
        run(profile="small")


def test_offline_downloads_nothing(run, ollama, home, tmp_path):
    program(tmp_path / "bin", "micromamba", "open('called', 'w')")
    assert run(offline=True) == "quote"
    assert not (tmp_path / "called").exists()

    server = ollama()
    with pytest.raises(SetupError, match="without --offline"):
        run(profile="small", offline=True)
    assert pulls(server) == []

    configure(home, "someone/absent")
    with pytest.raises(SetupError, match="someone/absent is not on this machine"):
        run(profile="quote", offline=True)
    assert not is_set_up(Settings.load())


def test_from_hub_never_falls_back_on_the_registry(run, ollama):
    server = ollama()
    with pytest.raises(SetupError, match="names no Hugging Face source"):
        run(profile="local", from_hub=True)
    assert pulls(server) == []


def test_a_cloud_profile_needs_its_key_and_is_never_chosen_for_one(run, monkeypatch):
    with serve({}) as cloud:
        monkeypatch.setenv("OPENAI_BASE_URL", cloud.url)
        with pytest.raises(SetupError, match="OPENAI_API_KEY"):
            run(profile="openai")
        monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
        assert run() == "quote"
        assert run(profile="openai") == "openai"
    assert cloud.requests == []


@posix_only
def test_conda_installs_ollama_and_a_failed_gpu_build_gives_way_to_the_cpu_one(run, home, tmp_path):
    stand_in = f"""
import os, sys
sys.path.insert(0, {str(ROOT)!r})
from tests.support import loopback
tags = loopback.Response({{"models": [{{"name": {model_of("local")!r}}}]}})
server = loopback.Server({{"/api/tags": tags}})
server.socket = loopback.socket.create_server(("127.0.0.1", int(os.environ["OLLAMA_HOST"].split(":")[-1])))
server.serve_forever()
"""
    program(tmp_path / "package", "ollama", stand_in)
    conda = """
import shutil, sys
print(sys.argv[-1], file=open("asked", "a"))
assert "cpu" in sys.argv[-1]
shutil.copytree("package", sys.argv[sys.argv.index("--prefix") + 1] + "/bin")
"""
    program(tmp_path / "bin", "conda", conda)
    assert run(Machine(8, 16, "NVIDIA")) == run() == "local"
    assert (tmp_path / "asked").read_text().split() == ["ollama=*=cuda*", "ollama=*=cpu*"]
    assert not OllamaServer(os.environ["OLLAMA_HOST"], home).answers()


def test_from_hub_imports_into_real_ollama(run, ollama_url, home, tmp_path):
    name = f"{TINY_MODEL}-{os.getpid()}"
    chat = {
        "provider": "ollama",
        "model": name,
        "base_url": ollama_url,
        "hub": {"repository": TINY_REPOSITORY},
    }
    configure(home, model_folder(tmp_path), tiny={"chat": chat})
    server = OllamaServer(ollama_url, home)
    assert not server.has_model(name)
    assert run(profile="tiny", from_hub=True) == "tiny"
    assert server.has_model(name)
    httpx.request("DELETE", f"{ollama_url}/api/delete", json={"model": name}, trust_env=False)


@pytest.mark.parametrize("has_extra", [True, False])
def test_the_speech_model_is_wanted_only_with_its_extra_and_never_stops_set_up(run, monkeypatch, has_extra):
    monkeypatch.setattr("localguide.operations.setup.install.can_decode", lambda: has_extra)
    assert run(profile="quote", speech_model="someone/absent", offline=True) == "quote"
    assert any(line.startswith("Warning: voice") for line in run.said) == has_extra


def test_a_pulled_medium_gets_our_template_which_has_its_reasoning_off(run, ollama):
    server = ollama()
    assert run(profile="medium") == "medium"
    [created] = server.bodies("/api/create")
    assert (created["model"], created["from"]) == (
        Settings.load().profiles["medium"].chat.model,
        model_of("medium"),
    )
    assert "/no_think" in created["template"] and created["template"].endswith("<think>\n\n</think>\n")


def test_medium_is_chosen_only_where_it_meets_the_deadline_but_is_given_if_asked_for(run, ollama):
    ollama(seconds=30)
    assert run(Machine(4, 8)) == "small"
    assert "30 s over an answer" in Settings.load().remembered().reason
    assert run(Machine(4, 8), profile="medium") == "medium"


@pytest.mark.parametrize(("machine", "is_wanted"), [(LARGE, True), (Machine(2, 4), False)])
def test_the_second_judge_is_wanted_only_with_the_memory_for_it_and_never_stops_set_up(
    run, monkeypatch, machine, is_wanted
):
    monkeypatch.delenv("LOCALGUIDE_SECOND_JUDGE")
    monkeypatch.setattr("localguide.providers.encoders.local.SECOND_JUDGE", "someone/absent")
    assert run(machine, profile="quote", offline=True) == "quote"
    assert any("without the second judge" in line for line in run.said) == is_wanted


def test_smollm3_is_written_as_a_gguf_with_its_rotary_rows_reordered(tmp_path):
    config = {
        "num_hidden_layers": 1, "max_position_embeddings": 64, "hidden_size": 8, "intermediate_size": 16,
        "num_attention_heads": 2, "num_key_value_heads": 1, "rms_norm_eps": 1e-6, "vocab_size": 4,
        "rope_theta": 5e6, "bos_token_id": 3, "eos_token_id": 3,
    }  # fmt: skip
    added = [{"id": 3, "content": "<|im_end|>", "special": True}]
    tokenizer = {"model": {"vocab": {"a": 0, "b": 1, "ab": 2}, "merges": [["a", "b"]]}, "added_tokens": added}
    for name, content in (("config.json", config), ("tokenizer.json", tokenizer)):
        (tmp_path / name).write_text(json.dumps(content))
    rows = np.repeat(np.arange(8, dtype=np.float32)[:, None], 8, axis=1)
    weights = {f"model.layers.0.self_attn.{part}_proj.weight": rows for part in "qv"}
    save_file(weights | {"model.norm.weight": np.ones(8, np.float32)}, tmp_path / "model.safetensors")
    write_gguf(tmp_path, tmp_path / "model.gguf")
    read = gguf.GGUFReader(tmp_path / "model.gguf")
    tensors = {tensor.name: tensor.data for tensor in read.tensors}
    assert tensors["blk.0.attn_q.weight"][:, 0].tolist() == [0, 2, 1, 3, 4, 6, 5, 7]
    assert tensors["blk.0.attn_v.weight"].tolist() == rows.tolist()
    assert read.fields["tokenizer.ggml.tokens"].contents() == ["a", "b", "ab", "<|im_end|>"]


def test_a_vision_model_that_cannot_be_had_does_not_stop_set_up(run, home, tmp_path):
    configure(home, model_folder(tmp_path), quote={"vision": {"model": "someone/absent"}})
    assert run(profile="quote", offline=True) == "quote"
    assert any("will not be described" in line and "someone/absent" in line for line in run.said)
