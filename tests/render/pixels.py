"""Ways to read a picture back."""

import io

import numpy as np
from PIL import Image


def decoded(picture):
    return Image.open(io.BytesIO(picture.draw())).convert("RGB")


def where(image, colour):
    """True for each opaque pixel of exactly this colour."""
    return (np.asarray(image.convert("RGBA")) == (*colour.value, 255)).all(axis=2)


def blobs(mask, least=20):
    """The centre (x, y) of each connected patch of at least `least` pixels."""
    unseen = set(map(tuple, np.argwhere(mask).tolist()))
    centres = []
    while unseen:
        patch = [unseen.pop()]
        for y, x in patch:
            touching = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} & unseen
            unseen -= touching
            patch += touching
        if len(patch) >= least:
            centres.append(tuple(np.mean(patch, axis=0)[::-1]))
    return sorted(centres)
