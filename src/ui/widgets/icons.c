#include "ui/widgets/icons.h"

static const double LINE_WIDTH = 1.6;
static const double TINT = 0.5; /* of a shape's inside, against its edge */

enum { CURVE_STEPS = 8 };

/* Paths in tenths of a unit from the icon's centre. As in SVG, M starts a line, L and C (a cubic
 * curve) continue it and Z closes it. T closes and tints it, and S makes it solid. O is a ring
 * and D a disc, each as x, y and radius. */
static const char *const PATHS[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_PEN] = "M-86 38 C-62 -8 -36 -70 -15 -68 C12 -65 -52 52 -28 61 C-8 66 20 -16 40 -14 "
                 "C58 -12 38 34 56 36 C68 37 80 28 92 28",
    [ICON_FIXED] = "M-78 14 L36 -70 C74 -98 116 -42 78 -14 L-36 70 C-74 98 -116 42 -78 14 Z "
                   "D-45 33 11 D0 0 11 D45 -33 11",
    [ICON_FILL] = "M-10 -73 C30 -80 72 -58 80 -15 C88 35 55 80 0 80 C-50 80 -88 55 -80 15 "
                  "C-76 -6 -56 -10 -50 -32 C-44 -55 -34 -69 -10 -73 T",
    [ICON_ROPE] = "O-68 -58 23 O70 -32 23 M-62 -34 C-48 112 44 108 62 -9",
    [ICON_PIN] = "O0 0 74 D0 0 26",
    [ICON_LAMP] = "M-27 52 C-27 18 -62 12 -62 -30 C-62 -112 62 -112 62 -30 C62 12 27 18 27 52 Z "
                  "M-21 85 L21 85",
    [ICON_GRAB] = "M-44 28 L-44 -58 C-44 -78 -12 -78 -12 -58 L-12 -10 L-12 -76 "
                  "C-12 -96 20 -96 20 -76 L20 -10 L20 -64 C20 -84 52 -84 52 -64 L52 -4 L52 -36 "
                  "C52 -56 84 -56 84 -36 L84 26 C84 70 56 92 16 92 C-30 92 -52 70 -82 20 "
                  "C-92 2 -72 -10 -60 4 Z",
    [ICON_ERASE] = "M20 -78 L88 -10 L2 76 L-42 76 L-86 30 Z M-36 -20 L30 46 M2 76 L80 76",
    [ICON_WATER] = "M0 -88 C22 -48 62 -12 62 26 C62 106 -62 106 -62 26 C-62 -12 -22 -48 0 -88 Z "
                   "M-32 26 C-32 44 -20 55 -4 57",
    [ICON_TAP] = "M-84 -44 L14 -44 C52 -44 66 -24 66 14 L26 14 C26 -2 20 -6 8 -6 L-84 -6 "
                 "M-22 -46 L-22 -78 M-50 -80 L6 -80 D46 62 17",
    [ICON_SENSOR] = "D0 0 20 O0 -58 27 O55 -18 27 O34 47 27 O-34 47 27 O-55 -18 27",
    [ICON_ZONE] = "M-80 -70 L80 -70 L80 70 L-80 70 Z M-80 5 L-5 -70 M-70 70 L70 -70 M5 70 L80 -5",
    [ICON_SELECT] = "M-76 -36 L-76 -76 L-36 -76 M36 -76 L76 -76 L76 -36 M76 36 L76 76 L36 76 "
                    "M-36 76 L-76 76 L-76 36 D-76 0 9 D76 0 9 D0 -76 9 D0 76 9",
    [ICON_MACHINE] =
        "O-58 52 26 O58 52 26 O0 -54 26 M-44 28 L-14 -30 M44 28 L14 -30 M-30 52 L30 52",
    [ICON_ADD] = "M0 -60 L0 60 M-60 0 L60 0",
    [ICON_COPY] = "M-28 -34 L74 -34 L74 80 L-28 80 Z M-72 36 L-72 -78 L30 -78",
    [ICON_CUT] = "O-44 54 28 O44 54 28 M-28 30 L48 -82 M28 30 L-48 -82",
    [ICON_PASTE] = "M-32 -62 L-66 -62 L-66 84 L66 84 L66 -62 L32 -62 "
                   "M-30 -84 L30 -84 L30 -42 L-30 -42 Z",
    [ICON_DUPLICATE] = "M-34 -34 L80 -34 L80 80 L-34 80 Z M-78 36 L-78 -78 L36 -78 "
                       "M23 -2 L23 48 M-2 23 L48 23",
    [ICON_DELETE] = "M-76 -50 L76 -50 M-26 -52 L-22 -82 L22 -82 L26 -52 "
                    "M-56 -48 L-46 82 L46 82 L56 -48 M-17 -10 L-15 44 M17 -10 L15 44",
    [ICON_PROPERTIES] = "M-82 -40 L6 -40 O32 -40 24 M58 -40 L82 -40 "
                        "M-82 40 L-58 40 O-32 40 24 M-6 40 L82 40",
    [ICON_UNDO] = "M-32 -70 L-74 -30 L-32 10 M-74 -30 L25 -30 C92 -30 92 66 25 66 L-26 66",
    [ICON_REDO] = "M32 -70 L74 -30 L32 10 M74 -30 L-25 -30 C-92 -30 -92 66 -25 66 L26 66",
    [ICON_PAUSE] = "M-42 -62 L-28 -62 L-28 62 L-42 62 S M28 -62 L42 -62 L42 62 L28 62 S",
    [ICON_PLAY] = "M-42 -64 L64 0 L-42 64 S",
    [ICON_STEP] = "M-62 -58 L28 0 L-62 58 Z M62 -60 L62 60",
    [ICON_SLOW] = "O-18 -2 54 O-18 -2 18 M-88 58 L40 58 C72 58 72 20 72 -20 L58 -52 "
                  "M72 -20 L90 -50",
    [ICON_REWIND] = "M-4 -54 L-84 0 L-4 54 Z M78 -54 L-2 0 L78 54 Z",
    [ICON_RESTART] = "M-70 -60 L-70 60 M62 -60 L-36 0 L62 60 Z",
    [ICON_MENU] = "M-72 -52 L72 -52 M-72 0 L72 0 M-72 52 L72 52",
    [ICON_STRAIGHT] = "M-62 62 L62 -62 D-62 62 22 D62 -62 22",
    [ICON_BOUNCY] = "M-88 -40 C-60 -30 -40 20 -32 72 C-20 20 0 -12 22 -28 O58 -48 26 "
                    "M-76 78 L76 78",
    [ICON_SLIPPERY] = "M0 -86 C25 -45 60 -12 60 26 C60 104 -60 104 -60 26 C-60 -12 -25 -45 0 -86 Z "
                      "M-28 26 C-28 42 -16 52 -2 54",
    [ICON_MIRROR] =
        "M-84 66 L84 66 L84 78 L-84 78 S M-72 -66 L0 34 L72 -66 M26 -60 L72 -66 L80 -20",
    [ICON_GLASS] = "M-62 -80 L62 -80 L62 80 L-62 80 Z M-30 -10 L10 -50 M-24 40 L30 -14",
    [ICON_LENS] = "M-30 -84 C14 -40 14 40 -30 84 C-74 40 -74 -40 -30 -84 Z M26 -44 L88 0 L26 44",
    [ICON_BEAM] =
        "M-84 -62 L-46 -62 L-46 62 L-84 62 Z M-12 -44 L86 -44 M-12 0 L86 0 M-12 44 L86 44",
    [ICON_LASER] =
        "M-88 -22 L-36 -22 L-36 22 L-88 22 Z M-36 0 L50 0 D58 0 18 M58 -62 L58 -40 M58 40 L58 62",
    [ICON_CLOCKWISE] = "M70 26 C45 95 -75 92 -75 0 C-75 -85 35 -100 72 -30 M76 -80 L74 -28 L22 -30",
    [ICON_ANTICLOCKWISE] = "M-70 26 C-45 95 75 92 75 0 C75 -85 -35 -100 -72 -30 "
                           "M-76 -80 L-74 -28 L-22 -30",
    [ICON_BRAKE] = "O0 0 74 M-24 -24 L24 -24 L24 24 L-24 24 S",
    [ICON_LANTERN] = "M-36 -44 L36 -44 L54 60 L-54 60 Z M-28 -46 C-28 -106 28 -106 28 -46 "
                     "M-46 88 L46 88 D0 14 20",
    [ICON_FLASHLIGHT] = "M-88 -22 L-10 -22 L30 -46 L30 46 L-10 22 L-88 22 Z M62 0 L90 0 "
                        "M60 -36 L84 -52 M60 36 L84 52",
    [ICON_SUN] = "O0 0 36 M0 -68 L0 -88 M0 68 L0 88 M-68 0 L-88 0 M68 0 L88 0 M48 48 L62 62 "
                 "M-48 48 L-62 62 M48 -48 L62 -62 M-48 -48 L-62 -62",
    [ICON_MOON] = "M-8 -78 C-100 -62 -98 76 0 78 C40 78 70 50 78 12 C12 44 -42 -18 -8 -78 Z",
    [ICON_CLOCK] = "O0 0 78 M0 -44 L0 0 L32 22",
    [ICON_RAYS] = "D-62 62 22 M-62 62 L-44 -80 M-62 62 L52 -56 M-62 62 L82 42",
    [ICON_COLLIDERS] = "M-86 10 L-10 -60 L86 -30 L70 24 L4 4 L-50 54 Z M-10 -60 L4 4",
    [ICON_TIMES] = "M-66 70 L-66 10 M-22 70 L-22 -70 M22 70 L22 -24 M66 70 L66 30",
    [ICON_ZOOM_IN] = "O-14 -14 62 M32 32 L80 80 M-40 -14 L12 -14 M-14 -40 L-14 12",
    [ICON_ZOOM_OUT] = "O-14 -14 62 M32 32 L80 80 M-40 -14 L12 -14",
    [ICON_FIT] = "M-84 -62 L84 -62 L84 62 L-84 62 Z M-36 -22 L36 -22 L36 22 L-36 22 T",
    [ICON_FULL_SCREEN] = "M-76 -28 L-76 -70 L-32 -70 M76 -28 L76 -70 L32 -70 "
                         "M-76 28 L-76 70 L-32 70 M76 28 L76 70 L32 70",
    [ICON_MUTE] =
        "M-84 -26 L-50 -26 L-6 -66 L-6 66 L-50 26 L-84 26 Z M34 -26 L86 26 M34 26 L86 -26",
    [ICON_NEW] = "M-62 -84 L20 -84 L62 -42 L62 84 L-62 84 Z M-26 14 L26 14 M0 -12 L0 40",
    [ICON_OPEN] = "M-84 -64 L-26 -64 L-4 -38 L84 -38 L84 66 L-84 66 Z",
    [ICON_SAVE] = "M0 -80 L0 28 M-40 -10 L0 30 L40 -10 M-76 30 L-76 76 L76 76 L76 30",
    [ICON_SHARE] = "O-56 0 26 O52 -58 26 O52 58 26 M-32 -13 L28 -45 M-32 13 L28 45",
    [ICON_CAMERA] = "M-86 -42 L-42 -42 L-26 -70 L26 -70 L42 -42 L86 -42 L86 68 L-86 68 Z O0 10 30",
    [ICON_FILM] = "M-86 -64 L86 -64 L86 64 L-86 64 Z M-18 -26 L28 0 L-18 26 S",
    [ICON_PUZZLE] =
        "M-76 -44 L-34 -44 C-58 -102 26 -102 2 -44 L44 -44 L44 -2 C102 -26 102 58 44 34 "
        "L44 76 L-76 76 Z",
    [ICON_STAR] = "M0 -82 L25 -28 L84 -21 L40 19 L52 78 L0 48 L-52 78 L-40 19 L-84 -21 L-25 -28 Z",
    [ICON_STAR_FILLED] = "M0 -82 L25 -28 L84 -21 L40 19 L52 78 L0 48 L-52 78 L-40 19 L-84 -21 "
                         "L-25 -28 S",
    [ICON_HELP] = "O0 0 84 M-26 -22 C-24 -56 28 -54 28 -22 C28 -2 0 -4 0 16 D0 46 11",
    [ICON_WARNING] = "M0 -80 L88 72 L-88 72 Z M0 -22 L0 16 D0 44 11",
    [ICON_CHECK] = "M-60 4 L-18 46 L62 -44",
    [ICON_CLOSE] = "M-52 -52 L52 52 M-52 52 L52 -52",
    [ICON_LEFT] = "M26 -58 L-32 0 L26 58",
    [ICON_RIGHT] = "M-26 -58 L32 0 L-26 58",
    [ICON_UP] = "M-58 26 L0 -32 L58 26",
    [ICON_DOWN] = "M-58 -26 L0 32 L58 -26",
    [ICON_LABEL] = "M-64 76 L0 -78 L64 76 M-42 26 L42 26",
    [ICON_PINE] = "M0 -88 L44 -22 L22 -22 L68 52 L-68 52 L-22 -22 L-44 -22 Z M0 52 L0 88",
    [ICON_SPRING] = "M-92 0 L-66 0 L-50 -50 L-24 50 L0 -50 L24 50 L50 -50 L66 0 L92 0",
    [ICON_DRIVE_X] = "M-44 -40 L-84 0 L-44 40 M44 -40 L84 0 L44 40 M-84 0 L84 0",
    [ICON_DRIVE_Y] = "M-40 -44 L0 -84 L40 -44 M-40 44 L0 84 L40 44 M0 -84 L0 84",
    [ICON_VELOCITY] = "D-52 52 28 M-52 52 L70 -70 M14 -70 L70 -70 L70 -14",
    [ICON_SETTINGS] = "M-84 -40 L-56 -40 O-32 -40 24 M-8 -40 L84 -40 M-84 40 L8 40 O32 40 24 "
                      "M56 40 L84 40",
    [ICON_QUIT] = "M0 -84 L0 -6 M-42 -54 C-104 -8 -70 80 0 80 C70 80 104 -8 42 -54",
};

typedef struct {
    DrawList *list;
    const char *path; /* what is still to read */
    Vec2 center;
    double scale;
    Color color;
    Vec2Array line;
} Plotter;

static double read_length(Plotter *plotter)
{
    char *end;
    const long tenths = strtol(plotter->path, &end, 10);
    plotter->path = end;
    return (double)tenths / 10 * plotter->scale;
}

static Vec2 read_point(Plotter *plotter)
{
    const double x = read_length(plotter);
    return vec2_add(plotter->center, vec2(x, read_length(plotter)));
}

static void extend(Plotter *plotter, Vec2 point)
{
    ARENA_PUSH(&plotter->list->memory, plotter->line, point);
}

static void read_curve(Plotter *plotter)
{
    const Vec2 a = plotter->line.items[plotter->line.count - 1];
    const Vec2 b = read_point(plotter);
    const Vec2 c = read_point(plotter);
    const Vec2 d = read_point(plotter);
    for (int step = 1; step <= CURVE_STEPS; step++) {
        const double t = (double)step / CURVE_STEPS;
        const Vec2 middle = vec2_lerp(b, c, t);
        extend(plotter, vec2_lerp(vec2_lerp(vec2_lerp(a, b, t), middle, t),
                                  vec2_lerp(middle, vec2_lerp(c, d, t), t), t));
    }
}

static void finish_line(Plotter *plotter)
{
    if (plotter->line.count > 0) {
        draw_polyline(plotter->list, plotter->line.items, plotter->line.count,
                      LINE_WIDTH * plotter->scale, plotter->color);
    }
    plotter->line.count = 0;
}

static void close_line(Plotter *plotter, char command)
{
    if (command != 'Z') {
        const double opacity = (plotter->color >> 24) / 255.0;
        draw_polygon(plotter->list, plotter->line.items, plotter->line.count,
                     color_with_alpha(plotter->color, command == 'T' ? TINT * opacity : opacity));
    }
    extend(plotter, plotter->line.items[0]);
}

static void read_circle(Plotter *plotter, char command)
{
    const Vec2 center = read_point(plotter);
    const double radius = read_length(plotter);
    if (command == 'D') {
        draw_disc(plotter->list, center, radius, plotter->color);
    } else {
        draw_ring(plotter->list, center, radius, LINE_WIDTH * plotter->scale, plotter->color);
    }
}

void icon_draw(DrawList *list, Icon icon, Vec2 center, double scale, Color color)
{
    Plotter plotter = {list, PATHS[icon], center, scale, color, {0}};
    while (*plotter.path != '\0') {
        const char command = *plotter.path++;
        if (command == 'M') {
            finish_line(&plotter);
            extend(&plotter, read_point(&plotter));
        } else if (command == 'O' || command == 'D') {
            read_circle(&plotter, command);
        } else if (command == ' ' || plotter.line.count == 0) {
            continue;
        } else if (command == 'L') {
            extend(&plotter, read_point(&plotter));
        } else if (command == 'C') {
            read_curve(&plotter);
        } else {
            close_line(&plotter, command);
        }
    }
    finish_line(&plotter);
}
