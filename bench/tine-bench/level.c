// The level comes from the script that the peers use, so that both sides get the same one.
#include <inttypes.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <tine/file.h>

#include "bench.h"

enum { LARGEST_FILE = 64 << 20 };

static bool run_make_level(char *folder, uint64_t seed, tine_error *error) {
    char script[] = TINE_PEERS_FOLDER "/make-level", seed_text[24];
    snprintf(seed_text, sizeof seed_text, "%" PRIu64, seed);
    char *arguments[] = {"python3", script, "--seed", seed_text, folder, NULL};
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) != 0)
        return tine_fail(error, "cannot start python3, which %s needs", script);
    return (waitpid(child, &status, 0) == child && status == 0) || tine_fail(error, "%s failed", script);
}

static bool take_file(const char *folder, const char *name, tine_buffer *out, tine_error *error) {
    char path[2 * TINE_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return tine_file_read(path, LARGEST_FILE, out, error) && tine_file_remove(path, error);
}

// Appends every number of the key's value as a float, however its lists nest.
static void read_numbers(const char *json, const char *quoted_key, tine_buffer *out) {
    char *at = strstr(json, quoted_key);
    TINE_ASSERT(at, "level.json has no %s", quoted_key);
    at += strlen(quoted_key);
    while (*(at += strspn(at, ":[], ")) && *at != '"' && *at != '}')
        *TINE_PUSH(out, float) = strtof(at, &at);
}

static tine_model *read_obj(char *text) {
    tine_mesh_builder builder = {0};
    for (char *line; (line = strsep(&text, "\n")) && *line;) {
        char *at = line + 1;
        float a = strtof(at, &at), b = strtof(at, &at), c = strtof(at, &at);
        if (line[0] == 'v')
            tine_mesh_vertex(&builder, (tine_vec3){a, b, c}, (tine_vec3){0, 1, 0}, TINE_WHITE);
        else
            tine_mesh_join(&builder, (uint32_t)a - 1, (uint32_t)b - 1, (uint32_t)c - 1);
    }
    return tine_mesh_finish(&builder);
}

static void read_level(bench_level *level, const char *json, char *obj) {
    tine_buffer size = {0};
    read_numbers(json, "\"size\"", &size);
    TINE_ASSERT(size.bytes, "level.json gives no size");
    level->size = *TINE_ITEMS(&size, float);
    tine_buffer_free(&size);
    read_numbers(json, "\"blocks\"", &level->blocks);
    read_numbers(json, "\"patrol\"", &level->patrol);
    read_numbers(json, "\"spawns\"", &level->spawns);
    level->data = tine_data_create(NULL);
    level->model.id = tine_data_add_asset(level->data, TINE_KIND_MODEL, "level.obj", read_obj(obj));
}

bool bench_make_folder(char *folder, tine_error *error) {
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, TINE_MAX_PATH, "%s/tine-bench-XXXXXX", temporary ? temporary : "/tmp");
    return mkdtemp(folder) || tine_fail(error, "%s: cannot make the folder", folder);
}

bool bench_level_make(bench_level *level, uint64_t seed, tine_error *error) {
    char folder[TINE_MAX_PATH];
    if (!bench_make_folder(folder, error))
        return false;
    tine_buffer json = {0}, obj = {0};
    bool ok = run_make_level(folder, seed, error) && take_file(folder, "level.json", &json, error) &&
              take_file(folder, "level.obj", &obj, error);
    rmdir(folder);
    if (ok) {
        tine_buffer_append(&level->obj, obj.bytes, obj.size);
        read_level(level, (const char *)json.bytes, (char *)obj.bytes);
    }
    tine_buffer_free(&json);
    tine_buffer_free(&obj);
    return ok;
}

void bench_level_free(bench_level *level) {
    tine_data_destroy(level->data);
    tine_buffer_free(&level->obj);
    tine_buffer_free(&level->blocks);
    tine_buffer_free(&level->patrol);
    tine_buffer_free(&level->spawns);
}
