// The camera: it frames the whole map between the HUD's bars, and the player may zoom, pan and turn it a little.
#ifndef TOWERS_LENS_H
#define TOWERS_LENS_H

#include "looks.h"

typedef struct lens {
    float zoom, wanted_zoom;      // 0 shows all of the map, 1 is close
    tine_vec2 focus, shown_focus; // the cell that zooming moves toward
    float yaw, pitch;             // the player's turn
    float seconds, since_outcome;
} lens;

// `pointed` is where on the ground the player points.
void lens_steer(lens *it, tine_frame *frame, tine_vec2 pointed, bool follow);
void lens_apply(lens *it, tine_frame *frame);
// The whole of a map, filling a picture that is `aspect` times as wide as high.
tine_camera lens_overview(const tine_data *data, const map *chart, float aspect);

#endif
