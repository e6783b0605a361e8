#!/usr/bin/env bash
# Builds all of the browser's runtime that is not our own, in an empty folder: platforms/web/libraries.sh FOLDER
# It leaves there pyodide/, packages/, fonts/, licenses/, and python/, which is a Python of Pyodide's version.
set -euo pipefail
shopt -s extglob
here=$(cd "$(dirname "$0")" && pwd)

fetch_tools() {
    micromamba create -q -y -p "$PWD/../python" -c conda-forge python=3.13 pip
    micromamba create -q -y -p "$PWD/tools" -c conda-forge python=3.13 pip nodejs emscripten=4.0.9 # Pyodide's own version.
    python -m pip install -q cffi==1.17.1 setuptools                                      # It writes two modules' C.
}

# The C libraries come from Debian 13, by way of this system's own Debian mirror.
fetch_sources() {
    local mirror options
    # shellcheck disable=SC2016  # apt fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || { echo "This needs Debian, after an apt-get update." >&2; exit 1; }
    mkdir -p apt/{lists/partial,none}
    echo "deb-src $mirror trixie main" >apt/sources.list
    options=(
        -qq -o "Dir::Etc::sourcelist=$PWD/apt/sources.list" -o "Dir::Etc::sourceparts=$PWD/apt/none"
        -o "Dir::State=$PWD/apt" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)"
    )
    apt-get "${options[@]}" update
    apt-get "${options[@]}" source --download-only freetype libffi libjpeg-turbo libwebp zlib
    npm pack --silent pyodide@0.29.5
    sha256sum --quiet --check "$here/sources.sha256"
    python -m pip download -q --no-deps --require-hashes -r "$here/packages.txt"
}

unpack() {
    local file
    for file in *.orig.tar.?z *[0-9].tar.gz *.tgz; do tar -xf "$file"; done
    for file in *.whl; do python -m zipfile -e "$file" "wheels/${file%%-*}"; done
    mkdir -p ../{pyodide,licenses} ../packages/pyglet/{image,window}
    cp package/{pyodide.js,pyodide.asm.js,pyodide.asm.wasm,pyodide-lock.json,python_stdlib.zip} ../pyodide
    cp -r wheels/!(arcade|pyglet)/!(*.dist-info) pillow-*/src/PIL pymunk-*/pymunk audioop_lts-*/audioop \
        backports_zstd-*/src/python/backports ../packages
    rm -r ../packages/pymunk/{examples,tests} ../packages/backports/zstd/{_cffi,zipfile,tarfile.py} ../packages/audioop/*.[ch]
    # browser/python stands in for the rest of these two.
    cp wheels/pyglet/pyglet/image/atlas.py ../packages/pyglet/image
    cp wheels/pyglet/pyglet/window/key.py ../packages/pyglet/window
    cp -r wheels/arcade/arcade/resources/system/fonts/ttf/Liberation ../fonts
}

# The headers that each project's own configuring would write for 32-bit WebAssembly.
write_headers() {
    cp -rL tools/include/python3.13 include
    sed -i -E 's/(#define (SIZEOF_(LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)|ALIGNOF_(LONG|SIZE_T))) 8/\1 4/
        /#define (HAVE_GCC_ASM_FOR_X|HAVE_GCC_UINT128_T|PY_HAVE_PERF|WITH_MIMALLOC|WITH_PYMALLOC|HAVE_CRYPT_H)/d' \
        include/pyconfig.h
    # Pyodide has the code of zlib and libffi.
    cp zlib-*/{zlib,zconf}.h libffi-*/src/wasm32/ffitarget.h include
    sed 's/@TARGET@/WASM32/; s/@HAVE_LONG_DOUBLE@/1/; s/@FFI_EXEC_TRAMPOLINE_TABLE@/0/' libffi-*/include/ffi.h.in \
        >include/ffi.h
    for header in jconfig jconfigint jversion; do
        sed -E 's/#cmakedefine (._ARITH|MEM_SRCDST)/#define \1/; /#cmakedefine/d; s/@JPEG_LIB_VERSION@/62/
            s/@VERSION@/2.1.5/; s/@LIBJPEG_TURBO_VERSION_NUMBER@/2001005/; s/@BITS_IN_JSAMPLE@/8/
            s/@INLINE@/inline/; s/@THREAD_LOCAL@//; s/@SIZE_T@/4/' libjpeg-turbo-*/$header.h.in >include/$header.h
    done
    # FreeType is to read TrueType fonts alone.
    sed -i -E '/FT_USE_MODULE/{/tt_driver|psnames|sfnt|smooth/!d}' freetype-*/include/freetype/config/ftmodule.h
    sed -i -E '/^#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|SVG|MAC_FONTS)/d' freetype-*/include/freetype/config/ftoption.h
}

# compile MODULE OPTIONS SOURCE...: makes an extension module, such as PIL/_imaging.
compile() {
    local module=$1 options=$2 name=${1##*/} common="-fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"
    shift 2
    echo "Compiling $module"
    # shellcheck disable=SC2086  # These are lists of words.
    {
        printf '%s\n' "$@" | xargs -P "$(nproc)" -I{} emcc -c -O2 -w -DNDEBUG -Iinclude $common $options {} -o {}.o
        # conda-forge's wasm-opt fails at -O2.
        emcc -O1 $common -sSIDE_MODULE=2 "-sEXPORTED_FUNCTIONS=_PyInit_$name" "${@/%/.o}" -o "../packages/$module.so"
    }
}

# write_bindings FOLDER SCRIPT: has cffi write the project's bindings.c.
write_bindings() {
    (cd "$1" && CXX=true python -c "import runpy; runpy.run_path('$2')['ffibuilder'].emit_c_code('bindings.c')")
}

compile_pillow() {
    local pillow=(pillow-*/src) jpeg=(libjpeg-turbo-*/) freetype=(freetype-*/) webp=(libwebp-*/)
    # The files of libjpeg that are left out are parts of others, or of TurboJPEG.
    compile PIL/_imaging "-DHAVE_LIBZ -DHAVE_LIBJPEG -DPILLOW_VERSION=\"11.3.0\" -I$pillow/libImaging -I$jpeg" \
        "$pillow"/{_imaging,decode,encode,map,display,outline,path}.c "$pillow"/libImaging/*.c \
        "$jpeg"/j!(*ext|*565|*-tj|stdhuff|cstest|pegtran).c
    compile PIL/_imagingmath "-I$pillow/libImaging" "$pillow/_imagingmath.c"
    compile PIL/_imagingft "-DFT2_BUILD_LIBRARY -I$freetype/include" "$pillow/_imagingft.c" \
        "$freetype"/src/base/ft{system,init,debug,base,bbox,glyph,bitmap,stroke,mm}.c \
        "$freetype"/src/{truetype/truetype,sfnt/sfnt,smooth/smooth,psnames/psnames}.c
    compile PIL/_webp "-I$webp -I$webp/src" "$pillow/_webp.c" \
        "$webp"/{sharpyuv,src/{dec,demux,dsp,enc,mux,utils}}/!(*_mips*|*_msa|*_neon|*_sse*).c
}

compile_others() {
    local pymunk=(pymunk-*/) miniaudio=(miniaudio-*/) zstd=(backports_zstd-*/src/c)
    compile _cffi_backend "-DFFI_BUILDING=1 -DUSE__THREAD -DHAVE_SYNC_SYNCHRONIZE" cffi-*/src/c/_cffi_backend.c
    write_bindings "$pymunk" pymunk/pymunk_extension_build.py
    compile pymunk/_chipmunk "-std=gnu99 -DCP_OVERRIDE_MESSAGE -I$pymunk -I$pymunk/Chipmunk2D/include -I$pymunk/pymunk_cffi" \
        "$pymunk/bindings.c" "$pymunk"/Chipmunk2D/src/*.c
    write_bindings "$miniaudio" build_ffi_module.py
    compile _miniaudio "-DMA_NO_WEBAUDIO -DMA_NO_ENCODING -DMA_NO_RESOURCE_MANAGER -DMA_NO_NODE_GRAPH -DMA_NO_ENGINE" \
        "$miniaudio"/{bindings,miniaudio}.c
    compile audioop/_audioop "" audioop_lts-*/audioop/_audioop.c
    compile backports/zstd/_zstd "-Os -I$zstd/zstd/lib -I$zstd/compat -I$zstd/compression_zstd -I$zstd/pythoncapi-compat" \
        "$zstd"/compression_zstd/*.c "$zstd"/zstd/lib/{common,compress,decompress,dictBuilder}/*.c
}

gather_licenses() {
    local folder
    for folder in wheels/!(arcade|font_*) {audioop_lts,backports_zstd,cffi,libffi,libwebp,miniaudio,pillow,pymunk,zlib}-*/; do
        find "$folder" -maxdepth 3 -type f \( -iname 'licen[cs]e*' -o -name COPYING \) ! -name '*BUILDTOOLS' -print0 |
            sort -z | xargs -0 cat >"../licenses/$(basename "${folder%%-*}").txt"
    done
    cat freetype-*/{LICENSE.TXT,docs/FTL.TXT} >../licenses/freetype.txt
    cat libjpeg-turbo-*/{LICENSE.md,README.ijg} >../licenses/libjpeg-turbo.txt
    cat tools/lib/emscripten-*/{LICENSE,system/lib/libc/musl/COPYRIGHT} >../licenses/emscripten.txt
    cat tools/lib/python3.13/LICENSE.txt /usr/share/doc/{libbz2-1.0,libexpat1}/copyright >../licenses/python.txt
    { echo "Pyodide 0.29.5, unchanged. Its source is at github.com/pyodide/pyodide."; cat /usr/share/common-licenses/MPL-2.0; } \
        >../licenses/pyodide.txt
}

mkdir -p "$1/work"
cd "$1/work"
export PATH=$PWD/tools/bin:$PATH CONDA_PREFIX=$PWD/tools EM_CACHE=$PWD/emscripten-cache
fetch_tools
fetch_sources
unpack
write_headers
gather_licenses
compile_pillow
compile_others
cd ..
rm -rf work
