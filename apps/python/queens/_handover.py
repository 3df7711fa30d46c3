"""Turns a search that calls a visitor into an iterator."""
import contextvars
import queue
import sys
import threading
from collections.abc import Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")


class _Dropped(BaseException):
    """Unwinds a search whose iterator is gone."""


def iterate(search: Callable[[Callable[[T], None], Callable[[], None]], object]
            ) -> Generator[T, None, None]:
    """Yields what `search(give, poll)` gives. It must call poll() now and then.

    The search needs a stack of its own, so it has a thread. The two take turns: it runs only while
    the caller waits for its next item.
    """
    news: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
    turn = threading.Semaphore(0)
    dropped = False

    def poll() -> None:
        if dropped:
            raise _Dropped

    def give(item: T) -> None:
        news.put(("item", item))
        turn.acquire()
        poll()

    def run() -> None:
        try:
            search(give, poll)
            news.put(("end", None))
        except BaseException as error:
            news.put(("error", error))

    thread = threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True)
    thread.start()
    try:
        while True:
            kind, content = news.get()
            if kind == "end":
                return
            if kind == "error":
                raise content
            yield content
            turn.release()
    finally:
        # A thread that wakes while the interpreter is ending is killed where it stands.
        if not sys.is_finalizing():
            dropped = True
            turn.release()
            if thread is not threading.current_thread():
                thread.join(0.5)  # The model may be in a slow method, and Ctrl-C must not wait.
