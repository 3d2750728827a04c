"""Steps through slides, on the board and in the panel. Any feature may use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QPushButton

from qtmines.engine.moves import Outcome
from qtmines.engine.visible import Position
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import button, label, muted, restyle, sentence_label
from qtmines.ui.board.view import BoardView
from qtmines.ui.explain.overlay import INK, Rewind, SlideOverlay, colour, mark_picture
from qtmines.ui.explain.slides import Slide, letter, pieces, plain_text
from qtmines.ui.panel.page import PanelPage, show_text, side_by_side

_LEGEND_ROWS = 5
_SCROLLED_TO = 60


@dataclass(frozen=True, slots=True)
class Show:
    """An explanation in steps, ready for `SlideShow.begin`."""

    position: Position
    """The position that is explained. The board shows it meanwhile, even if play has moved on."""
    heading: str
    slides: Sequence[Slide]
    pattern: str = ""
    """The name of the pattern, which is shown from the first step of the proof on."""
    offer: tuple[str, Callable[[], object]] | None = None
    """The text and the action of an extra button."""
    go_on: Callable[[], object] | None = None
    """What Next does at the last slide."""
    task: str = ""
    """What the player can now do on the board, which is said at the last slide."""


def marked_up(text: str) -> str:
    """Return a slide's text as rich text, with each letter in its colour."""
    style = "background: {}; color: " + INK + "; font-weight: bold"
    return "<qt>{}</qt>".format(
        "".join(
            f'<span style="{style.format(colour(part))}">&nbsp;{letter(part)}&nbsp;</span>'
            if isinstance(part, int)
            else escape(part, quote=False)
            for part in pieces(text)
        )
    )


class SlideShow(PanelPage):
    """The page that steps through an explanation. It closes when the position changes."""

    said = Signal(str)

    def __init__(self, view: BoardView, looks: Looks) -> None:
        super().__init__()
        self._view, self._model, self._looks = view, view.board, looks
        self.shown: Show | None = None
        self.index = 0
        self._marks: tuple[Slide | None, Position] = None, self._model.visible
        self.rewind, self.overlay = Rewind(self), SlideOverlay(self)
        self._model.add_overlay(self.rewind)
        self._model.add_overlay(self.overlay)
        self._step, self.sentence = muted(label(wrap=True)), sentence_label()
        self.sentence.setTextFormat(Qt.TextFormat.RichText)
        self._legend = [(label(), label(wrap=True)) for _ in range(_LEGEND_ROWS)]
        legend = QGridLayout()
        legend.setColumnStretch(1, 1)
        for row, (picture, line) in enumerate(self._legend):
            legend.addWidget(picture, row, 0)
            legend.addWidget(line, row, 1)
        self.body.addWidget(self._step)
        self.body.addWidget(self.sentence)
        self.body.addLayout(legend)
        self._task = label(scale=1.12, wrap=True)
        self.body.addWidget(self._task)
        self._offer = QPushButton()
        self._offer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._offer.clicked.connect(self._take_offer)
        self._next = button(lambda: self.tr("&Next"), self.forward, primary=True)
        self._back = button(lambda: self.tr("&Back"), self.back)
        self._close = button(lambda: self.tr("C&lose"), self.close_show)
        self.foot.addWidget(self._offer)
        self.foot.addLayout(side_by_side(self._back, self._close))
        self.foot.addWidget(self._next)  # It lies where Explain was, so a hand need not move.
        self._model.played.connect(self._on_played)
        self._model.modelReset.connect(self.close_show)
        self._model.paused_changed.connect(self._describe)
        keep_translated(self, self.close_show)
        looks.changed.connect(self._describe)

    @property
    def slide(self) -> Slide | None:
        return self.shown.slides[self.index] if self.shown else None

    def is_wanted(self) -> bool:
        return self.shown is not None

    def spoken_lines(self) -> list[str]:
        if self.slide is None or self._model.session.is_paused:
            return []
        return [
            self._step.text(),
            self.slide.spoken or plain_text(self.slide.text),
            self._task.text(),
            self.note.text(),
        ]

    def set_marks(self, marks: Slide | None, position: Position) -> None:
        """Set what the board shows whenever no explanation does. Only the stack calls this."""
        self._marks = marks, position
        if not self.shown:
            self.overlay.show(marks, position)

    def begin(self, show: Show, index: int = 0) -> None:
        self.shown = show
        has_moved_on = show.position.cells != self._model.visible.cells
        self.rewind.show(show.position if has_moved_on else None)
        self._go_to(index)

    def can_go_forward(self) -> bool:
        return bool(self.shown and (self.index + 1 < len(self.shown.slides) or self.shown.go_on))

    def forward(self) -> None:
        """Go to the next slide. At the end, with nowhere to go, say the last one again."""
        if show := self.shown:
            if self.index + 1 == len(show.slides) and show.go_on:
                show.go_on()
            else:
                self._go_to(self.index + 1)

    def back(self) -> None:
        self._go_to(self.index - 1)

    def close_show(self) -> None:
        if self.shown:
            had_focus = self.isAncestorOf(self.window().focusWidget())
            self.shown = None
            self.rewind.show(None)
            self.overlay.show(*self._marks)
            self.changed.emit()
            if had_focus:
                self._view.setFocus()

    def _go_to(self, index: int) -> None:
        if self.shown is None:
            return
        self.index = min(max(index, 0), len(self.shown.slides) - 1)
        slide = self.shown.slides[self.index]
        self.overlay.show(slide, self.shown.position)
        focus, panel = self.window().focusWidget(), self.parentWidget()
        self._describe()
        if isinstance(focus, QPushButton) and panel and panel.isAncestorOf(focus):
            self._keep_focus_near(focus)
        # What the sentence is about comes last, so that it is in view even if not all can be.
        wanted = [*slide.letters, *(c for area in slide.areas.values() for c in area), *slide.areas]
        for cell in [*wanted[-_SCROLLED_TO:], *list(slide.marks)[-1:]]:
            self._view.bring_into_view(cell)
        self.said.emit(self.spoken_text())

    def _keep_focus_near(self, pressed: QPushButton) -> None:
        """Move the focus to another button if the pressed one has gone or been disabled."""
        for each in (pressed, self._next, self._close):
            if each.isEnabled() and self.isAncestorOf(each) and each.isVisibleTo(self):
                each.setFocus()
                break

    def _describe(self) -> None:
        show, slide = self.shown, self.slide
        if show is None or slide is None:
            return
        step = ""
        if slide.step and slide.step[1] > 1:
            step = self.tr("Step {number} of {count}").format(
                number=slide.step[0], count=slide.step[1]
            )
        is_hidden = self._model.session.is_paused
        self.heading.setText(show.heading)
        show_text(self._step, "\n".join(filter(None, [show.pattern if slide.step else "", step])))
        show_text(self.sentence, "" if is_hidden else marked_up(slide.text))
        is_last = self.index + 1 == len(show.slides)
        is_done = is_last and show.task and show.go_on
        self._next.setText(self.tr("Explai&n more") if is_done else self.tr("&Next"))
        show_text(self._task, show.task if is_last and not is_hidden else "")
        side, ratio = round(1.7 * plain_line(self)), self.devicePixelRatioF()
        for row, (picture, line) in enumerate(self._legend):
            mark, text = (
                slide.legend[row] if row < len(slide.legend) and not is_hidden else (None, "")
            )
            show_text(line, text)
            picture.setVisible(mark is not None)
            if mark:
                picture.setPixmap(
                    self._looks.theme.pixmap(("covered", mark_picture(mark)), side, ratio)
                )
        self._offer.setText(show.offer[0] if show.offer else "")
        self._offer.setVisible(show.offer is not None)
        for each, is_possible in (
            (self._back, self.index > 0),
            (self._next, self.can_go_forward()),
        ):
            each.setVisible(len(show.slides) > 1 or show.go_on is not None)
            each.setEnabled(is_possible)
        restyle(self._next, "primary", self.can_go_forward() and not self._task.text())
        restyle(self._close, "primary", not (self.can_go_forward() or self._task.text()))
        self.changed.emit()

    def _take_offer(self) -> None:
        if self.shown and self.shown.offer:
            self.shown.offer[1]()

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.changed or outcome.ended:
            self.close_show()
