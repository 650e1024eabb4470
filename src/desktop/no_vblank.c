/* Stands in for vblank.c in a build without xcb-present. */
#include <stddef.h>

#include "desktop/vblank.h"

Vblank *vblank_open(uint32_t window __attribute__((unused)))
{
    return NULL;
}

void vblank_close(Vblank *vblank __attribute__((unused)))
{
}

bool vblank_await(Vblank *vblank __attribute__((unused)))
{
    return false;
}

double vblank_hertz(const Vblank *vblank __attribute__((unused)))
{
    return 0;
}
