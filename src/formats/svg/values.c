#include "formats/svg/values.h"

#include <string.h>
#include <strings.h>

#include "formats/text.h"

#define DIGITS "0123456789"

/* CSS has 96 px to the inch, and text of 16 px unless told. */
static const struct {
    const char *name;
    double px;
} UNITS[] = {{"", 1},           {"px", 1},  {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4},
             {"pt", 96.0 / 72}, {"pc", 16}, {"em", 16}, {"rem", 16},       {"ex", 8}};

Matrix matrix_within(Matrix outer, Matrix inner)
{
    const Matrix linear = {outer.across, outer.down, {0, 0}};
    return (Matrix){matrix_apply(linear, inner.across), matrix_apply(linear, inner.down),
                    matrix_apply(outer, inner.origin)};
}

double matrix_mean_scale(Matrix matrix)
{
    return sqrt(fabs(vec2_cross(matrix.across, matrix.down)));
}

static const char *past_separator(const char *text)
{
    text += strspn(text, TEXT_SPACES);
    return *text == ',' ? text + 1 + strspn(text + 1, TEXT_SPACES) : text;
}

bool svg_scan_number(const char **text, double *number)
{
    /* strtod alone would also take "inf", "nan" and "0x1". */
    const char *start = past_separator(*text);
    const char *digits = start + (*start == '+' || *start == '-');
    char *end = NULL;
    const double value = strtod(start, &end);
    if (strspn(digits + (*digits == '.'), DIGITS) == 0 || digits[1] == 'x' || digits[1] == 'X' ||
        !isfinite(value)) {
        return false;
    }
    *number = value;
    *text = end;
    return true;
}

bool svg_scan_point(const char **text, Vec2 *point)
{
    const char *next = *text;
    const bool read = svg_scan_number(&next, &point->x) && svg_scan_number(&next, &point->y);
    *text = read ? next : *text;
    return read;
}

bool svg_scan_flag(const char **text, bool *flag)
{
    const char *start = past_separator(*text);
    if (*start != '0' && *start != '1') {
        return false;
    }
    *flag = *start == '1';
    *text = start + 1;
    return true;
}

bool svg_length(const char *text, double whole, double *length)
{
    double number = 0;
    if (!svg_scan_number(&text, &number)) {
        return false;
    }
    const size_t letters = strcspn(text, TEXT_SPACES);
    double unit = letters == 1 && *text == '%' ? whole / 100 : NAN;
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        if (strlen(UNITS[i].name) == letters && strncasecmp(text, UNITS[i].name, letters) == 0) {
            unit = UNITS[i].px;
        }
    }
    const bool valid = isfinite(number * unit) && text_is_blank(text + letters);
    *length = valid ? number * unit : *length;
    return valid;
}

static Matrix turning(double angle, Vec2 center)
{
    const Vec2 turn = vec2_from_degrees(angle);
    return (Matrix){turn, vec2_perpendicular(turn), vec2_sub(center, vec2_rotate(center, turn))};
}

static bool make_step(const char *name, const double *n, size_t count, Matrix *step)
{
    if (strcmp(name, "matrix") == 0 && count == 6) {
        *step = (Matrix){{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    } else if (strcmp(name, "translate") == 0 && count <= 2) {
        *step = matrix_scaling(vec2(1, 1), vec2(n[0], n[1]));
    } else if (strcmp(name, "scale") == 0 && count <= 2) {
        *step = matrix_scaling(vec2(n[0], n[count - 1]), vec2(0, 0));
    } else if (strcmp(name, "rotate") == 0 && (count == 1 || count == 3)) {
        *step = turning(n[0], vec2(n[1], n[2]));
    } else if (strcmp(name, "skewX") == 0 && count == 1) {
        *step = (Matrix){.across = {1, 0}, .down = {tan(radians(n[0])), 1}};
    } else if (strcmp(name, "skewY") == 0 && count == 1) {
        *step = (Matrix){.across = {1, tan(radians(n[0]))}, .down = {0, 1}};
    } else {
        return false;
    }
    return true;
}

static bool scan_step(const char **text, Matrix *step)
{
    char name[sizeof "translate"] = "";
    const char *next = past_separator(*text);
    const size_t length = strcspn(next, TEXT_SPACES "(");
    if (length >= sizeof name) {
        return false;
    }
    memcpy(name, next, length);
    next += length + strspn(next + length, TEXT_SPACES);
    if (*next++ != '(') {
        return false;
    }
    double numbers[6] = {0};
    size_t count = 0;
    while (count < COUNT_OF(numbers) && svg_scan_number(&next, &numbers[count])) {
        count++;
    }
    next += strspn(next, TEXT_SPACES);
    *text = next + (*next == ')');
    return *next == ')' && count > 0 && make_step(name, numbers, count, step);
}

bool svg_transform(const char *text, Matrix *matrix)
{
    *matrix = matrix_scaling(vec2(1, 1), vec2(0, 0));
    while (strcmp(text, "none") != 0 && *past_separator(text) != '\0') {
        Matrix step;
        if (!scan_step(&text, &step)) {
            return false;
        }
        *matrix = matrix_within(*matrix, step);
    }
    return true;
}

/* How much of the spare room goes before the picture. */
static double alignment(const char *aspect, const char *least, const char *most)
{
    return strstr(aspect, least) != NULL ? 0 : (strstr(aspect, most) != NULL ? 1 : 0.5);
}

Matrix svg_fit(Box view_box, Box viewport, const char *aspect)
{
    aspect = aspect != NULL ? aspect : "";
    const Vec2 inner = box_size(view_box);
    const Vec2 outer = box_size(viewport);
    Vec2 scale = vec2(outer.x / inner.x, outer.y / inner.y);
    if (strstr(aspect, "none") == NULL) {
        scale.x = scale.y = (strstr(aspect, "slice") != NULL ? greater : lesser)(scale.x, scale.y);
    }
    const Vec2 margin = vec2((outer.x - inner.x * scale.x) * alignment(aspect, "xMin", "xMax"),
                             (outer.y - inner.y * scale.y) * alignment(aspect, "YMin", "YMax"));
    const Vec2 corner = vec2(view_box.min.x * scale.x, view_box.min.y * scale.y);
    return matrix_scaling(scale, vec2_sub(vec2_add(viewport.min, margin), corner));
}
