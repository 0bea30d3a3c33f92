"""Plays one game in WebKit at the given address, and prints how it went. Run it in a namespace of its own."""

import json
import shutil
import subprocess
import sys
import time

from selenium.common import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.playing import LOOK, play_out, play_until


class WebKitPhone:
    def __init__(self, driver):
        self._driver = driver

    def look(self):
        return self._driver.execute_script(LOOK)

    def find(self, selector):
        return WebDriverWait(self._driver, 60, 0.05).until(lambda d: d.find_element("css selector", selector))

    def touch(self, selector):
        try:
            self._driver.find_element("css selector", selector).click()
        except WebDriverException:  # the game moved on, and the next look will show it
            return


def play(address, *change_of_network):
    service = WebKitGTKService(shutil.which("WebKitWebDriver"))
    with WebKitGTK(WebKitGTKOptions(), service) as driver:
        phone = WebKitPhone(driver)
        driver.get(address)
        phone.find("input").send_keys("Ann\n")
        for card in "JINX":
            phone.find(f'[data-key="{card}"]').click()
        phone.find('.primary[aria-disabled="false"]').click()
        play_until(lambda seen: seen["move"] >= 6, [phone], {})
        for command in change_of_network:
            subprocess.run(command.split(), check=True)
        changed_at, move = time.monotonic(), phone.look()["move"]
        play_until(lambda seen: seen["move"] > move or seen["screen"] == "results", [phone], {})
        stalled = time.monotonic() - changed_at
        [scores] = play_out([phone], {})
        secure = driver.execute_script("return isSecureContext")
        print(json.dumps({"scores": scores, "secure": secure, "stalled": stalled}))


if __name__ == "__main__":
    play(*sys.argv[1:])
