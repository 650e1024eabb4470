/* Where Chipmunk's banner and warnings end up: room.cmake renames its calls to these. */
#include <stddef.h>

const void *const quiet_stderr = NULL;

int quiet_puts(void);

/* Callers clear away their own arguments, so one function can stand in for all. */
int quiet_puts(void)
{
    return 0;
}

#define ALSO_QUIET(name) int quiet_##name(void) __attribute__((alias("quiet_puts")))

ALSO_QUIET(fputc);
ALSO_QUIET(printf);
ALSO_QUIET(fprintf);
ALSO_QUIET(vfprintf);
ALSO_QUIET(printf_chk);
ALSO_QUIET(fprintf_chk);
ALSO_QUIET(vfprintf_chk);
