/* The eraser takes whole things. A drag that begins on a fitting (a joint, lamp or sensor) takes
 * only fittings, so that the stroke under a pin survives an unsteady click. The ground and no-draw
 * zones are so large that only a press takes them. With a size, it rubs out just what it covers.
 * It soaks up water as it goes, and a drag that begins in water takes nothing else. */
#include "scene/rules.h"
#include "ui/editor/preview.h"
#include "ui/tools/target.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"
#include "world/placement/rubbing.h"

static const Color WARNING_COLOR = 0xFFFF5C8AU;
static const double MOST_SAMPLES = 400; /* along one move of the pointer, however far it jumps */

static const double SPONGE_RADIUS = 28; /* in steps of the pointer */

static const struct {
    const char *name;
    double radius; /* in steps of the pointer */
} RUBBERS[] = {{"Rub out a little", 5}, {"Rub out part", 12}, {"Rub out a lot", 28}};

static bool is_fitting(Target target)
{
    return target.layer > LAYER_INK;
}

static void take_one(Editor *editor, Id id)
{
    Gesture *gesture = &editor->gesture;
    if (id == NO_ID || ids_hold(&gesture->ids, id)) {
        return;
    }
    Error error;
    if (rules_allow(world_document(editor->world), &(Edit){.erase = {&id, 1, 1}}, &error)) {
        ARRAY_PUSH(gesture->ids, id);
        ids_sort(&gesture->ids);
    } else {
        editor_notify(editor, error.message, false);
    }
}

/* A pin through several strokes is a hinge for each pair, and they go together. */
static void take(Editor *editor, Id id)
{
    const JointArray joints = world_frame(editor->world)->items.joints;
    const Joint *taken = ARRAY_FIND_ID(joints, id);
    take_one(editor, id);
    ARRAY_EACH (const Joint, joint, joints) {
        if (taken != NULL && joints_share_pin(joint, taken)) {
            take_one(editor, joint->id);
        }
    }
}

static void sweep(Editor *editor, bool takes_ink)
{
    const Vec2Array *path = &editor->gesture.path;
    const Vec2 from = path->items[path->count - 2];
    const double reach = pointer_reach(editor);
    const int samples =
        (int)lesser(vec2_distance(from, editor->gesture.at) / reach + 1, MOST_SAMPLES);
    for (int i = 1; i <= samples && editor->gesture.dragged; i++) {
        const Vec2 at = vec2_lerp(from, editor->gesture.at, (double)i / samples);
        const Target target = target_at(editor, at, LAYER_COUNT);
        if (is_fitting(target)) {
            take(editor, target.id);
        }
        const FrameStroke *stroke =
            takes_ink ? pick_stroke(world_frame(editor->world), at, reach) : NULL;
        if (stroke != NULL && !stroke->stroke->ground) {
            take(editor, stroke->id);
        }
    }
}

static void sweep_fittings(Editor *editor)
{
    sweep(editor, false);
}

static void sweep_all(Editor *editor)
{
    sweep(editor, true);
}

/* Water flows into an eraser that is held still, so this looks again in every tick. */
static void soak(Editor *editor, double radius)
{
    Gesture *gesture = &editor->gesture;
    const Vec2 from = gesture->path.items[gesture->handle];
    if (world_can_soak(editor->world, from, gesture->at, radius)) {
        gesture_send(
            editor, (Input){.kind = INPUT_SOAK, .from = from, .at = gesture->at, .radius = radius});
    }
    gesture->handle = gesture->path.count - 1;
    gesture->changed = world_water(editor->world)->drops.count > 0;
}

static void sponge(Editor *editor)
{
    soak(editor, SPONGE_RADIUS * pointer_step(editor));
}

static void show_sponge(Editor *editor)
{
    preview_ring(editor, pointer_in_scene(editor), SPONGE_RADIUS * pointer_step(editor),
                 THEME_WATER);
}

static bool is_in_water(const Editor *editor)
{
    const Vec2 at = pointer_in_scene(editor);
    return world_can_soak(editor->world, at, at, DROP_SPACING);
}

static void erase_taken(Editor *editor)
{
    Gesture *gesture = &editor->gesture;
    if (gesture->ids.count > gesture->ids_sent) {
        gesture->ids_sent = gesture->ids.count;
        gesture_edit(editor, &(Edit){.erase = gesture->ids});
    }
}

static void erase_and_soak(Editor *editor)
{
    erase_taken(editor);
    if (editor->gesture.dragged) {
        sponge(editor);
    }
}

static void show_eraser(Editor *editor)
{
    preview_ring(editor, pointer_in_scene(editor), pointer_reach(editor) / 2, THEME_TEXT);
}

static const GestureKind ERASING_FITTINGS = {sweep_fittings, erase_taken, .preview = show_eraser};
static const GestureKind ERASING = {sweep_all, erase_and_soak, .preview = show_eraser};
static const GestureKind SOAKING = {.tick = sponge, .preview = show_sponge};

/* Rubbing */

/* Shift stands in for the middle size. */
static double rubbing_radius(const Editor *editor, unsigned modifiers)
{
    const bool shifted = editor->choices.rubbing == 0 && (modifiers & MODIFIER_SHIFT) != 0;
    return (shifted ? RUBBERS[1].radius : editor->choices.rubbing) * pointer_step(editor);
}

static void rub_out(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    const Placement plan =
        placement_of_rubbing(&editor->scratch, editor->world, gesture->path, gesture->value);
    if (plan.edit.erase.count > 0) {
        gesture_edit(editor, &plan.edit);
    }
}

static void show_rubbing(Editor *editor)
{
    const Gesture *gesture = &editor->gesture;
    Vec2 *pixels = ARENA_TAKE(&editor->scratch, Vec2, gesture->path.count);
    for (size_t i = 0; i < gesture->path.count; i++) {
        pixels[i] = preview_point(editor, gesture->path.items[i]);
    }
    draw_polyline(&editor->widgets.list, pixels, gesture->path.count,
                  2 * gesture->value * viewport_camera(&editor->viewport).scale,
                  color_with_alpha(WARNING_COLOR, 0.5));
}

static void soak_rubbed(Editor *editor)
{
    soak(editor, editor->gesture.value);
}

static const GestureKind RUBBING = {
    .tick = soak_rubbed, .finish = rub_out, .preview = show_rubbing};

/* The tool */

static void press(Editor *editor)
{
    const double radius = rubbing_radius(editor, editor->pointer.modifiers);
    if (radius > 0) {
        gesture_begin(editor, &RUBBING)->value = radius;
        editor->gesture.changed = true;
        return;
    }
    const Target target = target_at(editor, pointer_in_scene(editor), LAYER_COUNT);
    if (target.layer < LAYER_INK && is_in_water(editor)) {
        gesture_begin(editor, &SOAKING)->changed = true;
        return;
    }
    gesture_begin(editor, is_fitting(target) ? &ERASING_FITTINGS : &ERASING)->changed = true;
    take(editor, target.id);
}

static void hover(Editor *editor)
{
    const Target target = target_at(editor, pointer_in_scene(editor), LAYER_COUNT);
    const FrameStroke *stroke = ARRAY_FIND_ID(world_frame(editor->world)->strokes, target.id);
    const double radius = rubbing_radius(editor, editor->pointer.modifiers);
    if (radius > 0) {
        draw_disc(&editor->widgets.list, editor->pointer.at,
                  radius * viewport_camera(&editor->viewport).scale,
                  color_with_alpha(WARNING_COLOR, 0.5));
    } else if (target.layer < LAYER_INK && is_in_water(editor)) {
        show_sponge(editor);
    } else if (is_fitting(target)) {
        preview_ring(editor, target.at, BULB_RADIUS, WARNING_COLOR);
    } else if (stroke != NULL &&
               (stroke->stroke->drawn || !puzzle_rules_apply(editor_settings(editor)))) {
        preview_highlight(editor, stroke, WARNING_COLOR);
    } else {
        show_eraser(editor);
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    double *rubbing = &editor->choices.rubbing;
    if (option_bar_button(
            bar, (ButtonLook){ICON_ERASE, "Whole", "Erase whole things", .on = *rubbing == 0})) {
        *rubbing = 0;
    }
    option_bar_divider(bar);
    option_bar_label(bar, 36, "Part");
    for (size_t i = 0; i < COUNT_OF(RUBBERS); i++) {
        const ButtonLook look = {.tip = RUBBERS[i].name,
                                 .key = i == 1 ? "Shift" : NULL,
                                 .on = *rubbing == RUBBERS[i].radius};
        if (option_bar_dot(bar, 6 + 6 * (double)i, look)) {
            *rubbing = RUBBERS[i].radius;
        }
    }
}

const Tool TOOL_ERASE = {.press = press, .hover = hover, .options = options};
