#ifndef TOWERS_VIEW_H
#define TOWERS_VIEW_H

#include "lens.h"
#include "scene/scene.h"

typedef struct view {
    scene *scene;
    lens lens;
    marks marks;
} view;

extern const tine_game towers_game;

#endif
