/* The ranges of all that is not an item: settings, the fog's memory, and inputs. */
#include "scene/limits.h"
#include "scene/ranges.h"
#include "scene/validate.h"

static bool sky_within(double hour, double day_length, Error *error)
{
    return range_check("sky.hour", hour, 0, 24, error) &&
           range_check("sky.day_length", day_length, 0, LIMIT_COORDINATE, error);
}

static bool view_within(const SceneView *view, Error *error)
{
    return range_check_point("view.at", view->at, error) &&
           (vec2_equal(view->size, vec2(0, 0)) ||
            range_check_pair("view.size", view->size, 1, LIMIT_SIDE, error));
}

/* One after another, as a hand pours, so that there is at most one for each tick. */
static bool pours_within(const PourArray *pours, Error *error)
{
    double earliest = 0;
    for (size_t i = 0; i < pours->count; i++) {
        const Pour *pour = &pours->items[i];
        if (!range_check_point("at", pour->at, error) ||
            !range_check("rate", pour->rate, 0, LIMIT_FLOW, error) ||
            !range_check("start", pour->start, earliest, LIMIT_SOLUTION_SECONDS, error) ||
            !range_check("seconds", pour->seconds, 0, LIMIT_SOLUTION_SECONDS, error)) {
            return FAIL_AT(error, "puzzle.pours[%zu]", i);
        }
        earliest = greater(earliest, pour->start + pour->seconds - 0.5 / TICKS_PER_SECOND);
    }
    return true;
}

static bool puzzle_within(const Puzzle *puzzle, Error *error)
{
    return pours_within(&puzzle->pours, error) &&
           range_check("puzzle.quick", puzzle->quick, 0, LIMIT_SECONDS, error) &&
           range_check("puzzle.ink", puzzle->ink, 0, GREATEST_FORCE, error) &&
           range_check("puzzle.width", puzzle->width, LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH, error) &&
           range_check("puzzle.hold", puzzle->hold, 0, LIMIT_SECONDS, error) &&
           range_check("puzzle.held", puzzle->held, 0, LIMIT_SECONDS, error) &&
           range_check("puzzle.spent", puzzle->spent, 0, GREATEST_FORCE, error) &&
           range_check("puzzle.peak", puzzle->peak, 0, GREATEST_FORCE, error);
}

bool validate_settings(const Settings *settings, Error *error)
{
    if (settings->size.x > LIMIT_SIDE || settings->size.y > LIMIT_SIDE) {
        return FAIL(error, "size: %.15g by %.15g is past the limit of %d px a side",
                    settings->size.x, settings->size.y, LIMIT_SIDE);
    }
    return range_check_pair("size", settings->size, 1, LIMIT_SIDE, error) &&
           range_check_point("gravity", settings->gravity, error) &&
           range_check("lampblack", settings->version, 1, NEWEST_SCENE_VERSION, error) &&
           range_check("air", settings->air, 0, GREATEST_AIR, error) &&
           view_within(&settings->view, error) &&
           sky_within(settings->hour, settings->day_length, error) &&
           range_check("hinges.reach", settings->hinge_reach, 0, LIMIT_MAX_WIDTH, error) &&
           range_check("hinges.friction", settings->hinge_friction, 0, GREATEST_FORCE, error) &&
           range_check("pen.friction", settings->pen_friction, 0, 1, error) &&
           range_check("pen.bounce", settings->pen_bounce, 0, 1, error) &&
           (settings->pen_density == 0 ||
            range_check("pen.density", settings->pen_density, LEAST_MASS, 1000, error)) &&
           range_check_point("token_bounds", settings->token_bounds.min, error) &&
           range_check_point("token_bounds", settings->token_bounds.max, error) &&
           (!settings->puzzle.present || puzzle_within(&settings->puzzle, error));
}

bool validate_fog(const FogMemory *seen, Error *error)
{
    if (seen->levels == NULL) {
        return true;
    }
    bool valid = range_check_pair("seen", vec2(seen->columns, seen->rows), 1, LIMIT_SIDE, error);
    for (int cell = 0; valid && cell < seen->columns * seen->rows; cell++) {
        valid = range_check("seen", seen->levels[cell], 0, FOG_LEVELS - 1, error);
    }
    return valid;
}

bool validate_input(const Input *input, Error *error)
{
    switch (input->kind) {
    case INPUT_EDIT:
        return input->edit != NULL || FAIL(error, "edit: is missing");
    case INPUT_GRAB:
    case INPUT_PULL:
        return range_check_point("at", input->at, error);
    case INPUT_MOVE:
        return range_check_pose("pose", input->pose, error);
    case INPUT_TRANSFORM:
        return range_check_point("about", input->affine.center, error) &&
               range_check("scale", fabs(input->affine.scale.x), LEAST_SCALE, 1 / LEAST_SCALE,
                           error) &&
               range_check("scale", fabs(input->affine.scale.y), LEAST_SCALE, 1 / LEAST_SCALE,
                           error) &&
               range_check_pose("pose", input->affine.pose, error);
    case INPUT_LANTERN:
        return input->lantern == NULL || ITEM_KINDS[ITEM_LAMP].check(input->lantern, error) ||
               FAIL_AT(error, "lamp");
    case INPUT_SKY:
        return sky_within(input->hour, input->day_length, error);
    case INPUT_POUR:
        return range_check_point("at", input->at, error) &&
               range_check("rate", input->rate, 0, LIMIT_FLOW, error);
    case INPUT_FILL:
        return scene_water_check_fill("box", input->box, error);
    case INPUT_SOAK:
        return range_check_point("from", input->from, error) &&
               range_check_point("at", input->at, error) &&
               range_check("radius", input->radius, 0, LIMIT_OFFSET, error);
    case INPUT_DRIVE:
        return range_check("x", input->axes.x, -1, 1, error) &&
               range_check("y", input->axes.y, -1, 1, error);
    case INPUT_UNDO:
    case INPUT_REDO:
    case INPUT_RESTART:
    case INPUT_REWIND:
    case INPUT_RELEASE:
        break;
    }
    return true;
}
