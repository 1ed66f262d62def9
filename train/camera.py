"""From a flat sheet to the picture that is sent."""

from dataclasses import dataclass

import cv2
import numpy as np

from ink import Array, Rng
from sheet import Sheet, cloud


@dataclass(frozen=True)
class Picture:
    pixels: Array  # Bytes of red, green and blue.
    crossings: Array  # Where the grid's lines cross, by row and column.


def compressed(pixels: Array, quality: float) -> Array:
    _, jpeg = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(quality)])
    return cv2.cvtColor(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)


def as_bytes(pixels: Array) -> Array:
    return cv2.convertScaleAbs(np.maximum(pixels, 0))


def screenshot(sheet: Sheet, rng: Rng) -> Picture:
    """Half of them have been through a messenger, which shrinks and compresses."""
    pixels = as_bytes(sheet.pixels)
    if rng.random() < 0.5:
        return Picture(pixels, sheet.crossings())
    scale = rng.uniform(0.6, 1)
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Picture(compressed(small, rng.uniform(55, 95)), sheet.crossings() * scale)


def light_on(sheet: Sheet, rng: Rng) -> Array:
    """Uneven light, with the edge of a shadow and a fold at times."""
    light = rng.uniform(0.6, 1) * (1 + rng.uniform(0, 0.09) * cloud(sheet.size, 250, rng))

    def cells_from_a_line(angle: float) -> Array:
        x, y = sheet.corner + sheet.cell * rng.uniform(0, 9, 2)
        down = np.float32((np.arange(sheet.size[0]) - y) * np.sin(angle) / sheet.cell)
        across = np.float32((np.arange(sheet.size[1]) - x) * np.cos(angle) / sheet.cell)
        return down[:, None] + across

    if rng.random() < 0.35:
        away = cells_from_a_line(rng.uniform(0, 6.3)) + cloud(sheet.size, 3 * sheet.cell, rng) / 3
        light *= 1 - rng.uniform(0.15, 0.55) * (away / rng.uniform(0.08, 1) + 0.5).clip(0, 1)
    if rng.random() < 0.25:
        away = cells_from_a_line(rng.integers(4) * np.pi / 2 + rng.normal(0, 0.08))
        light *= 1 + rng.uniform(0.05, 0.2) * np.sign(away) / (1 + 6 * abs(away))
        light *= 1 - rng.uniform(0, 0.25) * (1 - abs(away) / 0.04).clip(0, 1)
    return light


def photographed(sheet: Sheet, rng: Rng, softness: float = 1) -> Picture:
    """`softness` scales the blur and the noise, for a sheet that is a photo already."""
    height, width = sheet.size
    light = light_on(sheet, rng)
    lit = as_bytes(sheet.pixels * cv2.merge([light * cast for cast in rng.normal(1, 0.04, 3)]))

    frame = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.normal(0, 3), 0.92)
    seen = cv2.transform(frame[None], turn)[0] + rng.normal(0, 0.2 * sheet.cell, (4, 2))
    to_sheet = cv2.getPerspectiveTransform(np.float32(seen), frame)
    curl, phase = rng.normal(0, 0.07 * sheet.cell, 2), rng.uniform(0, 6.3, 2)

    def bend(places: Array) -> Array:
        return curl * np.sin(places[..., ::-1] / (2.6 * sheet.cell) + phase)

    # The mapping is smooth, so it is worked out for every eighth pixel.
    coarse = (np.indices((width // 8, height // 8)).T + 0.5) * 8
    places = cv2.perspectiveTransform(np.ascontiguousarray(coarse), to_sheet)
    places = cv2.resize(np.float32(places + bend(places) - 0.5), None, fx=8, fy=8)
    pixels = cv2.remap(lit, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    flat = sheet.crossings() - bend(sheet.crossings() - bend(sheet.crossings()))
    crossings = cv2.perspectiveTransform(np.ascontiguousarray(flat), np.linalg.inv(to_sheet))

    blur = sheet.cell * softness * (0.006 + 0.034 * rng.random() ** 2)
    pixels = cv2.GaussianBlur(pixels, (0, 0), blur)
    if rng.random() < 0.3:  # A phone sharpens its pictures.
        pixels = cv2.addWeighted(pixels, 1.8, cv2.GaussianBlur(pixels, (0, 0), 2), -0.8, 0)
    noise = rng.uniform(0, 4) * softness * cloud(pixels.shape[:2], 1.3, rng)
    pixels = cv2.add(pixels, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
    return Picture(compressed(pixels, rng.uniform(45, 95)), crossings)
