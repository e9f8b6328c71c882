// How the things of Towers look and sound. The rules name these definitions and never read them.
#ifndef TOWERS_LOOKS_H
#define TOWERS_LOOKS_H

#include <tine/flourish.h>

#include "../rules/rules.h"

// Has the name of its element.
typedef struct element_look {
    char title[24];
    tine_image_ref icon;
    tine_color color;
} element_look;

typedef struct tower_look {
    char title[32], blurb[96];
    tine_model_ref models[TIERS];
    int32_t model_count;
    tine_color accent;
    float recoil, spin_rate, orbit_rate;
    tine_ref firing, impact, idle, trail;
    tine_model_ref shot;
    float shot_size, shot_tumble;
    tine_shine shot_light;
} tower_look;

typedef struct enemy_look {
    char title[32], blurb[96];
    tine_model_ref model;
    int32_t rank; // 1 for a veteran, 2 for a champion
    bool boss;
    float size, stride, swing, bounce, hover, flap_rate, flap;
    tine_ref trail, defeat;
    tine_shine light;
} enemy_look;

// Has the name of its status.
typedef struct status_look {
    tine_color tint, ring, halo;
    char label[16];
    tine_ref effect;
    tine_shine light;
} status_look;

typedef struct hour {
    tine_ref environment;
    float darkness;
} hour;

typedef struct map_look {
    char title[32], blurb[96];
    tine_ref land, environment, staging, music, ambience;
    hour hours[16];
    int32_t hour_count;
} map_look;

extern const tine_type element_look_type, status_look_type;
#define LOOK_TYPES &element_look_type, &status_look_type

const element_look *look_of_element(const tine_data *data, tine_ref element);
const status_look *look_of_status(const tine_data *data, tine_ref status); // or NULL
const tower_look *look_of_tower(const tine_data *data, tine_ref kind);
const enemy_look *look_of_enemy(const tine_data *data, tine_ref kind);
tine_ref element_of_tower(const tine_data *data, tine_ref kind);

#endif
