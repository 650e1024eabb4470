/* The interface, with no display: events in; inputs to a world, requests and a draw list out. */
#pragma once

#include "render/renderer.h"
#include "ui/event.h"
#include "ui/request.h"
#include "ui/widgets/widgets.h"
#include "world/world.h"

typedef struct Ui Ui;

Ui *ui_create(void);
void ui_destroy(Ui *ui);

/* The world to play in, which stays the caller's. Gestures end, and the camera shows its view. */
void ui_set_world(Ui *ui, World *world, bool paused);

/* The picture's size, and how many of its pixels make one step of the pointer. */
void ui_resize(Ui *ui, int width, int height, double density);

/* Until it is told, the interface is in a desktop window. */
void ui_set_device(Ui *ui, Device device);

/* The text field that had the focus when the interface was last drawn. */
TextFocus ui_text_focus(const Ui *ui);

/* The part of the scene that is in the picture. */
Box ui_shown(const Ui *ui);

/* Whether a label is being typed. */
bool ui_is_typing(const Ui *ui);

/* What the plot has recorded, in `arena`. */
const char *ui_plot_csv(const Ui *ui, Arena *arena);

/* Screens that belong to the caller, such as lists and prompts: `describe` is called in every
 * pass, after the toolbar and under the notices. It must not call ui_set_world or ui_on_event. */
void ui_set_screens(Ui *ui, void (*describe)(Widgets *widgets, void *context), void *context);

void ui_on_event(Ui *ui, const Event *event);

/* Lets `seconds` of wall time pass: timers run, live gestures log their input, and the world
 * takes the ticks that are due, each followed by `after_tick` if that is not NULL. */
void ui_advance(Ui *ui, double seconds, void (*after_tick)(void *context), void *context);

/* The world also waits while a screen has a scrim up. */
void ui_set_paused(Ui *ui, bool paused);
bool ui_is_paused(const Ui *ui);

/* Makes an edit in the world in play, as a tool would. */
bool ui_edit(Ui *ui, const Edit *edit, Error *error);

/* What the scenery tool stamps, which stays the caller's: each is a stroke with a name, and those
 * that follow it with none. */
void ui_set_props(Ui *ui, StrokeArray props);

/* Every stroke goes back to where it began. */
void ui_restart(Ui *ui);

/* Whether nothing will change until the next event. */
bool ui_is_idle(const Ui *ui);

/* What to draw of the world, how, and what to paint over it. Each is valid until its next call. */
const Frame *ui_frame(const Ui *ui);
Shot ui_shot(Ui *ui);
const DrawList *ui_draw(Ui *ui);

/* Takes the oldest thing that the interface wants done outside itself, if there is one. */
bool ui_next_request(Ui *ui, Request *request);

/* What was last copied or cut; and the adding of valid items, of which there is at least one, at
 * the pointer. */
const Items *ui_copied(const Ui *ui);
void ui_paste(Ui *ui, const Items *items);

/* The part of the scene that is in view; and puts such items near the top of it, to fall. */
Box ui_drop_area(const Ui *ui);
bool ui_drop(Ui *ui, const Items *items, Error *error);

/* Shows a line of text for a while; an error stays until it is dismissed. */
void ui_notify(Ui *ui, const char *text, bool is_error);

/* For sound: how fast the pen is moving on the paper, in pixels a second. */
double ui_pen_speed(const Ui *ui);
bool ui_is_muted(const Ui *ui);

/* Seconds spent on the last frame outside the interface, for the frame-time display. */
void ui_report_times(Ui *ui, RenderTimes render, double present);
