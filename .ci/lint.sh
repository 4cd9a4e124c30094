#!/usr/bin/env bash
# Runs the linters. clang-tidy reads how each file is compiled from the folder that `./run test` has built.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=cmake/packages.sh
source cmake/packages.sh

# Older versions also go through every system header, and take seven times as long.
tidy=clang-tidy-22
install_packages clang-format "$tidy" shellcheck eslint node-js-yaml node-typescript

# sources PATTERN
sources() { find etl tests bench packaging -name "$1" -print0; }

say "Checking the layout with clang-format."
sources '*.[ch]pp' | xargs -0 clang-format --dry-run --Werror

say "Checking the scripts with shellcheck."
find . -path './build*' -prune -o -name '*.sh' -print0 | xargs -0 shellcheck run .ci/run

say "Checking the pages' scripts with eslint and their types with tsc."
# Only Debian's own build of Node looks there by itself.
export NODE_PATH=/usr/share/nodejs:/usr/lib/nodejs
eslint --format unix --no-eslintrc --config .ci/eslint.yaml etl/*/templates/*.js
tsc --allowJs --checkJs --noEmit --strict --target es2020 --lib es2020,dom,dom.iterable etl/*/templates/*.js

say "Checking the code with clang-tidy."
# It reads the files in the groups in which the build compiles them (cmake/unity.cmake), which takes a third of the time.
# The compilers have given their warnings already.
compiled=$(sed -n 's/^ *"file": "\(.*\.c[px][px]\)",\?$/\1/p' build/compile_commands.json | grep -v cmake_pch | sort -u)
grouped=$(grep /Unity/ <<<"$compiled" | xargs -d '\n' sed -n 's/^#include "\(.*\)"/\1/p')
{
  grep /Unity/ <<<"$compiled"
  sources '*.cpp' | xargs -0 realpath | grep -vxFf <(echo "$grouped")
} | xargs -d '\n' -n 1 -P "$(nproc)" "$tidy" -p build --quiet --extra-arg=-w \
  --removed-arg=-ffat-lto-objects --removed-arg=-fno-fat-lto-objects
