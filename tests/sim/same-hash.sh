#!/bin/sh
# Checks the pinned run hash under both compilers, unoptimised and optimised. The last build also
# lets the compiler use every vector instruction of this machine.
set -eu

source=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

check () {
  build=$scratch/$1-$2
  CC=$1 CFLAGS=${3-} meson setup "$build" "$source" -Dapps=disabled -Dbuildtype=custom \
    -Doptimization="$2" >/dev/null
  ninja -C "$build" tests/test-sim-repeatability >/dev/null
  "$build/tests/test-sim-repeatability" --quiet -p /sim/repeatability/pinned-hash | grep '^ok 1'
  echo "Same hash with $1 -O$2 ${3-}"
}

check gcc 0
check gcc 2
check clang 0
check clang 2 -march=native
