#include "support/real_window.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { MOST_WORDS = 64, PATIENT_SECONDS = 120 };

Patience patience_begin(void)
{
    return (Patience){clock_seconds() + PATIENT_SECONDS};
}

bool patience_wait(const Patience *patience)
{
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    return clock_seconds() < patience->deadline;
}

static pid_t spawn(const char *const *words, const char *log_path)
{
    const pid_t child = fork();
    if (child == 0) {
        const int log = open(log_path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        dup2(log, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    return child > 0 ? child : 0;
}

static int await_exit(pid_t *child, int signal)
{
    int status = 0;
    const bool ended = *child > 0 && kill(*child, signal) == 0 && waitpid(*child, &status, 0) > 0;
    *child = 0;
    return ended && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* The server picks a free display, and writes its number once it is ready for clients. */
bool real_window_start_server(RealWindow *window)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    char descriptor[16];
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    window->server = spawn((const char *[]){"Xvfb", "-displayfd", descriptor, "-screen", "0",
                                            "1280x720x24", "-nolisten", "tcp", "-noreset", NULL},
                           "/dev/null");
    close(ends[1]);
    char display[16] = ":";
    FILE *answer = fdopen(ends[0], "r");
    const bool ready = fgets(display + 1, sizeof display - 1, answer) != NULL;
    fclose(answer);
    display[strcspn(display, "\n")] = '\0';
    /* Or SDL would start a message bus for this screen, and leak what it read in doing so. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    return ready && setenv("DISPLAY", display, 1) == 0 && setenv("SDL_VIDEODRIVER", "x11", 1) == 0;
}

void real_window_start_toy(RealWindow *window, const char *const *arguments, const char *log_path)
{
    const char *words[MOST_WORDS] = {BUILD_DIR "/lampblack"};
    for (size_t i = 0; arguments[i] != NULL && i + 2 < MOST_WORDS; i++) {
        words[i + 1] = arguments[i];
    }
    window->toy = spawn(words, log_path);
}

bool real_window_await(void)
{
    for (const Patience patience = patience_begin();
         !real_window_do("search --onlyvisible --name Lampblack");) {
        if (!patience_wait(&patience)) {
            return false;
        }
    }
    return true;
}

bool real_window_do(const char *format, ...)
{
    char line[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    const char *words[MOST_WORDS] = {"xdotool"};
    char *rest = NULL;
    for (size_t i = 1; i + 1 < MOST_WORDS; i++) {
        words[i] = strtok_r(i == 1 ? line : NULL, " ", &rest);
    }
    pid_t child = spawn(words, "/dev/null");
    return await_exit(&child, 0) == 0;
}

bool real_window_set_layout(const char *layout)
{
    pid_t child = spawn((const char *[]){"setxkbmap", layout, NULL}, "/dev/null");
    return await_exit(&child, 0) == 0;
}

int real_window_end_toy(RealWindow *window, int signal)
{
    return await_exit(&window->toy, signal);
}

void real_window_stop(RealWindow *window)
{
    await_exit(&window->toy, SIGKILL);
    await_exit(&window->server, SIGTERM);
}
