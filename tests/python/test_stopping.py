"""Long searches share the interpreter, report progress, and stop when they are told to."""

import gc
import os
import signal
import subprocess
import sys
import threading
import time

import pytest

import queens
from queens import backtrack
from queens.classics import knight


class Hopeless:
    depth = 0

    def moves(self):
        return 0, 1

    def valid(self, move):
        return self.depth < 60

    def apply(self, move):
        self.depth += 1

    def undo(self, move):
        self.depth -= 1

    def solved(self):
        return False


BITS = """class Bits:
            n = 0
            def moves(self): return 0, 1
            def valid(self, move): return True
            def apply(self, move): self.n += 1
            def undo(self, move): self.n -= 1
            def solved(self): return self.n == 50"""

LONG = {
    "count": lambda **limits: queens.count(26, **limits),
    "heat map": lambda **limits: queens.count_by_square(26, **limits),
    "iterator": lambda **limits: sum(1 for _ in queens.solutions(24, **limits)),
    "tours": lambda **limits: sum(1 for _ in knight.solutions(8, **limits)),
    "model": lambda **limits: backtrack.count(Hopeless(), **limits),
    "model's iterator": lambda **limits: next(backtrack.solutions(Hopeless(), **limits)),
}


@pytest.mark.parametrize("name", LONG)
def test_the_time_limit(name):
    with pytest.raises(TimeoutError):
        LONG[name](time_limit=0.05)


@pytest.mark.parametrize("name", LONG)
def test_an_exception_in_progress_arrives_whole(name):
    mine = KeyError("mine")

    def progress(done):
        assert done >= 0
        raise mine

    with pytest.raises(KeyError) as caught:
        LONG[name](progress=progress)
    assert caught.value is mine and caught.traceback[-1].name == "progress"


@pytest.mark.parametrize("name", LONG)
def test_ctrl_c_from_a_thread_that_needs_the_gil(name):
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    start = time.monotonic()
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.15, os.kill, [os.getpid(), signal.SIGINT]).start()
            LONG[name](time_limit=30)
    finally:
        signal.signal(signal.SIGINT, before)
    assert time.monotonic() - start < 10


def test_a_stopped_search_for_the_best_keeps_what_it_had():
    weights = [
        [(r * r * 7919 + c * c * c * 104729 + r * c) % 1000 for c in range(120)] for r in range(120)
    ]
    with pytest.raises(queens.TimeLimitError) as caught:
        queens.best(weights, time_limit=0.3)
    found = caught.value.best
    assert found is None or (queens.check(found.solution) and found.value <= caught.value.bound)


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_a_dropped_iterator_leaves_no_thread():
    before = set(os.listdir("/proc/self/task"))
    for _ in range(5):
        assert queens.check(next(queens.solutions(22)))
    deadline = time.monotonic() + 10
    while set(os.listdir("/proc/self/task")) - before:
        assert time.monotonic() < deadline


def test_an_iterator_in_a_forked_child_says_so():
    program = (
        "import os, queens\n"
        "solutions = queens.solutions(14)\n"
        "next(solutions)\n"
        "if os.fork():\n"
        "    os.wait()\n"
        "print(1 + sum(1 for _ in solutions))\n"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=60
    )
    assert ran.stdout == "365596\n" and "can't go on after a fork" in ran.stderr


def test_forked_children_search_and_exit_whatever_the_parent_was_doing():
    # A child that waited for a lock of the parent's search would be ended by its alarm.
    program = """if True:
        import itertools, os, signal, sys, queens
        solutions = queens.solutions(17)
        for _ in range(40):
            list(itertools.islice(solutions, 1000))
            if os.fork() == 0:
                signal.alarm(20)
                sys.exit(len(list(queens.solutions(8))))
        print({os.waitstatus_to_exitcode(os.wait()[1]) for _ in range(40)})"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert ran.stdout == b"{92}\n"


def test_python_ends_quietly_with_iterators_open():
    program = f"""if True:
        import queens
        {BITS}
        still_open = queens.solutions(20), queens.backtrack.solutions(Bits())
        print(len([next(iterator) for iterator in still_open]))"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr) == (0, b"2\n", b"")


@pytest.mark.parametrize(
    "call",
    [
        "queens.count(22)",
        "queens.count(22, progress=lambda share: time.sleep(0.05))",
        "queens.count(22, progress=lambda share: sum(1 for _ in itertools.count()))",
        "queens.count(6)",
        "queens.count(22, time_limit=0.001)",
        "queens.count_by_square(22)",
        "queens.trace(7).tree()",
        "queens.puzzle(8)",
        "sum(1 for _ in queens.solutions(22, progress=lambda share: time.sleep(0.05)))",
        "queens.classics.knight.count(8)",
        "queens.backtrack.count(Bits())",
        "queens.backtrack.trace(Bits())",
        "sum(1 for _ in queens.backtrack.solutions(Bits()))",
    ],
)
def test_python_ends_quietly_with_a_daemon_thread_in_a_call(call):
    program = f"""if True:
        import contextlib, itertools, threading, time, queens
        {BITS}
        def work():
            while True:
                with contextlib.suppress(TimeoutError, queens.InputError):
                    {call}
        class SlowEnd:
            def __del__(self, sleep=time.sleep): sleep(0.3)  # The thread wakes during the exit.
        time.slow_end = SlowEnd()
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.3)"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (0, b"")


def test_ctrl_c_stops_boards():
    gc.collect()  # Python drops an interrupt that arrives in a weak reference's callback.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    start = time.process_time()
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
            queens.boards(15)
    finally:
        signal.signal(signal.SIGINT, before)
    assert time.process_time() - start < 0.5 + 0.25 * os.cpu_count()
