/* The same pile in Box2D 2.4: one box a segment, with Box2D's own defaults and advice. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Peer Peer;

/* Units are pixels, as in a scene. */
Peer *peer_create(double gravity);
void peer_destroy(Peer *peer);

/* `coordinates` holds x and y for each of `count` points. */
void peer_add_stroke(Peer *peer, const double *coordinates, size_t count, double width, int fixed);

/* One tick of 1/60 s. */
void peer_step(Peer *peer);

#ifdef __cplusplus
}
#endif
