# shellcheck shell=bash
# What the scripts share: the lists of packages, installing them, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

tool_packages=(gcc make cmake pkg-config fonts-inter)
library_packages=(libc6-dev libchipmunk-dev libjansson-dev libpng-dev libgif-dev libexpat1-dev
    libzip-dev libfreetype-dev libfontconfig-dev libfribidi-dev libutf8proc-dev)
build_packages=("${tool_packages[@]}" "${library_packages[@]}" libsdl2-dev libxcb-present-dev)
arm_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
test_packages=(libcmocka-dev g++ binutils xvfb xdotool x11-xkb-utils fonts-dejavu-core
    numptyphysics librsvg2-bin)
web_packages=(emscripten esbuild librsvg2-bin python3 dpkg-dev)
web_sources=(chipmunk expat freetype giflib jansson libpng1.6 libzip utf8proc zlib)
packaging_packages=(dpkg-dev file)
package_test_packages=(lintian desktop-file-utils shared-mime-info libglib2.0-bin)
bench_packages=(g++ libbox2d-dev libcgal-dev xvfb xdotool libgl1 libegl1 libgl1-mesa-dri)

# need PACKAGE...: installs those that are missing, or names them where there is no apt.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu. Install your system's equivalents of:" >&2
        echo "  $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Missing packages, to be installed: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, and need not fail the install.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build FOLDER TARGET [CMAKE OPTION...]: says little, or the whole log if it fails.
build() {
    local folder=$root/$1 target=$2
    shift 2
    [ -d "$folder" ] || echo "Building in $folder ..." >&2
    mkdir -p "$folder"
    if ! { cmake -S "$root" -B "$folder" "$@" &&
        cmake --build "$folder" --target "$target" --parallel "$(cores)"; } 2>&1 </dev/null |
        tee "$folder/build.log" | show_progress; then
        cat "$folder/build.log" >&2
        return 1
    fi
}

# build_wasm FOLDER TARGET [CMAKE OPTION...]: the same with Emscripten, in a folder of build-web,
# against the libraries that scripts/web installs in build-web/prefix and no others.
build_wasm() {
    local folder=build-web/$1 target=$2 prefix=$root/build-web/prefix
    shift 2
    # Debian's Emscripten needs Debian's Node.js modules, even where Node.js came from elsewhere.
    NODE_PATH=/usr/share/nodejs PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH='' \
        build "$folder" "$target" -DCMAKE_BUILD_TYPE=Release \
        "-DCMAKE_TOOLCHAIN_FILE=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_PREFIX_PATH=$prefix" "-DCMAKE_FIND_ROOT_PATH=$prefix" \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DLAMPBLACK_WINDOW=OFF "$@"
}

# Reads a build's output, and keeps one line of a terminal up to date while it compiles.
show_progress() {
    local line
    while IFS= read -r line; do
        if [ -t 2 ] && [[ $line == \[*\]\ Building* ]]; then
            printf '\r\033[KCompiling %s]' "${line%%]*}" >&2
        fi
    done
    [ ! -t 2 ] || printf '\r\033[K' >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}
