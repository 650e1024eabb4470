#include "desktop/x11.h"

#include <SDL_syswm.h>

uint32_t x11_window_id(SDL_Window *window __attribute__((unused)))
{
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system = {.version = {SDL_MAJOR_VERSION, SDL_MINOR_VERSION, SDL_PATCHLEVEL}};
    if (SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_X11) {
        return (uint32_t)system.info.x11.window;
    }
#endif
    return 0;
}

bool x11_button_press(const SDL_SysWMmsg *message __attribute__((unused)),
                      SDL_MouseButtonEvent *press __attribute__((unused)))
{
#ifdef SDL_VIDEO_DRIVER_X11
    const XButtonEvent *from = &message->msg.x11.event.xbutton;
    if (message->subsystem == SDL_SYSWM_X11 && from->type == ButtonPress) {
        *press = (SDL_MouseButtonEvent){
            .type = SDL_MOUSEBUTTONDOWN, .button = (Uint8)from->button, .x = from->x, .y = from->y};
        return true;
    }
#endif
    return false;
}
