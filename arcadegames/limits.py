"""The one table of limits: what is refused as too large. Each is checked before the memory is taken."""

# Rounds.
SEATS = 4
ROUND_SECONDS = 600
# Python refuses to write out a number of over 4,300 digits, and seeds are multiplied and then written.
SEED_DIGITS = 1000

# Maps.
FILE_BYTES = 32 * 1024 * 1024
SIDE = 8192
# One small file could embed thousands of the largest images.
EMBEDDED_PIXELS = 2 * SIDE * SIDE
CELLS = 4_000_000
OBJECTS = 10_000
LAYERS = 10_000
GROUP_DEPTH = 32
# Whole solid cells do not count, since they merge.
SOLID_SHAPES = 100_000

# A file under FILE_BYTES can hold millions of tiny elements, which would take gigabytes.
ELEMENTS = 250_000
# Room for groups and for properties within properties, well inside Python's recursion limit.
ELEMENT_DEPTH = 150
# Far outside any map, and small enough that sums of positions stay exact to a fraction of a pixel.
COORDINATE = 10_000_000

# All of a map's text, each letter counting as a square of its font's size. Text past this is not drawn.
TEXT_PIXELS = 32_000_000

# Lines of Automapping rule files that one search reads.
RULE_ENTRIES = 10_000

# Zips.
ZIP_BYTES = 128 * 1024 * 1024
ZIP_UNPACKED_BYTES = 256 * 1024 * 1024
# Maps, and the .json files that must be parsed to tell whether they are maps.
ZIP_MAP_BYTES = 32 * 1024 * 1024
ZIP_MEMBERS = 5_000
ZIP_NAME = 250
ZIP_MAPS = 200
# Of all a zip's maps together, since the game holds them all while the pack is played.
PACK_CELLS = 40_000_000
PACK_FILE_BYTES = 64 * 1024
# tomllib's memory grows with the square of the dots in a key.
PACK_FILE_DOTS = 2_000
# The keys of a pack.toml that hold text, and how many characters each may have.
PACK_TEXTS = {
    "title": 80,
    "author": 120,
    "license": 120,
    "description": 1000,
    "ending": 600,
    "version": 40,
    "id": 80,
}

# Wiring. A level past these still plays, but may be slow to draw and to judge.
SWITCHES = 10
PICKUPS = 8
# Layers, pictures and texts that come and go; those that do so together count once.
TIMED_LAYERS = 32

# Mines.
CANDIES = 2_000
CARTS = 64
CONVEYORS = 64
PASSAGES = 64
# Over all the paths that carts run on; the length is in px a lap.
RAIL_POINTS = 2_000
RAIL_LENGTH = 100_000
# A mine past these still plays, but gets no proof. Solid cells count after they are joined into boxes.
MINE_WALLS = 20_000
# The sum, over crowded 80 px cells, of the square of their walls, which is what cutting them up costs.
MINE_WALL_CROWDING = 25_000_000

# Beaches.
MOVING_OBSTACLES = 100
# A line or a concave shape counts as one shape for each corner.
MOVING_SHAPES = 200
MOVING_CORNERS = 5_000
OBSTACLE_SPEED = 3_000
# A beach past these two still plays, but gets no verdict.
BEACH_SHAPES = 10_000
BEACH_CORNERS = 200_000

# Streets.
DROPPINGS = 50_000
TOPPINGS = 200
# Awnings and solid boxes together.
STREET_COVERS = 10_000
# Over all pigeons' paths.
FLIGHT_POINTS = 100_000
# The work of finding what the awnings and solids stop, in the steps of a Budget.
SHELTER_STEPS = 3_000_000
# A sky that switches or rivalry can change is worked out again during play.
LIVE_SKY_DROPPINGS = 5_000
LIVE_SKY_PIECES = 200
