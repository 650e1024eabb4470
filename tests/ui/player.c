#include "player.h"

#include "canvas/draw_command.h"
#include "support/from_text.h"
#include "ui/toolbar.h"

Player player_start(const char *members, bool paused)
{
    Player player = {.world = world_from_text(members), .ui = ui_create()};
    ui_resize(player.ui, 1280, 720, 1);
    ui_set_world(player.ui, player.world, paused);
    return player;
}

void player_end(Player *player)
{
    ui_destroy(player->ui);
    world_destroy(player->world);
    arena_free(&player->arena);
}

void player_send(Player *player, Event event)
{
    event.modifiers |= player->modifiers;
    event.finger = player->finger;
    event.button = player->button;
    event.at = player->at;
    ui_on_event(player->ui, &event);
}

void player_key(Player *player, int key, unsigned modifiers)
{
    player_send(player, (Event){EVENT_KEY, modifiers, .key = key});
}

void player_wait(Player *player, int frames)
{
    for (int i = 0; i < frames; i++) {
        ui_advance(player->ui, 1.0 / TICKS_PER_SECOND, NULL, NULL);
    }
}

void player_press(Player *player, Vec2 at)
{
    player->at = at;
    player_send(player, (Event){.kind = EVENT_PRESS});
}

void player_move(Player *player, Vec2 at)
{
    player->at = at;
    player_send(player, (Event){.kind = EVENT_MOVE});
}

void player_release(Player *player)
{
    player_send(player, (Event){.kind = EVENT_RELEASE});
}

void player_click(Player *player, Vec2 at)
{
    player_press(player, at);
    player_release(player);
}

void player_glide(Player *player, Vec2 to)
{
    const Vec2 from = player->at;
    const int steps = (int)(vec2_distance(from, to) / 4) + 1;
    for (int i = 1; i <= steps; i++) {
        player_move(player, vec2_lerp(from, to, (double)i / steps));
        player_wait(player, i % 3 == 0);
    }
}

void player_drag(Player *player, Vec2 from, Vec2 to)
{
    player_press(player, from);
    player_glide(player, to);
    player_release(player);
}

void player_circle(Player *player, Vec2 center, double radius, double sweep)
{
    player_press(player, vec2(center.x + radius, center.y));
    for (int angle = 5; angle <= sweep; angle += 5) {
        const double waver = 1 + 0.05 * sin(radians(3 * angle));
        player_move(player, vec2_along(center, vec2_from_degrees(angle), radius * waver));
    }
}

void player_serve_pastes(Player *player)
{
    for (Request request; ui_next_request(player->ui, &request);) {
        if (request.kind == REQUEST_PASTE && items_count(ui_copied(player->ui)) > 0) {
            ui_paste(player->ui, ui_copied(player->ui));
        }
    }
}

bool player_sees(Player *player, const char *text, Vec2 *at)
{
    const DrawList *list = ui_draw(player->ui);
    ARRAY_EACH (const DrawCommand, command, list->commands) {
        if (command->kind == DRAW_TEXT && strcmp(command->text.text, text) == 0) {
            if (at != NULL) {
                *at = command->text.at;
            }
            return true;
        }
    }
    return false;
}

Vec2 player_find(Player *player, const char *name)
{
    const Widgets *widgets = &player->ui->editor.widgets;
    Vec2 at;
    ui_on_event(player->ui, &(Event){.kind = EVENT_LEAVE});
    if (player_sees(player, name, &at)) {
        return at;
    }
    const double bar = box_center(toolbar_box(&player->ui->actions)).y;
    for (int row = 0; row < 2; row++) {
        for (int x = 280; x < 1000; x += 12) {
            ui_on_event(player->ui, &(Event){EVENT_MOVE, .at = {x, bar - 48 * row}});
            ui_draw(player->ui);
            if (widgets->tooltip.text != NULL && strcmp(widgets->tooltip.text, name) == 0) {
                return box_center(widgets->tooltip.box);
            }
        }
    }
    require(false, "there is no control called \"%s\"", name);
}

void player_choose(Player *player, const char *name)
{
    player_click(player, player_find(player, name));
}

const Frame *player_frame(const Player *player)
{
    return world_frame(player->world);
}

const Stroke *player_last_stroke(const Player *player)
{
    const FrameStrokeArray strokes = player_frame(player)->strokes;
    require(strokes.count > 0, "there is no stroke");
    return strokes.items[strokes.count - 1].stroke;
}

Vec2 player_center(const Player *player, size_t index)
{
    const FrameStrokeArray strokes = player_frame(player)->strokes;
    require(index < strokes.count, "there are only %zu strokes", strokes.count);
    return transform_apply(strokes.items[index].transform, strokes.items[index].shape->centroid);
}
