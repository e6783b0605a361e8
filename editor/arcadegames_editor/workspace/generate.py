"""Rewrites the files that follow from the declarations: `python -m arcadegames_editor.workspace.generate`."""

from collections.abc import Callable
from pathlib import Path

from arcadegames.files import BUNDLED_MAPS, write_atomically
from arcadegames.levels.workspace import OBJECT_TYPES, PROJECT
from arcadegames_editor.workspace.project import object_types_text, project_text
from arcadegames_editor.workspace.reference import reference_text

CHECKOUT = BUNDLED_MAPS.parent
GENERATED: dict[Path, Callable[[], str]] = {
    PROJECT: project_text,
    PROJECT.parent / OBJECT_TYPES: object_types_text,
    Path("docs/reference.md"): reference_text,
}

if __name__ == "__main__":
    for path, text in GENERATED.items():
        write_atomically(CHECKOUT / path, text().encode())
        print(f"Wrote {path}")
