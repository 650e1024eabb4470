/* The pin: a click makes a hinge or selects one, and the options give it a motor. */
#include "ui/internal.h"
#include "ui/preview.h"
#include "ui/tips.h"
#include "world/fittings.h"
#include "world/pick.h"

static const double SLOWEST = 15; /* degrees a second */
static const double FASTEST = 720;

static const struct {
    const char *name;
    Icon icon;
} DRIVES[] = {[DRIVE_FREE] = {"Free", ICON_PIN},
              [DRIVE_ANTICLOCKWISE] = {"Motor left", ICON_ANTICLOCKWISE},
              [DRIVE_CLOCKWISE] = {"Motor right", ICON_CLOCKWISE},
              [DRIVE_BRAKE] = {"Brake", ICON_BRAKE}};

PinChoices pin_choices_default(void)
{
    return (PinChoices){DRIVE_FREE, 180};
}

static Drive drive_of(const Joint *pin)
{
    if (!pin->motorized) {
        return DRIVE_FREE;
    }
    return pin->motor == 0 ? DRIVE_BRAKE : (pin->motor > 0 ? DRIVE_CLOCKWISE : DRIVE_ANTICLOCKWISE);
}

static void apply_choices(const Ui *ui, Joint *pin)
{
    const PinChoices *choices = &ui->choices.pin;
    const Drive drive = ui_offers(ui, OFFER_MOTOR) ? choices->drive : DRIVE_FREE;
    pin->motorized = drive != DRIVE_FREE;
    pin->motor = choices->speed * ((drive == DRIVE_CLOCKWISE) - (drive == DRIVE_ANTICLOCKWISE));
}

static const Joint *selected_pin(const Ui *ui)
{
    return ARRAY_FIND_ID(world_frame(ui->world)->items.joints, ui->selected);
}

static const Joint *pin_under_pointer(const Ui *ui)
{
    return pick_joint_of_kind(world_frame(ui->world), JOINT_PIN, pointer_in_scene(ui),
                              greater(PIN_RADIUS, pointer_reach(ui)));
}

static Placement plan(Ui *ui)
{
    return placement_of_pin(&ui->scratch, ui->world, pointer_in_scene(ui), pointer_reach(ui));
}

static void preview(Ui *ui)
{
    const Placement placement = plan(ui);
    preview_placement(ui, &placement);
}

static void finish(Ui *ui)
{
    Placement placement = plan(ui);
    const Joint *placed = NULL;
    ARRAY_EACH (Joint, pin, placement.edit.put.joints) {
        if (pin->kind == JOINT_PIN) {
            apply_choices(ui, pin);
            placed = pin;
        }
    }
    if (placed == NULL) {
        ui_notify(ui, "A pin goes on ink.", false);
    } else if (gesture_edit(ui, &placement.edit)) {
        ui->selected = placed->id;
        if (placed->b == NO_ID) {
            tip_give(ui, TIP_PIN);
        }
    }
}

static const GestureKind PINNING = {.finish = finish, .preview = preview};

static void press(Ui *ui)
{
    const Joint *pin = pin_under_pointer(ui);
    if (pin == NULL) {
        ui->selected = NO_ID;
        gesture_begin(ui, &PINNING);
        return;
    }
    ui->selected = pin->id;
    ui->strip = STRIP_OPTIONS;
    ui->choices.pin.drive = drive_of(pin);
    if (pin->motorized && pin->motor != 0) {
        ui->choices.pin.speed = fabs(pin->motor);
    }
}

static void hover(Ui *ui)
{
    const Joint *pin = pin_under_pointer(ui);
    if (pin == NULL) {
        preview(ui);
    } else if (pin->id != ui->selected) {
        preview_ring(ui, pin->anchor_a, PIN_RADIUS + 5, THEME_TEXT);
    }
}

static void handles(Ui *ui)
{
    const Joint *pin = selected_pin(ui);
    if (pin != NULL) {
        preview_ring(ui, pin->anchor_a, PIN_RADIUS + 5, THEME_AMBER);
    }
}

static void change_selected(Ui *ui)
{
    const Joint *selected = selected_pin(ui);
    if (selected != NULL) {
        Joint pin = *selected;
        apply_choices(ui, &pin);
        if (pin.motorized != selected->motorized || pin.motor != selected->motor) {
            gesture_edit(ui, &(Edit){.put.joints = {&pin, 1, 1}});
        }
    }
}

static const GestureKind CHANGING = {.tick = change_selected};

static void options(Ui *ui, Strip *strip)
{
    PinChoices *choices = &ui->choices.pin;
    const bool offered = ui_offers(ui, OFFER_MOTOR);
    for (size_t drive = 0; drive < COUNT_OF(DRIVES); drive++) {
        const ButtonLook look = {DRIVES[drive].icon, DRIVES[drive].name,
                                 .on = drive == (offered ? choices->drive : DRIVE_FREE),
                                 .disabled = drive != DRIVE_FREE && !offered};
        if (strip_button(strip, look)) {
            choices->drive = (Drive)drive;
            gesture_adjust(ui, &CHANGING);
        }
    }
    if (!offered) {
        return;
    }
    strip_divider(strip);
    if (strip_slider(strip, 130, "Motor speed", &choices->speed, SLOWEST, FASTEST)) {
        choices->speed = round(choices->speed);
        choices->drive = choices->drive == DRIVE_ANTICLOCKWISE ? choices->drive : DRIVE_CLOCKWISE;
        gesture_adjust(ui, &CHANGING);
    }
    strip_label(strip, 58, arena_format(&ui->scratch, "%.0f rpm", choices->speed * 60 / 360));
}

const Tool TOOL_PIN = {.press = press, .hover = hover, .handles = handles, .options = options};
