#include "ink/circle.h"

#include "base/segment.h"

static const double WIDEST_SIDE = 2 * PI / 11.5;
static const double ERROR_SHARE = 0.025;
static const double LEAST_ERROR = 0.5;
static const double GREATEST_ERROR = 2;

InkCircle ink_circle(const Vec2 *line, size_t count, double half_width, Vec2 center)
{
    if (count < 12) {
        return (InkCircle){0};
    }
    double nearest = INFINITY;
    double furthest = vec2_distance(center, line[0]);
    double turned = 0;
    double weighted = 0;
    for (size_t i = 1; i < count; i++) {
        const Vec2 from = vec2_sub(line[i - 1], center);
        const Vec2 to = vec2_sub(line[i], center);
        nearest = lesser(nearest, segment_distance(from, to, vec2(0, 0)));
        furthest = greater(furthest, vec2_length(to));
        if (furthest - nearest > 2 * GREATEST_ERROR) {
            return (InkCircle){0};
        }
        const double angle = atan2(vec2_cross(from, to), vec2_dot(from, to));
        if (fabs(angle) > WIDEST_SIDE) {
            return (InkCircle){0};
        }
        turned += angle;
        /* Simpson's rule. */
        weighted +=
            angle * (vec2_length(from) + 2 * vec2_length(vec2_add(from, to)) + vec2_length(to)) / 6;
    }
    if (fabs(turned) < PI) {
        return (InkCircle){0};
    }
    const double radius = weighted / turned;
    const bool shut = (2 * PI - fabs(turned)) * radius <= 2 * half_width + LEAST_ERROR;
    const bool even =
        furthest - nearest <= 2 * clamp(ERROR_SHARE * radius, LEAST_ERROR, GREATEST_ERROR);
    return shut && even ? (InkCircle){radius, greater(furthest - radius, radius - nearest)}
                        : (InkCircle){0};
}
