/* The pin: a click makes a hinge or selects one, and the options give it a motor. */
#include "ui/editor/preview.h"
#include "ui/editor/tips.h"
#include "ui/tools/tools.h"
#include "world/fittings.h"
#include "world/pick.h"

static const double SLOWEST = 15; /* degrees a second */
static const double FASTEST = 720;
static const double DRIVING_SPEED = 540; /* a car at a plain motor's speed would only crawl */

static const struct {
    const char *name;
    Icon icon;
} MOTOR_MODES[] = {[MOTOR_FREE] = {"Free", ICON_PIN},
                   [MOTOR_ANTICLOCKWISE] = {"Motor left", ICON_ANTICLOCKWISE},
                   [MOTOR_CLOCKWISE] = {"Motor right", ICON_CLOCKWISE},
                   [MOTOR_BRAKE] = {"Brake", ICON_BRAKE}};

PinChoices pin_choices_default(void)
{
    return (PinChoices){MOTOR_FREE, 180, DRIVE_NONE};
}

MotorMode pin_motor_mode(const Joint *pin)
{
    if (!pin->motorized) {
        return MOTOR_FREE;
    }
    return pin->motor == 0 ? MOTOR_BRAKE : (pin->motor > 0 ? MOTOR_CLOCKWISE : MOTOR_ANTICLOCKWISE);
}

/* A puzzle is won by what is built, and not by steering it. */
static bool may_drive(const Editor *editor)
{
    return !puzzle_rules_apply(editor_settings(editor));
}

static void apply_choices(const Editor *editor, Joint *pin)
{
    const PinChoices *choices = &editor->choices.pin;
    const MotorMode mode = editor_offers(editor, OFFER_MOTOR) ? choices->mode : MOTOR_FREE;
    pin->motorized = mode != MOTOR_FREE;
    pin->motor = choices->speed * ((mode == MOTOR_CLOCKWISE) - (mode == MOTOR_ANTICLOCKWISE));
    pin->drive = pin->motor != 0 && may_drive(editor) ? choices->drive : DRIVE_NONE;
}

static const Joint *selected_pin(const Editor *editor)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->items.joints, editor->selected);
}

/* Of several hinges on one pin, always the same: the one with the motor, or else the newest. */
static const Joint *pin_under_pointer(const Editor *editor)
{
    const Frame *frame = world_frame(editor->world);
    const Joint *nearest = pick_joint_of_kind(frame, JOINT_PIN, pointer_in_scene(editor),
                                              greater(PIN_RADIUS, pointer_reach(editor)));
    const Joint *chosen = NULL;
    ARRAY_EACH (const Joint, pin, frame->items.joints) {
        if (nearest != NULL && joints_share_pin(pin, nearest) &&
            (chosen == NULL || !chosen->motorized)) {
            chosen = pin;
        }
    }
    return chosen;
}

static Placement plan(Editor *editor)
{
    return placement_of_pin(&editor->scratch, editor->world, pointer_in_scene(editor),
                            pointer_reach(editor));
}

static void preview(Editor *editor)
{
    const Placement placement = plan(editor);
    preview_placement(editor, &placement);
}

static void finish(Editor *editor)
{
    Placement placement = plan(editor);
    Joint *placed = NULL;
    ARRAY_EACH (Joint, pin, placement.edit.put.joints) {
        if (JOINT_KINDS[pin->kind].tool == OFFER_PIN) {
            placed = pin;
        }
    }
    if (placed == NULL) {
        editor_notify(editor, "A pin goes on ink.", false);
        return;
    }
    apply_choices(editor, placed);
    if (gesture_edit(editor, &placement.edit) && placed->b == NO_ID) {
        tip_give(editor, TIP_PIN);
    }
}

static const GestureKind PINNING = {.finish = finish, .preview = preview};

static void press(Editor *editor)
{
    const Joint *pin = pin_under_pointer(editor);
    if (pin == NULL) {
        editor->selected = NO_ID;
        gesture_begin(editor, &PINNING);
        return;
    }
    editor->selected = pin->id;
    editor->option_bar = OPTION_BAR_TOOL;
    editor->choices.pin.mode = pin_motor_mode(pin);
    editor->choices.pin.drive = pin->drive;
    if (pin->motorized && pin->motor != 0) {
        editor->choices.pin.speed = fabs(pin->motor);
    }
}

static void hover(Editor *editor)
{
    const Joint *pin = pin_under_pointer(editor);
    if (pin == NULL) {
        preview(editor);
    } else if (pin->id != editor->selected) {
        preview_ring(editor, pin->anchor_a, PIN_RADIUS + 5, THEME_TEXT);
    }
}

static void handles(Editor *editor)
{
    const Joint *pin = selected_pin(editor);
    if (pin != NULL) {
        preview_ring(editor, pin->anchor_a, PIN_RADIUS + 5, THEME_AMBER);
    }
}

static void change_selected(Editor *editor)
{
    const Joint *selected = selected_pin(editor);
    if (selected != NULL) {
        Joint pin = *selected;
        apply_choices(editor, &pin);
        if (pin.motorized != selected->motorized || pin.motor != selected->motor ||
            pin.drive != selected->drive) {
            gesture_edit(editor, &(Edit){.put.joints = {&pin, 1, 1}});
        }
    }
}

static const GestureKind CHANGING = {.tick = change_selected};

static void drive_option(Editor *editor, OptionBar *bar, DriveAxis axis, ButtonLook look)
{
    PinChoices *choices = &editor->choices.pin;
    const bool turns = choices->mode == MOTOR_CLOCKWISE || choices->mode == MOTOR_ANTICLOCKWISE;
    look.disabled = !may_drive(editor);
    look.on = turns && choices->drive == axis;
    if (option_bar_button(bar, look)) {
        choices->drive = look.on ? DRIVE_NONE : axis;
        choices->mode = turns ? choices->mode : MOTOR_CLOCKWISE;
        if (!turns && axis == DRIVE_X && choices->speed == pin_choices_default().speed) {
            choices->speed = DRIVING_SPEED;
        } else if (axis == DRIVE_Y && choices->speed == DRIVING_SPEED) {
            choices->speed = pin_choices_default().speed; /* or a winch would fling its load */
        }
        gesture_adjust(editor, &CHANGING);
    }
}

static void options(Editor *editor, OptionBar *bar)
{
    PinChoices *choices = &editor->choices.pin;
    const bool offered = editor_offers(editor, OFFER_MOTOR);
    for (size_t mode = 0; mode < COUNT_OF(MOTOR_MODES); mode++) {
        const ButtonLook look = {MOTOR_MODES[mode].icon, MOTOR_MODES[mode].name,
                                 .on = mode == (offered ? choices->mode : MOTOR_FREE),
                                 .disabled = mode != MOTOR_FREE && !offered};
        if (option_bar_button(bar, look)) {
            choices->mode = (MotorMode)mode;
            choices->drive =
                mode == MOTOR_FREE || mode == MOTOR_BRAKE ? DRIVE_NONE : choices->drive;
            gesture_adjust(editor, &CHANGING);
        }
    }
    if (!offered) {
        return;
    }
    option_bar_divider(bar);
    drive_option(
        editor, bar, DRIVE_X,
        (ButtonLook){ICON_DRIVE_X, "Drive", .tip = "The Left and Right arrows work the motor"});
    drive_option(editor, bar, DRIVE_Y,
                 (ButtonLook){ICON_DRIVE_Y, .tip = "The Up and Down arrows work the motor"});
    if (option_bar_slider(bar, 130, "Motor speed", &choices->speed, SLOWEST, FASTEST)) {
        choices->speed = round(choices->speed);
        choices->mode = choices->mode == MOTOR_ANTICLOCKWISE ? choices->mode : MOTOR_CLOCKWISE;
        gesture_adjust(editor, &CHANGING);
    }
    option_bar_label(bar, 58,
                     arena_format(&editor->scratch, "%.0f rpm", choices->speed * 60 / 360));
}

const Tool TOOL_PIN = {.press = press, .hover = hover, .handles = handles, .options = options};
