"""Helpers that drive the calibration wizard through simulated user input."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWizard

from cat_desktop.ui.teacher.calibration.combo_box_delegate import ChoicePopup
from tests.support.ui.driver import activate_window, click, wait_until

BUTTONS = QWizard.WizardButton


def get_visible_dialogs(wizard):
    return [dialog for dialog in wizard.findChildren(QDialog) if dialog.isVisible()]


def wait_until_idle(wizard):
    QApplication.processEvents()
    wait_until(lambda: not get_visible_dialogs(wizard), 120)
    activate_window(wizard)


def drop_files(wizard, *paths):
    mime_data = QMimeData()
    mime_data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    button, modifiers = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    wizard.sources_step.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime_data, button, modifiers)
    )
    wait_until_idle(wizard)


def is_next_enabled(wizard):
    return wizard.button(BUTTONS.NextButton).isEnabled()


def go_to_step(wizard, step):
    """Navigate to `step` with Next or Back, running the fit on the way if necessary."""
    step_id = next(page_id for page_id in wizard.pageIds() if wizard.page(page_id) is step)
    while (page := wizard.currentPage()) is not step:
        if wizard.currentId() > step_id:
            click(wizard.button(BUTTONS.BackButton))
        elif page.nextId() > step_id:
            wizard.open_step(step_id)
        elif page is wizard.fit_step and not is_next_enabled(wizard):
            click(wizard.fit_step.fit_button)
            wait_until(lambda: not wizard.fit_step.runner.is_busy, 300)
        else:
            click(wizard.button(BUTTONS.NextButton))
        wait_until_idle(wizard)
        assert wizard.currentPage() is not page, page.notice.text()


def finish_wizard(wizard):
    go_to_step(wizard, wizard.save_step)
    wait_until(lambda: wizard.save_step.table.rows or wizard.save_step.table.isHidden(), 300)
    click(wizard.button(BUTTONS.FinishButton))
    wait_until(lambda: not wizard.save_step.save_queue.is_busy, 120)
    assert wizard.result() == QDialog.DialogCode.Accepted, wizard.save.notice.text()
    return wizard.save_step.result


def select_option(box, data):
    index = box.findData(data)
    assert index >= 0
    assert box.isVisible()
    box.setCurrentIndex(index)
    box.activated.emit(index)


def click_check_box(box):
    """Click the indicator of `box`, since the center of a stretched box is not clickable."""
    assert box.isVisible()
    QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPointF(12, box.height() / 2).toPoint())


def click_cell(table, row, column):
    index = table.model().index(row, column)
    table.scrollTo(index)
    QTest.mouseClick(
        table.viewport(), Qt.MouseButton.LeftButton, pos=table.visualRect(index).center()
    )


def select_cell_choice(table, row, column, prefix):
    click_cell(table, row, column)
    (popup,) = [child for child in table.findChildren(ChoicePopup) if child.isVisible()]
    popup.setCurrentItem(popup.findItems(prefix, Qt.MatchFlag.MatchStartsWith)[0])
    QTest.keyClick(popup, Qt.Key.Key_Return)
