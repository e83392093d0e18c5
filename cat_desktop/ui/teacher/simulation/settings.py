"""The simulation page's controls, and the experiment that they describe."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QWidget,
)

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.progress import Progress
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.selector_registry import DEFAULT_SELECTOR
from cat_desktop.psychometrics.studies import zheng_wang_designs as presets
from cat_desktop.psychometrics.studies.selector_comparison import compare_selectors
from cat_desktop.psychometrics.studies.simulation import CLASS_SIZE, SimulationResult
from cat_desktop.services.assignment_config import AssignmentConfig, build_adaptive_config
from cat_desktop.services.content_repository import (
    ContentRepository,
    ModelChoice,
    create_live_engine,
)
from cat_desktop.services.model_binding import (
    find_model_restriction,
    find_pattern_restriction,
    needs_skill_pattern,
)
from cat_desktop.services.selector_descriptions import SELECTOR_DESCRIPTIONS, STOPPING_RULE_LABELS
from cat_desktop.ui.core.formatting import format_percent, tr, translate_message
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    escape_tooltip,
)
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, create_column, create_form, create_row
from cat_desktop.ui.teacher.fields import add_model_options, format_selector_name, restrict_options
from cat_desktop.ui.teacher.skill_tree import SkillTree

_USER_BANK_SOURCE = "own"
_USER_BANK_SELECTORS = (DEFAULT_SELECTOR, "entropy", "dbs", "random")
_USER_BANK_STUDENT_COUNT = 10 * CLASS_SIZE
_SELECTOR_ID_ROLE = Qt.ItemDataRole.UserRole


class Experiment(NamedTuple):
    """A configured simulation that can run on a worker thread."""

    title: str
    """Describes the simulation, on screen and in exports."""
    run: Callable[[Progress], list[SimulationResult]]
    is_uncalibrated: bool = False


def _create_spin_box(minimum: int, maximum: int, step: int = 1) -> QSpinBox:
    box = QSpinBox()
    box.setRange(minimum, maximum)
    box.setSingleStep(step)
    return box


class SimulationSettings(Card):
    def __init__(self, content: ContentRepository) -> None:
        super().__init__()
        self._content = content
        self.source_box = create_combo_box(
            tr("What to simulate"),
            [
                (tr("My bank and model"), _USER_BANK_SOURCE),
                (tr("Published study: fixed length"), "fixed"),
                (tr("Published study: variable length"), "variable"),
            ],
        )
        self.bank_box, self.model_box = create_combo_box(tr("Bank")), create_combo_box(tr("Model"))
        self._skill_ids_by_bank: dict[str, tuple[str, ...]] = {}
        self.skills_button = create_button("", self._choose_skills)
        self.cdm_box = create_combo_box(
            tr("Model"), [(name, cdm) for cdm, name in presets.CDM_NAMES.items()]
        )
        self.stopping_rule_box = create_combo_box(
            tr("When to stop"),
            [(translate_message(text), rule) for rule, text in STOPPING_RULE_LABELS.items()],
        )
        self.threshold_box, self.length_box = _create_spin_box(50, 99, 5), _create_spin_box(1, 200)
        self.threshold_box.setSuffix("%")
        self.student_count_box, self.seed_box = (
            _create_spin_box(2, 9000, CLASS_SIZE),
            _create_spin_box(0, 999),
        )
        self.seed_box.setToolTip(
            escape_tooltip(tr("The same seed gives the same simulated students."))
        )
        self.spread_slider = QSlider(Qt.Orientation.Horizontal)
        self.spread_slider.setRange(0, 10)
        self.spread_slider.setPageStep(1)
        self.spread_slider.setValue(round(10 * AdaptiveConfig().spread))
        self.spread_slider.setAccessibleName(
            tr("Balanced: from the best-suited questions to the most varied")
        )
        self.selector_list = self._create_selector_list()
        self._build_layout()
        self.source_box.currentIndexChanged.connect(self._apply_preset)
        self.stopping_rule_box.currentIndexChanged.connect(self._update_enabled_state)
        self.bank_box.currentIndexChanged.connect(self._load_models)
        self.model_box.currentIndexChanged.connect(self._restrict_choices)
        self.selector_list.itemChanged.connect(self._update_enabled_state)
        self._apply_preset()

    def _create_selector_list(self) -> QListWidget:
        selector_list = QListWidget()
        selector_list.setAccessibleName(tr("Ways of choosing questions to compare"))
        selector_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for selector in SELECTOR_DESCRIPTIONS:
            item = QListWidgetItem(format_selector_name(selector), selector_list)
            item.setData(_SELECTOR_ID_ROLE, selector)
        return selector_list

    def _build_layout(self) -> None:
        self._model_form = create_form(
            (tr("Bank"), self.bank_box),
            (tr("Skills"), self.skills_button),
            (tr("Model"), self.model_box),
            (tr("Model"), self.cdm_box),
        )
        slider_captions = create_row(
            create_label(tr("Best suited"), "muted", wrap=False),
            STRETCH,
            create_label(tr("Neighbours differ"), "muted", wrap=False),
        )
        self._spread_panel = QWidget()
        self._spread_panel.setLayout(create_column(self.spread_slider, slider_captions, spacing=0))
        grid = QGridLayout()
        boxes = {
            tr("Certainty"): self.threshold_box,
            tr("Length"): self.length_box,
            tr("Students"): self.student_count_box,
            tr("Seed"): self.seed_box,
        }
        for index, (name, box) in enumerate(boxes.items()):
            box.setAccessibleName(name)
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            row_index, pair_index = divmod(index, 2)
            grid.addWidget(create_label(name, wrap=False), row_index, 2 * pair_index)
            grid.addWidget(box, row_index, 2 * pair_index + 1)
            grid.setColumnStretch(2 * pair_index + 1, 6 - pair_index)
        self.body.addLayout(
            create_column(
                self.source_box, self._model_form, self.stopping_rule_box, grid, spacing=10
            )
        )
        self.body.addWidget(self.selector_list, 1)
        self.body.addWidget(self._spread_panel)

    def set_banks(self, title_by_id: dict[str, str]) -> None:
        """List the banks, keeping the selected bank and model if they still exist."""
        bank_id, model_name = self.bank_box.currentData(), self.model_box.currentText()
        self.bank_box.clear()
        for listed_id, title in title_by_id.items():
            self.bank_box.addItem(title, listed_id)
        self.bank_box.setCurrentIndex(max(0, self.bank_box.findData(bank_id)))
        self.model_box.setCurrentIndex(max(0, self.model_box.findText(model_name)))

    def _load_models(self) -> None:
        self.model_box.clear()
        if bank_id := self.bank_box.currentData():
            add_model_options(self.model_box, self._content.list_model_choices(bank_id))
            self._restrict_choices()

    def _choose_skills(self) -> None:
        bank = self._content.get_bank(self.bank_box.currentData())
        tree = SkillTree()
        tree.set_bank(bank, self._get_skill_ids() or [skill.id for skill in bank.skills])
        dialog = Dialog(self, tr("Skills to simulate"), action_text=tr("Done"))
        dialog.body.addWidget(tree, 1)
        dialog.resize(scale_pixels(760), scale_pixels(660))
        if dialog.run_modal():
            self.set_skill_ids(tree.get_checked_ids())

    def _get_skill_ids(self) -> tuple[str, ...]:
        """Return the chosen skills that the bank still has. Empty means all."""
        bank = self._content.get_bank(self.bank_box.currentData())
        chosen_ids = self._skill_ids_by_bank.get(bank.id, ())
        skill_ids = tuple(skill.id for skill in bank.skills if skill.id in chosen_ids)
        return () if len(skill_ids) == len(bank.skills) else skill_ids

    def set_skill_ids(self, skill_ids: tuple[str, ...]) -> None:
        self._skill_ids_by_bank[self.bank_box.currentData()] = skill_ids
        self._restrict_choices()

    def _restrict_choices(self) -> None:
        """Disable the models, selectors and stopping rules that cannot test the chosen skills."""
        restriction: Message | None = None
        if self.source_box.currentData() == _USER_BANK_SOURCE and self.model_box.count():
            get_source = self._content.get_model_source
            bank_skill_count = len(self._content.get_bank(self.bank_box.currentData()).skills)
            skill_count = len(self._get_skill_ids()) or bank_skill_count
            self.skills_button.setText(
                tr("{count} of {total}…", count=skill_count, total=bank_skill_count)
            )
            restrict_options(
                self.model_box,
                lambda choice: find_model_restriction(get_source(choice), skill_count),
            )
            source = get_source(self.model_box.currentData())
            restriction = find_pattern_restriction(source, skill_count)
        restrict_options(
            self.stopping_rule_box, lambda rule: restriction if rule == "pattern" else None
        )
        for item in self._get_list_items():
            selector = item.data(_SELECTOR_ID_ROLE)
            reason = restriction if needs_skill_pattern(selector) else None
            flags = item.flags() | Qt.ItemFlag.ItemIsEnabled
            item.setFlags(flags ^ Qt.ItemFlag.ItemIsEnabled if reason else flags)
            summary = translate_message(reason or SELECTOR_DESCRIPTIONS[selector].summary)
            item.setToolTip(escape_tooltip(f"{item.text()}\n{summary}"))

    def _apply_preset(self) -> None:
        self._restrict_choices()
        study = presets.STUDIES.get(self.source_box.currentData())
        config = study.build_config(DEFAULT_SELECTOR) if study else AdaptiveConfig()
        self.stopping_rule_box.setCurrentIndex(
            self.stopping_rule_box.findData(config.stopping_rule)
        )
        self.threshold_box.setValue(round(100 * config.threshold))
        self.length_box.setValue(config.max_length)
        self.student_count_box.setValue(
            presets.STUDENT_COUNT if study else _USER_BANK_STUDENT_COUNT
        )
        if study:
            self.cdm_box.setCurrentIndex(self.cdm_box.findData(study.cdm))
        self.set_checked_selectors(
            (DEFAULT_SELECTOR, *study.selectors) if study else _USER_BANK_SELECTORS
        )
        self._update_enabled_state()

    def _update_enabled_state(self) -> None:
        is_user_bank, is_fixed_length = (
            self.source_box.currentData() == _USER_BANK_SOURCE,
            self.stopping_rule_box.currentData() == "length",
        )
        for field in (self.bank_box, self.skills_button, self.model_box, self.cdm_box):
            self._model_form.setRowVisible(field, is_user_bank != (field is self.cdm_box))
        self.stopping_rule_box.setEnabled(is_user_bank)
        self.threshold_box.setEnabled(not is_fixed_length)
        tooltip = (
            tr("Questions in every test") if is_fixed_length else tr("The most questions in a test")
        )
        self.length_box.setToolTip(escape_tooltip(tooltip))
        self._spread_panel.setEnabled(DEFAULT_SELECTOR in self._get_checked_selectors())

    def _get_list_items(self) -> list[QListWidgetItem]:
        return [self.selector_list.item(index) for index in range(self.selector_list.count())]

    def set_checked_selectors(self, selectors: tuple[str, ...]) -> None:
        for item in self._get_list_items():
            is_checked = item.data(_SELECTOR_ID_ROLE) in selectors
            item.setCheckState(Qt.CheckState.Checked if is_checked else Qt.CheckState.Unchecked)

    def _get_checked_selectors(self) -> list[str]:
        return [
            item.data(_SELECTOR_ID_ROLE)
            for item in self._get_list_items()
            if item.checkState() == Qt.CheckState.Checked
            and item.flags() & Qt.ItemFlag.ItemIsEnabled
        ]

    def build_experiment(self) -> Experiment:
        """Snapshot the controls, so that the worker thread never accesses a widget."""
        if not self._get_checked_selectors():
            raise UserError("Tick at least one way of choosing questions.")
        student_count, seed = self.student_count_box.value(), self.seed_box.value()
        overrides = {
            "stopping_rule": self.stopping_rule_box.currentData(),
            "threshold": self.threshold_box.value() / 100,
            "max_length": self.length_box.value(),
            "spread": self.spread_slider.value() / 10,
        }
        run_comparison = partial(
            compare_selectors,
            selectors=self._get_checked_selectors(),
            student_count=student_count,
            seed=seed,
        )
        if study := presets.STUDIES.get(self.source_box.currentData()):
            config = study.build_config(DEFAULT_SELECTOR).model_copy(update=overrides)
            cdm = self.cdm_box.currentData()

            def run_study(progress: Progress) -> list[SimulationResult]:
                model = study.generate_model(seed, cdm)
                return run_comparison(model, config, as_published=True, progress=progress)

            title = self._format_title(self.source_box.currentText(), self.cdm_box.currentText())
            return Experiment(title, run_study)
        content, bank_id = self._content, self.bank_box.currentData()
        choice: ModelChoice | None = self.model_box.currentData()
        if choice is None:
            raise UserError("Choose a question bank first.")
        skill_ids = self._get_skill_ids()

        def run_on_user_bank(progress: Progress) -> list[SimulationResult]:
            bank = content.get_bank(bank_id)
            assignment_config = AssignmentConfig(
                bank.title, bank_id, adaptive_config=AdaptiveConfig(**overrides, skills=skill_ids)
            )
            engine = create_live_engine(
                content.bind_model(choice, bank, skill_ids),
                build_adaptive_config(assignment_config, bank, CLASS_SIZE),
            )
            skill_names = {skill.id: skill.name for skill in bank.skills}
            return [
                replace(
                    result, skills=tuple(skill_names.get(skill, skill) for skill in result.skills)
                )
                for result in run_comparison(engine.model, engine.config, progress=progress)
            ]

        title = self._format_title(self.bank_box.currentText(), self.model_box.currentText())
        return Experiment(title, run_on_user_bank, choice.saved_model is None)

    def _format_title(self, bank_name: str, model_name: str) -> str:
        if self.stopping_rule_box.currentData() == "length":
            stopping_text = tr("{length} questions", length=self.length_box.value())
        else:
            stopping_text = tr(
                "{certainty} certainty or {length} questions",
                certainty=format_percent(self.threshold_box.value() / 100),
                length=self.length_box.value(),
            )
        return tr(
            "{bank}, {model}: {students} simulated students, {ending}, seed {seed}",
            bank=bank_name,
            model=model_name,
            students=self.student_count_box.value(),
            ending=stopping_text,
            seed=self.seed_box.value(),
        )
