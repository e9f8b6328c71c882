#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <tine/file.h>

#include "bench.h"

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_begin_sample(bench_run *run) {
    run->cpu_began = cpu_seconds();
    run->wall_began = tine_clock_seconds();
}

void bench_end_sample(bench_run *run) {
    double wall = tine_clock_seconds() - run->wall_began, cpu = cpu_seconds() - run->cpu_began;
    *TINE_PUSH(&run->wall_ms, double) = wall * 1000;
    *TINE_PUSH(&run->cpu_ms, double) = cpu * 1000;
}

void bench_time_ticks(bench_run *run, tine_world *world, int32_t warm_up, int32_t timed) {
    for (int32_t i = 0; i < warm_up; i++)
        tine_world_tick(world, NULL);
    for (int32_t i = 0; i < timed; i++) {
        bench_begin_sample(run);
        tine_world_tick(world, NULL);
        bench_end_sample(run);
    }
}

void bench_report(bench_run *run, const char *name, double value) {
    tine_buffer_print(&run->sanity, ", \"%s\": %.*f", name, value == floor(value) ? 0 : value < 0.001 ? 6 : 3, value);
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double sort_for_median(double *samples, int32_t count) {
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

void bench_report_cpu(bench_run *run, const char *name, bench_run *timed) {
    int32_t count = TINE_ITEM_COUNT(&timed->cpu_ms, double);
    double *samples = TINE_ITEMS(&timed->cpu_ms, double), median = sort_for_median(samples, count);
    tine_buffer_print(&run->sanity, ", \"%s_cpu_ms_median\": %.4f, \"%s_cpu_ms_worst\": %.4f", name, median, name,
                      samples[count - 1]);
}

static double peak_rss_mb(void) {
    FILE *status = fopen("/proc/self/status", "r");
    double kilobytes = 0;
    for (char line[256]; status && fgets(line, sizeof line, status);)
        if (strncmp(line, "VmHWM:", 6) == 0)
            kilobytes = strtod(line + 6, NULL);
    if (status)
        fclose(status);
    return kilobytes / 1024;
}

void bench_print(bench_run *run, const char *workload) {
    int32_t count = TINE_ITEM_COUNT(&run->wall_ms, double);
    TINE_ASSERT(count > 0, "the workload %s took no sample", workload);
    double *wall = TINE_ITEMS(&run->wall_ms, double), median = sort_for_median(wall, count), sum = 0;
    for (int32_t i = 0; i < count; i++)
        sum += wall[i];
    printf("{\"peer\": \"tine\", \"version\": \"%s\", \"workload\": \"%s\", \"n\": %d, \"ms_per_tick_median\": %.3f, "
           "\"ms_per_tick_p99\": %.3f, \"peak_rss_mb\": %.3f, \"ms_per_tick_mean\": %.3f, \"samples\": %d, "
           "\"seed\": %" PRIu64 ", \"cpu_ms_per_tick_median\": %.3f%s}\n",
           TINE_VERSION, workload, run->n, median, wall[(99 * count + 99) / 100 - 1],
           run->peak_rss_mb > 0 ? run->peak_rss_mb : peak_rss_mb(), sum / count, count, run->seed,
           sort_for_median(TINE_ITEMS(&run->cpu_ms, double), count),
           run->sanity.size ? (const char *)run->sanity.bytes : "");
}
