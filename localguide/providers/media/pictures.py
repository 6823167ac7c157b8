"""A photograph as a level scan for Tesseract, or a small copy for a model. It needs the photo extra."""

from collections.abc import Iterator
from io import BytesIO
from itertools import islice

import numpy as np
from PIL import Image, ImageFilter, ImageOps

from localguide.errors import InputError

MOST_PIXELS = 65_000_000
_FORMATS = ("JPEG", "PNG", "WEBP")
_LONGEST_SIDE = 1600
# The background is the median over a tenth of the picture, found on a small copy.
_SMALL_SIDE, _NEIGHBOURHOOD = 160, 17
_CLOSE_UP_SIDE, _CLOSE_UP_NEIGHBOURHOOD = 400, 61
# Keeps the noise of a dark corner from counting as contrast.
_DARKNESS = 24
_FAINTEST_INK = 0.2
_LEAST_INK_PIXELS, _MOST_INK_PIXELS = 60, 40_000
_MOST_SKEW = 25


def small_jpeg(content: bytes, side: int) -> bytes:
    """Returns a small upright copy of the pixels alone, without EXIF or any other metadata."""
    picture, copy = _open(content, side), BytesIO()
    Image.frombytes("RGB", picture.size, picture.tobytes()).save(copy, "JPEG", quality=90)
    return copy.getvalue()


def scans_of(content: bytes) -> Iterator[bytes]:
    """Yields the picture as a scan, each way up and the likeliest first. Nothing where it is blank."""
    picture = _open(content, _LONGEST_SIDE).convert("L")
    scans = _turns(_ink(picture, _NEIGHBOURHOOD))
    yield from islice(scans, 1)
    # Letters that fill the picture are broader than that neighbourhood.
    picture.thumbnail((_CLOSE_UP_SIDE, _CLOSE_UP_SIDE))
    yield from islice(_turns(_ink(picture, _CLOSE_UP_NEIGHBOURHOOD)), 1)
    yield from scans


def _turns(ink: Image.Image) -> Iterator[bytes]:
    rows, columns = np.nonzero(np.asarray(ink) > 127)
    if len(rows) < _LEAST_INK_PIXELS:
        return
    chosen = np.random.default_rng(0).permutation(len(rows))[:_MOST_INK_PIXELS]
    points = columns[chosen] + 1j * rows[chosen]
    upright, sideways = _slope(points, 0), _slope(points, 90)
    for angle in (upright, sideways, sideways + 180, upright + 180):
        level = ink.rotate(angle, Image.Resampling.BICUBIC, expand=True)
        content = BytesIO()
        ImageOps.invert(ImageOps.expand(level, 20)).save(content, "PPM")
        yield content.getvalue()


def _open(content: bytes, side: int) -> Image.Image:
    too_large = InputError(f"The photograph has over {MOST_PIXELS // 10**6} megapixels. Send a smaller one.")
    try:
        with Image.open(BytesIO(content), formats=_FORMATS) as stored:
            if stored.width * stored.height > MOST_PIXELS:
                raise too_large
            stored.draft("RGB", (side, side))
            stored.thumbnail((side, side))
            picture = ImageOps.exif_transpose(stored).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError("The photograph is damaged, or not a JPEG, PNG or WebP picture.") from error
    # Both black and white letters show against grey.
    return Image.alpha_composite(Image.new("RGBA", picture.size, "grey"), picture).convert("RGB")


def _ink(picture: Image.Image, neighbourhood: int) -> Image.Image:
    """Returns how far each pixel stands out from its surroundings, whether darker or lighter."""
    small = ImageOps.contain(picture, (_SMALL_SIDE, _SMALL_SIDE)) if min(picture.size) > 16 else picture
    background = small.filter(ImageFilter.MedianFilter(neighbourhood))
    # A range, so that the edge of a board or a shadow leaves no line.
    darkest, lightest = (
        np.asarray(background.filter(bound).resize(picture.size, Image.Resampling.BILINEAR), np.float32)
        for bound in (ImageFilter.MinFilter(3), ImageFilter.MaxFilter(3))
    )
    grey = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.6)), np.float32)
    contrast = np.maximum((darkest - grey) / (darkest + _DARKNESS), (grey - lightest) / (grey + _DARKNESS))
    marked = contrast[contrast > _FAINTEST_INK / 2]
    full = max(_FAINTEST_INK, float(np.percentile(marked, 75)) if marked.size else 0)
    return Image.fromarray((np.clip(contrast / full * 1.25 - 0.25, 0, 1) * 255).astype(np.uint8))


def _slope(points: np.ndarray, around: int) -> float:
    """Returns the angle at which the ink falls into the sharpest rows."""

    def sharpness(angle: float) -> float:
        heights = (points * np.exp(-1j * np.radians(angle))).imag
        rows = np.bincount(((heights - heights.min()) / 4).astype(int))
        return float(np.square(np.diff(rows, prepend=0, append=0)).sum())

    return max((around + step / 4 for step in range(-4 * _MOST_SKEW, 4 * _MOST_SKEW + 1)), key=sharpness)
