"""Clients of the HTTP side, written from docs/development/page.md alone."""

import json
import secrets

import zxingcpp
from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkRequest

from tests.lan.peers import Client


class Poller(Client):
    def __init__(self, qtbot, port):
        self.qtbot, self.heard, self.closed = qtbot, [], False
        self.token, self._port, self._count = secrets.token_hex(16), port, 0
        self._network = QNetworkAccessManager()
        self._network.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._key = self._await(self._post("connect")).decode()
        self._poll()

    def send(self, kind, **fields):
        self._await(self._post(f"send/{self._key}", json.dumps({"type": kind, **fields}).encode()))

    def doze(self):
        """It stops polling, as a stalled page does, until `wake`."""
        self.closed = True
        self.until(self._polling.isFinished)

    def wake(self):
        self.closed = False
        self._poll()

    def _post(self, path, body=b""):
        request = QNetworkRequest(QUrl(f"http://127.0.0.1:{self._port}/{path}"))
        request.setRawHeader(b"Content-Type", b"text/plain")
        return self._network.post(request, body)

    def _await(self, reply):
        self.until(reply.isFinished)
        return reply.readAll().data()

    def _poll(self):
        reply = self._polling = self._post(f"poll/{self._key}/{self._count}")
        reply.finished.connect(lambda: self._hear(reply))

    def _hear(self, reply):
        """A poll whose socket made way for another is repeated."""
        errors = reply.NetworkError
        self.closed |= reply.error() not in (errors.NoError, errors.RemoteHostClosedError)
        if not self.closed:
            messages = json.loads(reply.readAll().data() or "[]")
            self.heard += messages
            self._count += len(messages)
            self._poll()


def page_of(host):
    return f"http://127.0.0.1:{host.port}/"


def scan(window):
    """What a camera reads off a screenshot."""
    picture = window.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    rows = picture.constBits().cast("B", (picture.height(), picture.bytesPerLine()))
    [code] = zxingcpp.read_barcodes(rows, zxingcpp.BarcodeFormat.QRCode)
    return code.text


def open_lobby(app):
    """The window becomes a stage."""
    app.together("With phones")
    app.button("Nobody arrives?")
    return app.window.page.evening
