/* What is timed, both natively and as WebAssembly. */
#pragma once

/* The median milliseconds of a tick and a 1280 by 720 picture, over a scene's first four seconds.
 * It plays them once before, for a just-in-time compiler's sake. Exits if the file is wrong. */
double frame_cost_ms(const char *path);
