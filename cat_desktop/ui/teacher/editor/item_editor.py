"""The item editor: a form beside a live preview, with undo and draft autosave."""

import copy
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QSplitter

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.editing import Draft, draft_to_item, upsert_item
from cat_desktop.item_bank.serialization import compute_image_name
from cat_desktop.services.item_drafts import DraftRepository, EditorDraft
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import catch_and_show_errors, format_error
from cat_desktop.ui.core.widgets.layout import add_to_layout
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.teacher.editor.fields import FormBinding
from cat_desktop.ui.teacher.editor.item_form import ItemForm
from cat_desktop.ui.teacher.editor.item_preview import ItemPreview, PreviewSource
from cat_desktop.ui.teacher.editor.picture_sources import choose_picture, read_clipboard_picture

_DEBOUNCE_MILLISECONDS = 250
_UNDO_MERGE_SECONDS = 1.5
_MIN_SIDE_BY_SIDE_WIDTH, _MIN_PANE_HEIGHT = 800, 280


class UndoHistory:
    """Snapshots of a draft. Consecutive keystrokes in one field merge into one undo step."""

    def __init__(self, initial_draft: Draft) -> None:
        self._states = [(copy.deepcopy(initial_draft), "", 0)]
        self._index = 0
        self._last_edit_time = 0.0

    def record_edit(
        self, draft: Draft, path: str, tab_index: int, *, is_separate_step: bool = False
    ) -> None:
        """Record `draft` after an edit to the field `path`, discarding any redo steps."""
        now = time.monotonic()
        continues_edit = (
            path == self._states[self._index][1]
            and now - self._last_edit_time < _UNDO_MERGE_SECONDS
        )
        self._index += is_separate_step or not continues_edit
        self._states[self._index :] = [(copy.deepcopy(draft), path, tab_index)]
        self._last_edit_time = 0 if is_separate_step else now

    def can_move(self, offset: int) -> bool:
        return 0 <= self._index + offset < len(self._states)

    def move_by(self, offset: int) -> tuple[Draft, str, int]:
        """Undo (`offset` -1) or redo (+1). Return the draft and the edit's path and tab."""
        _, path, tab_index = self._states[max(self._index, self._index + offset)]
        self._index += offset
        self._last_edit_time = 0
        return copy.deepcopy(self._states[self._index][0]), path, tab_index


def _build_preview_source(draft: Draft, bank: Bank, images: dict[str, bytes]) -> PreviewSource:
    images = {**bank.images, **images}
    try:
        return PreviewSource(draft_to_item({**draft, "id": "preview"}, bank), images)
    except UserError as error:
        # Preview the stem even while the answer fields are incomplete.
        stem_only_item = draft_to_item({**draft, "id": "preview", "parts": [{"answer": "0"}]}, bank)
        return PreviewSource(stem_only_item, images, translate_message(error.message))


class ItemEditor(Page):
    """Edits `draft`, autosaving it until it is saved to the bank as a valid item."""

    closed = Signal()
    saved = Signal(object, str)
    """Carries the bank as it was before saving, and the saved item's id."""

    def __init__(self, school: School, bank: Bank, draft: EditorDraft, *, is_resumed: bool) -> None:
        super().__init__(tr("Edit item") if draft.replaced_item_id else tr("New item"), bank.title)
        self._school, self._bank, self.draft = school, bank, draft
        self._drafts = DraftRepository(school.database)
        self._history = UndoHistory(draft.fields)
        self._is_resumed, self._is_dirty = is_resumed, False
        self.save_runner = TaskRunner(self)
        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MILLISECONDS)
        self._debounce_timer.timeout.connect(self._autosave_and_preview)
        self.form, self.preview = ItemForm(bank, self._add_image), ItemPreview()
        self._splitter = splitter = QSplitter(childrenCollapsible=False, handleWidth=14)
        for pane in (self.form, self.preview):
            splitter.addWidget(pane)
        # Each pane scrolls independently, so the enclosing page must not.
        splitter.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        splitter.setSizes([1000, 1000])
        self.body.addWidget(splitter, 1)
        self.undo_button = create_button(tr("Undo"), partial(self._move_in_history, -1))
        self.redo_button = create_button(tr("Redo"), partial(self._move_in_history, 1))
        self.save_button = create_button(tr("Save item"), self.save_item, "primary")
        back_button = create_button(tr("Back to the bank"), self._close_editor)
        add_to_layout(
            self.toolbar, self.undo_button, self.redo_button, back_button, self.save_button
        )
        keys = QKeySequence.StandardKey
        self._add_shortcut(keys.Undo, self.undo_button.click)
        self._add_shortcut(keys.Redo, self.redo_button.click)
        self._add_shortcut(keys.Save, self.save_button.click)
        self.save_runner.busy_changed.connect(self.setDisabled)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.save_draft)
        self._rebuild_form("")
        self._autosave_and_preview()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Stack the preview below the form if the window is too narrow for the text size."""
        is_side_by_side, orientations = (
            self.width() >= scale_pixels(_MIN_SIDE_BY_SIDE_WIDTH),
            Qt.Orientation,
        )
        self._splitter.setOrientation(
            orientations.Horizontal if is_side_by_side else orientations.Vertical
        )
        self._splitter.setMinimumHeight(
            scale_pixels(_MIN_PANE_HEIGHT) * (1 if is_side_by_side else 2)
        )

    def _add_shortcut(self, key: QKeySequence.StandardKey, callback: Callable[[], None]) -> None:
        QShortcut(key, self, callback, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _rebuild_form(self, focus_path: str) -> None:
        self.form.set_binding(
            FormBinding(self.draft.fields, self._on_edit, self._on_structure_change), focus_path
        )
        self._update_undo_buttons()

    def _update_undo_buttons(self) -> None:
        self.undo_button.setEnabled(self._history.can_move(-1))
        self.redo_button.setEnabled(self._history.can_move(1))

    def _on_edit(self, path: str, *, is_separate_step: bool = False) -> None:
        self._history.record_edit(
            self.draft.fields, path, self.form.currentIndex(), is_separate_step=is_separate_step
        )
        self._mark_dirty()

    def _on_structure_change(self, path: str) -> None:
        self._on_edit(path, is_separate_step=True)
        self._rebuild_form(path)

    def _move_in_history(self, offset: int) -> None:
        self.draft.fields, path, tab_index = self._history.move_by(offset)
        self.form.setCurrentIndex(tab_index)
        self._rebuild_form(path)
        self._mark_dirty()

    def _mark_dirty(self) -> None:
        self._is_dirty = True
        self.notice.clear()
        self._update_undo_buttons()
        self._debounce_timer.start()

    def _autosave_and_preview(self) -> None:
        self.save_draft()
        draft, images = copy.deepcopy(self.draft.fields), dict(self.draft.images)
        self.preview.show_item(partial(_build_preview_source, draft, self._bank, images))

    def save_draft(self) -> bool:
        """Store pending edits as a draft. Return False if the database write fails."""
        if not self._is_dirty:
            return True
        try:
            if self._is_resumed or self._history.can_move(-1):
                self._drafts.save_draft(self._bank.id, self.draft)
            else:
                self._drafts.discard_draft(self._bank.id)
            self._is_dirty = False
        except UserError as error:
            self._on_save_error(error)
        return not self._is_dirty

    def hideEvent(self, event: QHideEvent) -> None:
        self.save_draft()

    def _add_image(self, stem: FormBinding, from_clipboard: bool) -> None:
        with catch_and_show_errors(self):
            if content := read_clipboard_picture() if from_clipboard else choose_picture(self):
                self.draft.images[name := compute_image_name(content)] = content
                stem.append_row("image", {"file": name})

    def _close_editor(self) -> None:
        if self.save_draft():
            self.closed.emit()

    def save_item(self) -> None:
        """Validate the draft and save it to the bank in the background."""
        self.save_draft()
        repository, draft = self._school.content, self.draft

        def validate_and_save() -> tuple[Bank, str]:
            bank = repository.get_bank(self._bank.id)
            item = draft_to_item(draft.fields, bank)
            repository.save_bank(upsert_item(bank, item, draft.replaced_item_id, draft.images))
            self._drafts.discard_draft(bank.id)
            return bank, item.id

        self.save_runner.start(lambda _: validate_and_save(), self._on_saved, self._on_save_error)

    def _on_saved(self, result: tuple[Bank, str]) -> None:
        self._is_dirty = False
        self.saved.emit(*result)

    def _on_save_error(self, error: Exception) -> None:
        self.notice.show_message(
            tr("Not saved yet. {reason}", reason=format_error(error)), "warning"
        )
