#include "scene/joint_kinds.h"

const JointKindInfo JOINT_KINDS[JOINT_KIND_COUNT] = {
    [JOINT_PIN] = {.name = "pin", .rigid = true, .tool = OFFER_PIN, .tool_name = "pins"},
    [JOINT_WELD] = {.name = "weld", .rigid = true, .locks_angle = true},
    [JOINT_ROPE] = {.name = "rope",
                    .two_anchors = true,
                    .pulls = true,
                    .has_path = true,
                    .ink_cost = 1,
                    .tool = OFFER_ROPE,
                    .tool_name = "rope"},
    [JOINT_SPRING] = {.name = "spring",
                      .two_anchors = true,
                      .stretches = true,
                      .pulls = true,
                      .ink_cost = 1,
                      .tool = OFFER_SPRING,
                      .tool_name = "springs"},
};
