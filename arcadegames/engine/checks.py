"""The checks that maps of every game are held to. A game declares its own in its folder."""

from arcadegames.engine.findings import Check, difference, error, flaw, note, warning

UNREADABLE = error(
    "unreadable",
    "A file has a syntax error, merge-conflict markers or cut-off data, or is empty.",
    "A merge leaves <<<<<<< HEAD in the map.",
    "Mend the line in a text editor, or restore the last good version.",
)
TOO_LARGE = error(
    "too-large",
    "A file, map, image or level is past a limit.",
    "A map is 10,000 px wide; the limit is 8,192.",
    "Make it smaller. The message gives the limit.",
)
NOT_ORTHOGONAL = error(
    "not-orthogonal",
    "The map is isometric, staggered or hexagonal.",
    "Orientation was left at Isometric in the New Map dialog.",
    "In Map > Map Properties, set Orientation to Orthogonal.",
)
MISSING_GAME = error(
    "missing-game",
    "The map has no `game` property, or an unknown one.",
    'A new map has no properties yet, or `game` is "lucky-cat".',
    "In Map > Map Properties, add a string property `game` that names the game.",
)
MISSING_FILE = error(
    "missing-file",
    "A tileset, template, image or sheet is not found, or its letter case differs.",
    "The map names Rock.png and the file is rock.png, which works on Windows alone.",
    "Put the file back, or correct its path. Paths start from the file that names them.",
)
UNKNOWN_TILE = error(
    "unknown-tile",
    "A layer or object uses a tile id that no tileset has.",
    "A tileset's image was made smaller after the map was painted.",
    "Repaint the cell, or restore the tileset.",
)
MISSING_OBJECT = error(
    "missing-object",
    "The map has too few objects of a class.",
    "A mine has a Hero for player 1 and none for player 2.",
    "Drag in the class's template, or set an object's Class.",
)
DUPLICATE_OBJECT = error(
    "duplicate-object",
    "The map has too many objects of a class.",
    "A Hero was copied, and both are still player 1.",
    "Delete the spare, or change its `player`.",
)
UNKNOWN_CLASS = error(
    "unknown-class",
    "An object has a class that this game does not have.",
    'An object\'s class is "Pigoen".',
    "Correct the class. Clear it on a decoration, or set it on the decoration's tile instead.",
)
BAD_VALUE = error(
    "bad-value",
    "A value has the wrong type, is out of range or is at odds with another.",
    'A Pigeon\'s `speed` is "fast", or `min_force` is above `max_force`.',
    "Give a value that the message allows, or remove the property to get its default.",
)
OUT_OF_BOUNDS = error(
    "out-of-bounds",
    "A gameplay object is outside the map.",
    "The map was made smaller and a Candy was left behind.",
    "Move it in, or delete it.",
)
INSIDE_WALL = error(
    "inside-wall",
    "A gameplay object is stuck in a wall.",
    "Solid tiles were painted over a Hero.",
    "Move the object or the wall.",
)
UNWINNABLE = error(
    "unwinnable",
    "No way to win the level was found under the game's own rules.",
    "A candy lies behind a gap narrower than a hero, a basket has a roof, or the sky has no gap.",
    "The message gives the cause; `arcadegames preview` shows it.",
)
HOPELESS_SEAT = flaw(
    "hopeless-seat",
    "Good play from some seat cannot beat poor play from the others, or the seat has nothing to do in most "
    "deals.",
    "One Hero is walled in with a single Candy.",
    "Give every seat as much to play for. `validate --proofs DIR` saves a round that shows it.",
)
BEYOND_REACTION = flaw(
    "beyond-reaction",
    "Surviving takes timing finer than 50 ms, or answering something less than 250 ms after it can first be "
    "seen.",
    "A Pigeon hovers just above the rat, and its `drop_speed` is 5,000.",
    "Widen the gap, or let the danger start further off or come more slowly.",
)
DEAD_END = flaw(
    "dead-end",
    "A player can get somewhere that they cannot leave or play from.",
    "A one-way passage leads into a closed room.",
    "Give the place a way out.",
)
UNSEEN = flaw(
    "unseen",
    "Something blocks or hurts where the picture shows nothing, or a foreground hides much of the play.",
    "A Wall has `draw` turned off, and only floor is painted beneath it.",
    "Paint something there, or remove it. Thin out a foreground, or lower its opacity.",
)
BAD_TIMING = flaw(
    "bad-timing",
    "Something is told to come and go in a way that it cannot.",
    "A layer's `leave_at` is before its `enter_at`, or its `appears_with` names no Switch.",
    "Correct the property, or remove it.",
)
TOO_MUCH_WIRING = flaw(
    "too-much-wiring",
    "A level has too many switches, pickups, or layers and pictures that come and go.",
    "A mine has 20 switches; the limit is 10.",
    "Use fewer. One Switch can work many things, and things that come and go together count once.",
)
BAD_PACK = error(
    "bad-pack",
    "A zip is refused: it is damaged or past a limit, or a member or a map reaches outside it.",
    "A folder of levels was zipped without the tilesets that they use.",
    "Make the zip with `arcadegames pack`.",
)
UNKNOWN_PROPERTY = warning(
    "unknown-property",
    "An object or the map has a property that its class does not have, or `solid` or `foreground` is "
    "misspelt.",
    "A Pigeon has `drop_evry`, so it drops at the default pace.",
    "Correct the name, or remove the property.",
)
MISSING_CLASS = warning(
    "missing-class",
    "An object is named like a class but has none, so the game ignores it.",
    '"Pigeon" was typed as the Name instead of the Class.',
    "Set its Class (Type, before Tiled 1.9), or rename it.",
)
IMAGE_SIZE = warning(
    "image-size",
    "An image's real size differs from the size that its tileset records.",
    "The image was enlarged in a paint program, so tile numbers may have shifted.",
    "Open the tileset in Tiled and save it, then check the maps that use it.",
)
ABSOLUTE_PATH = warning(
    "absolute-path",
    "A file is named by an absolute path, which will break on another computer.",
    "A tileset's image lies on another drive, so Tiled wrote its whole path.",
    "Copy the file into the project and pick it again.",
)
UNFAIR = warning(
    "unfair",
    "One seat walks over 1.25 times as far, or has under half the scoring aims.",
    "Every candy is on one hero's side, or one basket is twice as wide.",
    "Even out the two sides.",
)
BAD_MUSIC = flaw(
    "bad-music",
    "The map's `music` is missing or cannot be played, so the game plays its own tune.",
    "The file is Opus, or an Ogg that holds a cover picture.",
    "Save it as WAV, FLAC, MP3 or Ogg Vorbis, with no cover picture.",
)
UNSETTLED_CLASH = flaw(
    "unsettled-clash",
    "A merge found changes that it could not combine, and nobody has chosen between them.",
    "Two branches moved one Pigeon to different places.",
    "Double-click the finding in Tiled, or run `arcadegames settle` on the file.",
    can_be_allowed=False,
)
AMBIGUOUS_LINK = flaw(
    "ambiguous-link",
    "A link names an id that several objects have.",
    "Two branches each added a Pigeon with a path, and were merged as text.",
    "Cut all but one of those objects and paste them in place, then pick each link again.",
    can_be_allowed=False,
)
DUPLICATE_PROPERTY = flaw(
    "duplicate-property",
    "One property is given twice, and only the last value is used.",
    "Two branches each gave a Pigeon a `speed`, and were merged as text.",
    "Delete one of the two in a text editor.",
    can_be_allowed=False,
)
BAD_FACING = flaw(
    "bad-facing",
    "In a character's tileset, a `facing` is misspelt or is no direction, or two tiles face one way.",
    'A tile has `facing` = "north".',
    "Use up, right, down or left, once each. Give each character's tiles a `character` of their own.",
)
BAD_REPLACEMENT = flaw(
    "bad-replacement",
    "A member of `own_sprites` or `own_sounds` names nothing in the game, or its file cannot be used.",
    "`own_sprites` has `droping`, so the game draws its own droppings.",
    "Correct the name, or pick the file again.",
    can_be_allowed=False,
)
DUPLICATE_ID = note(
    "duplicate-id",
    "Two objects have one id, so a link to it would be ambiguous.",
    "Two branches each added an object, and were merged as text.",
    "Cut one of them and paste it in place, which gives it a new id.",
)
IGNORED_SETTING = difference(
    "ignored-setting",
    "Something is set that has no effect in the game.",
    "A layer has `soild` for `solid` (an error), or a parallax factor (a note).",
    "Correct it as the message says, or remove it.",
)
UNUSED_PATH = note(
    "unused-path",
    "A line or polygon is drawn where only a spot is read.",
    "A Candy is drawn as a polyline, in the hope that it will follow it.",
    "Use a point. If the class has a `path` property, link that to the line.",
)
UNUSED_SWITCH = note(
    "unused-switch",
    "Nothing appears or vanishes with a Switch.",
    "A key was placed, and its door's `vanishes_with` is still empty.",
    "Link something's `appears_with` or `vanishes_with` to it, or delete it.",
)
UNUSED_SHAPES = note(
    "unused-shapes",
    "A tile has shapes from the Collision Editor that stop nothing.",
    "A fence's tile has a collision rectangle, and no `solid`.",
    "Make the tile, its tileset or its layer `solid`, or set `solid` to false if it is only art.",
)
OVERSIZED_TILE = difference(
    "oversized-tile",
    "A solid tile is drawn beyond its cell, and only the cell is solid.",
    "A tree of 80×120 px is painted on a grid of 40 px.",
    "Draw its solid part in the Collision Editor.",
)
BOXED_SHAPE = difference(
    "boxed-shape",
    "A solid shape is no upright rectangle, and this game takes the box round it.",
    "A round pillar's collision shape is an ellipse.",
    "Build it from rectangles.",
)
PAINTED_PIECE = difference(
    "painted-piece",
    "A painted tile has the class of a piece that only works as an object.",
    "Candies were painted on a tile layer with the Stamp Brush.",
    "Place it on an object layer with the Insert Tile tool, or from its template.",
)
OUTSIDE_WORKSPACE = note(
    "outside-workspace",
    "A map uses a file that lies outside its workspace, so a clone will not have it.",
    "A tileset's image is `../../Downloads/rocks.png`.",
    "Copy the file into the workspace and pick it again.",
)
CLASS_DEFAULT = difference(
    "class-default",
    "The Tiled project gives a class a default that the game does not use.",
    "A Pigeon's `speed` was changed in the Custom Types Editor, which Tiled never saves in a map.",
    "Put the default back, and set the value on the objects or their template.",
)
LARGE_MAP = note(
    "large-map",
    "The map is so large that its players are hard to see, since all of it is always on screen.",
    "A mine is 4,000 px wide, so its heroes are drawn at 30% of their size.",
    "Keep within 3,000×2,000 px.",
)
CANNOT_FINISH = note(
    "cannot-finish",
    "The level can be won only by leading when the time is up.",
    "The target is 1,000, and there is time for one throw.",
    "Raise `time_limit`, or ask for less.",
)
LONG_WAIT = note(
    "long-wait",
    "For 15 s or more, no player has anything to do.",
    "The only Cave has `enter_at` 280.",
    "Bring it forward, or add something for the meantime.",
)
DEPENDS_ON_DEAL = note(
    "depends-on-deal",
    "In one deal in twenty or more, a mine cannot be cleared or a hero has nothing to eat.",
    "On most deals a cave lets out no edible candy.",
    "The message gives the share and the cause.",
)
STALE_REPLAY = note(
    "stale-replay",
    "The replay beside a map is of an older state of the level, or is no win, so it proves nothing.",
    "`first.tmx` was edited after `first.replay` was recorded.",
    "Record it again, or delete it.",
)
SAME_LEVEL_NAME = flaw(
    "same-level-name",
    "Two levels of a pack differ only in their suffix, so they would share their medals and bests.",
    "`first.tmx` was also saved as `first.tmj`.",
    "Rename one, or leave it out of `levels`.",
    can_be_allowed=False,
)
IGNORED_PACK_FILE = warning(
    "ignored-pack-file",
    "A `pack.toml` is not read, because some maps lie outside its folder. `install` refuses such a pack.",
    "A zip holds `rain/pack.toml`, and `old.tmx` beside that folder.",
    "Choose the pack's folder alone, or move the other maps into it or away.",
)
UNLISTED_LEVEL = note(
    "unlisted-level",
    "A pack's `levels` leave out a map in its folder, so it is not played or packed.",
    "A sixth level was made, and `levels` still lists five.",
    "Add it to `levels`, or remove `levels` to take every map in file order.",
)
STALE_WORKSPACE = note(
    "stale-workspace",
    "The workspace has another version's classes, templates or extension.",
    "arcadegames was upgraded, and Tiled does not offer the new pieces.",
    "Run `arcadegames init --update`, which keeps all that you made or edited.",
)

SHARED_CHECKS = {each.name: each for each in list(globals().values()) if isinstance(each, Check)}
