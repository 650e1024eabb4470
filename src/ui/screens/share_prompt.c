#include "ui/screens/share_prompt.h"

static const double LINE_HEIGHT = 19;
static const double GAP = 10;

static void describe_choice(SharePrompt *prompt, Widgets *widgets, Box row)
{
    const char *labels[] = {prompt->is_puzzle ? "The puzzle" : "The scene", "A replay"};
    const double width = (box_size(row).x - GAP) / 2;
    for (int replay = 0; replay < 2; replay++) {
        const Box box = box_at(row.min.x + replay * (width + GAP), row.min.y, width, WIDGET_SIDE);
        const bool chosen = prompt->replay == replay;
        if (chosen) {
            widgets_border(widgets, box, 10, 1, THEME_AMBER);
        }
        const ButtonLook look = {chosen ? ICON_CHECK : ICON_NONE, labels[replay], .framed = true};
        prompt->replay = widgets_button(widgets, box, look) ? replay : prompt->replay;
    }
}

void share_prompt_describe(SharePrompt *prompt, Widgets *widgets, RequestArray *answers)
{
    const bool links = widgets->device.is_page;
    const double width = dialog_width(widgets, 400);
    const double room = width - 2 * DIALOG_SIDE;
    const TextLines lines =
        widgets_wrap(widgets, FONT_LABEL,
                     links ? "The link holds all of it. A page is one file that plays it offline."
                           : "A page is one file that plays it in any browser, offline.",
                     room);
    const double words = 2 * GAP + LINE_HEIGHT * (double)lines.count;
    const double height = DIALOG_TOP + WIDGET_SIDE * (links ? 2 : 1) + words + DIALOG_BOTTOM;
    const Box panel = dialog_begin(&prompt->dialog, widgets, vec2(width, height), "Share");
    const Box row = box_at(panel.min.x + DIALOG_SIDE, panel.min.y + DIALOG_TOP, room, WIDGET_SIDE);
    describe_choice(prompt, widgets, row);
    for (size_t i = 0; i < lines.count; i++) {
        widgets_text(widgets, vec2(row.min.x, row.max.y + GAP + ((double)i + 0.5) * LINE_HEIGHT),
                     ALIGN_LEFT, FONT_LABEL, THEME_LABEL, lines.items[i]);
    }
    const bool page =
        links && widgets_button(widgets, box_at(row.min.x, row.max.y + words, room, WIDGET_SIDE),
                                (ButtonLook){ICON_SAVE, "Save a page", .framed = true});
    const DialogOutcome outcome =
        dialog_end(&prompt->dialog, widgets, panel, links ? "Copy link" : "Save a page", NULL);
    answer_if(outcome == DIALOG_ACCEPTED, answers, links ? REQUEST_SHARE_LINK : REQUEST_SHARE_PAGE);
    answer_if(page, answers, REQUEST_SHARE_PAGE);
    prompt->dialog.open = prompt->dialog.open && !page;
}
