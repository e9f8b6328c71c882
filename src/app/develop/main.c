// tine_main for a program that reads the game's own files.
#include <stdio.h>
#include <string.h>

#include "app/develop/develop.h"
#include "tine/system.h"

tine_data *tine_game_data(const tine_game *game, const char *folder, tine_importer *importer, tine_error *error) {
    tine_buffer types = tine_game_types(game);
    char data[TINE_MAX_PATH], assets[TINE_MAX_PATH], added_assets[TINE_MAX_PATH + 8];
    snprintf(data, sizeof data, folder ? "%s" : "%s/data", folder ? folder : game->folder ? game->folder : "");
    for (size_t length = strlen(data); length > 1 && data[length - 1] == '/';)
        data[--length] = '\0';
    snprintf(assets, sizeof assets, "%s/assets", game->folder ? game->folder : ".");
    snprintf(added_assets, sizeof added_assets, "%s/assets", data);
    const char *shared_assets = TINE_SHARE_FOLDER "/assets";
    const char *const asset_folders[] = {added_assets, assets, shared_assets, TINE_SHARE_FOLDER, NULL};
    tine_data_source source = {
        .setup = game->rules->setup,
        .types = TINE_ITEMS(&types, const tine_type *),
        .folders = (const char *const[]){TINE_SHARE_FOLDER "/data", folder || game->folder ? data : NULL, NULL},
        .asset_folders = asset_folders + !(folder && tine_folder_exists(added_assets)),
        .importer = importer,
    };
    tine_data *loaded = tine_import_data(&source, error);
    tine_buffer_free(&types);
    return loaded;
}

int tine_main(const tine_game *game, int argc, char **argv) {
    return tine_run_game(game, &(tine_flavour){tine_game_data, tine_run_pack}, argc, argv);
}
