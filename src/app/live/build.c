// The build tool, run beside the game.
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/live/module.h"

enum { MAX_OUTPUT = 1 << 20 };

// Its messages are wanted in English, to be told apart, and the make that started the game is not its master.
static tine_buffer environment_of_build(void) {
    tine_buffer list = {0};
    *TINE_PUSH(&list, const char *) = "LC_ALL=C";
    for (char **each = environ; *each; each++)
        if (strncmp(*each, "LC_ALL=", 7) != 0 && strncmp(*each, "MAKEFLAGS=", 10) != 0)
            *TINE_PUSH(&list, const char *) = *each;
    TINE_PUSH(&list, const char *);
    return list;
}

bool tine_build_start(tine_modules *modules, tine_error *error) {
    const tine_recipe_of_module *it = &modules->recipe;
    modules->output = memfd_create("tine-build", MFD_CLOEXEC);
    if (modules->output < 0)
        return tine_fail(error, "cannot build %s: %s", it->target, strerror(errno));
    const char *arguments[] = {it->cmake,         "--build",  it->build_folder,
                               "--target",        it->target, it->configuration[0] ? "--config" : NULL,
                               it->configuration, NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, modules->output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, modules->output, STDERR_FILENO);
    posix_spawnattr_t group; // of its own, so that all of it can be stopped
    posix_spawnattr_init(&group);
    posix_spawnattr_setflags(&group, POSIX_SPAWN_SETPGROUP);
    tine_buffer environment = environment_of_build();
    int fault =
        posix_spawn(&modules->builder, it->cmake, &files, &group, (char **)arguments, TINE_ITEMS(&environment, char *));
    tine_buffer_free(&environment);
    posix_spawnattr_destroy(&group);
    posix_spawn_file_actions_destroy(&files);
    if (fault == 0)
        return true;
    modules->builder = 0;
    close(modules->output);
    return tine_fail(error, "%s: cannot run it to build %s: %s", it->cmake, it->target, strerror(fault));
}

static bool tells_of_error(const char *line) {
    return strstr(line, " error: ") || strstr(line, "multiple definition") || strstr(line, "CMake Error") ||
           strncmp(line, "Error: ", 7) == 0;
}

// All of it goes to the terminal, and the errors to the screen. One in a header comes once for each file.
static void report_failure(const tine_modules *modules, tine_error *error) {
    char *text = tine_alloc(MAX_OUTPUT), *rest = text;
    if (pread(modules->output, text, MAX_OUTPUT - 1, 0) > 0)
        tine_log("%s", text);
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (tells_of_error(line) && !strstr(error->message, line))
            tine_fail(error, "%s", line);
    if (error->count == 0)
        tine_fail(error, "%s: the build failed; the terminal has its output", modules->recipe.target);
    tine_free(text);
}

bool tine_build_has_ended(tine_modules *modules, tine_error *error) {
    int status = 0;
    if (!modules->builder || waitpid(modules->builder, &status, WNOHANG) == 0)
        return false;
    modules->builder = 0;
    *error = (tine_error){0};
    if (status != 0)
        report_failure(modules, error);
    close(modules->output);
    return true;
}

void tine_build_stop(tine_modules *modules) {
    if (!modules->builder)
        return;
    kill(-modules->builder, SIGTERM);
    waitpid(modules->builder, NULL, 0);
    close(modules->output);
    modules->builder = 0;
}
