"""Seeded pictures of region puzzles, in the styles of the sites and apps that publish them."""

import colorsys
import io
import math

from PIL import Image, ImageDraw

COLOURED = ["bordered", "lined", "tiles", "flat"]
STYLES = [*COLOURED, "solid", "dashed", "dotted"]
PASTELS = "bba3e2 ffc992 96beff b3dfa0 dfdfdf ff7b60 e6f388 b9b29e dfa0bf a3d2d8 62efea ff93f3"
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def letters(regions):
    """The rows, lettered in order of first appearance."""
    names = {}
    return ["".join(names.setdefault(x, chr(65 + len(names))) for x in row) for row in regions]


def random_regions(rng, size, count=None):
    squares = [(r, c) for r in range(size) for c in range(size)]
    owner = {square: k for k, square in enumerate(rng.sample(squares, count or size))}
    return spread(rng, owner, list(owner), size)


def spread(rng, owner, front, size):
    """Grows the regions from the squares in `front`, until every square has an owner."""
    vigour = [rng.choice([0.05, 0.5, 1, 1]) for _ in set(owner.values())]
    while len(owner) < size * size:
        (r, c), (dr, dc) = rng.choice(front), rng.choice(STEPS)
        new = (r + dr, c + dc)
        if new not in owner and 0 <= min(new) <= max(new) < size:
            if rng.random() < vigour[owner[r, c]]:
                owner[new] = owner[r, c]
                front.append(new)
    return [[owner[r, c] for c in range(size)] for r in range(size)]


def palette(rng, count):
    if count <= 12 and rng.random() < 0.4:
        return [tuple(bytes.fromhex(x)) for x in rng.sample(PASTELS.split(), count)]
    colours = []
    while len(colours) < count:
        rgb = colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.1, 0.75), rng.uniform(0.6, 1))
        new = tuple(int(255 * x) for x in rgb)
        if all(math.dist(new, old) > 45 for old in colours):
            colours.append(new)
    return colours


def shade(colour, factor):
    return tuple(int(x * factor) for x in colour)


def draw_mark(pen, kind, x, y, radius, ink):
    def at(*points):
        return [(x + radius * dx, y + radius * dy) for dx, dy in points]

    if kind == "crown":
        tips = [(-1, -0.5), (-0.4, 0), (0, -0.9), (0.4, 0), (1, -0.5), (0.75, 0.8), (-0.75, 0.8)]
        pen.polygon(at(*tips), ink)
    elif kind == "star":
        spokes = [(1.2 - k % 2 * 0.7, k * math.pi / 5) for k in range(10)]
        pen.polygon(at(*[(d * math.sin(a), -d * math.cos(a)) for d, a in spokes]), ink)
    elif kind == "cross":
        for tilt in (-1, 1):
            pen.line(at((-1, -tilt), (1, tilt)), ink, max(1, round(radius / 4)))
    elif kind == "pointer":
        arrow = [(0, 0), (0, 1.6), (0.4, 1.25), (0.65, 1.8), (0.9, 1.7), (0.7, 1.15), (1.15, 1.15)]
        pen.polygon(at(*arrow), "white", "black")
    else:
        pen.ellipse(at((-1, -1), (1, 1)), ink)


def draw_board(rng, regions, style, pitch, dark=False, colours=None, extra=None):
    """The grid, with a margin of one square. `extra` is "highlight", "hatching" or "pointer"."""
    size = len(regions)
    paper = (27, 31, 35) if dark else rng.choice([(255, 255, 255), (243, 242, 239)])
    image = Image.new("RGB", ((size + 2) * pitch,) * 2, paper)
    pen = ImageDraw.Draw(image)
    ink = (230,) * 3 if dark and style not in COLOURED else (rng.choice([0, 0, 40]),) * 3
    if style not in COLOURED:
        colours = [paper] * size * size
    colours = colours or palette(rng, max(map(max, regions)) + 1)
    gap = max(1, round(pitch * rng.uniform(0.02, 0.06))) if style == "tiles" else 0
    rounding = pitch * rng.uniform(0, 0.2) if style == "tiles" else 0
    chosen = (rng.randrange(size), rng.randrange(size))
    played, crossed = rng.choice([0, 0.5, 1]), rng.choice([0, 0.4, 1])
    piece = rng.choice(["crown", "star", "disc"]), pitch * rng.uniform(0.22, 0.33)
    cross = rng.choice([("cross", pitch * rng.uniform(0.08, 0.25)), ("disc", pitch * 0.07)])
    piece_ink = rng.choice([ink, (240, 180, 20)])
    for r, queen in enumerate(rng.sample(range(size), size)):
        for c in range(size):
            x, y, colour = (c + 1) * pitch, (r + 1) * pitch, colours[regions[r][c]]
            if extra == "highlight" and (r, c) == chosen:
                colour = shade(colour, rng.uniform(0.75, 0.92))
            far = pitch - 1 - gap
            pen.rounded_rectangle((x + gap, y + gap, x + far, y + far), int(rounding), colour)
            if extra == "hatching" and r == chosen[0]:
                for k in range(-pitch + pitch // 6, pitch, max(5, pitch // 3)):
                    start, end = max(0, k), min(pitch, pitch + k)
                    stripe = (x + start, y + start - k, x + end, y + end - k)
                    pen.line(stripe, (203, 17, 45), max(1, pitch // 12))
            if rng.random() < (played if c == queen else crossed):
                kind, radius = piece if c == queen else cross
                middle = (x + pitch / 2, y + pitch / 2)
                draw_mark(pen, kind, *middle, radius, piece_ink if c == queen else ink)
    if style not in ("tiles", "flat"):
        draw_lines(rng, pen, regions, style, pitch, ink)
    if extra == "pointer":
        place = [rng.uniform(1, size + 0.5) * pitch for _ in "xy"]
        draw_mark(pen, "pointer", *place, pitch * 0.25, ink)
    return image


def draw_lines(rng, pen, regions, style, pitch, ink):
    size = len(regions)
    thin = max(1, round(pitch * rng.uniform(0.01, 0.03)))
    thick = max(2 * thin, round(pitch * rng.uniform(0.05, 0.11)))
    frame = rng.choice([thick, thick * 3 // 2])
    faint = rng.choice([ink, (110,) * 3, (255,) * 3 if style == "lined" else (150,) * 3])
    dash = max(2, pitch // rng.randint(7, 12))
    drawn, period = {"dashed": (dash, 2 * dash), "dotted": (thin, 3 * thin)}.get(
        style, (pitch,) * 2
    )

    def stroke(vertical, across, start, end, width, colour):
        low = across - width // 2
        box = (low, start, low + width - 1, end - 1)
        pen.rectangle(box if vertical else (box[1], box[0], box[3], box[2]), colour)

    grids = [(True, regions), (False, list(zip(*regions, strict=True)))]
    for vertical, _ in grids:
        for line in range(1, size + 2):
            for start in range(pitch, (size + 1) * pitch - drawn + 1, period):
                stroke(vertical, line * pitch, start, start + drawn, thin, faint)
    for vertical, rows in grids if style != "lined" else []:
        for r, row in enumerate(rows):
            for line in range(size + 1):
                if line in (0, size) or row[line - 1] != row[line]:
                    width = frame if line in (0, size) else thick
                    start = (r + 1) * pitch - width // 2
                    stroke(vertical, (line + 1) * pitch, start, start + pitch + width, width, ink)


def on_a_screen(rng, board, pitch):
    """Among buttons and text, on a phone or a desktop."""
    side = board.width
    width, height = rng.choice([(side, side * 2), (side * 2, side * 5 // 4)])
    paper = board.getpixel((0, 0))
    ink = (235,) * 3 if sum(paper) < 300 else (30,) * 3
    screen = Image.new("RGB", (width, height), paper)
    left, top = rng.randint(0, width - side), rng.randint(0, height - side)
    pen = ImageDraw.Draw(screen)
    for y in range(5, height, 40):
        pen.text((rng.randrange(width // 2), y), "One in each row, column and region. 0:42", ink)
    for _ in range(8):
        x, y = rng.randrange(width), rng.randrange(height)
        box = (x, y, x + rng.randint(60, side), y + rng.randint(30, side // 2 + 30))
        pen.rounded_rectangle(box, rng.choice([0, 12]), rng.choice([None, (10, 102, 194)]), ink)
    trim = round(pitch * rng.uniform(0, 0.5))
    screen.paste(board.crop((trim, trim, side - trim, side - trim)), (left + trim, top + trim))
    return screen


def framed(rng, board, pitch):
    """A whole screen, a crop with margins, or a tight one."""
    kind = rng.choice(["screen", "loose", "tight"])
    if kind == "screen":
        return on_a_screen(rng, board, pitch)
    tight = [rng.choice([0.9, 1])] * 4
    a, b, c, d = (round(pitch * (x if kind == "tight" else rng.uniform(0, 0.8))) for x in tight)
    return board.crop((a, b, board.width - c, board.height - d))


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **({"compress_level": 1} if kind == "PNG" else {}), **options)
    return file.getvalue()


def degraded(rng, image, pitch):
    """The bytes of a file: perhaps scaled, stretched and compressed."""
    if rng.random() < 0.7:
        scale = rng.uniform(max(0.4, 18 / pitch), 1.3)
        width = round(image.width * scale * rng.choice([1, 1, rng.uniform(1, 1.4)]))
        method = rng.choice([Image.BILINEAR, Image.BICUBIC, Image.LANCZOS])
        image = image.resize((width, round(image.height * scale)), method)
    if rng.random() < 0.5:
        return encoded(image)
    return encoded(image, "JPEG", quality=rng.randint(40, 95))


def random_picture(rng, style):
    """A file's bytes, and the letters of its puzzle."""
    size = rng.randint(5, 12) if style in COLOURED else rng.choice([5, 6, 8, 10, 10, 14, 17, 25])
    regions = random_regions(rng, size)
    pitch = max(22, rng.randint(300, 700) // size)
    colours = palette(rng, size)
    if style == "bordered" and rng.random() < 0.4:
        colours[0] = shade(colours[1], rng.uniform(0.96, 1))
    extra = rng.choice([None, None, "highlight", "hatching", "pointer"])
    board = draw_board(rng, regions, style, pitch, rng.random() < 0.3, colours, extra)
    return degraded(rng, framed(rng, board, pitch), pitch), letters(regions)


FAULTS = ["cut", "corner cut", "too few", "too many", "sudoku", "chess", "two", "covered"]


def faulty_picture(rng, style, fault):
    """A file's bytes that must be refused, or at worst read as the letters that come with them."""
    size, pitch = rng.randint(6, 10), rng.randint(30, 56)
    regions = random_regions(rng, size, size + {"too few": -1, "too many": 1}.get(fault, 0))
    if fault == "sudoku":
        regions = [[r // 3 * 3 + c // 3 for c in range(9)] for r in range(9)]
    elif fault == "chess":
        regions = [[(r + c) % 2 for c in range(8)] for r in range(8)]
    board = draw_board(rng, regions, style, pitch, rng.random() < 0.3)
    side = board.width
    if fault == "cut":
        image = board.crop((0, 0, side, side - pitch * rng.uniform(1.6, 3.5)))
    elif fault == "corner cut":
        end = side - round(pitch * rng.choice([2, rng.uniform(1.6, 2.4)]))
        image = board.crop((pitch // 2, pitch // 2, end, end))
    elif fault == "two":
        image = board.crop((0, 0, 2 * side, side))
        image.paste(draw_board(rng, random_regions(rng, size), style, pitch), (side, 0))
    else:
        if fault == "covered":
            x, y = (rng.uniform(0, side / 2) for _ in "xy")
            box = (x, y, x + side * rng.uniform(0.3, 0.5), y + side * rng.uniform(0.2, 0.5))
            ImageDraw.Draw(board).rectangle(box, "white", "grey")
        image = framed(rng, board, pitch)
    whole = letters(regions) if fault in ("cut", "corner cut", "covered") else None
    return degraded(rng, image, pitch), whole


def enlarged(rng, rows, left, top, more, walled=False):
    """A puzzle with `more` rows, columns and regions, that has `rows` inside it.

    If `walled`, no region reaches out of those, and so a border runs all round them.
    """
    size = len(rows) + more
    owner = {
        (top + r, left + c): ord(letter) - ord("A")
        for r, row in enumerate(rows)
        for c, letter in enumerate(row)
    }
    free = [(r, c) for r in range(size) for c in range(size) if (r, c) not in owner]
    seeds = rng.sample(free, more)
    owner.update({square: len(rows) + k for k, square in enumerate(seeds)})
    return spread(rng, owner, seeds if walled else list(owner), size)


def hidden(rng, image, box, pitch, ways, cover):
    """Hides what is outside `box`, give or take a little.

    `ways` has "cut", "covered" or None for the left, top, right and bottom.
    """
    image, kept = image.copy(), [0, 0, *image.size]
    slips = [0, 0, 1, 2, 0.1 * pitch, 0.25 * pitch]
    for side, way in enumerate(ways):
        at = round(box[side] + rng.choice(slips) * rng.choice([-1, 1]))
        if way == "cut":
            kept[side] = at
        elif way == "covered":
            beyond = [0, 0, *image.size]
            beyond[(side + 2) % 4] = at
            image.paste(cover, beyond)
    return image.crop(kept)


COVERS = [(0, 0, 0), (60, 60, 66), (205, 205, 210), (10, 102, 194)]


def partial_picture(rng, style, rows, way, walled=False, covers=COVERS):
    """A file's bytes, in which all that is left of a larger puzzle is the puzzle `rows`.

    `way` is "cut", "covered" or "both". A cover of None has the colour of the page.
    """
    more, pitch = rng.choice([1, 1, 2]), rng.randint(26, 50)
    left, top = rng.randint(0, more), rng.randint(0, more)
    regions = enlarged(rng, rows, left, top, more, walled)
    board = draw_board(rng, regions, style, pitch, rng.random() < 0.3)
    box = [(1 + at) * pitch for at in (left, top, left + len(rows), top + len(rows))]
    ways = [
        (rng.choice(["cut", "covered"]) if way == "both" else way) if lost else None
        for lost in (left, top, more - left, more - top)
    ]
    if rng.random() < 0.25:
        ways = [one or "cut" for one in ways]
    cover = rng.choice(covers) or board.getpixel((0, 0))
    return degraded(rng, hidden(rng, board, box, pitch, ways, cover), pitch)


def frameless(rows, side=36):
    """Black borders on white, cropped to just inside the frame."""
    size = len(rows) * side
    image = Image.new("RGB", (size, size), "white")
    draw = ImageDraw.Draw(image)
    for at in range(side, size, side):
        draw.line([at, 0, at, size], fill="#999")
        draw.line([0, at, size, at], fill="#999")
    for row, letters_in_row in enumerate(rows):
        for column, letter in enumerate(letters_in_row):
            x, y = column * side, row * side
            if column and letter != letters_in_row[column - 1]:
                draw.rectangle([x - 1, y - 1, x + 1, y + side + 1], fill="black")
            if row and letter != rows[row - 1][column]:
                draw.rectangle([x - 1, y - 1, x + side + 1, y + 1], fill="black")
    return image.crop((3, 3, size - 2, size - 2))
