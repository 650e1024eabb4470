#include "puzzles/outcome.h"

#include "app/game/solution.h"
#include "scene/limits.h"

enum { TICKS_ALLOWED = LIMIT_SOLUTION_SECONDS * TICKS_PER_SECOND };

/* How many looks at the sensors fall within any hold. */
enum { LOOKS_A_HOLD = 3 };

static bool all_content(const Frame *frame)
{
    bool content = true;
    ARRAY_EACH (const FrameSensor, sensor, frame->sensors) {
        content = content && sensor->content;
    }
    return content;
}

/* Reading the sensors is most of the work, and a world that is already won skips it but moves just
 * the same. An attempt that is never content for enough looks in a row cannot have won. */
static bool may_win(Replay attempt)
{
    const size_t sensors = attempt.scene.items.sensors.count;
    const int between = (int)(attempt.scene.settings.puzzle.hold * TICKS_PER_SECOND) / LOOKS_A_HOLD;
    attempt.scene.settings.puzzle.won = true;
    World *world = world_create_replay(&attempt);
    bool may = between == 0;
    for (int tick = 1, looks = 0; !may && tick <= TICKS_ALLOWED; tick++) {
        world_step(world);
        const bool rests = world_is_at_rest(world);
        if (rests || tick % between == 0) {
            const Frame *frame = world_frame(world);
            if (frame->sensors.count < sensors) {
                break;
            }
            looks = all_content(frame) ? looks + 1 : 0;
            may = looks >= (rests ? 1 : LOOKS_A_HOLD);
        }
        if (rests) {
            break;
        }
    }
    world_destroy(world);
    return may;
}

bool outcome_is_win(const Replay *attempt)
{
    return may_win(*attempt) && solution_run(world_create_replay(attempt));
}
