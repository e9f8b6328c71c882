// All of a map that stands still, made once from its rows and its land.
#ifndef TOWERS_ISLAND_H
#define TOWERS_ISLAND_H

#include "relief.h"
#include "staging.h"

// A prop that smokes or shines.
typedef struct outlet {
    tine_vec3 position;
    int32_t scatter;
} outlet;

typedef struct island {
    tine_ref map;
    tine_model *ground, *sea;
    tine_scenery *scenery;
    tine_buffer outlets;
    tine_transform gate, keep;
} island;

island island_create(const tine_frame *frame, tine_ref chart);
void island_destroy(island *it, const tine_frame *frame);

// Adds the props to `list`, their shade to the relief, and those that smoke or shine to `outlets`.
void strew_props(relief *lie, const tine_data *data, tine_draw_list *list, tine_buffer *outlets);
tine_model *model_ground(const relief *lie);
tine_model *model_sea(const relief *lie);
void inlay_flagstones(tine_mesh_builder *mesh, const relief *lie);
void inlay_specks(tine_mesh_builder *mesh, const relief *lie);

#endif
