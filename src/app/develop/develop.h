// What only a development program has.
#ifndef TINE_APP_DEVELOP_H
#define TINE_APP_DEVELOP_H

#include "app/flavour.h"

bool tine_run_pack(const tine_call *call);
bool tine_require_share_folder(char path[TINE_MAX_PATH], tine_error *error);
// Refuses a link in a mod's folder that leads out of it and of the game's own. Folders inside the game's own pass.
bool tine_check_mod_links(const char *mod, const char *own, tine_error *error);
bool tine_copy_program(const char *from, const char *to, tine_error *error);

#endif
