"""`export`, with a runtime that has the real page and no game. `browser/tests` plays the real one."""

import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

from arcadegames.packs import read_pack
from arcadegames.packs.identity import Identity, is_version_of
from arcadegames_editor.website.making import BUILT_FROM, code_digest
from tests.support.cli import command, environment, run
from tests.support.maps import write_block
from tests.support.packs import members_of, snapshot, write_pack, write_zip
from tests.support.tiled import write

PAGE_FILES = Path(__file__).parents[3] / "browser/page"


@pytest.fixture(autouse=True)
def runtime(tmp_path, monkeypatch):
    folder = tmp_path / "packages/arcadegames_web"
    shutil.copytree(PAGE_FILES, folder / "site")
    for name in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json", "code.zip", "licenses.txt"):
        write(folder / "site" / name, "")
    (folder / "later").mkdir()
    write(folder / BUILT_FROM, code_digest())
    write(folder / "__init__.py", "")  # It comes before a real runtime that is installed.
    monkeypatch.syspath_prepend(folder.parent)
    monkeypatch.chdir(tmp_path)
    return folder


def pack_in(site):
    with zipfile.ZipFile(next(site.glob("game-*/first.zip"))) as first:
        (name,) = (name for name in first.namelist() if name.startswith("pack/"))
        return read_pack(Path(first.extract(name, "unpacked")))


def test_a_new_site_replaces_the_last_and_keeps_the_files_that_were_added():
    folder = write_pack(
        Path("rain"), "a.tmx", "b.tmx", toml='title = "<Rain>"\nauthor = "A"\nlicense = "CC0 for rain"'
    )
    before, site = snapshot(folder), Path("site")
    assert "Wrote site: <Rain>, " in run("export", folder).out
    assert len(pack_in(site).levels) == 2
    assert "<h1>&lt;Rain&gt;</h1>" in (site / "index.html").read_text(encoding="utf-8")
    write(site / "CNAME", "mine")
    assert run("export", folder / "b.tmx").code == 0
    assert [level.name for level in pack_in(site).levels] == ["b.tmx"]
    assert "CC0 for rain" in next(site.glob("game-*/licenses.txt")).read_text(encoding="utf-8")
    assert sorted(path.name[:5] for path in site.iterdir()) == ["CNAME", "game-", "index"]
    assert snapshot(folder) == before


def test_a_zip_is_made_for_itch_from_a_pack_in_any_compression():
    members = members_of(write_pack(Path("rain"), "a.tmx"))
    assert (
        run("export", write_zip(Path("Wet days.zip"), members, zipfile.ZIP_LZMA), "-o", "site.zip").code == 0
    )
    shutil.unpack_archive("site.zip", "site")
    pack = pack_in(Path("site"))
    assert (Path("site/index.html").is_file(), pack.title) == (True, "Wet days")
    with zipfile.ZipFile(pack.path) as archive:
        assert {info.compress_type for info in archive.infolist()} == {zipfile.ZIP_DEFLATED}


def test_an_unsigned_folder_stays_one_pack_when_it_is_edited_and_exported_again():
    versions = []
    for duration in (1, 2):
        assert run("export", write_block(Path("rain"), duration=duration).parent).code == 0
        versions.append(Identity.of(pack_in(Path("site"))))
    assert versions[0] != versions[1] and is_version_of(*versions, copied_authors=())


def test_a_zip_gives_the_site_only_what_its_levels_use():
    folder = write_pack(Path("work/rain"), "a.tmx", "draft.tmx", toml='levels = ["a.tmx"]')
    for name in (".git/config", "notes.txt", "my.tiled-session"):
        write(folder / name, "private")
    assert run("export", write_zip(Path("rain.zip"), members_of(folder.parent))).code == 0
    with zipfile.ZipFile(pack_in(Path("site")).path) as archive:
        assert archive.namelist() == ["rain/a.tmx", "rain/pack.toml"]


@pytest.mark.parametrize("output", ["rain", "rain.zip", "rain/a.tmx", "blog"])
def test_it_replaces_nothing_that_it_did_not_make(output):
    write_zip(Path("rain.zip"), members_of(write_pack(Path("rain"), "a.tmx")))
    write(Path("blog/index.html"), "mine")
    before = snapshot(Path())
    done = run("export", "rain", "-o", output)
    assert (done.code, "was not made by export" in done.err) == (2, True)
    assert snapshot(Path()) == before


@pytest.mark.parametrize("target", ["rain", "rain/block.tmx"])
def test_levels_with_errors_make_no_site(target):
    write_block(Path("rain"), rat=None)
    done = run("export", target)
    assert (done.code, "so no site was written" in done.err, Path("site").exists()) == (1, True, False)


def test_without_the_runtime_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "arcadegames_web", None)
    done = run("export")
    assert (done.code, "make web" in done.err) == (2, True)


def test_a_runtime_of_other_code_is_refused(runtime):
    write(runtime / BUILT_FROM, "0123")
    done = run("export")
    assert (done.code, "another version" in done.err) == (2, True)


def test_it_serves_the_site_to_this_computer(runtime):
    changes = environment({"PYTHONPATH": runtime.parent})
    with subprocess.Popen(
        command("export", "--serve"), env=changes, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            server.stdout.readline()
            address = server.stdout.readline().split()[3]
            assert address.startswith("http://127.0.0.1:")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert page.read() == Path("site/index.html").read_bytes()
        finally:
            server.terminate()
