"""Small DOCX, XLSX and EPUB files, written as their usual programs would."""

import io
import zipfile

import docx
import openpyxl
from ebooklib import epub

from localguide.library.chunking import cut_passages
from localguide.library.readers import read_guide


def save(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def passages(path):
    return [(found.section, found.text) for found in cut_passages(read_guide(path), path.name, "Untitled")]


def workbook(rows, title="Sheet1"):
    book = openpyxl.Workbook()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    return book


def word_file(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return document


def saved(path, document):
    document.save(path)
    return path


def write_epub(path, chapters, published=None):
    """The manifest lists the chapters backwards, so that only the spine gives their order."""
    book = epub.EpubBook()
    book.set_title("Harbour")
    if published:
        book.add_metadata("DC", "date", published)
    items = [
        epub.EpubHtml(file_name=f"{n}.xhtml", title="x", content=text) for n, text in enumerate(chapters)
    ]
    for item in [*reversed(items), epub.EpubNcx(), epub.EpubNav()]:
        book.add_item(item)
    book.toc, book.spine = items, ["nav", *items]
    epub.write_epub(str(path), book, {"epub3_pages": False})
    return path


def repack(path, changes):
    """Replaces or adds parts of an archive. None removes one."""
    with zipfile.ZipFile(io.BytesIO(path.read_bytes())) as old:
        parts = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, content in parts.items():
            if content is not None:
                new.writestr(name, content)
    return path


def word_body(path, xml):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f'<w:document xmlns:w="{namespace}"><w:body>{xml}</w:body></w:document>'
    return repack(saved(path, word_file()), {"word/document.xml": body})
