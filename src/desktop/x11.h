/* What SDL tells only in X11's own terms. Xlib's names clash with ours, so they stay in x11.c. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* 0 under any other window system. */
uint32_t x11_window_id(SDL_Window *window);

/* Whether the message is a button's press, which is then given as SDL would give it. */
bool x11_button_press(const SDL_SysWMmsg *message, SDL_MouseButtonEvent *press);
