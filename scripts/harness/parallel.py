"""Runs jobs on threads. The work itself happens in engine processes, so threads are enough."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


@contextmanager
def in_parallel(work: Callable[[Job, threading.Event], Iterable[Result]], jobs: Sequence[Job],
                threads: int) -> Iterator[Iterator[Result]]:
    """Gives the results of all jobs as they arrive, and raises what a job raises.

    Leaving the block sets the event that `work` was given, and waits for running jobs to end.
    """
    stop = threading.Event()
    arrivals: "queue.SimpleQueue[Result | Future[None]]" = queue.SimpleQueue()

    def run(job: Job) -> None:
        for result in work(job, stop):
            arrivals.put(result)

    def results() -> Iterator[Result]:
        for _ in jobs:
            while not isinstance(arrival := arrivals.get(), Future):
                yield arrival
            arrival.result()

    pool = ThreadPoolExecutor(threads)
    try:
        for job in jobs:
            pool.submit(run, job).add_done_callback(arrivals.put)
        yield results()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
