#!/usr/bin/env bash
# Runs a command with Tiled 1.11 first on the PATH: platforms/tiled.sh COMMAND...
# It comes from Debian 13, by way of this system's own Debian mirror, and is unpacked in build/ with all its
# libraries. Nothing is installed, so the system's own Tiled stays as it is.
set -euo pipefail
folder="$(cd "$(dirname "$0")/.." && pwd)/build/tiled"
release=trixie

fetch() {
    local mirror libraries options
    # shellcheck disable=SC2016  # apt fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || { echo "This needs Debian, after an apt-get update." >&2; exit 1; }
    rm -rf "$folder"
    mkdir -p "$folder"/{apt/{lists,archives}/partial,apt/none,bin}
    cd "$folder"
    echo "deb $mirror $release main" >apt/sources.list
    touch apt/status
    options=(
        -qq -o "Dir::Etc::sourcelist=$PWD/apt/sources.list" -o "Dir::Etc::sourceparts=$PWD/apt/none"
        -o "Dir::State=$PWD/apt" -o "Dir::State::status=$PWD/apt/status" -o "Dir::Cache=$PWD/apt"
        -o "Dir::Etc::parts=$PWD/apt/none" -o "APT::Sandbox::User=$(id -un)"
    )
    apt-get "${options[@]}" update
    apt-get "${options[@]}" install --download-only --no-install-recommends tiled
    for package in apt/archives/*.deb; do dpkg -x "$package" root; done
    rm -r apt

    libraries=$(dirname "$PWD"/root/usr/lib/*/libc.so.6)
    # Its own loader runs it, for the newer C library. Qt and Tiled find their plugins from where that lies.
    cp "$libraries"/ld-linux-* root/usr/bin/loader
    printf '[Paths]\nPrefix=%s/qt5\n' "$libraries" >root/usr/bin/qt.conf
    for program in tiled tmxrasterizer; do
        printf '#!/usr/bin/env bash\nQT_XCB_GL_INTEGRATION=none exec %q --library-path %q %q "$@"\n' \
            "$PWD/root/usr/bin/loader" "$libraries:$libraries/..:$libraries/libproxy" "$PWD/root/usr/bin/$program" \
            >"bin/$program"
        chmod +x "bin/$program"
    done
}

if ! cmp -s "$0" "$folder/.made"; then
    (fetch)
    cp "$0" "$folder/.made"
fi
export PATH="$folder/bin:$PATH"
QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME=$folder tiled --version
exec "$@"
