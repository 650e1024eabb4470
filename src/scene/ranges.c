#include "scene/ranges.h"

#include "scene/limits.h"

/* Lighter or heavier than these, and the solver's sums lose all their digits. */
static const double LEAST_MASS = 1e-6;
static const double GREATEST_MASS = 1e9;

/* Forces and torques are mass times length, so they need more room than either. */
static const double GREATEST_FORCE = 1e12;

/* NaN is within nothing. */
static bool within(const char *key, double value, double low, double high, Error *error)
{
    return (value >= low && value <= high) ||
           FAIL(error, "%s: must be from %.15g to %.15g, not %.15g", key, low, high, value);
}

static bool signed_within(const char *key, double value, Error *error)
{
    return within(key, value, -LIMIT_COORDINATE, LIMIT_COORDINATE, error);
}

static bool pair_within(const char *key, Vec2 pair, double low, double high, Error *error)
{
    return within(key, pair.x, low, high, error) && within(key, pair.y, low, high, error);
}

static bool is_coordinate(Vec2 point)
{
    return fabs(point.x) <= LIMIT_COORDINATE && fabs(point.y) <= LIMIT_COORDINATE;
}

static bool point_within(const char *key, Vec2 point, Error *error)
{
    return is_coordinate(point) ||
           FAIL(error, "%s: [%.15g, %.15g] is past the limit: each must be within ±%d", key,
                point.x, point.y, LIMIT_COORDINATE);
}

static bool points_within(const char *key, const Vec2 *points, size_t count, Error *error)
{
    if (count > LIMIT_POINTS) {
        return FAIL(error, "%s: %zu points is past the limit of %d", key, count, LIMIT_POINTS);
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_coordinate(points[i])) {
            Error place;
            error_set(&place, "%s[%zu]", key, i);
            return point_within(place.message, points[i], error);
        }
    }
    return true;
}

static bool pose_within(const char *key, Pose pose, Error *error)
{
    return pair_within(key, pose.offset, -LIMIT_OFFSET, LIMIT_OFFSET, error) &&
           within(key, pose.angle, -GREATEST_FORCE, GREATEST_FORCE, error);
}

static bool width_within(const Stroke *stroke, Error *error)
{
    if (stroke->width == 0) {
        return stroke->fixed ||
               FAIL(error, "width: must be from %d to %d; only a fixed stroke may have width 0",
                    LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH);
    }
    return within("width", stroke->width, LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH, error);
}

bool ranges_of_stroke(const Stroke *stroke, Error *error)
{
    if (stroke->point_count == 0) {
        return FAIL(error, "points: a stroke needs at least one point");
    }
    return points_within("points", stroke->points, stroke->point_count, error) &&
           width_within(stroke, error) &&
           within("material", stroke->material, MATERIAL_INK, MATERIAL_GLASS, error) &&
           within("friction", stroke->friction, 0, 1, error) &&
           within("bounce", stroke->bounce, 0, 1, error) &&
           (stroke->mass == 0 || within("mass", stroke->mass, LEAST_MASS, GREATEST_MASS, error)) &&
           point_within("velocity", stroke->velocity, error) &&
           signed_within("spin", stroke->spin, error) && pose_within("home", stroke->home, error);
}

bool ranges_of_joint(const Joint *joint, Error *error)
{
    const bool rope = joint->kind == JOINT_ROPE;
    return point_within(rope ? "from" : "at", joint->anchor_a, error) &&
           point_within(rope ? "to" : "at", joint->anchor_b, error) &&
           signed_within("motor", joint->motor, error) &&
           within("friction", joint->friction, 0, GREATEST_FORCE, error) &&
           within("length", joint->length, 0, LIMIT_OFFSET, error) &&
           points_within("path", joint->path, joint->path_count, error);
}

bool ranges_of_lamp(const Lamp *lamp, Error *error)
{
    return point_within("at", lamp->at, error) &&
           within("intensity", lamp->intensity, 0, LIMIT_INTENSITY, error) &&
           within("reach", lamp->reach, 1, LIMIT_COORDINATE, error) &&
           within("radius", lamp->radius, 0, LIMIT_RADIUS, error) &&
           signed_within("direction", lamp->direction, error) &&
           within("spread", lamp->spread, 1, 360, error);
}

bool ranges_of_sensor(const Sensor *sensor, Error *error)
{
    return point_within("at", sensor->at, error) &&
           within("threshold", sensor->threshold, 0, 1, error);
}

bool ranges_of_zone(const Zone *zone, Error *error)
{
    return point_within("at", zone->at, error) &&
           pair_within("size", zone->size, 0, LIMIT_OFFSET, error);
}

bool ranges_of_jet(const Jet *jet, Error *error)
{
    return point_within("at", jet->at, error) &&
           pair_within("size", jet->size, 0, LIMIT_OFFSET, error) &&
           pair_within("force", jet->force, -GREATEST_FORCE, GREATEST_FORCE, error);
}

static bool sky_within(double hour, double day_length, Error *error)
{
    return within("sky.hour", hour, 0, 24, error) &&
           within("sky.day_length", day_length, 0, LIMIT_COORDINATE, error);
}

static bool puzzle_within(const Puzzle *puzzle, Error *error)
{
    return within("puzzle.ink", puzzle->ink, 0, GREATEST_FORCE, error) &&
           within("puzzle.width", puzzle->width, LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH, error) &&
           within("puzzle.hold", puzzle->hold, 0, LIMIT_SECONDS, error) &&
           within("puzzle.held", puzzle->held, 0, LIMIT_SECONDS, error) &&
           within("puzzle.spent", puzzle->spent, 0, GREATEST_FORCE, error) &&
           within("puzzle.peak", puzzle->peak, 0, GREATEST_FORCE, error);
}

bool ranges_of_settings(const Settings *settings, Error *error)
{
    if (settings->size.x > LIMIT_SIDE || settings->size.y > LIMIT_SIDE) {
        return FAIL(error, "size: %.15g by %.15g is past the limit of %d px a side",
                    settings->size.x, settings->size.y, LIMIT_SIDE);
    }
    return pair_within("size", settings->size, 1, LIMIT_SIDE, error) &&
           point_within("gravity", settings->gravity, error) &&
           sky_within(settings->hour, settings->day_length, error) &&
           within("hinges.reach", settings->hinge_reach, 0, LIMIT_MAX_WIDTH, error) &&
           within("hinges.friction", settings->hinge_friction, 0, GREATEST_FORCE, error) &&
           within("pen.friction", settings->pen_friction, 0, 1, error) &&
           within("pen.bounce", settings->pen_bounce, 0, 1, error) &&
           (settings->pen_density == 0 ||
            within("pen.density", settings->pen_density, LEAST_MASS, 1000, error)) &&
           point_within("token_bounds", settings->token_bounds.min, error) &&
           point_within("token_bounds", settings->token_bounds.max, error) &&
           (!settings->puzzle.present || puzzle_within(&settings->puzzle, error));
}

bool ranges_of_fog(const FogMemory *seen, Error *error)
{
    if (seen->levels == NULL) {
        return true;
    }
    bool valid = pair_within("seen", vec2(seen->columns, seen->rows), 1, LIMIT_SIDE, error);
    for (int cell = 0; valid && cell < seen->columns * seen->rows; cell++) {
        valid = within("seen", seen->levels[cell], 0, FOG_LEVELS - 1, error);
    }
    return valid;
}

bool ranges_of_input(const Input *input, Error *error)
{
    switch (input->kind) {
    case INPUT_GRAB:
    case INPUT_PULL:
        return point_within("at", input->at, error);
    case INPUT_MOVE:
        return pose_within("pose", input->pose, error);
    case INPUT_LANTERN:
        return input->lantern == NULL || ranges_of_lamp(input->lantern, error) ||
               FAIL_AT(error, "lamp");
    case INPUT_SKY:
        return sky_within(input->hour, input->day_length, error);
    default:
        return true;
    }
}
