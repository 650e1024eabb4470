#include <stdio.h>

#include "bench/web/frame_cost.h"

int main(int count, char **arguments)
{
    return count != 2 || printf("%f\n", frame_cost_ms(arguments[1])) < 0;
}
