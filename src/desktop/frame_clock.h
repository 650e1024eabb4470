/* Says how much time each frame stands for: always a whole number of the screen's refreshes, so
 * that the jitter of waking up cannot make motion stutter. */
#pragma once

typedef struct {
    double frame_at; /* when the latest frame was meant to begin, by clock_seconds */
    double period;   /* seconds from one refresh to the next */
} FrameClock;

/* 0 stands for an unknown rate. A screen that is very near the tick rate is taken to be at it, so
 * that it gets exactly one tick in each frame. */
void frame_clock_set_rate(FrameClock *clock, double hertz);

/* Begins a frame at `now`, and returns the seconds since the last. */
double frame_clock_advance(FrameClock *clock, double now);
