/* The toy itself: a window around a world. */
#pragma once

#include "app/toy.h"

/* Returns the exit status, having printed any error. */
int window_run(const ToyOptions *options);
