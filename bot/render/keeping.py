"""Keeping images for next time. They differ in size a thousandfold, so the limit is in bytes and not in entries."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from PIL import Image

_OVERHEAD = 3000
"""Roughly what a small image and its key take besides their pixels."""


class Album:
    """Forgets the image that has gone longest unused. Animations are drawn in threads, so it may be shared."""

    def __init__(self, megabytes: float) -> None:
        self._room = megabytes * 1e6
        self._images: OrderedDict[Hashable, Image.Image] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> Image.Image | None:
        with self._lock:
            if image := self._images.get(key):
                self._images.move_to_end(key)
            return image

    def add(self, key: Hashable, image: Image.Image) -> Image.Image:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self._room -= _weight(image)
            while self._room < 0:
                self._room += _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image.Image) -> int:
    return _OVERHEAD + image.width * image.height * (1 if image.mode in ("L", "P") else 4)
