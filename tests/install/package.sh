#!/usr/bin/env bash
# package.sh BUILD: makes the Debian package of a build, and checks what it holds and needs.
# Run "scripts/web --build" first.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(cd "$1" && cpack -G DEB -B "$work" >/dev/null)
package=$(echo "$work"/lampblack_*.deb)
depends=$(dpkg-deb --field "$package" Depends)
echo "Depends: $depends"
for library in libsdl2 libjansson libpng libgif libexpat libzip libfreetype; do
    grep -q "$library" <<<"$depends"
done

dpkg-deb --info "$package" shlibs | grep -q "^liblampblack 1 lampblack"

dpkg-deb --extract "$package" "$work/root"
"$work/root/usr/bin/lampblack" render "$work/root/usr/share/lampblack/scenes/opening.json" \
    -o "$work/opening.png"
test -s "$work/opening.png"
"$work/root/usr/bin/lampblack" share "$work/root/usr/share/lampblack/scenes/opening.json" \
    -o "$work/opening.html"
grep -q "Open Font License" "$work/opening.html"

# Without its web parts, the program says how to get them.
rm -r "$work/root/usr/share/lampblack/web"
if "$work/root/usr/bin/lampblack" share "$work/root/usr/share/lampblack/scenes/opening.json" \
    -o "$work/none.html" 2>"$work/message"; then
    exit 1
fi
grep -q scripts/web "$work/message"
test -s "$work/root/usr/share/doc/lampblack/notices/fonts-inter"
test -n "$(find "$work/root/usr" -name lampblack.pc)"

# These two errors need the owner's address and licence.
lintian --fail-on error --suppress-tags malformed-contact,no-copyright-file "$package"

desktop-file-validate "$work/root/usr/share/applications/lampblack.desktop"
update-mime-database "$work/root/usr/share/mime" 2>/dev/null
type_of() {
    XDG_DATA_HOME=$work XDG_DATA_DIRS=$work/root/usr/share:/usr/share \
        gio info -a standard::content-type "$1" | sed -n 's/.*content-type: //p'
}
scene_type=$(type_of "$work/root/usr/share/lampblack/scenes/opening.json")
grep -qF "MimeType=$scene_type;" "$work/root/usr/share/applications/lampblack.desktop"
echo '{"name": "something else"}' >"$work/other.json"
test "$(type_of "$work/other.json")" = application/json
