/* Checks that a number is within its range. An error begins with `key`, and says what is allowed.
 */
#pragma once

#include "base/error.h"
#include "base/pose.h"

/* Lighter or heavier than these, and the solver's sums lose all their digits. */
#define LEAST_MASS 1e-6
#define GREATEST_MASS 1e9

/* Forces and torques are mass times length, so they need more room than either. */
#define GREATEST_FORCE 1e12

bool range_check(const char *key, double value, double low, double high, Error *error);
bool range_check_pair(const char *key, Vec2 pair, double low, double high, Error *error);

/* These allow what scene/limits.h does. */
bool range_check_signed(const char *key, double value, Error *error);
bool range_check_point(const char *key, Vec2 point, Error *error);
bool range_check_points(const char *key, const Vec2 *points, size_t count, Error *error);
bool range_check_pose(const char *key, Pose pose, Error *error);
