"""Widgets and image conversion for plots and pictures."""

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QImage,
    QImageReader,
    QImageWriter,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import Diagram, Figure, ImageFigure, Plot
from cat_desktop.item_bank.plot_layout import compute_aspect_ratio
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.items.axes import Axes
from cat_desktop.ui.items.diagram_painting import paint_diagram
from cat_desktop.ui.items.text_block import resize_font

_MAX_FIGURE_SIZE = QSizeF(440, 380)
# Figures scale less than the text does, or they would not fit on the screen.
_TEXT_SCALE_WEIGHT = 0.3
_MAX_IMAGE_PIXELS = 1400
"""Per side. No screen or page shows more detail, and larger images are slow to decode."""


def decode_image(content: bytes) -> QImage:
    """Decode `content`, applying its EXIF orientation. Return a null image on failure."""
    if content.startswith(b"<svg"):
        return _rasterize_svg(content)
    buffer = QBuffer()
    buffer.setData(QByteArray(content))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if max(reader.size().width(), reader.size().height()) > _MAX_IMAGE_PIXELS:
        aspect_mode = Qt.AspectRatioMode.KeepAspectRatio
        reader.setScaledSize(
            reader.size().scaled(_MAX_IMAGE_PIXELS, _MAX_IMAGE_PIXELS, aspect_mode)
        )
    return reader.read()


def _rasterize_svg(content: bytes) -> QImage:
    renderer = QSvgRenderer(QByteArray(content))
    if not renderer.isValid():
        return QImage()
    size = renderer.defaultSize().scaled(
        _MAX_IMAGE_PIXELS, _MAX_IMAGE_PIXELS, Qt.AspectRatioMode.KeepAspectRatio
    )
    image = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def encode_png(image: QImage) -> bytes:
    """Return `image` as the content of a PNG file."""
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def render_plot_png(plot: Plot | Diagram, decimal_separator: DecimalSeparator = "point") -> bytes:
    """Render `plot` as a PNG in the light theme, for export. It is thread-safe."""
    if isinstance(plot, Diagram):
        image = QImage(
            round(1.5 * plot.width), round(1.5 * plot.height), QImage.Format.Format_RGB32
        )
        with QPainter(image) as painter:
            paint_diagram(painter, plot, QRectF(image.rect()))
        return encode_png(image)
    image = QImage(600, round(600 * compute_aspect_ratio(plot)), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.LIGHT.surface))
    with QPainter(image) as painter:
        font = resize_font(QGuiApplication.font(), 16)
        Axes(plot, QRectF(image.rect()), font, decimal_separator).paint(painter, theme.LIGHT)
    return encode_png(image)


class _FigureView(QWidget):
    """A widget that keeps its aspect ratio and shrinks to the available width."""

    def __init__(
        self, figure_size: QSizeF, accessible_name: str, max_size: QSizeF = _MAX_FIGURE_SIZE
    ) -> None:
        super().__init__()
        self._natural_size = figure_size.scaled(
            figure_size.boundedTo(max_size), Qt.AspectRatioMode.KeepAspectRatio
        )
        policy = QSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(accessible_name)

    @staticmethod
    def get_scale_factor() -> float:
        return 1 + _TEXT_SCALE_WEIGHT * (theme.get_text_scale() - 1)

    def sizeHint(self) -> QSize:
        return (self._natural_size * self.get_scale_factor()).toSize().expandedTo(QSize(1, 1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() / 2

    def heightForWidth(self, width: int) -> int:
        hint = self.sizeHint()
        return round(hint.height() * min(1, width / hint.width()))

    def get_content_rect(self) -> QRectF:
        """Return the rectangle that the figure occupies, in widget coordinates."""
        width = min(self.width(), self.sizeHint().width())
        return QRectF(0, 0, width, self.heightForWidth(width))


class PlotView(_FigureView):
    """A widget that shows `plot`."""

    def __init__(self, plot: Plot, decimal_separator: DecimalSeparator) -> None:
        accessible_name = to_plain_text(plot.description) or tr("A graph")
        super().__init__(QSizeF(1000, 1000 * compute_aspect_ratio(plot)), accessible_name)
        self.plot, self.decimal_separator = plot, decimal_separator
        self._cached_pixmap = QPixmap()
        self._cache_key: object = None

    def create_axes(self) -> Axes:
        """Return the plot's layout at the current size and text scale."""
        font = resize_font(self.font(), 13 * (1 + theme.get_text_scale()) / 2)
        return Axes(self.plot, self.get_content_rect(), font, self.decimal_separator)

    def paintEvent(self, event: QPaintEvent) -> None:
        pixel_ratio = self.devicePixelRatioF()
        cache_key = (
            self.get_content_rect(),
            pixel_ratio,
            theme.get_colors(),
            theme.get_text_scale(),
        )
        if cache_key != self._cache_key:
            # Cached, so that dragging and scrolling do not repaint the plot.
            self._cache_key = cache_key
            self._cached_pixmap = QPixmap((self.get_content_rect().size() * pixel_ratio).toSize())
            self._cached_pixmap.setDevicePixelRatio(pixel_ratio)
            self._cached_pixmap.fill(QColor(theme.get_colors().surface))
            with QPainter(self._cached_pixmap) as painter:
                self.create_axes().paint(painter, theme.get_colors())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cached_pixmap)


class PictureView(_FigureView):
    """A widget that shows `picture`, or its description if it cannot be decoded."""

    def __init__(self, picture: ImageFigure) -> None:
        self._image = decode_image(picture.content)
        figure_size = QSizeF(320, 120) if self._image.isNull() else QSizeF(self._image.size())
        super().__init__(figure_size, to_plain_text(picture.description) or tr("A picture"))

    def paintEvent(self, event: QPaintEvent) -> None:
        content_rect = self.get_content_rect()
        with QPainter(self) as painter:
            if self._image.isNull():
                text = tr(
                    "The picture cannot be shown: {description}", description=self.accessibleName()
                )
                painter.drawText(content_rect, Qt.TextFlag.TextWordWrap, text)
                return
            # Dark lines on a transparent background would be invisible in the dark theme.
            painter.fillRect(content_rect, Qt.GlobalColor.white)
            size = (content_rect.size() * self.devicePixelRatioF()).toSize()
            transformation_mode = Qt.TransformationMode.SmoothTransformation
            painter.drawImage(content_rect, self._image.scaled(size, mode=transformation_mode))


class DiagramView(_FigureView):
    """A widget that shows `diagram`."""

    def __init__(self, diagram: Diagram) -> None:
        size = QSizeF(diagram.width, diagram.height)
        super().__init__(size, diagram.description, max_size=size)
        self._diagram = diagram

    @staticmethod
    def get_scale_factor() -> float:
        # Labels are part of the figure, so it scales as far as a plot's font does.
        return (1 + theme.get_text_scale()) / 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_diagram(painter, self._diagram, self.get_content_rect())


def create_figure_view(figure: Figure, decimal_separator: DecimalSeparator) -> QWidget:
    """Return the widget that shows `figure`."""
    if isinstance(figure, Diagram):
        return DiagramView(figure)
    return PlotView(figure, decimal_separator) if isinstance(figure, Plot) else PictureView(figure)
