"""A file of the wrong kind is called what it is, with help that fits."""

import gzip
import io
import random
import zipfile

import pytest
from PIL import Image

from tests.support.tiled import read, refusal, tileset


def zipped():
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("map.tmx", "<map/>")
    return stream.getvalue()


def image(format):
    Image.new("RGB", (4, 4)).save(stream := io.BytesIO(), format)
    return stream.getvalue()


EITHER_WAY = [
    pytest.param(zipped(), "is a zip archive", "unpack", id="zip"),
    pytest.param(gzip.compress(b"<map/>"), "is an archive", "unpack", id="gzip"),
    pytest.param(
        b"version https://git-lfs.github.com/spec/v1\nsize 9\n", "is a Git LFS pointer", "lfs pull", id="lfs"
    ),
    pytest.param(b"\n\n<!DOCTYPE html>\n<html><meta a><p>", "is a web page", "download", id="html"),
    pytest.param(b"<html><body/></html>", "is a web page", "download", id="xhtml"),
    pytest.param(b'<?xml version="1.0"?>\n<!-- a -->\n<svg/>', "is an SVG drawing", "PNG", id="svg"),
    pytest.param(image("TIFF"), "is a TIFF image", "PNG", id="tiff"),
    pytest.param(bytes(900), "is full of zero bytes", "restore", id="zeros"),
]


@pytest.mark.parametrize(
    ("content", "message", "help"),
    [
        *EITHER_WAY,
        *(
            pytest.param(image(each), "is an image", "tileset", id=each)
            for each in ("PNG", "JPEG", "GIF", "BMP", "WEBP")
        ),
        pytest.param(b"<" + random.Random(1).randbytes(900), "is binary data", "Tiled saved", id="binary"),
        (b"%PDF-1.4\n", "is a PDF document", "Tiled saved"),
        (b"{\\rtf1 <map/>}", "is rich text", "plain text"),
        (b"404: Not Found", 'starts with "404: Not Found", so it is not Tiled\'s XML or JSON', "Tiled saved"),
        (b"[section]\nkey=1", 'starts with "[section]"', "Tiled saved"),
        (b"{junk}", 'starts with "{junk}"', "Tiled saved"),
        (b"Title\n=======\n", 'starts with "Title"', "Tiled saved"),
        ("hello".encode("utf-16"), 'starts with "hello"', "Tiled saved"),
        (b"caf\xe9", 'starts with "caf', "Tiled saved"),
        (b"<<<<<<< HEAD\n<map/>\n=======\n>>>>>>> b", "has an unresolved merge conflict", "both sides"),
        ("<map>".encode("utf-16"), "is cut short", "restore"),
    ],
)
def test_a_map_that_is_something_else(tmp_path, content, message, help):
    (tmp_path / "map.tmx").write_bytes(content)
    fault = refusal(tmp_path / "map.tmx")
    assert fault.rule == "unreadable"
    assert fault.message.startswith(f"the file {message}")
    assert help in fault.help


def test_a_slip_at_the_start_of_a_json_file_is_still_broken_json(tmp_path):
    (tmp_path / "map.tmj").write_text("{'width': 4}")
    assert refusal(tmp_path / "map.tmj").message.startswith("the JSON is broken")


@pytest.mark.parametrize(
    ("content", "message", "help"),
    [
        *EITHER_WAY,
        pytest.param(image("PNG")[:40], "is damaged or cut short", "restore", id="cut"),
        (b"", "is empty", "restore"),
        (b"<tileset/>", "is not a PNG, JPEG, GIF, BMP or WebP file", "choose an image"),
    ],
)
def test_an_image_that_is_something_else(tmp_path, content, message, help):
    (tmp_path / "a.png").write_bytes(content)
    (fault,) = read(tmp_path, tileset(image="a.png")).faults
    assert fault.message.startswith(f'the image "a.png" {message}')
    assert help in fault.help
