#include "app/inspector/profiler.h"

#include <stdio.h>

static const double between_figures = 0.5;

static tine_system_time *time_of(tine_profiler *profiler, tine_system *system) {
    for (int32_t i = 0; i < profiler->system_count; i++)
        if (profiler->systems[i].system == system)
            return &profiler->systems[i];
    if (profiler->system_count == TINE_MAX_PROFILED_SYSTEMS)
        return NULL;
    tine_system_time *time = &profiler->systems[profiler->system_count++];
    *time = (tine_system_time){system, .depth = profiler->depth};
    if (!tine_function_name(system, time->name, sizeof time->name))
        snprintf(time->name, sizeof time->name, "system %d", profiler->system_count);
    return time;
}

static void time_system(tine_system_watch *watch, tine_world *world, tine_system *system) {
    tine_profiler *profiler = (tine_profiler *)watch;
    tine_system_time *time = profiler->rules ? time_of(profiler, system) : NULL;
    profiler->ticks_summed += time == profiler->systems;
    profiler->depth++;
    double began = tine_clock_seconds();
    system(world);
    double took = tine_clock_seconds() - began;
    profiler->depth--;
    if (time) {
        time->sum += took;
        time->most = fmax(time->most, took);
    }
}

void tine_profiler_watch(tine_profiler *profiler, const tine_sitting *sitting, bool on) {
    const tine_rules *rules = on ? sitting->call->game->rules : NULL;
    if (rules != profiler->rules)
        *profiler = (tine_profiler){{time_system}, rules, .part_began = tine_clock_seconds()};
    if (sitting->game)
        sitting->game->watch = on ? &profiler->watch : NULL;
    if (sitting->backdrop)
        sitting->backdrop->watch = on ? &profiler->watch : NULL;
}

static void work_out_figures(tine_profiler *profiler) {
    int32_t frames = tine_clamp_int(profiler->frames_summed, 1, TINE_PROFILED_FRAMES);
    for (int32_t part = 0; part < TINE_FRAME_PARTS; part++) {
        profiler->means[part] = 0;
        for (int32_t back = 0; back < frames; back++)
            profiler->means[part] +=
                profiler->frames[(profiler->frame + TINE_PROFILED_FRAMES - back) % TINE_PROFILED_FRAMES][part] /
                (float)frames;
    }
    for (int32_t i = 0; i < profiler->system_count && profiler->ticks_summed > 0; i++) {
        tine_system_time *time = &profiler->systems[i];
        time->mean = (float)(time->sum / profiler->ticks_summed);
        time->peak = (float)time->most;
        time->sum = time->most = 0;
    }
    profiler->frames_summed = profiler->ticks_summed = 0;
}

void tine_profiler_turn_to(tine_profiler *profiler, tine_frame_part part) {
    if (!profiler->rules)
        return;
    double now = tine_clock_seconds();
    profiler->frames[profiler->frame][profiler->part] += (float)(now - profiler->part_began);
    profiler->part = part;
    profiler->part_began = now;
    if (part != TINE_PART_INPUT)
        return;
    profiler->frames_summed++;
    if (now >= profiler->figures_at) {
        work_out_figures(profiler);
        profiler->figures_at = now + between_figures;
    }
    profiler->frame = (profiler->frame + 1) % TINE_PROFILED_FRAMES;
    for (int32_t i = 0; i < TINE_FRAME_PARTS; i++)
        profiler->frames[profiler->frame][i] = 0;
}
