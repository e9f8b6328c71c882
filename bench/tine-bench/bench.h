// What the workloads of bench/peers/README.md share: the level, the samples and the line of results.
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <tine/model.h>
#include <tine/world.h>

typedef struct bench_block {
    float x0, z0, x1, z1;
} bench_block;

typedef struct bench_level {
    tine_data *data;      // holds the model; a workload may add to it
    tine_model_ref model; // level.obj
    tine_buffer obj;      // its text
    float size;
    tine_buffer blocks;         // bench_block
    tine_buffer patrol, spawns; // tine_vec3
} bench_level;

typedef struct bench_run {
    int32_t n;
    uint64_t seed;
    tine_jobs *jobs; // a thread for each core that the process may use
    bench_level level;

    tine_buffer wall_ms, cpu_ms; // double
    double wall_began, cpu_began;
    double peak_rss_mb; // of a workload that runs in another process; 0 for this one's
    tine_buffer sanity;
} bench_run;

bool bench_make_folder(char *folder, tine_error *error); // a new, temporary one; `folder` has TINE_MAX_PATH bytes
bool bench_level_make(bench_level *level, uint64_t seed, tine_error *error);
void bench_level_free(bench_level *level);

// A sample is the time between these two.
void bench_begin_sample(bench_run *run);
void bench_end_sample(bench_run *run);
// Ticks `warm_up` times, and then `timed` times with a sample each.
void bench_time_ticks(bench_run *run, tine_world *world, int32_t warm_up, int32_t timed);

void bench_report(bench_run *run, const char *name, double value); // adds a sanity field to the line
// Adds the median and the worst CPU time of the samples of `timed`.
void bench_report_cpu(bench_run *run, const char *name, bench_run *timed);
void bench_print(bench_run *run, const char *workload);

void bench_debris(bench_run *run);
void bench_debris_fork(bench_run *run);
void bench_debris_copy(bench_run *run);
void bench_crowd_shared(bench_run *run);
void bench_crowd_own(bench_run *run);
void bench_horde(bench_run *run);
void bench_horde_shared(bench_run *run);
void bench_anim(bench_run *run);
void bench_fork(bench_run *run);
void bench_start(bench_run *run);
void bench_draw(bench_run *run);
void bench_flyover(bench_run *run);

#endif
