#include "formats/scene_read.h"

#include <string.h>

#include "formats/json/reader.h"
#include "formats/pictures.h"
#include "formats/schema.h"
#include "formats/water_key.h"
#include "scene/limits.h"
#include "scene/validate.h"

/* Where items go, and how they get their ids. */
typedef struct {
    Items *items;
    Id *last_id;   /* counted up in the file's order; NULL in an edit, whose items state theirs */
    ItemKind kind; /* of the list that is being read */
} Destination;

static bool read_rest_of_joint(Reader *reader, json_t *object, Joint *joint)
{
    /* JSON has no NaN, so it marks the keys whose defaults hang on other keys. */
    joint->anchor_b.x = joint->length = NAN;
    if (!read_fields(reader, object, schema_joint_fields(joint->kind), joint)) {
        return false;
    }
    if (isnan(joint->anchor_b.x)) {
        joint->anchor_b = joint->anchor_a;
    }
    if (isnan(joint->length)) {
        const bool spans = JOINT_KINDS[joint->kind].two_anchors;
        joint->length = spans ? vec2_distance(joint->anchor_a, joint->anchor_b) : 0;
    }
    return true;
}

static bool read_item(Reader *reader, json_t *object, void *context)
{
    const Destination *into = context;
    const ItemKind kind = into->kind;
    void *item = items_push(reader->arena, into->items, kind, ITEM_KINDS[kind].defaults);
    if (into->last_id != NULL) {
        *(Id *)item = ++*into->last_id;
    } else if (!read_fields(reader, object, NUMBER_FIELDS, item)) {
        return false;
    }
    if (!read_fields(reader, object, schema_item_fields(kind), item)) {
        return false;
    }
    if (kind == ITEM_STROKE && item_name(kind, item) != NULL) {
        json_object_set_new(reader->stroke_ids, item_name(kind, item), json_integer(item_id(item)));
    }
    return kind != ITEM_JOINT || read_rest_of_joint(reader, object, item);
}

static bool read_items(Reader *reader, json_t *object, void *context)
{
    Destination *into = context;
    KINDS_EACH (kind) {
        into->kind = kind;
        if (!read_objects(reader, object, ITEM_KINDS[kind].key, read_item, into)) {
            return false;
        }
    }
    return true;
}

static bool read_no_draw(Reader *reader, json_t *value, void *context)
{
    ZoneArray *zones = context;
    double numbers[4];
    if (!read_numbers(reader, value, numbers, COUNT_OF(numbers), "[x, y, width, height]")) {
        return false;
    }
    const Zone zone = {NO_ID, {numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    ARENA_PUSH(reader->arena, *zones, zone);
    return true;
}

static bool read_puzzle_rules(Reader *reader, json_t *object, void *context)
{
    Puzzle *puzzle = context;
    *puzzle = puzzle_default();
    puzzle->present = true;
    return read_fields(reader, object, PUZZLE_FIELDS, puzzle);
}

static bool read_pour(Reader *reader, json_t *object, void *context)
{
    PourArray *pours = context;
    Pour pour = {0};
    const bool read = read_fields(reader, object, SOLUTION_POUR_FIELDS, &pour);
    ARENA_PUSH(reader->arena, *pours, pour);
    return read;
}

/* An answer may name the scene's strokes and its own, but not those of another answer. */
static bool read_answer(Reader *reader, json_t *object, void *context)
{
    json_t *outer = reader->stroke_ids;
    reader->stroke_ids = json_copy(outer);
    const bool read = read_items(reader, object, context);
    json_decref(reader->stroke_ids);
    reader->stroke_ids = outer;
    return read;
}

/* Its `items` are the first of the puzzle's proofs. */
static bool read_proofs(Reader *reader, json_t *object, void *context)
{
    const Destination *proofs = context;
    bool read = true;
    for (size_t i = 0; read && i < CHALLENGE_COUNT; i++) {
        read = read_object(reader, object, CHALLENGE_WORDS[i], read_answer,
                           &(Destination){.items = &proofs->items[i], .last_id = proofs->last_id});
    }
    return read;
}

static bool read_puzzle(Reader *reader, json_t *object, void *context)
{
    Scene *scene = context;
    Puzzle *puzzle = &scene->settings.puzzle;
    if (!read_puzzle_rules(reader, object, puzzle) ||
        !read_values(reader, object, "no_draw", read_no_draw, &scene->items.zones)) {
        return false;
    }
    /* These zones come last in the file, but are numbered with their kind. */
    items_renumber(&scene->items, 1, NULL);
    Id last_id = (Id)(items_count(&scene->items) + items_count(&scene->fallen));
    return read_object(reader, object, "solution", read_answer,
                       &(Destination){.items = &puzzle->solution, .last_id = &last_id}) &&
           read_objects(reader, object, "pours", read_pour, &puzzle->pours) &&
           read_object(reader, object, "proofs", read_proofs,
                       &(Destination){.items = puzzle->proofs, .last_id = &last_id});
}

typedef struct {
    Scene *scene;
    Id last_id;
} Fallen;

static bool read_fallen_items(Reader *reader, json_t *object, void *context)
{
    Fallen *fallen = context;
    return read_fields(reader, object, FALLEN_FIELDS, fallen->scene) &&
           read_items(reader, object,
                      &(Destination){.items = &fallen->scene->fallen, .last_id = &fallen->last_id});
}

/* They are read before the puzzle, whose solution may name them, but numbered after its zones. */
static bool read_fallen(Reader *reader, json_t *object, Scene *scene)
{
    const json_t *zones = json_object_get(json_object_get(object, "puzzle"), "no_draw");
    Fallen fallen = {scene, (Id)(items_count(&scene->items) + json_array_size(zones))};
    return read_object(reader, object, "fallen", read_fallen_items, &fallen);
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

static bool read_scene_keys(Reader *reader, json_t *object, Scene *scene)
{
    Id last_id = NO_ID;
    return read_fields(reader, object, SETTINGS_FIELDS, &scene->settings) &&
           read_fields(reader, object, PICTURE_FIELDS, &scene->settings) &&
           read_items(reader, object,
                      &(Destination){.items = &scene->items, .last_id = &last_id}) &&
           read_fields(reader, object, VIEW_FIELDS, &scene->settings) &&
           read_fallen(reader, object, scene) &&
           read_object(reader, object, "puzzle", read_puzzle, scene) &&
           water_key_read(reader, object, scene) && read_fog_memory(reader, object, &scene->seen);
}

static bool read_scene(Reader *reader, json_t *object, void *context)
{
    Scene *scene = context;
    if (!read_version(reader, object, SCENE_VERSION_KEY, NEWEST_SCENE_VERSION,
                      &scene->settings.version)) {
        return false;
    }
    if (read_scene_keys(reader, object, scene) &&
        (validate_scene(scene, reader->error) || reader_fail_within(reader))) {
        return true;
    }
    /* A misspelt key is a likely cause, so the rest are crossed off to find any. */
    reader->skimming = true;
    read_scene_keys(reader, object, scene);
    reader_warn_of_unknown_keys(reader, object);
    return false;
}

static bool read_id(Reader *reader, json_t *value, void *context)
{
    IdArray *ids = context;
    Id id = NO_ID;
    const bool read = read_whole(reader, value, &id);
    ARENA_PUSH(reader->arena, *ids, id);
    return read;
}

static bool read_new_settings(Reader *reader, json_t *object, void *context)
{
    Edit *edit = context;
    Settings *settings = ARENA_NEW(reader->arena, Settings, 1);
    *settings = settings_default();
    edit->settings = settings;
    return read_fields(reader, object, VERSION_FIELDS, settings) &&
           read_fields(reader, object, SETTINGS_FIELDS, settings) &&
           read_fields(reader, object, VIEW_FIELDS, settings) &&
           read_object(reader, object, "puzzle", read_puzzle_rules, &settings->puzzle);
}

/* A path would mean another file once the replay was saved elsewhere. */
static bool read_new_pictures(Reader *reader, json_t *object, void *context)
{
    Edit *edit = context;
    Settings settings = {0};
    if (!read_fields(reader, object, PICTURE_PATH_FIELDS, &settings)) {
        return false;
    }
    Pictures *pictures = ARENA_NEW(reader->arena, Pictures, 1);
    *pictures = (Pictures){settings.dark, settings.lit};
    edit->pictures = pictures;
    return pictures_unpack(reader->arena, pictures, &reader->pixels, reader->error) ||
           reader_fail_within(reader);
}

static bool read_edit(Reader *reader, json_t *object, Input *input)
{
    Edit *edit = ARENA_NEW(reader->arena, Edit, 1);
    input->edit = edit;
    return read_values(reader, object, "erase", read_id, &edit->erase) &&
           read_items(reader, object, &(Destination){.items = &edit->put}) &&
           read_object(reader, object, "pictures", read_new_pictures, edit) &&
           read_object(reader, object, "settings", read_new_settings, edit);
}

static bool read_lantern(Reader *reader, json_t *object, void *context)
{
    Input *input = context;
    Lamp *lamp = ARENA_NEW(reader->arena, Lamp, 1);
    *lamp = lamp_default();
    input->lantern = lamp;
    return read_fields(reader, object, schema_item_fields(ITEM_LAMP), lamp);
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
        (input->kind == INPUT_TRANSFORM &&
         !read_values(reader, object, "items", read_id, &input->items)) ||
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
    return read_version(reader, object, REPLAY_VERSION_KEY, REPLAY_VERSION, NULL) &&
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
    }
    if (read) {
        reader_warn_of_unknown_keys(&reader, reader.root);
    }
    reader_close(&reader);
    return read;
}
