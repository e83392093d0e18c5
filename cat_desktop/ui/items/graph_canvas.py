"""A plot on which points, a line or a parabola are placed by mouse or keyboard."""

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import GraphInputSpec, Point
from cat_desktop.item_bank.plot_layout import compute_grid_indices, format_tick
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import announce
from cat_desktop.ui.items.figures import PlotView
from cat_desktop.ui.items.graph_painting import compute_stroke, paint_handles

_HIT_RADIUS_EMS = 0.7

GridPoint = tuple[int, int]
"""A grid intersection, in steps from the origin."""

_OFFSET_BY_KEY: dict[int, GridPoint] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class GraphCanvas(PlotView):
    """A plot with draggable handles. It starts empty, as initial handles could reveal the key."""

    changed = Signal()

    def __init__(
        self, input_spec: GraphInputSpec, decimal_separator: DecimalSeparator, read_only: bool
    ) -> None:
        super().__init__(input_spec.axes, decimal_separator)
        self.input_spec = input_spec
        self.handles: list[Point] = []
        self._active_index = 0
        self._drag_start: tuple[GridPoint, list[Point]] | None = None
        """The pointer position and the handles when a drag of the whole curve began."""
        self._x_indices = compute_grid_indices(input_spec.axes.x_range, input_spec.axes.x_step)
        self._y_indices = compute_grid_indices(input_spec.axes.y_range, input_spec.axes.y_step)
        self.setDisabled(read_only)
        if not read_only:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.CrossCursor)

    def set_handles(self, handles: list[Point]) -> None:
        """Replace the handles without emitting `changed`."""
        self.handles = handles
        self._active_index = max(0, min(self._active_index, len(handles) - 1))
        self.setAccessibleDescription(" ".join(map(self._describe_handle, range(len(handles)))))
        self.update()

    def edit_handles(self, handles: list[Point]) -> None:
        """Replace the handles as a user edit, emitting `changed` if they differ."""
        if handles != self.handles:
            self.set_handles(handles)
            self.changed.emit()

    def _describe_handle(self, index: int) -> str:
        """Describe a handle for screen readers only: visible coordinates would reveal some keys."""
        x, y = self.handles[index]
        return tr(
            "Point {number}: x is {x}, y is {y}.",
            number=index + 1,
            x=format_tick(x, self.decimal_separator, in_pi=self.plot.has_pi_ticks),
            y=format_tick(y, self.decimal_separator),
        )

    def _to_grid_point(self, point: Point) -> GridPoint:
        return round(point[0] / self.plot.x_step), round(point[1] / self.plot.y_step)

    def _to_clamped_point(self, grid_point: GridPoint) -> Point:
        x_index = min(max(grid_point[0], self._x_indices.start), self._x_indices.stop - 1)
        y_index = min(max(grid_point[1], self._y_indices.start), self._y_indices.stop - 1)
        return round(x_index * self.plot.x_step, 12), round(y_index * self.plot.y_step, 12)

    def _place_handle(self, index: int, grid_point: GridPoint) -> None:
        self._active_index = index
        self.edit_handles(
            [*self.handles[:index], self._to_clamped_point(grid_point), *self.handles[index + 1 :]]
        )
        self.update()

    def _translate_handles(self, handles: list[Point], offset: GridPoint) -> None:
        grid_points = [(x + offset[0], y + offset[1]) for x, y in map(self._to_grid_point, handles)]
        if all(x in self._x_indices and y in self._y_indices for x, y in grid_points):
            self.edit_handles([self._to_clamped_point(grid_point) for grid_point in grid_points])

    def _is_on_curve(self, pixel: QPointF) -> bool:
        axes = self.create_axes()
        stroke = [axes.to_pixel(point) for point in compute_stroke(self.input_spec, self.handles)]
        if len(stroke) == 2:
            return abs(stroke[0].x() - pixel.x()) < _HIT_RADIUS_EMS * axes.em
        return any(
            QLineF(pixel, stroke_pixel).length() < _HIT_RADIUS_EMS * axes.em
            for stroke_pixel in stroke
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        axes, pixel = self.create_axes(), event.position()
        grid_point = self._to_grid_point(axes.to_point(pixel))
        distances = [QLineF(pixel, axes.to_pixel(handle)).length() for handle in self.handles]
        nearest_index = min(range(len(distances)), key=distances.__getitem__, default=None)
        self._drag_start = None
        if nearest_index is not None and (
            distances[nearest_index] < _HIT_RADIUS_EMS * axes.em
            or self._to_grid_point(self.handles[nearest_index]) == grid_point
        ):
            self._active_index = nearest_index
            self.update()
        elif len(self.handles) < self.input_spec.handle_count:
            self._place_handle(len(self.handles), grid_point)
        elif self._is_on_curve(pixel):
            self._drag_start = (grid_point, self.handles)
        elif nearest_index is not None:
            self._place_handle(nearest_index, grid_point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            return
        x, y = self._to_grid_point(self.create_axes().to_point(event.position()))
        if self._drag_start:
            (start_x, start_y), handles = self._drag_start
            self._translate_handles(handles, (x - start_x, y - start_y))
        else:
            self._place_handle(self._active_index, (x, y))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _OFFSET_BY_KEY and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._translate_handles(self.handles, _OFFSET_BY_KEY[key])
        elif key in _OFFSET_BY_KEY:
            x, y = self._to_grid_point(self.handles[self._active_index]) if self.handles else (0, 0)
            self._place_handle(
                self._active_index, (x + _OFFSET_BY_KEY[key][0], y + _OFFSET_BY_KEY[key][1])
            )
        elif key == Qt.Key.Key_Space and len(self.handles) < self.input_spec.handle_count:
            self._place_handle(
                len(self.handles), self._to_grid_point(self.handles[-1]) if self.handles else (0, 0)
            )
        elif key == Qt.Key.Key_Space:
            self._active_index = (self._active_index + 1) % len(self.handles)
            self.update()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.edit_handles(
                [handle for i, handle in enumerate(self.handles) if i != self._active_index]
            )
        else:
            super().keyPressEvent(event)
            return
        announce(
            self, self._describe_handle(self._active_index) if self.handles else tr("No points.")
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colors, active_index = theme.get_colors(), self._active_index if self.hasFocus() else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QPen(QColor(colors.accent), 2))
                painter.drawRoundedRect(self.get_content_rect().adjusted(1, 1, -1, -1), 6, 6)
            paint_handles(
                painter, self.create_axes(), self.input_spec, self.handles, colors, active_index
            )
