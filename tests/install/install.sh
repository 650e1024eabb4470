#!/usr/bin/env bash
# install.sh BUILD: installs a build, moves the installed tree, and uses it from there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/first" >/dev/null
prefix="$work/moved here"
mv "$work/first" "$prefix"
cd "$work"

set -x
test -s "$prefix/share/applications/lampblack.desktop"
test -s "$prefix/share/icons/hicolor/scalable/apps/lampblack.svg"
test -s "$prefix/share/man/man6/lampblack.6"
diff -r "$here/../../assets/scenes" "$prefix/share/lampblack/scenes"
diff -r "$here/../../assets/puzzles" "$prefix/share/lampblack/puzzles"

# With no FILE it must find its opening scene, and is then still running when it is stopped.
status=0
XDG_DATA_HOME=$work/data SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
    timeout 2 "$prefix/bin/lampblack" 2>errors || status=$?
test "$status" -eq 124
test -z "$(grep -v '^+' errors)"

library=$(find "$prefix" -name liblampblack.so.1)
grep -oP '^LB_API .*?\Klb_\w+(?=\()' "$prefix/include/lampblack/lampblack.h" | LC_ALL=C sort |
    diff "$here/exports.txt" -
nm -D --defined-only "$library" | awk '{print $3}' | LC_ALL=C sort | diff "$here/exports.txt" -
test -z "$(readelf -d "$library" | grep -i sdl)"

PKG_CONFIG_PATH=$(dirname "$library")/pkgconfig
export PKG_CONFIG_PATH
test "lampblack $(pkg-config --modversion lampblack)" = "$("$prefix/bin/lampblack" --version)"
# shellcheck disable=SC2162 # pkg-config puts a backslash before each space in a path
read -a flags < <(pkg-config --cflags --libs lampblack)
strict=(-Wall -Wextra -pedantic -Werror)
cc -std=c99 "${strict[@]}" "$here/shadow.c" "${flags[@]}" -o shadow-c
c++ -std=c++11 "${strict[@]}" -x c++ "$here/shadow.c" -x none "${flags[@]}" -o shadow-c++
cmake -S "$here" -B found -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build found >/dev/null

# The roof's ends start at y = 200 and rest 10 px above the floor's line. Its shadow is a
# triangle on the floor's top, so the lamp sees 640 x 345 px less about 10,300.
for program in shadow-c shadow-c++ found/shadow; do
    LD_LIBRARY_PATH=$(dirname "$library") "./$program" >output 2>&1
    grep -v '^+' output | diff "$here/shadow.txt" -
done
