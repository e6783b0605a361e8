"""The lines of `.gitattributes` that have git merge maps and tilesets with `arcadegames merge`."""

MERGED = "*.tmx", "*.tmj", "*.tsx", "*.tsj", "*.json"
"""Files of these kinds that are no maps or tilesets are merged as git would merge them."""


def with_merge_lines(own: bytes) -> bytes:
    """A `.gitattributes` with a line added for each kind of file whose merging it does not settle."""
    lines = [line.split() for line in own.decode("utf-8-sig", "replace").splitlines()]
    settled = {words[0] for words in lines if any("merge" in word or word == "binary" for word in words[1:])}
    added = "".join(f"{pattern} merge=arcadegames\n" for pattern in MERGED if pattern not in settled)
    if not added:
        return own
    ended = own if own.endswith(b"\n") or not own else own + b"\n"
    return ended + added.replace("\n", "\r\n" if b"\r\n" in own else "\n").encode()
