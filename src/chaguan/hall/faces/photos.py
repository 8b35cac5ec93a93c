"""Making a small square JPEG of an uploaded picture. Nothing but its pixels is carried over."""

from io import BytesIO

from PIL import Image, ImageOps

from chaguan.core.errors import ChaguanError
from chaguan.hall.faces.errors import FaceRefusal

SIDE = 256
MAX_SIDE = 2048

_FORMATS = ("JPEG", "PNG", "WEBP")
_PAPER = "#f6efdc"  # behind what is transparent


def encoded_again(upload: bytes) -> bytes:
    square = _decoded_square(upload)
    photo, file = Image.new("RGB", square.size, _PAPER), BytesIO()
    photo.paste(square, mask=square)
    photo.save(file, "JPEG", quality=85)
    return file.getvalue()


def _decoded_square(upload: bytes) -> Image.Image:
    too_large = ChaguanError(FaceRefusal.TOO_MANY_PIXELS, most=MAX_SIDE)
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as picture:  # reads only the header
            if max(picture.size) <= MAX_SIDE:
                return ImageOps.fit(ImageOps.exif_transpose(picture).convert("RGBA"), (SIDE, SIDE))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except Exception:  # Pillow's decoders raise many kinds, and name no list of them
        raise ChaguanError(FaceRefusal.NOT_A_PICTURE) from None
    raise too_large
