"""The input for graph parts: a `GraphCanvas` with instructions and validation."""

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import GraphInputSpec, PartAnswer
from cat_desktop.services.wording.input_instructions import format_graph_instructions
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_row
from cat_desktop.ui.items.answer_input import InputWidget
from cat_desktop.ui.items.graph_canvas import GraphCanvas


class GraphInputWidget(InputWidget):
    """A `GraphCanvas` with instructions and a reset button."""

    def __init__(
        self, input_spec: GraphInputSpec, decimal_separator: DecimalSeparator, read_only: bool
    ) -> None:
        super().__init__()
        self.canvas = GraphCanvas(input_spec, decimal_separator, read_only)
        self.canvas.changed.connect(self.changed)
        self.setFocusProxy(self.canvas)
        layout = create_row(self.canvas, spacing=16)
        self.setLayout(layout)
        if read_only:
            layout.addStretch(1)
            return
        keyboard_help = tr(
            "With the keyboard: Space adds a point, or goes to the next one. "
            "The arrow keys move it, and Backspace removes it."
        )
        self.canvas.setAccessibleName(f"{self.canvas.accessibleName()}. {keyboard_help}")
        reset_button = create_button(tr("Start again"), self._reset_handles)
        help_widgets = (
            create_label(format_graph_instructions(input_spec)),
            create_label(keyboard_help, "muted"),
            create_row(reset_button, STRETCH),
        )
        layout.addLayout(create_column(*help_widgets, STRETCH, margin=6), 1)

    def _reset_handles(self) -> None:
        self.canvas.edit_handles([])
        self.canvas.setFocus()

    def get_answer(self) -> PartAnswer:
        return PartAnswer(handles=tuple(self.canvas.handles))

    def set_answer(self, answer: PartAnswer) -> None:
        self.canvas.set_handles(list(answer.handles[: self.canvas.input_spec.handle_count]))
