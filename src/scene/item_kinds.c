#include "scene/item_kinds.h"

#include <string.h>

#include "base/utf8.h"
#include "scene/limits.h"
#include "scene/ranges.h"

static bool width_within(const Stroke *stroke, Error *error)
{
    if (stroke->width == 0) {
        return stroke->fixed ||
               FAIL(error, "width: must be from %d to %d; only a fixed stroke may have width 0",
                    LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH);
    }
    return range_check("width", stroke->width, LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH, error);
}

static bool check_stroke(const void *item, Error *error)
{
    const Stroke *stroke = item;
    if (stroke->point_count == 0) {
        return FAIL(error, "points: a stroke needs at least one point");
    }
    return range_check_points("points", stroke->points, stroke->point_count, error) &&
           width_within(stroke, error) &&
           range_check("material", stroke->material, MATERIAL_INK, MATERIAL_GLASS, error) &&
           range_check("friction", stroke->friction, 0, 1, error) &&
           range_check("bounce", stroke->bounce, 0, 1, error) &&
           (stroke->mass == 0 ||
            range_check("mass", stroke->mass, LEAST_MASS, GREATEST_MASS, error)) &&
           (stroke->density == 0 ||
            range_check("density", stroke->density, LEAST_DENSITY, GREATEST_DENSITY, error)) &&
           range_check("index", stroke->index, 1, GREATEST_INDEX, error) &&
           range_check("dispersion", stroke->dispersion, 0, GREATEST_DISPERSION, error) &&
           range_check_point("velocity", stroke->velocity, error) &&
           range_check_signed("spin", stroke->spin, error) &&
           range_check_pose("home", stroke->home, error) &&
           range_check_point("home_motion.velocity", stroke->home_motion.velocity, error) &&
           range_check_signed("home_motion.spin", stroke->home_motion.spin, error);
}

static bool check_joint(const void *item, Error *error)
{
    const Joint *joint = item;
    if (joint->a == NO_ID) {
        return FAIL(error, "a: a joint needs a stroke");
    }
    if (joint->a == joint->b) {
        return FAIL(error, "b: is the same stroke as a");
    }
    if (joint->drive != DRIVE_NONE && !joint->motorized) {
        return FAIL(error, "drive: needs a \"motor\", whose speed it multiplies");
    }
    const bool spans = JOINT_KINDS[joint->kind].two_anchors;
    return range_check_point(spans ? "from" : "at", joint->anchor_a, error) &&
           range_check_point(spans ? "to" : "at", joint->anchor_b, error) &&
           range_check_signed("motor", joint->motor, error) &&
           range_check("friction", joint->friction, 0, GREATEST_FORCE, error) &&
           range_check("length", joint->length, 0, LIMIT_OFFSET, error) &&
           range_check("stiffness", joint->stiffness, 0, GREATEST_FORCE, error) &&
           range_check("damping", joint->damping, 0, GREATEST_FORCE, error) &&
           range_check_points("path", joint->path, joint->path_count, error);
}

static bool check_lamp(const void *item, Error *error)
{
    const Lamp *lamp = item;
    return range_check_point("at", lamp->at, error) &&
           range_check("intensity", lamp->intensity, 0, LIMIT_INTENSITY, error) &&
           range_check("reach", lamp->reach, 1, LIMIT_COORDINATE, error) &&
           range_check("radius", lamp->radius, 0, LIMIT_RADIUS, error) &&
           range_check_signed("direction", lamp->direction, error) &&
           (lamp->beam == 0 ||
            range_check("beam", lamp->beam, LIMIT_MIN_BEAM, LIMIT_MAX_BEAM, error)) &&
           range_check("spread", lamp->spread, 1, 360, error);
}

static bool check_sensor(const void *item, Error *error)
{
    const Sensor *sensor = item;
    return range_check_point("at", sensor->at, error) &&
           range_check("radius", sensor->radius, 0, LIMIT_RADIUS, error) &&
           range_check("threshold", sensor->threshold, 0, 1, error);
}

static bool check_zone(const void *item, Error *error)
{
    const Zone *zone = item;
    return range_check_point("at", zone->at, error) &&
           range_check_pair("size", zone->size, 0, LIMIT_OFFSET, error);
}

static bool check_jet(const void *item, Error *error)
{
    const Jet *jet = item;
    return range_check_point("at", jet->at, error) &&
           range_check_pair("size", jet->size, 0, LIMIT_OFFSET, error) &&
           range_check_pair("force", jet->force, -GREATEST_FORCE, GREATEST_FORCE, error);
}

static bool check_label(const void *item, Error *error)
{
    const Label *label = item;
    if (label->text == NULL || !utf8_is_valid(label->text)) {
        return FAIL(error, "text: a label needs text, in UTF-8");
    }
    if (strlen(label->text) > LIMIT_LABEL_BYTES) {
        return FAIL(error, "text: past the limit of %d bytes", LIMIT_LABEL_BYTES);
    }
    return range_check_point("at", label->at, error) &&
           range_check("size", label->size, LIMIT_MIN_LABEL_SIZE, LIMIT_MAX_LABEL_SIZE, error);
}

static bool check_tap(const void *item, Error *error)
{
    const Tap *tap = item;
    return range_check_point("at", tap->at, error) &&
           range_check_signed("direction", tap->direction, error) &&
           range_check("rate", tap->rate, 0, LIMIT_FLOW, error);
}

static const Stroke STROKE_DEFAULTS = {.width = 10, .friction = 0.5, .index = 1};
static const Sensor SENSOR_DEFAULTS = {.threshold = 0.25};
static const Label LABEL_DEFAULTS = {.size = 24};
static const Tap TAP_DEFAULTS = {.direction = 90, .rate = 4000};
static const Lamp LAMP_DEFAULTS = {.color = COLOR_WHITE,
                                   .intensity = 1,
                                   .reach = 900,
                                   .radius = 12,
                                   .direction = 90,
                                   .spread = 360};

/* The start of a row. */
#define KIND(Type, array) .key = #array, .list = offsetof(Items, array), .size = sizeof(Type)

/* The one anchor of a kind that may ride on a stroke, and of one that stands in the scene. */
#define CARRIED(Type) .anchors = {{offsetof(Type, at), offsetof(Type, on), "on"}}, .anchor_count = 1
#define STANDING(Type) .anchors = {{.point = offsetof(Type, at)}}, .anchor_count = 1

const ItemKindInfo ITEM_KINDS[ITEM_KIND_COUNT] = {
    [ITEM_STROKE] = {KIND(Stroke, strokes), .limit = LIMIT_STROKES, .defaults = &STROKE_DEFAULTS,
                     .check = check_stroke, .name = offsetof(Stroke, name),
                     .drawn = offsetof(Stroke, drawn), .points = offsetof(Stroke, points),
                     .point_count = offsetof(Stroke, point_count)},
    [ITEM_JOINT] = {KIND(Joint, joints), .limit = 60000, .defaults = &(const Joint){0},
                    .check = check_joint,
                    .anchors = {{offsetof(Joint, anchor_a), offsetof(Joint, a), "a"},
                                {offsetof(Joint, anchor_b), offsetof(Joint, b), "b"}},
                    .anchor_count = 2, .needs_bodies = true, .pushes = true,
                    .name = offsetof(Joint, name), .drawn = offsetof(Joint, drawn),
                    .points = offsetof(Joint, path), .point_count = offsetof(Joint, path_count)},
    [ITEM_LAMP] = {KIND(Lamp, lamps), .limit = LIMIT_LAMPS, .defaults = &LAMP_DEFAULTS,
                   .check = check_lamp, CARRIED(Lamp), .name = offsetof(Lamp, name),
                   .drawn = offsetof(Lamp, drawn), .direction = offsetof(Lamp, direction)},
    [ITEM_SENSOR] = {KIND(Sensor, sensors), .limit = 256, .defaults = &SENSOR_DEFAULTS,
                     .check = check_sensor, CARRIED(Sensor), .name = offsetof(Sensor, name)},
    [ITEM_ZONE] = {KIND(Zone, zones), .place = "puzzle.no_draw", .limit = 256,
                   .defaults = &(const Zone){0}, .check = check_zone, STANDING(Zone),
                   .extent = offsetof(Zone, size)},
    [ITEM_JET] = {KIND(Jet, jets), .limit = 256, .defaults = &(const Jet){0}, .check = check_jet,
                  STANDING(Jet), .extent = offsetof(Jet, size), .pushes = true},
    [ITEM_LABEL] = {KIND(Label, labels), .limit = 256, .defaults = &LABEL_DEFAULTS,
                    .check = check_label, CARRIED(Label), .name = offsetof(Label, name),
                    .text = offsetof(Label, text)},
    [ITEM_TAP] = {KIND(Tap, taps), .limit = 64, .defaults = &TAP_DEFAULTS, .check = check_tap,
                  CARRIED(Tap), .name = offsetof(Tap, name), .drawn = offsetof(Tap, drawn),
                  .direction = offsetof(Tap, direction)},
};

_Static_assert(sizeof(Items) == ITEM_KIND_COUNT * sizeof(ItemList), "every array needs a row");

Stroke stroke_default(void)
{
    return STROKE_DEFAULTS;
}

Lamp lamp_default(void)
{
    return LAMP_DEFAULTS;
}

Sensor sensor_default(void)
{
    return SENSOR_DEFAULTS;
}

Label label_default(void)
{
    return LABEL_DEFAULTS;
}

Tap tap_default(void)
{
    return TAP_DEFAULTS;
}

/* Every ARRAY is laid out as an ItemList is. Copying the bytes keeps to C's rule on aliasing. */
ItemList items_list(const Items *items, ItemKind kind)
{
    ItemList list;
    memcpy(&list, (const char *)items + ITEM_KINDS[kind].list, sizeof list);
    return list;
}

void items_set_list(Items *items, ItemKind kind, ItemList list)
{
    memcpy((char *)items + ITEM_KINDS[kind].list, &list, sizeof list);
}

void *items_next(const Items *items, ItemKind kind, const void *item)
{
    const ItemList list = items_list(items, kind);
    if (list.count == 0) {
        return NULL;
    }
    void *next = item != NULL ? ITEM_MEMBER(char, item, ITEM_KINDS[kind].size) : list.items;
    return next != item_at(kind, list, list.count) ? next : NULL;
}
