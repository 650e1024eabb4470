#include "ui/selection/properties.h"

#include "scene/limits.h"
#include "ui/tools/tools.h"

#define NUMBER(Type, member) PROPERTY_NUMBER, offsetof(Type, member)
#define SWITCH(Type, member) PROPERTY_SWITCH, .offset = offsetof(Type, member)
#define CHOICE(Type, member, looks)                                                                \
    PROPERTY_CHOICE, offsetof(Type, member), .choices = (looks), .count = COUNT_OF(looks)
#define COLOR(Type, palette)                                                                       \
    PROPERTY_COLOR, offsetof(Type, color), .swatches = (palette), .count = COUNT_OF(palette)

/* Watching */

static double is_plotted(const Editor *editor, const void *item)
{
    return editor->plot.item == item_id(item);
}

static void toggle_plot(Editor *editor, Id item)
{
    if (editor->plot.item == item) {
        plot_close(&editor->plot);
    } else {
        plot_open(&editor->plot, world_frame(editor->world), item);
        editor->plot.on_left = box_center(selection_item_box(editor, item)).x >
                               box_center(viewport_shown(&editor->viewport)).x;
    }
}

static double is_followed(const Editor *editor, const void *item)
{
    return editor_settings(editor)->view.follow == item_id(item);
}

static void toggle_follow(Editor *editor, Id item)
{
    Settings settings = *editor_settings(editor);
    settings.view.follow = settings.view.follow == item ? NO_ID : item;
    editor_send(editor, (Input){.kind = INPUT_EDIT, .edit = &(Edit){.settings = &settings}});
}

/* Ink */

static bool is_loose(const void *item)
{
    return !((const Stroke *)item)->fixed && !((const Stroke *)item)->decor;
}

static bool is_glass(const void *item)
{
    return ((const Stroke *)item)->material == MATERIAL_GLASS;
}

static bool bends_light(const void *item)
{
    return is_glass(item) && ((const Stroke *)item)->index > 1;
}

static const FrameStroke *in_play(const Editor *editor, const Stroke *stroke)
{
    return ARRAY_FIND_ID(world_frame(editor->world)->strokes, stroke->id);
}

static double get_mass(const Editor *editor, const void *item)
{
    const LiveStroke live = {.stroke = item, .shape = in_play(editor, item)->shape};
    return live_stroke_mass(&live, editor_settings(editor));
}

static void set_mass(Editor *editor __attribute__((unused)), void *item, double value)
{
    ((Stroke *)item)->mass = value;
    ((Stroke *)item)->density = 0;
}

/* What it comes to, whether the stroke states a density, a mass or neither. */
static double get_density(const Editor *editor, const void *item)
{
    Stroke water = *(const Stroke *)item;
    water.mass = 0;
    water.density = 1;
    return get_mass(editor, item) / get_mass(editor, &water);
}

static void set_density(Editor *editor __attribute__((unused)), void *item, double value)
{
    ((Stroke *)item)->mass = 0;
    ((Stroke *)item)->density = value;
}

/* A restart leaves fixed ink where it was fixed. */
static void set_fixed(Editor *editor, void *item, double value)
{
    Stroke *stroke = item;
    if (stroke->fixed != (value != 0)) {
        stroke->fixed = value != 0;
        stroke->width = greater(stroke->width, LIMIT_MIN_WIDTH);
        stroke->home = in_play(editor, stroke)->motion.pose;
        stroke->velocity = vec2(0, 0);
        stroke->spin = 0;
        stroke->asleep = stroke->has_home_motion = false;
        stroke->home_motion = (HomeMotion){0};
    }
}

static double get_group(const Editor *editor __attribute__((unused)), const void *item)
{
    return ((const Stroke *)item)->group;
}

static void set_group(Editor *editor __attribute__((unused)), void *item, double value)
{
    ((Stroke *)item)->group = (uint32_t)value;
}

static double new_group(const Editor *editor)
{
    return strokes_next_group(&world_document(editor->world)->items.strokes);
}

static const ButtonLook MATERIALS[] = {[MATERIAL_INK] = {.label = "Ink"},
                                       [MATERIAL_MIRROR] = {.label = "Mirror"},
                                       [MATERIAL_GLASS] = {.label = "Glass"}};

static const Property INK[] = {
    {"Colour", COLOR(Stroke, PEN_COLORS)},
    {"Material", CHOICE(Stroke, material, MATERIALS), .needs = OFFER_MIRROR | OFFER_GLASS},
    {"Fixed", SWITCH(Stroke, fixed), .set = set_fixed, .needs = OFFER_FIXED},
    {"No collision", PROPERTY_SWITCH, .get = get_group, .set = set_group, .when_on = new_group,
     .tip = "These pass through each other", .sandbox_only = true, .for_several = true},
    {"Trail", SWITCH(Stroke, trail), .applies = is_loose},
    {"Plot", PROPERTY_BUTTON, .tip = "Its height, speed and energy", .applies = is_loose,
     .get = is_plotted, .press = toggle_plot},
    {"Follow", PROPERTY_BUTTON, .tip = "The view keeps it in sight", .applies = is_loose,
     .get = is_followed, .press = toggle_follow, .sandbox_only = true, .first_will_do = true},
    {"Width", NUMBER(Stroke, width), LIMIT_MIN_WIDTH, LIMIT_MAX_WIDTH, "%.3g px", .step = 1,
     .logarithmic = true, .sandbox_only = true},
    {"Friction", NUMBER(Stroke, friction), 0, 1, "%.2f", .step = 0.05, .needs = OFFER_SURFACES},
    {"Bounce", NUMBER(Stroke, bounce), 0, 1, "%.2f", .step = 0.05, .needs = OFFER_SURFACES},
    {"Density", NUMBER(Stroke, density), LEAST_DENSITY, GREATEST_DENSITY, "%.3g",
     .logarithmic = true, .applies = is_loose, .get = get_density, .set = set_density,
     .sandbox_only = true},
    {"Index", NUMBER(Stroke, index), 1, GREATEST_INDEX, "%.2f", .step = 0.025, .applies = is_glass,
     .needs = OFFER_LENS},
    {"Dispersion", NUMBER(Stroke, dispersion), 0, GREATEST_DISPERSION, "%.2f", .step = 0.01,
     .applies = bends_light, .needs = OFFER_LENS},
    {"Mass", PROPERTY_TOTAL, .low = 0.001, .high = 100000, .format = "%s kg", .applies = is_loose,
     .get = get_mass, .set = set_mass},
    {0},
};

/* Joints */

static bool turns(const void *item)
{
    return ((const Joint *)item)->motor != 0;
}

static double get_motor(const Editor *editor __attribute__((unused)), const void *item)
{
    return pin_motor_mode(item);
}

static void set_motor(Editor *editor, void *item, double value)
{
    Joint *pin = item;
    const double speed = turns(pin) ? fabs(pin->motor) : editor->choices.pin.speed;
    pin->motorized = value != MOTOR_FREE;
    pin->motor = speed * ((value == MOTOR_CLOCKWISE) - (value == MOTOR_ANTICLOCKWISE));
    pin->drive = turns(pin) ? pin->drive : DRIVE_NONE;
}

static double get_speed(const Editor *editor __attribute__((unused)), const void *item)
{
    return fabs(((const Joint *)item)->motor);
}

static void set_speed(Editor *editor __attribute__((unused)), void *item, double value)
{
    ((Joint *)item)->motor = copysign(value, ((Joint *)item)->motor);
}

static const ButtonLook MOTORS[] = {
    [MOTOR_FREE] = {ICON_PIN, .tip = "Free"},
    [MOTOR_ANTICLOCKWISE] = {ICON_ANTICLOCKWISE, .tip = "Motor left"},
    [MOTOR_CLOCKWISE] = {ICON_CLOCKWISE, .tip = "Motor right"},
    [MOTOR_BRAKE] = {ICON_BRAKE, .tip = "Brake"}};

static const ButtonLook DRIVES[] = {[DRIVE_NONE] = {.label = "Always", .tip = "It turns by itself"},
                                    [DRIVE_X] = {.label = "← →", .tip = "Left and Right drive it"},
                                    [DRIVE_Y] = {.label = "↑ ↓", .tip = "Up and Down drive it"}};

/* Degrees a second in a turn a minute, and kg px^2/s^2 in a newton metre. */
#define RPM 6
#define NEWTON_METRE 1e4

static const Property PIN[] = {
    {"Motor", PROPERTY_CHOICE, .choices = MOTORS, .count = COUNT_OF(MOTORS), .get = get_motor,
     .set = set_motor, .needs = OFFER_MOTOR},
    {"Drive", CHOICE(Joint, drive, DRIVES), .applies = turns, .sandbox_only = true},
    {"Speed", PROPERTY_NUMBER, .low = RPM, .high = 120 * RPM, .format = "%.3g rpm", .unit = RPM,
     .logarithmic = true, .applies = turns, .get = get_speed, .set = set_speed,
     .needs = OFFER_MOTOR},
    {"Friction", NUMBER(Joint, friction), 0.1 * NEWTON_METRE, 5000 * NEWTON_METRE, "%.4g N·m",
     NEWTON_METRE, .logarithmic = true, .or_zero = true, .sandbox_only = true},
    {0},
};

static bool is_pinned(const Editor *editor, Id stroke)
{
    ARRAY_EACH (const Joint, joint, world_frame(editor->world)->items.joints) {
        if (joint->kind == JOINT_PIN && stroke != NO_ID && joint->a == stroke) {
            return true;
        }
    }
    return false;
}

/* The drum is whichever end turns on a pin. */
static void set_winds(Editor *editor, void *item, double value)
{
    Joint *rope = item;
    if (value != 0 && is_pinned(editor, rope->b) && !is_pinned(editor, rope->a)) {
        joint_reverse(&editor->scratch, rope);
    }
    rope->winds = value != 0;
}

static const Property ROPE[] = {
    {"Length", NUMBER(Joint, length), 10, 3000, "%.0f px", .step = 1, .logarithmic = true},
    {"Winds", SWITCH(Joint, winds), .set = set_winds, .tip = "It wraps around a drum",
     .sandbox_only = true},
    {0},
};

static const Property SPRING[] = {
    {"Length", NUMBER(Joint, length), 10, 3000, "%.0f px", .step = 1, .logarithmic = true},
    {"Stiffness", NUMBER(Joint, stiffness), 5, 50000, "%.5g N/m", .logarithmic = true},
    {"Damping", NUMBER(Joint, damping), 0.1, 2000, "%.4g kg/s", .logarithmic = true,
     .or_zero = true},
    {0},
};

/* Light */

static bool spreads(const void *item)
{
    return ((const Lamp *)item)->beam == 0;
}

static const Property LAMP[] = {
    {"Colour", COLOR(Lamp, LAMP_COLORS)},
    {"Brightness", NUMBER(Lamp, intensity), 0.2, 4, "%.1f", .step = 0.1},
    {"Reach", NUMBER(Lamp, reach), 100, 3000, "%.0f px", .logarithmic = true},
    {"Beam", NUMBER(Lamp, beam), LIMIT_MIN_BEAM, LIMIT_MAX_BEAM, "%.0f px", .step = 1,
     .logarithmic = true, .or_zero = true, .sandbox_only = true},
    {"Spread", NUMBER(Lamp, spread), 5, 360, "%.0f°", .step = 5, .applies = spreads},
    {"Softness", NUMBER(Lamp, radius), 0, 60, "%.0f px", .step = 1, .applies = spreads},
    {0},
};

static const Property SENSOR[] = {
    {"Colour", COLOR(Sensor, SENSOR_COLORS)},
    {"Wants dark", SWITCH(Sensor, wants_dark)},
    {"Plot", PROPERTY_BUTTON, .tip = "Its reading", .get = is_plotted, .press = toggle_plot},
    {"Threshold", NUMBER(Sensor, threshold), 0.05, 0.95, "%.0f%%", 0.01, .step = 1},
    {"Radius", NUMBER(Sensor, radius), 0, 100, "%.0f px", .step = 1},
    {0},
};

static void retype(Editor *editor, Id item)
{
    const Label *label = ARRAY_FIND_ID(world_frame(editor->world)->items.labels, item);
    if (label != NULL) {
        typing_begin(editor, label);
    }
}

static const Property LABEL[] = {
    {"Colour", COLOR(Label, PEN_COLORS)},
    {"Change the text", PROPERTY_BUTTON, .press = retype},
    {"Size", NUMBER(Label, size), 8, 200, "%.0f px", .step = 1, .logarithmic = true},
    {0},
};

/* The scene is 10 cm deep, so 100 px^2 are a litre. */
static const Property TAP[] = {
    {"Flow", NUMBER(Tap, rate), 1, 400, "%.0f l/s", 100, .step = 1, .logarithmic = true,
     .or_zero = true},
    {0},
};

const PropertyPage PROPERTY_PAGES[] = {
    {"Ink", ITEM_STROKE, .rows = INK},      {"Pin", ITEM_JOINT, PIN, JOINT_PIN},
    {"Rope", ITEM_JOINT, ROPE, JOINT_ROPE}, {"Spring", ITEM_JOINT, SPRING, JOINT_SPRING},
    {"Lamp", ITEM_LAMP, .rows = LAMP},      {"Sensor", ITEM_SENSOR, .rows = SENSOR},
    {"Label", ITEM_LABEL, .rows = LABEL},   {"Tap", ITEM_TAP, .rows = TAP},
};

const size_t PROPERTY_PAGE_COUNT = COUNT_OF(PROPERTY_PAGES);
