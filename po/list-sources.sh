#!/bin/sh
# Prints every file that may hold strings to translate, relative to the top of the project.
cd "$(dirname "$0")/.." || exit
find src editor player ui data -name '*.[ch]' -o -name '*.ui' -o -name '*.desktop.in*' \
  -o -name '*.xml.in.in' -o -name '*.gschema.xml' -o -path 'data/boards/*.gb' |
  LC_ALL=C sort
