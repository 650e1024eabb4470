/* Each kind of joint, described once. Code that treats joints alike reads the kind's row. Code that
 * is particular to a kind is a switch with no default, so that a missed kind does not compile. */
#pragma once

#include <stdbool.h>

#include "scene/offers.h"

typedef enum { JOINT_PIN, JOINT_WELD, JOINT_ROPE, JOINT_SPRING } JointKind;

enum { JOINT_KIND_COUNT = JOINT_SPRING + 1 };

typedef struct {
    const char *name; /* its "kind" in a file */
    bool two_anchors; /* it spans `length` from one point to another, and is not at one place */
    bool stretches;   /* its anchors may be further apart than that */
    bool rigid;       /* its strokes are lifted as one thing, and do not collide */
    bool locks_angle; /* they cannot turn against each other */
    bool pulls;       /* it can set its strokes going by itself */
    bool has_path;    /* it can lie along a curve, which is remembered */
    double ink_cost;  /* of a puzzle's ink, for each px of its length */
    unsigned tool;    /* the Offer bit that lets a puzzle's player make one, or 0 if none does */
    const char *tool_name; /* as in "This puzzle has no ..." */
} JointKindInfo;

extern const JointKindInfo JOINT_KINDS[JOINT_KIND_COUNT];
