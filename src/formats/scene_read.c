#include "formats/scene_read.h"

#include <string.h>

#include "formats/json/reader.h"
#include "formats/schema.h"
#include "scene/limits.h"
#include "scene/validate.h"

/* Where items go, and how they get their ids. */
typedef struct {
    Items *items;
    Id *last_id; /* counted up in the order of the file; NULL in an edit, whose items state theirs
                  */
} Shelf;

static bool read_item(Reader *reader, json_t *object, const Shelf *shelf, const Field *fields,
                      void *item)
{
    if (shelf->last_id != NULL) {
        *(Id *)item = ++*shelf->last_id;
    } else if (!read_fields(reader, object, NUMBER_FIELDS, item)) {
        return false;
    }
    return read_fields(reader, object, fields, item);
}

static bool read_stroke(Reader *reader, json_t *object, void *context)
{
    const Shelf *shelf = context;
    Stroke stroke = stroke_default();
    if (!read_item(reader, object, shelf, STROKE_FIELDS, &stroke)) {
        return false;
    }
    if (stroke.name != NULL) {
        json_object_set_new(reader->stroke_ids, stroke.name, json_integer(stroke.id));
    }
    ARENA_PUSH(reader->arena, shelf->items->strokes, stroke);
    return true;
}

static bool read_joint(Reader *reader, json_t *object, void *context)
{
    const Shelf *shelf = context;
    /* JSON has no NaN, so it marks the keys whose defaults hang on other keys. */
    Joint joint = {.anchor_b.x = NAN, .length = NAN};
    if (!read_item(reader, object, shelf, JOINT_FIELDS, &joint) ||
        !read_fields(reader, object, schema_joint_fields(joint.kind), &joint)) {
        return false;
    }
    if (isnan(joint.anchor_b.x)) {
        joint.anchor_b = joint.anchor_a;
    }
    if (isnan(joint.length)) {
        joint.length = joint.kind == JOINT_ROPE ? vec2_distance(joint.anchor_a, joint.anchor_b) : 0;
    }
    ARENA_PUSH(reader->arena, shelf->items->joints, joint);
    return true;
}

static bool read_lamp(Reader *reader, json_t *object, void *context)
{
    const Shelf *shelf = context;
    LampArray *lamps = &shelf->items->lamps;
    ARENA_PUSH(reader->arena, *lamps, lamp_default());
    return read_item(reader, object, shelf, LAMP_FIELDS, &lamps->items[lamps->count - 1]);
}

static bool read_sensor(Reader *reader, json_t *object, void *context)
{
    const Shelf *shelf = context;
    SensorArray *sensors = &shelf->items->sensors;
    ARENA_PUSH(reader->arena, *sensors, sensor_default());
    return read_item(reader, object, shelf, SENSOR_FIELDS, &sensors->items[sensors->count - 1]);
}

static bool read_zone(Reader *reader, json_t *object, void *context)
{
    const Shelf *shelf = context;
    ZoneArray *zones = &shelf->items->zones;
    ARENA_PUSH(reader->arena, *zones, (Zone){0});
    return read_item(reader, object, shelf, ZONE_FIELDS, &zones->items[zones->count - 1]);
}

static bool read_no_draw(Reader *reader, json_t *value, void *context)
{
    const Shelf *shelf = context;
    double numbers[4];
    if (!read_numbers(reader, value, numbers, COUNT_OF(numbers), "[x, y, width, height]")) {
        return false;
    }
    const Zone zone = {++*shelf->last_id, {numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    ARENA_PUSH(reader->arena, shelf->items->zones, zone);
    return true;
}

static bool read_jet(Reader *reader, json_t *object, void *context)
{
    const Shelf *shelf = context;
    JetArray *jets = &shelf->items->jets;
    ARENA_PUSH(reader->arena, *jets, (Jet){0});
    return read_item(reader, object, shelf, JET_FIELDS, &jets->items[jets->count - 1]);
}

static bool read_items(Reader *reader, json_t *object, void *shelf)
{
    return read_objects(reader, object, "strokes", read_stroke, shelf) &&
           read_objects(reader, object, "joints", read_joint, shelf) &&
           read_objects(reader, object, "lamps", read_lamp, shelf) &&
           read_objects(reader, object, "sensors", read_sensor, shelf) &&
           read_objects(reader, object, "zones", read_zone, shelf) &&
           read_objects(reader, object, "jets", read_jet, shelf);
}

static bool read_puzzle_rules(Reader *reader, json_t *object, void *context)
{
    Puzzle *puzzle = context;
    *puzzle = puzzle_default();
    puzzle->present = true;
    return read_fields(reader, object, PUZZLE_FIELDS, puzzle);
}

static bool read_puzzle(Reader *reader, json_t *object, void *context)
{
    Scene *scene = context;
    Puzzle *puzzle = &scene->settings.puzzle;
    Id last_id = items_last_id(&scene->items);
    if (!read_puzzle_rules(reader, object, puzzle) ||
        !read_values(reader, object, "no_draw", read_no_draw, &(Shelf){&scene->items, &last_id})) {
        return false;
    }
    /* The file lists these zones after the jets, but scene_clone numbers zones first. */
    Id id = last_id - (Id)(scene->items.zones.count + scene->items.jets.count);
    ARRAY_EACH (Zone, zone, scene->items.zones) {
        zone->id = ++id;
    }
    ARRAY_EACH (Jet, jet, scene->items.jets) {
        jet->id = ++id;
    }
    return read_object(reader, object, "solution", read_items,
                       &(Shelf){&puzzle->solution, &last_id});
}

typedef struct {
    size_t columns, rows;
    ARRAY(uint8_t) levels;
} FogRows;

static bool read_fog_row(Reader *reader, json_t *value, void *context)
{
    FogRows *fog = context;
    const char *next = json_is_string(value) ? json_string_value(value) : "";
    size_t cells = 0;
    do {
        const int level = *next++ - FOG_FIRST_LETTER;
        if (level < 0 || level >= FOG_LEVELS) {
            return READER_FAIL(reader, "expected letters from a to p, each with an optional count");
        }
        char *end = NULL;
        const size_t run = *next >= '1' && *next <= '9' ? strtoul(next, &end, 10) : 1;
        next = end != NULL ? end : next;
        if (run > LIMIT_SIDE - cells || fog->rows == LIMIT_SIDE) {
            return READER_FAIL(reader, "past the limit of %d cells a side", LIMIT_SIDE);
        }
        ARENA_RESERVE(reader->arena, fog->levels, fog->levels.count + run);
        memset(fog->levels.items + fog->levels.count, level, run);
        fog->levels.count += run;
        cells += run;
    } while (*next != '\0');
    if (fog->columns != 0 && cells != fog->columns) {
        return READER_FAIL(reader, "has %zu cells, but the first row has %zu", cells, fog->columns);
    }
    fog->columns = cells;
    fog->rows++;
    return true;
}

static bool read_fog_memory(Reader *reader, json_t *object, FogMemory *seen)
{
    FogRows fog = {0};
    if (!read_values(reader, object, "seen", read_fog_row, &fog)) {
        return false;
    }
    *seen = (FogMemory){(int)fog.columns, (int)fog.rows, fog.levels.items};
    return true;
}

static bool read_scene(Reader *reader, json_t *object, void *context)
{
    Scene *scene = context;
    Id last_id = NO_ID;
    return read_version(reader, object, SCENE_VERSION_KEY, SCENE_VERSION) &&
           read_fields(reader, object, SETTINGS_FIELDS, &scene->settings) &&
           read_fields(reader, object, PICTURE_FIELDS, &scene->settings) &&
           read_items(reader, object, &(Shelf){&scene->items, &last_id}) &&
           read_object(reader, object, "puzzle", read_puzzle, scene) &&
           read_fog_memory(reader, object, &scene->seen) &&
           (validate_scene(scene, reader->error) || reader_fail_within(reader));
}

static bool read_erased(Reader *reader, json_t *value, void *context)
{
    Edit *edit = context;
    Id id = NO_ID;
    const bool read = read_whole(reader, value, &id);
    ARENA_PUSH(reader->arena, edit->erase, id);
    return read;
}

static bool read_new_settings(Reader *reader, json_t *object, void *context)
{
    Edit *edit = context;
    Settings *settings = ARENA_NEW(reader->arena, Settings, 1);
    *settings = settings_default();
    edit->settings = settings;
    return read_fields(reader, object, SETTINGS_FIELDS, settings) &&
           read_object(reader, object, "puzzle", read_puzzle_rules, &settings->puzzle);
}

static bool read_edit(Reader *reader, json_t *object, Input *input)
{
    Edit *edit = ARENA_NEW(reader->arena, Edit, 1);
    input->edit = edit;
    return read_values(reader, object, "erase", read_erased, edit) &&
           read_items(reader, object, &(Shelf){&edit->put, NULL}) &&
           read_object(reader, object, "settings", read_new_settings, edit);
}

static bool read_lantern(Reader *reader, json_t *object, void *context)
{
    Input *input = context;
    Lamp *lamp = ARENA_NEW(reader->arena, Lamp, 1);
    *lamp = lamp_default();
    input->lantern = lamp;
    return read_fields(reader, object, LAMP_FIELDS, lamp);
}

static bool read_input(Reader *reader, json_t *object, void *context)
{
    Replay *replay = context;
    InputLog *log = &replay->log;
    LoggedInput logged = {0};
    Input *input = &logged.input;
    if (!read_fields(reader, object, LOGGED_INPUT_FIELDS, &logged) ||
        !read_fields(reader, object, schema_input_fields(input->kind), input) ||
        (input->kind == INPUT_EDIT && !read_edit(reader, object, input)) ||
        (input->kind == INPUT_LANTERN &&
         !read_object(reader, object, "lamp", read_lantern, input))) {
        return false;
    }
    const uint32_t earliest = log->count > 0 ? log->items[log->count - 1].tick : 0;
    if (logged.tick < earliest || logged.tick > replay->ticks) {
        return READER_FAIL(reader, "tick %u is out of order: it must be from %u to %u", logged.tick,
                           earliest, replay->ticks);
    }
    ARENA_PUSH(reader->arena, *log, logged);
    return validate_input(input, reader->error) || reader_fail_within(reader);
}

static bool read_ticks(Reader *reader, json_t *value, void *context)
{
    uint32_t *ticks = context;
    return read_whole(reader, value, ticks) &&
           (*ticks <= (uint32_t)LIMIT_SECONDS * TICKS_PER_SECOND ||
            READER_FAIL(reader, "longer than the limit of %d seconds", LIMIT_SECONDS));
}

static bool read_replay(Reader *reader, json_t *object, Replay *replay)
{
    return read_version(reader, object, REPLAY_VERSION_KEY, REPLAY_VERSION) &&
           reader_require(reader, object, "ticks") && reader_require(reader, object, "scene") &&
           read_value(reader, object, "ticks", read_ticks, &replay->ticks) &&
           read_object(reader, object, "scene", read_scene, &replay->scene) &&
           read_objects(reader, object, "inputs", read_input, replay);
}

bool scene_read(Arena *arena, Bytes text, Loaded *loaded, Error *error)
{
    Reader reader = {.arena = arena, .warnings = &loaded->warnings, .error = error};
    loaded->replay = (Replay){.scene = scene_default()};
    bool read = reader_open(&reader, text);
    if (read) {
        reader.in_replay = json_object_get(reader.root, REPLAY_VERSION_KEY) != NULL;
        loaded->native = !reader.in_replay;
        read = reader.in_replay ? read_replay(&reader, reader.root, &loaded->replay)
                                : read_scene(&reader, reader.root, &loaded->replay.scene);
        reader_warn_of_unknown_keys(&reader, reader.root);
    }
    reader_close(&reader);
    return read;
}
