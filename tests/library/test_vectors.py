import json
import os
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from localguide.library import vectors
from tests.conftest import ROOT
from tests.library.test_index_changes import FARE, SOUP, Office

beside_faiss = pytest.mark.skipif(sys.platform == "darwin", reason="FAISS is not installed on macOS")
# Other packages would look for macOS's own modules, so the pretence lasts for one import.
AS_MACOS = """
import json, sys
import localguide.library, localguide.providers.protocols
real, sys.platform = sys.platform, "darwin"
import localguide.library.vectors
sys.platform = real

import pathlib
import localguide.assistant, localguide.operations.packs.city
from tests.library.test_vectors import index_and_search
print(json.dumps([index_and_search(pathlib.Path("mac")), "faiss" in sys.modules]))
"""


def random_rows(count, width=384):
    rows = np.random.default_rng(count).normal(size=(count, width)).astype(np.float32)
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


@beside_faiss
@pytest.mark.parametrize("count", [0, 1, 70])
def test_the_file_is_the_one_that_faiss_writes(count):
    import faiss

    rows, index = random_rows(count), faiss.IndexFlatIP(384)
    index.add(rows)
    written = faiss.serialize_index(index).tobytes()
    assert vectors.serialize(rows) == written
    assert np.array_equal(vectors.deserialize(written), rows)


def test_a_damaged_header_or_another_length_is_refused():
    whole = vectors.serialize(random_rows(2, 3))
    flipped = [whole[:at] + bytes([whole[at] ^ 128]) + whole[at + 1 :] for at in range(45)]
    for content in [*flipped, *(whole[:end] for end in range(len(whole))), whole + bytes(4)]:
        with pytest.raises(ValueError):
            vectors.deserialize(content)


@beside_faiss
@pytest.mark.parametrize("count", [4, 50, 3000])
def test_numpy_finds_what_faiss_finds_in_the_same_order(count, monkeypatch):
    rows = random_rows(count)
    rows[-1] = rows[2] = query = rows[0]
    by_faiss = vectors.nearest(rows, query, 50)
    monkeypatch.setattr(vectors, "_USES_FAISS", False)
    monkeypatch.delattr(vectors, "faiss")
    by_numpy = vectors.nearest(rows, query, 50)
    assert list(dict(by_numpy)) == list(dict(by_faiss))
    assert dict(by_numpy) == pytest.approx(dict(by_faiss), abs=1e-6)
    assert list(dict(by_numpy))[:3] == [count - 1, 2, 0]


def index_and_search(folder):
    office = Office(folder.resolve())
    office.write(soup_txt=SOUP, ferry_txt=FARE)
    found = office.live_index().library().by_meaning("barley soup")
    [path] = office.index.rglob("*.zip")
    with zipfile.ZipFile(path) as archive:
        return [archive.read("vectors.faiss").hex(), [[row, round(score, 4)] for row, score in found]]


def test_macos_indexes_and_searches_alike_and_never_loads_faiss(tmp_path):
    variables = os.environ | {"PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-c", AS_MACOS], env=variables)
    (stored, found), has_faiss = json.loads(printed)
    assert [stored, found] == index_and_search(tmp_path / "here")
    assert len(found) > 1 and not has_faiss
