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
        context, language = self._context, self._language()
        mute = self.isChecked() and not context.voice.speaks(language)
        self.setText(
            tr("This computer has no voice for that language") if mute else tr("Read the game aloud")
        )
        self.setChecked(self.isChecked() and not mute)
        announce(self, self.text() if mute else "")
        context.settings.values.voice = self.isChecked()
        context.settings.save()
        context.call_out(Phrase("Hello! Let’s play."), language)
