"""Random histories of one map on three branches, with an oracle that knows which object is which.

Each object is born with a `y` of its own, which no edit changes. That is its true identity.
For a larger run than the tests make: python -m tests.support.histories 100
"""

import random
import re
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from arcadegames_editor.git import merge_lines
from arcadegames_editor.merging.state import Three
from arcadegames_editor.settling import merge_files, settle_file

KINDS = ["second merge", "squash", "criss-cross", "rebase"]
CLASSES = ["Pigeon", "Pigeon", "Awning", "Topping"]
CONFLICT = "conflict"
START = b"""<map width="6" height="1" tilewidth="8" tileheight="8" nextlayerid="4" nextobjectid="1">
<layer id="1" name="Art" width="6" height="1"><data encoding="csv">0,0,0,0,0,0</data></layer>
<objectgroup id="2" name="Sky"/><objectgroup id="3" name="Street"/></map>"""


@dataclass(eq=False)
class Commit:
    text: bytes
    parents: tuple = ()

    def __post_init__(self):
        self.ancestors = {self}.union(*(parent.ancestors for parent in self.parents))
        self.line = [*self.parents[0].line, self] if self.parents else [self]


def facts(text):
    """What a map says about each cell, and about each object by its true identity. None if it is unsound."""
    root = ElementTree.fromstring(text)
    objects = list(root.iter("object"))
    born = {each.get("id"): each.get("y") for each in objects}
    found = {at: {"gid": gid} for at, gid in enumerate(root.findtext("layer/data").split(","))}
    for layer in root.iter("objectgroup"):
        for each in layer:
            said = {"class": each.get("type"), "x": each.get("x"), "layer": layer.get("name")}
            said |= {prop.get("name"): prop.get("value") for prop in each.iter("property")}
            if "friend" in said:
                said["friend"] = born.get(said["friend"])
            found[each.get("y")] = said
    is_counted = all(int(number) < int(root.get("nextobjectid")) for number in born)
    return found if is_counted and len(set(born.values())) == len(objects) else None


def pick(base, mine, theirs):
    if mine in (base, theirs):
        return theirs
    return mine if theirs == base else CONFLICT


def true_merge(base, mine, theirs):
    merged = {}
    for thing in mine | theirs:
        old, first, second = (each.get(thing) for each in (base, mine, theirs))
        said = pick(old, first, second)
        if said == CONFLICT and first and second:
            old = old or {}
            said = {name: pick(old.get(name), first.get(name), second.get(name)) for name in first | second}
            said = {name: value for name, value in said.items() if value is not None}
        if said:
            merged[thing] = said
    return merged


def has_conflict(merged):
    return any(
        said == CONFLICT or CONFLICT in said.values() or said.get("friend", 0) not in merged
        for said in merged.values()
    )


class History:
    def __init__(self, seed, *, marks_ancestors=True):
        self.chance, self.births, self.marks_ancestors = random.Random(seed), count(1), marks_ancestors
        self.tally, self.wrong = Counter(), []
        start = Commit(self.edited(START, ["add"] * 6))
        self.tips = dict.fromkeys("abc", start)

    def edited(self, text, deeds):
        """As Tiled would save it."""
        root, chance = ElementTree.fromstring(text), self.chance
        for deed in deeds:
            layers = root.findall("objectgroup")
            objects = [(each, layer) for layer in layers for each in layer]
            # Designers mostly work on what they have just added.
            objects.sort(key=lambda pair: int(pair[0].get("y")))
            thing, layer = (
                chance.choice(objects[-3:] if chance.random() < 0.5 else objects) if objects else (None, None)
            )
            if deed == "add" or thing is None:
                number, x = root.get("nextobjectid"), str(chance.randrange(900))
                fields = {"id": number, "type": chance.choice(CLASSES), "x": x, "y": str(next(self.births))}
                ElementTree.SubElement(chance.choice(layers), "object", fields)
                root.set("nextobjectid", str(int(number) + 1))
            elif deed == "move":
                thing.set("x", str(chance.randrange(900)))
            elif deed == "set":
                _set(thing, chance.choice(["speed", "period"]), "int", chance.randrange(900))
            elif deed == "link":
                _set(thing, "friend", "object", chance.choice(objects)[0].get("id"))
            elif deed == "paint":
                data = root.find("layer/data")
                gids = data.text.split(",")
                gids[chance.randrange(len(gids))] = str(chance.randrange(9))
                data.text = ",".join(gids)
            else:
                layer.remove(thing)
                if deed == "relayer":
                    next(each for each in layers if each is not layer).append(thing)
        return _tidied(root)

    def work(self, branch):
        deeds = ["add"] * 3 + ["move", "set"] * 2 + ["link", "paint", "relayer", "delete"]
        tip = self.tips[branch]
        self.tips[branch] = Commit(
            self.edited(tip.text, self.chance.choices(deeds, k=self.chance.randint(1, 2))), (tip,)
        )

    def base_of(self, first, second):
        """The text that git would pass as the base, and the truth about it, for two sets of ancestors."""
        common = first & second
        best = [each for each in common if not any(each in other.ancestors for other in common - {each})]
        best.sort(key=lambda each: each.text)
        text, truth, seen = best[0].text, facts(best[0].text), best[0].ancestors
        for each in best[1:]:
            base, old = self.base_of(seen, each.ancestors)
            text = merge_files(Three(base, text, each.text), Path(), is_ancestor=self.marks_ancestors).content
            truth, seen = true_merge(old, truth, facts(each.text)), seen | each.ancestors
            # Where one ancestor deleted what the other changed, git goes back to the older version.
            truth = {thing: old[thing] if said == CONFLICT else said for thing, said in truth.items()}
        return text, truth

    def combined(self, base, truth, mine, theirs):
        """Merges and judges. A clash is then settled, as by a designer who knows which object is which."""
        versions, expected = Three(base, mine, theirs), true_merge(truth, facts(mine), facts(theirs))
        merged = merge_files(versions, Path())
        self.tally["merges"] += 1
        if not merged.clashes:
            if facts(merged.content) != expected:
                self.wrong.append(versions)
            return _tidied(ElementTree.fromstring(merged.content))
        if has_conflict(expected):
            self.tally["true clashes"] += 1
        else:
            self.tally["clashes of doubt"] += 1
            text, is_clean = merge_lines(*versions)
            self.tally["of which git merges rightly as text"] += int(is_clean and facts(text) == expected)
        born = {
            each.get("id"): each.get("y") for each in ElementTree.fromstring(merged.content).iter("object")
        }

        def choose(_, clash):
            named = [born[number] for number in re.findall(r"object (\d+)", clash.message) if number in born]
            return (
                "both"
                if clash.shown == "both" and len(set(named)) > 1
                else self.chance.choice(["mine", "theirs"])
            )

        settled = settle_file(merged.content, Path(), choose)
        assert not settled.clashes
        return _tidied(ElementTree.fromstring(settled.content))

    def merged(self, mine, theirs, *, squash=False):
        if theirs in mine.ancestors:
            return mine
        text = self.combined(*self.base_of(mine.ancestors, theirs.ancestors), mine.text, theirs.text)
        return Commit(text, (mine,) if squash else (mine, theirs))

    def rebased(self, own, upstream):
        for each in [each for each in own.line if each not in upstream.ancestors and len(each.parents) == 1]:
            base = each.parents[0].text
            upstream = Commit(self.combined(base, facts(base), each.text, upstream.text), (upstream,))
        return upstream

    def play(self, kind):
        tips = self.tips
        for _ in range(4):
            one, other = self.chance.sample("abc", 2) if self.chance.random() < 0.4 else "ab"
            for branch in (one, other, self.chance.choice("abc")):
                self.work(branch)
            if kind == "rebase":
                tips[one] = self.rebased(tips[one], tips[other])
            elif kind == "criss-cross":
                fetched = dict(tips)
                self.work(self.chance.choice("abc"))
                tips[one], tips[other] = (
                    self.merged(tips[one], fetched[other]),
                    self.merged(tips[other], fetched[one]),
                )
            else:
                tips[one] = self.merged(
                    tips[one], tips[other], squash=kind == "squash" and self.chance.random() < 0.6
                )
        return self


def _set(thing, name, kind, value):
    if thing.find("properties") is None:
        ElementTree.SubElement(thing, "properties")
    others = [each for each in thing[0] if each.get("name") != name]
    new = ElementTree.Element("property", name=name, type=kind, value=str(value))
    thing[0][:] = sorted([*others, new], key=lambda each: each.get("name"))


def _tidied(root):
    """The text, once a designer has deleted any double, and any link that leads nowhere."""
    first = {}
    for layer in root.iter("objectgroup"):
        layer[:] = [each for each in layer if first.setdefault(each.get("y"), each) is each]
    ids = {each.get("id") for each in first.values()}
    for thing in first.values():
        for held in thing.findall("properties"):
            held[:] = [each for each in held if each.get("type") != "object" or each.get("value") in ids]
            if len(held) == 0:
                thing.remove(held)
    for each in root.iter():
        each.text = each.text if each.tag == "data" else None
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root)


if __name__ == "__main__":
    for kind in KINDS:
        played = [History(seed).play(kind) for seed in range(int(sys.argv[1]))]
        tally = sum((each.tally for each in played), Counter())
        print(f"{kind}: {sum(len(each.wrong) for each in played)} wrong, {dict(tally)}")
