/* Labels. Light and fog leave them as they are, and a halo sets them off from whatever is behind.
 */
#include <string.h>

#include "canvas/pixels.h"
#include "canvas/theme.h"
#include "render/area.h"
#include "render/internal.h"
#include "render/label_layout.h"

static const double HALO_EMS = 0.06;
static const double HALO_OPACITY = 0.55;
enum { HALO_COPIES = 8 };

/* Letters brighter than this have a dark halo. */
static const double PALE_LUMA = 0.4;

/* Letters smaller than this many pixels are only specks. */
static const double SMALLEST_SHOWN = 2;

void draw_label(const DrawContext *context, const Label *label)
{
    const Font font = label_font(label, context->camera.scale);
    const double furthest = LABEL_LEADING * label->size * (double)strlen(label->text);
    if (font.size < SMALLEST_SHOWN || !context_shows(context, label->at, furthest)) {
        return;
    }
    const Color plain = context->frame->settings->fog ? THEME_TEXT : area_color(context);
    const Color color = label->color != NO_COLOR ? label->color : plain;
    const Color halo = color_with_alpha(
        color_luma(color) > PALE_LUMA ? THEME_LAMPBLACK : THEME_PAPER, HALO_OPACITY);
    const double width = greater(HALO_EMS * font.size, 1);
    const LabelLines lines = label_lines(context->scratch, label);
    for (size_t i = 0; i < lines.count; i++) {
        const Vec2 at = camera_to_pixels(context->camera, label_line_center(label, i, lines.count));
        for (int copy = 0; copy < HALO_COPIES; copy++) {
            const Vec2 aside = vec2_from_degrees(360.0 * copy / HALO_COPIES);
            draw_text(context->list, vec2_along(at, aside, width), ALIGN_CENTER, font, halo,
                      lines.items[i]);
        }
        draw_text(context->list, at, ALIGN_CENTER, font, color, lines.items[i]);
    }
}
