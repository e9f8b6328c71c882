// The command `pack`.
#include "app/develop/develop.h"

bool tine_run_pack(const tine_call *call) {
    const char *path = call->options.output;
    if (!tine_pack_write(call->def.data,
                         &(tine_pack_target){path, call->game->rules->name, call->game->characters, call->def.jobs},
                         call->error))
        return false;
    tine_data *data = tine_game_pack(call, path);
    tine_data_destroy(data);
    return data != NULL;
}
