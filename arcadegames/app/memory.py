"""Keeping the program's memory flat as screens come and go."""

import ctypes
import functools
import gc
import sys

M_MMAP_THRESHOLD = -3
LARGE = 256 * 1024


@functools.cache
def prepare_memory() -> None:
    # What is loaded by now stays for good, and need not slow the collection between screens.
    gc.freeze()
    # Left alone, glibc learns to keep freed pictures in its heap, which then grows by a fifth.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, LARGE)
