"""Cuts the window's font down to what the page needs. It needs `pip install fonttools brotli`."""

import subprocess
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
WEIGHTS = ("Regular", "ExtraBold")
# Latin-1, Œ, punctuation and the game's symbols. A name in another script falls back to the phone's font.
CHARACTERS = "20-7E,A0-FF,152-153,2013,2018-201E,2020,2022,2026,2190,2192,21BB,2212,25CF,2605-2606"

for weight in WEIGHTS:
    source = RESOURCES / "fonts" / f"Inter-{weight}.otf"
    target = RESOURCES / "web" / "fonts" / f"Inter-{weight}.woff2"
    options = [f"--unicodes={CHARACTERS}", "--layout-features=kern,tnum", "--no-hinting", "--desubroutinize"]
    output = ["--flavor=woff2", f"--output-file={target}"]
    subprocess.run([sys.executable, "-m", "fontTools.subset", source, *options, *output], check=True)
