"""Files past a limit are refused, by a process that has too little memory to have read them."""

import struct
import subprocess
import sys
import zipfile

import pytest

from localguide.errors import InputError, SetupError
from localguide.library import limits
from localguide.library.city import read_city
from localguide.library.readers.markdown import read_markdown
from localguide.library.sidecars import read_sidecar
from tests.conftest import ROOT
from tests.support.saved_files import repack, save, saved, word_body, word_file, workbook, write_epub

READ_UNDER_CAP = """
import resource, sys
import openpyxl  # Before the cap, because the threads of NumPy reserve memory for each core.
from pathlib import Path
from localguide.errors import InputError
from localguide.library.readers import read_guide

in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 400_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
for name in sys.argv[1:]:
    try:
        print("read", len(read_guide(Path(name)).blocks))
    except InputError as error:
        print("out of memory" if isinstance(error.__cause__, MemoryError) else error)
"""


def sparse(path, size):
    with path.open("wb") as file:
        file.truncate(size)
    return path


def with_vast_part(path):
    archive = zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("picture.bmp", "w") as part:
        for _ in range(limits.MOST_UNPACKED_BYTES // 10**6 + 1):
            part.write(bytes(10**6))
    return path


def understated(path, original):
    content = bytearray(original.read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, 1000)
    return save(path, bytes(content))


def merged_all_over(path):
    book = workbook([["Fares"], ["Route", "Fare"]] * 50)
    book.active.merged_cells.add("A1:XFD1048576")
    return saved(path, book)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
def test_each_limit_refuses_a_file_before_it_fills_memory(tmp_path):
    vast = with_vast_part(saved(tmp_path / "vast.docx", word_file("Boats")))
    book = write_epub(tmp_path / "a.epub", ["<p>Boats</p>"])
    causes = {
        sparse(tmp_path / "a.pdf", limits.MOST_FILE_BYTES + 1): "over the limit of 500 MB",
        sparse(tmp_path / "a.txt", limits.MOST_TEXT_BYTES + 1): "over the limit of 10 MB",
        vast: "unpacked, it is",
        understated(tmp_path / "understated.docx", vast): "damaged",
        repack(book, {"EPUB/0.xhtml": bytes(limits.MOST_MARKUP_BYTES)}): "its text and markup",
        word_body(tmp_path / "tags.docx", "<w:p/>" * limits.MOST_TAGS): "tags",
        save(tmp_path / "a.html", "<p>" * (limits.MOST_TAGS + 1)): "tags",
        save(tmp_path / "b.html", "<table>" + "<tr><td colspan=999 rowspan=999>a<td>b" * 2000): "cells",
        merged_all_over(tmp_path / "a.xlsx"): "cells",
        save(tmp_path / "a.csv", "a,b,c,d,e\n" * (limits.MOST_CELLS // 4)): "cells",
        save(tmp_path / "b.csv", "Route," + "x" * 50_000 + "\n" + "a,1\n" * 5000): "characters",
        save(tmp_path / "a.md", "a\n\n" * limits.MOST_LINES): "lines",
        save(tmp_path / "b.md", "*a* " * limits.MOST_TAGS): "formatting marks",
        save(tmp_path / "a.json", "[" + '"a",' * limits.MOST_BLOCKS + '"a"]'): "paragraphs and rows",
        saved(tmp_path / "fine.docx", word_file("Boats")): "read 1",
    }
    run = subprocess.run(
        [sys.executable, "-c", READ_UNDER_CAP, *causes],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    for cause, message in zip(causes.values(), run.stdout.splitlines(), strict=True):
        assert cause in message


@pytest.mark.parametrize("form", ["[{}]", "{{<<: [{}]}}"])
def test_nested_yaml_aliases_are_refused_wherever_yaml_is_read(tmp_path, form):
    levels = [f"k{n}: &k{n} " + form.format(", ".join([f"*k{n - 1}"] * 9)) for n in range(1, 12)]
    nested = "\n".join(["k0: &k0 {a: b}", *levels, "title: *k11", ""])
    (tmp_path / "guide.md").write_text(f"---\n{nested}---\nThe tower is tall.")
    (tmp_path / "notes.yaml").write_text(nested)
    (tmp_path / "city.yaml").write_text(nested)
    with pytest.raises(InputError, match="aliases"):
        read_markdown(tmp_path / "guide.md")
    with pytest.raises(InputError, match="not valid YAML"):
        read_sidecar(tmp_path / "notes.txt")
    with pytest.raises(SetupError, match="aliases"):
        read_city(tmp_path)
