#include "support/drop.h"

#include "support/pile.h"
#include "support/rig.h"

static const double HEIGHT = 700;
static const double TOP_THROW = 3000;
static const double TOP_SPIN = 1440;
static const double PLANK_REACH = 600;
enum { TRIAL_TICKS = 2 * TICKS_PER_SECOND };

typedef enum { ONTO_FLOOR, ONTO_STROKE, ONTO_PLANK, TARGET_COUNT } Target;

/* Thin ink is what fails, so half of all strokes are under 5 px. */
static double pick_width(Random *random)
{
    const double widths[] = {2, 2, 3, 4, 6, 10, 20, 40};
    return widths[random_below(random, COUNT_OF(widths))];
}

static Id add_target(Rig *rig, Random *random, Target target)
{
    const double width = pick_width(random);
    if (target == ONTO_PLANK) {
        Stroke plank = rig_line(rig, vec2(-PLANK_REACH, -60), vec2(PLANK_REACH, -60), width);
        plank.asleep = true;
        return rig_add(rig, plank);
    }
    if (target == ONTO_STROKE) {
        rig_add(rig, pile_scribble(&rig->arena, random, vec2(0, -85), 60, width));
        rig_run(rig, 0.75);
    }
    return NO_ID;
}

static Id add_missile(Rig *rig, Random *random, bool thrown)
{
    const double radius = random_between(random, 10, 100);
    const Vec2 heading = vec2_from_degrees(thrown ? random_between(random, 55, 125) : 90);
    const Vec2 start = vec2_scale(heading, thrown ? -400 : -HEIGHT - radius);
    Stroke stroke = pile_scribble(&rig->arena, random, start, radius, pick_width(random));
    if (thrown) {
        stroke.velocity = vec2_scale(heading, random_between(random, TOP_THROW / 2, TOP_THROW));
        stroke.spin = random_between(random, -TOP_SPIN, TOP_SPIN);
    }
    return rig_add(rig, stroke);
}

/* Where the missile's first point is, in the plank's coordinates. */
static Vec2 against_plank(const Rig *rig, Id missile, Id plank)
{
    const Transform place = pose_transform(rig_stroke(rig, plank)->motion.pose);
    return vec2_sub(transform_undo(place, rig_point(rig, missile, 0)), vec2(0, -60));
}

static DropOutcome watch(Rig *rig, Id floor, Id missile, Id plank)
{
    for (int tick = 0; tick < TRIAL_TICKS && rig_step(rig); tick++) {
        if (rig_crossed_pairs(rig) > 0) {
            return DROP_TANGLED;
        }
        ARRAY_EACH (const LiveStroke, live, rig->strokes) {
            if (live->id != floor && rig_lowest(rig, live->id) > 0) {
                return DROP_TUNNELLED;
            }
        }
        const Vec2 at = plank != NO_ID ? against_plank(rig, missile, plank) : vec2(0, -1);
        if (fabs(at.x) > PLANK_REACH) {
            plank = NO_ID; /* past its end, either side is fair */
        } else if (at.y > 0) {
            return DROP_TUNNELLED;
        }
    }
    return DROP_CLEAN;
}

DropOutcome drop_trial(uint64_t seed)
{
    Random random = {seed};
    Rig rig = rig_create();
    const double floor_width = random_below(&random, 4) == 0 ? 0 : 2;
    const Id floor = rig_add_fixed(&rig, vec2(-20000, 0), vec2(20000, 0), floor_width);
    const Id plank = add_target(&rig, &random, (Target)(seed / 2 % TARGET_COUNT));
    const Id missile = add_missile(&rig, &random, seed % 2 == 1);
    const DropOutcome outcome = watch(&rig, floor, missile, plank);
    rig_destroy(&rig);
    return outcome;
}
