#include "formats/save.h"

#include <jansson.h>
#include <string.h>

#include "formats/json/limits.h"
#include "formats/json/writer.h"
#include "formats/output.h"
#include "formats/pictures.h"
#include "formats/schema.h"
#include "formats/water_key.h"
#include "scene/limits.h"

/* Gathers the names in use, and the ids of the strokes that something refers to. */
static void survey_items(const Items *items, json_t *taken, IdArray *wanted)
{
    KINDS_EACH (kind) {
        ITEMS_EACH (const void, item, items, kind) {
            if (item_name(kind, item) != NULL) {
                json_object_set_new_nocheck(taken, item_name(kind, item), json_true());
            }
            ANCHORS_EACH (anchor, kind) {
                ARRAY_PUSH(*wanted, anchor_stroke(anchor, item));
            }
        }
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
    const Items *lists[3 + CHALLENGE_COUNT] = {&scene->items, &scene->fallen, &puzzle->solution};
    for (size_t i = 0; i < CHALLENGE_COUNT; i++) {
        lists[3 + i] = &puzzle->proofs[i];
    }
    const size_t list_count = puzzle->present ? COUNT_OF(lists) : 2;
    json_t *taken = json_object();
    IdArray wanted = {0};
    for (size_t i = 0; i < list_count; i++) {
        survey_items(lists[i], taken, &wanted);
    }
    ARRAY_PUSH(wanted, scene->settings.view.follow);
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

static void write_stroke(Writer *writer, Stroke stroke)
{
    const StrokeName *named = ARRAY_FIND_ID(writer->stroke_names, stroke.id);
    stroke.name = named != NULL ? named->name : stroke.name;
    write_fields(writer, schema_item_fields(ITEM_STROKE), &stroke,
                 ITEM_KINDS[ITEM_STROKE].defaults);
}

static void write_joint(Writer *writer, const Joint *joint)
{
    const Joint defaults = {.anchor_b = joint->anchor_a};
    write_fields(writer, schema_item_fields(ITEM_JOINT), joint, &defaults);
    write_fields(writer, schema_joint_fields(joint->kind), joint, &defaults);
}

static void write_item(Writer *writer, ItemKind kind, const void *item)
{
    if (kind == ITEM_STROKE) {
        write_stroke(writer, *(const Stroke *)item);
    } else if (kind == ITEM_JOINT) {
        write_joint(writer, item);
    } else {
        write_fields(writer, schema_item_fields(kind), item, ITEM_KINDS[kind].defaults);
    }
}

/* Only an edit's items are `numbered`. Elsewhere "strokes" is there even when empty, for the
 * scripts that read what `simulate` prints. */
static void write_items(Writer *writer, const Items *items, bool numbered)
{
    KINDS_EACH (kind) {
        if (items_list(items, kind).count == 0 && (kind != ITEM_STROKE || numbered)) {
            continue;
        }
        write_open(writer, ITEM_KINDS[kind].key, '[', LAYOUT_LINES);
        ITEMS_EACH (const void, item, items, kind) {
            write_open(writer, NULL, '{', LAYOUT_INLINE);
            if (numbered) {
                write_fields(writer, NUMBER_FIELDS, item, item);
            }
            write_item(writer, kind, item);
            write_close(writer);
        }
        write_close(writer);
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

static void write_answer(Writer *writer, const char *key, const Items *answer)
{
    if (items_count(answer) > 0) {
        write_open(writer, key, '{', LAYOUT_LINES);
        write_items(writer, answer, false);
        write_close(writer);
    }
}

static void write_answers(Writer *writer, const Puzzle *puzzle)
{
    write_answer(writer, "solution", &puzzle->solution);
    if (puzzle->pours.count > 0) {
        write_open(writer, "pours", '[', LAYOUT_LINES);
        ARRAY_EACH (const Pour, pour, puzzle->pours) {
            write_open(writer, NULL, '{', LAYOUT_INLINE);
            write_fields(writer, SOLUTION_POUR_FIELDS, pour, &(Pour){0});
            write_close(writer);
        }
        write_close(writer);
    }
    size_t proof_items = 0;
    for (size_t i = 0; i < CHALLENGE_COUNT; i++) {
        proof_items += items_count(&puzzle->proofs[i]);
    }
    if (proof_items > 0) {
        write_open(writer, "proofs", '{', LAYOUT_LINES);
        for (size_t i = 0; i < CHALLENGE_COUNT; i++) {
            write_answer(writer, CHALLENGE_WORDS[i], &puzzle->proofs[i]);
        }
        write_close(writer);
    }
}

static void write_puzzle(Writer *writer, const Puzzle *puzzle, const ZoneArray *zones)
{
    const Puzzle defaults = puzzle_default();
    write_open(writer, "puzzle", '{', LAYOUT_LINES);
    write_fields(writer, PUZZLE_FIELDS, puzzle, &defaults);
    if (zones->count > 0) {
        write_no_draw(writer, zones);
    }
    write_answers(writer, puzzle);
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
    if (ARRAY_FIND_ID(scene->items.strokes, settings.view.follow) == NULL) {
        settings.view.follow = NO_ID;
    }
    write_number(writer, SCENE_VERSION_KEY, settings.version);
    write_fields(writer, SETTINGS_FIELDS, &settings, &defaults);
    write_fields(writer, VIEW_FIELDS, &settings, &defaults);
    write_fields(writer, PICTURE_FIELDS, &settings, &defaults);

    Items items = scene->items;
    if (settings.puzzle.present) {
        items.zones.count = 0;
    }
    write_items(writer, &items, false);
    if (scene->fallen.strokes.count > 0) {
        write_open(writer, "fallen", '{', LAYOUT_LINES);
        write_fields(writer, FALLEN_FIELDS, scene, &(Scene){0});
        write_items(writer, &scene->fallen, false);
        write_close(writer);
    }
    if (settings.puzzle.present) {
        write_puzzle(writer, &settings.puzzle, &scene->items.zones);
    }
    water_key_write(writer, scene);
    if (scene->seen.levels != NULL) {
        write_fog_memory(writer, &scene->seen);
    }
}

static void write_ids(Writer *writer, const char *key, const IdArray *ids)
{
    if (ids->count > 0) {
        write_open(writer, key, '[', LAYOUT_INLINE);
        ARRAY_EACH (const Id, id, *ids) {
            write_number(writer, NULL, *id);
        }
        write_close(writer);
    }
}

static void write_edit(Writer *writer, const Edit *edit)
{
    write_ids(writer, "erase", &edit->erase);
    write_items(writer, &edit->put, true);
    if (edit->pictures != NULL) {
        const Settings pictures = {.dark = edit->pictures->dark, .lit = edit->pictures->lit};
        write_open(writer, "pictures", '{', LAYOUT_INLINE);
        write_fields(writer, PICTURE_PATH_FIELDS, &pictures, &(Settings){0});
        write_close(writer);
    }
    if (edit->settings != NULL) {
        const Settings defaults = settings_default();
        write_open(writer, "settings", '{', LAYOUT_INLINE);
        write_fields(writer, VERSION_FIELDS, edit->settings, &defaults);
        write_fields(writer, SETTINGS_FIELDS, edit->settings, &defaults);
        write_fields(writer, VIEW_FIELDS, edit->settings, &defaults);
        if (edit->settings->puzzle.present) {
            Puzzle rules = edit->settings->puzzle;
            puzzle_forget_answers(&rules);
            write_puzzle(writer, &rules, &(ZoneArray){0});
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
    } else if (input->kind == INPUT_TRANSFORM) {
        write_ids(writer, "items", &input->items);
    } else if (input->kind == INPUT_LANTERN && input->lantern != NULL) {
        write_open(writer, "lamp", '{', LAYOUT_INLINE);
        write_item(writer, ITEM_LAMP, input->lantern);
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

const char *save_shared_text(Arena *arena, const Replay *replay, Error *error)
{
    const char *text = replay->ticks > 0 || replay->log.count > 0
                           ? save_replay_text(arena, replay, NULL)
                           : save_scene_text(arena, &replay->scene, NULL);
    const Bytes bytes = {text, strlen(text)};
    if (!file_size_fits(bytes.size, error) || !json_limits_check(bytes, error)) {
        error_prefix(error, "Not shared, as it could not be opened");
        return NULL;
    }
    return text;
}

bool save_text(const char *text, const char *path, Error *error)
{
    const Bytes bytes = {text, strlen(text)};
    return file_size_fits(bytes.size, error) && json_limits_check(bytes, error)
               ? output_write_file(path, bytes.data, bytes.size, error)
               : FAIL_AT(error, "%s: not saved, as it could not be opened again", path);
}

/* Frees `arena`, which holds the text. */
static bool store(Arena *arena, const char *text, const char *path, Error *error)
{
    const bool stored = save_text(text, path, error);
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
    if (!pictures_check_log(&replay->log, error)) {
        return FAIL_AT(error, "%s: not saved", path);
    }
    Arena arena = {0};
    return store(&arena, save_replay_text(&arena, replay, path), path, error);
}
