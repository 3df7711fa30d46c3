"""Puzzles in PNG and JPEG files."""

import csv
import json
import random
import shutil
import struct
import subprocess
import zlib

import pytest
from harness import DATA, QUEENS, ROOT, needs_data, queens

pytest.importorskip("PIL")
import renderings
from PIL import Image, ImageOps
from renderings import encoded

ROWS = ["AAABBCC", "AABBBDD", "AEBBBDD", "EEEBBFD", "EEBBFFF", "EGBGGFF", "EGGGGGG"]
TWO_STARS = queens(
    "draw",
    "https://puzz.link/p?starbattle/10/10/2/5g252c2qkgbakk98igse7g88cp3730so000u",
    "--format",
    "letters",
).stdout.split()
GIVEN = DATA / "screenshots"


def picture(rows=ROWS, style="bordered", **options):
    regions = [[ord(letter) - ord("A") for letter in row] for row in rows]
    return renderings.draw_board(random.Random(1), regions, style, 30, **options)


def attempt(data, *options):
    command = [QUEENS, "draw", "-", "--format", "json", *map(str, options)]
    result = subprocess.run(command, input=data, capture_output=True)
    assert result.returncode == (0 if result.stdout else 2), result.stderr
    regions = json.loads(result.stdout)["regions"] if result.stdout else []
    return ["".join(chr(64 + number) for number in row) for row in regions], result.stderr.decode()


def read(data, *options):
    rows, message = attempt(data, *options)
    assert rows, message
    return rows


def refusal(data, *options):
    rows, message = attempt(data, *options)
    assert not rows
    return message


def png(header, pixels):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    chunks = [(b"IHDR", struct.pack(">IIBBBBB", *header)), (b"IDAT", pixels), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*one) for one in chunks)


@needs_data
def test_the_given_screenshots():
    with open(GIVEN / "expected.tsv") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    assert len(cases) >= 15
    for case in cases:
        rows, message = attempt((GIVEN / case["file"]).read_bytes())
        assert ("/".join(rows) or "refuse") == case["answer"], (case["file"], message)


@pytest.mark.parametrize("style", renderings.STYLES)
def test_renderings_are_read(style):
    for seed in range(5):
        data, rows = renderings.random_picture(random.Random(f"{style} {seed}"), style)
        assert read(data) == rows, seed


@pytest.mark.parametrize("fault", renderings.FAULTS)
def test_faulty_renderings_never_give_another_puzzle(fault):
    for style in ("bordered", "lined", "dashed"):
        data, rows = renderings.faulty_picture(random.Random(f"{style} {fault}"), style, fault)
        assert attempt(data)[0] in ([], rows), style


@pytest.mark.parametrize("style", renderings.COLOURED)
def test_a_region_may_be_in_two_pieces(style):
    rows = [*ROWS[:-1], "EGGGGGA"]
    assert read(encoded(picture(rows, style))) == rows


def test_borders_part_regions_of_one_colour_and_outweigh_a_highlight():
    colours = [(250, 200, 150)] * 4 + [(150, 190, 255)] * 3
    assert read(encoded(picture(colours=colours, extra="highlight"))) == ROWS


def test_a_cut_that_leaves_a_smaller_puzzle_is_refused():
    rows = ["AABBBF", "AABCCF", "DABCCF", "DDEECF", "DEEEEF", "DDDEFF"]
    whole = picture(rows)
    assert read(encoded(whole)) == renderings.letters(rows)
    for end in (175, 180, 184, 192):
        assert "cut off" in refusal(encoded(whole.crop((10, 10, end, end))))


@pytest.mark.parametrize("style", renderings.STYLES)
@pytest.mark.parametrize("way", ["cut", "covered", "both"])
def test_a_part_is_refused_though_it_has_one_solution(style, way):
    for seed in range(2):
        rng = random.Random(f"{style} {way} {seed}")
        refusal(renderings.partial_picture(rng, style, ROWS, way))


def test_a_cut_along_borders_is_not_taken_for_a_frame():
    whole = picture([*(row + "H" for row in ROWS), "H" * 8])
    for end in (239, 240, 241, 242, 244):
        assert "cut off" in refusal(encoded(whole.crop((0, 0, end, end))))


@pytest.mark.parametrize("style", ["bordered", "lined", "tiles"])
def test_a_cover_that_fits_the_squares_is_no_region(style):
    image = picture(style=style)
    image.paste((10, 102, 194), (180, 30, 240, 120))
    refusal(encoded(image))


def test_a_square_of_nearly_its_neighbours_colour_is_refused():
    colours = [tuple(bytes.fromhex(x)) for x in renderings.PASTELS.split()[:7]]
    red, green, blue = colours[1]
    rows = ["AAHBBCC", *ROWS[1:]]
    for odd in (red - 6, green + 6, blue), (red, green - 12, blue + 5):
        image = picture(rows, "lined", colours=[*colours, odd])
        assert "row 1, column 3 has an odd colour" in refusal(encoded(image))
    highlighted = picture(rows, "lined", colours=[*colours, renderings.shade(colours[0], 0.85)])
    assert read(encoded(highlighted)) == ROWS


def test_of_two_grids_only_a_small_or_equal_one_is_passed_over():
    one, other = picture(), picture([row[::-1] for row in ROWS])
    for second, wanted in ((one, ROWS), (other.reduce(2), ROWS), (other, [])):
        both = ImageOps.expand(one, (0, 0, one.width, 0), "white")
        both.paste(second, (one.width, 0))
        rows, message = attempt(encoded(both))
        assert rows == wanted and ("more than one grid" in message) == (not wanted)


def test_the_reason_is_given():
    assert "no puzzle was found" in refusal(encoded(Image.new("RGB", (300, 200), "white")))
    assert "no puzzle was found" in refusal(encoded(Image.new("RGB", (1, 1))))
    fewer = [row.replace("G", "F") for row in ROWS]
    assert "needs 7 regions, but its borders make 6" in refusal(encoded(picture(fewer)))
    assert "Sudoku" in refusal(encoded(picture(["AABB", "AABB", "CCDD", "CCDD"], "solid")))


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is missing")
@pytest.mark.parametrize("command", ["draw", "solve"])
def test_our_own_drawings_read_back(command):
    svg = queens(command, "-", "--format", "svg", stdin="\n".join(ROWS)).stdout
    assert read(subprocess.check_output(["rsvg-convert"], input=svg.encode())) == ROWS


def test_the_manuals_picture_of_the_game():
    assert read((ROOT / "docs/images/game.png").read_bytes()) == ROWS


def test_every_kind_of_png_and_jpeg():
    image = picture()
    grey = picture(style="solid").convert("L")
    ink = Image.new("RGBA", grey.size)
    ink.putalpha(ImageOps.invert(grey))
    for data in (
        encoded(image.quantize(16), bits=4),
        encoded(grey),
        encoded(ink),
        encoded(ink.convert("LA")),
        encoded(grey, "JPEG"),
        encoded(image, "JPEG", progressive=True),
    ):
        assert read(data) == ROWS


def test_an_interlaced_png_of_16_bits():
    image = picture()
    width, height = image.size
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
    data = bytearray()
    for left, top, across, down in [*passes, (0, 1, 1, 2)]:
        for y in range(top, height, down):
            row = (image.getpixel((x, y)) for x in range(left, width, across))
            data += b"\0" + bytes(half for pixel in row for value in pixel for half in (value, 0))
    assert read(png((width, height, 16, 2, 0, 0, 1), zlib.compress(data))) == ROWS


@pytest.mark.parametrize("orientation", range(1, 9))
def test_the_picture_is_turned_as_its_exif_says(orientation, tmp_path):
    order = "<>"[orientation % 2]
    tiff = struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)
    exif = b"Exif\0\0" + (b"II" if order == "<" else b"MM") + tiff
    for kind in ("JPEG", "PNG"):
        data = encoded(picture().crop((0, 0, 270, 255)), kind, exif=exif)
        (tmp_path / "stored").write_bytes(data)
        shown = ImageOps.exif_transpose(Image.open(tmp_path / "stored"))
        assert read(data) == read(encoded(Image.frombytes("RGB", shown.size, shown.tobytes())))


@pytest.mark.parametrize("options", [{}, {"kind": "JPEG"}, {"kind": "JPEG", "progressive": True}])
def test_a_truncated_file_is_refused(options):
    data = encoded(picture(), **options)
    for length in (5, 30, len(data) // 2, len(data) - 20, len(data) - 1):
        assert "is truncated" in refusal(data[:length]), length


def test_a_damaged_file_is_refused():
    for kind in ("PNG", "JPEG"):
        data = encoded(picture(), kind)
        middle = len(data) // 2
        assert "is damaged" in refusal(data[:middle] + b"\xff\xd3" * 8 + data[middle + 16 :])
    assert "is damaged" in refusal(png((50, 50, 8, 0, 0, 0, 0), zlib.compress(bytes(51 * 40))))


def test_the_pixels_are_limited_by_the_header():
    for side in (7072, 2**31 - 1):
        assert "the limit is 50 million" in refusal(png((side, side, 8, 0, 0, 0, 0), b""))
    data = encoded(picture(), "JPEG")
    at = data.index(b"\xff\xc0") + 5
    assert "60000 x 60000" in refusal(data[:at] + struct.pack(">HH", 60000, 60000) + data[at + 4 :])


def test_other_formats_are_named():
    others = {kind: encoded(picture(), kind) for kind in ("GIF", "BMP", "TIFF", "PDF")}
    others["WebP"] = b"RIFF\x10\0\0\0WEBPVP8 "
    others["HEIC"] = b"\0\0\0\x18ftypheic\0\0\0\0"
    for kind, data in others.items():
        assert f"{kind} files can't be read; save it as PNG or JPEG" in refusal(data)
    assert "save it as RGB" in refusal(encoded(picture().convert("CMYK"), "JPEG"))
    assert read(b"GIF8\nGIF8\nGGF8\nGGF8\n")


def test_the_options_apply():
    data = encoded(picture())
    assert "both 7 and 8" in refusal(data, "--size", 8)
    assert "2 stars" in refusal(data, "--stars", 2)
    assert "only be read as regions" in refusal(data, "--input-format", "fen")


def test_a_picture_of_a_star_battle_asks_for_its_stars():
    for style in "dashed", "bordered":
        data = encoded(picture(TWO_STARS, style))
        assert "one solution with 2 stars" in attempt(data)[1]
        assert attempt(data, "--stars", 2) == (TWO_STARS, "")


def test_a_picture_with_no_frame_needs_its_size():
    data = encoded(renderings.frameless(TWO_STARS))
    assert "give its size if it is whole; --size" in refusal(data, "--stars", 2)
    assert read(data, "--size", 10) == TWO_STARS
    assert "both 10 and 11" in refusal(data, "--size", 11)


def test_the_commands_take_a_picture_whatever_its_name(tmp_path):
    file, typed = tmp_path / "board.txt", "\n".join(ROWS)
    file.write_bytes(encoded(picture(), "JPEG"))
    for command in ("count", "list", "solve", "explain", "draw", "export"):
        assert queens(command, file).stdout == queens(command, "-", stdin=typed).stdout
    answer = queens("solve", file, "--format", "columns").stdout
    queens("check", "-", "--board", file, stdin=answer)
    assert "but a picture (JPEG)" in queens("check", file, code=2).stderr
