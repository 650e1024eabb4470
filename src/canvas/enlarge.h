/* Bilinear enlargement by exactly two, which needs nothing but averages. */
#pragma once

#include "base/image.h"

/* `small` is half the size of `large`, rounded up. */
void enlarge_twofold(const Image *small, const Image *large);
