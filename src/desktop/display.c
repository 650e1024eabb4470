#include "desktop/display.h"

#include <SDL.h>

#include "base/memory.h"
#include "desktop/mute_stderr.h"
#include "desktop/vblank.h"
#include "desktop/window_icon.h"
#include "desktop/x11.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 480, /* the toolbar and the dialogs still fit */
    LEAST_HEIGHT = 270
};

/* Under X11 the pixels are those of SDL's window surface, in memory that the server shares. OpenGL
 * would copy them twice more, and with no GPU load a software rasteriser larger than all the rest.
 * Elsewhere that surface is a texture in disguise, which SDL 2.26 makes too small for a dense
 * screen and shows with no vsync, so the display has a texture of its own. */
struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer; /* or NULL, for the window surface */
    SDL_Texture *texture;
    bool vsync;           /* the renderer does the waiting, as it presents */
    SDL_Surface *staging; /* for the texture, or a window surface not laid out as Color is */
    Vblank *vblank;       /* or NULL */
    bool vblank_sought;
    double density;
    SDL_Rect field; /* where an input method was last told to be */
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* With no screen SDL falls back on a driver that shows nothing, and the toy would run unseen. */
static bool driver_is_unseen(void)
{
    return driver_is("offscreen") || driver_is("dummy");
}

/* Hints that are newer than the oldest SDL that will do are spelt out. */
static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    /* sdl2-compat turns this on as it starts, and then no screen seems dense. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (driver_is_unseen() && SDL_getenv("SDL_VIDEODRIVER") == NULL)) {
        return FAIL(error, "cannot open a window: there is no display (the commands simulate, "
                           "render and sight need none)");
    }
    if (driver_is("x11")) {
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

static void set_icon(SDL_Window *window)
{
    Color pixels[WINDOW_ICON_SIDE * WINDOW_ICON_SIDE];
    window_icon_paint(pixels);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, WINDOW_ICON_SIDE, WINDOW_ICON_SIDE, 32, WINDOW_ICON_SIDE * sizeof(Color),
        SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

static bool open_window(Display *display, int width, int height, Error *error)
{
    if (width == 0 || height == 0) {
        const double scale = usual_scale();
        width = (int)(USUAL_WIDTH * scale);
        height = (int)(USUAL_HEIGHT * scale);
    }
    SDL_Window *window = display->window =
        SDL_CreateWindow("Lampblack", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    const bool textured = !driver_is("x11") && !driver_is_unseen();
    if (window != NULL && textured) {
        display->renderer = SDL_CreateRenderer(window, -1, 0);
    }
    if (window == NULL || (textured && display->renderer == NULL)) {
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window, SDL_min(width, LEAST_WIDTH), SDL_min(height, LEAST_HEIGHT));
    set_icon(window);
    return true;
}

static Display *try_open(int width, int height, Error *error)
{
    Display *display = MEMORY_NEW(Display, 1);
    display->density = 1;
    if (!start_video(error) || !open_window(display, width, height, error)) {
        display_close(display);
        return NULL;
    }
    return display;
}

Display *display_open(int width, int height, Error *error)
{
    const int kept = mute_stderr_begin();
    Display *display = NULL;
    /* SDL 2 would choose Xwayland, whose windows are blurred on a dense screen. */
    if (SDL_getenv("WAYLAND_DISPLAY") != NULL && SDL_SetHint("SDL_VIDEODRIVER", "wayland")) {
        display = try_open(width, height, error);
    }
    display = display != NULL ? display : try_open(width, height, error);
    mute_stderr_end(kept);
    return display;
}

/* SDL_Quit closes the window, and forgets the hints. */
void display_close(Display *display)
{
    vblank_close(display->vblank);
    SDL_FreeSurface(display->staging);
    if (display->renderer != NULL) {
        SDL_DestroyRenderer(display->renderer);
    }
    SDL_Quit();
    free(display);
}

/* Returns whether that made a new one. */
static bool fit_staging(Display *display, int width, int height)
{
    if (display->staging != NULL && display->staging->w == width && display->staging->h == height) {
        return false;
    }
    SDL_FreeSurface(display->staging);
    display->staging = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    return true;
}

static SDL_Surface *surface_for_texture(Display *display)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(display->renderer, &width, &height);
    if (fit_staging(display, width, height)) {
        SDL_DestroyTexture(display->texture);
        display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
    }
    return display->texture != NULL ? display->staging : NULL;
}

static SDL_Surface *surface_for_window(Display *display)
{
    SDL_Surface *screen = SDL_GetWindowSurface(display->window);
    if (screen == NULL || screen->format->format == SDL_PIXELFORMAT_RGB888 ||
        screen->format->format == SDL_PIXELFORMAT_ARGB8888) {
        return screen;
    }
    fit_staging(display, screen->w, screen->h);
    return display->staging;
}

bool display_canvas(Display *display, Image *canvas, Error *error)
{
    const SDL_Surface *surface =
        display->renderer != NULL ? surface_for_texture(display) : surface_for_window(display);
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
    SDL_Surface *staging = display->staging;
    if (display->renderer != NULL) {
        SDL_UpdateTexture(display->texture, NULL, staging->pixels, staging->pitch);
        SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
        SDL_RenderPresent(display->renderer);
        /* Not sooner: Wayland gives a blank window no frames, and SDL would wait for one. */
        display->vsync = display->vsync || SDL_RenderSetVSync(display->renderer, 1) == 0;
        return;
    }
    if (staging != NULL) {
        SDL_BlitSurface(staging, NULL, SDL_GetWindowSurface(display->window), NULL);
    }
    SDL_UpdateWindowSurface(display->window);
}

bool display_await_refresh(Display *display)
{
    /* Only now, so as not to hold up the first picture. */
    if (!display->vblank_sought && driver_is("x11")) {
        display->vblank_sought = true;
        display->vblank = vblank_open(x11_window_id(display->window));
    }
    return display->vsync || (display->vblank != NULL && vblank_await(display->vblank));
}

double display_hertz(const Display *display)
{
    if (display->vblank != NULL && vblank_hertz(display->vblank) > 0) {
        return vblank_hertz(display->vblank);
    }
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
    return mode.refresh_rate;
}

double display_density(const Display *display)
{
    return display->density;
}

void display_place_input_method(Display *display, Box field)
{
    const Vec2 corner = vec2_scale(field.min, 1 / display->density);
    const Vec2 size = vec2_scale(box_size(field), 1 / display->density);
    const SDL_Rect rect = {(int)corner.x, (int)corner.y, (int)size.x, (int)size.y};
    if (!SDL_RectEquals(&rect, &display->field)) {
        display->field = rect;
        SDL_SetTextInputRect(&display->field);
    }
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
