// The import cache. An entry is the asset, then the hash and path of each file that it came from, then a checksum.
#include "import/formats.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "import/shelf.h"
#include "tine/file.h"

// By contents, because a checkout or a copy changes times without changing files, and the other way round.
static uint64_t hash_of_file(const char *path) {
    tine_buffer contents = {0};
    uint64_t hash =
        tine_file_read(path, TINE_MAX_ASSET_FILE, &contents, NULL) ? tine_hash(contents.bytes, contents.size, 0) : 0;
    tine_buffer_free(&contents);
    return hash;
}

static void record_source(tine_buffer *sources, const char *path, uint64_t hash) {
    tine_buffer_append(sources, &hash, sizeof hash);
    tine_buffer_append(sources, path, strlen(path) + 1);
}

void tine_import_depends_on(const tine_import_job *job, const char *path) {
    record_source(job->sources, path, hash_of_file(path));
}

static bool is_fresh(const tine_buffer *entry) {
    uint64_t stored = 0;
    if (entry->size < sizeof(tine_asset) + sizeof stored)
        return false;
    size_t end = entry->size - sizeof stored;
    memcpy(&stored, entry->bytes + end, sizeof stored);
    if (stored != tine_hash(entry->bytes, end, 0))
        return false;
    for (size_t at = TINE_ITEMS(entry, tine_asset)->size; at + sizeof stored < end;) {
        const char *path = (const char *)entry->bytes + at + sizeof stored;
        memcpy(&stored, entry->bytes + at, sizeof stored);
        if (stored != hash_of_file(path))
            return false;
        at += sizeof stored + strlen(path) + 1;
    }
    return true;
}

// A cache that cannot be written only costs time, so that is no error.
static void store(const char *folder, const char *entry_path, const tine_asset *asset, const tine_buffer *sources) {
    tine_buffer entry = {0};
    tine_buffer_append(&entry, asset, asset->size);
    tine_buffer_append(&entry, sources->bytes, sources->size);
    uint64_t checksum = tine_hash(entry.bytes, entry.size, 0);
    tine_buffer_append(&entry, &checksum, sizeof checksum);
    if (tine_folder_make(folder, NULL))
        tine_file_write(entry_path, entry.bytes, entry.size, NULL);
    tine_buffer_free(&entry);
}

static void *convert(const tine_format *format, const void *context, const char *fence, const char *path,
                     tine_buffer *sources, tine_error *error) {
    tine_buffer contents = {0};
    void *asset = NULL;
    if (tine_file_read(path, TINE_MAX_ASSET_FILE, &contents, error)) {
        record_source(sources, path, tine_hash(contents.bytes, contents.size, 0));
        asset = format->convert(&(tine_import_job){path, &contents, sources, error, context, fence});
    }
    tine_buffer_free(&contents);
    return asset;
}

void *tine_import_with(tine_importer *importer, const tine_format *format, const char *path, tine_error *error) {
    return tine_import_as(importer, format, (tine_import_variant){0}, path, error);
}

static uint64_t key_of(const tine_importer *importer, const tine_format *format, tine_import_variant variant,
                       const char *path) {
    uint64_t fence = importer->fence ? strlen(importer->fence) : 0; // or one imported without it would get past it
    return tine_hash(path, strlen(path), (fence << 48 | (uint64_t)format->kind << 32 | format->version) ^ variant.hash);
}

static void *read_or_convert(tine_importer *importer, const tine_format *format, tine_import_variant variant,
                             const char *path, tine_buffer *sources, tine_error *error) {
    char entry_path[TINE_MAX_PATH] = "";
    if (importer->cache_folder) {
        snprintf(entry_path, sizeof entry_path, "%s/%016" PRIx64 ".asset", importer->cache_folder,
                 key_of(importer, format, variant, path));
        tine_buffer entry = {0};
        if (tine_file_read(entry_path, UINT32_MAX, &entry, NULL) && is_fresh(&entry)) {
            size_t start = TINE_ITEMS(&entry, tine_asset)->size;
            tine_buffer_append(sources, entry.bytes + start, entry.size - sizeof(uint64_t) - start);
            importer->cached++;
            return entry.bytes;
        }
        tine_buffer_free(&entry);
    }
    tine_asset *asset = convert(format, variant.context, importer->fence, path, sources, error);
    importer->imported += asset != NULL;
    if (asset && importer->cache_folder)
        store(importer->cache_folder, entry_path, asset, sources);
    return asset;
}

void *tine_import_as(tine_importer *importer, const tine_format *format, tine_import_variant variant, const char *path,
                     tine_error *error) {
    uint64_t key = key_of(importer, format, variant, path);
    void *asset = importer->shelf ? tine_shelf_find(importer->shelf, key) : NULL;
    if (asset)
        return asset;
    tine_buffer sources = {0};
    int64_t began = tine_shelf_clock();
    asset = read_or_convert(importer, format, variant, path, &sources, error);
    if (asset && importer->shelf) // a variant's hash stands for all that it is made from
        asset = tine_shelf_put(importer->shelf, key, asset, variant.hash ? &(tine_buffer){0} : &sources, began);
    tine_buffer_free(&sources);
    return asset;
}
