"""The advanced options of an assignment: model, selector and stopping rule."""

from PySide6.QtWidgets import QWidget

from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.model_binding import find_model_restriction, find_pattern_restriction
from cat_desktop.services.selector_descriptions import STOPPING_RULE_LABELS
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label, escape_tooltip
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_form, create_panel
from cat_desktop.ui.teacher.fields import create_spin_box, format_restriction_note, restrict_options
from cat_desktop.ui.teacher.selector_field import SelectorField

_MAX_TEST_LENGTH = 200


class AdaptiveConfigForm(QWidget):
    """Edits an `AdaptiveConfig` and the choice of model. A spin box's minimum means automatic."""

    def __init__(self) -> None:
        super().__init__()
        self.model_box = create_combo_box(tr("Student model"))
        self.selector_field = SelectorField(AdaptiveConfig())
        self.restriction_label = create_label(role="muted")
        self.stopping_rule_box = create_combo_box(
            tr("Stop"),
            [(translate_message(text), rule) for rule, text in STOPPING_RULE_LABELS.items()],
        )
        self.threshold_box = create_spin_box(51, 99, 85)
        self.threshold_box.setSuffix("%")
        self.min_length_box = create_spin_box(-1, _MAX_TEST_LENGTH, -1, tr("Automatic"))
        self.max_length_box = create_spin_box(1, _MAX_TEST_LENGTH, 1)
        self.min_per_skill_box = create_spin_box(-1, _MAX_TEST_LENGTH, -1, tr("Automatic"))
        self.max_exposure_box = create_spin_box(0, 100, 0, tr("Automatic"))
        self.max_exposure_box.setSuffix("%")
        selection_form = create_form(
            (tr("Student model"), self.model_box),
            (tr("Choosing questions"), self.selector_field),
            (tr("Exposure cap"), self.max_exposure_box),
        )
        stopping_form = create_form(
            (tr("Stop"), self.stopping_rule_box),
            (tr("Certainty"), self.threshold_box),
            (tr("Fewest questions"), self.min_length_box),
            (tr("Most questions"), self.max_length_box),
            (tr("Fewest on each skill"), self.min_per_skill_box),
        )
        panels = [
            create_panel(create_column(layout, STRETCH))
            for layout in (selection_form, stopping_form)
        ]
        self.setLayout(
            create_column(
                FlowRow(*panels, stretch_widths=dict.fromkeys(panels, 440), spacing=28),
                self.restriction_label,
            )
        )
        self.max_exposure_box.setToolTip(
            escape_tooltip(tr("The largest share of students to see one question."))
        )
        self.stopping_rule_box.currentIndexChanged.connect(self._update_enabled_state)

    def restrict_choices(self, content: ContentRepository, tested_skill_count: int) -> None:
        """Disable the models, selectors and stopping rules that cannot test that many skills."""
        restrict_options(
            self.model_box,
            lambda choice: find_model_restriction(
                content.get_model_source(choice), tested_skill_count
            ),
        )
        source = content.get_model_source(self.model_box.currentData())
        restriction = find_pattern_restriction(source, tested_skill_count)
        self.selector_field.set_pattern_restriction(restriction)
        restrict_options(
            self.stopping_rule_box, lambda rule: restriction if rule == "pattern" else None
        )
        self.restriction_label.setText(format_restriction_note(tested_skill_count))
        self.restriction_label.setVisible(bool(self.restriction_label.text()))

    def set_stopping_rule(self, config: AdaptiveConfig) -> None:
        """Copy the stopping rule, threshold and maximum length of `config` into the form."""
        self.stopping_rule_box.setCurrentIndex(
            self.stopping_rule_box.findData(config.stopping_rule)
        )
        self.threshold_box.setValue(round(100 * config.threshold))
        self.max_length_box.setValue(config.max_length)

    def build_config(
        self, skills: tuple[str, ...], excluded_items: tuple[str, ...]
    ) -> AdaptiveConfig:
        """Return the form's values as a config that targets `skills` without `excluded_items`."""
        has_min_length = self.min_length_box.isEnabled() and self.min_length_box.value() >= 0
        return AdaptiveConfig(
            **self.selector_field.get_options(),
            skills=skills,
            excluded_items=excluded_items,
            stopping_rule=self.stopping_rule_box.currentData(),
            threshold=self.threshold_box.value() / 100,
            min_length=self.min_length_box.value() if has_min_length else None,
            max_length=self.max_length_box.value(),
            min_items_per_skill=None
            if self.min_per_skill_box.value() < 0
            else self.min_per_skill_box.value(),
            max_exposure=self.max_exposure_box.value() / 100 or None,
        )

    def _update_enabled_state(self) -> None:
        for field in (self.threshold_box, self.min_length_box):
            field.setEnabled(self.stopping_rule_box.currentData() != "length")
