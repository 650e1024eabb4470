#include "desktop/display.h"

#include <SDL.h>

#include "base/memory.h"
#include "desktop/mute_stderr.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 480, /* the toolbar and the dialogs still fit */
    LEAST_HEIGHT = 270
};

struct Display {
    SDL_Window *window;
    SDL_Surface *staging; /* only where the screen's pixels are not laid out as Color is */
    double density;
};

/* With no screen SDL falls back on a driver that shows nothing, and the toy would run unseen. */
static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const int kept = mute_stderr_begin();
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    mute_stderr_end(kept);
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (!started || (unseen && SDL_getenv("SDL_VIDEODRIVER") == NULL)) {
        return FAIL(error, "cannot open a window: there is no display (the commands simulate, "
                           "render and sight need none)");
    }
    /* X11 reads our pixels from shared memory. OpenGL would copy them twice more, and with no GPU
     * load a software rasteriser larger than all the rest. */
    if (strcmp(driver, "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

/* Below 1 on a screen too small for the usual window, and above 1 where it would look lost. */
static double usual_scale(void)
{
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return 1;
    }
    const double fits = lesser((double)screen.w / USUAL_WIDTH, (double)screen.h / USUAL_HEIGHT);
    return clamp(fits / 2, lesser(fits, 1), 2);
}

Display *display_open(int width, int height, Error *error)
{
    if (!start_video(error)) {
        SDL_Quit();
        return NULL;
    }
    if (width == 0 || height == 0) {
        const double scale = usual_scale();
        width = (int)(USUAL_WIDTH * scale);
        height = (int)(USUAL_HEIGHT * scale);
    }
    SDL_Window *window =
        SDL_CreateWindow("Lampblack", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == NULL) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        SDL_Quit();
        return NULL;
    }
    SDL_SetWindowMinimumSize(window, SDL_min(width, LEAST_WIDTH), SDL_min(height, LEAST_HEIGHT));
    Display *display = MEMORY_NEW(Display, 1);
    *display = (Display){.window = window, .density = 1};
    return display;
}

void display_close(Display *display)
{
    SDL_FreeSurface(display->staging);
    SDL_DestroyWindow(display->window);
    SDL_Quit();
    free(display);
}

/* The surface to draw in so as to reach `screen`. */
static SDL_Surface *drawable(Display *display, SDL_Surface *screen)
{
    const Uint32 format = screen->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        return screen;
    }
    SDL_Surface *old = display->staging;
    if (old == NULL || old->w != screen->w || old->h != screen->h) {
        SDL_FreeSurface(old);
        display->staging =
            SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return display->staging;
}

bool display_canvas(Display *display, Image *canvas, Error *error)
{
    SDL_Surface *screen = SDL_GetWindowSurface(display->window);
    const SDL_Surface *surface = screen != NULL ? drawable(display, screen) : NULL;
    if (surface == NULL) {
        return FAIL(error, "cannot draw in the window: %s", SDL_GetError());
    }
    int steps = 1;
    SDL_GetWindowSize(display->window, &steps, NULL);
    display->density = (double)surface->w / steps;
    *canvas = (Image){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Color)};
    return true;
}

void display_present(Display *display)
{
    if (display->staging != NULL) {
        SDL_BlitSurface(display->staging, NULL, SDL_GetWindowSurface(display->window), NULL);
    }
    SDL_UpdateWindowSurface(display->window);
}

double display_density(const Display *display)
{
    return display->density;
}

void display_set_title(Display *display, const char *title)
{
    if (strcmp(SDL_GetWindowTitle(display->window), title) != 0) {
        SDL_SetWindowTitle(display->window, title);
    }
}

void display_toggle_full_screen(Display *display)
{
    const bool full = (SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(display->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}
