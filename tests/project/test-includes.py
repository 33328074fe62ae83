#!/usr/bin/env python3
"""Includes run one way between the folders of the project whose root is the argument."""

import re
import sys
from pathlib import Path

# What each part may include, along with all that those may.
USES = {
    "geometry": [],
    "model": ["geometry"],
    "kinds": ["model"],
    "sim": ["model"],
    "formats": ["kinds"],
    "edit": ["formats"],
    "render": ["sim", "Cairo"],
    "play": ["sim", "formats"],
    "analysis": ["play"],
    "desktop": ["play", "OpenAL", "SDL"],
    "widgets": ["desktop", "render", "edit", "GTK"],
    "cli": ["analysis", "render", "edit"],
    "editor": ["widgets", "analysis"],
    "player": ["widgets"],
}

LIBRARIES = {
    "GTK": r"gtk/|gdk/|gsk/|adwaita",
    "Cairo": r"cairo|pango|gdk-pixbuf/",
    "OpenAL": r"AL/|sndfile",
    "SDL": r"SDL",
}

# The command line links Cairo, but leaves all drawing to render.
BARRED = {("cli", "Cairo")}


def reach(part):
    return {part}.union(*(reach(used) for used in USES.get(part, [])))


def part_of(header):
    for library, pattern in LIBRARIES.items():
        if re.match(pattern, header):
            return library
    return next((folder for folder in header.split("/")[:-1] if folder in USES), None)


def find_faults(folder):
    if folder.name not in USES:
        yield f"{folder} is missing from the table in {__file__}"
    for source in sorted(folder.rglob("*.[ch]")):
        for header in re.findall(r'^#include ["<](.*)[">]', source.read_text("utf-8"), re.M):
            used = part_of(header)
            if used and (used not in reach(folder.name) or (folder.name, used) in BARRED):
                yield f"{source} may not include {header}"


def main(root):
    folders = [path for path in sorted((root / "src").iterdir()) if path.is_dir()]
    folders += [root / "editor", root / "player"]
    print(f"1..{len(folders)}")
    for number, folder in enumerate(folders, 1):
        faults = list(find_faults(folder))
        for fault in faults:
            print(f"# {fault}")
        print("not ok" if faults else "ok", number, f"/project/includes/run-one-way/{folder.name}")


main(Path(sys.argv[1]))
