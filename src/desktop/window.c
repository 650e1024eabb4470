#include "desktop/window.h"

#include <SDL.h>

#include "app/toy_page.h"
#include "base/clock.h"
#include "desktop/display.h"
#include "desktop/frame_clock.h"
#include "desktop/speaker.h"
#include "desktop/translate.h"

/* How long to sleep at rest before looking whether the speaker can be let go. */
enum { DOZE_MILLISECONDS = 2000 };

typedef struct {
    Display *display;
    Toy *toy;
    Speaker speaker;
    Translator translator;
    Image canvas;
    FrameClock clock;
    double present; /* seconds that the last picture took to show */
    bool resized, exposed, hidden, closed;
} Window;

static bool fit_canvas(Window *window, Error *error)
{
    if (!display_canvas(window->display, &window->canvas, error)) {
        return false;
    }
    const Image *canvas = &window->canvas;
    const Vec2 size = vec2(canvas->width, canvas->height);
    if (window->resized || !vec2_equal(size, window->translator.size)) {
        window->resized = false;
        window->translator.size = size;
        window->translator.density = display_density(window->display);
        toy_resize(window->toy, canvas->width, canvas->height, window->translator.density);
    }
    return true;
}

static void note_change(Window *window, Uint8 change)
{
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED) {
        window->resized = true;
    } else if (change == SDL_WINDOWEVENT_MINIMIZED) {
        window->hidden = true;
    } else if (change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_RESTORED) {
        window->hidden = false;
        window->exposed = true;
    }
}

static bool read_events(Window *window, Error *error)
{
    for (SDL_Event from; SDL_PollEvent(&from);) {
        Event event;
        if (window->resized && !fit_canvas(window, error)) {
            return false;
        }
        if (translate_event(&window->translator, &from, &event)) {
            toy_on_event(window->toy, &event);
        } else if (from.type == SDL_WINDOWEVENT) {
            note_change(window, from.window.event);
        } else if (from.type == SDL_DROPFILE) {
            toy_drop(window->toy, from.drop.file);
            SDL_free(from.drop.file);
        } else if (from.type == SDL_DROPTEXT) {
            SDL_free(from.drop.file);
        } else if (from.type == SDL_QUIT) {
            toy_ask_to_quit(window->toy);
        }
    }
    return fit_canvas(window, error);
}

static void follow_typing(Window *window, const PlatformRequests *platform)
{
    /* Stopping also makes an input method drop what it was composing for a field that has gone. */
    const bool ended = window->translator.typing && !platform->typing;
    window->translator.typing = platform->typing;
    const bool wanted = translate_wants_text(&window->translator);
    if ((ended || !wanted) && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    if (wanted && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    }
    const TextFocus focus = toy_text_focus(window->toy);
    if (focus.text != NULL) {
        display_place_input_method(window->display, focus.pixels);
    }
}

static void serve_platform_requests(Window *window, const PlatformRequests *platform)
{
    display_set_title(window->display, platform->title);
    speaker_play(&window->speaker, &platform->sounds, clock_seconds());
    follow_typing(window, platform);
    if (platform->copy != NULL) {
        SDL_SetClipboardText(platform->copy);
    }
    if (platform->paste) {
        char *text = SDL_GetClipboardText();
        toy_paste(window->toy, text);
        SDL_free(text);
    }
    if (platform->toggle_full_screen) {
        display_toggle_full_screen(window->display);
    }
    window->closed = window->closed || platform->quit;
}

/* False if there was nothing new to show. */
static bool show(Window *window)
{
    const bool fresh = !window->hidden &&
                       (toy_draw(window->toy, &window->canvas, window->present) || window->exposed);
    if (fresh) {
        const double start = clock_seconds();
        display_present(window->display);
        window->present = clock_seconds() - start;
        window->exposed = false;
    }
    return fresh;
}

/* Sleeps until the next frame, and returns the time that it stands for. */
static double await_frame(Window *window, bool shown, bool idle)
{
    FrameClock *clock = &window->clock;
    frame_clock_set_rate(clock, display_hertz(window->display));
    if (!shown || !display_await_refresh(window->display)) {
        const double early = clock->frame_at + clock->period - clock_seconds();
        nanosleep(&(struct timespec){.tv_nsec = (long)(greater(early, 0) * 1e9)}, NULL);
    }
    if (idle) {
        SDL_WaitEventTimeout(NULL, DOZE_MILLISECONDS);
        clock->frame_at = clock_seconds();
        return clock->period;
    }
    return frame_clock_advance(clock, clock_seconds());
}

static bool play(Window *window, Error *error)
{
    window->clock.frame_at = clock_seconds();
    for (double seconds = 0; !window->closed;) {
        if (!read_events(window, error)) {
            return false;
        }
        const PlatformRequests platform = toy_advance(window->toy, seconds);
        serve_platform_requests(window, &platform);
        if (!fit_canvas(window, error)) {
            return false;
        }
        const bool shown = show(window);
        seconds = await_frame(window, shown, toy_is_idle(window->toy) && !window->closed);
    }
    return true;
}

static bool play_in_window(Toy *toy, const ToyOptions *options, Error *error)
{
    Window window = {.toy = toy, .resized = true};
    window.display = display_open(options->width, options->height, error);
    if (window.display == NULL) {
        return false;
    }
    const bool played = play(&window, error);
    toy_on_event(toy, &(Event){.kind = EVENT_BLUR}); /* a stroke in the making is kept too */
    speaker_close(&window.speaker);
    display_close(window.display);
    return played;
}

int window_run(const ToyOptions *options)
{
    Arena arena = {0};
    char *program_folder = SDL_GetBasePath();
    const ToyFolders folders = folders_find(&arena, program_folder != NULL ? program_folder : ".");
    SDL_free(program_folder);

    Error error;
    int status = EXIT_SUCCESS;
    Toy *toy = toy_create(&folders, options, &error);
    if (toy == NULL) {
        fprintf(stderr, "%s\n", error.message);
        status = EXIT_FAILURE;
    } else if (!play_in_window(toy, options, &error)) {
        fprintf(stderr, "lampblack: %s\n", error.message);
        status = EXIT_FAILURE;
    }
    if (toy != NULL && !toy_destroy(toy, &error)) {
        fprintf(stderr, "%s\n", error.message);
        status = EXIT_FAILURE;
    }
    arena_free(&arena);
    return status;
}
