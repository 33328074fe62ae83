#!/usr/bin/env python3
"""Every link in the manual of the project whose root is the argument leads somewhere."""

import re
import sys
from pathlib import Path


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def find_faults(page):
    for link in re.findall(r"\]\(([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in list_anchors(target)):
            yield link


def main(root):
    pages = sorted([*root.glob("*.md"), *root.glob("docs/*.md")])
    faults = [f"{page.name}: {link}" for page in pages for link in find_faults(page)]
    print("1..1")
    for fault in faults:
        print(f"# {fault}")
    print("not ok" if faults else "ok", 1, "/project/manual/links-lead-somewhere")


main(Path(sys.argv[1]))
