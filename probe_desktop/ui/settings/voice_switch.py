"""The one switch for the voice."""

from collections.abc import Callable

from probe_desktop.phrases import Phrase
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr


class VoiceSwitch(Switch):
    """`language` gives that of the table."""

    def __init__(self, context: AppContext, language: Callable[[], str]) -> None:
        super().__init__(context.look, tr("Read the game aloud"))
        self._context, self._language = context, language
        self.setChecked(context.settings.values.voice)
        self.clicked.connect(self._switch)

    def _switch(self) -> None:
        self._keep()
        self._context.call_out(Phrase("Hello! Let’s play."), self._language())
        if self.isChecked() and not self._context.voice.ready:
            self._context.voice.became_ready.connect(self._say_if_mute)
        else:
            self._say_if_mute()

    def _say_if_mute(self) -> None:
        mute = self.isChecked() and not self._context.voice.speaks(self._language())
        self.setText(
            tr("This computer has no voice for that language") if mute else tr("Read the game aloud")
        )
        if mute:
            self.setChecked(False)
            self._keep()
            announce(self, self.text())

    def _keep(self) -> None:
        self._context.settings.values.voice = self.isChecked()
        self._context.settings.save()
