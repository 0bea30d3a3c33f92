import json
import os
import subprocess
import sys

from probe_desktop.storage.records import read_record
from tests.desktops.desktop import Desktop, require
from tests.lan.namespaces import network  # noqa: F401
from tests.support import ROOT


def test_webkit_plays_a_game_on_plain_http_through_a_change_of_address(network, run, tmp_path):  # noqa: F811
    require("WebKitWebDriver")
    path = tmp_path / "game.probe"
    on_host, on_phone = (["ip", "netns", "exec", network[role]] for role in ("host", "ann"))
    options = {"inside": on_host, "env": os.environ | {"PROBE_BIND": "10.2.0.1"}}
    server = run("serve", "--players", 2, "--record", path, "--pause", 0, **options)
    server.stdout.readline()
    address = server.stdout.readline().split()[-1]
    run("join", address, "--computer", "easy", **options)
    new_lease = ["ip address flush dev lan", "ip address add 10.2.0.22/24 dev lan"]
    with Desktop() as desktop:
        direct = {name: value for name, value in desktop.environment.items() if "proxy" not in name.lower()}
        command = [*on_phone, sys.executable, "-m", "tests.web.webkit", address, *new_lease]
        environment = direct | {"HOME": str(tmp_path), "NO_AT_BRIDGE": "1"}
        played = subprocess.run(
            command, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=400
        )
    assert played.returncode == 0, played.stderr
    report, public = json.loads(played.stdout), read_record(path).game.public
    assert (public.phase, report["scores"], report["secure"]) == ("over", sorted(public.scores)[::-1], False)
