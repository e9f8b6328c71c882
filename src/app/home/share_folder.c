// The one shared library of the engine. The loader finds it for any program, however that was built and wherever the
// engine has been moved to, and the engine's files are found from it.
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tine/game.h"

_Static_assert(TINE_MAX_PATH >= PATH_MAX, "realpath needs the room");

bool tine_share_folder(char path[TINE_MAX_PATH]) {
    static const char from_here[] = "../../share/tine";
    char library[PATH_MAX], share[PATH_MAX + sizeof from_here];
    Dl_info self;
    if (!dladdr(from_here, &self) || !realpath(self.dli_fname, library))
        return false;
    snprintf(share, sizeof share, "%.*s/%s", (int)(strrchr(library, '/') - library), library, from_here);
    return realpath(share, path) != NULL;
}
