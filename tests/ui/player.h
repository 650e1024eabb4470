/* Plays the interface as a person would, with no display: a 1280 by 720 window on a small scene,
 * where one pixel is one unit. */
#pragma once

#include "support/check.h"
#include "ui/internal.h"
#include "ui/tools/tools.h"

typedef struct {
    World *world;
    Ui *ui;
    Arena arena;
    unsigned modifiers;
    int64_t finger;
    Button button;
    Vec2 at;
} Player;

/* A scene file's members after the version, with ' for ", such as "'fog': true". */
Player player_start(const char *members, bool paused);
void player_end(Player *player);

/* A fixed floor at y = 560, for `members`. */
#define FLOOR "{'points': [[0, 560], [1280, 560]], 'fixed': true}"

void player_send(Player *player, Event event);
void player_key(Player *player, int key, unsigned modifiers);
void player_wait(Player *player, int frames);

void player_press(Player *player, Vec2 at);
void player_move(Player *player, Vec2 at);
void player_release(Player *player);
void player_click(Player *player, Vec2 at);

/* Moves in steps of a few pixels, with a frame after every few. */
void player_glide(Player *player, Vec2 to);
void player_drag(Player *player, Vec2 from, Vec2 to);

/* Presses and goes `sweep` degrees round, with a wavering hand. It does not let go. */
void player_circle(Player *player, Vec2 center, double radius, double sweep);

/* Answers each request to paste with what was last copied, as the clipboard would. */
void player_serve_pastes(Player *player);

/* Whether this text is on screen, and where. */
bool player_sees(Player *player, const char *text, Vec2 *at);

/* Where the control is that has this label or tooltip. */
Vec2 player_find(Player *player, const char *name);
void player_choose(Player *player, const char *name);

const Frame *player_frame(const Player *player);
const Stroke *player_last_stroke(const Player *player);

/* Where a stroke's centre of mass stands now. */
Vec2 player_center(const Player *player, size_t index);

#define assert_at(actual, expected_x, expected_y, tolerance)                                       \
    assert_at_most(vec2_distance(actual, vec2(expected_x, expected_y)), tolerance)
