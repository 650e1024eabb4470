/* A frame in WebAssembly, under Node.js, against a native one on one thread. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/measure.h"
#include "bench/web/frame_cost.h"

#define SCENE SOURCE_DIR "/assets/scenes/opening.json"

enum { ROUNDS = 2 };

/* The linker sends the renderer's question about the number of processors here. */
long one_processor(int name) __asm__("__wrap_sysconf");
long real_sysconf(int name) __asm__("__real_sysconf");

long one_processor(int name)
{
    return name == _SC_NPROCESSORS_ONLN ? 1 : real_sysconf(name);
}

static double webassembly_ms(void)
{
    FILE *node = popen("node --no-experimental-fetch '" SOURCE_DIR
                       "/build-web/toy/tests/web/frame_cost.js' '" SCENE "'",
                       "r");
    char line[64];
    if (node == NULL || fgets(line, sizeof line, node) == NULL || pclose(node) != 0) {
        fputs("The WebAssembly build did not run. \"scripts/bench web\" makes it.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return strtod(line, NULL);
}

int main(void)
{
    double native = INFINITY, webassembly = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        native = fmin(native, frame_cost_ms(SCENE));
        webassembly = fmin(webassembly, webassembly_ms());
    }
    report_heading("In a browser");
    report_at_most("The opening scene's frame: WebAssembly / native, one thread", webassembly,
                   native, "ms", 3);
    return report_exit_status();
}
