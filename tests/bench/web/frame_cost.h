/* What is timed, both natively and as WebAssembly. */
#pragma once

/* The mean milliseconds of a tick and a 1280 by 720 picture, over a scene's first two seconds. Each
 * frame counts at its quickest of several plays, which leaves out a just-in-time compiler's start
 * and other programs' turns. Exits if the file is wrong. */
double frame_cost_ms(const char *path);
