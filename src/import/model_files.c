// Assimp reads through these, so that the cache learns of buffers and material libraries.
#include "import/model.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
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

static struct aiFile *open_for_reading(struct aiFileIO *system, const char *path, const char *mode) {
    (void)mode;
    const tine_import_job *job = (const tine_import_job *)(void *)system->UserData;
    open_file *file = tine_alloc(sizeof *file);
    file->calls = (struct aiFile){.ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    if (strcmp(path, job->path) != 0)
        tine_import_depends_on(job, path);
    if (tine_file_read(path, TINE_MAX_ASSET_FILE, &file->contents, NULL))
        return &file->calls;
    close_file(system, &file->calls);
    return NULL;
}

const struct aiScene *tine_model_read_scene(const tine_import_job *job) {
    struct aiFileIO system = {open_for_reading, close_file, (aiUserData)job};
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenNormals |
                     aiProcess_JoinIdenticalVertices | aiProcess_FlipUVs | aiProcess_GlobalScale;
    const struct aiScene *scene = aiImportFileEx(job->path, steps, &system);
    if (!scene)
        tine_fail(job->error, "%s: cannot read the model: %s", job->path, aiGetErrorString());
    return scene;
}
