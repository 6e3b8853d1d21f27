"""Links as QR codes."""

import segno
from PIL import Image

from sekundant_bot.render.drawing import Picture
from sekundant_bot.render.layout import Box

_SIDE = 720
_CAPTION = 130


def qr_image(link: str, scale: int = 1) -> Image.Image:
    """With its white margin, `scale` pixels to a square."""
    rows = [bytes(row) for row in segno.make_qr(link, error="m").matrix_iter()]
    image = Image.frombytes(
        "1", (len(rows), len(rows)), bytes(not dark for row in rows for dark in row), "raw", "1;8"
    )
    return image.resize((len(rows) * scale, len(rows) * scale), Image.Resampling.NEAREST)


def qr_picture(link: str, caption: str) -> bytes:
    code = qr_image(link)
    side = _SIDE // code.width * code.width
    margin = (_SIDE - side) // 2
    picture = Picture(_SIDE, _SIDE + (_CAPTION + 30 if caption else 0))
    picture.paste(code, Box(margin, margin, side, side))
    picture.write(caption, Box(40, _SIDE, _SIDE - 80, _CAPTION), 48, bold=True, align="centre")
    return picture.png()
