// Launches a shipped game for one tick of the level. A sample runs to the end of the process, so it includes its exit.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tine/system.h>

#include "bench.h"

enum { LAUNCHES = 10 };

// The paths reach the shell as variables, so that it takes them as text.
#define DEVELOPED "XDG_CACHE_HOME=\"$TINE_BENCH_FOLDER/cache\" exec \"$TINE_BENCH_PROGRAMS/tine-bench-empty-level\""
#define GAME "\"$TINE_BENCH_FOLDER/shipped/tine-bench-empty-level\""
#define ONE_TICK " sim --bot idle --ticks 1"
#define PACK DEVELOPED " pack -o \"$TINE_BENCH_FOLDER/shipped\" 2>&1"
#define LAUNCH "exec " GAME ONE_TICK
#define BINARY_SIZE "stat -Lc %s " GAME
#define LIBRARY_SIZES                                                                                                  \
    "ldd " GAME                                                                                                        \
    " | sed -n 's/.*=> \\(.*\\) (0x.*/\\1/p' | grep -Ev '/lib(c|m|dl|pthread|rt|gcc_s|stdc\\+\\+)\\.so' | "            \
    "xargs -d '\\n' stat -Lc %s | awk '{ sum += $1 } END { print sum }'"

static void first_line_of(const char *command, char *line, int size) {
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): the commands are constants
    bool read = output && fgets(line, size, output);
    TINE_ASSERT(read && pclose(output) == 0, "this failed: %s", command);
}

static double number_after(const char *line, const char *key) {
    const char *at = strstr(line, key);
    TINE_ASSERT(at, "there is no %s in: %s", key, line);
    return strtod(at + strlen(key), NULL);
}

static void write_file(const char *folder, const char *part, const char *name, const tine_buffer *text) {
    char path[2 * TINE_MAX_PATH];
    tine_error error = {0};
    snprintf(path, sizeof path, "%s/%s", folder, part);
    tine_folder_make(path, &error);
    snprintf(path, sizeof path, "%s/%s/%s", folder, part, name);
    TINE_ASSERT(tine_file_write(path, text->bytes, text->size, &error), "%s", error.message);
}

static void write_game(const bench_level *level, const char *folder) {
    tine_vec3 from = *TINE_ITEMS(&level->spawns, tine_vec3), to = *TINE_ITEMS(&level->patrol, tine_vec3);
    tine_buffer yaml = {0};
    tine_buffer_print(
        &yaml,
        "level: level\nfrom: [%g, 0, %g]\nto: [%g, 0, %g]\n"
        "navmeshes: {level: {model: level.obj, bake: {cell: 0.25, cell_height: 0.25, radius: 0.5, height: 2}}}\n"
        "prefabs:\n  level: {transform: {}, nav_tile: {navmesh: level}, body: {shape: {kind: mesh, model: "
        "level.obj}}}\n",
        (double)from.x, (double)from.z, (double)to.x, (double)to.z);
    write_file(folder, "data", "level.yaml", &yaml);
    write_file(folder, "assets", "level.obj", &level->obj);
    tine_buffer_free(&yaml);
}

void bench_start(bench_run *run) {
    char folder[TINE_MAX_PATH], programs[TINE_MAX_PATH], line[512];
    tine_error error = {0};
    TINE_ASSERT(bench_make_folder(folder, &error) && tine_program_folder(programs, &error), "%s", error.message);
    setenv("TINE_BENCH_FOLDER", folder, 1);
    setenv("TINE_BENCH_PROGRAMS", programs, 1);
    write_game(&run->level, folder);
    double began = tine_clock_seconds();
    first_line_of(DEVELOPED ONE_TICK, line, sizeof line);
    bench_report(run, "bake_ms", (tine_clock_seconds() - began) * 1000);
    first_line_of(PACK, line, sizeof line);
    for (int32_t i = 0; i < LAUNCHES; i++) {
        bench_begin_sample(run);
        first_line_of(LAUNCH, line, sizeof line);
        bench_end_sample(run);
    }
    run->peak_rss_mb = number_after(line, "\"peak_rss_kb\":") / 1024;
    bench_report(run, "floor_hit", number_after(line, "\"floor_hit\":"));
    bench_report(run, "path_found", number_after(line, "\"path_found\":"));
    first_line_of(BINARY_SIZE, line, sizeof line);
    bench_report(run, "binary_mb", strtod(line, NULL) / (1 << 20));
    first_line_of(LIBRARY_SIZES, line, sizeof line);
    bench_report(run, "libs_mb", strtod(line, NULL) / (1 << 20));
    int32_t status = 0;
    tine_program_run(TINE_CHOICES("rm", "-r", "--", folder), &status, NULL);
}
