#include "desktop/vblank.h"

#include <poll.h>
#include <stdlib.h>
#include <xcb/present.h>

#include "base/memory.h"

enum {
    PATIENT_MILLISECONDS = 50,
    MEASURED_BLANKS = 30,
    SLOWEST_HERTZ = 20 /* any less is the server's idling for a screen that is off */
};

typedef struct {
    uint64_t count, microseconds;
} Blank;

struct Vblank {
    xcb_connection_t *connection; /* of its own, so that SDL never sees these events */
    xcb_window_t window;
    bool asked; /* and not yet answered */
    Blank latest, measured_from;
    double hertz;
};

Vblank *vblank_open(uint32_t window)
{
    xcb_connection_t *connection = xcb_connect(NULL, NULL);
    const xcb_query_extension_reply_t *present =
        xcb_get_extension_data(connection, &xcb_present_id);
    if (present == NULL || !present->present) {
        xcb_disconnect(connection);
        return NULL;
    }
    xcb_present_select_input(connection, xcb_generate_id(connection), window,
                             XCB_PRESENT_EVENT_MASK_COMPLETE_NOTIFY);
    Vblank *vblank = MEMORY_NEW(Vblank, 1);
    *vblank = (Vblank){.connection = connection, .window = window};
    return vblank;
}

void vblank_close(Vblank *vblank)
{
    if (vblank != NULL) {
        xcb_disconnect(vblank->connection);
        free(vblank);
    }
}

static void note_blank(Vblank *vblank, Blank blank)
{
    const Blank from = vblank->measured_from;
    if (blank.count - from.count >= MEASURED_BLANKS) {
        const double hertz = 1e6 * (double)(blank.count - from.count) /
                             (double)(blank.microseconds - from.microseconds);
        vblank->hertz = from.count > 0 && hertz >= SLOWEST_HERTZ ? hertz : vblank->hertz;
        vblank->measured_from = blank;
    }
    vblank->latest = blank;
    vblank->asked = false;
}

bool vblank_await(Vblank *vblank)
{
    xcb_connection_t *connection = vblank->connection;
    if (!vblank->asked) {
        xcb_present_notify_msc(connection, vblank->window, 0, vblank->latest.count + 1, 0, 0);
        xcb_flush(connection);
        vblank->asked = true;
    }
    struct pollfd input = {.fd = xcb_get_file_descriptor(connection), .events = POLLIN};
    while (vblank->asked && !xcb_connection_has_error(connection)) {
        xcb_generic_event_t *event = xcb_poll_for_event(connection);
        if (event == NULL && poll(&input, 1, PATIENT_MILLISECONDS) <= 0) {
            break;
        }
        if (event != NULL && event->response_type == XCB_GE_GENERIC) {
            const xcb_present_complete_notify_event_t *complete = (const void *)event;
            note_blank(vblank, (Blank){complete->msc, complete->ust});
        }
        free(event);
    }
    return !vblank->asked;
}

double vblank_hertz(const Vblank *vblank)
{
    return vblank->hertz;
}
