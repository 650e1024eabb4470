#include "water/sources.h"

/* There is room for a drop this far from ink and from other drops, px. The second is wider than
 * the holes among drops at rest. */
static const double INK_MARGIN = 1.2;
static const double DROP_MARGIN = 4.9;

/* Room that is sought must be roomier, so that it is not found in the midst of the water. */
static const double SOUGHT_INK_MARGIN = 2.5;
static const double SOUGHT_DROP_MARGIN = 5.8;

/* A drop that is nearer to ink than this, px, is covered by it. */
static const double BURIED_MARGIN = 0.5;

/* A search for room gives up after this many places. */
enum { MOST_PLACES = 3 * MOST_DROPS };

/* The water as it was before any was added, and the ink. */
typedef struct {
    Water *water;
    Barriers barriers;
    DropArray added;
} Site;

static Site site_open(Water *water, BarrierArray barriers)
{
    arena_reset(&water->scratch);
    water_grid(water);
    const Box everywhere = box_around(vec2(0, 0), GRID_EXTENT);
    return (Site){water, barriers_within(barriers, everywhere, &water->scratch), {0}};
}

static void site_close(const Site *site)
{
    ARRAY_EACH (const Drop, drop, site->added) {
        ARRAY_PUSH(site->water->drops, *drop);
    }
    if (site->added.count > 0) {
        water_wake(site->water);
    }
}

static bool has_room(const Site *site, Vec2 at, double from_ink, double from_drops)
{
    const Water *water = site->water;
    return !grid_has_drop_near(&water->grid, water->drops.items, at, from_drops) &&
           !barriers_cover(&site->barriers, at, from_ink);
}

static bool is_full(const Site *site)
{
    return site->water->drops.count + site->added.count >= MOST_DROPS;
}

static void put(Site *site, Drop drop)
{
    if (!is_full(site)) {
        ARENA_PUSH(&site->water->scratch, site->added, drop);
    }
}

/* The rows are stretched a little to fit, and share out just the box's area among them. */
static void fill_box(Site *site, Box box)
{
    const Vec2 size = box_size(box);
    const int rows = (int)greater(round(size.y / DROP_ROW_SPACING), 1);
    const double in_row = size.x * size.y / DROP_AREA / rows;
    for (int row = 0; row < rows && !is_full(site); row++) {
        const int count = (int)(round(in_row * (row + 1)) - round(in_row * row));
        const double y = box.max.y - size.y * (row + 0.5) / rows;
        for (int i = 0; i < count; i++) {
            /* Rows are staggered, but for their ends. */
            const double stagger = lesser(lesser(i, count - 1 - i) / 8, 0.25);
            const double place = i + 0.5 + (row % 2 == 0 ? stagger : -stagger);
            const Vec2 at = {box.min.x + size.x * place / count, y};
            if (has_room(site, at, INK_MARGIN, DROP_MARGIN)) {
                put(site, drop_make(at, vec2(0, 0), 0));
            }
        }
    }
}

void water_fill(Water *water, BarrierArray barriers, const Box *boxes, size_t count)
{
    Site site = site_open(water, barriers);
    for (size_t i = 0; i < count; i++) {
        water_grid(water);
        fill_box(&site, boxes[i]);
        site_close(&site);
        site.added.count = 0;
    }
}

/* A place in a honeycomb that covers the plane. */
typedef struct {
    int column, row;
} Place;

static Vec2 place_point(Place place)
{
    return vec2((place.column + 0.5 * place.row) * DROP_SPACING, place.row * DROP_ROW_SPACING);
}

/* A breadth-first search of the honeycomb. */
typedef struct {
    ARRAY(Place) queue;
    uint32_t *seen; /* a hash set */
} Flood;

enum { SEEN_BITS = 17 };
_Static_assert(1 << SEEN_BITS > 2 * MOST_PLACES, "the set must stay half empty");

/* Queues the places around `middle` that are new, and can be reached from `from`. */
static void spread(Flood *flood, const Site *site, Vec2 from, Place middle)
{
    static const Place AROUND[] = {{0, 0}, {0, 1}, {-1, 1}, {1, 0}, {-1, 0}, {1, -1}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(AROUND) && flood->queue.count < MOST_PLACES; i++) {
        const Place place = {middle.column + AROUND[i].column, middle.row + AROUND[i].row};
        const uint32_t key = (uint32_t)(place.row + 0x8000) << 16 | (uint16_t)place.column;
        uint32_t slot = key * 0x9E3779B1U >> (32 - SEEN_BITS);
        while (flood->seen[slot] != 0 && flood->seen[slot] != key) {
            slot = (slot + 1) % (1U << SEEN_BITS);
        }
        if (flood->seen[slot] == 0 && !barriers_block(&site->barriers, from, place_point(place))) {
            flood->seen[slot] = key;
            ARENA_PUSH(&site->water->scratch, flood->queue, place);
        }
    }
}

/* Puts drops in the nearest room to where they are. One that has to go far arrives at rest. The
 * others keep their speed, or they would stand in the way of a tap's next drops, and choke it. */
static void find_room(Water *water, BarrierArray barriers, DropArray drops)
{
    Site site = site_open(water, barriers);
    Flood flood = {.seen = ARENA_NEW(&water->scratch, uint32_t, (size_t)1 << SEEN_BITS)};
    ARRAY_EACH (const Drop, drop, drops) {
        const double row = round(drop->y / DROP_ROW_SPACING);
        const Place nearest = {(int)round(drop->x / DROP_SPACING - 0.5 * row), (int)row};
        spread(&flood, &site, drop_at(drop), nearest);
    }
    for (size_t i = 0; i < flood.queue.count && site.added.count < drops.count && !is_full(&site);
         i++) {
        const Place place = flood.queue.items[i];
        const Vec2 at = place_point(place);
        if (has_room(&site, at, SOUGHT_INK_MARGIN, SOUGHT_DROP_MARGIN)) {
            const Drop *drop = &drops.items[site.added.count];
            const bool is_near = vec2_distance(at, drop_at(drop)) < DROP_REACH;
            put(&site, drop_make(at, is_near ? drop_velocity(drop) : vec2(0, 0), drop->serial));
        }
        spread(&flood, &site, at, place);
    }
    site_close(&site);
}

void water_add(Water *water, BarrierArray barriers, DropArray drops)
{
    Site site = site_open(water, barriers);
    DropArray crowded = {0};
    ARRAY_EACH (const Drop, drop, drops) {
        if (has_room(&site, drop_at(drop), BURIED_MARGIN, DROP_MARGIN - 1)) {
            put(&site, *drop);
        } else {
            ARRAY_PUSH(crowded, *drop);
        }
    }
    site_close(&site);
    if (crowded.count > 0) {
        find_room(water, barriers, crowded);
    }
    ARRAY_FREE(crowded);
}

void water_part(Water *water, BarrierArray barriers, BarrierArray newcomers)
{
    const Site site = site_open(water, newcomers);
    DropArray buried = {0};
    size_t kept = 0;
    ARRAY_EACH (const Drop, drop, water->drops) {
        if (barriers_cover(&site.barriers, drop_at(drop), BURIED_MARGIN)) {
            ARRAY_PUSH(buried, *drop);
        } else {
            water->drops.items[kept++] = *drop;
        }
    }
    water->drops.count = kept;
    if (buried.count > 0) {
        water_wake(water);
        find_room(water, barriers, buried);
    }
    ARRAY_FREE(buried);
}

/* A stronger stream is both wider and faster. */
static int spout_columns(double rate)
{
    return (int)greater(round(sqrt(rate) / 22), 1);
}

double spout_width(double rate)
{
    return spout_columns(rate) * DROP_ROW_SPACING;
}

void water_pour(Water *water, BarrierArray barriers, const Spout *spout, double from, double to)
{
    const int columns = spout_columns(spout->rate);
    const double speed = spout->rate / spout_width(spout->rate);
    const Vec2 velocity = vec2_along(spout->velocity, spout->direction, speed);
    const Vec2 across = vec2_perpendicular(spout->direction);
    /* Half rows, of the even columns and the odd ones in turn, make a honeycomb. */
    const double half_rows = 2 * speed / DROP_SPACING;
    const Site site = site_open(water, barriers);
    DropArray drops = {0};
    for (int64_t half = (int64_t)ceil(from * half_rows); (double)half < to * half_rows; half++) {
        const double travelled = speed * (to - (double)half / half_rows);
        for (int column = (int)(half % 2); column < columns; column += 2) {
            const double offset = (column - (columns - 1) / 2.0) * DROP_ROW_SPACING;
            const Vec2 at =
                vec2_along(vec2_along(spout->at, spout->direction, travelled), across, offset);
            const bool blocked = barriers_block(&site.barriers, spout->at, at);
            if (!blocked || drops.count == 0) {
                ARRAY_PUSH(drops, drop_make(blocked ? spout->at : at, velocity, 0));
            }
        }
    }
    water_add(water, barriers, drops);
    ARRAY_FREE(drops);
}
