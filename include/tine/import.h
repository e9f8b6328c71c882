// From users' files to data and assets.
//
// Data is YAML (docs/data.md). Models go through Assimp, images through stb_image, sounds through libsndfile and fonts
// through FreeType. An imported asset is kept in a cache folder, and used again until one of its files changes.
#ifndef TINE_IMPORT_H
#define TINE_IMPORT_H

#include "tine/pack.h"

// Assets in memory, each given out again until one of its files changes. Start it zeroed.
typedef struct tine_shelf {
    tine_buffer items;
} tine_shelf;

void tine_shelf_free(tine_shelf *shelf);

typedef struct tine_importer {
    const char *cache_folder; // NULL for no cache
    int32_t imported, cached; // counts of assets converted, and taken from the cache
    bool rules_only;          // tine_import_data leaves out the assets that no field marks `for_rules`

    // The folder that the path is in, and that the files which a model names must not lead out of. NULL for no limit.
    // tine_import_data sets it for each asset.
    const char *fence;

    // For loading again. Either may be NULL.
    tine_shelf *shelf;        // owns each asset imported, in place of the caller or the data
    const tine_data *earlier; // names keep the handles that they have there. It must outlive the new data
} tine_importer;

// The caller owns the result.
tine_model *tine_import_model(tine_importer *importer, const char *path, tine_error *error);
tine_image *tine_import_image(tine_importer *importer, const char *path, tine_error *error);
tine_sound *tine_import_sound(tine_importer *importer, const char *path, tine_error *error);
tine_font *tine_import_font(tine_importer *importer, const char *path, tine_error *error);

// How a sound file holds its samples, which the imported sound no longer tells.
typedef struct tine_sound_coding {
    const char *name; // "FLAC", "MP3", "Vorbis", "Signed Integer PCM" and so on; "unknown" if it is none of them
    int32_t bits;     // a sample; 0 where the coding has no such number
} tine_sound_coding;

tine_sound_coding tine_sound_coding_of(const char *path);

// Every list ends in NULL.
typedef struct tine_data_source {
    const tine_type *setup;        // the values at the top level, or NULL
    const tine_type *const *types; // definitions and components; those that their fields name come along
    // Every .yaml and .yml file below these. A definition that a later folder names again gets the changes given there.
    const char *const *folders;
    const char *const *asset_folders; // searched in order; may be NULL where the data names no asset
    tine_importer *importer;          // NULL is `rules_only` with no cache; other assets are only checked to exist
} tine_data_source;

// Reports every fault that it finds, each as "file:line:column: cause".
tine_data *tine_import_data(const tine_data_source *source, tine_error *error);

// Code points, both ends included. A list of them ends in zeros.
typedef struct tine_character_range {
    uint32_t first, last;
} tine_character_range;

typedef struct tine_pack_target {
    const char *path, *game;
    // Fonts keep the glyphs of Latin-1, of common punctuation, of every text in the data, and of these. May be NULL.
    const tine_character_range *characters;
    tine_jobs *jobs; // to compress on; may be NULL
} tine_pack_target;

// Writes a pack (pack.h) of data that was imported with all its assets. The same data gives the same bytes.
bool tine_pack_write(const tine_data *data, const tine_pack_target *target, tine_error *error);

#endif
