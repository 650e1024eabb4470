/* A line of news, or an error, at the top of the window. */
#pragma once

#include "ui/widgets/widgets.h"

typedef struct {
    const char *text; /* or NULL */
    bool is_error;
    double seconds_left;
    Arena memory;
} Notice;

/* The text is copied. It takes the place of whatever was shown. */
void notice_post(Notice *notice, const char *text, bool is_error);
void notice_dismiss(Notice *notice);
void notice_advance(Notice *notice, double seconds);
bool notice_is_timed(const Notice *notice);

/* Hangs it under `above`, and returns how far down the window is then taken. */
double notice_describe(Notice *notice, Widgets *widgets, double above);
