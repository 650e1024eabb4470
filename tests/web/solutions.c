/* solutions PUZZLE...: fails unless each is won by its solution, and not won without it. */
#include <stdio.h>

#include "app/game/solution.h"
#include "formats/load.h"

int main(int count, char **arguments)
{
    int won = 0;
    for (int i = 1; i < count; i++) {
        Arena arena = {0};
        Loaded loaded;
        Error error;
        if (load_file(&arena, arguments[i], 1, &loaded, &error) &&
            solution_check(&loaded.replay.scene, &error)) {
            won++;
        } else {
            fprintf(stderr, "%s: %s\n", arguments[i], error.message);
        }
        arena_free(&arena);
    }
    printf("%d of %d solutions win.\n", won, count - 1);
    return won > 0 && won == count - 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
