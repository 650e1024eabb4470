/* The narrowphase: finds the points at which the listed pairs touch. A gap is measured again only
 * when the two may have moved far enough to close it. */
#pragma once

#include "physics/collision/pairs.h"

/* Makes sure that no quads but the watched ones can meet within `distance` of further movement. */
void narrowphase_look_ahead(Pairs *pairs, Pair *pair, double distance);

/* How long it is, at the least, before any
 * of their quads sink in by more than `sink`, or, if they have already, by up to `least` more.
 * `falling` is what gravity may add to the speed at which they close. */
double narrowphase_time_to_sink(Pairs *pairs, Pair *pair, double sink, double least,
                                double falling);

/* After the bodies have moved: finds all the contact points afresh, each with the force of the one
 * that it follows. */
void narrowphase_find_points(Pairs *pairs);
