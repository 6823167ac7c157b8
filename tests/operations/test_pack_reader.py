"""A pack is a stranger's file."""

import hashlib
import io
import json
import stat
import zipfile
from contextlib import suppress
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from localguide.errors import InputError
from localguide.operations.packs.archive import Pack, check_names, write_archive
from localguide.operations.packs.city import read_packed_index
from tests.support.packed import JUNE, MAY, REVISION, Machine, members_of, remade, sealed

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=5,
)
PARTS = st.sampled_from(
    ["..", ".", "", "a", "A", "é", "e\u0301", "C:", "\\", "..\\b", "\0", ".. "]
) | st.text(max_size=4)
NAMES = st.lists(PARTS, min_size=1, max_size=3).map("/".join)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return Machine(tmp_path_factory.mktemp("office")).set_up(MAY).pack()


def opened(content):
    return Pack(io.BytesIO(content))


@given(
    st.dictionaries(
        st.text("abç日 -", min_size=1, max_size=6).map("guides/x{}".format), st.binary(max_size=99)
    )
)
def test_what_is_written_is_read(pack, members):
    write_archive(file := io.BytesIO(), opened(pack.read_bytes()).manifest, members)
    again = Pack(file)
    assert {name: again.read(name) for name in again.manifest.files} == members


@given(st.data())
def test_any_change_cut_or_addition_is_refused(pack, data):
    whole = pack.read_bytes()
    start = data.draw(st.integers(0, len(whole)))
    end = data.draw(st.sampled_from([start, start + 1, start + 9, len(whole)]))
    changed = whole[:start] + data.draw(st.binary(max_size=9)) + whole[end:]
    if changed != whole:
        with pytest.raises(InputError):
            opened(changed)


def test_every_byte_of_the_headers_counts(pack):
    write_archive(file := io.BytesIO(), opened(pack.read_bytes()).manifest, {"guides/a.txt": b"A guide."})
    whole = file.getvalue()
    for place in (*range(60), *range(whole.index(b"PK\3\4", 4), len(whole))):
        for bits in (1, 0x88):
            with pytest.raises(InputError):
                opened(whole[:place] + bytes([whole[place] ^ bits]) + whole[place + 1 :])


@given(st.lists(NAMES, min_size=1, max_size=3))
def test_names_that_pass_stay_in_their_folder_and_apart(names):
    try:
        check_names(names)
    except InputError:
        return
    for root in (PurePosixPath("/root"), PureWindowsPath("D:/root")):
        paths = [root / name for name in names]
        assert all(root in path.parents and ".." not in path.parts for path in paths)
        assert len(set(paths)) == len(names)
        assert not any(one in other.parents for one in paths for other in paths)


@given(st.data())
def test_any_value_in_the_manifest_or_the_index_is_read_or_refused(pack, data):
    def scramble(part):
        key = data.draw(st.sampled_from(sorted(part) if isinstance(part, dict) else range(len(part))))
        if isinstance(part[key], dict | list) and part[key] and data.draw(st.booleans()):
            scramble(part[key])
        else:
            part[key] = data.draw(ANYTHING)

    if name := data.draw(st.sampled_from([None, "index/files.json", "index/passages.json"])):
        scramble(content := json.loads(members_of(pack)[name]))
        changed = remade(pack, {name: json.dumps(content).encode()})
    else:
        changed = remade(pack, edit=scramble)
    with suppress(InputError):
        index = read_packed_index(opened(changed))
        assert len(index.vectors) == len(index.passages)
        assert {passage.location for passage in index.passages} <= set(MAY)


def header(name, **fields):
    made = zipfile.ZipInfo(name)
    for field, value in fields.items():
        setattr(made, field, value)
    return made


def adding(name, content=b"x"):
    return lambda pack: remade(pack, {name: content})


def saying(**fields):
    return lambda pack: remade(pack, edit=lambda manifest: manifest.update(fields))


def replacing(name, old, new):
    return lambda pack: remade(pack, {name: members_of(pack)[name].replace(old, new)})


def listing(**fields):
    return lambda pack: remade(
        pack, edit=lambda manifest: manifest["files"]["guides/ferry.txt"].update(fields)
    )


def with_wrong_weights(pack):
    def lie(manifest):
        manifest["files"][f"encoders/{'c' * 40}/model.safetensors"]["sha256"] = hashlib.sha256().hexdigest()
        manifest["encoders"][0]["revision"] = "c" * 40

    moved = {
        name.replace(REVISION, "c" * 40): content
        for name, content in members_of(pack).items()
        if REVISION in name
    }
    return remade(pack, moved, lie)


def naming_encoder(pack):
    return remade(
        pack, edit=lambda manifest: manifest["encoders"].append(manifest["encoders"][0] | {"name": "../x"})
    )


BAD = {
    "cut": (lambda pack: pack.read_bytes()[:-1], "cut short"),
    "empty": (lambda pack: b"", "not a pack"),
    "upwards": (adding("guides/../../x.txt"), "leaves its folder"),
    "absolute": (adding("/x.txt"), "leaves its folder"),
    "link": (adding(header("guides/x.txt", external_attr=stat.S_IFLNK << 16)), "a link"),
    "case": (adding("guides/Ferry.txt"), "only in case"),
    "file as folder": (adding("guides/ferry.txt/x.txt"), "twice"),
    "twice": (lambda pack: sealed([*members_of(pack).items(), ("guides/ferry.txt", b"x")]), "twice"),
    "unlisted": (lambda pack: sealed([*members_of(pack).items(), ("guides/x.txt", b"x")]), "altered"),
    "compressed": (
        adding(header("guides/x.txt", compress_type=zipfile.ZIP_DEFLATED), bytes(9999)),
        "altered",
    ),
    "size": (listing(size=3), "altered"),
    "checksum": (listing(sha256="0" * 64), "does not belong"),
    "weights": (with_wrong_weights, "checksum"),
    "hidden": (adding("guides/.git/config"), "hidden"),
    "code": (adding(f"encoders/{REVISION}/model.py"), "no model needs"),
    "poisoned": (adding(f"encoders/{REVISION}/vocab.txt"), "differs from the pack's"),
    "encoder": (naming_encoder, "not a model's name"),
    "city": (saying(city="../elsewhere"), "name of a folder"),
    "too new": (saying(version=2, novelty=True), "newer localguide"),
    "index too new": (replacing("index/files.json", b'"format":', b'"format":9'), "newer localguide"),
    "no index": (adding("index/vectors.f32", None), "lacks"),
    "vectors": (adding("index/vectors.f32", b"abcd"), "index is not valid"),
    "source": (replacing("index/passages.json", b"ferry.txt", b"../../x"), "does not belong"),
    "settings": (adding("guides/kiosk.yaml", b"colours: 3"), "kiosk.yaml"),
}


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("case", BAD)
def test_a_bad_pack_is_refused_and_changes_nothing(pack, tmp_path, case):
    spoil, cause = BAD[case]
    (tmp_path / "bad.pack").write_bytes(spoil(pack))
    kiosk = Machine(tmp_path / "kiosk").set_up(JUNE)
    before = kiosk.files()
    with pytest.raises(InputError, match=cause):
        kiosk.unpack(tmp_path / "bad.pack")
    assert kiosk.files() == before
    assert {path.name for path in tmp_path.iterdir()} == {"bad.pack", "kiosk"}
