"""A student at the page in a real Chromium, which can resolve only a made-up name on loopback."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.web.page_build import WEB_DIRECTORY

HOST_NAME = "classroom.test"
"""Unlike localhost, it is not a secure context over HTTP."""
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TIMEOUT_MILLISECONDS = 30_000
_WCAG_AA_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The page ignores a second submission within 400 ms, as a double click.
_REPEAT_INTERVAL_MILLISECONDS = 450


@contextmanager
def launch_chromium(*arguments):
    """Yield the Chromium in `$CHROMIUM` or on the PATH, or skip the test."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        report = pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip
        report("needs Chromium on the PATH, or its path in $CHROMIUM")
    expect.set_options(timeout=TIMEOUT_MILLISECONDS)
    resolver_rules = f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path,
            args=[
                resolver_rules,
                "--no-proxy-server",
                "--disable-quic",
                "--disable-gpu",
                *arguments,
            ],
        )


class StudentPage:
    def __init__(self, browser, device, **options):
        self.context = browser.new_context(**device, **options)
        self.context.set_default_timeout(TIMEOUT_MILLISECONDS)
        self.page = self.context.new_page()
        self.is_touch = device.get("has_touch", False)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._record_policy_violation)

    def _record_policy_violation(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.errors.append(message.text)

    def activate(self, locator):
        (locator.tap if self.is_touch else locator.click)()

    def press_button(self, name):
        self.activate(self.page.get_by_role("button", name=name, exact=True))

    def choose_option(self, name):
        if not self.page.locator(".menu[open]").count():
            self.activate(self.page.locator(".menu summary"))
        self.activate(self.page.locator(".menu").get_by_role("button", name=name))

    def expect_text(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def expect_heading(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(text)

    def enter_pin(self, name, pin):
        self.press_button(name)
        self.page.get_by_label(f"PIN for {name}").fill(pin)
        self.press_button("Start")

    def sign_in(self, url, student, *, is_first_time=True):
        self.page.goto(url)
        self.enter_pin(student.name, student.pin)
        if is_first_time:
            self.press_button("Skip the practice")
        expect(self.page.locator(".part").first).to_be_visible()

    def get_field(self):
        return self.page.locator(".part input[type=text]").first

    def submit(self):
        self.page.wait_for_timeout(_REPEAT_INTERVAL_MILLISECONDS)
        self.activate(self.page.locator(".actions .primary"))

    def enter_answer(self, presentation, answer):
        """Give `answer` through the inputs of the item `presentation`."""
        for index, (part, given) in enumerate(zip(presentation.parts, answer.parts, strict=True)):
            element, spec = self.page.locator(".part").nth(index), part.input_spec
            if spec.kind in ("typed", "word"):
                element.locator("input").fill(given.text)
            elif spec.kind == "choice":
                for choice_index in given.choice_indices:
                    self.activate(element.locator("label").nth(choice_index))
            elif spec.kind == "match":
                for row, choice_index in enumerate(given.choice_indices):
                    prompt = element.locator("fieldset").nth(row)
                    self.activate(prompt.locator("label").nth(choice_index))
            elif spec.kind == "order":
                self._sort_entries(element, given.choice_indices)
            else:
                for point in given.handles:
                    pointer = self.page.touchscreen.tap if self.is_touch else self.page.mouse.click
                    pointer(*self.locate_point(spec.axes, point))

    def _sort_entries(self, element, expected_order):
        order = list(range(len(expected_order)))
        for target, entry in enumerate(expected_order):
            for position in range(order.index(entry), target, -1):
                self.activate(element.locator("li").nth(position).get_by_role("button").first)
            order.insert(target, order.pop(order.index(entry)))

    def locate_point(self, plot, point):
        """Return the viewport position of `point`, from the painted grid alone."""
        self.page.locator(".canvas").scroll_into_view_if_needed()
        left, top, width, height = self.page.locator(".canvas .grid").evaluate(
            "g => { const r = g.getBoundingClientRect(); return [r.x, r.y, r.width, r.height] }"
        )
        (x_min, x_max), (y_min, y_max) = plot.x_range, plot.y_range
        return (
            left + width * (point[0] - x_min) / (x_max - x_min),
            top + height * (y_max - point[1]) / (y_max - y_min),
        )

    def check_screen(self, name):
        """Assert WCAG AA and no sideways scrolling. Save a screenshot in `$SCREENSHOTS`, if set."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((WEB_DIRECTORY / "node_modules/axe-core/axe.min.js").read_text())
        if directory := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=f"{directory}/{name}.png", full_page=True)
        violations = self.page.evaluate(
            """async (tags) => (await axe.run({runOnly: tags, preload: false})).violations.map(
                ({id, nodes}) => `${id}: ${nodes[0].html}`)""",
            _WCAG_AA_TAGS,
        )
        assert violations == [], name
        page_width = self.page.evaluate("document.documentElement.scrollWidth")
        assert page_width <= self.page.viewport_size["width"], name
