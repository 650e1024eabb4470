/* How each kind of thing in a frame looks. These only add to the sheet's draw list, and leave out
 * what is not in view. Their sizes are in units of the scene, unless they say otherwise. */
#pragma once

#include "render/renderer.h"
#include "render/sheet.h"

void draw_stroke(const Sheet *sheet, const FrameStroke *placed);

/* The trails behind a stroke that is falling. */
void draw_streaks(const Sheet *sheet, const FrameStroke *stroke);

/* The badge that tells a token or a goal from other ink. */
void draw_role(const Sheet *sheet, const FrameStroke *stroke);

void draw_rope(const Sheet *sheet, const Joint *rope);

/* A pin, a motor, a weld, or the knots at a rope's ends. */
void draw_joint(const Sheet *sheet, const Joint *joint);

void draw_lamp(const Sheet *sheet, const Lamp *lamp);
void draw_lantern(const Sheet *sheet, const Lamp *lantern);

/* A flower's stem, if there is fixed ink close below for it to grow from. */
void draw_stem(const Sheet *sheet, const Sensor *sensor);
void draw_sensor(const Sheet *sheet, Fonts *fonts, const FrameSensor *placed);

void draw_zone(const Sheet *sheet, Fonts *fonts, const Zone *zone);
void draw_jet(const Sheet *sheet, const Jet *jet);

/* The caption, or a puzzle's words and ink meter, sized to the picture whatever the camera does. */
void draw_words(const Sheet *sheet, Fonts *fonts, Vec2 picture_size, double pending_ink,
                double title_fade);

/* What VIEW_RAYS and VIEW_COLLIDERS lay over the scene. */
void draw_rays(const Sheet *sheet);
void draw_colliders(const Sheet *sheet, const ContactArray *contacts);
