"""What the networks see of a picture, as src/photo/patches.cpp and marks.cpp prepare it."""

import cv2
import numpy as np

from camera import Picture
from ink import Array, Rng

SIDE = 32
REACH = 1.08
MARK_SIDE = 16
GREY = np.float32([77, 150, 29]) / 256


def sampled(pixels: Array, centres: Array, rights: Array, downs: Array, side: int) -> Array:
    """A square around each centre, spanned by its two vectors. A pixel is the mean of four."""
    squares = []
    for centre, right, down in zip(centres, rights, downs):
        matrix = np.column_stack([right, down]) / (2 * side)
        matrix = np.column_stack([matrix, centre - 0.5 - matrix.sum(1) * (side - 0.5)])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        squares.append(
            cv2.warpAffine(pixels, matrix, (2 * side,) * 2, None, flags, cv2.BORDER_REPLICATE)
        )
    halved = cv2.resize(np.concatenate(squares), None, None, 0.5, 0.5, cv2.INTER_AREA)
    return np.float32(halved).reshape(-1, side, side, 3)


def cell_inputs(picture: Picture, rng: Rng) -> Array:
    """By cell, row, column and channel. The lattice is a little off, as a found one is."""
    at = picture.crossings
    side = np.linalg.norm(at[0, 1] - at[0, 0])
    at = at + rng.normal(0, 0.02 * side, 2) + rng.normal(0, rng.uniform(0, 0.04) * side, at.shape)
    centres = (at[:-1, :-1] + at[:-1, 1:] + at[1:, :-1] + at[1:, 1:]) / 4
    rights = (at[:-1, 1:] + at[1:, 1:] - 2 * centres) * REACH
    downs = (at[1:, :-1] + at[1:, 1:] - 2 * centres) * REACH
    centres, rights, downs = (vectors.reshape(81, 2) for vectors in (centres, rights, downs))
    colours = sampled(picture.pixels, centres, rights, downs, SIDE)

    def ground(planes: Array) -> Array:
        return np.median(planes[:, 5:-5:2, 5:-5:2], (1, 2), keepdims=True)

    red, green, blue = np.moveaxis(colours, -1, 0)
    grey = GREY[0] * red + GREY[1] * green + GREY[2] * blue
    middle = grey[:, 8:-8, 8:-8]
    paper = ground(grey)
    darkest, lightest = middle.min((1, 2), keepdims=True), middle.max((1, 2), keepdims=True)
    contrast, ink = lightest - darkest, paper - grey
    if (2 * paper - darkest - lightest).sum() < 0:
        ink, lightest = -ink, 255 - darkest
    usual = np.sort(contrast / (lightest + 20), None)[-12] * (lightest + 20)
    tint = np.hypot(*(hue - ground(hue) for hue in (red - green, blue - green)))
    channels = ink / (contrast / 2 + 6), ink / (usual / 2 + 2), tint / (usual / 2 + 20)
    return np.stack(channels, -1).clip(-3, 3)


def mark_inputs(picture: Picture, marks: list[tuple[int, Array, Array]], rng: Rng) -> Array:
    """Each of a screenshot's marks, with nothing beside it, as its distance from the ground."""
    corner = picture.crossings[0, 0]
    cell = picture.crossings[0, 1, 0] - corner[0]
    sizes = np.array([size for _, _, size in marks]) * cell + rng.uniform(-0.5, 1, (len(marks), 2))
    centres = np.array([at for _, at, _ in marks]) * cell + corner
    centres += rng.normal(0, 0.04, centres.shape) * sizes[:, 1:]
    spans = 4 / 3 * sizes[:, 1:]
    colours = sampled(picture.pixels, centres, spans * [1, 0], spans * [0, 1], MARK_SIDE)
    grey = colours @ GREY
    ink = abs(grey - np.median(grey[:, [0, -1]], (1, 2), keepdims=True))
    from_middle = abs(np.arange(MARK_SIDE) - (MARK_SIDE - 1) / 2)
    ink *= from_middle < MARK_SIDE * sizes[:, None, :1] / spans[:, None] / 2 + 1
    return 2 * (ink / (ink.max((1, 2), keepdims=True) + 1))[..., None]
