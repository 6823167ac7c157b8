"""What Word and Excel files say about themselves."""

import zipfile
from pathlib import Path

from localguide.library.guide_dates import recorded_date


def saved_date(path: Path) -> str | None:
    """Returns the date in the file's properties. The libraries would give today's where there is none."""
    from lxml import etree

    with zipfile.ZipFile(path) as archive:
        if "docProps/core.xml" not in archive.namelist():
            return None
        try:
            details = etree.fromstring(archive.read("docProps/core.xml"))
        except etree.XMLSyntaxError:
            return None
    return recorded_date(details.findtext("{*}modified"), details.findtext("{*}created"))
