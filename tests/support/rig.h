/* Drives physics by itself, as the world would. Strokes and joints get the ids 1, 2, 3 and so on
 * unless they have one, and changes are synced before the next step. */
#pragma once

#include "world/waking.h"

typedef struct {
    Physics *physics;
    Settings settings;
    LiveStrokeArray strokes;
    JointArray joints;
    JetArray jets;

    bool synced; /* clear it after changing any of the above by hand */
    Id last_id;
    ARRAY(InkShape *) shapes;
    Arena source; /* of the scene that it was made from, if it owns that */
    Arena arena;  /* for the caller's use too */
} Rig;

/* The version of the scenes that rig_create begins. It is 1 until it is set. */
extern uint32_t rig_version;

Rig rig_create(void);
Rig rig_of_scene(const Scene *scene);
void rig_destroy(Rig *rig);

Id rig_add(Rig *rig, Stroke stroke);
Id rig_add_joint(Rig *rig, Joint joint);

/* These go before and after a change by hand, to wake what it disturbs. */
Supports rig_begin_edit(Rig *rig);
void rig_end_edit(Rig *rig, const Supports *before);

/* A stroke or a joint, as an edit. A stroke takes its joints with it. */
void rig_remove(Rig *rig, Id id);

/* A stroke with the defaults, not yet added. The points are copied. */
Stroke rig_polyline(Rig *rig, const Vec2 *points, size_t count, double width);
Stroke rig_line(Rig *rig, Vec2 from, Vec2 to, double width);

Id rig_add_line(Rig *rig, Vec2 from, Vec2 to, double width);
Id rig_add_fixed(Rig *rig, Vec2 from, Vec2 to, double width);

void rig_sync(Rig *rig);

/* Returns what physics_step does. */
bool rig_step(Rig *rig);

/* Returns the seconds after which nothing stirred, or INFINITY if something still does. */
double rig_run(Rig *rig, double seconds);

LiveStroke *rig_stroke(const Rig *rig, Id id);

/* Where one of a stroke's points stands now. */
Vec2 rig_point(const Rig *rig, Id id, size_t index);

/* The largest y among its points. */
double rig_lowest(const Rig *rig, Id id);

/* How many pairs of strokes have centre lines that cross, by trying every pair of segments. */
size_t rig_crossed_pairs(const Rig *rig);
