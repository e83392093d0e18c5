"""Step 3: selection of the bank, item mappings and roster matches."""

from pathlib import Path

from cat_desktop.common.messages import Message
from cat_desktop.services.calibration.roster_matching import RosterMatch, suggest_matches
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.q_matrix_reader import SkillMap
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_line_edit,
)
from cat_desktop.ui.core.widgets.dialogs import choose_file
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_panel
from cat_desktop.ui.teacher.calibration.item_mapping_table import ItemMappingTable
from cat_desktop.ui.teacher.calibration.roster_matching_panel import RosterMatchingPanel
from cat_desktop.ui.teacher.calibration.sources_step import get_spreadsheet_filter
from cat_desktop.ui.teacher.calibration.step import StepId, WizardStep, create_tabs, set_options


class ItemsStep(WizardStep):
    """Maps the pooled items to bank items or skills, and the rows to students."""

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr(
            "Say which skills each question needs. For practice or a live test afterwards, choose "
            "the bank that it will draw on. The course suggests skills for your topics."
        )
        super().__init__(state, StepId.ITEMS, tr("Items and skills"), instructions)
        self._is_loaded = False
        self._file_notes: tuple[Message, ...] = ()
        self.bank_box = create_combo_box(tr("Question bank"))
        self.bank_box.setMinimumContentsLength(30)
        self.bank_box.activated.connect(self._on_bank_selected)
        self.file_button = create_button(tr("Skills from a file…"), self._choose_skills_file)
        self.skill_name_edit = create_line_edit(tr("New skill"), tr("Name a skill"))
        self.skill_name_edit.returnPressed.connect(self._add_skill)
        self.add_button = create_button(tr("Add skill"), self._add_skill)
        self.suggestions_button = create_button(
            tr("Use the suggested skills"), self._apply_suggestions
        )
        self.suggestions_button.hide()
        self.table = ItemMappingTable(state)
        self.table.mapping_model.changed.connect(self._show_status)
        self.roster_panel = RosterMatchingPanel(state)
        self.roster_panel.changed.connect(self._show_status)
        toolbar = FlowRow(
            create_label(tr("Question bank"), wrap=False),
            self.bank_box,
            STRETCH,
            self.skill_name_edit,
            self.add_button,
            self.suggestions_button,
            self.file_button,
        )
        item_panel = create_panel(create_column(toolbar, self.table, spacing=8, margin=6))
        self.tabs = create_tabs(
            tr("Items and students"),
            (tr("Questions"), item_panel),
            (tr("Students"), self.roster_panel),
        )
        self.page.body.addWidget(self.tabs)

    def refresh(self) -> None:
        state = self.state
        self._is_loaded = False
        self.roster_panel.clear_rows()
        self.completeChanged.emit()

        def task(_progress: object) -> dict[int, RosterMatch]:
            state.infer_bank()
            return suggest_matches(state.pool, state.school.classes.list_students())

        self.run_data_task(tr("Putting the marks together…"), task, self._on_loaded)

    def _on_loaded(self, matches: dict[int, RosterMatch]) -> None:
        self._is_loaded = True
        self._show_bank()
        self.roster_panel.show_matches(matches)
        if self.state.is_quick and self.roster_panel.needs_confirmation:
            self.tabs.setCurrentWidget(self.roster_panel)

    def _show_bank(self) -> None:
        state, bank = self.state, self.state.bank
        banks = [(candidate.title, candidate.id) for candidate in state.banks]
        no_bank_option = (tr("No bank: only diagnose this paper"), "")
        set_options(self.bank_box, [no_bank_option, *banks], bank.id if bank else "")
        # Stored results belong to the bank that was selected with them in step 1.
        self.bank_box.setEnabled(not state.stored_result_kinds)
        self.skill_name_edit.setVisible(bank is None)
        self.add_button.setVisible(bank is None)
        self.table.reload()
        self._show_status()

    def _show_status(self) -> None:
        state = self.state
        error, items_without_skills = (
            next(state.iter_mapping_errors(), None),
            state.items_without_skills,
        )
        model = self.table.mapping_model
        self.suggestions_button.setVisible(
            any(map(model.get_suggested_names, range(model.rowCount())))
        )
        # The tag column shows each topic beside its skills.
        topic_notes = (
            [] if model.has_tag_column else state.pipeline.describe_unknown_topics(state.pool)
        )
        notes = list(map(translate_message, (*state.pool.notes, *topic_notes, *self._file_notes)))
        is_untagged = len(items_without_skills) == len(state.pool.items)
        if not self.suggestions_button.isHidden() and (is_untagged or not error):
            text = tr(
                "Some questions have only suggested skills. Use them, or click one to choose."
            )
            self.notice.show_message(" ".join([text, *notes]), "warning")
        elif error:
            self.notice.show_message(translate_message(error), "danger")
        elif is_untagged:
            text = tr(
                "With no skills, each student gets one overall result. To get a result for each "
                "skill, choose a bank, open a skills file or add your own skills."
            )
            self.notice.show_message(" ".join([text, *notes]))
        elif items_without_skills:
            text = tr(
                "No skill is ticked yet for {names}.", names=format_list(items_without_skills, 8)
            )
            self.notice.show_message(" ".join([text, *notes]), "warning")
        else:
            # This is a lasting status, and `Page` discards a "good" notice when it is hidden.
            self.notice.show_message(" ".join([tr("Every question has its skills."), *notes]))
        self.completeChanged.emit()

    def isComplete(self) -> bool:
        return self._is_loaded and next(self.state.iter_mapping_errors(), None) is None

    def get_next_id(self) -> int:
        return StepId.SAVE if self.state.is_quick else StepId.STATISTICS

    def validatePage(self) -> bool:
        if self.roster_panel.needs_confirmation:
            self.tabs.setCurrentWidget(self.roster_panel)
            self.notice.show_message(tr("One more thing: are these the right students?"), "warning")
        return not self.roster_panel.needs_confirmation

    def _on_bank_selected(self) -> None:
        banks = {bank.id: bank for bank in self.state.banks}
        self.state.select_bank(banks.get(self.bank_box.currentData()))
        self._file_notes = ()
        self._show_bank()

    def _apply_suggestions(self) -> None:
        self.state.pipeline.apply_suggestions(self.state.pool)
        self.table.setFocus()
        self._show_bank()

    def _add_skill(self) -> None:
        self.state.pipeline.add_custom_skill(self.skill_name_edit.text())
        self.skill_name_edit.clear()
        self._show_bank()

    def _choose_skills_file(self) -> None:
        if path := choose_file(self, tr("Open a skills file"), get_spreadsheet_filter()):
            self.load_q_matrix(path)

    def load_q_matrix(self, path: Path) -> None:
        """Read the Q-matrix at `path` in the background, and apply its skills."""
        state = self.state
        self.run_in_background(
            tr("Reading the skills…"),
            lambda _: state.pipeline.parse_skills(state.pool, read_grids(path)),
            self._apply_skills,
        )

    def _apply_skills(self, skill_map: SkillMap) -> None:
        self.state.pipeline.apply_skills(self.state.pool, skill_map)
        self._file_notes = skill_map.notes
        self._show_bank()
