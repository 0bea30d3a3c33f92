"""Builds the installers for one system into dist/, and tries them out. See docs/development/building.md."""

import argparse
import sys

from installers import linux, macos, sources, windows
from installers.product import DIST, publish
from installers.tools import BuildError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    systems = parser.add_subparsers(dest="system", required=True)
    systems.add_parser("linux", help="a .deb and a portable archive").add_argument(
        "--clean-machine", action="store_true", help="try them in a new Debian with no Python (needs root)"
    )
    systems.add_parser("windows", help="an installer, built on Windows or under Wine")
    systems.add_parser("macos", help="a disk image, built on a Mac")
    systems.add_parser("sources", help="the sources of the LGPL libraries, for a release")
    arguments = parser.parse_args()
    try:
        if arguments.system == "linux":
            packages = linux.build(arguments.clean_machine)
        else:
            packages = {"windows": windows, "macos": macos, "sources": sources}[arguments.system].build()
        publish(packages, DIST)
    except BuildError as error:
        sys.exit(f"The build failed. {error}")


if __name__ == "__main__":
    main()
