"""A load test of simulated students on loopback, against the real app and dashboard.

xvfb-run -a python -m tests.benchmarks.network_delivery
    [--students 40 1000] [--route browser] [--interval 10] [--bank algebra] [--answers 12]

The students run in a second process, in classes of 32 that each have their own test. The dashboard
shows one class. Like a real client, each student keeps up its heartbeats and saves a draft before
submitting; in a browser it also requests a preview. The database is an encrypted file, synced for
every commit.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import random
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AsyncExitStack

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.delivery.network.remote_session import log_in
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from tests.support.network.answer_generator import generate_answer
from tests.support.web.page_build import ensure_page_is_built
from tests.support.web.socket_client import SocketClient

CLASS_SIZE = 32
HEARTBEAT_MILLISECONDS = 10
DRAFT_LEAD_SECONDS = 0.5
# A page is not told an input's answer kind, so its simulated student tries these in turn.
TYPED_ANSWERS = ("{}/7", "{}; 0", "(0; {})", "x={}", "y={}", "{}:3", "{}")


def get_first_due_time(student_id, interval_seconds):
    return time.perf_counter() + 1 + random.Random(student_id).uniform(0, interval_seconds)


def simulate_app_student(session, student_id, interval_seconds):
    """Return each acknowledged answer with the latency, in seconds, until the next item arrived."""
    session.subscribe(lambda: None)
    view, submissions = session.get_view(), []
    due_time = get_first_due_time(student_id, interval_seconds)
    while view.status != "finished":
        answer = generate_answer(view.item, student_id + view.position)
        time.sleep(max(0, due_time - DRAFT_LEAD_SECONDS - time.perf_counter()))
        session.save_draft(view.position, answer)
        time.sleep(max(0, due_time - time.perf_counter()))
        view = session.submit_answer(view.position, answer)
        # Latency starts at `due_time`, so it includes any delay behind a slow draft.
        submissions.append((answer, time.perf_counter() - due_time))
        due_time += interval_seconds
    session.unsubscribe()
    return submissions


def simulate_apps(logins, interval_seconds, started):
    # Log in sequentially, or this machine would hash the certificate for every client at once.
    sessions = {
        student_id: log_in(details.join_code, student_id, pin, str(student_id))
        for student_id, (details, pin) in logins.items()
    }
    gc.freeze()
    started.set()
    with ThreadPoolExecutor(len(logins)) as executor:
        futures = {
            student_id: executor.submit(simulate_app_student, session, student_id, interval_seconds)
            for student_id, session in sessions.items()
        }
        return {student_id: future.result() for student_id, future in futures.items()}


class UnrecordedClient(SocketClient):
    def record_traffic(self, frame=None, message=None):
        pass


async def type_part_answer(client, part_index, spec, marker):
    """Return an answer that parses, or None if there is none among `TYPED_ANSWERS`."""
    if spec["kind"] == "graph":
        steps = spec["x"]["step"], spec["y"]["step"]
        handles = [(n * steps[0], n * steps[1]) for n in range(spec["handleCount"])]
        return PartAnswer(handles=tuple(handles))
    if "choices" in spec:
        count = {"order": len(spec["choices"]), "match": len(spec["prompts"])}.get(spec["kind"], 1)
        return PartAnswer(choice_indices=tuple(i % len(spec["choices"]) for i in range(count)))
    for text in (template.format(marker) for template in TYPED_ANSWERS):
        if spec["kind"] == "word":
            return PartAnswer(text=text)
        if (await client.call("preview", partIndex=part_index, text=text))["severity"] != "danger":
            return PartAnswer(text=text)
    return None


async def simulate_browser_student(client, view, student_id, interval_seconds):
    """Return each acknowledged answer with the latency, in seconds, until the next item arrived."""
    due_time, submissions = get_first_due_time(student_id, interval_seconds), []
    while view["status"] != "finished":
        await asyncio.sleep(due_time - DRAFT_LEAD_SECONDS - time.perf_counter())
        parts = [
            await type_part_answer(client, index, part["input"], student_id + view["position"])
            for index, part in enumerate(view["item"]["parts"])
        ]
        answer = Answer(parts=tuple(parts)) if all(parts) else Answer(is_dont_know=True)
        draft = answer.model_dump(exclude_defaults=True)
        await client.call("draft", position=view["position"], answer=draft)
        await asyncio.sleep(due_time - time.perf_counter())
        view = (await client.submit(view, answer))["view"]
        submissions.append((answer, time.perf_counter() - due_time))
        due_time += interval_seconds
    return submissions


def simulate_browsers(logins, interval_seconds, started):
    async def run_students():
        async with AsyncExitStack() as stack:
            students = []
            for student_id, (details, pin) in logins.items():
                client = await stack.enter_async_context(UnrecordedClient(details.origin))
                await client.sign_in(details.browser_code, student_id, pin)
                students.append((client, await client.get_view(), student_id))
            gc.freeze()
            gc.set_threshold(100_000)  # This process's pauses would count as the host's latency.
            started.set()
            results = await asyncio.gather(
                *(simulate_browser_student(*student, interval_seconds) for student in students)
            )
            return dict(zip(logins, results, strict=True))

    return asyncio.run(run_students())


def measure_event_loop_gaps(is_finished):
    """Run the event loop until `is_finished()`, and return the seconds between timer ticks."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop, heartbeat_times = QEventLoop(), []
    timer = QTimer(interval=HEARTBEAT_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(
        lambda: loop.quit() if is_finished() else heartbeat_times.append(time.perf_counter())
    )
    timer.start()
    loop.exec()
    timer.stop()
    return np.diff(heartbeat_times)


def open_dashboard(student_count, options):
    """Return the window, the hosted assignments, and each student's join details and PIN."""
    from cat_desktop.ui.main_window import MainWindow
    from cat_desktop.ui.teacher.hosting.host_controller import host_controller
    from tests.support.classroom import create_classroom
    from tests.support.network.host_process import set_loopback_preferences
    from tests.support.ui.dashboard_driver import log_in_teacher, wait_for_animations

    set_loopback_preferences()
    window, assignments, logins = MainWindow(), [], {}
    dashboard = log_in_teacher(window)
    for start in range(0, student_count, CLASS_SIZE):
        assignment, roster = create_classroom(
            dashboard.school,
            min(CLASS_SIZE, student_count - start),
            options.answers,
            class_name=f"Class {start}",
            bank_id=options.bank,
            time_limit_minutes=45,
        )
        host_controller.start_session(dashboard.school, assignment)
        measure_event_loop_gaps(lambda: not host_controller.is_busy)
        details = host_controller.get_details(assignment.uid)
        assignments.append(assignment)
        # A plain namespace, since unpickling `JoinDetails` would load Qt in the second process.
        logins |= {s.id: (argparse.Namespace(**details._asdict()), s.pin) for s in roster}
    page = dashboard.open_page("tests")
    page.open_proctor_page(assignments[0].id)
    page.proctor_page.table.selectRow(0)
    wait_for_animations(3)
    return window, assignments, logins


def count_lost_answers(school, assignment, submissions_by_student):
    from cat_desktop.services.attempts import parse_stored_answer

    lost_count = 0
    for entry in school.assignments.get_roster(assignment.id):
        stored_responses = [
            row for row in school.attempts.get_responses(entry.attempt.id) if row.score is not None
        ]
        sent_answers = [answer for answer, _ in submissions_by_student[entry.student.id]]
        lost_count += abs(len(stored_responses) - len(sent_answers))
        lost_count += sum(
            parse_stored_answer(row) != answer
            for row, answer in zip(stored_responses, sent_answers, strict=False)
        )
    return lost_count


def run_load_test(student_count, options):
    from cat_desktop.services.school import School
    from cat_desktop.ui.teacher.hosting.host_controller import host_controller
    from tests.support.ui.dashboard_driver import PASSWORD

    window, assignments, logins = open_dashboard(student_count, options)
    database_path = window.database_loader.school.database.path
    simulate = simulate_browsers if options.route == "browser" else simulate_apps
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(1, context) as executor:
        started = manager.Event()
        future = executor.submit(simulate, logins, options.interval, started)
        measure_event_loop_gaps(lambda: future.done() or started.is_set())
        cpu_seconds = time.process_time()
        gaps = 1000 * measure_event_loop_gaps(future.done)
        cpu_seconds = time.process_time() - cpu_seconds
    host_controller.stop_session()
    window.close()
    window.database_loader.close()
    school = School(database_path, password=PASSWORD)
    lost_count = sum(count_lost_answers(school, row, future.result()) for row in assignments)
    school.close()
    latencies = [
        1000 * seconds for submissions in future.result().values() for _, seconds in submissions
    ]
    return {
        "students": student_count,
        "answers": len(latencies),
        "lost": lost_count,
        "median ms": np.median(latencies),
        "p99 ms": np.percentile(latencies, 99),
        "slowest ms": max(latencies),
        "dashboard p99 gap ms": np.percentile(gaps, 99),
        "longest gap ms": gaps.max(),
        "host CPU ms an answer": 1000 * cpu_seconds / len(latencies),
    }


def main():
    from cat_desktop.ui.app import create_application

    parser = argparse.ArgumentParser()
    parser.add_argument("--students", type=int, nargs="+", default=[40, 1000])
    parser.add_argument("--route", choices=["browser", "app"], default="browser")
    parser.add_argument("--interval", type=float, default=10, help="seconds between answers")
    parser.add_argument("--bank", default="algebra")
    parser.add_argument("--answers", type=int, default=12)
    options, rows = parser.parse_args(), []
    ensure_page_is_built()
    for student_count in options.students:
        with tempfile.TemporaryDirectory() as home:
            os.environ["CAT_DESKTOP_HOME"] = home
            create_application()
            rows.append(run_load_test(student_count, options))
    print(format_table(list(rows[0]), [list(row.values()) for row in rows]))


if __name__ == "__main__":
    main()
