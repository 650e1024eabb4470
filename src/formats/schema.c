#include "formats/schema.h"

static const char *const MATERIALS[] = {
    [MATERIAL_INK] = "ink", [MATERIAL_MIRROR] = "mirror", [MATERIAL_GLASS] = "glass", NULL};

static const char *const ROLES[] = {
    [ROLE_NONE] = "none", [ROLE_TOKEN] = "token", [ROLE_GOAL] = "goal", NULL};

static const char *const DRIVE_AXES[] = {
    [DRIVE_NONE] = "none", [DRIVE_X] = "x", [DRIVE_Y] = "y", NULL};

static const char *const SCENERIES[] = {
    [SCENERY_NONE] = "none", [SCENERY_HILLS] = "hills", [SCENERY_MOUNTAINS] = "mountains", NULL};

static const char *const WANTS[] = {"light", "dark", NULL};

/* In the order of their Offer bits. */
static const char *const TOOLS[] = {"pen",        "fixed", "fill",   "rope",  "pin",      "motor",
                                    "lamp",       "grab",  "mirror", "glass", "surfaces", "lantern",
                                    "drag_lamps", "hour",  "spring", "lens",  "water",    NULL};
_Static_assert(OFFER_ALL == (1 << (COUNT_OF(TOOLS) - 1)) - 1, "every offer needs a word");

static const char *const INPUT_KINDS[] = {[INPUT_EDIT] = "edit",
                                          [INPUT_UNDO] = "undo",
                                          [INPUT_REDO] = "redo",
                                          [INPUT_RESTART] = "restart",
                                          [INPUT_REWIND] = "rewind",
                                          [INPUT_GRAB] = "grab",
                                          [INPUT_PULL] = "pull",
                                          [INPUT_RELEASE] = "release",
                                          [INPUT_MOVE] = "move",
                                          [INPUT_TRANSFORM] = "transform",
                                          [INPUT_LANTERN] = "lantern",
                                          [INPUT_SKY] = "sky",
                                          [INPUT_POUR] = "pour",
                                          [INPUT_FILL] = "fill",
                                          [INPUT_SOAK] = "soak",
                                          [INPUT_DRIVE] = "drive",
                                          NULL};

static const Field NO_FIELDS[] = {{0}};

static const Field POSE_FIELDS[] = {
    {FIELD("offset", POINT, Pose, offset)},
    {FIELD("angle", NUMBER, Pose, angle)},
    {0},
};

static const Field HOME_MOTION_FIELDS[] = {
    {FIELD("velocity", POINT, HomeMotion, velocity)},
    {FIELD("spin", NUMBER, HomeMotion, spin)},
    {FIELD("asleep", FLAG, HomeMotion, asleep)},
    {0},
};

const Field FALLEN_FIELDS[] = {
    {FIELD("reached", WHOLE, Scene, goals_reached)},
    {0},
};

const Field NUMBER_FIELDS[] = {
    {.key = "number", .type = FIELD_WHOLE, .rule = KEY_REQUIRED},
    {0},
};

static const Field STROKE_FIELDS[] = {
    {FIELD("id", TEXT, Stroke, name)},
    {FIELD("points", LINE, Stroke, points), .rule = KEY_REQUIRED,
     .partner = offsetof(Stroke, point_count)},
    {FIELD("width", NUMBER, Stroke, width)},
    {FIELD("fixed", FLAG, Stroke, fixed)},
    {FIELD("filled", FLAG, Stroke, filled)},
    {FIELD("ground", FLAG, Stroke, ground)},
    {FIELD("decor", FLAG, Stroke, decor)},
    {FIELD("material", CHOICE, Stroke, material), .words = MATERIALS},
    {FIELD("color", COLOR, Stroke, color)},
    {FIELD("index", NUMBER, Stroke, index)},
    {FIELD("dispersion", NUMBER, Stroke, dispersion)},
    {FIELD("role", CHOICE, Stroke, role), .words = ROLES},
    {FIELD("friction", NUMBER, Stroke, friction)},
    {FIELD("bounce", NUMBER, Stroke, bounce)},
    {FIELD("mass", NUMBER, Stroke, mass)},
    {FIELD("density", NUMBER, Stroke, density), .rule = KEY_NEVER_ZERO},
    {FIELD("group", WHOLE, Stroke, group)},
    {FIELD("trail", FLAG, Stroke, trail)},
    {FIELD("velocity", POINT, Stroke, velocity)},
    {FIELD("spin", NUMBER, Stroke, spin)},
    {FIELD("asleep", FLAG, Stroke, asleep)},
    {FIELD("home", GROUP, Stroke, home), .fields = POSE_FIELDS},
    {FIELD("home_motion", GROUP, Stroke, home_motion), .rule = KEY_WHEN_SET,
     .partner = offsetof(Stroke, has_home_motion), .fields = HOME_MOTION_FIELDS},
    {FIELD("drawn", FLAG, Stroke, drawn)},
    {0},
};

static const char *joint_kind_name(unsigned kind)
{
    return kind < JOINT_KIND_COUNT ? JOINT_KINDS[kind].name : NULL;
}

static const Field JOINT_FIELDS[] = {
    {FIELD("id", TEXT, Joint, name)},
    {FIELD("kind", CHOICE, Joint, kind), .rule = KEY_REQUIRED, .word = joint_kind_name},
    {FIELD("a", STROKE, Joint, a), .rule = KEY_REQUIRED},
    {FIELD("b", STROKE, Joint, b)},
    {FIELD("drawn", FLAG, Joint, drawn)},
    {FIELD("twist", NUMBER, Joint, twist)},
    {0},
};

static const Field PIN_FIELDS[] = {
    {FIELD("at", POINT, Joint, anchor_a), .rule = KEY_REQUIRED},
    {FIELD("at_b", POINT, Joint, anchor_b)},
    {FIELD("motor", NUMBER, Joint, motor), .rule = KEY_WHEN_SET,
     .partner = offsetof(Joint, motorized)},
    {FIELD("drive", CHOICE, Joint, drive), .words = DRIVE_AXES},
    {FIELD("friction", NUMBER, Joint, friction)},
    {0},
};

static const Field WELD_FIELDS[] = {
    {FIELD("at", POINT, Joint, anchor_a), .rule = KEY_REQUIRED},
    {FIELD("at_b", POINT, Joint, anchor_b)},
    {FIELD("bare", FLAG, Joint, bare)},
    {0},
};

static const Field ROPE_FIELDS[] = {
    {FIELD("from", POINT, Joint, anchor_a), .rule = KEY_REQUIRED},
    {FIELD("to", POINT, Joint, anchor_b), .rule = KEY_REQUIRED},
    {FIELD("length", NUMBER, Joint, length), .rule = KEY_ALWAYS_WRITTEN},
    {FIELD("path", LINE, Joint, path), .partner = offsetof(Joint, path_count)},
    {FIELD("winds", FLAG, Joint, winds)},
    {0},
};

static const Field SPRING_FIELDS[] = {
    {FIELD("from", POINT, Joint, anchor_a), .rule = KEY_REQUIRED},
    {FIELD("to", POINT, Joint, anchor_b), .rule = KEY_REQUIRED},
    {FIELD("length", NUMBER, Joint, length), .rule = KEY_ALWAYS_WRITTEN},
    {FIELD("stiffness", NUMBER, Joint, stiffness), .rule = KEY_REQUIRED},
    {FIELD("damping", NUMBER, Joint, damping)},
    {0},
};

const Field *schema_joint_fields(JointKind kind)
{
    switch (kind) {
    case JOINT_PIN:
        return PIN_FIELDS;
    case JOINT_WELD:
        return WELD_FIELDS;
    case JOINT_ROPE:
        return ROPE_FIELDS;
    case JOINT_SPRING:
        return SPRING_FIELDS;
    }
    return NO_FIELDS;
}

static const Field LAMP_FIELDS[] = {
    {FIELD("id", TEXT, Lamp, name)},
    {FIELD("at", POINT, Lamp, at), .rule = KEY_REQUIRED},
    {FIELD("on", STROKE, Lamp, on)},
    {FIELD("color", COLOR, Lamp, color)},
    {FIELD("intensity", NUMBER, Lamp, intensity)},
    {FIELD("reach", NUMBER, Lamp, reach)},
    {FIELD("radius", NUMBER, Lamp, radius)},
    {FIELD("direction", NUMBER, Lamp, direction)},
    {FIELD("spread", NUMBER, Lamp, spread)},
    {FIELD("beam", NUMBER, Lamp, beam)},
    {FIELD("bare", FLAG, Lamp, bare)},
    {FIELD("drawn", FLAG, Lamp, drawn)},
    {0},
};

static const Field SENSOR_FIELDS[] = {
    {FIELD("id", TEXT, Sensor, name)},
    {FIELD("at", POINT, Sensor, at), .rule = KEY_REQUIRED},
    {FIELD("on", STROKE, Sensor, on)},
    {FIELD("wants", EITHER, Sensor, wants_dark), .rule = KEY_ALWAYS_WRITTEN, .words = WANTS},
    {FIELD("threshold", NUMBER, Sensor, threshold)},
    {FIELD("radius", NUMBER, Sensor, radius)},
    {FIELD("color", COLOR, Sensor, color)},
    {FIELD("reading", NUMBER, Sensor, reading), .rule = KEY_ALWAYS_WRITTEN},
    {0},
};

static const Field ZONE_FIELDS[] = {
    {FIELD("at", POINT, Zone, at), .rule = KEY_REQUIRED},
    {FIELD("size", POINT, Zone, size), .rule = KEY_REQUIRED},
    {0},
};

static const Field JET_FIELDS[] = {
    {FIELD("at", POINT, Jet, at), .rule = KEY_REQUIRED},
    {FIELD("size", POINT, Jet, size), .rule = KEY_REQUIRED},
    {FIELD("force", POINT, Jet, force), .rule = KEY_REQUIRED},
    {0},
};

static const Field LABEL_FIELDS[] = {
    {FIELD("id", TEXT, Label, name)},
    {FIELD("text", TEXT, Label, text), .rule = KEY_REQUIRED},
    {FIELD("at", POINT, Label, at), .rule = KEY_REQUIRED},
    {FIELD("on", STROKE, Label, on)},
    {FIELD("size", NUMBER, Label, size)},
    {FIELD("color", COLOR, Label, color)},
    {0},
};

static const Field TAP_FIELDS[] = {
    {FIELD("id", TEXT, Tap, name)},
    {FIELD("at", POINT, Tap, at), .rule = KEY_REQUIRED},
    {FIELD("on", STROKE, Tap, on)},
    {FIELD("direction", NUMBER, Tap, direction)},
    {FIELD("rate", NUMBER, Tap, rate), .rule = KEY_ALWAYS_WRITTEN},
    {FIELD("drawn", FLAG, Tap, drawn)},
    {0},
};

const Field *schema_item_fields(ItemKind kind)
{
    switch (kind) {
    case ITEM_STROKE:
        return STROKE_FIELDS;
    case ITEM_JOINT:
        return JOINT_FIELDS;
    case ITEM_LAMP:
        return LAMP_FIELDS;
    case ITEM_SENSOR:
        return SENSOR_FIELDS;
    case ITEM_ZONE:
        return ZONE_FIELDS;
    case ITEM_JET:
        return JET_FIELDS;
    case ITEM_LABEL:
        return LABEL_FIELDS;
    case ITEM_TAP:
        return TAP_FIELDS;
    }
    return NO_FIELDS;
}

static const Field SKY_FIELDS[] = {
    {FIELD("hour", NUMBER, Settings, hour), .rule = KEY_ALWAYS_WRITTEN},
    {FIELD("day_length", NUMBER, Settings, day_length)},
    {0},
};

static const Field HINGE_FIELDS[] = {
    {FIELD("reach", NUMBER, Settings, hinge_reach)},
    {FIELD("friction", NUMBER, Settings, hinge_friction)},
    {0},
};

static const Field PEN_FIELDS[] = {
    {FIELD("friction", NUMBER, Settings, pen_friction)},
    {FIELD("bounce", NUMBER, Settings, pen_bounce)},
    {FIELD("density", NUMBER, Settings, pen_density)},
    {0},
};

static const Field BOX_FIELDS[] = {
    {FIELD("from", POINT, Box, min), .rule = KEY_REQUIRED},
    {FIELD("to", POINT, Box, max), .rule = KEY_REQUIRED},
    {0},
};

const Field VERSION_FIELDS[] = {
    {FIELD(SCENE_VERSION_KEY, WHOLE, Settings, version)},
    {0},
};

const Field SETTINGS_FIELDS[] = {
    {FIELD("title", TEXT, Settings, title)},
    {FIELD("author", TEXT, Settings, author)},
    {FIELD("caption", TEXT, Settings, caption)},
    {FIELD("size", POINT, Settings, size), .rule = KEY_ALWAYS_WRITTEN},
    {FIELD("gravity", POINT, Settings, gravity), .rule = KEY_ALWAYS_WRITTEN},
    {FIELD("air", NUMBER, Settings, air)},
    {FIELD("walls", FLAG, Settings, walls)},
    {.key = "sky", .type = FIELD_GROUP, .fields = SKY_FIELDS},
    {FIELD("scenery", CHOICE, Settings, scenery), .words = SCENERIES},
    {FIELD("fog", FLAG, Settings, fog)},
    {FIELD("lantern", FLAG, Settings, lantern)},
    {FIELD("flashlight", FLAG, Settings, flashlight)},
    {FIELD("lantern_color", COLOR, Settings, lantern_color)},
    {.key = "hinges", .type = FIELD_GROUP, .fields = HINGE_FIELDS},
    {.key = "pen", .type = FIELD_GROUP, .fields = PEN_FIELDS},
    {FIELD("token_bounds", GROUP, Settings, token_bounds), .rule = KEY_WHEN_SET,
     .partner = offsetof(Settings, keeps_tokens), .fields = BOX_FIELDS},
    {0},
};

static const Field SCENE_VIEW_FIELDS[] = {
    {FIELD("at", POINT, SceneView, at)},
    {FIELD("size", POINT, SceneView, size)},
    {FIELD("follow", STROKE, SceneView, follow)},
    {0},
};

const Field VIEW_FIELDS[] = {
    {FIELD("view", GROUP, Settings, view), .fields = SCENE_VIEW_FIELDS},
    {0},
};

const Field PICTURE_PATH_FIELDS[] = {
    {FIELD("dark", TEXT, Settings, dark.path)},
    {FIELD("lit", TEXT, Settings, lit.path)},
    {FIELD("cover", FLAG, Settings, lit.covers)},
    {0},
};

const Field PICTURE_FIELDS[] = {
    {.key = "pictures", .type = FIELD_GROUP, .fields = PICTURE_PATH_FIELDS},
    {0},
};

const Field PUZZLE_FIELDS[] = {
    {FIELD("chapter", TEXT, Puzzle, chapter)},
    {FIELD("goal", TEXT, Puzzle, goal)},
    {FIELD("hint", TEXT, Puzzle, hint)},
    {FIELD("ink", NUMBER, Puzzle, ink)},
    {FIELD("width", NUMBER, Puzzle, width)},
    {FIELD("hold", NUMBER, Puzzle, hold)},
    {FIELD("tools", CHOICES, Puzzle, offers), .words = TOOLS},
    {FIELD("challenges", CHOICES, Puzzle, challenges), .words = CHALLENGE_WORDS},
    {FIELD("quick", NUMBER, Puzzle, quick)},
    {FIELD("draft", FLAG, Puzzle, draft)},
    {FIELD("held", NUMBER, Puzzle, held)},
    {FIELD("spent", NUMBER, Puzzle, spent)},
    {FIELD("peak", NUMBER, Puzzle, peak)},
    {FIELD("missed", CHOICES, Puzzle, missed), .words = CHALLENGE_WORDS},
    {FIELD("won", FLAG, Puzzle, won)},
    {0},
};

const Field SOLUTION_POUR_FIELDS[] = {
    {FIELD("at", POINT, Pour, at), .rule = KEY_REQUIRED},
    {FIELD("rate", NUMBER, Pour, rate), .rule = KEY_REQUIRED},
    {FIELD("start", NUMBER, Pour, start)},
    {FIELD("seconds", NUMBER, Pour, seconds), .rule = KEY_REQUIRED},
    {0},
};

const Field LOGGED_INPUT_FIELDS[] = {
    {FIELD("tick", WHOLE, LoggedInput, tick), .rule = KEY_REQUIRED},
    {FIELD("kind", CHOICE, LoggedInput, input.kind), .rule = KEY_REQUIRED, .words = INPUT_KINDS},
    {FIELD("amends", FLAG, LoggedInput, input.amends)},
    {0},
};

static const Field REWIND_FIELDS[] = {
    {FIELD("ticks", WHOLE, Input, ticks), .rule = KEY_REQUIRED},
    {0},
};

static const Field GRAB_FIELDS[] = {
    {FIELD("stroke", WHOLE, Input, stroke), .rule = KEY_REQUIRED},
    {FIELD("at", POINT, Input, at), .rule = KEY_REQUIRED},
    {0},
};

static const Field PULL_FIELDS[] = {
    {FIELD("at", POINT, Input, at), .rule = KEY_REQUIRED},
    {0},
};

static const Field MOVE_FIELDS[] = {
    {FIELD("stroke", WHOLE, Input, stroke), .rule = KEY_REQUIRED},
    {FIELD("pose", GROUP, Input, pose), .fields = POSE_FIELDS},
    {0},
};

static const Field TRANSFORM_FIELDS[] = {
    {FIELD("about", POINT, Input, affine.center)},
    {FIELD("scale", POINT, Input, affine.scale), .rule = KEY_REQUIRED},
    {FIELD("pose", GROUP, Input, affine.pose), .fields = POSE_FIELDS},
    {0},
};

static const Field HOUR_FIELDS[] = {
    {FIELD("hour", NUMBER, Input, hour), .rule = KEY_REQUIRED},
    {FIELD("day_length", NUMBER, Input, day_length)},
    {0},
};

static const Field DRIVE_FIELDS[] = {
    {FIELD("x", NUMBER, Input, axes.x)},
    {FIELD("y", NUMBER, Input, axes.y)},
    {0},
};

static const Field POUR_FIELDS[] = {
    {FIELD("at", POINT, Input, at), .rule = KEY_REQUIRED},
    {FIELD("rate", NUMBER, Input, rate), .rule = KEY_REQUIRED},
    {0},
};

static const Field FILL_FIELDS[] = {
    {FIELD("box", GROUP, Input, box), .rule = KEY_REQUIRED, .fields = BOX_FIELDS},
    {0},
};

static const Field SOAK_FIELDS[] = {
    {FIELD("from", POINT, Input, from), .rule = KEY_REQUIRED},
    {FIELD("at", POINT, Input, at), .rule = KEY_REQUIRED},
    {FIELD("radius", NUMBER, Input, radius), .rule = KEY_REQUIRED},
    {0},
};

const Field *schema_input_fields(InputKind kind)
{
    switch (kind) {
    case INPUT_REWIND:
        return REWIND_FIELDS;
    case INPUT_GRAB:
        return GRAB_FIELDS;
    case INPUT_PULL:
        return PULL_FIELDS;
    case INPUT_MOVE:
        return MOVE_FIELDS;
    case INPUT_TRANSFORM:
        return TRANSFORM_FIELDS;
    case INPUT_SKY:
        return HOUR_FIELDS;
    case INPUT_POUR:
        return POUR_FIELDS;
    case INPUT_FILL:
        return FILL_FIELDS;
    case INPUT_SOAK:
        return SOAK_FIELDS;
    case INPUT_DRIVE:
        return DRIVE_FIELDS;
    case INPUT_EDIT:
    case INPUT_UNDO:
    case INPUT_REDO:
    case INPUT_RESTART:
    case INPUT_RELEASE:
    case INPUT_LANTERN:
        break;
    }
    return NO_FIELDS;
}
