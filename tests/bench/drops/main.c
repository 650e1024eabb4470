/* The full run of hard landings, of which the tests make a part. */
#include "bench/measure.h"
#include "support/drop.h"
#include "support/rig.h"

enum { TRIALS = 8000 };

int main(void)
{
    report_heading("Drops and throws");
    for (rig_version = 1; rig_version <= 2; rig_version++) {
        double outcomes[DROP_TANGLED + 1] = {0};
        for (uint64_t seed = 0; seed < TRIALS; seed++) {
            outcomes[drop_trial(seed)]++;
        }
        report_at_most(rig_version == 1 ? "Tunnelled, in version 1" : "Tunnelled, in version 2",
                       outcomes[DROP_TUNNELLED], TRIALS, "trials", 0);
        report_at_most(rig_version == 1 ? "Tangled, in version 1" : "Tangled, in version 2",
                       outcomes[DROP_TANGLED], TRIALS, "trials", 0);
    }
    return report_exit_status();
}
