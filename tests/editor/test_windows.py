"""What the shells of Windows leave to the program."""

from pathlib import Path

import pytest

from arcadegames.text import as_argument
from arcadegames_editor.wildcards import expanded
from tests.support.cli import run_script
from tests.support.maps import write_block
from tests.support.tiled import write
from tests.support.tools import windows_only


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("*.tmx --exclude *.tmx", "a1.tmx a[1].tmx --exclude *.tmx"),
        ("--exclude=*.tmx *.none", "--exclude=*.tmx *.none"),
        ("a[1].tmx a[1].* a?.tmx", "a[1].tmx a[1].tmx a1.tmx"),
        ("~ ~a.tmx %PATH% $PATH", "HOME ~a.tmx %PATH% $PATH"),
    ],
)
def test_wildcards_are_expanded_in_all_but_a_pattern_to_exclude(typed, meant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a1.tmx", "a[1].tmx"):
        write(tmp_path / name, "")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, "HOME")
    assert list(expanded(typed.split())) == meant.split()


@pytest.mark.parametrize(
    ("system", "word", "quoted"),
    [
        ("win32", r"C:\maps\été.tmx", r"C:\maps\été.tmx"),
        ("win32", "my maps", '"my maps"'),
        ("win32", "salt&pepper", '"salt&pepper"'),
        ("linux", "my maps", "'my maps'"),
    ],
)
def test_an_argument_is_quoted_for_the_systems_shell(system, word, quoted, monkeypatch):
    monkeypatch.setattr("sys.platform", system)
    assert as_argument(word) == quoted


@windows_only
def test_the_program_expands_paths_excludes_every_match_and_pipes_utf_8(tmp_path):
    for name in ("drafts/a.tmx", "drafts/b.tmx", "done/игра.tmx"):
        write_block(tmp_path, file=name, mood="calm")
    ran = run_script("validate", "d*", "--exclude", "drafts/*", cwd=tmp_path)
    assert ran.out.startswith(str(Path("done/игра.tmx")))
    assert "drafts" not in ran.out
