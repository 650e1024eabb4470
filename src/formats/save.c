#include "formats/save.h"

#include <jansson.h>
#include <string.h>

#include "formats/json/limits.h"
#include "formats/json/writer.h"
#include "formats/output.h"
#include "formats/pictures.h"
#include "formats/schema.h"
#include "scene/limits.h"

static void reserve_name(json_t *taken, const char *name)
{
    if (name != NULL) {
        json_object_set_new_nocheck(taken, name, json_true());
    }
}

/* Gathers the names in use, and the ids of the strokes that something refers to. */
static void survey_items(const Items *items, json_t *taken, IdArray *wanted)
{
    ARRAY_EACH (const Stroke, stroke, items->strokes) {
        reserve_name(taken, stroke->name);
    }
    ARRAY_EACH (const Joint, joint, items->joints) {
        reserve_name(taken, joint->name);
        ARRAY_PUSH(*wanted, joint->a);
        ARRAY_PUSH(*wanted, joint->b);
    }
    ARRAY_EACH (const Lamp, lamp, items->lamps) {
        reserve_name(taken, lamp->name);
        ARRAY_PUSH(*wanted, lamp->on);
    }
    ARRAY_EACH (const Sensor, sensor, items->sensors) {
        reserve_name(taken, sensor->name);
        ARRAY_PUSH(*wanted, sensor->on);
    }
}

/* A made-up name comes from the stroke's place in the file and not from its id, so equal scenes
 * give equal files. The places differ, so made-up names cannot collide with each other. */
static const char *make_up_name(Arena *arena, const json_t *taken, size_t place)
{
    const char *name = arena_format(arena, "stroke-%zu", place);
    for (size_t attempt = 2; json_object_get(taken, name) != NULL; attempt++) {
        name = arena_format(arena, "stroke-%zu-%zu", place, attempt);
    }
    return name;
}

static void name_strokes(Writer *writer, Arena *arena, const Scene *scene)
{
    const Puzzle *puzzle = &scene->settings.puzzle;
    const Items *lists[] = {&scene->items, &puzzle->solution};
    const size_t list_count = puzzle->present ? 2 : 1;
    json_t *taken = json_object();
    IdArray wanted = {0};
    for (size_t i = 0; i < list_count; i++) {
        survey_items(lists[i], taken, &wanted);
    }
    ids_sort(&wanted);
    size_t place = 0;
    for (size_t i = 0; i < list_count; i++) {
        ARRAY_EACH (const Stroke, stroke, lists[i]->strokes) {
            place++;
            if (ids_hold(&wanted, stroke->id)) {
                const char *name = stroke->name ? stroke->name : make_up_name(arena, taken, place);
                ARRAY_PUSH(writer->stroke_names, (StrokeName){stroke->id, name});
            }
        }
    }
    if (writer->stroke_names.count > 0) {
        qsort(writer->stroke_names.items, writer->stroke_names.count, sizeof(StrokeName),
              compare_ids);
    }
    ARRAY_FREE(wanted);
    json_decref(taken);
}

typedef void WriteItem(Writer *writer, const void *item);

static void write_stroke(Writer *writer, const void *item)
{
    const Stroke defaults = stroke_default();
    Stroke stroke = *(const Stroke *)item;
    const StrokeName *named = ARRAY_FIND_ID(writer->stroke_names, stroke.id);
    stroke.name = named != NULL ? named->name : stroke.name;
    write_fields(writer, STROKE_FIELDS, &stroke, &defaults);
}

static void write_joint(Writer *writer, const void *item)
{
    const Joint *joint = item;
    const Joint defaults = {.anchor_b = joint->anchor_a};
    write_fields(writer, JOINT_FIELDS, joint, &defaults);
    write_fields(writer, schema_joint_fields(joint->kind), joint, &defaults);
}

static void write_lamp(Writer *writer, const void *item)
{
    const Lamp defaults = lamp_default();
    write_fields(writer, LAMP_FIELDS, item, &defaults);
}

static void write_sensor(Writer *writer, const void *item)
{
    const Sensor defaults = sensor_default();
    write_fields(writer, SENSOR_FIELDS, item, &defaults);
}

static void write_zone(Writer *writer, const void *item)
{
    write_fields(writer, ZONE_FIELDS, item, item);
}

static void write_jet(Writer *writer, const void *item)
{
    write_fields(writer, JET_FIELDS, item, item);
}

typedef struct {
    const char *key;
    WriteItem *write;
    const void *items;
    size_t count, size;
} List;

#define LIST(key, write, array)                                                                    \
    ((List){key, write, (array).items, (array).count, sizeof *(array).items})

static void write_list(Writer *writer, List list, bool numbered)
{
    write_open(writer, list.key, '[', LAYOUT_LINES);
    for (size_t i = 0; i < list.count; i++) {
        const void *item = (const char *)list.items + i * list.size;
        write_open(writer, NULL, '{', LAYOUT_INLINE);
        if (numbered) {
            write_fields(writer, NUMBER_FIELDS, item, item);
        }
        list.write(writer, item);
        write_close(writer);
    }
    write_close(writer);
}

/* Only an edit's items are `numbered`. Elsewhere "strokes" is there even when empty, for the
 * scripts that read what `simulate` prints. */
static void write_items(Writer *writer, const Items *items, bool numbered)
{
    const List lists[] = {
        LIST("strokes", write_stroke, items->strokes),
        LIST("joints", write_joint, items->joints),
        LIST("lamps", write_lamp, items->lamps),
        LIST("sensors", write_sensor, items->sensors),
        LIST("zones", write_zone, items->zones),
        LIST("jets", write_jet, items->jets),
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i].count > 0 || (i == 0 && !numbered)) {
            write_list(writer, lists[i], numbered);
        }
    }
}

static void write_no_draw(Writer *writer, const ZoneArray *zones)
{
    write_open(writer, "no_draw", '[', LAYOUT_INLINE);
    ARRAY_EACH (const Zone, zone, *zones) {
        write_open(writer, NULL, '[', LAYOUT_INLINE);
        write_number(writer, NULL, zone->at.x);
        write_number(writer, NULL, zone->at.y);
        write_number(writer, NULL, zone->size.x);
        write_number(writer, NULL, zone->size.y);
        write_close(writer);
    }
    write_close(writer);
}

static void write_puzzle(Writer *writer, const Puzzle *puzzle, const ZoneArray *zones,
                         const Items *solution)
{
    const Puzzle defaults = puzzle_default();
    write_open(writer, "puzzle", '{', LAYOUT_LINES);
    write_fields(writer, PUZZLE_FIELDS, puzzle, &defaults);
    if (zones->count > 0) {
        write_no_draw(writer, zones);
    }
    if (items_last_id(solution) != NO_ID) {
        write_open(writer, "solution", '{', LAYOUT_LINES);
        write_items(writer, solution, false);
        write_close(writer);
    }
    write_close(writer);
}

static void write_fog_memory(Writer *writer, const FogMemory *seen)
{
    write_open(writer, "seen", '[', LAYOUT_LINES);
    for (int y = 0; y < seen->rows; y++) {
        const uint8_t *levels = seen->levels + (ptrdiff_t)y * seen->columns;
        char row[LIMIT_SIDE + 1] = ""; /* a run's text is never longer than the run */
        size_t length = 0;
        for (int x = 0, end = 0; x < seen->columns; x = end) {
            while (end < seen->columns && levels[end] == levels[x]) {
                end++;
            }
            row[length++] = (char)(FOG_FIRST_LETTER + levels[x]);
            if (end - x > 1) {
                length += (size_t)snprintf(row + length, sizeof row - length, "%d", end - x);
            }
        }
        write_text(writer, NULL, row);
    }
    write_close(writer);
}

static void write_scene(Writer *writer, Arena *arena, const Scene *scene, const char *path)
{
    const Settings defaults = settings_default();
    Settings settings = scene->settings;
    settings.dark.path = picture_path_from(arena, &settings.dark, path);
    settings.lit.path = picture_path_from(arena, &settings.lit, path);
    write_number(writer, SCENE_VERSION_KEY, SCENE_VERSION);
    write_fields(writer, SETTINGS_FIELDS, &settings, &defaults);
    write_fields(writer, PICTURE_FIELDS, &settings, &defaults);

    Items items = scene->items;
    if (settings.puzzle.present) {
        items.zones.count = 0;
    }
    write_items(writer, &items, false);
    if (settings.puzzle.present) {
        write_puzzle(writer, &settings.puzzle, &scene->items.zones, &settings.puzzle.solution);
    }
    if (scene->seen.levels != NULL) {
        write_fog_memory(writer, &scene->seen);
    }
}

static void write_edit(Writer *writer, const Edit *edit)
{
    if (edit->erase.count > 0) {
        write_open(writer, "erase", '[', LAYOUT_INLINE);
        ARRAY_EACH (const Id, id, edit->erase) {
            write_number(writer, NULL, *id);
        }
        write_close(writer);
    }
    write_items(writer, &edit->put, true);
    if (edit->settings != NULL) {
        const Settings defaults = settings_default();
        write_open(writer, "settings", '{', LAYOUT_INLINE);
        write_fields(writer, SETTINGS_FIELDS, edit->settings, &defaults);
        if (edit->settings->puzzle.present) {
            write_puzzle(writer, &edit->settings->puzzle, &(ZoneArray){0}, &(Items){0});
        }
        write_close(writer);
    }
}

static void write_input(Writer *writer, const LoggedInput *logged)
{
    const LoggedInput defaults = {0};
    const Input *input = &logged->input;
    write_open(writer, NULL, '{', LAYOUT_INLINE);
    write_fields(writer, LOGGED_INPUT_FIELDS, logged, &defaults);
    write_fields(writer, schema_input_fields(input->kind), input, &defaults.input);
    if (input->kind == INPUT_EDIT) {
        write_edit(writer, input->edit);
    } else if (input->kind == INPUT_LANTERN && input->lantern != NULL) {
        write_open(writer, "lamp", '{', LAYOUT_INLINE);
        write_lamp(writer, input->lantern);
        write_close(writer);
    }
    write_close(writer);
}

const char *save_scene_text(Arena *arena, const Scene *scene, const char *path)
{
    Writer writer;
    writer_begin(&writer);
    name_strokes(&writer, arena, scene);
    write_scene(&writer, arena, scene, path);
    return writer_finish(&writer, arena);
}

const char *save_replay_text(Arena *arena, const Replay *replay, const char *path)
{
    const Scene renumbered = scene_clone(arena, &replay->scene);
    Writer writer;
    writer_begin(&writer);
    writer.in_replay = true;
    write_number(&writer, REPLAY_VERSION_KEY, REPLAY_VERSION);
    write_number(&writer, "ticks", replay->ticks);
    write_open(&writer, "scene", '{', LAYOUT_LINES);
    write_scene(&writer, arena, &renumbered, path);
    write_close(&writer);
    write_open(&writer, "inputs", '[', LAYOUT_LINES);
    ARRAY_EACH (const LoggedInput, logged, replay->log) {
        write_input(&writer, logged);
    }
    write_close(&writer);
    return writer_finish(&writer, arena);
}

/* Frees `arena`, which holds the text. */
static bool store(Arena *arena, const char *text, const char *path, Error *error)
{
    const Bytes bytes = {text, strlen(text)};
    const bool stored =
        file_size_fits(bytes.size, error) && census_within_limits(bytes, error)
            ? output_write_file(path, bytes.data, bytes.size, error)
            : FAIL_AT(error, "%s: not saved, as it could not be opened again", path);
    arena_free(arena);
    return stored;
}

bool save_scene(const Scene *scene, const char *path, Error *error)
{
    Arena arena = {0};
    return store(&arena, save_scene_text(&arena, scene, path), path, error);
}

bool save_replay(const Replay *replay, const char *path, Error *error)
{
    if (replay->ticks > (uint32_t)LIMIT_SECONDS * TICKS_PER_SECOND) {
        return FAIL(error, "%s: not saved: longer than the limit of %d seconds", path,
                    LIMIT_SECONDS);
    }
    Arena arena = {0};
    return store(&arena, save_replay_text(&arena, replay, path), path, error);
}
