/* The full run of hard landings, of which the tests make a part. */
#include "bench/measure.h"
#include "support/drop.h"

enum { TRIALS = 8000 };

int main(void)
{
    double outcomes[DROP_TANGLED + 1] = {0};
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        outcomes[drop_trial(seed)]++;
    }
    report_heading("Drops and throws");
    report_at_most("Tunnelled, of all", outcomes[DROP_TUNNELLED], TRIALS, "trials", 0);
    report_at_most("Tangled, of all", outcomes[DROP_TANGLED], TRIALS, "trials", 0);
    return report_exit_status();
}
