/* Other ways to find what a point sees. Each takes edges in the scene, as x, y, x, y, among which
 * are the four sides of the bounds. This header is read as C and as C++. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Builds CGAL's exact arrangement of the edges and its triangulation, then finds the area seen
 * from each of `eyes` (as x, y) by triangular expansion. */
void cgal_areas(const double *edges, size_t edge_count, const double *eyes, size_t eye_count,
                double *areas);

typedef struct Box2dCaster Box2dCaster;

Box2dCaster *box2d_create(const double *edges, size_t edge_count);
void box2d_destroy(Box2dCaster *caster);

/* The area of the fan through the hits of evenly spread rays, as box2dlights casts them. */
double box2d_area(const Box2dCaster *caster, double x, double y, double reach, int ray_count);

#ifdef __cplusplus
}
#endif
