import math
from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from cat_desktop.expressions.answer_format import AnswerFormat, AnswerKind
from cat_desktop.expressions.preview import preview_answer
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import Answer, ImageFigure, PartAnswer, Plot
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.item_bank.serialization import list_builtin_banks, load_bank
from cat_desktop.services.wording.symbols import get_symbols
from cat_desktop.ui.items.figures import PictureView, render_plot_png
from cat_desktop.ui.items.item_view import ItemView
from tests.support.ui import sample_items as sample
from tests.support.ui.driver import (
    activate_window,
    click,
    click_at,
    enter_answer,
    press_keys,
    type_text,
    wait_until,
)

Key = Qt.Key
LEFT_BUTTON = Qt.MouseButton.LeftButton


@pytest.fixture
def show_item(qtbot):
    def create_view(presentation, answer=None, **options):
        view = ItemView(presentation, answer, **options)
        qtbot.addWidget(view)
        view.resize(900, 700)
        activate_window(view).focus_first_input()
        return view

    return create_view


def get_error_text(view):
    objection = view.review_answer()
    return objection.text if objection and not objection.can_confirm else ""


def get_first_part_answer(view):
    return view.get_answer().parts[0]


def drag_mouse(canvas, start, end):
    start, end = (canvas.create_axes().to_pixel(point).toPoint() for point in (start, end))
    QTest.mousePress(canvas, LEFT_BUTTON, pos=start)
    QTest.mouseMove(canvas, end)
    QTest.mouseRelease(canvas, LEFT_BUTTON, pos=end)


def test_expression_input_shows_a_typeset_preview(show_item):
    view = show_item(sample.FRACTION_ITEM)
    input_widget = view.input_widgets[0]
    type_text("2 5/12")
    wait_until(input_widget.preview_row.formula.get_text)
    assert r"\frac{5}{12}" in input_widget.preview_row.formula.get_text()
    assert "kg" in input_widget.line_edit.accessibleName()
    assert "lowest terms" in input_widget.line_edit.accessibleDescription()


def test_parse_error_is_highlighted_until_corrected(show_item):
    view = show_item(sample.FRACTION_ITEM)
    line_edit = view.input_widgets[0].line_edit
    type_text("5+*2")
    assert "*" in get_error_text(view)
    assert line_edit.error_position == line_edit.cursorPosition() == 2
    press_keys(Key.Key_Delete)
    assert (line_edit.error_position, get_error_text(view)) == (None, "")


def test_input_over_the_length_limit_shows_a_warning(show_item):
    view = show_item(sample.FRACTION_ITEM)
    type_text("1" * 201)
    assert (
        len(get_first_part_answer(view).text),
        view.input_widgets[0].length_warning.isVisible(),
    ) == (200, True)
    press_keys(Key.Key_Backspace)
    assert not view.input_widgets[0].length_warning.isVisible()


def test_palette_inserts_into_the_last_focused_input(show_item):
    view = show_item(sample.MULTIPART_ITEM)
    button_by_caption = {
        symbol_button.text(): symbol_button for symbol_button in view.symbol_palette.buttons
    }
    click(button_by_caption["√"])
    type_text("2")
    click(view.input_widgets[1].line_edit)
    type_text("x")
    press_keys(Key.Key_Tab, *[Key.Key_Right] * list(button_by_caption).index("≥"), Key.Key_Space)
    type_text("1")
    assert [part.text for part in view.get_answer().parts] == ["√(2)", "x≥1"]


def test_set_item_keeps_nothing_of_the_previous_item(show_item):
    def describe(view):
        QApplication.processEvents()
        view.focus_first_input()
        palette = view.symbol_palette
        captions = [b.text() for b in palette.buttons if b.isVisible()] if palette else []
        controls = [w for w in view.findChildren(QAbstractButton) if w.isVisible()]
        rects = [widget.geometry() for widget in view.input_widgets]
        return view.accessibleName(), view.get_answer(), captions, len(controls), rects

    bank = load_bank("functions")
    reused_view = show_item(sample.MULTIPART_ITEM)
    for item in bank.items[::9]:
        instance = generate_item(bank, item.id, 0)
        expected = describe(show_item(instance.presentation))
        reused_view.set_item(instance.presentation)
        assert describe(reused_view) == expected, item.id
        reused_view.set_answer(instance.build_correct_answer())


@pytest.mark.parametrize(
    ("kind", "answer"),
    [
        ("expression", "√(x)/π^(2)|x|"),
        ("set", "±2"),
        ("set", "∅"),
        ("interval", "(-∞, 1)∪(2, 3)"),
        ("interval", "ℝ"),
    ],
)
def test_palette_symbols_are_parsable(kind, answer):
    palette_text = "".join(symbol.prefix + symbol.suffix for symbol in get_symbols([kind]))
    assert {character for character in answer if not character.isascii()} <= set(palette_text)
    assert preview_answer(answer, AnswerFormat(kind=kind, variables=("x",))).error is None


@pytest.mark.parametrize("kind", get_args(AnswerKind))
def test_every_answer_kind_has_a_placeholder(show_item, kind):
    view = show_item(sample.create_item(sample.create_math_input(kind)))
    assert view.input_widgets[0].line_edit.placeholderText()


def test_enter_focuses_the_next_blank_part_before_submitting(show_item):
    view, submitted = show_item(sample.MULTIPART_ITEM), []
    view.submitted.connect(lambda: submitted.append(view.get_answer()))
    for text in ("5", "x>2"):
        type_text(text)
        press_keys(Key.Key_Return)
    assert submitted == [Answer(parts=(PartAnswer(text="5"), PartAnswer(text="x>2")))]


def test_refocusing_an_input_does_not_select_its_text(show_item):
    view = show_item(sample.MULTIPART_ITEM)
    type_text("1")
    press_keys(Key.Key_Tab, Key.Key_Backtab)
    type_text("2")
    assert get_first_part_answer(view).text == "12"


def test_single_choice_accepts_mouse_arrow_and_letter_input(show_item):
    view = show_item(sample.SINGLE_CHOICE_ITEM)
    assert view.is_blank()
    click(view.input_widgets[0].rows[2])
    assert get_first_part_answer(view).choice_indices == (2,)
    press_keys(Key.Key_Down)
    assert get_first_part_answer(view).choice_indices == (3,)
    press_keys("b")
    assert get_first_part_answer(view).choice_indices == (1,)


def test_multiple_choice_accepts_keyboard_input(show_item):
    view = show_item(sample.MULTIPLE_CHOICE_ITEM)
    press_keys(Key.Key_Space, Key.Key_Down, Key.Key_Down, Key.Key_Space, "b", "b")
    assert get_first_part_answer(view).choice_indices == (0, 2)


def test_line_is_placed_and_dragged_by_mouse(show_item):
    view = show_item(sample.create_graph_item("line"))
    canvas = view.input_widgets[0].canvas
    click_at(canvas, (-2.3, 0.2))
    assert "2 points" in get_error_text(view)
    click_at(canvas, (2, 2))
    drag_mouse(canvas, (2, 2), (2, 4))
    assert get_first_part_answer(view).handles == ((-2, 0), (2, 4))
    drag_mouse(canvas, (0, 2), (0, -1))
    assert get_first_part_answer(view).handles == ((-2, -3), (2, 1))
    drag_mouse(canvas, (2, 1), (6.6, 1))
    assert get_first_part_answer(view).handles == ((-2, -3), (6, 1))


def test_parabola_is_placed_by_keyboard(show_item):
    view = show_item(sample.create_graph_item("parabola"))
    press_keys(Key.Key_Space, Key.Key_Right, Key.Key_Down, Key.Key_Space)
    assert "same place" in get_error_text(view)
    press_keys(Key.Key_Up)
    assert "left or right" in get_error_text(view)
    press_keys(Key.Key_Right)
    press_keys(Key.Key_Down, Key.Key_Down, modifier=Qt.KeyboardModifier.ShiftModifier)
    assert (get_first_part_answer(view).handles, get_error_text(view)) == (((1, -3), (2, -2)), "")
    assert "x is 2, y is −2" in view.input_widgets[0].canvas.accessibleDescription()
    press_keys(Key.Key_Backspace)
    assert get_first_part_answer(view).handles == ((1, -3),)


def test_points_snap_to_a_non_integer_grid(show_item):
    view = show_item(sample.create_graph_item("points", 1, sample.SINE_PLOT))
    click_at(view.input_widgets[0].canvas, (1.4, -1.4))
    assert get_first_part_answer(view).handles[0] == pytest.approx((math.pi / 2, -1.5))


@pytest.mark.parametrize(
    ("presentation", "part_answer"),
    [
        (sample.FRACTION_ITEM, PartAnswer(text="<b>" * 100)),
        (sample.TEXT_ITEM, PartAnswer(text="parabola")),
        (sample.MULTIPLE_CHOICE_ITEM, PartAnswer(choice_indices=(0, 2))),
        (sample.create_graph_item("line"), PartAnswer(handles=((0, 1), (0, 3)))),
    ],
)
def test_read_only_view_ignores_input(show_item, presentation, part_answer):
    view = show_item(presentation, Answer(parts=(part_answer,)), read_only=True)
    for y in range(20, 400, 30):
        position = view.rect().topLeft() + view.rect().center() / 4
        position.setY(y)
        QTest.mouseClick(view.windowHandle(), LEFT_BUTTON, pos=position)
        QTest.keyClick(view.windowHandle(), "b")
        QTest.keyClick(view.windowHandle(), Key.Key_Down)
    assert get_first_part_answer(view) == part_answer


def test_picture_view_limits_size_and_describes_invalid_images(qtbot):
    valid_view = PictureView(ImageFigure(content=render_plot_png(Plot())))
    invalid_view = PictureView(ImageFigure(content=b"not a picture", description="A pie"))
    for view in (valid_view, invalid_view):
        qtbot.addWidget(view)
        view.grab()
    assert valid_view.sizeHint().toTuple() == (380, 380)
    assert invalid_view.accessibleName() == "A pie"


@pytest.mark.parametrize("bank_name", list_builtin_banks())
def test_shipped_items_accept_their_keys_for_max_score(bank_name):
    bank, failed_item_ids = load_bank(bank_name), []
    for index, item in enumerate(bank.items[:: 1 + len(bank.items) // 150]):
        decimal_separator = ("point", "comma")[index % 2]
        instance = generate_item(bank, item.id, index, decimal_separator)
        view = ItemView(instance.presentation, decimal_separator=decimal_separator)
        view.resize(900, 900)
        enter_answer(activate_window(view), instance.build_correct_answer())
        if (
            get_error_text(view)
            or score_item(instance, view.get_answer()).score != instance.max_score
        ):
            failed_item_ids.append(item.id)
        view.close()
        view.deleteLater()
    assert failed_item_ids == []
