"""Plays one game in WebKit at the given address, and prints how it went. Run it in a namespace of its own."""

import json
import shutil
import subprocess
import sys

from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.playing import LOOK, play_out, play_until


class WebKitPhone:
    def __init__(self, driver):
        self._driver = driver

    def look(self):
        return self._driver.execute_script(LOOK)

    def find(self, selector):
        try:
            return WebDriverWait(self._driver, 60, 0.05).until(
                lambda d: d.find_element("css selector", selector)
            )
        except TimeoutException:
            sys.exit(f"There is no {selector} in: {self._driver.page_source}")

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
        phone.find("input").send_keys("Ann", Keys.ENTER)
        for card in "JINX":
            phone.find(f'[data-key="{card}"]').click()
        phone.find('.primary[aria-disabled="false"]').click()
        play_until(lambda seen: seen["move"] >= 6, [phone], {})
        for command in change_of_network:
            subprocess.run(command.split(), check=True)
        [scores] = play_out([phone], {})
        secure = driver.execute_script("return isSecureContext")
        print(json.dumps({"scores": scores, "secure": secure}))


if __name__ == "__main__":
    play(*sys.argv[1:])
