// What the files in data/looks define for Heist's view.
#ifndef HEIST_VIEW_LOOKS_H
#define HEIST_VIEW_LOOKS_H

#include <tine/flourish.h>
#include <tine/hud.h>

#include "../rules/rules.h"

enum { BOULDER_KINDS = 3, MAX_PROPS = 16, MAX_GRADES = 3, MOOD_COUNT = SULKING + 1 };

typedef enum need {
    TO_WALK,
    TO_TAKE,
    TO_SET_DOWN,
    TO_THROW,
    TO_SCAN,
    TO_TRAVEL,
    TO_ENTER,
    TO_PLUNDER,
    TO_BANK,
    TO_RETURN,
    TO_EVADE,
    TO_HURRY,
    TO_LEAVE,
    NEED_COUNT
} need;

typedef struct wording {
    char text[128];
    tine_ref actions[TINE_MAX_KEYS];
    int32_t action_count;
} wording;

typedef struct lesson { // the section "lessons"
    need teaches;
    wording usual, pad, headset;
    float seconds;
} lesson;

typedef struct place_look {
    tine_ref environment, ambience, reverb, step;
} place_look;

typedef struct fire_look {
    tine_ref flame, crackle;
    float torch_height, brazier_size;
    int32_t shadows[TINE_QUALITY_HIGH + 1], quality_count;
    tine_color halo;
    float daylight_share, flame_sight, crackle_reach;
    float shadow_depth, shadow_length, contact_depth;
} fire_look;

typedef struct loot_look {
    tine_color glint, beam;
    float glint_size, beam_height, beam_width, glow, held_glow, exhibit_turn, exhibit_size;
} loot_look;

typedef struct gate_look {
    tine_model_ref model, pad;
    tine_ref motes, hum;
    float spin, sign_height;
    tine_color whiteout, gentle_whiteout;
} gate_look;

typedef struct guardian_look {
    tine_model_ref model;
    tine_shine light;
    tine_ref wake, drift;
    tine_vec3 recoil;
    float warning_range, sign_height, sign_size;
} guardian_look;

typedef struct collapse_look {
    tine_model_ref boulders[BOULDER_KINDS];
    int32_t boulder_count;
    tine_ref trickle, trail, environment;
    float dusty_seconds, rock_size;
    int32_t first_rocks;
    float first_interval, last_interval, hurry_seconds;
    float trail_pace, trail_margin, trail_step, trail_height;
    tine_color motes;
} collapse_look;

typedef struct fitting_look { // what lights every chamber and passage
    tine_model_ref skylight, lamp;
    tine_shine moonlight, goldlight, lamplight, homelight;
    tine_color shaft, gold_shaft, arrows;
    float skylight_ahead, moon_cone, shaft_width, lamp_height;
} fitting_look;

typedef struct chart_look {
    float size, chamber, wrist_size;
    int32_t grades[MAX_GRADES], grade_count;
} chart_look;

typedef struct notice_look {
    float whiteout_seconds, fright_seconds, pulse_seconds, caption_seconds, popup_seconds, popup_size;
    float late_seconds, countdown_seconds;
    float screen_sight, sign_sight, plaque_sight, distance;
    float first_walk, throw_speed, knock_speed;
} notice_look;

typedef struct prop {
    tine_model_ref model;
    tine_vec3 at;
    float yaw, size, fire;
} prop;

typedef struct viewpoint {
    tine_vec3 eye, target;
    float field_of_view;
} viewpoint;

typedef struct title_look {
    tine_ref environment;
    viewpoint seen;
    tine_vec3 guardian;
    prop props[MAX_PROPS];
    int32_t prop_count;
} title_look;

typedef struct showcase {
    tine_ref furnishing;
    tine_vec3 at;
    float yaw;
    bool bare;
} showcase;

typedef struct homecoming_look {
    viewpoint seen;
    showcase stands[MAX_PROPS];
    int32_t stand_count;
} homecoming_look;

typedef struct sounds {
    tine_ref music_menu, music_raid, music_hurry, victory, defeat, quota_met, time_travel;
    tine_ref rumble, tick, gong, hint, passage_reverb;
} sounds;

typedef struct reactions {
    tine_ref grabbed, pulled, thrown, set_down, knocked, scanned, banked, teleported, arrived, opened;
    tine_ref caved_in, debris, landed, noticed, startled, gave_up;
} reactions;

typedef struct icons {
    tine_image_ref clock, coins, gate, guardian, torch, scanner, hand;
} icons;

typedef struct portrait { // the section "portraits", each named as its fragile kind is
    tine_image_ref icon;
} portrait;

typedef struct staging { // the section "staging"
    place_look museum, porch, tomb;

    float sight;
    fire_look fire;
    loot_look loot;
    gate_look gate;
    guardian_look guardian;
    collapse_look collapse;
    fitting_look fittings;
    chart_look chart;
    notice_look notices;
    title_look title;
    homecoming_look homecoming;
    sounds sounds;
    reactions reactions;
    icons icons;
} staging;

extern const tine_type lesson_type, portrait_type, staging_type;

#endif
