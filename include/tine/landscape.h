// Draws a terrain (terrain.h): its ground, its water out to the camera's far plane, and its plants.
//
// The ground is shaped on the device, from one small grid drawn many times over, twice as coarse at each doubling of
// the distance. A level melts into the next before it gives way, so nothing cracks or pops, and a frame's cost follows
// from how far the camera sees and not from the terrain's size. Making and destroying need a current context.
#ifndef TINE_LANDSCAPE_H
#define TINE_LANDSCAPE_H

#include "tine/land.h"
#include "tine/render.h"

typedef struct tine_landscape tine_landscape;

// The data must outlive it, unchanged. Lower qualities turn coarse sooner, and show plants less far.
tine_landscape *tine_landscape_create(const tine_data *data, tine_ref terrain, tine_quality quality);
void tine_landscape_destroy(tine_landscape *landscape);

// Adds it to a list, which holds one, with its middle at `center`, as this camera will see it. `aspect` is the
// picture's width over its height. Scenery keeps only the plants.
void tine_draw_landscape(tine_draw_list *list, tine_landscape *landscape, tine_vec3 center, const tine_camera *camera,
                         float aspect);

// A picture for a map (story_screens.h): the square `size` metres across about the land's middle, with +X to the right
// and +Z down, in its own colours with shaded relief and contours. The caller destroys it.
tine_target *tine_land_chart(const tine_land *land, float size, int32_t pixels);

#endif
