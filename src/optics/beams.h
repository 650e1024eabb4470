/* Follows light through flat mirrors and tinting glass, by the method of images. Light that has met
 * neither is left out. A mirror keeps 90%, on either side. Glass tints once for each stroke that a
 * ray crosses between one mirror and the next.
 *
 * The work is bounded by a `share` of what one light alone may do, and when it runs out the
 * faintest beams are the ones left out. The beams are put in `arena`. What is left in `scratch`,
 * which may be the same, is not needed. */
#pragma once

#include "optics/beam.h"
#include "optics/light_scene.h"

#define MIRROR_SHARE 0.9F

/* A ray that has met this many mirrors stops at the next. */
enum { MOST_BOUNCES = 8 };

/* The light must already be clear of ink. */
BeamArray beams_from_light(Arena *arena, Arena *scratch, const LightScene *light_scene, Light light,
                           double share);

BeamArray beams_from_sun(Arena *arena, Arena *scratch, const LightScene *light_scene, Vec2 heading,
                         double share);
