// What each kind of importer gives to the cache.
#ifndef TINE_IMPORT_FORMATS_H
#define TINE_IMPORT_FORMATS_H

#include "tine/import.h"

enum { TINE_MAX_ASSET_FILE = 256 << 20 };

typedef struct tine_import_job {
    const char *path;
    const tine_buffer *contents; // of that file
    tine_buffer *sources;        // the cache's record of the files read
    tine_error *error;
    const void *context; // of a tine_import_variant
    const char *fence;   // as in the importer
} tine_import_job;

// Tells the cache that the asset also depends on another file, or on its absence.
void tine_import_depends_on(const tine_import_job *job, const char *path);

typedef struct tine_format {
    tine_kind kind;
    uint32_t version;                             // raise it whenever the same file would now give other bytes
    void *(*convert)(const tine_import_job *job); // an asset, or NULL with an error that begins with the path
} tine_format;

// Each importer defines its public tine_import_KIND as a call of this.
void *tine_import_with(tine_importer *importer, const tine_format *format, const char *path, tine_error *error);

// For a conversion that depends on more than files: what it needs, and a hash of that for the cache.
typedef struct tine_import_variant {
    const void *context;
    uint64_t hash;
} tine_import_variant;

void *tine_import_as(tine_importer *importer, const tine_format *format, tine_import_variant variant, const char *path,
                     tine_error *error);

#endif
