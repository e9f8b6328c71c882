// tine_main for a program that reads the game's own files.
#include <stdio.h>
#include <string.h>

#include "app/develop/develop.h"
#include "app/live/attendant.h"
#include "tine/system.h"

bool tine_require_share_folder(char path[TINE_MAX_PATH], tine_error *error) {
    return tine_share_folder(path) ||
           tine_fail(error, "the engine's files are missing: there is no share/tine beside its lib/tine");
}

const char *tine_game_folder(const tine_game *game, char path[TINE_MAX_PATH]) {
    char programs[TINE_MAX_PATH];
    if (!game->folder || !tine_program_folder(programs, NULL))
        return game->folder;
    const char *slash = strrchr(programs, '/');
    int length = snprintf(path, TINE_MAX_PATH, "%.*s/share/tine/games/%s", slash ? (int)(slash - programs) : 0,
                          programs, game->rules->name);
    return length < TINE_MAX_PATH && tine_folder_exists(path) ? path : game->folder;
}

tine_data *tine_game_data(const tine_game *game, const char *folder, tine_importer *importer, tine_error *error) {
    char share[TINE_MAX_PATH], installed[TINE_MAX_PATH];
    if (!tine_require_share_folder(share, error))
        return NULL;
    const char *own = tine_game_folder(game, installed);
    if (folder && !tine_check_mod_links(folder, own, error))
        return NULL;
    tine_arena paths = {0};
    char *data = tine_arena_print(&paths, folder ? "%s" : "%s/data", folder ? folder : own ? own : "");
    for (size_t length = strlen(data); length > 1 && data[length - 1] == '/';)
        data[--length] = '\0';
    const char *const asset_folders[] = {tine_arena_print(&paths, "%s/assets", data),
                                         tine_arena_print(&paths, "%s/assets", own ? own : "."),
                                         tine_arena_print(&paths, "%s/assets", share), share, NULL};
    tine_buffer types = tine_game_types(game);
    tine_data_source source = {
        .setup = game->rules->setup,
        .types = TINE_ITEMS(&types, const tine_type *),
        .folders = (const char *const[]){tine_arena_print(&paths, "%s/data", share), folder || own ? data : NULL, NULL},
        .asset_folders = asset_folders + !(folder && tine_folder_exists(asset_folders[0])),
        .importer = importer,
    };
    tine_data *loaded = tine_import_data(&source, error);
    tine_buffer_free(&types);
    tine_arena_free(&paths);
    return loaded;
}

int tine_main(const tine_game *game, int argc, char **argv) {
    if (tine_module_hand_over(game))
        return TINE_EXIT_OK;
    tine_live live = {0};
    tine_attendant attendant = tine_live_attendant(&live);
    int status =
        tine_run_game(game, &(tine_flavour){tine_game_data, tine_run_pack, &attendant, &live.shelf}, argc, argv);
    tine_live_close(&live);
    return status;
}
