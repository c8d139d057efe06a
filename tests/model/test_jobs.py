import threading

import pytest
from PySide6.QtCore import QObject

from mastermind_qt.model.jobs import Job, Worker


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.stop()


@pytest.fixture
def job(qapp, worker):
    owner = QObject()
    yield Job(worker, owner)
    worker.stop()


def endless(started):
    def work(progress):
        started.set()
        while True:
            progress(0.5)

    return work


def test_work_runs_on_another_thread_and_its_result_arrives_on_this_one(qtbot, job):
    threads = []
    job.start(
        lambda _: threading.get_ident(),
        lambda other: threads.extend([other, threading.get_ident()]),
    )
    qtbot.waitUntil(lambda: bool(threads))
    assert threads[0] != threads[1] == threading.get_ident()


def test_starting_again_stops_the_old_work_and_drops_its_result(qtbot, job):
    results, started = [], threading.Event()
    job.start(lambda _: "finished, but not yet delivered", results.append)
    job.start(endless(started), results.append)
    started.wait()
    job.start(lambda _: "latest", results.append)
    qtbot.waitUntil(lambda: not job.running)
    assert results == ["latest"]


def test_long_work_shows_its_progress_and_stopping_the_worker_ends_it(qtbot, job, worker):
    job.start(endless(threading.Event()), print)
    assert not job.slow
    qtbot.waitUntil(lambda: job.slow and job.fraction == 0.5)
    worker.stop()
    assert "solver" not in [thread.name for thread in threading.enumerate()]


def test_an_error_in_the_work_is_raised_on_this_thread(qtbot, job):
    with qtbot.captureExceptions() as raised:
        job.start(lambda _: 1 / 0, print)
        qtbot.waitUntil(lambda: not job.running)
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
