#include "puzzles/attempts.h"

#include "app/game/solution.h"
#include "puzzles/outcome.h"
#include "scene/rules.h"
#include "world/fittings.h"
#include "world/pick.h"
#include "world/placement/bracing.h"
#include "world/placement/placement.h"

/* How far from ink a tool may be used, in px. */
static const double REACH = 6;

/* The range of the spring tool. */
static const double SOFTEST = 0.125, FIRMEST = 8;

/* How often an attempt that places nothing is made again. */
enum { TRIES = 200 };

static bool is_stroke_of(const Items *items, Id id)
{
    return id == NO_ID || ARRAY_FIND_ID(items->strokes, id) != NULL;
}

static Vec2 any_shift(Random *random, double shake)
{
    const double x = random_between(random, -shake, shake);
    return vec2(x, random_between(random, -shake, shake));
}

/* The pouring follows whatever inputs the attempt has already. Frees `arena`. */
static bool wins_with_pours(Arena *arena, Replay attempt, const PourArray *pours)
{
    const InputLog pouring = solution_pouring(arena, pours);
    ARENA_DETACH(arena, attempt.log);
    ARRAY_EACH (const LoggedInput, logged, pouring) {
        ARENA_PUSH(arena, attempt.log, *logged);
    }
    const bool won = outcome_is_win(&attempt);
    arena_free(arena);
    return won;
}

bool attempt_with_solution(const Scene *puzzle, const Scene *donor, double shake, Random *random)
{
    Arena arena = {0};
    Scene scene = scene_clone(&arena, puzzle);
    Items added = items_clone(&arena, &donor->settings.puzzle.solution);
    if (donor != puzzle) {
        /* What was joined to the donor's own pieces is joined to the background here. */
        ARRAY_EACH (Joint, joint, added.joints) {
            const Id a = is_stroke_of(&added, joint->a) ? joint->a : NO_ID;
            const Id b = is_stroke_of(&added, joint->b) ? joint->b : NO_ID;
            joint->a = a != NO_ID ? a : b;
            joint->b = a != NO_ID ? b : NO_ID;
        }
        ARRAY_REMOVE_IF(Joint, joint, added.joints, joint->a == NO_ID);
        ARRAY_REMOVE_IF(Lamp, lamp, added.lamps, !is_stroke_of(&added, lamp->on));
        ARRAY_REMOVE_IF(Tap, tap, added.taps, !is_stroke_of(&added, tap->on));
    }
    ARRAY_EACH (Stroke, stroke, added.strokes) {
        const Vec2 shift = any_shift(random, shake);
        Vec2 *points = ARENA_TAKE(&arena, Vec2, stroke->point_count);
        for (size_t i = 0; i < stroke->point_count; i++) {
            points[i] = vec2_add(stroke->points[i], shift);
        }
        stroke->points = points;
    }
    ARRAY_EACH (Tap, tap, added.taps) {
        tap->at = vec2_add(tap->at, any_shift(random, shake));
    }
    PourArray pours = donor->settings.puzzle.pours;
    ARENA_DETACH(&arena, pours);
    ARRAY_EACH (Pour, pour, pours) {
        pour->at = vec2_add(pour->at, any_shift(random, shake));
    }
    items_renumber(&added, items_last_id(&scene.items) + 1, NULL);
    edit_apply(&arena, &scene, &(Edit){.put = added});
    puzzle_forget_answers(&scene.settings.puzzle);
    return wins_with_pours(&arena, (Replay){.scene = scene}, &pours);
}

static bool commit(World *world, Placement placement)
{
    Error error;
    return items_last_id(&placement.edit.put) != NO_ID &&
           bracing_allow(world, &placement.edit, &error) &&
           world_edit(world, &placement.edit, &error);
}

static bool has_drawn_pin_near(World *world, Vec2 at)
{
    ARRAY_EACH (const Joint, joint, world_frame(world)->items.joints) {
        if (joint->kind == JOINT_PIN && joint->drawn &&
            vec2_distance(joint->anchor_a, at) < 2 * REACH) {
            return true;
        }
    }
    return false;
}

/* The tool's firmness that comes nearest to the stored spring. */
static bool spring_by_hand(Arena *arena, World *world, const Joint *spring)
{
    const Vec2 ends[] = {spring->anchor_a, spring->anchor_b};
    const JointArray usual = placement_of_spring(arena, world, ends, REACH, 1).edit.put.joints;
    if (usual.count == 0) {
        return false;
    }
    const double firmness = clamp(spring->stiffness / usual.items[0].stiffness, SOFTEST, FIRMEST);
    return commit(world, placement_of_spring(arena, world, ends, REACH, firmness));
}

/* On the ink that carries it, which must be near. */
static bool tap_by_hand(World *world, Tap tap)
{
    const FrameStroke *carrier = pick_stroke(world_frame(world), tap.at, TAP_LENGTH);
    tap.id = world_next_id(world);
    tap.on = tap.on != NO_ID && carrier != NULL ? carrier->id : NO_ID;
    return commit(world, (Placement){.edit.put.taps = {&tap, 1, 1}});
}

/* Welds, and hinges to a pin that is already there, come with the ink. */
static bool join_by_hand(Arena *arena, World *world, const Joint *joint)
{
    if (joint->kind == JOINT_ROPE) {
        const Vec2 ends[] = {joint->anchor_a, joint->anchor_b};
        return commit(world,
                      joint->path_count > 1
                          ? placement_of_rope(arena, world, joint->path, joint->path_count, REACH)
                          : placement_of_rope(arena, world, ends, 2, REACH));
    }
    if (joint->kind == JOINT_SPRING) {
        return spring_by_hand(arena, world, joint);
    }
    if (joint->kind == JOINT_WELD || has_drawn_pin_near(world, joint->anchor_a)) {
        return true;
    }
    const Placement placement = placement_of_pin(arena, world, joint->anchor_a, REACH);
    ARRAY_EACH (Joint, pin, placement.edit.put.joints) {
        pin->motorized = joint->motorized;
        pin->motor = joint->motor;
        pin->drive = joint->drive;
    }
    return commit(world, placement);
}

bool attempt_by_hand(const Scene *puzzle)
{
    Arena arena = {0};
    World *world = world_create(puzzle);
    const Items *solution = &puzzle->settings.puzzle.solution;
    bool placed = true;
    ARRAY_EACH (const Stroke, stroke, solution->strokes) {
        const bool comes_with_rope = stroke_is_rope_end(stroke, &solution->joints) &&
                                     !settings_offer(&puzzle->settings, OFFER_PEN);
        placed = placed &&
                 (comes_with_rope || commit(world, placement_of_stroke(&arena, world, stroke)));
    }
    ARRAY_EACH (const Joint, joint, solution->joints) {
        placed = placed && join_by_hand(&arena, world, joint);
    }
    ARRAY_EACH (const Lamp, original, solution->lamps) {
        Lamp lamp = *original;
        lamp.id = lamp.on = NO_ID;
        placed = placed && commit(world, placement_of_lamp(&arena, world, &lamp, REACH));
    }
    ARRAY_EACH (const Tap, tap, solution->taps) {
        placed = placed && tap_by_hand(world, *tap);
    }
    const bool won = wins_with_pours(&arena, world_replay(world), &puzzle->settings.puzzle.pours);
    world_destroy(world);
    return won && placed;
}

static Stroke any_pen(const Settings *settings, Random *random)
{
    static const unsigned pens[] = {OFFER_PEN,    OFFER_FIXED, OFFER_FILL,
                                    OFFER_MIRROR, OFFER_GLASS, OFFER_LENS};
    unsigned pen = OFFER_PEN;
    for (size_t i = 0, offered = 0; i < COUNT_OF(pens); i++) {
        pen = settings_offer(settings, pens[i]) && random_below(random, ++offered) == 0 ? pens[i]
                                                                                        : pen;
    }
    Stroke stroke = stroke_default();
    stroke.friction = settings->pen_friction;
    stroke.bounce = settings->pen_bounce;
    stroke.fixed = pen == OFFER_FIXED;
    stroke.filled = pen == OFFER_FILL;
    stroke.material = pen == OFFER_MIRROR ? MATERIAL_MIRROR : MATERIAL_INK;
    if (pen == OFFER_GLASS || pen == OFFER_LENS) {
        stroke.material = MATERIAL_GLASS;
        stroke.index = pen == OFFER_LENS ? 1.5 : 1;
    }
    return stroke;
}

/* Destroys the world, to which the attempt was added. If it could not be, it is no win. */
static bool wins_if_placed(World *world, bool placed)
{
    const Replay attempt = world_replay(world);
    const bool won = placed && outcome_is_win(&attempt);
    world_destroy(world);
    return won;
}

bool attempt_scribble(const Scene *puzzle, Random *random)
{
    enum { SEGMENTS = 12 };
    Arena arena = {0};
    World *world = world_create(puzzle);
    const Vec2 size = puzzle->settings.size;
    /* A scribble that lands wholly in a no-draw zone is no attempt, so it is drawn again. */
    bool placed = false;
    for (int try = 0; try < TRIES && !placed; try++) {
        Vec2 points[SEGMENTS + 1] = {
            {random_between(random, 0, size.x), random_between(random, 0, size.y)}};
        const double step =
            lesser(rules_ink_left(puzzle), 600) * random_between(random, 0.5, 1) / SEGMENTS;
        double heading = random_between(random, 0, 360);
        for (size_t i = 1; i <= SEGMENTS; i++) {
            heading += random_between(random, -45, 45);
            points[i] = vec2_along(points[i - 1], vec2_from_degrees(heading), step);
        }
        Stroke stroke = any_pen(&puzzle->settings, random);
        stroke.points = points;
        stroke.point_count = COUNT_OF(points);
        placed = commit(world, placement_of_stroke(&arena, world, &stroke));
    }
    arena_free(&arena);
    return wins_if_placed(world, placed);
}

static bool click(Arena *arena, World *world, Offer tool, Random *random)
{
    const Settings *settings = &world_document(world)->settings;
    const double x = random_between(random, 0, settings->size.x);
    const Vec2 at = {x, random_between(random, 0, settings->size.y)};
    if (tool == OFFER_PIN) {
        return commit(world, placement_of_pin(arena, world, at, REACH));
    }
    if (tool == OFFER_LAMP) {
        Lamp lamp = lamp_default();
        lamp.at = at;
        return commit(world, placement_of_lamp(arena, world, &lamp, REACH));
    }
    if (tool == OFFER_WATER) {
        Tap tap = tap_default();
        tap.at = at;
        return tap_by_hand(world, tap);
    }
    Stroke dot = any_pen(settings, random);
    dot.points = &at;
    dot.point_count = 1;
    return commit(world, placement_of_stroke(arena, world, &dot));
}

bool attempt_click(const Scene *puzzle, Offer tool, Random *random)
{
    Arena arena = {0};
    World *world = world_create(puzzle);
    /* A pin needs ink under it, and to go on until it finds some would be to aim. */
    const int tries = tool == OFFER_PIN ? 1 : TRIES;
    bool placed = false;
    for (int try = 0; try < tries && !placed; try++) {
        placed = click(&arena, world, tool, random);
    }
    arena_free(&arena);
    return wins_if_placed(world, placed);
}

/* The first of the joints that make the same pin as this one. */
static const Joint *first_at_pin(const JointArray *joints, const Joint *pin)
{
    ARRAY_EACH (const Joint, joint, *joints) {
        if (joints_share_pin(joint, pin)) {
            return joint;
        }
    }
    return NULL;
}

/* The items that the same gesture adds as `id`, sorted; none if it comes with another. */
static IdArray piece_of(Arena *arena, const Scene *puzzle, Id id)
{
    const Items *solution = &puzzle->settings.puzzle.solution;
    const Stroke *stroke = ARRAY_FIND_ID(solution->strokes, id);
    const Joint *joint = ARRAY_FIND_ID(solution->joints, id);
    IdArray piece = {0};
    if ((stroke != NULL && stroke_is_rope_end(stroke, &solution->joints)) ||
        (joint != NULL && joint->kind == JOINT_WELD) ||
        (joint != NULL && joint->kind == JOINT_PIN &&
         (first_at_pin(&puzzle->items.joints, joint) != NULL ||
          first_at_pin(&solution->joints, joint) != joint))) {
        return piece;
    }
    ARENA_PUSH(arena, piece, id);
    ARRAY_EACH (const Joint, other, solution->joints) {
        if (joint != NULL && other != joint && joints_share_pin(other, joint)) {
            ARENA_PUSH(arena, piece, other->id);
        }
    }
    return piece;
}

static bool loses(const Scene *puzzle)
{
    return !attempt_with_solution(puzzle, puzzle, 0, &(Random){0});
}

PieceCount attempt_without_each_piece(const Scene *puzzle)
{
    Arena arena = {0};
    const Puzzle *whole = &puzzle->settings.puzzle;
    const IdArray ids = items_ids(&arena, &whole->solution);
    PieceCount count = {0};
    ARRAY_EACH (const Id, id, ids) {
        const IdArray piece = piece_of(&arena, puzzle, *id);
        Scene short_of_it = *puzzle;
        short_of_it.settings.puzzle.solution = items_share(&arena, &whole->solution);
        items_remove_if(&short_of_it.settings.puzzle.solution, item_goes_with, &piece);
        count.pieces += piece.count > 0;
        count.needed += piece.count > 0 && loses(&short_of_it);
    }
    Scene dry = *puzzle;
    dry.settings.puzzle.pours.count = 0;
    count.pieces += whole->pours.count > 0;
    count.needed += whole->pours.count > 0 && loses(&dry);
    arena_free(&arena);
    return count;
}
