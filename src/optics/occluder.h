/* Small questions about one occluder, which every kind of casting asks. */
#pragma once

#include "optics/light_scene.h"

/* Edge i of a contour runs from point i to the next. */
static inline size_t contour_edge_count(const Contour *contour)
{
    return contour->closed || contour->count == 0 ? contour->count : contour->count - 1;
}

static inline Vec2 contour_next_point(const Contour *contour, size_t index)
{
    return contour->points[index + 1 < contour->count ? index + 1 : 0];
}

/* The centre of its bounding circle, in the scene. */
static inline Vec2 occluder_center(const Occluder *occluder)
{
    return transform_apply(occluder->transform, occluder->outline->center);
}

/* NO_ID names no occluder. */
static inline bool occluder_is(const Occluder *occluder, Id id)
{
    return id != NO_ID && occluder->id == id;
}

static inline bool occluder_is_lens(const Occluder *occluder)
{
    return occluder->surface == SURFACE_GLASS && occluder->index > 1;
}

static inline bool occluder_may_pass_beams(const Occluder *occluder)
{
    /* A bare edge has no inside, so it only tints whatever its index. */
    return occluder->surface != SURFACE_OPAQUE &&
           !(occluder_is_lens(occluder) && occluder->outline->contour_count > 0 &&
             occluder->outline->contours[0].closed);
}

/* What a beam meets at one edge. Whatever bends light is opaque to it, and is left to the ribbons.
 * So are a mirror's round ends, which would scatter their light too thinly to see. */
Surface occluder_surface_at(const Occluder *occluder, const Contour *contour, size_t edge);

/* Above 0 if a point of the scene is inside its solid. */
int occluder_winding(const Occluder *occluder, Vec2 point);

static inline bool occluder_contains(const Occluder *occluder, Vec2 point)
{
    return occluder_winding(occluder, point) > 0;
}

bool light_scene_has_lens_at(const LightScene *light_scene, Vec2 point);
