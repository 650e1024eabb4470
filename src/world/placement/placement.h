/* Turns what the player means to add into an edit that leaves nothing tangled. Planning changes
 * nothing, so the same call serves the preview and the release. Plans live in `arena`. */
#pragma once

#include "world/world.h"

typedef enum { MARK_WELD, MARK_HINGE, MARK_CUT } MarkKind;

/* A place where the preview should say what will happen. */
typedef struct {
    MarkKind kind;
    Vec2 at;
} Mark;

typedef struct {
    Edit edit; /* puts nothing if nothing can be placed */
    ARRAY(Mark) marks;
    bool out_of_ink; /* the line was shortened to the ink that a puzzle has left */
} Placement;

/* A new stroke, in scene coordinates. It is welded where it crosses loose ink; cut where it
 * crosses fixed ink, a puzzle's own pieces or a no-draw zone; and hinged to a pin that it covers
 * or closely circles. Where the scene hinges ends, it does that, and cuts in place of welding. A
 * puzzle fixes its width, and the scene's pen gives its mass.
 *
 * The line may shift by a few pixels: a wheel is centred on its pin, and ink that only grazes an
 * obstacle is moved or shrunk clear. Fixed ink passes through fixed ink, except a puzzle's own. */
Placement placement_of_stroke(Arena *arena, World *world, const Stroke *stroke);

/* A pin: on one stroke it hinges it to the background, on two it hinges them together, and every
 * weld under it becomes a hinge. The last of the joints is the one to give a motor. Where fixed ink
 * has cut loose ink, it mends the cut and hinges the two. `reach` is how far from ink the pointer
 * may be. */
Placement placement_of_pin(Arena *arena, World *world, Vec2 at, double reach);

/* A rope along `path`, tied to the ink at each end or else to the background. An end in the air
 * that would leave nothing to swing gets a small dot, and a lamp there rides on that dot. */
Placement placement_of_rope(Arena *arena, World *world, const Vec2 *path, size_t count,
                            double reach);

/* A spring, at rest, tied as a straight rope would be. With a `firmness` of 1 it gives a little
 * under the weight of what it is tied to; with 2, half as much. */
Placement placement_of_spring(Arena *arena, World *world, const Vec2 ends[2], double reach,
                              double firmness);

/* The stroke that a rope's end at `*at` would be tied to, or NULL: the ink there, or what carries
 * the bulb there. `*at` is moved to the knot. */
const FrameStroke *placement_rope_hold(const Frame *frame, Vec2 *at, double reach);

/* A lamp, carried by the stroke or the rope's end that it is on, if any. A lamp with an id is
 * moved; one without is added. */
Placement placement_of_lamp(Arena *arena, World *world, const Lamp *lamp, double reach);
