"""Sound effects and music."""

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFormLayout

from qtmines.ui.base.language import Text
from qtmines.ui.base.widgets import IconButton, label, muted
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.sound.sounds import Sounds
from qtmines.ui.settings import options
from qtmines.ui.settings.controls import check_box, volume_slider
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import Option, Settings

translate = QCoreApplication.translate


def install(context: Context) -> None:
    settings = context.settings
    sounds = Sounds(context)
    context.settled.connect(sounds.wake)
    context.closing.connect(sounds.speakers.close)
    context.commands.add(
        "mute",
        lambda: translate("Sound", "Mut&e"),
        lambda: settings.change(options.MUTED, not settings[options.MUTED]),
        keys=["M"],
        menu=Menu.GAME_SWITCHES,
        checked=lambda: settings[options.MUTED],
    )
    context.preferences.add(Page.SOUND, partial(_add_rows, settings, sounds), *options.SOUND)
    for option, symbol, name in (
        (options.EFFECTS, "effects", lambda: translate("Sound", "Sound effects")),
        (options.MUSIC, "music", lambda: translate("Sound", "Music")),
    ):
        context.panel.tools.addWidget(_switch(context, option, symbol, name))


def _switch(context: Context, option: Option[bool], symbol: str, name: Text) -> IconButton:
    settings, switch = context.settings, IconButton(context.looks, name, symbol)

    def show() -> None:
        switch.setChecked(is_on := settings[option] and not settings[options.MUTED])
        switch.show_layers(*([symbol] if is_on else [symbol, "off"]))

    def change() -> None:
        settings[option] = switch.isChecked()
        settings.change(options.MUTED, False)

    switch.setObjectName("quiet")
    switch.setCheckable(True)
    switch.clicked.connect(change)
    settings.watch(switch, show, option, options.MUTED)
    return switch


def _add_rows(settings: Settings, sounds: Sounds, form: QFormLayout) -> None:
    form.addRow(
        check_box(settings, options.EFFECTS, lambda: translate("Sound", "&Effects")),
        volume_slider(
            settings, options.EFFECTS_VOLUME, lambda: translate("Sound", "Volume of effects")
        ),
    )
    form.addRow(
        check_box(settings, options.MUSIC, lambda: translate("Sound", "&Music")),
        volume_slider(
            settings, options.MUSIC_VOLUME, lambda: translate("Sound", "Volume of music")
        ),
    )
    form.addRow(check_box(settings, options.MUTED, lambda: translate("Sound", "M&ute both")))
    reason = muted(label(sounds.why_silent, wrap=True))
    form.addRow(reason)
    sounds.explained.connect(reason.setText)
