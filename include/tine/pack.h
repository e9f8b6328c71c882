// Packs: a game's data and all its assets in one file, which a program reads without any importer.
//
// The same file serves every platform (docs/formats.md). Data read from it is the data that was written, with the same
// handles, so worlds have the same hashes. A pack is not trusted: each value and asset is checked as it is read.
#ifndef TINE_PACK_H
#define TINE_PACK_H

#include "tine/data.h"
#include "tine/jobs.h"

// The bytes of a pack, and of its contents once unpacked; and how many definitions and assets it may name.
enum { TINE_MAX_PACK = 256 << 20, TINE_MAX_UNPACKED = 512 << 20, TINE_MAX_PACK_ENTRIES = 1 << 16 };

typedef struct tine_pack_source {
    const char *path;
    const char *game;              // a pack made for another is refused
    const tine_type *setup;        // or NULL
    const tine_type *const *types; // as for tine_import_data; a pack made with other fields is refused
    bool rules_only;               // leaves out the assets that the rules do not read
    tine_jobs *jobs;               // to unpack on; may be NULL
} tine_pack_source;

// Runs each type's `check` and `link`. An error begins with the path.
tine_data *tine_pack_read(const tine_pack_source *source, tine_error *error);

#endif
