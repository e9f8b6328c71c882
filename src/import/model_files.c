// The files of a model. Assimp reads through these too, so that the cache learns of each.
#include "import/model.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <stdlib.h>
#include <string.h>

#include "tine/file.h"

typedef struct open_file {
    struct aiFile calls;
    tine_buffer contents;
    size_t at;
} open_file;

static size_t read_items(struct aiFile *calls, char *out, size_t size, size_t count) {
    open_file *file = (open_file *)calls;
    size_t left = size > 0 ? (file->contents.size - file->at) / size : 0;
    count = count < left ? count : left;
    memcpy(out, file->contents.bytes + file->at, size * count);
    file->at += size * count;
    return count;
}

static size_t tell(struct aiFile *calls) {
    return ((open_file *)calls)->at;
}

static size_t size_of(struct aiFile *calls) {
    return ((open_file *)calls)->contents.size;
}

static enum aiReturn seek(struct aiFile *calls, size_t offset, enum aiOrigin origin) {
    open_file *file = (open_file *)calls;
    size_t to = offset + (origin == aiOrigin_CUR ? file->at : origin == aiOrigin_END ? file->contents.size : 0);
    if (to > file->contents.size)
        return aiReturn_FAILURE;
    file->at = to;
    return aiReturn_SUCCESS;
}

static void close_file(struct aiFileIO *system, struct aiFile *calls) {
    (void)system;
    tine_buffer_free(&((open_file *)calls)->contents);
    tine_free(calls);
}

typedef struct shelf {
    tine_model_import *import;
    tine_buffer mended;
} shelf;

// Assimp tries other spellings and other files in place of one that it misses, so only the first is worth telling.
static void note_outcome(shelf *files, const char *path, bool found) {
    tine_buffer *missing = &files->import->arrays.missing_files;
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    if (!found && missing->size == 0)
        tine_buffer_append(missing, name, strlen(name) + 1);
    else if (found && missing->size > 0 && strcmp((const char *)missing->bytes, name) == 0)
        missing->size = 0;
}

static bool is_within_fence(const tine_import_job *job, const char *path) {
    if (!job->fence)
        return true;
    size_t length = strlen(job->fence);
    int32_t depth = strncmp(path, job->fence, length) == 0 && path[length] == '/' ? 0 : -1;
    for (const char *step = path + (depth == 0 ? length : 0); depth >= 0 && *step; step += length) {
        step += strspn(step, "/");
        length = strcspn(step, "/");
        depth += length == 2 && strncmp(step, "..", 2) == 0 ? -1 : length != 1 || *step != '.';
    }
    return depth >= 0;
}

static bool fetch(shelf *files, const char *path, tine_buffer *out) {
    const tine_model_import *import = files->import;
    if (import->gltf.root) {
        const tine_buffer *held = strstr(path, TINE_GLTF_MENDED) ? &files->mended : &import->gltf.bytes;
        tine_buffer_append(out, held->bytes, held->size);
        return true;
    }
    bool allowed = is_within_fence(import->job, path);
    if (allowed && strcmp(path, import->job->path) != 0)
        tine_import_depends_on(import->job, path);
    bool found = allowed && tine_file_read(path, TINE_MAX_ASSET_FILE, out, NULL);
    note_outcome(files, path, found);
    return found;
}

static struct aiFile *open_for_reading(struct aiFileIO *system, const char *path, const char *mode) {
    (void)mode;
    open_file *file = tine_alloc(sizeof *file);
    file->calls = (struct aiFile){.ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    if (fetch((shelf *)(void *)system->UserData, path, &file->contents))
        return &file->calls;
    close_file(system, &file->calls);
    return NULL;
}

bool tine_model_read_scene(tine_model_import *import) {
    const tine_import_job *job = import->job;
    shelf files = {.import = import};
    if (import->gltf.root ? tine_gltf_mend(&import->gltf, &files.mended) : tine_model_check_nesting(job)) {
        struct aiFileIO system = {open_for_reading, close_file, (aiUserData)&files};
        unsigned steps =
            aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_FlipUVs | aiProcess_GlobalScale;
        import->scene = aiImportFileEx(import->gltf.root ? TINE_GLTF_MENDED : job->path, steps, &system);
        if (!import->scene)
            tine_fail(job->error, "%s: cannot read the model: %s", job->path, aiGetErrorString());
    }
    tine_buffer_free(&files.mended);
    return import->scene != NULL;
}

// glTF names a file by a URI, and files written on Windows use backslashes.
static void unescape(char *name) {
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (*in == '%' && strspn(in + 1, "0123456789abcdefABCDEF") >= 2) {
            *out++ = (char)strtol((char[]){in[1], in[2], 0}, NULL, 16);
            in += 2;
        } else {
            *out++ = (char)(*in == '\\' ? '/' : *in);
        }
    }
    *out = 0;
}

bool tine_model_read_beside(const tine_import_job *job, const char *what, const char *name, tine_buffer *out) {
    char plain[TINE_MAX_PATH] = "", path[2 * TINE_MAX_PATH];
    snprintf(plain, sizeof plain, "%s", name);
    unescape(plain);
    // An absolute path is one of the artist's machine: the file is expected beside the model.
    const char *last = strrchr(plain, '/'), *slash = strrchr(job->path, '/');
    const char *relative = last && (plain[0] == '/' || plain[1] == ':') ? last + 1 : plain;
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - job->path) : 0, job->path, relative);
    if (!is_within_fence(job, path))
        return tine_fail(job->error, "%s: %s '%.256s' leads out of the assets folder", job->path, what, name);
    tine_import_depends_on(job, path);
    tine_error cause = {0};
    return tine_file_read(path, TINE_MAX_ASSET_FILE, out, &cause) ||
           tine_fail(job->error, "%s: %s '%.256s': %s", job->path, what, name, cause.message);
}
