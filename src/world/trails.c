/* Trails are read from the rewind buffer, so they are right at any moment that it can show. */
#include "world/internal.h"

/* Each gap between two snapshots is drawn in this many pieces. */
enum { PIECES = 3 };

/* A stroke that went this much further than its speed accounts for, in px, was set down there. */
static const double UNEXPLAINED_TRAVEL = 8;

/* A stroke's centre of mass at one time. */
typedef struct {
    Vec2 at, velocity;
    uint32_t time;
} Waypoint;

static Waypoint waypoint_of(const FrameStroke *stroke, const Motion *motion, uint32_t time)
{
    return (Waypoint){pose_apply(motion->pose, stroke->shape->centroid), motion->velocity, time};
}

/* The cubic Hermite curve, which leaves and arrives at their velocities, and so is exact in free
 * fall. */
static Vec2 between(Waypoint from, Waypoint to, double share)
{
    const double seconds = ((double)to.time - from.time) / TICKS_PER_SECOND;
    const double rest = 1 - share;
    const Vec2 chord = vec2_lerp(from.at, to.at, smoothstep(0, 1, share));
    return vec2_along(vec2_along(chord, from.velocity, seconds * share * rest * rest), to.velocity,
                      -seconds * share * share * rest);
}

static bool is_continuous(Waypoint later, Waypoint earlier, const Settings *settings)
{
    const double seconds = (double)(later.time - earlier.time) / TICKS_PER_SECOND;
    const double speeds = vec2_length(later.velocity) + vec2_length(earlier.velocity) +
                          vec2_length(settings->gravity) * seconds;
    return vec2_distance(later.at, earlier.at) <= speeds * seconds + UNEXPLAINED_TRAVEL;
}

static Trail trail_of(const World *world, const FrameStroke *stroke, Arena *arena)
{
    const uint32_t now = world->status.time;
    Trail trail = {stroke->id, {0}};
    Waypoint later = waypoint_of(stroke, &stroke->motion, now);
    ARENA_PUSH(arena, trail.points, (TrailPoint){later.at, 0});
    while (now - later.time < TRAIL_TICKS) {
        const Snapshot *snapshot = rewind_buffer_before(&world->rewind_buffer, later.time);
        const Motion *motion = snapshot != NULL ? snapshot_motion(snapshot, stroke->id) : NULL;
        if (motion == NULL || snapshot->status.time < world->status.restarted_at) {
            break;
        }
        const Waypoint earlier = waypoint_of(stroke, motion, snapshot->status.time);
        if (!is_continuous(later, earlier, &world_scene(world)->settings)) {
            break;
        }
        for (int piece = 1; piece <= PIECES && !vec2_equal(later.at, earlier.at); piece++) {
            const double share = (double)piece / PIECES;
            const double age = (now - lerp(later.time, earlier.time, share)) / TRAIL_TICKS;
            ARENA_PUSH(arena, trail.points,
                       (TrailPoint){between(later, earlier, share), lesser(age, 1)});
        }
        later = earlier;
    }
    return trail;
}

TrailArray trails_of(const World *world, const FrameStrokeArray *strokes, Arena *arena)
{
    TrailArray trails = {0};
    ARRAY_EACH (const FrameStroke, stroke, *strokes) {
        if (stroke->stroke->trail) {
            const Trail trail = trail_of(world, stroke, arena);
            ARENA_PUSH(arena, trails, trail);
        }
    }
    return trails;
}

bool trails_advance(World *world, bool moved)
{
    Status *status = &world->status;
    for (size_t i = 0; moved && i < world->live.strokes.count; i++) {
        const LiveStroke *live = &world->live.strokes.items[i];
        if (live->stroke->trail && !live->stroke->fixed && !live->motion.asleep) {
            status->trails_end = status->time + TRAIL_TICKS;
        }
    }
    return status->time < status->trails_end;
}
