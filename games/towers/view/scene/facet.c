#include "facet.h"

static void add_corner(facet *it, const sample *corner) {
    TINE_ASSERT(it->count < MAX_CORNERS, "a facet has been cut too often");
    it->corners[it->count++] = *corner;
}

facet cut_above(facet *whole, measure which, float level) {
    facet above = {0}, below = {0};
    for (int32_t i = 0; i < whole->count; i++) {
        const sample *from = &whole->corners[i], *to = &whole->corners[(i + 1) % whole->count];
        add_corner(from->of[which] > level ? &above : &below, from);
        if ((from->of[which] > level) == (to->of[which] > level))
            continue;
        float share = (level - from->of[which]) / (to->of[which] - from->of[which]);
        sample crossing;
        for (int32_t m = 0; m < MEASURES; m++)
            crossing.of[m] = tine_lerp(from->of[m], to->of[m], share);
        add_corner(&above, &crossing);
        add_corner(&below, &crossing);
    }
    *whole = below;
    return above;
}

void fan_out(fan *it, tine_mesh_builder *mesh, tine_vec3 position, tine_vec3 normal, tine_color color) {
    uint32_t vertex = tine_mesh_vertex(mesh, position, normal, color);
    if (it->count == 0)
        it->first = vertex;
    if (++it->count > 2)
        tine_mesh_join(mesh, it->first, vertex - 1, vertex);
}

tine_color brightened(tine_color color, float by) {
    return (tine_color){tine_min(color.r * (1 + by), 1), tine_min(color.g * (1 + by), 1),
                        tine_min(color.b * (1 + by), 1), 1};
}
