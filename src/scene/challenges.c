#include "scene/challenges.h"

const char *const CHALLENGE_WORDS[] = {[CHALLENGE_ONE_STROKE] = "one_stroke",
                                       [CHALLENGE_NO_PINS] = "no_pins",
                                       [CHALLENGE_NO_ROPES] = "no_ropes",
                                       [CHALLENGE_QUICK] = "quick",
                                       NULL};

bool stroke_is_rope_end(const Stroke *stroke, const JointArray *joints)
{
    if (stroke->point_count != 1 || stroke->material != MATERIAL_INK || stroke->fixed) {
        return false;
    }
    ARRAY_EACH (const Joint, joint, *joints) {
        if (JOINT_KINDS[joint->kind].two_anchors &&
            (joint->a == stroke->id || joint->b == stroke->id)) {
            return true;
        }
    }
    return false;
}

unsigned challenges_missed_by(const Items *items)
{
    size_t strokes = 0;
    ARRAY_EACH (const Stroke, stroke, items->strokes) {
        strokes += strokes < 2 && stroke->drawn && !stroke_is_rope_end(stroke, &items->joints);
    }
    unsigned missed = strokes > 1 ? challenge_bit(CHALLENGE_ONE_STROKE) : 0;
    ARRAY_EACH (const Joint, joint, items->joints) {
        if (joint->drawn && joint->kind == JOINT_PIN) {
            missed |= challenge_bit(CHALLENGE_NO_PINS);
        } else if (joint->drawn && JOINT_KINDS[joint->kind].two_anchors) {
            missed |= challenge_bit(CHALLENGE_NO_ROPES);
        }
    }
    return missed;
}
