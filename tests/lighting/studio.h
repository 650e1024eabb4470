/* Frames built by hand for the lighting tests, and a brute-force reference for their light. */
#pragma once

#include "lighting/lighting.h"
#include "support/sketch.h"

typedef struct {
    Settings settings;
    Frame frame;
    Sketch sketch; /* its ink */
    Workers *workers;
    Lighting *lighting;
    Camera camera;
    Image picture;
} Studio;

/* An empty scene at midnight, pictured at one pixel a unit. */
Studio *studio_create(int width, int height);
void studio_destroy(Studio *studio);

/* The light scene as it stands now. */
const LightScene *studio_light_scene(Studio *studio);

/* A white lamp that shines all around. The pointer lasts until the next is added. */
Light *studio_add_lamp(Studio *studio, Vec2 at, double radius);

void studio_set_hour(Studio *studio, double hour);
void studio_set_view(Studio *studio, Camera camera, int width, int height);
void studio_draw(Studio *studio, LightingMode mode);

/* Channel 0, 1 or 2 of the last picture: red, green or blue. */
int studio_level(const Studio *studio, int x, int y, int channel);

/* Whether the point is on an edge, where either side's light is right. */
bool reference_is_on_edge(const LightScene *light_scene, Vec2 point);

/* The share of 1,024 points spread over the light's disc that shine on `point`, each ray being
 * tried against every edge. It is 0 inside ink. */
double reference_share(const LightScene *light_scene, const Light *light, Vec2 point);
