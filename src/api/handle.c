#include "api/handle.h"

#include <stdarg.h>
#include <stdio.h>

lb_status handle_fail(lb_status status, const Error *cause, lb_error *error)
{
    if (error != NULL) {
        snprintf(error->message, sizeof error->message, "%s", cause->message);
    }
    return status;
}

lb_status handle_refuse(lb_error *error, const char *format, ...)
{
    if (error != NULL) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return LB_INVALID;
}

lb_status handle_input(lb_world *world, const Input *input, lb_error *error)
{
    Error cause;
    return world_input(world->world, input, &cause) ? LB_OK
                                                    : handle_fail(LB_INVALID, &cause, error);
}
