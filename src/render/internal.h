/* How each kind of thing in a frame looks. These only add to the context's draw list, and leave out
 * what is not in view. Their sizes are in units of the scene, unless they say otherwise. */
#pragma once

#include "render/draw_context.h"
#include "render/renderer.h"

void draw_stroke(const DrawContext *context, const FrameStroke *placed);

void draw_trail(const DrawContext *context, const Trail *trail);
void draw_velocity_arrows(const DrawContext *context);

/* The short lines behind a stroke that is falling. */
void draw_streaks(const DrawContext *context, const FrameStroke *stroke);

/* The badge that tells a token or a goal from other ink. */
void draw_role(const DrawContext *context, const FrameStroke *stroke);

/* What runs from one of a joint's anchors to the other, behind the ink. */
void draw_joint_span(const DrawContext *context, const Joint *joint);

/* What stands at its anchors, in front of the ink. */
void draw_joint_anchors(const DrawContext *context, const Joint *joint);

void draw_lamp(const DrawContext *context, const Lamp *lamp);
void draw_lantern(const DrawContext *context, const Lamp *lantern);

/* A flower's stem, if there is fixed ink close below for it to grow from. */
void draw_stem(const DrawContext *context, const Sensor *sensor);
void draw_sensor(const DrawContext *context, Fonts *fonts, const FrameSensor *placed);

void draw_zone(const DrawContext *context, Fonts *fonts, const Zone *zone);
void draw_jet(const DrawContext *context, const Jet *jet);
void draw_tap(const DrawContext *context, const Tap *tap);
void draw_water(const DrawContext *context);
void draw_label(const DrawContext *context, const Label *label);

/* The caption, or a puzzle's words and ink meter, sized to the picture whatever the camera does. */
void draw_words(const DrawContext *context, Fonts *fonts, Vec2 picture_size, const Shot *shot);

/* What VIEW_RAYS and VIEW_COLLIDERS lay over the scene. */
void draw_rays(const DrawContext *context);
void draw_colliders(const DrawContext *context, const ContactArray *contacts);
