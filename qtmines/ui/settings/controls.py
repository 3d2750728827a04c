"""Builds controls that show a setting, and change it as soon as they are used."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSizePolicy, QSlider, QSpinBox

from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.settings.store import Option, Settings


def check_box(settings: Settings, option: Option[bool], text: Text) -> QCheckBox:
    box = QCheckBox()
    keep_translated(box, lambda: box.setText(text()))
    settings.watch(box, lambda: box.setChecked(settings[option]), option)
    box.toggled.connect(lambda on: settings.change(option, on))
    return box


def combo_box(
    settings: Settings, option: Option[str], names: Callable[[], dict[str, str]]
) -> QComboBox:
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
    box.setMaxVisibleItems(len(names()))  # Its list has no scroll bar to show that there are more.
    for value in names():
        box.addItem("", value)

    def rename() -> None:
        for index, name in enumerate(names().values()):
            box.setItemText(index, name)

    keep_translated(box, rename)
    settings.watch(box, lambda: box.setCurrentIndex(box.findData(settings[option])), option)
    box.currentIndexChanged.connect(lambda: settings.change(option, box.currentData()))
    return box


def line_edit(settings: Settings, option: Option[str], longest: int) -> QLineEdit:
    field = QLineEdit(settings[option], maxLength=longest)
    field.textEdited.connect(lambda text: settings.change(option, text))
    return field


def bind_number(settings: Settings, option: Option[int], control: QSlider | QSpinBox) -> None:
    settings.watch(control, lambda: control.setValue(settings[option]), option)
    control.valueChanged.connect(lambda value: settings.change(option, value))


def volume_slider(settings: Settings, option: Option[int], name: Text) -> QSlider:
    def rename() -> None:
        slider.setAccessibleName(name())
        slider.setToolTip(name())

    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setRange(0, 100)
    slider.setSingleStep(5)
    slider.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    keep_translated(slider, rename)
    bind_number(settings, option, slider)
    return slider
