"""Keeps thinking on a worker thread from starving the window of the interpreter lock."""

import threading
import time

_STINT = 0.0005  # seconds of work between pauses
_thread = threading.local()


def give_way(seconds: float = 0.0002) -> None:
    """Call between steps. On small arrays, NumPy frees the lock too briefly for the window to take it."""
    on_worker = threading.current_thread() is not threading.main_thread()
    if on_worker and time.perf_counter() >= getattr(_thread, "next_pause", 0):
        time.sleep(seconds)
        _thread.next_pause = time.perf_counter() + _STINT
