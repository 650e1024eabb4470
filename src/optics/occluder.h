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

/* What light meets at one edge. The tight curves of a mirror's round ends and corners are opaque:
 * a true curve would scatter its light too thinly to see, but flat edges would throw streaks. */
Surface occluder_surface_at(const Occluder *occluder, const Contour *contour, size_t edge);

/* Whether a point of the scene is inside its solid. */
bool occluder_contains(const Occluder *occluder, Vec2 point);
