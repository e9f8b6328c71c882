// A mod comes from somebody else, so its symbolic links may not lead to the player's other files.
#include <fts.h>
#include <stdlib.h>
#include <string.h>

#include "app/develop/develop.h"

static bool lies_within(const char *real_path, const char *folder) {
    char real[TINE_MAX_PATH];
    if (!folder || !realpath(folder, real))
        return false;
    size_t length = strlen(real);
    return strncmp(real_path, real, length) == 0 && (real_path[length] == '/' || real_path[length] == '\0');
}

bool tine_check_mod_links(const char *mod, const char *own, tine_error *error) {
    char real[TINE_MAX_PATH];
    if (!realpath(mod, real) || lies_within(real, own))
        return true;
    FTS *walk = fts_open((char *[]){(char *)mod, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    TINE_ASSERT(walk, "out of memory, opening %s", mod);
    bool ok = true;
    for (const FTSENT *it; ok && (it = fts_read(walk));) {
        if (it->fts_info == FTS_DNR || it->fts_info == FTS_NS || it->fts_info == FTS_ERR)
            ok = tine_fail(error, "%.512s: cannot look for links in it: %s", it->fts_path, strerror(it->fts_errno));
        // A link to nothing, such as an editor's lock, cannot be read.
        else if (it->fts_info == FTS_SL && realpath(it->fts_path, real) && !lies_within(real, mod) &&
                 !lies_within(real, own))
            ok =
                tine_fail(error, "%s: this link leads out of the mod's and the game's folders; put a copy in its place",
                          it->fts_path);
    }
    fts_close(walk);
    return ok;
}
