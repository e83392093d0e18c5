import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import CancelledError
from cat_desktop.services.session import SkillEstimate
from cat_desktop.ui.core import formatting, theme
from cat_desktop.ui.core.tasks import TaskQueue, TaskRunner
from cat_desktop.ui.core.widgets import dialogs
from cat_desktop.ui.core.widgets.chart import Chart
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_label,
    create_line_edit,
    escape_tooltip,
)
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import Card, create_form
from cat_desktop.ui.core.widgets.page import EmptyState, Notice, Page
from cat_desktop.ui.core.widgets.progress import ProgressPanel, format_progress, run_with_progress
from cat_desktop.ui.core.widgets.skill_bars import SkillBars
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from tests.support.ui.driver import activate_window, click, press_keys, wait_until

MARKUP = "<b>Tom</b> & <img src=x> Jo"
Key = Qt.Key


@pytest.fixture
def parent_widget(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def schedule_dialog_action(action):
    QTimer.singleShot(0, lambda: action(activate_window(QApplication.activeModalWidget())))


def test_user_text_is_never_rendered_as_markup(qtbot):
    page = Page(MARKUP, MARKUP)
    qtbot.addWidget(page)
    page.body.addWidget(
        Card(
            MARKUP,
            EmptyState(MARKUP, MARKUP),
            Notice(MARKUP),
            create_form((MARKUP, create_line_edit(""))),
        )
    )
    assert {label.textFormat() for label in page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert create_button("Tom &Jo").shortcut().isEmpty()
    tooltip = QTextDocument()
    tooltip.setHtml(escape_tooltip(MARKUP))
    assert tooltip.toPlainText() == MARKUP


@pytest.mark.parametrize(("is_destructive", "expected"), [(False, True), (True, False)])
def test_enter_does_not_confirm_a_destructive_action(parent_widget, is_destructive, expected):
    schedule_dialog_action(lambda _: press_keys(Key.Key_Return))
    assert (
        dialogs.confirm(
            parent_widget, "Erase?", "For ever.", "Erase", is_destructive=is_destructive
        )
        is expected
    )


def test_error_dialog_shows_the_user_error_message(parent_widget):
    label_texts = []

    def read_labels(dialog):
        label_texts.extend(label.text() for label in dialog.findChildren(QLabel))
        dialog.accept()

    schedule_dialog_action(read_labels)
    with dialogs.catch_and_show_errors(parent_widget):
        raise UserError("No class is called {name}.", name=MARKUP)
    assert f"No class is called {MARKUP}." in label_texts


@pytest.mark.parametrize(
    ("typed_name", "expected_name"), [(None, "9-B- report.pdf"), ("marks", "marks.pdf")]
)
def test_save_path_is_sanitized_and_gets_a_suffix(
    parent_widget, tmp_path, typed_name, expected_name
):
    def accept_file_name(dialog):
        name = typed_name or dialog.findChild(QWidget, "fileNameEdit").text()
        dialog.findChild(QWidget, "fileNameEdit").setText(str(tmp_path / name))
        dialog.accept()

    schedule_dialog_action(accept_file_name)
    assert (
        dialogs.choose_save_path(parent_widget, "Save", "9/B: report.pdf", "PDF (*.pdf)")
        == tmp_path / expected_name
    )


def test_task_runner_cancels_the_previous_task_and_drops_its_result(parent_widget):
    runner, release, events = TaskRunner(parent_widget), threading.Event(), []

    def run_blocked_task(progress):
        release.wait(10)
        try:
            progress(0.5)
        except CancelledError:
            events.append("cancelled")
        return "stale"

    runner.start(run_blocked_task, events.append)
    runner.start(
        lambda _: "fresh", lambda result: events.append((result, threading.current_thread()))
    )
    wait_until(lambda: events)
    release.set()
    wait_until(
        lambda: (
            len(events) > 1 and not any(thread.name == "task" for thread in threading.enumerate())
        )
    )
    assert events == [("fresh", threading.main_thread()), "cancelled"]


def test_task_queue_preserves_order_after_an_error(parent_widget, caplog):
    queue, results = TaskQueue(parent_widget), []
    for name in ("1", "Ann Lee", "3"):
        queue.submit(
            lambda name=name: int(name), results.append, lambda error: results.append(type(error))
        )
    wait_until(lambda: not queue.is_busy)
    assert results == [1, ValueError, 3]
    assert "ValueError" in caplog.text
    assert "Ann Lee" not in caplog.text


def test_progress_panel_shows_progress_and_cancels(qtbot, parent_widget):
    runner, release, results = TaskRunner(parent_widget), threading.Event(), []
    panel = ProgressPanel(runner)
    qtbot.addWidget(panel)
    runner.start(lambda progress: (progress(0.4), release.wait(10)), results.append)
    wait_until(lambda: panel.status.text() == "40%")
    click(panel.cancel_button)
    release.set()
    wait_until(lambda: not any(thread.name == "task" for thread in threading.enumerate()))
    assert (results, panel.isVisible()) == ([], False)
    assert format_progress(0.25, 10) == "25%, about 30 s left"


def test_progress_dialog_closes_before_the_success_callback(parent_widget):
    calls = []
    run_with_progress(
        parent_widget,
        "Fitting",
        lambda _: 7,
        lambda result: calls.append((result, QApplication.activeModalWidget())),
    )
    wait_until(lambda: calls)
    assert calls == [(7, None)]


ROWS = [("Zoe 10", 0.5), ("Šárka", None), ("adam", 0.9), ("Zoe 9", float("nan")), ("Tom", 0.1)]


@pytest.fixture
def table(qtbot):
    columns = [
        Column("Name", lambda row: row[0]),
        Column("Score", lambda row: row[1], formatting.format_percent, is_numeric=True),
    ]
    widget = Table("People", columns, multi_select=True, key=lambda row: row[0])
    qtbot.addWidget(widget)
    widget.set_rows(ROWS)
    return activate_window(widget)


def get_names(table):
    return [row[0] for row in table.rows]


def test_table_sorts_naturally_with_missing_values_last(table):
    table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.AscendingOrder)
    assert get_names(table) == ["adam", "Šárka", "Tom", "Zoe 9", "Zoe 10"]
    table.horizontalHeader().setSortIndicator(1, Qt.SortOrder.DescendingOrder)
    assert [table.table_model.index(row, 1).data() for row in range(5)] == [
        "90%",
        "50%",
        "10%",
        "–",
        "–",
    ]


def test_table_selection_survives_sort_reload_and_search(table):
    table.select_rows(lambda row: row[0] in ("Tom", "Šárka"))
    table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    table.set_rows([("New", 1.0), *[(name, 0.3) for name, _ in ROWS]])
    assert table.get_selected_rows() == [("Tom", 0.3), ("Šárka", 0.3)]
    table.search("SARK")
    assert table.rows == table.get_selected_rows() == [("Šárka", 0.3)]


def test_table_sorts_and_opens_rows_by_keyboard(table):
    opened = []
    table.opened.connect(opened.append)
    table.selectRow(4)
    press_keys(
        Key.Key_Up, modifier=Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
    )
    press_keys(Key.Key_Up, Key.Key_Return)
    assert opened == [("Šárka", None)]


def test_large_table_evaluates_only_visible_rows(table):
    evaluated_rows = set()
    table.set_rows(range(20_000), [Column("Number", lambda row: evaluated_rows.add(row) or row)])
    table.grab()
    assert 0 < len(evaluated_rows) < 100


def test_skill_bars_show_verdict_marks_and_meaning(qtbot):
    evidence = {"value": 0.9, "response_count": 3, "score": 5, "max_score": 6}
    skill_bars = SkillBars(
        [
            SkillEstimate(name="A", verdict="mastered", standard=0.75, **evidence),
            SkillEstimate(name="B", kind="posterior", value=0.1),
            SkillEstimate(name="C", kind="level", verdict="none", **evidence),
        ]
    )
    qtbot.addWidget(skill_bars)
    assert skill_bars.accessibleDescription().splitlines() == [
        "A: 90%. Probably mastered · 5 of 6 marks",
        "B: 10%. Too few answers · no marks yet",
        "C: 90%. Estimated level · 5 of 6 marks",
    ]
    assert "at least 75% of the marks" in skill_bars.meaning_label.text()
    assert "skill posterior" in skill_bars.meaning_label.text()


def test_bar_length_is_proportional_to_the_estimate(qtbot):
    skill_bars = SkillBars([SkillEstimate(name="Adding", value=0.6, verdict="borderline")])
    qtbot.addWidget(skill_bars)
    skill_bars.resize(400, skill_bars.sizeHint().height())
    image = skill_bars.grab().toImage()
    filled_columns = [
        x
        for x in range(400)
        for y in range(image.height())
        if image.pixelColor(x, y).name() == theme.LIGHT.accent
    ]
    assert max(filled_columns) == pytest.approx(240, abs=2)


def test_chart_follows_the_theme_and_does_not_parse_labels_as_math(qtbot):
    chart = Chart("Scores")
    qtbot.addWidget(chart)
    formatting.set_decimal_separator("comma")
    chart.plot(lambda figure: figure.subplots().bar(["a", r"$\nonsense$"], [0.1, 0.5]))
    wait_until(lambda: chart.canvas)
    theme.apply_theme("dark")
    chart.canvas.draw()
    labels = chart.canvas.figure.axes[0].get_yticklabels()
    assert {label.get_color() for label in labels} == {theme.DARK.muted}
    assert "0,2" in [label.get_text() for label in labels]


def test_flow_row_grows_when_a_label_gets_longer(qtbot):
    page, label = Page("Page"), create_label("Short")
    cards = [Card("One"), Card("Two", label)]
    page.body.addWidget(FlowRow(*cards, stretch_widths=dict.fromkeys(cards, 400)))
    qtbot.addWidget(page)
    page.resize(500, 300)
    activate_window(page)
    wait_until(lambda: cards[1].y() > cards[0].y())
    label.setText("Many more words. " * 80)
    wait_until(lambda: label.height() >= label.heightForWidth(label.width()), 5)
