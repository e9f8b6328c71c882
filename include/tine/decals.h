// Decals that stay a while, such as scorch marks. They belong to the view: they read no world and change none.
//
// The pool is fixed: as it fills, the oldest fade early and make room. It points to the kinds that it shows, so clear
// it before they are freed. For a mark of one frame, such as an aiming marker, call tine_draw_decal (draw.h).
#ifndef TINE_DECALS_H
#define TINE_DECALS_H

#include "tine/draw.h"

// The section "decals".
typedef struct tine_decal_kind {
    tine_decal_shape shape;
    float size, variety; // metres across, and the share by which each differs
    tine_color color;
    float life, fade_out; // seconds, and the share of them in which it fades
    tine_color ember_color;
    float ember_life; // for so long its middle glows
} tine_decal_kind;

extern const tine_type tine_decal_kind_type;

typedef struct tine_decals tine_decals;

tine_decals *tine_decals_create(int32_t capacity);
void tine_decals_destroy(tine_decals *decals);
void tine_decals_clear(tine_decals *decals);
void tine_decals_shift(tine_decals *decals, tine_vec3 offset); // moves all, with the world's origin

// On the surface at `position` that faces along `normal`. `scale` multiplies its size. A NULL kind adds nothing.
void tine_decals_add(tine_decals *decals, const tine_decal_kind *kind, tine_vec3 position, tine_vec3 normal,
                     float scale);

void tine_decals_update(tine_decals *decals, float seconds);
void tine_decals_draw(const tine_decals *decals, tine_draw_list *list);
int32_t tine_decals_count(const tine_decals *decals);

#endif
