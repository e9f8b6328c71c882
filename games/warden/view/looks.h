// How Warden looks and sounds. The rules name a thing's look and never read it.
#ifndef WARDEN_LOOKS_H
#define WARDEN_LOOKS_H

#include <tine/action_view.h>
#include <tine/combat_view.h>
#include <tine/game_kit.h>
#include <tine/hud.h>

#include "../rules/rules.h"

enum { MAX_BEATS = 8, MAX_ACTORS = 8, MAX_LAWNS = 16, MAX_CRIES = 4 };

// What an event of an animation sets off.
typedef struct beat {
    char event[16], state[TINE_MAX_STATE_NAME];
    tine_ref flourish;
    tine_vec3 offset;
} beat;

// The part of a fixture that moves as it is switched on.
typedef struct motion {
    char node[16];
    tine_vec3 shift, turn;
    float seconds;
    bool appears;
} motion;

// The section "looks".
typedef struct look {
    char blurb[140];
    tine_image_ref portrait;
    tine_model_ref model;
    char cries[MAX_CRIES][40];
    int32_t cry_count;
    float height, size, flash;
    tine_color color, tint;
    tine_blade_look blade;
    beat beats[MAX_BEATS];
    int32_t beat_count;
    tine_ref struck, goes, switched; // flourishes
    motion motion;
    tine_ref aura; // an effect
    tine_shine light;
} look;

typedef struct actor {
    tine_ref animation;
    char clip[32];
    tine_vec3 position;
    float yaw;
    tine_attachments holds;
} actor;

typedef struct hour {
    tine_ref light, air; // an environment, and an effect
    float glow;
} hour;

// The scene behind the title.
typedef struct tableau {
    int32_t area;
    hour hour;
    tine_vec3 eye, target, drift;
    float field_of_view, drift_rate;
    actor actors[MAX_ACTORS];
    int32_t actor_count;
} tableau;

typedef struct moments { // flourishes
    tine_ref step, grass_step, jumped, jumped_again, landed, rolled, drew, holstered, aimed, dry, winded;
    tine_ref wounded, shot, blocked, parried, guard_broke, locked, unlocked, drank, equipped, refused, found,
        bag_opened, bag_closed;
    tine_ref smashed, alerted, rose, learnt, cleared, knocked_out, returned, won, lost;
} moments;

typedef struct icons {
    tine_image_ref life, way, foe, warning, done, crown;
} icons;

typedef struct palette {
    tine_color parchment, parchment_edge, ink, health, stamina, danger, healing, watch, hidden;
} palette;

// The section "stagings", of which `default` is used.
typedef struct staging {
    tine_ref orbit, sprint, shoulder, lock_on, boss_lock_on, ending; // camera rigs
    float pad_follow, aim_time, aim_rate;
    hour hours[MAX_AREAS], wrath, dawn;
    int32_t hour_count;
    float hour_time, wrath_health;
    tableau title;
    moments moments;
    icons icons;
    palette colors;
    tine_ref emblems[DIFFICULTY_COUNT], first_potion; // items
    int32_t emblem_count;
    tine_ref title_music, yard_music, keep_music, fight_music, boss_music, ambience, fire, beam; // cues
    tine_ref flame, dust, healing, dizziness;                                                    // effects
    char lawns[MAX_LAWNS][16];
    int32_t lawn_count;
    float light_range, low_light_range, flame_range, mark_range, tell_time, hard_landing, low_health, calm_time;
    float flash_time, flash, reduced_flash, text_size, text_time, banner_time, toast_time;
} staging;

extern const tine_type staging_type;

const look *look_of(const tine_world *world, tine_entity entity); // or NULL

#endif
