"""Draws the site's icon: a rising line."""

import math
import struct
import zlib

# As fractions of the side, inside the circle that every system's mask leaves.
CORNERS: list[complex] = [0.26 + 0.66j, 0.42 + 0.46j, 0.54 + 0.57j, 0.74 + 0.34j]
HALF_WIDTH: float = 0.04
PAPER: tuple[int, int, int] = (11, 74, 158)


def distance(point: complex) -> float:
    """Returns how far a point is from the line."""
    nearest = math.inf
    for start, end in zip(CORNERS, CORNERS[1:]):
        along = min(1, max(0, ((point - start) / (end - start)).real))
        nearest = min(nearest, abs(point - start - along * (end - start)))
    return nearest


def png(side: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        check = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)

    def shade(x: int, y: int) -> int:
        cover = (HALF_WIDTH - distance(complex(x, y) / side)) * side
        return round(255 * min(1, max(0, cover)))

    rows = b"".join(bytes([0, *(shade(x, y) for x in range(side))]) for y in range(side))
    palette = bytes(part + (255 - part) * step // 255 for step in range(256) for part in PAPER)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", palette)
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )
