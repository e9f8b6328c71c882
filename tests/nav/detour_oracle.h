// Detour's answers over the same polygons, to hold Tine's against.
#ifndef TESTS_NAV_DETOUR_ORACLE_H
#define TESTS_NAV_DETOUR_ORACLE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { ORACLE_CORNERS = 6 };

typedef struct oracle_polygon {
    int32_t count;
    float corners[ORACLE_CORNERS][3]; // on a grid of `cell` in X and Z
} oracle_polygon;

typedef struct detour_oracle detour_oracle;

detour_oracle *oracle_create(const oracle_polygon *polygons, int32_t count, float cell);
void oracle_destroy(detour_oracle *oracle);
// Whether the way is complete, and its length as seen from above.
bool oracle_path(detour_oracle *oracle, const float *from, const float *to, float *length);

#ifdef __cplusplus
}
#endif

#endif
