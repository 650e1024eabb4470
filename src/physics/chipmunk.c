#include "physics/chipmunk.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void chipmunk_check_version(void)
{
    static const char WANTED[] = "7.0.";
    if (strncmp(cpVersionString, WANTED, strlen(WANTED)) != 0) {
        fprintf(stderr, "Lampblack needs Chipmunk2D 7.0, and was given %s.\n", cpVersionString);
        abort();
    }
}

#ifdef QUIET_CHIPMUNK
/* A debug build of Chipmunk prints. room.cmake points its calls at the functions below. */

/* Only the cpMessage that ours replaces uses this, in a way that no shared library could link. */
FILE *const quiet_stderr = NULL;

int quiet_puts(void);
int quiet_printf(void);
int quiet_printf_chk(void);

/* The banner. A caller clears away its own arguments, so these need not name them. */
int quiet_puts(void)
{
    return 0;
}

int quiet_printf(void)
{
    return 0;
}

int quiet_printf_chk(void)
{
    return 0;
}

/* Drops warnings. An error is followed by an abort, and is the only clue to it. */
__attribute__((format(printf, 6, 7))) void cpMessage(const char *condition, const char *file,
                                                     int line, int isError,
                                                     int isHardError __attribute__((unused)),
                                                     const char *message, ...)
{
    if (isError) {
        va_list arguments;
        va_start(arguments, message);
        fputs("Chipmunk2D failed: ", stderr);
        vfprintf(stderr, message, arguments);
        fprintf(stderr, " (%s, at %s:%d)\n", condition, file, line);
        va_end(arguments);
    }
}
#endif
