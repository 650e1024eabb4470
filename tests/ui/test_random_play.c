/* 100,000 seeded random events, with undo and rewind among them. Whatever they do, replaying the
 * log gives the same bytes, and undoing everything gives back the first document. */
#include "player.h"

#include "base/random.h"
#include "formats/load.h"
#include "formats/save.h"
#include "scene/validate.h"
#include "ui/selection/handles.h"
#include "ui/toolbar.h"

/* Many short sessions keep the scenes small, and so the test quick. */
enum { SESSIONS = 125, EVENTS_A_SESSION = 1000 };

#define PIECES                                                                                     \
    "'strokes': [" FLOOR ", {'id': 'bar', 'points': [[500, 400], [700, 400]]},"                    \
    "{'id': 'ball', 'points': [[640, 250]], 'width': 40}],"                                        \
    "'joints': [{'kind': 'pin', 'at': [600, 400], 'a': 'bar', 'motor': 40, 'drive': 'x'}],"        \
    "'lamps': [{'at': [500, 250]}]"

static const char *const SCENES[] = {
    PIECES,
    PIECES ", 'lantern': true, 'labels': [{'text': 'A', 'at': [560, 380], 'on': 'bar'}]",
    PIECES ", 'puzzle': {'draft': true}",
    PIECES ", 'size': [3000, 720], 'view': {'size': [1280, 720], 'follow': 'ball'}, 'walls': true",
    PIECES ", 'walls': true, 'water': {'fill': [[560, 300, 90, 50]]}",
    PIECES ", 'sensors': [{'at': [750, 450], 'wants': 'dark'}],"
           "'puzzle': {'ink': 900, 'no_draw': [[700, 200, 100, 100]],"
           "'tools': ['pen', 'fill', 'rope', 'pin', 'motor', 'lamp', 'grab']}"};

typedef struct {
    Player player;
    Random random;
    bool down;
} Monkey;

static bool chance(Monkey *monkey, double share)
{
    return random_between(&monkey->random, 0, 1) < share;
}

static Vec2 point_in(Monkey *monkey, Box box)
{
    const double x = random_between(&monkey->random, box.min.x, box.max.x);
    return vec2(x, random_between(&monkey->random, box.min.y, box.max.y));
}

/* On one of the selection's handles, or on whichever panel is uppermost. */
static Vec2 on_a_control(Monkey *monkey)
{
    Editor *editor = &monkey->player.ui->editor;
    const Widgets *widgets = &editor->widgets;
    ui_draw(monkey->player.ui);
    if (selection_is_empty(editor) || chance(monkey, 0.6)) {
        const size_t panel = random_below(&monkey->random, widgets->panels.count);
        return point_in(monkey, widgets_box(widgets, widgets->panels.items[panel]));
    }
    Vec2 button;
    if ((chance(monkey, 0.6) && player_sees(&monkey->player, "Follow", &button)) ||
        (chance(monkey, 0.7) && player_sees(&monkey->player, "Flip", &button))) {
        return button;
    }
    const Box room = widgets_box(widgets, selection_frame_room(editor));
    const Vec2 before = editor->pointer.at;
    for (int tries = 0; tries < 100 && !selection_handle_is_hovered(editor); tries++) {
        editor->pointer.at = point_in(monkey, room);
    }
    const Vec2 found = editor->pointer.at;
    editor->pointer.at = before;
    return found;
}

/* Mostly on things, or presses would seldom do anything. */
static Vec2 somewhere(Monkey *monkey)
{
    const Player *player = &monkey->player;
    const Frame *frame = player_frame(player);
    const Camera camera = viewport_camera(&player->ui->editor.viewport);
    Box bar = toolbar_box(&player->ui->actions);
    bar.min.y -= 46;
    if (chance(monkey, selection_is_empty(&player->ui->editor) ? 0.05 : 0.6)) {
        return on_a_control(monkey);
    }
    if (chance(monkey, 0.2)) {
        return point_in(monkey, widgets_box(&player->ui->editor.widgets, bar));
    }
    if (frame->strokes.count > 0 && chance(monkey, 0.5)) {
        const FrameStroke *on =
            &frame->strokes.items[random_below(&monkey->random, frame->strokes.count)];
        const Vec2 point = on->shape->line[random_below(&monkey->random, on->shape->line_count)];
        return camera_to_pixels(camera, transform_apply(on->transform, point));
    }
    if (frame->items.lamps.count > 0 && chance(monkey, 0.2)) {
        const Lamp *lamp =
            &frame->items.lamps.items[random_below(&monkey->random, frame->items.lamps.count)];
        return vec2_add(camera_to_pixels(camera, lamp->at), vec2(0, chance(monkey, 0.3) ? 64 : 0));
    }
    return point_in(monkey, chance(monkey, 0.05) ? box_at(-3000, -3000, 7000, 7000)
                                                 : box_at(400, 200, 400, 380));
}

static void press_or_release(Monkey *monkey)
{
    Player *player = &monkey->player;
    if (monkey->down && chance(monkey, 0.95)) {
        player_release(player);
        monkey->down = false;
        return;
    }
    player->button = chance(monkey, 0.9) ? BUTTON_LEFT : (Button)random_below(&monkey->random, 3);
    player->finger = chance(monkey, 0.7) ? 0 : 1 + (int64_t)random_below(&monkey->random, 2);
    player->modifiers = chance(monkey, 0.8) ? 0 : (unsigned)random_below(&monkey->random, 4);
    player_press(player, somewhere(monkey));
    monkey->down = true;
}

static void press_key(Monkey *monkey)
{
    static const char keys[] = "111123344556677778890a   ..,,,,,,sbbrlfd[]t=-vcwweeey\033\177";
    static const char edits[] = "acccxvvvddm";
    Player *player = &monkey->player;
    player->modifiers = 0;
    if (player->ui->editor.typing.open) {
        player_send(player, (Event){EVENT_TEXT, .text = "x"});
        player_key(player, KEY_ENTER, 0);
    } else if (chance(monkey, 0.2)) {
        player_key(player, chance(monkey, 0.65) ? 'z' : 'y', MODIFIER_CTRL);
    } else if (chance(monkey, 0.2) && player_frame(player)->strokes.count < 30) {
        player_key(player, edits[random_below(&monkey->random, sizeof edits - 1)], MODIFIER_CTRL);
    } else if (chance(monkey, 0.1)) {
        const int arrow = KEY_LEFT + (int)random_below(&monkey->random, 4);
        player_send(player, (Event){chance(monkey, 0.5) ? EVENT_KEY : EVENT_KEY_UP, .key = arrow});
    } else {
        player_key(player, keys[random_below(&monkey->random, sizeof keys - 1)], 0);
    }
}

static void act(Monkey *monkey)
{
    Player *player = &monkey->player;
    const double pick = random_between(&monkey->random, 0, 1);
    if (pick < (monkey->down ? 0.14 : 0.45)) {
        press_or_release(monkey);
    } else if (pick < (monkey->down ? 0.96 : 0.55)) {
        player_move(player, point_in(monkey, box_around(player->at, 35)));
    } else if (pick < 0.99) {
        press_key(monkey);
    } else if (pick < 0.995) {
        player_send(player, (Event){EVENT_WHEEL, .wheel = random_between(&monkey->random, -4, 3)});
    } else {
        player_send(player, (Event){.kind = chance(monkey, 0.7) ? EVENT_BLUR : EVENT_LEAVE});
    }
    player_serve_pastes(player);
    player_wait(player, chance(monkey, 0.3));
    if (chance(monkey, 0.03)) {
        ui_shot(player->ui);
        ui_draw(player->ui);
    }
}

static const char *baked_text(Arena *arena, World *world)
{
    const Scene scene = world_bake(world, arena);
    Error error;
    require(validate_scene(&scene, &error), "%s", error.message);
    /* An autosave writes a copy that is numbered afresh. */
    const Scene copy = scene_clone(arena, &scene);
    const char *text = save_scene_text(arena, &scene, NULL);
    assert_string_equal(save_scene_text(arena, &copy, NULL), text);
    return text;
}

static void assert_replays_as(Arena *arena, const Replay *replay, const char *expected, int seed)
{
    World *world = world_create_replay(replay);
    while (world_is_replaying(world)) {
        world_step(world);
    }
    Error error;
    require(world_check_replay(world, &error), "seed %d: %s", seed, error.message);
    require(strcmp(baked_text(arena, world), expected) == 0, "seed %d replays differently", seed);
    world_destroy(world);
}

/* How often each kind of input was given, and each kind of edit: a test that does nothing proves
 * nothing. */
typedef struct {
    size_t inputs[INPUT_DRIVE + 1];
    size_t items[ITEM_KIND_COUNT];
    size_t replacements, rubbings, copies, turns, resizes, flips, settings, springs, driven,
        follows;
} Tally;

static void count_edit(Tally *tally, const Edit *edit, Id *last_id)
{
    const StrokeArray *strokes = &edit->put.strokes;
    KINDS_EACH (kind) {
        tally->items[kind] += items_list(&edit->put, kind).count > 0;
    }
    tally->replacements += strokes->count > 0 && strokes->items[0].id <= *last_id;
    tally->rubbings += strokes->count > 0 && edit->erase.count > 0;
    tally->copies += strokes->count > 1 && edit->put.lamps.count > 0 && edit->erase.count == 0;
    tally->settings += edit->settings != NULL;
    tally->follows += edit->settings != NULL && edit->settings->view.follow != NO_ID;
    ARRAY_EACH (const Joint, joint, edit->put.joints) {
        tally->springs += joint->kind == JOINT_SPRING;
        tally->driven += joint->drive != DRIVE_NONE;
    }
    *last_id = items_last_id(&edit->put) > *last_id ? items_last_id(&edit->put) : *last_id;
}

static void count_inputs(Tally *tally, const Replay *replay)
{
    Id last_id = items_last_id(&replay->scene.items);
    ARRAY_EACH (const LoggedInput, logged, replay->log) {
        const Input *input = &logged->input;
        tally->inputs[input->kind]++;
        if (input->kind == INPUT_EDIT) {
            count_edit(tally, input->edit, &last_id);
        } else if (input->kind == INPUT_TRANSFORM) {
            tally->turns += input->affine.pose.angle != 0;
            tally->resizes += fabs(input->affine.scale.x) != 1;
            tally->flips += affine_flips(input->affine);
        }
    }
}

static void play_session(int seed, Tally *tally)
{
    Monkey monkey = {player_start(SCENES[(size_t)seed % COUNT_OF(SCENES)], seed % 3 == 0),
                     .random = {(uint64_t)seed}};
    Player *player = &monkey.player;
    player->ui->editor.choices.water = (WaterChoices){.places_taps = seed % 2 == 0, .flow = -3};
    Arena *arena = &player->arena;
    player->ui->editor.choices.rope.spring = seed % 2 == 0;
    const char *first = save_scene_text(arena, world_document(player->world), NULL);
    for (int i = 0; i < EVENTS_A_SESSION; i++) {
        act(&monkey);
    }
    player_send(player, (Event){.kind = EVENT_BLUR});
    player_key(player, KEY_ESCAPE, 0);
    player_key(player, KEY_ESCAPE, 0);
    editor_show_present(&player->ui->editor);

    const char *last = baked_text(arena, player->world);
    const Replay replay = world_replay(player->world);
    count_inputs(tally, &replay);
    assert_replays_as(arena, &replay, last, seed);
    const char *file = save_replay_text(arena, &replay, NULL);
    Loaded loaded;
    Error error;
    require(load_bytes(arena, "replay.json", file, strlen(file), 1, &loaded, &error), "seed %d: %s",
            seed, error.message);
    assert_replays_as(arena, &loaded.replay, last, seed);

    player->modifiers = 0;
    for (size_t i = replay.log.count; i > 0; i--) {
        player_key(player, 'z', MODIFIER_CTRL);
    }
    require(strcmp(save_scene_text(arena, world_document(player->world), NULL), first) == 0,
            "seed %d does not undo to its first document", seed);
    player_end(player);
}

TEST(random_play_replays_and_undoes)
{
    Tally tally = {0};
    for (int seed = 0; seed < SESSIONS; seed++) {
        play_session(seed, &tally);
    }
    /* Only older replays have moves, only the library fills, and no tool makes a jet. */
    for (size_t kind = 0; kind < COUNT_OF(tally.inputs); kind++) {
        require(tally.inputs[kind] >= 20 || kind == INPUT_MOVE || kind == INPUT_FILL,
                "only %zu inputs of kind %zu", tally.inputs[kind], kind);
    }
    KINDS_EACH (kind) {
        require(tally.items[kind] >= 5 || kind == ITEM_JET, "only %zu edits of %s",
                tally.items[kind], ITEM_KINDS[kind].key);
    }
    const size_t edits[] = {tally.replacements, tally.rubbings, tally.copies,   tally.turns,
                            tally.resizes,      tally.flips,    tally.settings, tally.springs,
                            tally.driven,       tally.follows};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        require(edits[i] >= 20, "only %zu edits of sort %zu", edits[i], i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_replays_and_undoes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
