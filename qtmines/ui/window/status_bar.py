"""The foot of the window: flag mode, and the switches and volumes of the sound."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QStatusBar, QToolButton

from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.base.theme import Looks
from qtmines.ui.commands.registry import Commands
from qtmines.ui.settings import options
from qtmines.ui.settings.controls import volume_slider
from qtmines.ui.settings.store import Option, Settings

_SYMBOL = 18
_SLIDER_WIDTH = 64


class StatusBar(QStatusBar):
    def __init__(self, settings: Settings, looks: Looks, commands: Commands) -> None:
        super().__init__(sizeGripEnabled=False)
        self.setContentsMargins(10, 0, 10, 0)
        self._settings, self._looks = settings, looks
        flag_mode = commands["flag_mode"]
        # The first picture needs these, and is painted before the command is declared.
        flag_mode.setText(self.tr("&Flag Mode"))
        flag_mode.setEnabled(False)
        flag_mode.setIconVisibleInMenu(False)
        self.flag_mode = QToolButton(autoRaise=True)
        self.flag_mode.setDefaultAction(flag_mode)
        self.flag_mode.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.flag_mode.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.flag_mode.setObjectName("flag_mode")
        self.addWidget(self.flag_mode)
        self.switches: dict[Option[bool], QToolButton] = {}
        self._add(options.EFFECTS, lambda: self.tr("Sound effects"))
        self._add_volume(options.EFFECTS_VOLUME, lambda: self.tr("Volume of effects"))
        self._add(options.MUSIC, lambda: self.tr("Music"))
        self._add_volume(options.MUSIC_VOLUME, lambda: self.tr("Volume of music"))
        settings.watch(self, self._refresh, options.EFFECTS, options.MUSIC, options.MUTED)
        looks.changed.connect(self._refresh)

    def _add(self, option: Option[bool], name: Text) -> None:
        def rename() -> None:
            switch.setText(name())
            switch.setToolTip(name())

        switch = self.switches[option] = QToolButton(autoRaise=True)
        switch.setCheckable(True)
        switch.setIconSize(QSize(_SYMBOL, _SYMBOL))
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.clicked.connect(lambda: self._switch(option, switch.isChecked()))
        keep_translated(switch, rename)
        self.addPermanentWidget(switch)

    def _add_volume(self, option: Option[int], name: Text) -> None:
        slider = volume_slider(self._settings, option, name)
        slider.setFixedWidth(_SLIDER_WIDTH)
        self.addPermanentWidget(slider)

    def _switch(self, option: Option[bool], on: bool) -> None:
        self._settings[option] = on
        self._settings.change(options.MUTED, False)

    def _refresh(self) -> None:
        flag = self._looks.theme.pixmap(("counter",), _SYMBOL, self.devicePixelRatioF())
        self.flag_mode.defaultAction().setIcon(flag)
        for (option, switch), symbol in zip(
            self.switches.items(), ("effects", "music"), strict=True
        ):
            on = self._settings[option] and not self._settings[options.MUTED]
            layers = (symbol,) if on else (symbol, "off")
            switch.setChecked(on)
            switch.setIcon(self._looks.theme.pixmap(layers, _SYMBOL, self.devicePixelRatioF()))
