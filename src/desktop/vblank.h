/* Waits for the screen's vertical blank under X11, through the Present extension. That needs no
 * OpenGL, which is SDL's only way to it, and takes longer to load than all the rest of the toy. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Vblank Vblank;

/* For the X window with this id. NULL where there is no such extension, or none was built in. */
Vblank *vblank_open(uint32_t window);
void vblank_close(Vblank *vblank);

/* Waits for the first blank since the last call, so a late frame does not wait. False if none came
 * soon, as when the window is out of sight. */
bool vblank_await(Vblank *vblank);

/* The rate of the blanks, or 0 until it has been measured. */
double vblank_hertz(const Vblank *vblank);
