"""Turn a picture, or the telling frames of an animation, into stills that OCR reads well. It runs in OCR's process."""

from __future__ import annotations

import io
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from tracetriage.errors import InputError

if TYPE_CHECKING:  # Pillow comes with the extra `ocr`, and every module must import without it.
    from PIL import Image

MOST_PIXELS = 25_000_000
MOST_FRAMES = 3_000
MOST_ANIMATED_PIXELS = 2_000_000_000  # In all frames together.
MOST_STILLS = 4
LONGEST_SIDE = 3_900
MARGIN = 16  # Text that touches the edge loses its first letter.

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_ANIMATED_FORMATS = ("PNG", "GIF", "WEBP")  # A JPEG's further frames are previews.
_SMALL, _LARGE = 1_200_000, 2_500_000  # OCR sees a picture scaled to these pixels.
_TALLEST = 2.25  # Times its width. A scrolled capture would be scaled past reading, so only its end is read.
_THUMBNAIL = (480, 480)
_CLEARED = 0.8  # A screen that keeps less than this share of its detail has been cleared or left.
_MID_GREY = 128
_TOO_MANY_PIXELS = f"it has more than the limit of {MOST_PIXELS:,} pixels"


class _AnimationFrame(NamedTuple):
    number: int
    milliseconds: float
    detail: float  # Grows with the amount of text.


def stills_in(data: bytes) -> list[Image.Image]:
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = MOST_PIXELS  # At twice this, Pillow refuses a frame that enlarges the picture.
    try:
        picture = Image.open(io.BytesIO(data), formats=_FORMATS)
        _check_size(picture)
        is_animated = picture.format in _ANIMATED_FORMATS and getattr(picture, "is_animated", False)
        numbers = _telling_frames(list(_frames_of(picture))) if is_animated else [0]
        stills = []
        for number in numbers:
            picture.seek(number)
            upright = ImageOps.exif_transpose(picture)  # A phone stores a photograph as its sensor lay.
            stills.append(_scaled(_opaque(upright)))
    except Image.DecompressionBombError:
        raise InputError(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError("the picture is damaged") from None
    return stills


def _check_size(picture: Image.Image) -> None:
    """Before any pixel is unpacked."""
    if picture.width * picture.height > MOST_PIXELS:
        raise InputError(_TOO_MANY_PIXELS)


def _frames_of(animation: Image.Image) -> Iterator[_AnimationFrame]:
    from PIL import Image, ImageFilter, ImageOps, ImageStat

    pixels = 0
    for number in count():
        try:
            animation.seek(number)
        except EOFError:
            return
        _check_size(animation)
        pixels += animation.width * animation.height
        if number == MOST_FRAMES or pixels > MOST_ANIMATED_PIXELS:
            raise InputError(f"it has more than the limit of {MOST_FRAMES:,} frames or {MOST_ANIMATED_PIXELS:,} pixels")
        thumbnail = animation.convert("RGBA")
        thumbnail.thumbnail(_THUMBNAIL, Image.Resampling.BOX)
        edges = _opaque(thumbnail).convert("L").filter(ImageFilter.FIND_EDGES)
        if min(edges.size) > 2:
            edges = ImageOps.crop(edges, 1)  # The filter only copies the outermost pixels.
        yield _AnimationFrame(number, animation.info.get("duration", 0), ImageStat.Stat(edges).sum[0])


def _telling_frames(frames: list[_AnimationFrame]) -> list[int]:
    """The last, those after which the screen was cleared, and those that stand longest. In their order."""

    def worth(frame: _AnimationFrame) -> tuple[bool, float, float]:
        is_then_cleared = frames[frame.number + 1].detail < _CLEARED * frame.detail
        return is_then_cleared, frame.milliseconds, frame.detail

    *earlier, last = frames
    best = sorted(earlier, key=worth, reverse=True)[: MOST_STILLS - 1]
    return sorted(frame.number for frame in (*best, last))


def _opaque(picture: Image.Image) -> Image.Image:
    """On black if what borders on the transparent parts is light, as a dark theme's text is. Else on white."""
    from PIL import Image, ImageFilter, ImageStat

    picture = picture.convert("RGBA")
    alpha = picture.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return picture.convert("RGB")
    outlines = alpha.filter(ImageFilter.FIND_EDGES)
    ink = ImageStat.Stat(picture.convert("L"), outlines)
    is_light = ink.count[0] > 0 and ink.mean[0] > _MID_GREY
    background = Image.new("RGBA", picture.size, "black" if is_light else "white")
    return Image.alpha_composite(background, picture).convert("RGB")


def _scaled(picture: Image.Image) -> Image.Image:
    from PIL import Image, ImageOps

    if picture.width * picture.height > 2 * _LARGE and picture.height > _TALLEST * picture.width:
        picture = picture.crop((0, picture.height - int(_TALLEST * picture.width), *picture.size))
    pixels = picture.width * picture.height
    wanted_pixels = min(max(pixels, _SMALL), _LARGE)
    scale = min(2, (wanted_pixels / pixels) ** 0.5, LONGEST_SIDE / max(picture.size))
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return ImageOps.expand(picture.resize(size, Image.Resampling.LANCZOS), MARGIN, picture.getpixel((0, 0)))
