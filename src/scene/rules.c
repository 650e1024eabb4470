#include "scene/rules.h"

#include "base/segment.h"

/* Ink may reach this far into a zone, in px: a cut made at its very edge must pass. */
static const double ZONE_TOLERANCE = 0.5;

/* In lengths of the scene: ink that is further out than this leaves play at once. */
static const double ZONE_OVERHANG = 2;

/* A line shortened to the ink that is left may round this far over, in px. */
static const double INK_TOLERANCE = 1e-3;

/* Three stars forgive a hand this much less exact than the solution. */
static const double THREE_STAR_SHARE = 1.15;

double rules_stroke_cost(const Stroke *stroke)
{
    return greater(polyline_length(stroke->points, stroke->point_count), stroke->width);
}

double rules_ink_in(const Items *items, bool drawn_only)
{
    double ink = 0;
    ARRAY_EACH (const Stroke, stroke, items->strokes) {
        ink += stroke->drawn || !drawn_only ? rules_stroke_cost(stroke) : 0;
    }
    ARRAY_EACH (const Joint, joint, items->joints) {
        ink += joint->drawn || !drawn_only ? JOINT_KINDS[joint->kind].ink_cost * joint->length : 0;
    }
    return ink;
}

double rules_ink_used(const Scene *scene)
{
    return scene->settings.puzzle.spent + rules_ink_in(&scene->items, true);
}

double rules_ink_left(const Scene *scene)
{
    const double limit = scene->settings.puzzle.ink;
    return puzzle_rules_apply(&scene->settings) && limit > 0
               ? greater(limit - rules_ink_used(scene), 0)
               : INFINITY;
}

double rules_ink_judged(const Scene *scene)
{
    return greater(rules_ink_used(scene), scene->settings.puzzle.peak);
}

double rules_three_star_ink(const Puzzle *puzzle)
{
    return THREE_STAR_SHARE * rules_ink_in(&puzzle->solution, false);
}

int rules_stars(const Scene *scene)
{
    const Puzzle *puzzle = &scene->settings.puzzle;
    const double least = rules_three_star_ink(puzzle);
    const double most = puzzle->ink > least ? puzzle->ink : 3 * least;
    const double used = rules_ink_judged(scene);
    return least == 0 || used <= least ? 3 : (used <= (least + most) / 2 ? 2 : 1);
}

Box rules_zone_box(const Settings *settings, const Zone *zone)
{
    const Box box = zone_box(zone);
    const Box scene = settings_bounds(settings);
    if (!box_overlaps(box, scene)) {
        return box;
    }
    const double beyond = ZONE_OVERHANG * greater(scene.max.x, scene.max.y);
    return (Box){{box.min.x - (box.min.x <= scene.min.x ? beyond : 0),
                  box.min.y - (box.min.y <= scene.min.y ? beyond : 0)},
                 {box.max.x + (box.max.x >= scene.max.x ? beyond : 0),
                  box.max.y + (box.max.y >= scene.max.y ? beyond : 0)}};
}

/* The zone's corners are in the stroke's own coordinates, and go as box_corners gives them. */
static bool enters(const Stroke *stroke, const Vec2 *corners)
{
    const Vec2 *points = stroke->points;
    for (size_t i = 0; i < stroke->point_count; i++) {
        const Vec2 from = points[i > 0 ? i - 1 : (stroke->filled ? stroke->point_count - 1 : 0)];
        for (size_t side = 0; side < 4; side++) {
            if (segments_distance(from, points[i], corners[side], corners[side + 1]) <
                stroke->width / 2 - ZONE_TOLERANCE) {
                return true;
            }
        }
    }
    return polygon_winding(corners, 4, points[0]) != 0 ||
           (stroke->filled && polygon_winding(points, stroke->point_count, corners[0]) != 0);
}

bool rules_allow_at(const Scene *scene, const Stroke *stroke, Pose pose, Error *error)
{
    const Transform place = pose_transform(pose);
    ARRAY_EACH (const Zone, zone, scene->items.zones) {
        BoxCorners corners = box_corners(rules_zone_box(&scene->settings, zone));
        for (size_t i = 0; i < COUNT_OF(corners.points); i++) {
            corners.points[i] = transform_undo(place, corners.points[i]);
        }
        if (puzzle_rules_apply(&scene->settings) && enters(stroke, corners.points)) {
            return FAIL(error, "No ink is allowed there.");
        }
    }
    return true;
}

static bool offered(const Scene *scene, unsigned offers, const char *what, Error *error)
{
    return settings_offer(&scene->settings, offers) || FAIL(error, "This puzzle has no %s.", what);
}

static bool allow_pen(const Scene *scene, const Stroke *stroke, Error *error)
{
    const Settings *settings = &scene->settings;
    const bool plain = !stroke->fixed && !stroke->filled && stroke->material == MATERIAL_INK;
    const bool surfaced =
        stroke->friction != settings->pen_friction || stroke->bounce != settings->pen_bounce;
    if (stroke->width != settings->puzzle.width) {
        return FAIL(error, "This puzzle's ink is %g px wide.", settings->puzzle.width);
    }
    return (!plain || offered(scene, OFFER_PEN, "plain pen", error)) &&
           (!stroke->fixed || offered(scene, OFFER_FIXED, "fixed pen", error)) &&
           (!stroke->filled || offered(scene, OFFER_FILL, "fill", error)) &&
           (stroke->material != MATERIAL_MIRROR ||
            offered(scene, OFFER_MIRROR, "mirror ink", error)) &&
           (stroke->material != MATERIAL_GLASS ||
            (stroke->index > 1 ? offered(scene, OFFER_LENS, "lenses", error)
                               : offered(scene, OFFER_GLASS, "glass ink", error))) &&
           (!surfaced || offered(scene, OFFER_SURFACES, "bouncy or slippery ink", error));
}

static bool refuse_own(Error *error)
{
    return FAIL(error, "That is part of the puzzle.");
}

/* Where it stands is for the world to judge, since its points are in its own coordinates. */
static bool allow_changed_stroke(const Scene *scene, const Stroke *old, const Stroke *stroke,
                                 Error *error)
{
    if (!old->drawn) {
        return refuse_own(error);
    }
    if (stroke->density != old->density || stroke->group != old->group ||
        stroke->decor != old->decor || stroke->role != old->role ||
        (stroke->mass != old->mass && scene->settings.pen_density == 0)) {
        return FAIL(error, "This puzzle has only ordinary ink.");
    }
    const bool same_pen = stroke->width == old->width && stroke->fixed == old->fixed &&
                          stroke->filled == old->filled && stroke->material == old->material &&
                          stroke->index == old->index && stroke->friction == old->friction &&
                          stroke->bounce == old->bounce;
    return same_pen || allow_pen(scene, stroke, error);
}

static bool allow_stroke(const Scene *scene, const Edit *edit, const Stroke *stroke, Error *error)
{
    const Stroke *old = ARRAY_FIND_ID(scene->items.strokes, stroke->id);
    if (old != NULL) {
        return allow_changed_stroke(scene, old, stroke, error);
    }
    if (stroke->asleep || stroke->decor || stroke->role != ROLE_NONE || stroke->spin != 0 ||
        stroke->has_home_motion || !vec2_equal(stroke->velocity, vec2(0, 0)) ||
        stroke->density != 0 || stroke->group != 0 ||
        (stroke->mass != 0 && scene->settings.pen_density == 0)) {
        return FAIL(error, "Only ordinary ink, at rest, can be added to a puzzle.");
    }
    return rules_allow_at(scene, stroke, (Pose){0}, error) &&
           (stroke_is_rope_end(stroke, &edit->put.joints) || allow_pen(scene, stroke, error));
}

static bool is_own_stroke(const Scene *scene, Id id)
{
    const Stroke *stroke = ARRAY_FIND_ID(scene->items.strokes, id);
    return stroke != NULL && !stroke->drawn;
}

/* New ink hinges by itself to a pin that is already there, or by its ends where the scene says. */
static bool comes_with_ink(const Scene *scene, const Edit *edit, const Joint *pin)
{
    if (ARRAY_FIND_ID(edit->put.strokes, pin->a) == NULL &&
        ARRAY_FIND_ID(edit->put.strokes, pin->b) == NULL) {
        return false;
    }
    bool found = scene->settings.hinge_reach > 0 && !pin->motorized;
    ARRAY_EACH (const Joint, old, scene->items.joints) {
        const bool shares = old->a == pin->a || old->a == pin->b ||
                            (old->b != NO_ID && (old->b == pin->a || old->b == pin->b));
        found = found || (old->kind == JOINT_PIN && shares && (old->motorized || !pin->motorized));
    }
    return found;
}

static bool allow_place(const Scene *scene, Vec2 at, Error *error)
{
    ARRAY_EACH (const Zone, zone, scene->items.zones) {
        if (box_contains(rules_zone_box(&scene->settings, zone), at)) {
            return FAIL(error, "Nothing can be placed there.");
        }
    }
    return true;
}

static bool allow_joint(const Scene *scene, const Edit *edit, const Joint *joint, Error *error)
{
    const Joint *old = ARRAY_FIND_ID(scene->items.joints, joint->id);
    if (old != NULL && !old->drawn) {
        return refuse_own(error);
    }
    const JointKindInfo *kind = &JOINT_KINDS[joint->kind];
    if (kind->locks_angle) {
        if (is_own_stroke(scene, joint->a) || is_own_stroke(scene, joint->b)) {
            return refuse_own(error);
        }
        return joint->b != NO_ID || offered(scene, OFFER_FIXED, "fixed pen", error);
    }
    if (joint->kind == JOINT_PIN && comes_with_ink(scene, edit, joint)) {
        return true;
    }
    return offered(scene, kind->tool, kind->tool_name, error) &&
           (!joint->motorized || offered(scene, OFFER_MOTOR, "motors", error)) &&
           allow_place(scene, joint->anchor_a, error) && allow_place(scene, joint->anchor_b, error);
}

static bool allow_lamp(const Scene *scene, const Lamp *lamp, Error *error)
{
    const Lamp *old = ARRAY_FIND_ID(scene->items.lamps, lamp->id);
    if (old == NULL || old->drawn) {
        return offered(scene, OFFER_LAMP, "spare lamps", error) &&
               allow_place(scene, lamp->at, error);
    }
    const bool only_moved = lamp->color == old->color && lamp->intensity == old->intensity &&
                            lamp->reach == old->reach && lamp->radius == old->radius &&
                            lamp->spread == old->spread && lamp->beam == old->beam;
    if (!only_moved || !settings_offer(&scene->settings, OFFER_DRAG_LAMPS)) {
        return refuse_own(error);
    }
    return allow_place(scene, lamp->at, error);
}

bool rules_allow_water(const Scene *scene, Box box, Error *error)
{
    ARRAY_EACH (const Zone, zone, scene->items.zones) {
        if (puzzle_rules_apply(&scene->settings) &&
            box_overlaps(rules_zone_box(&scene->settings, zone), box)) {
            return FAIL(error, "No water is allowed there.");
        }
    }
    return offered(scene, OFFER_WATER, "water", error);
}

static bool allow_tap(const Scene *scene, const Tap *tap, Error *error)
{
    const Tap *old = ARRAY_FIND_ID(scene->items.taps, tap->id);
    return old == NULL || old->drawn ? rules_allow_water(scene, (Box){tap->at, tap->at}, error)
                                     : refuse_own(error);
}

static bool is_drawn(const Items *items, Id id)
{
    ItemKind kind;
    const void *item = items_find_any(items, id, &kind);
    return item != NULL && item_is_drawn(kind, item);
}

/* What the edit erases or replaces gives its ink back. */
static bool allow_ink(const Scene *scene, const Edit *edit, Error *error)
{
    Arena scratch = {0};
    const Edit inverse = edit_inverse(&scratch, scene, edit);
    const double more = rules_ink_in(&edit->put, false) - rules_ink_in(&inverse.put, true);
    arena_free(&scratch);
    return more <= rules_ink_left(scene) + INK_TOLERANCE ||
           FAIL(error, "There is not enough ink left.");
}

bool rules_allow(const Scene *scene, const Edit *edit, Error *error)
{
    if (!puzzle_rules_apply(&scene->settings)) {
        return true;
    }
    const Items *put = &edit->put;
    bool allowed = (edit->settings == NULL && edit->pictures == NULL) || refuse_own(error);
    KINDS_EACH (kind) {
        const bool may_add = ITEM_KINDS[kind].drawn != 0;
        allowed = allowed && (may_add || items_list(put, kind).count == 0 || refuse_own(error));
    }
    ARRAY_EACH (const Id, id, edit->erase) {
        allowed = allowed && (is_drawn(&scene->items, *id) || refuse_own(error));
    }
    ARRAY_EACH (const Stroke, stroke, put->strokes) {
        allowed = allowed && allow_stroke(scene, edit, stroke, error);
    }
    ARRAY_EACH (const Joint, joint, put->joints) {
        allowed = allowed && allow_joint(scene, edit, joint, error);
    }
    ARRAY_EACH (const Lamp, lamp, put->lamps) {
        allowed = allowed && allow_lamp(scene, lamp, error);
    }
    ARRAY_EACH (const Tap, tap, put->taps) {
        allowed = allowed && allow_tap(scene, tap, error);
    }
    return allowed && allow_ink(scene, edit, error);
}
