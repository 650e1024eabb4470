#include "formats/svg/job.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* About a second. */
enum { MOST_WORK = 60000000 };

enum { MOST_SKIPPED = 12 };

bool svg_spend(SvgJob *job, size_t amount)
{
    job->work += amount;
    return job->work <= MOST_WORK ||
           FAIL(job->error, "the drawing is too intricate: simplify it, or use a part of it");
}

void svg_skip(SvgJob *job, const char *format, ...)
{
    Error what;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what.message, sizeof what.message, format, arguments);
    va_end(arguments);
    ARRAY_EACH (const char *, noted, job->skipped) {
        if (strcmp(*noted, what.message) == 0) {
            return;
        }
    }
    if (job->skipped.count <= MOST_SKIPPED) {
        ARENA_PUSH(&job->scratch, job->skipped,
                   job->skipped.count < MOST_SKIPPED ? arena_text(&job->scratch, what.message)
                                                     : "more");
    }
}

void svg_warn(const SvgJob *job, Arena *arena, Warnings *warnings)
{
    const char *line = "skipped";
    for (size_t i = 0; i < job->skipped.count; i++) {
        const char *gap = i == 0 ? " " : (i + 1 < job->skipped.count ? ", " : " and ");
        line = arena_format(arena, "%s%s%s", line, gap, job->skipped.items[i]);
    }
    if (job->skipped.count > 0) {
        ARENA_PUSH(arena, *warnings, line);
    }
}
