#include "support/shell.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/file.h"
#include "formats/output.h"
#include "support/temporary_home.h"

Shell shell_open(void)
{
    Shell shell = {0};
    shell.folder = temporary_home_make(&shell.arena);
    return shell;
}

static int spawn(const char *folder, const char *script, const char *argument)
{
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(folder) == 0) {
            execlp("bash", "bash", "-c", script, "bash", argument, PROGRAM_DIR, SOURCE_DIR,
                   (char *)NULL);
        }
        _exit(127);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)
               ? WEXITSTATUS(status)
               : -1;
}

void shell_close(Shell *shell)
{
    temporary_home_remove(shell->folder);
    arena_free(&shell->arena);
}

static Bytes captured(Shell *shell, const char *name)
{
    Bytes bytes;
    Error error;
    if (!file_read(&shell->arena, arena_format(&shell->arena, "%s/%s", shell->folder, name), &bytes,
                   &error)) {
        abort();
    }
    return bytes;
}

Outcome shell_run(Shell *shell, const char *command)
{
    const int status = spawn(
        shell->folder,
        "PATH=$2:$PATH SOURCE=$3 bash -e -o pipefail -c \"$1\" </dev/null >.out 2>.err", command);
    const Bytes out = captured(shell, ".out");
    return (Outcome){status, out.data, captured(shell, ".err").data, out.size};
}

const char *shell_write(Shell *shell, const char *name, const char *text)
{
    const char *path = arena_format(&shell->arena, "%s/%s", shell->folder, name);
    Error error;
    if (!output_write_file(path, text, strlen(text), &error)) {
        abort();
    }
    return path;
}
