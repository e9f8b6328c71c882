// What data/looks says: how each thing is drawn and sounds, the lessons, and the staging of the whole.
#ifndef OUTPOST_LOOKS_H
#define OUTPOST_LOOKS_H

#include <tine/combat_view.h>
#include <tine/game_kit.h>
#include <tine/hud.h>

#include "rules/rules.h"

enum { MAX_PARTS = 6, MAX_RELAYS = 8, MAX_NOTES = 8, MAX_HOURS = 8, MAX_FLOCKS = 24 };

typedef enum condition { ALWAYS, WHEN_ON, WHEN_OFF, WHEN_POWERED } condition;

typedef struct part {
    char node[32];
    condition when;
    bool glows;
    tine_vec3 axis;
    float spin, turn, wag, slide;
} part;

typedef struct look {
    tine_model_ref model, holds;
    tine_ref level;
    part parts[MAX_PARTS];
    int32_t part_count;
    float sight, sway, rise, bob;
    condition active; // for the beam, the light and the hum
    tine_color beam, idle_beam, glint, halo;
    float beam_from;
    tine_shine light;
    tine_vec3 light_at;
    tine_ref hum, smoke, used, taken;
} look;

typedef enum need {
    TO_WALK,
    TO_SCAN,
    TO_BOARD,
    TO_TAKE_OFF,
    TO_FLY,
    TO_TURN,
    TO_FIRE,
    TO_LAND,
    TO_RUN,
    TO_LIGHT,
    TO_READ,
    NEED_COUNT
} need;

typedef struct lesson {
    need teaches;
    char text[96], pad_text[96];
    tine_ref actions[TINE_MAX_KEYS];
    int32_t action_count;
} lesson;

typedef struct craft_look {
    float shown_dip, fan_speed, wash_height, blot_size;
    tine_vec3 exhaust;
    tine_vec3 wing_tip;
    tine_color flame, blot, streaks, wake;
    tine_ref dust, spray, smoke;
} craft_look;

typedef struct tool_look {
    tine_model_ref model;
    tine_vec3 at, lamp_at;
    float size, trail;
} tool_look;

typedef struct sky_look {
    tine_ref hours[MAX_HOURS], storm, indoors;
    int32_t hour_count;
    float hour_seconds, stars_from, gloom, lit_gloom;
    tine_color aurora, aurora_top;
    tine_color cloud, storm_cloud, rain, lightning;
    int32_t clouds;
    float cloud_height, storm_height;
} sky_look;

typedef struct fly_by {
    tine_vec3 center, eye, target;
    float radius, speed, start, field_of_view;
} fly_by;

// The section "flocks": creatures that circle, in the picture alone.
typedef struct flock {
    tine_model_ref model;
    tine_vec3 center;
    float radius, speed, start, spread, size, sight, beat, stroke, glow;
    int32_t count;
    tine_ref after;
    bool in_finale;
} flock;

typedef struct course {
    tine_vec3 from, to;
} course;

typedef struct ending {
    course eye, target, craft, ship;
    tine_ref ship_look, exhaust, firework;
    tine_vec3 fireworks_at;
    float field_of_view;
    char text[192];
} ending;

typedef struct advice {
    char title[48], text[128];
} advice;

typedef struct sounds {
    tine_ref engine, rush, spray, low_hull, breath, ambience, surf, storm, station_dark, station_hum, cave;
    tine_ref engine_start, engine_stop, board, step_out, drone_alert, step_left, step_right, step_metal_left,
        step_metal_right, jump, land, lamp_on, lamp_off, respawn, scan, scan_ping, key_item, door, light_on,
        stone_wrong, refuse, journal, hint, objective, upgrade, discovery, story_told, victory;
    tine_ref lock, companion;
    tine_ref music_title, music_flight, music_dark, music_lit, music_danger;
    tine_ref notes[MAX_NOTES];
    int32_t note_count;
} sounds;

typedef struct reactions {
    tine_ref touch_down, scrape, crash, hull_hit, hurt, foe_hit, foe_fell, wrecked, knocked_out, stone_sang, vent_stirs,
        vent_erupts, lightning, power_on, splash, hoop_flown;
} reactions;

typedef struct staging {
    tine_ref eyes, chase, approach;
    craft_look craft;
    tool_look tool;
    sky_look sky;
    fly_by title;
    ending finale;
    advice advice[CAUSE_COUNT];
    int32_t advice_count;
    sounds sounds;
    reactions reactions;
    tine_ref station, mains, steam, scorch;
    float relays[MAX_RELAYS];
    int32_t relay_count;
    tine_color scanner;
    float scan_time, low_health, danger_range, stick_reach;
} staging;

extern const tine_type lesson_type, flock_type, staging_type;

const look *look_of(const tine_world *world, tine_entity entity); // or NULL

#endif
