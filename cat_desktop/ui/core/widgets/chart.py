"""A matplotlib chart in the theme's colors. matplotlib is imported on the first plot."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QSizePolicy, QWidget

from cat_desktop.expressions.answer_format import DECIMAL_CHARACTERS
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import get_decimal_separator
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.layout import create_column

if TYPE_CHECKING:
    from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
    from matplotlib.figure import Figure

DrawFunction = Callable[["Figure"], object]


def use_chart_style(colors: theme.ThemeColors, font_points: float) -> AbstractContextManager[None]:
    """Return a context that applies `colors` and the font size `font_points` to matplotlib."""
    from cycler import cycler
    from matplotlib import rc_context, rcParams

    # User-entered names may contain dollar signs. This is set globally because ticks are created
    # lazily, after the context has exited.
    rcParams["text.parse_math"] = False

    dashes = ["-", "--", "-.", ":", (0, (6, 2)), (0, (3, 1, 1, 1, 1, 1)), (0, (1, 3))]
    style: dict[Any, Any] = {
        "font.size": font_points,
        "figure.facecolor": colors.surface,
        "axes.facecolor": colors.surface,
        "axes.edgecolor": colors.outline,
        "axes.prop_cycle": cycler(color=colors.series) + cycler(linestyle=dashes),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.titlesize": "medium",
        "grid.color": colors.line,
        "legend.frameon": False,
        "lines.linewidth": 2,
        **dict.fromkeys(("text.color", "axes.labelcolor"), colors.text),
        **dict.fromkeys(("xtick.color", "ytick.color"), colors.muted),
    }
    return rc_context(style)


def draw_figure(
    figure: Figure, draw: DrawFunction, colors: theme.ThemeColors, font_points: float
) -> None:
    """Clear `figure`, call `draw` on it in the chart style, and localize its tick labels."""
    from matplotlib.ticker import LogFormatter, NullFormatter, ScalarFormatter

    decimal_character = DECIMAL_CHARACTERS[get_decimal_separator()]
    with use_chart_style(colors, font_points):
        figure.clear()
        figure.set_facecolor(colors.surface)
        draw(figure)
        for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
            # Ticks are created lazily and copy the first one's style, so create that one now.
            axis.get_major_ticks(1)
            formatter = axis.get_major_formatter()
            if isinstance(formatter, LogFormatter):
                axis.set_minor_formatter(NullFormatter())
            elif decimal_character == "." or type(formatter) is not ScalarFormatter:
                continue
            axis.set_major_formatter(lambda value, _: f"{value:zg}".replace(".", decimal_character))


def import_matplotlib() -> None:
    """Import the slow modules that a `Chart` needs. It may be called on any thread."""
    for name in ("matplotlib.figure", "matplotlib.backends.backend_qtagg"):
        import_module(name)


class Chart(QWidget):
    """A chart widget. `canvas` is None until a background thread has imported matplotlib."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.canvas: FigureCanvasQTAgg | None = None
        self._draw_function: DrawFunction | None = None
        self._import_runner = TaskRunner(self)
        self._layout = create_column()
        self.setLayout(self._layout)
        self.setAccessibleName(name)
        self.setMinimumSize(240, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        theme.changed.connect(self._redraw)

    def plot(self, draw: DrawFunction, description: str = "") -> None:
        """Call `draw` on an empty figure, now and whenever the theme changes."""
        self._draw_function = draw
        self.setAccessibleDescription(description)
        if self.canvas:
            self._redraw()
        elif not self._import_runner.is_busy:
            self._import_runner.start(lambda _: import_matplotlib(), self._add_canvas)

    def _add_canvas(self, _module: object) -> None:
        from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
        from matplotlib.figure import Figure

        self.canvas = FigureCanvasQTAgg(Figure(layout="constrained"))  # type: ignore[no-untyped-call]
        self.canvas.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._layout.addWidget(self.canvas)
        self._redraw()

    def _redraw(self) -> None:
        if self.canvas and self._draw_function:
            font_points = 9 * theme.get_text_scale()
            draw_figure(self.canvas.figure, self._draw_function, theme.get_colors(), font_points)
            self.canvas.draw_idle()  # type: ignore[no-untyped-call]
