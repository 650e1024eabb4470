#include "scene/ranges.h"

#include "scene/limits.h"

/* NaN is within nothing. */
bool range_check(const char *key, double value, double low, double high, Error *error)
{
    return (value >= low && value <= high) ||
           FAIL(error, "%s: must be from %.15g to %.15g, not %.15g", key, low, high, value);
}

bool range_check_signed(const char *key, double value, Error *error)
{
    return range_check(key, value, -LIMIT_COORDINATE, LIMIT_COORDINATE, error);
}

bool range_check_pair(const char *key, Vec2 pair, double low, double high, Error *error)
{
    return range_check(key, pair.x, low, high, error) && range_check(key, pair.y, low, high, error);
}

static bool is_coordinate(Vec2 point)
{
    return fabs(point.x) <= LIMIT_COORDINATE && fabs(point.y) <= LIMIT_COORDINATE;
}

bool range_check_point(const char *key, Vec2 point, Error *error)
{
    return is_coordinate(point) ||
           FAIL(error, "%s: [%.15g, %.15g] is past the limit: each must be within ±%d", key,
                point.x, point.y, LIMIT_COORDINATE);
}

bool range_check_points(const char *key, const Vec2 *points, size_t count, Error *error)
{
    if (count > LIMIT_POINTS) {
        return FAIL(error, "%s: %zu points is past the limit of %d", key, count, LIMIT_POINTS);
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_coordinate(points[i])) {
            Error place;
            error_set(&place, "%s[%zu]", key, i);
            return range_check_point(place.message, points[i], error);
        }
    }
    return true;
}

bool range_check_pose(const char *key, Pose pose, Error *error)
{
    return range_check_pair(key, pose.offset, -LIMIT_OFFSET, LIMIT_OFFSET, error) &&
           range_check(key, pose.angle, -GREATEST_FORCE, GREATEST_FORCE, error);
}
