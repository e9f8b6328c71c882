// Runs one workload of bench/peers/README.md through the public API, and prints the same line as bench/peers/run.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

enum { MAX_N = 10000 };

typedef struct workload {
    const char *name;
    void (*run)(bench_run *run);
} workload;

static const workload workloads[] = {
    {"debris", bench_debris},
    {"debris-fork", bench_debris_fork},
    {"debris-copy", bench_debris_copy},
    {"crowd-shared", bench_crowd_shared},
    {"crowd-own", bench_crowd_own},
    {"horde", bench_horde},
    {"horde-shared", bench_horde_shared},
    {"anim", bench_anim},
    {"fork", bench_fork},
    {"start", bench_start},
    {"draw", bench_draw},
    {"flyover", bench_flyover},
    {NULL, NULL},
};

static int usage(FILE *out, int status) {
    fprintf(out, "Usage: tine-bench WORKLOAD N [SEED]\n\nTimes a workload of bench/peers/README.md with N things, from "
                 "1 to 10000, and prints one line of JSON.\nThe workloads are:");
    for (const workload *each = workloads; each->name; each++)
        fprintf(out, " %s", each->name);
    fprintf(out, "\n\nExample: taskset -c 0 tine-bench debris 1000\n");
    return status;
}

static bool parse_number(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && !*end && errno == 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0))
        return usage(stdout, 0);
    uint64_t n = 0, seed = 1;
    if (argc < 3 || argc > 4 || !parse_number(argv[2], &n) || (argc == 4 && !parse_number(argv[3], &seed)))
        return usage(stderr, 2);
    const workload *chosen = workloads;
    while (chosen->name && strcmp(chosen->name, argv[1]) != 0)
        chosen++;
    if (!chosen->name || n > MAX_N || (n < 1 && strcmp(chosen->name, "start") != 0))
        return usage(stderr, 2);

    bench_run run = {.n = (int32_t)n, .seed = seed, .jobs = tine_jobs_create(tine_core_count())};
    tine_error error = {0};
    // `draw` has no use for the level, and runs in the peer's chroot, where it could not be made.
    if (chosen->run == bench_draw || bench_level_make(&run.level, seed, &error)) {
        chosen->run(&run);
        bench_print(&run, chosen->name);
    } else {
        tine_log("tine-bench: %s", error.message);
    }
    bench_level_free(&run.level);
    tine_jobs_destroy(run.jobs);
    tine_buffer_free(&run.wall_ms);
    tine_buffer_free(&run.cpu_ms);
    tine_buffer_free(&run.sanity);
    return error.count > 0;
}
