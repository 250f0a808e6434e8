"""Tells whether two binary PPM pictures are the same, but for where their edges fall.

usage: compare.py PICTURE REFERENCE
"""
import pathlib
import sys

LEVELS = 8


def read(name: str) -> list[list[bytes]]:
    _, size, _, data = pathlib.Path(name).read_bytes().split(b"\n", 3)
    width, height = map(int, size.split())
    pixels = [data[i:i + 3] for i in range(0, len(data), 3)]
    return [pixels[y * width:(y + 1) * width] for y in range(height)]


def strays(picture: list[list[bytes]], other: list[list[bytes]]) -> int:
    """How many pixels have none like them within one pixel of their place in the other."""
    return sum(not any(all(abs(a - b) <= LEVELS for a, b in zip(pixel, near))
                       for line in other[max(y - 1, 0):y + 2] for near in line[max(x - 1, 0):x + 2])
               for y, row in enumerate(picture) for x, pixel in enumerate(row)
               if pixel != other[y][x])


def main(name: str, reference_name: str) -> None:
    picture, reference = read(name), read(reference_name)
    painted = sum(pixel != reference[0][0] for row in reference for pixel in row)
    count = strays(picture, reference) + strays(reference, picture)
    print("same" if count < painted / 1000 else f"{count} of {painted} painted pixels differ")


if __name__ == "__main__":
    main(*sys.argv[1:])
