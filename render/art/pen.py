"""Smooth shapes. Pillow's have hard edges, so a pen draws them large and shrinks the result."""

import cmath
import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache

from PIL import Image, ImageDraw

from render.art.theme import Colour

_SUPERSAMPLE = 3
_CURVE_STEPS = 14
_SEGMENT = re.compile(r"([MLC])([^MLC]+)")


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws in units of its own. A path is like SVG's: "M0,0 L4,0 4,4 C2,6 0,4"."""

    sheet: Image.Image
    origin: complex
    unit: complex  # Its length scales and its angle turns.
    mirrored: bool = False
    edge: float = 0  # The width of a dark line around each shape.

    @classmethod
    def blank(cls, width: float, height: float, scale: float) -> "Pen":
        """A pen on a clear sheet of this many units, each `scale` pixels in the finished sprite."""
        size = (round(width * scale) * _SUPERSAMPLE, round(height * scale) * _SUPERSAMPLE)
        # Each pixel is solid or clear, so they are premultiplied already, as shrinking needs them.
        return cls(Image.new("RGBa", size), 0j, complex(scale * _SUPERSAMPLE))

    def finish(self) -> Image.Image:
        return self.sheet.reduce(_SUPERSAMPLE).convert("RGBA")

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen on the same sheet whose origin is here, turned clockwise by `turn` degrees."""
        angle = math.radians(-turn if self.mirrored else turn)
        unit = self.unit * cmath.rect(scale, angle)
        return replace(self, origin=complex(*self._point(complex(x, y))), unit=unit)

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, replace(self, mirrored=not self.mirrored)

    def outlined(self, edge: float) -> "Pen":
        return replace(self, edge=edge)

    def shape(self, path: str, fill: Colour) -> None:
        self._fill(_trace(path), fill)

    def symmetric(self, half: str, fill: Colour) -> None:
        """A shape from its right half, which starts and ends on the line x = 0."""
        points = _trace(half)
        self._fill(points + [-point.conjugate() for point in reversed(points)], fill)

    def disc(self, x: float, y: float, radius: float, fill: Colour) -> None:
        self._fill([complex(x, y) + cmath.rect(radius, n * math.tau / 64) for n in range(64)], fill)

    def slab(self, box: tuple[float, float, float, float], radius: float, fill: Colour) -> None:
        """A rectangle (left, top, right, bottom) with round corners."""
        left, top, right, bottom = box
        left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
        corners = ((right, bottom), (left, bottom), (left, top), (right, top))
        points = [
            complex(*corner) + cmath.rect(radius, (quarter + step / 12) * math.pi / 2)
            for quarter, corner in enumerate(corners)
            for step in range(13)
        ]
        self._fill(points, fill)

    def star(self, outer: float, inner: float, points: int, fill: Colour) -> None:
        radii = (outer, inner) * points
        self._fill([-1j * cmath.rect(r, n * math.pi / points) for n, r in enumerate(radii)], fill)

    def line(self, path: str, width: float, colour: Colour) -> None:
        self._stroke(_trace(path), width, colour)

    def _fill(self, points: list[complex], fill: Colour) -> None:
        ImageDraw.Draw(self.sheet).polygon([self._point(point) for point in points], fill.value)
        if self.edge:
            self._stroke([*points, points[0]], self.edge, Colour.NAVY)

    def _stroke(self, points: list[complex], width: float, colour: Colour) -> None:
        draw = ImageDraw.Draw(self.sheet)
        pixels = [self._point(point) for point in points]
        thickness = max(1, round(width * abs(self.unit)))
        draw.line(pixels, colour.value, thickness)
        for joint in pixels:
            draw.circle(joint, (thickness - 1) / 2, colour.value)

    def _point(self, point: complex) -> tuple[float, float]:
        placed = self.origin + self.unit * (-point.conjugate() if self.mirrored else point)
        return placed.real, placed.imag


@lru_cache(maxsize=128)
def _trace(path: str) -> list[complex]:
    """Shared, so nobody may change it."""
    points: list[complex] = []
    for command, numbers in _SEGMENT.findall(path):
        given = [complex(*map(float, pair.split(","))) for pair in numbers.split()]
        if command == "C":
            controls = [points[-1], *given]
            given = [_bezier(controls, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
        points += given
    return points


def _bezier(controls: list[complex], t: float) -> complex:
    order = len(controls) - 1
    return sum(
        math.comb(order, n) * t**n * (1 - t) ** (order - n) * point
        for n, point in enumerate(controls)
    )
