"""The dialog for writing comments before reports for home are saved."""

from collections.abc import Mapping

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cat_desktop.services.report_comments import get_comment, set_comment
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.fields import create_check_box
from cat_desktop.ui.teacher.results.labels import format_name


class HomeReportDialog(Dialog):
    """Edits a comment for each attempt. Comments are stored even if no PDF is saved."""

    def __init__(
        self, parent: QWidget, school: School, name_by_attempt_id: Mapping[int, str]
    ) -> None:
        self._school, self._names = school, name_by_attempt_id
        self._comments = {key: get_comment(school, key) for key in name_by_attempt_id}
        self._attempt_id: int | None = None
        self.table = Table[int](
            tr("Students"),
            [
                Column(
                    tr("Student"),
                    lambda key: format_name(name_by_attempt_id[key]),
                    is_presorted=True,
                ),
                Column(
                    tr("Comment"), lambda key: " ".join(self._comments[key].split()), stretch=True
                ),
            ],
            key=int,
        )
        self.table.set_rows(name_by_attempt_id)
        self.table.setMinimumHeight(scale_pixels(220))
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(1, header.ResizeMode.Stretch)
        self._caption = create_label(role="strong")
        self.comment_input = QPlainTextEdit()
        self.comment_input.setTabChangesFocus(True)
        self.comment_input.setPlaceholderText(tr("Optional. It is kept with the results."))
        self.comment_input.setFixedHeight(scale_pixels(110))
        self.rank_box = create_check_box(tr("Include the rank in class"))
        has_several = len(name_by_attempt_id) > 1
        self.duplex_box = create_check_box(
            tr("Leave the backs blank, for a double-sided printer"), has_several
        )
        super().__init__(
            parent,
            tr("Reports for home") if has_several else tr("Report for home"),
            create_label(
                tr("One page for each student: what they can do, what is next, and their marks."),
                "muted",
            ),
            self.table,
            self._caption,
            self.comment_input,
            self.rank_box,
            self.duplex_box,
            action_text=tr("Save PDF…"),
        )
        self.setMinimumWidth(scale_pixels(600))
        self.cancel_button.setText(tr("Close"))
        self.table.setHidden(not has_several)
        self.duplex_box.setHidden(not has_several)
        self.table.selection_changed.connect(self._show_selected_comment)
        self.table.opened.connect(lambda _: self.comment_input.setFocus())
        self.table.select_rows(lambda key: key == self.table.rows[0])

    def done(self, result: int) -> None:
        self._store_comment()
        super().done(result)

    def _store_comment(self) -> None:
        attempt_id, text = self._attempt_id, self.comment_input.toPlainText().strip()
        if attempt_id is not None and text != self._comments[attempt_id]:
            set_comment(self._school, attempt_id, text)
            self._comments[attempt_id] = text
            self.table.viewport().update()

    def _show_selected_comment(self) -> None:
        self._store_comment()
        if (attempt_id := self.table.get_selected_row()) is not None:
            self._attempt_id = attempt_id
            caption = tr("Your comment for {name}", name=format_name(self._names[attempt_id]))
            self._caption.setText(caption)
            self.comment_input.setAccessibleName(caption)
            self.comment_input.setPlainText(self._comments[attempt_id])
