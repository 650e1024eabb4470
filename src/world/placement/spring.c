/* Placing a spring, and choosing its stiffness from what it must carry. */
#include "scene/ranges.h"
#include "world/fittings.h"
#include "world/pick.h"
#include "world/placement/plan.h"

/* How far it gives under its load, as a share of its length, and its damping ratio. */
typedef struct {
    double sag, damping;
} Tuning;

/* Between two things it is there to bounce. Within one machine it is a suspension, which works
 * through a lever and must settle. */
static const Tuning FREE = {0.3, 0.015};
static const Tuning SUSPENSION = {0.12, 0.3};

/* A spring must be as stiff in a scene with no gravity. In px/s^2. */
static const double USUAL_GRAVITY = 1000;

static const FrameStroke *loose_stroke(const Frame *frame, Id id)
{
    const FrameStroke *stroke = ARRAY_FIND_ID(frame->strokes, id);
    return stroke != NULL && !stroke->stroke->fixed ? stroke : NULL;
}

static double mass_of(const Frame *frame, const IdArray *ids)
{
    double mass = 0;
    ARRAY_EACH (const Id, id, *ids) {
        const FrameStroke *stroke = loose_stroke(frame, *id);
        mass += stroke != NULL ? frame_stroke_mass(stroke, frame->settings) : 0;
    }
    return mass;
}

/* The dot at a free end is not in the world yet. */
static double mass_of_dots(const Placement *placement, const Settings *settings)
{
    double mass = 0;
    ARRAY_EACH (const Stroke, dot, placement->edit.put.strokes) {
        InkShape *shape = ink_shape_create(dot->points, dot->point_count, dot->width, false);
        mass += live_stroke_mass(&(LiveStroke){.stroke = dot, .shape = shape}, settings);
        ink_shape_destroy(shape);
    }
    return mass;
}

static IdArray machine_of(Arena *arena, World *world, Id stroke)
{
    return loose_stroke(world_frame(world), stroke) != NULL ? world_joined(world, stroke, arena)
                                                            : (IdArray){0};
}

/* An end near a pin is meant for the pin, or a turning wheel would wind it round. */
static Vec2 snapped(const Frame *frame, Vec2 at, double reach)
{
    const Joint *pin = pick_joint_of_kind(frame, JOINT_PIN, at, greater(reach, PIN_RADIUS));
    return pin != NULL ? pin->anchor_a : at;
}

Placement placement_of_spring(Arena *arena, World *world, const Vec2 ends[2], double reach,
                              double firmness)
{
    const Frame *frame = world_frame(world);
    const Vec2 line[] = {snapped(frame, ends[0], reach), snapped(frame, ends[1], reach)};
    Plan plan = plan_begin(arena, world);
    plan_rope(&plan, line, COUNT_OF(line), reach);
    const Placement placement = plan_end(&plan);
    ARRAY_EACH (Joint, joint, placement.edit.put.joints) {
        const IdArray a = machine_of(arena, world, joint->a);
        const IdArray b = machine_of(arena, world, joint->b);
        const Tuning tuning = ids_hold(&a, joint->b) ? SUSPENSION : FREE;
        const double load = greater(greater(mass_of(frame, &a), mass_of(frame, &b)),
                                    greater(mass_of_dots(&placement, frame->settings), LEAST_MASS));
        const double stiffness = firmness * load * USUAL_GRAVITY / (tuning.sag * joint->length);
        *joint = (Joint){.id = joint->id,
                         .kind = JOINT_SPRING,
                         .a = joint->a,
                         .b = joint->b,
                         .anchor_a = joint->anchor_a,
                         .anchor_b = joint->anchor_b,
                         .length = joint->length,
                         .stiffness = stiffness,
                         .damping = 2 * tuning.damping * sqrt(stiffness * load)};
    }
    return placement;
}
