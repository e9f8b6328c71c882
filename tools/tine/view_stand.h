// A model on a stand, with a camera that orbits it: what `tine view` shows.
#ifndef TINE_TOOL_VIEW_STAND_H
#define TINE_TOOL_VIEW_STAND_H

#include <tine/render.h>

typedef struct stand {
    const tine_model *model;
    int32_t clip; // -1 for rest
    float time, yaw, pitch, zoom;

    tine_transform fit; // brings a model of any size to the stand's
    tine_vec3 focus;
    tine_model *floor;
    tine_posture posture;
    tine_draw_list *list;
    tine_environment look;
} stand;

void stand_open(stand *shown, const tine_model *model);
void stand_close(stand *shown);
// Starts the clip, and frames all that it sweeps through.
void stand_choose(stand *shown, int32_t clip);
void stand_render(stand *shown, tine_renderer *renderer, int32_t width, int32_t height);

#endif
