"""Debian's Chromium as a phone. A thread of its own drives it, so that a host in this one plays on."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

from playwright.sync_api import expect, sync_playwright
from PySide6.QtCore import QEventLoop, QMetaObject, Qt

from tests.support import PATIENCE_MS, ROOT
from tests.web.playing import LOOK

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

_thread = ThreadPoolExecutor(max_workers=1)

_COUNT_VIBRATIONS = "window.vibrations = 0; navigator.vibrate = () => ++window.vibrations"
_SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
_MIDDLE = """selector => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_COVERED = """async selector => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const inSight = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const corners = [left + 6, right - 6].flatMap((x) => [[x, top + 6], [x, bottom - 6]]);
        return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
    };
    const all = Array.from(document.querySelectorAll(selector));
    return all.length ? all.filter((element) => !inSight(element)).map((element) => element.outerHTML) : null;
}"""
_FLAWS = """async () => {
    const ending = document.getAnimations().map((animation) => animation.finished);
    await Promise.allSettled(ending);
    const { violations } = await axe.run({ preload: false });
    const flaws = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    for (const element of (document.querySelector("dialog") ?? document).querySelectorAll("button, input")) {
        const { width, height } = element.getBoundingClientRect();
        if (Math.min(width, height) < 43.9) flaws.push(`too small: ${element.outerHTML}`);
    }
    for (const element of document.querySelectorAll("html, header, .body, .dock, .door, .scroller, button")) {
        const spills = element.scrollWidth > element.clientWidth + 1 && !element.matches(".menu");
        if (spills) flaws.push(`too wide: ${element.outerHTML.slice(0, 120)}`);
    }
    return flaws;
}"""


def in_browser(method):
    @wraps(method)
    def call(*arguments, **options):
        loop, future = QEventLoop(), _thread.submit(method, *arguments, **options)
        future.add_done_callback(
            lambda _: QMetaObject.invokeMethod(loop, "quit", Qt.ConnectionType.QueuedConnection)
        )
        loop.exec()
        return future.result()

    return call


class Browser:
    @in_browser
    def __init__(self):
        self._playwright = sync_playwright().start()
        self._chromium = self._playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        expect.set_options(timeout=PATIENCE_MS)

    @in_browser
    def phone(self, size=(390, 780), **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"locale": "en-US", "color_scheme": "dark"} | options
        context = self._chromium.new_context(viewport=viewport, is_mobile=True, has_touch=True, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_COUNT_VIBRATIONS)
        return Phone(context)

    @in_browser
    def close(self):
        self._chromium.close()
        self._playwright.stop()


class Phone:
    def __init__(self, context):
        self.context, self.page, self.errors = context, context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        """A request that fails is no fault of the page's, but a breach of its security policy is."""
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    @in_browser
    def do(self, action):
        return action(self.page)

    @in_browser
    def another_tab(self):
        return Phone(self.context)

    def open(self, address):
        self.do(lambda page: page.goto(address))
        return self

    def sit(self, address, name):
        self.open(address).fill("input", name)
        self.tap(".primary")
        self.wait_for(".screen")
        return self

    def reload(self):
        self.do(lambda page: page.reload())

    def fill(self, selector, text):
        self.do(lambda page: page.fill(selector, text))

    def tap(self, selector):
        """As soon as it can be tapped."""
        self.do(lambda page: page.tap(selector))

    def touch(self, selector):
        """Wherever it is now, if anywhere. The game may move on under the finger."""
        if point := self.run(_MIDDLE, selector):
            self.do(lambda page: page.touchscreen.tap(*point))

    def press(self, name):
        self.do(lambda page: page.get_by_role("button", name=name, exact=True).tap())

    def spell(self, cards):
        for card in cards:
            self.tap(f'[data-key="{card}"]')

    def lay(self, word):
        self.wait_for('[data-screen="laying"]')
        self.spell(word)
        self.tap(".primary")

    def type_a_word(self):
        """As a junior, who is first offered pictures."""
        self.wait_for(".tiles button")
        self.press("Type my own")

    def look(self):
        return self.run(f"() => {{ {LOOK} }}")

    def run(self, script, argument=None):
        return self.do(lambda page: page.evaluate(script, argument))

    def wait_for(self, selector):
        self.do(lambda page: page.wait_for_selector(selector, state="attached"))

    def sees(self, text, within="body"):
        self.do(lambda page: expect(page.locator(within).first).to_contain_text(text))

    def lacks(self, selector):
        self.do(lambda page: expect(page.locator(selector)).to_have_count(0))

    def cards(self, within):
        """As they show: `?` is a card's back."""
        script = """within => Array.from(
            document.querySelectorAll(`${within} .card`), card => card.textContent || "?").join("")"""
        return self.run(script, within).replace("•", ".")

    def box(self, selector):
        return self.run(
            "selector => document.querySelector(selector).getBoundingClientRect().toJSON()", selector
        )

    def covered(self, selector):
        """Those of these that are off the screen, or partly under something else."""
        return self.run(_COVERED, selector)

    def picture(self, name):
        if folder := os.environ.get("PROBE_SCREENSHOTS"):
            self.do(lambda page: page.screenshot(path=f"{folder}/{name}.png"))

    def lock(self):
        self.run(_SET_HIDDEN, True)

    def wake(self):
        self.run(_SET_HIDDEN, False)

    def go_offline(self, offline=True):
        self.do(lambda page: page.context.set_offline(offline))

    def flaws(self):
        """What axe-core finds, targets under 44 px, and whatever is wider than its place."""
        if not self.run("() => 'axe' in window"):
            self.run(AXE.read_text(encoding="utf-8"))
        return self.run(_FLAWS)

    def close(self):
        self.do(lambda page: page.context.close())
