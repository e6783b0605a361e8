#!/usr/bin/env bash
# Runs Python for Windows under Wine, with the project installed: platforms/wine.sh ARGUMENTS...
# That Python comes from conda-forge. It is kept in build/ with Wine's own drive, and gets a screen of its own.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$PWD/build/wine

for program in wine micromamba Xvfb; do
    command -v $program >/dev/null || { echo "This needs $program; see docs/platforms.md." >&2; exit 1; }
done

export WINEPREFIX=$folder/prefix WINEARCH=win64 WINEDEBUG=-all
# No offers to download Mono and Gecko, and no entries in this desktop's menus. The C library is Microsoft's own,
# which comes with Python, since Wine 8's lacks functions that NumPy calls.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b"
export PYGLET_WIN32_DISABLE_XINPUT=1 # Wine 8's is incomplete. A bundle is tested without this.
export WINEPATH=Z:$folder/python/Library/bin
unset CI

coproc screen { exec Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset 2>/dev/null; }
# shellcheck disable=SC2154,SC2064  # coproc sets it, and it is wanted as it is now.
trap "wineserver -k || true; kill $screen_PID" EXIT
read -r number <&"${screen[0]}"
export DISPLAY=:$number

# Wine gives Python no working handle to a file or a terminal, only to a pipe.
windows() { wine "$@" </dev/null 2>&1 | cat; }

if ! cmp -s platforms/wine.sh "$folder/.made"; then
    echo "Making $folder"
    rm -rf "$folder"
    mkdir -p "$folder"
    # From 3.12 on, Python asks Windows about itself in a way that Wine 8 does not survive.
    micromamba create --quiet --yes --root-prefix "$folder/mamba" --prefix "$folder/python" \
        --platform win-64 --override-channels --channel conda-forge python=3.11
    rm -r "$folder/python/lib" # It is laid out for Linux, and Wine would take it for Lib.
    wine wineboot --init >"$folder/boot.log" 2>&1
    wine winecfg -v win10 >>"$folder/boot.log" 2>&1
    wineserver --wait
    windows "$folder/python/python.exe" -m venv "Z:$folder/venv"
    cp platforms/wine.sh "$folder/.made"
fi
python=$folder/venv/Scripts/python.exe
wine wineboot >/dev/null 2>&1 # Its services would otherwise hold the first command's pipe open.
if ! cmp -s pyproject.toml "$folder/.installed"; then
    windows "$python" -m pip install --quiet --disable-pip-version-check --editable '.[dev,bundle]'
    cp pyproject.toml "$folder/.installed"
fi
windows "$python" "$@"
