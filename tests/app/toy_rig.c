#include "toy_rig.h"

#include "base/memory.h"
#include "canvas/draw_command.h"
#include "formats/load.h"
#include "formats/output.h"
#include "support/from_text.h"
#include "support/real_window.h"
#include "support/temporary_home.h"

const char *rig_path(ToyRig *rig, const char *folder, const char *name)
{
    return arena_format(&rig->arena, "%s/%s", folder, name);
}

const char *rig_write(ToyRig *rig, const char *folder, const char *name, const char *text)
{
    const char *json = json_from_text(&rig->arena, text);
    const char *path = rig_path(rig, folder, name);
    Error error;
    require(folder_make(folder, &error) && output_write_file(path, json, strlen(json), &error),
            "%s", error.message);
    return path;
}

const char *rig_read(ToyRig *rig, const char *path)
{
    Bytes bytes;
    Error error;
    require(file_read(&rig->arena, path, &bytes, &error), "%s", error.message);
    return bytes.data;
}

Scene rig_load(ToyRig *rig, const char *path)
{
    Loaded loaded;
    Error error;
    require(load_file(&rig->arena, path, 1, &loaded, &error), "%s", error.message);
    return loaded.replay.scene;
}

int toy_rig_set_up(void **state)
{
    ToyRig *rig = MEMORY_NEW(ToyRig, 1);
    *state = rig;
    rig->home = temporary_home_make(&rig->arena);
    rig_write(rig, rig_path(rig, rig->home, "share/lampblack/scenes"), "opening.json",
              "{'lampblack': 1, 'lamps': [{'at': [640, 100]}],"
              " 'strokes': [{'points': [[0, 600], [1280, 600]], 'fixed': true}]}");
    Error error;
    const char *installed_in = rig_path(rig, rig->home, "bin");
    require(folder_make(installed_in, &error), "%s", error.message);
    rig->folders = folders_find(&rig->arena, installed_in);
    return 0;
}

int toy_rig_tear_down(void **state)
{
    ToyRig *rig = *state;
    Error ignored;
    if (rig->toy != NULL) {
        toy_destroy(rig->toy, &ignored);
    }
    temporary_home_remove(rig->home);
    arena_free(&rig->arena);
    free(rig);
    return 0;
}

void rig_start(ToyRig *rig, const char *file, bool paused)
{
    Error error;
    rig->toy = toy_create(&rig->folders, &(ToyOptions){file, 1, .paused = paused}, &error);
    require(rig->toy != NULL, "%s", error.message);
    toy_resize(rig->toy, 1280, 720, 1);
    rig_run(rig, 0);
}

void rig_quit(ToyRig *rig)
{
    Error error;
    const bool kept = toy_destroy(rig->toy, &error);
    rig->toy = NULL;
    require(kept, "%s", error.message);
}

void rig_run(ToyRig *rig, double seconds)
{
    for (int tick = 0; tick == 0 || tick < seconds * TICKS_PER_SECOND; tick++) {
        const Sounds sounds = toy_advance(rig->toy, lesser(seconds, 1.0 / TICKS_PER_SECOND)).sounds;
        rig->chimes += sounds.chime;
        rig->impacts += sounds.impacts[0].loudness > 0;
    }
    ui_draw(rig->toy->ui);
}

void rig_finish_work(ToyRig *rig)
{
    const Patience patience = patience_begin();
    for (rig_run(rig, 0); rig->toy->busy || keeper_is_writing(&rig->toy->document.keeper);
         rig_run(rig, 0)) {
        require(patience_wait(&patience), "the work never ended");
    }
}

static void stroke(ToyRig *rig, Vec2 from, Vec2 to, int64_t finger)
{
    toy_on_event(rig->toy, &(Event){.kind = EVENT_PRESS, .at = from, .finger = finger});
    for (int step = 1; step <= 4; step++) {
        const Vec2 at = vec2_lerp(from, to, step / 4.0);
        toy_on_event(rig->toy, &(Event){.kind = EVENT_MOVE, .at = at, .finger = finger});
    }
    toy_on_event(rig->toy, &(Event){.kind = EVENT_RELEASE, .at = to, .finger = finger});
    rig_run(rig, 0);
}

void rig_drag(ToyRig *rig, Vec2 from, Vec2 to)
{
    stroke(rig, from, to, 0);
}

void rig_key(ToyRig *rig, int key, unsigned modifiers)
{
    toy_on_event(rig->toy, &(Event){.kind = EVENT_KEY, .key = key, .modifiers = modifiers});
    rig_run(rig, 0);
}

void rig_type(ToyRig *rig, const char *text)
{
    Event event = {.kind = EVENT_TEXT};
    snprintf(event.text, sizeof event.text, "%s", text);
    toy_on_event(rig->toy, &event);
}

void rig_ask(ToyRig *rig, RequestKind kind)
{
    toy_serve(rig->toy, (Request){.kind = kind});
    rig_run(rig, 0);
}

static const TextCommand *find_line(ToyRig *rig, const char *text, bool whole)
{
    const DrawList *list = ui_draw(rig->toy->ui);
    const TextCommand *found = NULL;
    ARRAY_EACH (const DrawCommand, command, list->commands) {
        if (command->kind == DRAW_TEXT && (whole ? strcmp(command->text.text, text) == 0
                                                 : strstr(command->text.text, text) != NULL)) {
            found = &command->text;
        }
    }
    return found;
}

bool rig_shows(ToyRig *rig, const char *text)
{
    return find_line(rig, text, false) != NULL;
}

static void press_line(ToyRig *rig, const char *text, int64_t finger)
{
    const TextCommand *line = find_line(rig, text, true);
    require(line != NULL, "\"%s\" is not on the screen", text);
    stroke(rig, line->at, line->at, finger);
}

void rig_click(ToyRig *rig, const char *text)
{
    press_line(rig, text, 0);
}

void rig_touch(ToyRig *rig, const char *text)
{
    press_line(rig, text, 1);
}

void rig_click_if_shown(ToyRig *rig, const char *text)
{
    if (find_line(rig, text, true) != NULL) {
        rig_click(rig, text);
    }
}

size_t rig_strokes(ToyRig *rig)
{
    return world_frame(game_world(&rig->toy->game))->strokes.count;
}
