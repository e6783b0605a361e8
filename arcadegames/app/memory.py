"""Keeping the program's memory flat as screens come and go, and its collector out of the way."""

import ctypes
import functools
import gc
import sys

M_MMAP_THRESHOLD = -3
LARGE = 256 * 1024
FULL_COLLECTION_DUE, FULL_COLLECTION_FORCED = 10, 1000
"""In collections of the middle generation. A full one takes a few frames, so it waits for a lull."""


@functools.cache
def prepare_memory() -> None:
    gc.freeze()  # What is loaded by now stays for good, and need not slow the collector.
    gc.set_threshold(700, 10, FULL_COLLECTION_FORCED)  # Small collections, as usual, stall no frame.
    # Left alone, glibc learns to keep freed pictures in its heap, which then grows by a fifth.
    _call_glibc("mallopt", M_MMAP_THRESHOLD, LARGE)


@functools.cache
def keep_for_good() -> None:
    """Once, when the bundled levels have been read."""
    gc.freeze()


def collect_if_due() -> None:
    if gc.get_count()[2] >= FULL_COLLECTION_DUE:
        gc.collect()


def give_back_memory() -> None:
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
