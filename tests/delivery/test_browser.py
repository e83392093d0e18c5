"""Whole tests in a real Chromium, on an origin that is not a secure context."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cat_desktop.delivery.network.host import resume_hosted_session, start_hosted_session
from cat_desktop.delivery.network.remote_session import log_in
from cat_desktop.delivery.web.page_texts import get_page_texts
from cat_desktop.delivery.web.site_certificate import load_site_certificate
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.monitoring import get_student_statuses
from tests.support.classroom import DONT_KNOW, create_classroom, get_current_instance, start_session
from tests.support.follow_up import create_class_practice
from tests.support.network.fault_proxy import FaultProxy
from tests.support.network.host_process import LOOPBACK_CONFIG
from tests.support.network.polling import wait_until
from tests.support.web.certificates import write_certificate
from tests.support.web.page_build import WEB_DIRECTORY
from tests.support.web.student_page import DESKTOP, HOST_NAME, PHONE, StudentPage, launch_chromium

pytestmark = pytest.mark.browser
BANK_DIRECTORY = Path(__file__).parent / "samples" / "every-kind"
ITEM_COUNT = 9
on_both_devices = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


class Room:
    """A hosted test of every kind of input, behind a proxy that injects faults."""

    def __init__(self, school):
        self.school = school
        school.content.save_bank(load_bank(BANK_DIRECTORY))
        self.assignment, self.students = create_classroom(
            school, class_name="2A", length=ITEM_COUNT, bank_id="every-kind", time_limit_minutes=30
        )
        self.student = self.students[0]
        self.host = start_hosted_session(school, self.assignment, LOOPBACK_CONFIG)
        self.proxy = FaultProxy(self.host.join_code)
        self.code = self.host.credentials.state.assignments[0].browser_code
        self.origin = f"http://{HOST_NAME}:{self.proxy.join_code.port}"
        self.url = f"{self.origin}/#{self.code}"

    def get_status(self):
        return get_student_statuses(self.school, self.assignment)[0]

    def get_responses(self):
        return self.school.attempts.get_responses(self.get_status().attempt.id)

    def get_instance(self):
        return self.school.attempts.load_item_instance(self.get_responses()[-1])

    def get_draft(self):
        return parse_stored_answer(self.get_responses()[-1])

    def skip_to_item(self, item_id):
        """Answer items on the host until `item_id` is the current one. Return its heading."""
        session = start_session(self.school, self.assignment, self.student)
        while get_current_instance(session).item_id != item_id:
            session.submit_answer(session.get_view().position, DONT_KNOW)
        return f"Question {session.get_view().position + 1}"


@pytest.fixture(scope="module")
def chromium(built_page):
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def room(built_page, school, add_cleanup):
    room = Room(school)
    add_cleanup(lambda: room.host.stop())
    add_cleanup(room.proxy.close)
    return room


@pytest.fixture
def open_page(chromium):
    pages = []

    def open_student_page(device=DESKTOP, **options):
        pages.append(StudentPage(chromium, device, **options))
        return pages[-1]

    yield open_student_page
    for student_page in pages:
        student_page.context.close()
    assert [error for student_page in pages for error in student_page.errors] == []


def open_item(room, student_page, item_id):
    heading = room.skip_to_item(item_id)
    # A student who has answered nothing is offered the warm-up.
    student_page.sign_in(room.url, room.student, is_first_time=heading == "Question 1")
    student_page.expect_heading(heading)


@pytest.mark.parametrize(
    ("name", "device", "color_scheme", "enlargement_count"),
    [("desktop", DESKTOP, "light", 0), ("phone", PHONE, "dark", 0), ("large", PHONE, "light", 4)],
)
def test_every_input_earns_its_marks_on_accessible_screens(
    room, open_page, name, device, color_scheme, enlargement_count
):
    student = open_page(device, color_scheme=color_scheme)
    page, urls = student.page, []
    page.on("request", lambda request: urls.append(request.url))
    page.goto(room.origin)
    assert page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    for _ in range(enlargement_count):
        student.choose_option("Larger text")
    page.keyboard.press("Escape")
    student.check_screen(f"{name}-code")
    page.get_by_label("Type the code").fill(f"{room.code[:3]} {room.code[3:]}".lower())
    student.press_button("Join")
    student.expect_heading("Check")
    student.check_screen(f"{name}-names")
    student.enter_pin(room.student.name, "wrong")
    student.expect_text("not the PIN")
    student.check_screen(f"{name}-pin")
    page.get_by_label("PIN for").fill(room.student.pin)
    student.press_button("Start")
    for index, text in enumerate(("3/4", "2 1/3", "(x^2+1)/5")):
        student.expect_heading(f"Practice {index + 1} of 3")
        student.get_field().fill(text)
        student.expect_text("Read as")
        if index == 2:
            student.check_screen(f"{name}-warm-up")
        student.press_button("Check")
    student.press_button("Start the test")

    for position in range(ITEM_COUNT):
        student.expect_heading(f"Question {position + 1}")
        instance = room.get_instance()
        student.enter_answer(instance.presentation, instance.build_correct_answer())
        student.check_screen(f"{name}-{instance.item_id}")
        student.submit()
    student.expect_heading("You have finished")
    responses = room.get_responses()
    assert [row.score for row in responses] == [row.max_score for row in responses]
    assert len(responses) == ITEM_COUNT

    room.school.assignments.set_solutions_released(room.assignment.id, True)
    student.expect_text("Question 1: Right")
    for summary in page.locator("main summary").all()[1:]:
        student.activate(summary)
    student.expect_text("quokka")
    student.check_screen(f"{name}-solutions")
    student.expect_text("Number <b>facts</b>")
    student.expect_text("<img src=x")
    assert page.title() == "CAT Desktop"
    assert all(url.startswith((f"{room.origin}/", "data:")) for url in urls)


def test_first_question_needs_under_300_kilobytes_and_nothing_readable_is_sent(room, open_page):
    student = open_page(PHONE)
    open_item(room, student, "two-parts")
    assert student.page.evaluate("document.fonts.load('1em \"Page Math\"').then(f => f.length)")
    assert len(room.proxy.forwarded_bytes) < 300_000

    frames = []
    student.page.on("websocket", lambda socket: socket.on("framesent", lambda f: frames.append(f)))
    student.page.reload()
    student.get_field().fill("987654321")
    wait_until(lambda: room.get_draft().parts)
    student.expect_text("Read as")
    token = student.page.evaluate("JSON.parse(sessionStorage.session).token")
    # WebSocket masking hides a browser's frames from the proxy, so they are also taken unmasked.
    traffic = bytes(room.proxy.forwarded_bytes) + b"".join(frames)
    assert len(frames) > 2
    for secret in ("987654321", room.student.name, room.code, token, "A table shows"):
        assert secret.encode() not in traffic


@on_both_devices
def test_no_work_is_lost_to_a_reload_an_outage_sleep_or_a_restart(room, open_page, device):
    student = open_page(device)
    page = student.page
    student.sign_in(room.url, room.student)

    def reload_before_the_draft_is_sent(enter_answer):
        room.proxy.fault = "drop-all"
        enter_answer()
        page.goto("about:blank")
        room.proxy.clear_fault()
        page.goto(room.origin)
        student.submit()

    def drop_wifi(enter_answer):
        room.proxy.fault = "drop-all"
        enter_answer()
        student.submit()
        student.expect_text("cannot be reached")
        room.proxy.clear_fault()

    def lose_acknowledgment(enter_answer):
        enter_answer()
        position = room.get_status().attempt.position
        wait_until(lambda: page.evaluate("JSON.parse(sessionStorage.session).isDraftSaved"))
        room.proxy.fault = "mute-host"
        student.submit()
        wait_until(lambda: room.get_status().attempt.position > position)
        page.goto("about:blank")
        room.proxy.clear_fault()
        page.goto(room.origin)

    def sleep(enter_answer):
        enter_answer()
        devtools = student.context.new_cdp_session(page)
        devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        room.proxy.clear_fault()  # Closes the connections.
        devtools.send("Page.setWebLifecycleState", {"state": "active"})
        student.submit()

    def restart_host(enter_answer):
        room.host.close()
        enter_answer()
        student.submit()
        student.expect_text("cannot be reached")
        room.host = resume_hosted_session(room.school, LOOPBACK_CONFIG)

    faults = [reload_before_the_draft_is_sent, drop_wifi, lose_acknowledgment, sleep, restart_host]
    for position in range(ITEM_COUNT):
        student.expect_heading(f"Question {position + 1}")
        instance = room.get_instance()

        def enter_answer(instance=instance):
            student.enter_answer(instance.presentation, instance.build_correct_answer())

        if position < len(faults):
            faults[position](enter_answer)
        else:
            enter_answer()
            student.submit()
    student.expect_heading("You have finished")
    assert [row.score == row.max_score for row in room.get_responses()] == [True] * ITEM_COUNT


def test_student_swaps_between_app_and_browser_and_signs_out(room, open_page):
    heading = room.skip_to_item("word")
    app_session = log_in(room.host.join_code, room.student.id, room.student.pin)
    position = app_session.get_view().position
    app_session.save_draft(position, Answer(parts=(PartAnswer(text="iso"),)))
    app_session.connection.close()
    student = open_page(PHONE)
    student.sign_in(room.url, room.student, is_first_time=False)
    student.expect_heading(heading)
    expect(student.get_field()).to_have_value("iso")
    student.get_field().fill("isosc")
    wait_until(lambda: room.get_draft().parts[0].text == "isosc")

    laptop = open_page()
    laptop.sign_in(room.url, room.student, is_first_time=False)
    student.expect_text("your test has moved there")
    assert student.page.evaluate("sessionStorage.length") == 0
    expect(laptop.get_field()).to_have_value("isosc")
    token = laptop.page.evaluate("JSON.parse(sessionStorage.session).token")
    laptop.get_field().fill("isosceles")
    laptop.choose_option("Sign out")
    laptop.expect_heading("Join with a code")
    assert room.get_draft().parts[0].text == "isosceles"
    assert room.host.credentials.find_grant(token) is None
    assert laptop.page.evaluate("sessionStorage.length + localStorage.length") == 0
    assert (laptop.context.cookies(), laptop.page.url) == ([], f"{room.origin}/")


def test_teacher_actions_reach_the_page_and_she_sees_it_left(room, open_page):
    student, proctor, assignment_id = open_page(), room.school.proctor, room.assignment.id
    open_item(room, student, "word")
    student.get_field().fill("isosceles")
    proctor.set_paused(assignment_id, True)
    student.expect_heading("Your teacher has paused the test")
    student.check_screen("desktop-paused")
    proctor.set_paused(assignment_id, False)
    expect(student.get_field()).to_have_value("isosceles")
    proctor.add_time(assignment_id, 40)
    expect(student.page.get_by_role("timer")).to_have_text(re.compile(r"1:\d\d:\d\d left"))

    # Playwright keeps every page visible, so the browser's state is overridden.
    for is_hidden in (True, False):
        student.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )
        wait_until(lambda expected=is_hidden: (room.get_status().state == "off-page") == expected)
    events = room.school.attempts.get_events(room.get_status().attempt.id)
    assert [event.kind for event in events].count("leave-page") == 1

    room.host.handler.set_allows_browsers(room.assignment.uid, False)
    student.expect_text("only in the CAT Desktop app")
    room.host.handler.set_allows_browsers(room.assignment.uid, True)
    student.sign_in(room.url, room.student, is_first_time=False)
    room.host.stop()
    student.expect_text("This sitting has ended")


def test_time_limit_ends_the_test_and_scores_the_draft(room, open_page):
    student = open_page()
    open_item(room, student, "word")
    student.get_field().fill("isosceles")
    attempt = room.get_status().attempt
    elapsed_seconds = room.school.attempts.get_elapsed_seconds(attempt)
    room.school.database.update(attempt, time_limit_seconds=elapsed_seconds + 3)
    student.page.reload()
    student.expect_text("The time is up")
    assert room.get_responses()[-1].score == 1


def test_keypad_preview_and_warnings_work_by_touch(room, open_page):
    student = open_page(PHONE)
    open_item(room, student, "two-parts")
    page, field = student.page, student.get_field()

    def tap_keys(*captions):
        for caption in captions:
            page.get_by_role("toolbar").get_by_text(caption, exact=True).tap()

    student.submit()
    student.expect_text("Give an answer first")
    assert field.get_attribute("inputmode") == "none"
    tap_keys("1", "0", "a/b")
    student.submit()
    student.expect_text("This has cost you nothing")
    expect(page.locator(".echo mark")).to_be_visible()
    student.check_screen("phone-parse-error")
    tap_keys("9", "⌫", "8")
    expect(field).to_have_value("10/8")
    expect(page.locator(".preview mfrac")).to_have_text("108")
    student.submit()
    student.expect_text("Submit again")
    position = room.get_status().attempt.position
    student.submit()
    wait_until(lambda: room.get_status().attempt.position == position + 1)
    assert parse_stored_answer(room.get_responses()[position]).parts[0].text == "10/8"


@pytest.mark.parametrize("enlargement_count", [0, 4])
def test_keypad_never_covers_the_field_and_keeps_delete_in_its_corner(
    room, open_page, enlargement_count
):
    student = open_page(PHONE)
    open_item(room, student, "two-parts")
    page, keypad = student.page, student.page.get_by_role("toolbar")
    for _ in range(enlargement_count):
        student.choose_option("Larger text")
    page.touchscreen.tap(2, 2)
    expect(page.locator(".menu[open]")).to_have_count(0)

    def assert_keypad_is_below(field):
        box = field.bounding_box()
        assert box["y"] + box["height"] <= keypad.bounding_box()["y"]

    fields = page.locator(".math-field").all()
    assert_keypad_is_below(fields[-1])
    for field in fields:
        field.tap()
        delete_key = keypad.get_by_text("⌫")
        expect(delete_key).to_be_in_viewport(ratio=1)
        expect(field).to_be_in_viewport(ratio=1)
        assert_keypad_is_below(field)
        assert delete_key.bounding_box()["x"] == keypad.get_by_text("−").bounding_box()["x"]
    for caption in ("2", "Space", "1", "a/b", "3"):
        keypad.get_by_text(caption, exact=True).tap()
    expect(fields[-1]).to_have_value("2 1/3")


def test_last_minutes_are_announced_and_stay_on_a_scrolled_screen(room, open_page):
    student = open_page(PHONE)
    open_item(room, student, "two-parts")
    page = student.page
    expect(page.locator("header [role=status]")).to_be_empty()
    room.school.database.update(room.get_status().attempt, time_limit_seconds=110)
    page.reload()
    expect(page.locator("header [role=status]")).to_have_text("Less than two minutes are left.")
    page.locator(".actions").scroll_into_view_if_needed()
    expect(page.get_by_role("timer")).not_to_be_in_viewport()
    expect(page.locator(".floating-clock")).to_be_in_viewport()
    expect(page.locator(".floating-clock")).to_have_text(re.compile(r"1:\d\d left"))
    student.check_screen("phone-last-minutes")


def test_graph_is_drawn_by_keyboard_mouse_and_touch(room, open_page):
    student = open_page({**DESKTOP, "has_touch": True})
    open_item(room, student, "line")
    page, axes = student.page, room.get_instance().presentation.parts[0].input_spec.axes

    def expect_handles(*handles):
        wait_until(lambda: room.get_draft().parts and room.get_draft().parts[0].handles == handles)

    page.locator(".canvas").focus()
    for key in ("Space", "ArrowDown", "Space", "ArrowRight", "ArrowRight", "Shift+ArrowUp"):
        page.keyboard.press(key)
    expect_handles((0, 0), (2, 0))
    student.expect_text("Point 2: x is 2, y is 0.")

    page.mouse.move(*student.locate_point(axes, (-4, 0)))
    page.mouse.down()
    page.mouse.move(*student.locate_point(axes, (-4, -1)), steps=3)
    page.mouse.up()
    expect_handles((0, -1), (2, -1))

    devtools = student.context.new_cdp_session(page)
    for kind, points in (("Start", [(2, -1)]), ("Move", [(2, 3)]), ("End", [])):
        touches = [dict(zip("xy", student.locate_point(axes, p), strict=True)) for p in points]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    expect_handles((0, -1), (2, 3))
    position = room.get_status().attempt.position
    page.locator(".canvas").press("Enter")
    wait_until(lambda: room.get_responses()[position].score == 1)


def test_entries_are_ordered_by_dragging_and_the_test_is_ended_early(room, open_page):
    student = open_page()
    open_item(room, student, "order")
    rows = student.page.locator(".order li")
    rows.first.drag_to(rows.last, target_position={"x": 100, "y": 45})
    wait_until(
        lambda: room.get_draft().parts and room.get_draft().parts[0].choice_indices == (1, 2, 3, 0)
    )
    student.choose_option("End the test…")
    student.check_screen("desktop-confirmation")
    student.press_button("End the test")
    student.expect_text("You ended the test")


@on_both_devices
def test_practice_gives_hints_and_feedback_beside_a_test(room, open_page, device):
    school = room.school
    _, practice, (learner, *_) = create_class_practice(school, length=2)
    room.host.add_assignment(school, practice)
    code = room.host.credentials.find_assignment(assignment_uid=practice.uid).browser_code
    student, name = open_page(device), "phone" if device is PHONE else "desktop"
    student.sign_in(f"{room.origin}/#{code}", learner)
    student.expect_text("Working on:")
    if not student.page.locator("main details[open]").count():  # A hard item's hint starts open.
        student.activate(student.page.get_by_text("Hint", exact=True))
    expect(student.page.locator("main details[open] .rich-text")).to_be_visible()
    student.check_screen(f"{name}-practice")
    student.press_button("I don't know")
    student.expect_text("Here is how it goes")
    student.page.reload()
    student.expect_text("How to get there")
    student.check_screen(f"{name}-feedback")
    student.submit()
    student.expect_text("The same task with new numbers")
    instance = get_current_instance(start_session(school, practice, learner))
    student.enter_answer(instance.presentation, instance.build_correct_answer())
    student.submit()
    student.expect_text("Right. Well done.")
    student.submit()
    student.expect_text("You got 1 of 2 right")


def test_https_with_the_school_certificate_is_a_secure_context(
    built_page, school, open_page, tmp_path, add_cleanup
):
    certificate = load_site_certificate(
        HOST_NAME, write_certificate(tmp_path / "site.pem", HOST_NAME)
    )
    assignment, (learner, *_) = create_classroom(school)
    host = start_hosted_session(
        school, assignment, replace(LOOPBACK_CONFIG, site_certificate=certificate)
    )
    add_cleanup(host.stop)
    student = open_page(ignore_https_errors=True)  # The test's certificate is self-signed.
    code = host.credentials.state.assignments[0].browser_code
    student.sign_in(f"http://{HOST_NAME}:{host.join_code.port}/#{code}", learner)
    assert student.page.evaluate("[location.protocol, isSecureContext]") == ["https:", True]
    student.press_button("I don't know")
    student.expect_heading("Question 2")


def test_host_supplies_exactly_the_texts_that_the_page_declares():
    declaration = (WEB_DIRECTORY / "src/texts.ts").read_text().partition(";\n\nconst config")[0]
    assert set(re.findall(r'\| "(\w+)"', declaration)) == set(get_page_texts())
