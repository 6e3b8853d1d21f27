"""Reads PDFs and pictures as a person with a phone would."""

from io import BytesIO

import pypdfium2
import zxingcpp
from PIL import Image


def pdf_pictures(pdf, dpi=150):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=dpi / 72, grayscale=True).to_pil().copy() for page in document]


def pdf_texts(pdf):
    """Each page's text, on one line."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def links_in_pdf(pdf, dpi=150):
    """What the QR codes on the rendered pages say, in reading order."""
    return [link for picture in pdf_pictures(pdf, dpi) for link in _links(picture)]


def links_in_picture(png):
    return _links(Image.open(BytesIO(png)))


def _links(picture):
    codes = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    quarter = picture.height / 4
    codes.sort(key=lambda code: (code.position.top_left.y // quarter, code.position.top_left.x))
    return [code.text for code in codes]
