/* The built program in a real window, on an X server of its own, driven by xdotool. The window
 * fills the screen, so places on the screen are places in the window. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t server, toy; /* 0 when not running */
} RealWindow;

/* Starts a 1280 by 720 Xvfb, and points DISPLAY at it. */
bool real_window_start_server(RealWindow *window);

/* Starts the toy with these arguments, which end in NULL. What it prints goes to `log_path`. */
void real_window_start_toy(RealWindow *window, const char *const *arguments, const char *log_path);

/* Waits for the toy's window to appear. */
bool real_window_await(void);

/* Runs xdotool with these words, which are separated by single spaces. */
__attribute__((format(printf, 1, 2))) bool real_window_do(const char *format, ...);

/* Gives the keyboard one of setxkbmap's layouts, such as "de". */
bool real_window_set_layout(const char *layout);

/* Sends the toy a signal, or none for 0, and waits for it. Returns its exit status, or else -1. */
int real_window_end_toy(RealWindow *window, int signal);

/* Ends whatever is still running. */
void real_window_stop(RealWindow *window);

/* For `for (Patience p = patience_begin(); !done(); ) require(patience_wait(&p))`: it naps, and is
 * false once even a loaded machine has had long enough. */
typedef struct {
    double deadline;
} Patience;

Patience patience_begin(void);
bool patience_wait(const Patience *patience);
