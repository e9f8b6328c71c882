// Recast, behind a C interface. Lengths are in cells unless they say otherwise.
#ifndef TINE_IMPORT_RECAST_H
#define TINE_IMPORT_RECAST_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tine_recast_job {
    const float *triangles;  // nine floats each, in metres
    const uint8_t *walkable; // 0 or 1 for each
    int32_t triangle_count;
    float low[3], high[3], cell, cell_height; // metres
    int32_t columns, rows, border, headroom, step, erosion, least_area, merged_area, longest_edge, most_corners;
    float edge_error;
    float sample_spacing, sample_error; // metres

    // Called for each polygon. `points` are its corners and then the further points of the ground within it;
    // `triangles` has three of those and one spare byte each.
    void (*add_polygon)(void *context, const float *points, int32_t corner_count, int32_t point_count,
                        const uint8_t *triangles, int32_t triangle_count);
    void *context;
} tine_recast_job;

// On failure `cause` holds Recast's message.
bool tine_recast_run(const tine_recast_job *job, char *cause, int32_t cause_size);

#ifdef __cplusplus
}
#endif

#endif
