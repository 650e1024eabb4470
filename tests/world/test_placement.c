#include "base/segment.h"
#include "scene/rules.h"
#include "scene/validate.h"
#include "support/check.h"
#include "support/scribble.h"
#include "world/pick.h"
#include "world/placement/placement.h"

/* A scene that is built up, and then played. */
typedef struct {
    Arena arena;
    Scene scene;
    World *world;
} Table;

static const double REACH = 8;

static Stroke pen(Vec2Array line)
{
    Stroke stroke = stroke_default();
    stroke.points = line.items;
    stroke.point_count = line.count;
    stroke.width = 10;
    return stroke;
}

static Stroke bar(Table *table, double x0, double y0, double x1, double y1)
{
    const Vec2 points[] = {{x0, y0}, {x1, y1}};
    return pen((Vec2Array){ARENA_COPY(&table->arena, points, 2), 2, 2});
}

static Stroke ring(Table *table, double x, double y, double radius)
{
    return pen(scribble_circle(&table->arena, vec2(x, y), radius, 1, 33));
}

static Stroke fixed(Stroke stroke)
{
    stroke.fixed = true;
    return stroke;
}

static Stroke filled(Stroke stroke)
{
    stroke.filled = true;
    return stroke;
}

static Id set_out(Table *table, Stroke stroke)
{
    stroke.id = items_last_id(&table->scene.items) + 1;
    ARENA_PUSH(&table->arena, table->scene.items.strokes, stroke);
    return stroke.id;
}

static void make_puzzle(Table *table, double ink)
{
    Puzzle *puzzle = &table->scene.settings.puzzle;
    *puzzle = puzzle_default();
    puzzle->present = true;
    puzzle->offers = OFFER_ALL;
    puzzle->ink = ink;
    puzzle->width = 10;
}

static void add_zone(Table *table, Vec2 at, Vec2 size)
{
    const Zone zone = {items_last_id(&table->scene.items) + 1, at, size};
    ARENA_PUSH(&table->arena, table->scene.items.zones, zone);
}

static World *world_of(Table *table)
{
    if (table->world == NULL) {
        Error error;
        require(validate_scene(&table->scene, &error), "%s", error.message);
        table->world = world_create(&table->scene);
    }
    return table->world;
}

static void clear(Table *table)
{
    world_destroy(table->world);
    arena_free(&table->arena);
}

static Placement commit(Table *table, Placement placement)
{
    const Items *put = &placement.edit.put;
    Error error;
    require(items_last_id(put) == NO_ID || world_edit(table->world, &placement.edit, &error), "%s",
            error.message);
    return placement;
}

static Placement draw(Table *table, Stroke stroke)
{
    return commit(table, placement_of_stroke(&table->arena, world_of(table), &stroke));
}

static Placement pin(Table *table, double x, double y)
{
    return commit(table, placement_of_pin(&table->arena, world_of(table), vec2(x, y), REACH));
}

static Placement rope(Table *table, Vec2 from, Vec2 to)
{
    return commit(table,
                  placement_of_rope(&table->arena, world_of(table), (Vec2[]){from, to}, 2, REACH));
}

static Lamp lamp(Table *table, double x, double y)
{
    Lamp wanted = lamp_default();
    wanted.at = vec2(x, y);
    const Placement placement = placement_of_lamp(&table->arena, world_of(table), &wanted, REACH);
    return commit(table, placement).edit.put.lamps.items[0];
}

static Stroke only_stroke(Placement placement)
{
    require(placement.edit.put.strokes.count == 1, "%zu strokes", placement.edit.put.strokes.count);
    return placement.edit.put.strokes.items[0];
}

static Joint only_joint(Placement placement, JointKind kind, Id a, Id b)
{
    require(placement.edit.put.joints.count == 1, "%zu joints", placement.edit.put.joints.count);
    const Joint joint = placement.edit.put.joints.items[0];
    assert_int_equal(joint.kind, kind);
    assert_int_equal(joint.a, a);
    assert_int_equal(joint.b, b);
    return joint;
}

static size_t count_marks(Placement placement, MarkKind kind)
{
    size_t count = 0;
    ARRAY_EACH (const Mark, mark, placement.marks) {
        count += mark->kind == kind;
    }
    return count;
}

#define assert_at(point, x, y) assert_near(vec2_distance(point, vec2(x, y)), 0, 1e-6)

TEST(ink_is_welded_to_loose_ink_and_cut_by_fixed_ink)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(bar(&table, 0, 400, 800, 400)));
    const Id loose = set_out(&table, bar(&table, 100, 200, 500, 200));
    const Placement placement = draw(&table, bar(&table, 300, 100, 300, 500));
    const StrokeArray pieces = placement.edit.put.strokes;
    assert_int_equal(pieces.count, 2);
    assert_at(pieces.items[0].points[1], 300, 389.7);
    assert_at(pieces.items[1].points[0], 300, 410.3);
    assert_at(only_joint(placement, JOINT_WELD, pieces.items[0].id, loose).anchor_a, 300, 200);
    assert_int_equal(count_marks(placement, MARK_CUT), 2);
    assert_int_equal(count_marks(placement, MARK_WELD), 1);

    const Stroke trimmed = only_stroke(draw(&table, bar(&table, 600, 300, 600, 415)));
    assert_at(trimmed.points[1], 600, 389.7);
    clear(&table);
}

TEST(fixed_ink_and_decor_pass_through_fixed_ink)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(bar(&table, 0, 400, 800, 400)));
    assert_at(only_stroke(draw(&table, fixed(bar(&table, 50, 300, 50, 500)))).points[1], 50, 500);
    Stroke decor = bar(&table, 200, 300, 200, 500);
    decor.decor = true;
    assert_at(only_stroke(draw(&table, decor)).points[1], 200, 500);
    const Placement across = draw(&table, bar(&table, 150, 320, 250, 320));
    assert_int_equal(across.marks.count, 0);
    assert_int_equal(pin(&table, 200, 480).edit.put.joints.count, 0);
    clear(&table);
}

TEST(ink_inside_a_fill_is_welded_or_lost)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(filled(ring(&table, 200, 300, 100))));
    const Id loose = set_out(&table, filled(ring(&table, 600, 300, 100)));
    const Placement buried = draw(&table, bar(&table, 180, 300, 220, 300));
    assert_int_equal(buried.edit.put.strokes.count, 0);
    assert_int_equal(count_marks(buried, MARK_CUT), 1);
    const Placement inlaid = draw(&table, bar(&table, 580, 300, 620, 300));
    only_joint(inlaid, JOINT_WELD, only_stroke(inlaid).id, loose);
    clear(&table);
}

TEST(a_graze_is_lifted_clear_and_not_cut)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(bar(&table, 0, 400, 800, 400)));
    const Stroke plank = only_stroke(draw(&table, bar(&table, 100, 392.5, 300, 392.5)));
    assert_at(plank.points[0], 100, 389.5);
    const Stroke wheel = only_stroke(draw(&table, ring(&table, 500, 353, 40)));
    assert_true(vec2_equal(wheel.points[0], wheel.points[wheel.point_count - 1]));
    clear(&table);
}

TEST(a_wheel_that_reaches_into_the_ground_shrinks_to_fit)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(bar(&table, 0, 400, 800, 400)));
    const Id chassis = set_out(&table, bar(&table, 200, 353, 500, 353));
    pin(&table, 250, 353);
    const Placement placement = draw(&table, ring(&table, 250, 353, 40));
    const Stroke wheel = only_stroke(placement);
    only_joint(placement, JOINT_PIN, wheel.id, chassis);
    assert_int_equal(count_marks(placement, MARK_CUT), 0);
    assert_near(vec2_distance(wheel.points[0], vec2(250, 353)), 36.5, 0.5);
    clear(&table);
}

static void motorize(Table *table, Joint joint, double speed)
{
    joint.motorized = true;
    joint.motor = speed;
    commit(table, (Placement){.edit.put.joints = {&joint, 1, 1}});
}

TEST(a_wheel_takes_the_pin_and_its_motor_from_the_background)
{
    Table table = {.scene = scene_default()};
    const Id chassis = set_out(&table, bar(&table, 200, 300, 500, 300));
    const Joint axle = only_joint(pin(&table, 250, 307), JOINT_PIN, chassis, NO_ID);
    assert_at(axle.anchor_a, 250, 300);
    motorize(&table, axle, 90);

    const Placement placement = draw(&table, ring(&table, 255, 296, 40));
    const Stroke wheel = only_stroke(placement);
    const Joint hinge = only_joint(placement, JOINT_PIN, wheel.id, chassis);
    assert_true(hinge.motorized && hinge.motor == 90);
    assert_at(wheel.points[0], 290, 300);
    assert_int_equal(world_frame(table.world)->items.joints.count, 1);

    const Placement spoke = draw(&table, bar(&table, 250, 260, 250, 340));
    assert_int_equal(count_marks(spoke, MARK_HINGE), 1);
    assert_int_equal(count_marks(spoke, MARK_WELD), 1);
    ARRAY_EACH (const Joint, joint, spoke.edit.put.joints) {
        assert_int_equal(joint->b, joint->kind == JOINT_WELD ? wheel.id : chassis);
        assert_false(joint->motorized);
    }
    clear(&table);
}

TEST(a_plank_over_a_trestle_of_two_legs_stays_whole_and_tips)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(bar(&table, 340, 600, 400, 400)));
    set_out(&table, fixed(bar(&table, 460, 600, 400, 400)));
    pin(&table, 400, 400);
    const Id plank = only_stroke(draw(&table, bar(&table, 330, 400, 560, 400))).id;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        world_step(table.world);
    }
    const FrameStroke *tipped = ARRAY_FIND_ID(world_frame(table.world)->strokes, plank);
    assert_at_most(20, tipped->motion.pose.angle);
    assert_at_most(
        vec2_distance(transform_apply(tipped->transform, vec2(400, 400)), vec2(400, 400)), 1);
    clear(&table);
}

TEST(a_motor_on_a_post_turns_its_sail_clockwise)
{
    Table table = {.scene = scene_default()};
    const Id post = set_out(&table, fixed(bar(&table, 400, 300, 400, 600)));
    motorize(&table, only_joint(pin(&table, 400, 300), JOINT_PIN, post, NO_ID), 90);
    const Id sail = only_stroke(draw(&table, bar(&table, 400, 220, 400, 380))).id;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        world_step(table.world);
    }
    const FrameStroke *turned = ARRAY_FIND_ID(world_frame(table.world)->strokes, sail);
    assert_near(turned->motion.pose.angle, 90, 5);
    clear(&table);
}

TEST(a_wheel_is_not_welded_to_the_rest_of_its_chassis)
{
    Table table = {.scene = scene_default()};
    const Id chassis = set_out(&table, bar(&table, 200, 300, 500, 300));
    draw(&table, bar(&table, 280, 320, 280, 200));
    pin(&table, 250, 300);
    const Placement placement = draw(&table, ring(&table, 250, 300, 45));
    only_joint(placement, JOINT_PIN, only_stroke(placement).id, chassis);
    clear(&table);
}

TEST(a_pin_takes_the_place_of_a_weld)
{
    Table table = {.scene = scene_default()};
    const Id beam = set_out(&table, bar(&table, 100, 300, 700, 300));
    const Id arm = only_stroke(draw(&table, bar(&table, 200, 250, 200, 400))).id;
    assert_at(only_joint(pin(&table, 204, 297), JOINT_PIN, arm, beam).anchor_a, 200, 300);
    assert_int_equal(pin(&table, 201, 300).edit.put.joints.count, 0);

    const Id wheel = only_stroke(draw(&table, ring(&table, 600, 302, 40))).id;
    assert_at(only_joint(pin(&table, 603, 300), JOINT_PIN, wheel, beam).anchor_a, 600, 302);
    assert_int_equal(world_frame(table.world)->items.joints.count, 2);
    assert_int_equal(pin(&table, 400, 100).edit.put.joints.count, 0);
    clear(&table);
}

static const FrameStroke *after_ticks(Table *table, int ticks, Id id)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(table->world);
    }
    const FrameStroke *stroke = ARRAY_FIND_ID(world_frame(table->world)->strokes, id);
    require(stroke != NULL, "the stroke has left the scene");
    return stroke;
}

TEST(every_weld_under_a_pin_becomes_a_hinge)
{
    Table table = {.scene = scene_default()};
    const Id body = set_out(&table, bar(&table, 400, 200, 400, 403));
    draw(&table, bar(&table, 340, 260, 460, 260));
    const Id left = only_stroke(draw(&table, bar(&table, 402, 397, 300, 500))).id;
    const Id right = only_stroke(draw(&table, bar(&table, 397, 399, 500, 500))).id;
    const Placement hip = pin(&table, 401, 402);
    assert_int_equal(hip.edit.erase.count, 3); /* and not the arms' */
    assert_int_equal(count_marks(hip, MARK_HINGE), 3);

    pin(&table, 400, 205);
    const double swung = after_ticks(&table, 20, left)->motion.pose.angle;
    assert_at_most(swung, -20);
    assert_near(after_ticks(&table, 0, right)->motion.pose.angle, -swung, 10);
    assert_near(after_ticks(&table, 0, body)->motion.pose.angle, 0, 5);
    clear(&table);
}

TEST(a_second_wheel_shares_the_axle)
{
    for (int on_post = 0; on_post < 2; on_post++) {
        Table table = {.scene = scene_default()};
        if (on_post) {
            set_out(&table, fixed(bar(&table, 400, 300, 400, 600)));
        } else {
            set_out(&table, ring(&table, 400, 300, 80));
        }
        motorize(&table, pin(&table, 400, 300).edit.put.joints.items[0], 90);
        const Id first = on_post ? only_stroke(draw(&table, ring(&table, 400, 300, 80))).id : 1;
        const Id second = only_stroke(draw(&table, ring(&table, 403, 298, 35))).id;
        const Id wheels[] = {first, second};
        for (int i = 0; i < 2; i++) {
            const FrameStroke *wheel =
                after_ticks(&table, i == 0 ? TICKS_PER_SECOND : 0, wheels[i]);
            assert_near(wheel->motion.pose.angle, 90, 5);
            assert_at_most(
                vec2_distance(transform_apply(wheel->transform, vec2(400, 300)), vec2(400, 300)),
                1);
        }
        clear(&table);
    }
}

TEST(a_rope_from_a_bulb_is_tied_to_what_carries_it)
{
    Table table = {.scene = scene_default()};
    const Id lantern = set_out(&table, ring(&table, 414, 260, 30));
    Lamp bulb = lamp_default();
    bulb.id = 2;
    bulb.at = vec2(414, 260);
    bulb.on = lantern;
    ARENA_PUSH(&table.arena, table.scene.items.lamps, bulb);
    make_puzzle(&table, 1000);
    only_joint(rope(&table, vec2(417, 256), vec2(414, 100)), JOINT_ROPE, lantern, NO_ID);
    assert_at_most(vec2_length(after_ticks(&table, 60, lantern)->motion.pose.offset), 2);
    only_joint(rope(&table, vec2(600, 100), vec2(412, 262)), JOINT_ROPE, lantern, NO_ID);
    clear(&table);
}

TEST(a_rope_is_tied_to_ink_the_background_or_a_dot)
{
    Table table = {.scene = scene_default()};
    const Id roof = set_out(&table, fixed(bar(&table, 0, 100, 800, 100)));
    const Id load = set_out(&table, bar(&table, 100, 400, 300, 400));
    const Joint tied =
        only_joint(rope(&table, vec2(150, 107), vec2(150, 396)), JOINT_ROPE, roof, load);
    assert_near(tied.length, 300, 1e-9);
    const Joint hung =
        only_joint(rope(&table, vec2(250, 200), vec2(250, 400)), JOINT_ROPE, load, NO_ID);
    assert_at(hung.anchor_b, 250, 200);
    assert_at(hung.path[0], 250, 400);
    assert_int_equal(rope(&table, vec2(110, 400), vec2(290, 400)).edit.put.joints.count, 0);

    const Id bulb = lamp(&table, 500, 300).id;
    const Placement pendant = rope(&table, vec2(505, 303), vec2(600, 100));
    const Stroke dot = only_stroke(pendant);
    only_joint(pendant, JOINT_ROPE, dot.id, roof);
    assert_at(dot.points[0], 500, 300);
    assert_int_equal(pick_lamp(world_frame(table.world), vec2(500, 300), 1)->id, bulb);
    assert_int_equal(pick_lamp(world_frame(table.world), vec2(500, 300), 1)->on, dot.id);

    const Id bob = only_stroke(rope(&table, vec2(700, 200), vec2(700, 500))).id;
    const Lamp carried = lamp(&table, 706, 505);
    assert_int_equal(carried.on, bob);
    assert_at(carried.at, 700, 500);
    clear(&table);
}

TEST(a_puzzle_cuts_ink_at_its_pieces_its_zones_and_its_limit)
{
    Table table = {.scene = scene_default()};
    make_puzzle(&table, 500);
    set_out(&table, bar(&table, 200, 100, 200, 500));
    add_zone(&table, vec2(300, 200), vec2(100, 200));
    Stroke line = bar(&table, 100, 300, 900, 300);
    line.width = 40;
    const Placement placement = draw(&table, line);
    const StrokeArray pieces = placement.edit.put.strokes;
    assert_int_equal(pieces.count, 3);
    assert_int_equal(placement.edit.put.joints.count, 0);
    assert_near(pieces.items[0].width, 10, 0);
    assert_at(pieces.items[1].points[1], 294.7, 300);
    /* The two cuts take 20.6 and 110.6 px, and the last pixel of ink may be left. */
    assert_near(pieces.items[2].points[1].x, 100 + 500 + 20.6 + 110.6 - 0.5, 0.5);
    assert_true(placement.out_of_ink);

    assert_true(rope(&table, vec2(700, 100), vec2(700, 600)).out_of_ink);
    assert_at_most(rules_ink_left(world_document(table.world)), 3);
    const Placement dry = draw(&table, bar(&table, 100, 50, 150, 50));
    assert_true(dry.out_of_ink);
    assert_int_equal(dry.edit.put.strokes.count, 0);
    clear(&table);
}

TEST(ink_that_is_cut_away_is_not_paid_for)
{
    Table table = {.scene = scene_default()};
    make_puzzle(&table, 300);
    add_zone(&table, vec2(100, 100), vec2(500, 400));
    const Placement short_enough = draw(&table, bar(&table, 120, 200, 705.3, 200));
    assert_false(short_enough.out_of_ink);
    assert_at(short_enough.edit.put.strokes.items[0].points[1], 705.3, 200);

    const Placement too_long = draw(&table, bar(&table, 120, 300, 1200, 300));
    assert_true(too_long.out_of_ink);
    assert_near(too_long.edit.put.strokes.items[0].points[1].x, 805, 0.7);
    assert_at_most(rules_ink_left(world_document(table.world)), 1);
    clear(&table);
}

TEST(a_large_dot_is_moved_to_where_it_fits)
{
    Table table = {.scene = scene_default()};
    set_out(&table, fixed(bar(&table, 100, 300, 500, 300)));
    Stroke dot = bar(&table, 300, 290, 300, 290);
    dot.point_count = 1;
    dot.width = 46;
    const StrokeArray placed = draw(&table, dot).edit.put.strokes;
    assert_int_equal(placed.count, 1);
    assert_near(placed.items[0].points[0].y, 300 - 5 - 23 - 2.3, 2.3);
    clear(&table);
}

TEST(a_zone_that_reaches_the_edge_cannot_be_gone_round)
{
    Table table = {.scene = scene_default()};
    make_puzzle(&table, 0);
    add_zone(&table, vec2(300, 0), vec2(100, 200));
    add_zone(&table, vec2(700, 50), vec2(100, 200));
    const Stroke line = bar(&table, 100, -80, 900, -80);
    Error error;
    assert_false(rules_allow_at(world_document(world_of(&table)), &line, (Pose){0}, &error));
    const StrokeArray pieces = draw(&table, line).edit.put.strokes;
    assert_int_equal(pieces.count, 2);
    assert_at(pieces.items[0].points[1], 294.7, -80);
    assert_at(pieces.items[1].points[1], 900, -80);
    clear(&table);
}

TEST(a_puzzle_keeps_its_own_pin)
{
    Table table = {.scene = scene_default()};
    make_puzzle(&table, 0);
    const Id lever = set_out(&table, bar(&table, 200, 300, 500, 300));
    const Joint own = {.id = 2, .a = lever, .anchor_a = {350, 300}, .anchor_b = {350, 300}};
    ARENA_PUSH(&table.arena, table.scene.items.joints, own);
    const Placement placement = draw(&table, bar(&table, 350, 200, 350, 400));
    only_joint(placement, JOINT_PIN, only_stroke(placement).id, lever);
    assert_int_equal(world_frame(table.world)->items.joints.count, 2);
    clear(&table);
}

TEST(where_ends_are_hinged_crossings_are_cut)
{
    Table table = {.scene = scene_default()};
    table.scene.settings.hinge_reach = 4;
    table.scene.settings.hinge_friction = 1000;
    table.scene.settings.pen_density = 0.1;
    const Id beam = set_out(&table, bar(&table, 100, 300, 500, 300));

    const Placement hanging = draw(&table, bar(&table, 200, 304, 200, 404));
    assert_near(only_stroke(hanging).mass, 10, 1e-9);
    assert_near(only_joint(hanging, JOINT_PIN, only_stroke(hanging).id, beam).friction, 1000, 0);

    const Placement past_the_end = draw(&table, bar(&table, 503, 200, 503, 400));
    only_joint(past_the_end, JOINT_PIN, beam, only_stroke(past_the_end).id);

    const Placement crossing = draw(&table, bar(&table, 350, 200, 350, 400));
    assert_int_equal(crossing.edit.put.strokes.count, 2);
    assert_int_equal(crossing.edit.put.joints.count, 0);
    clear(&table);
}

TEST(picking_takes_the_nearest_and_then_the_newest)
{
    Table table = {.scene = scene_default()};
    const Id lower = set_out(&table, bar(&table, 100, 300, 500, 300));
    const Id upper = set_out(&table, bar(&table, 300, 100, 300, 500));
    const Sensor sensor = {.id = 3, .at = {700, 50}};
    ARENA_PUSH(&table.arena, table.scene.items.sensors, sensor);
    const Id hinge = pin(&table, 150, 300).edit.put.joints.items[0].id;
    const Id cord = rope(&table, vec2(450, 300), vec2(450, 100)).edit.put.joints.items[0].id;
    const Frame *frame = world_frame(table.world);
    assert_int_equal(pick_stroke(frame, vec2(304, 300), 0)->id, upper);
    assert_int_equal(pick_stroke(frame, vec2(310, 308), REACH)->id, lower);
    assert_null(pick_stroke(frame, vec2(200, 314), REACH));
    assert_int_equal(pick_joint(frame, vec2(155, 303), REACH)->id, hinge);
    assert_int_equal(pick_joint(frame, vec2(455, 200), REACH)->id, cord);
    assert_null(pick_joint(frame, vec2(460, 200), REACH));
    assert_non_null(pick_sensor(frame, vec2(705, 50), REACH));
    assert_null(pick_sensor(frame, vec2(709, 50), REACH));
    clear(&table);
}

/* How far two strokes sink into each other, by trying every pair of segments. */
static double sinking(const Stroke *a, const Stroke *b)
{
    double least = lesser(scribble_distance(a->points, a->point_count, a->filled, b->points[0]),
                          scribble_distance(b->points, b->point_count, b->filled, a->points[0]));
    for (size_t i = 0; i < a->point_count; i++) {
        const Vec2 from = a->points[i > 0 ? i - 1 : (a->filled ? a->point_count - 1 : 0)];
        for (size_t j = 0; j < b->point_count; j++) {
            const Vec2 other = b->points[j > 0 ? j - 1 : (b->filled ? b->point_count - 1 : 0)];
            least = lesser(least, segments_distance(from, a->points[i], other, b->points[j]));
        }
    }
    return (a->width + b->width) / 2 - least;
}

/* For each id, the lowest that is welded into one body with it. */
static Id *bodies_of(Arena *arena, const Items *items)
{
    const Id last = items_last_id(items);
    Id *bodies = ARENA_TAKE(arena, Id, last + 1);
    for (Id id = 0; id <= last; id++) {
        bodies[id] = id;
    }
    for (size_t pass = 0; pass < items->joints.count; pass++) {
        ARRAY_EACH (const Joint, joint, items->joints) {
            if (joint->kind == JOINT_WELD) {
                const Id lower = bodies[joint->a] < bodies[joint->b] ? joint->a : joint->b;
                bodies[joint->a] = bodies[joint->b] = bodies[lower];
            }
        }
    }
    return bodies;
}

static bool are_joined(const Items *items, const Id *bodies, Id a, Id b)
{
    bool joined = bodies[a] == bodies[b];
    ARRAY_EACH (const Joint, joint, items->joints) {
        joined |= joint->kind == JOINT_PIN &&
                  ((bodies[joint->a] == bodies[a] && bodies[joint->b] == bodies[b]) ||
                   (bodies[joint->a] == bodies[b] && bodies[joint->b] == bodies[a]));
    }
    return joined;
}

static void require_untangled(Table *table, Placement placement, int trial)
{
    const Items items = world_bake(table->world, &table->arena).items;
    const Id *bodies = bodies_of(&table->arena, &items);
    ARRAY_EACH (const Stroke, fresh, placement.edit.put.strokes) {
        ARRAY_EACH (const Stroke, other, items.strokes) {
            require((fresh->fixed && other->fixed) ||
                        are_joined(&items, bodies, fresh->id, other->id) ||
                        sinking(fresh, other) < 0.31,
                    "trial %d: %u sinks %g into %u", trial, fresh->id, sinking(fresh, other),
                    other->id);
        }
    }
}

static Vec2 random_spot(Random *random)
{
    const double x = random_between(random, 300, 700);
    return vec2(x, random_between(random, 200, 500));
}

static Stroke random_stroke(Table *table, Random *random, Vec2 at)
{
    Stroke stroke = pen(scribble(&table->arena, random, at, random_between(random, 5, 120), 12));
    stroke.width = (double[]){2, 6, 10, 30}[random_below(random, 4)];
    stroke.fixed = random_below(random, 4) == 0;
    stroke.filled = random_below(random, 4) == 0;
    return stroke;
}

/* Half of the strokes are drawn around a joint, where the rules are hardest. */
static Placement random_plan(Table *table, Random *random)
{
    World *world = world_of(table);
    const JointArray joints = world_frame(world)->items.joints;
    const Vec2 ends[] = {random_spot(random), random_spot(random)};
    const size_t kind = random_below(random, 8);
    if (kind < 3) {
        return placement_of_pin(&table->arena, world, ends[0], 40);
    }
    if (kind == 3) {
        return placement_of_rope(&table->arena, world, ends, 2, REACH);
    }
    const Vec2 at = kind < 6 && joints.count > 0
                        ? joints.items[random_below(random, joints.count)].anchor_a
                        : ends[0];
    const Stroke stroke = random_stroke(table, random, at);
    return placement_of_stroke(&table->arena, world, &stroke);
}

/* A pin or a rope in a no-draw zone is planned, so that the world can say why not. */
static bool has_knot_in_zone(const Table *table, Placement placement)
{
    ARRAY_EACH (const Zone, zone, table->scene.items.zones) {
        ARRAY_EACH (const Joint, joint, placement.edit.put.joints) {
            const Box box = box_grow(zone_box(zone), joint->kind == JOINT_ROPE ? 5 : 0);
            if ((joint->kind == JOINT_ROPE || placement.edit.put.strokes.count == 0) &&
                (box_contains(box, joint->anchor_a) || box_contains(box, joint->anchor_b))) {
                return true;
            }
        }
    }
    return false;
}

TEST(every_plan_is_accepted_and_tangles_nothing)
{
    Random random = {1};
    size_t marks[3] = {0};
    for (int trial = 0; trial < 300; trial++) {
        Table table = {.scene = scene_default()};
        table.scene.settings.hinge_reach = trial % 5 == 0 ? 4 : 0;
        for (int i = 0; i < 3; i++) {
            Stroke stroke = random_stroke(&table, &random, random_spot(&random));
            stroke.width = stroke.fixed && i == 0 ? 0 : stroke.width;
            stroke.spin = stroke.fixed ? 0 : 400;
            set_out(&table, stroke);
        }
        if (trial % 3 == 0) {
            make_puzzle(&table, random_between(&random, 200, 6000));
            add_zone(&table, random_spot(&random), vec2(80, 50));
        }
        for (int tick = 0; tick < 3; tick++) {
            world_step(world_of(&table));
        }
        for (int turn = 0; turn < 16; turn++) {
            const Placement placement = random_plan(&table, &random);
            if (!has_knot_in_zone(&table, placement)) {
                require_untangled(&table, commit(&table, placement), trial);
            }
            for (MarkKind kind = MARK_WELD; kind <= MARK_CUT; kind++) {
                marks[kind] += count_marks(placement, kind);
            }
        }
        clear(&table);
    }
    assert_true(marks[MARK_WELD] > 500 && marks[MARK_HINGE] > 500 && marks[MARK_CUT] > 500);
}

TEST(a_pin_takes_no_ink_through_a_puzzles_wall)
{
    Table table = {.scene = scene_default()};
    const Id wall = set_out(&table, fixed(bar(&table, 400, 100, 400, 500)));
    make_puzzle(&table, 1000);
    const Stroke plank = bar(&table, 300, 300, 500, 300);
    commit(&table, placement_of_stroke(&table.arena, world_of(&table), &plank));
    const Items put = placement_of_pin(&table.arena, table.world, vec2(400, 300), REACH).edit.put;
    assert_int_equal(put.strokes.count, 0);
    assert_int_equal(put.joints.count, 1);
    assert_int_equal(put.joints.items[0].a, wall);
    clear(&table);
}

TEST(a_rope_winds_on_a_round_stroke_that_turns_on_a_pin)
{
    Table table = {.scene = scene_default()};
    const Id drum = set_out(&table, filled(ring(&table, 400, 150, 45)));
    const Id lever = set_out(&table, bar(&table, 700, 150, 900, 150));
    const Id load = set_out(&table, bar(&table, 300, 600, 400, 600));
    const Id hoop = set_out(&table, ring(&table, 1100, 150, 45));
    pin(&table, 800, 150);
    assert_false(
        only_joint(rope(&table, vec2(800, 150), vec2(800, 20)), JOINT_ROPE, lever, NO_ID).winds);
    assert_false(
        only_joint(rope(&table, vec2(1100, 105), vec2(1100, 20)), JOINT_ROPE, hoop, NO_ID).winds);

    const Placement axle = placement_of_pin(&table.arena, table.world, vec2(400, 150), REACH);
    axle.edit.put.joints.items[0].motorized = true;
    axle.edit.put.joints.items[0].motor = 90;
    commit(&table, axle);
    const Joint wound =
        only_joint(rope(&table, vec2(350, 600), vec2(380, 170)), JOINT_ROPE, drum, load);
    assert_true(wound.winds);
    assert_at_most(vec2_distance(wound.anchor_a, vec2(350, 150)), 0.5);
    assert_near(after_ticks(&table, 180, load)->motion.pose.offset.y, -3 * 50 * PI / 2, 3);
    clear(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ink_is_welded_to_loose_ink_and_cut_by_fixed_ink),
        cmocka_unit_test(fixed_ink_and_decor_pass_through_fixed_ink),
        cmocka_unit_test(ink_inside_a_fill_is_welded_or_lost),
        cmocka_unit_test(a_graze_is_lifted_clear_and_not_cut),
        cmocka_unit_test(a_wheel_that_reaches_into_the_ground_shrinks_to_fit),
        cmocka_unit_test(a_wheel_takes_the_pin_and_its_motor_from_the_background),
        cmocka_unit_test(a_plank_over_a_trestle_of_two_legs_stays_whole_and_tips),
        cmocka_unit_test(a_motor_on_a_post_turns_its_sail_clockwise),
        cmocka_unit_test(a_wheel_is_not_welded_to_the_rest_of_its_chassis),
        cmocka_unit_test(a_pin_takes_the_place_of_a_weld),
        cmocka_unit_test(every_weld_under_a_pin_becomes_a_hinge),
        cmocka_unit_test(a_second_wheel_shares_the_axle),
        cmocka_unit_test(a_rope_from_a_bulb_is_tied_to_what_carries_it),
        cmocka_unit_test(a_rope_is_tied_to_ink_the_background_or_a_dot),
        cmocka_unit_test(a_puzzle_cuts_ink_at_its_pieces_its_zones_and_its_limit),
        cmocka_unit_test(ink_that_is_cut_away_is_not_paid_for),
        cmocka_unit_test(a_large_dot_is_moved_to_where_it_fits),
        cmocka_unit_test(a_zone_that_reaches_the_edge_cannot_be_gone_round),
        cmocka_unit_test(a_puzzle_keeps_its_own_pin),
        cmocka_unit_test(where_ends_are_hinged_crossings_are_cut),
        cmocka_unit_test(picking_takes_the_nearest_and_then_the_newest),
        cmocka_unit_test(every_plan_is_accepted_and_tangles_nothing),
        cmocka_unit_test(a_pin_takes_no_ink_through_a_puzzles_wall),
        cmocka_unit_test(a_rope_winds_on_a_round_stroke_that_turns_on_a_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
