// The command `pack`: the pack, and around it a folder with the shipped program, its libraries and their licences.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/develop/develop.h"
#include "tine/system.h"

// Reading it back finds what a shipped game would refuse, while the sources are at hand.
static bool write_pack(const tine_call *call, const char *path) {
    tine_pack_target target = {path, call->game->rules->name, call->game->characters, call->def.jobs};
    tine_data *data = tine_pack_write(call->def.data, &target, call->error) ? tine_game_pack(call, path) : NULL;
    tine_data_destroy(data);
    return data != NULL;
}

static bool run_tool(const char *const *arguments, tine_error *error) {
    int32_t status = 0;
    return tine_program_run(arguments, &status, error) &&
           (status == 0 || tine_fail(error, "%s ended with status %d", arguments[0], status));
}

static void note_file(void *any, const char *relative) {
    (void)relative;
    *(bool *)any = true;
}

static bool make_folder(const char *folder, const char *pack, const char *shipped_there, tine_error *error) {
    bool has_files = false;
    if (!tine_folder_make(folder, error) || !tine_folder_walk(folder, note_file, &has_files, error))
        return false;
    return !has_files || (tine_file_exists(pack) && !tine_file_exists(shipped_there)) ||
           tine_fail(error, "%s: the folder has other files in it; name a new or an empty one", folder);
}

static bool write_folder(const tine_call *call, tine_arena *paths) {
    const char *folder = call->options.output;
    tine_error *error = call->error;
    char share[TINE_MAX_PATH], self[TINE_MAX_PATH];
    if (!tine_require_share_folder(share, error))
        return false;
    if (!realpath("/proc/self/exe", self))
        return tine_fail(error, "cannot find this program's file: %s", strerror(errno));
    const char *name = strrchr(self, '/') + 1, *shipped = tine_arena_print(paths, "%s-shipped", self);
    if (!tine_file_exists(shipped))
        return tine_fail(error, "%s is missing: build it too. It is the same game, linked without the importers",
                         shipped);
    const char *pack = tine_arena_print(paths, "%s/%s.pack", folder, call->game->rules->name);
    const char *program = tine_arena_print(paths, "%s/%s", folder, name);
    return make_folder(folder, pack, tine_arena_print(paths, "%s/%s-shipped", folder, name), error) &&
           write_pack(call, pack) && tine_copy_program(shipped, program, error) &&
           run_tool(TINE_CHOICES("strip", "--", program), error) &&
           run_tool(TINE_CHOICES(tine_arena_print(paths, "%s/bundle", share), tine_arena_print(paths, "%s/lib", folder),
                                 tine_arena_print(paths, "%s/licences", folder), shipped),
                    error);
}

bool tine_run_pack(const tine_call *call) {
    const char *output = call->options.output, *ending = strrchr(output, '.');
    tine_arena paths = {0};
    bool ok = ending && strcmp(ending, ".pack") == 0
                  ? tine_file_check_place(output, call->error) && write_pack(call, output)
                  : write_folder(call, &paths);
    tine_arena_free(&paths);
    if (ok)
        tine_log("%s: wrote %s", call->game->rules->name, output);
    return ok;
}
