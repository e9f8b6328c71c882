// What the data files of Outpost say, beside the kit's own sections.
#ifndef OUTPOST_DEFINITIONS_H
#define OUTPOST_DEFINITIONS_H

#include <tine/light.h>
#include <tine/terrain.h>

enum { MAX_FIXTURES = 32, MAX_GRADES = 6, MAX_ALERTS = 8 };

typedef enum assists { FULL_ASSISTS, LIGHT_ASSISTS, NO_ASSISTS, ASSISTS_COUNT } assists;
typedef enum cause {
    CRASHED,
    SHOT,
    STRUCK,
    SCALDED,
    FELL,
    SWEPT_AWAY,
    RECALLED,
    OVERTURNED,
    DITCHED,
    CAUSE_COUNT
} cause;

typedef struct fixture {
    tine_ref prefab;
    tine_vec3 at; // from its site, with y from the ground there
    float yaw, scale;
} fixture;

// The section "sites": what stands on one feature of the terrain.
typedef struct site {
    char feature[TINE_MAX_TERRAIN_NAME];
    tine_ref place, structure;
    tine_vec3 place_at;
    fixture fixtures[MAX_FIXTURES];
    int32_t fixture_count;
    int32_t deposits, deposits_inside;
    float spread;
} site;

// A material, and the light in which it forms.
typedef struct grade {
    tine_ref prefab;
    float below;
    int32_t points;
} grade;

typedef struct assistance {
    float following, braking, levelling;
    float bonus;
} assistance;

// How the island's machines answer a story that has been told.
typedef struct alert {
    int32_t hunters, guards;
} alert;

typedef struct points {
    int32_t story, place, gear, mishap, minute_saved;
    float par;
} points;

typedef struct setup {
    assists assists;
    assistance assistance[ASSISTS_COUNT];
    int32_t assistance_count;

    tine_ref terrain, first_site;
    float bounds, shore_wind;
    tine_daylight daylight;
    tine_vec2 breeze;
    float gust_seconds;

    tine_ref hero, craft;
    tine_vec3 hero_at;
    float lift_off, lock_angle, plant_margin, hostile_range;
    float scan_range, scan_seconds, scoop_range, bench_range;
    tine_ref lamp_stat, scanner_stat, hull_stat;
    tine_ref boarded_flag, scanned_flag, song_flag;

    grade grades[MAX_GRADES]; // the commonest first
    int32_t grade_count;

    float wading_depth, safe_fall, fall_damage;
    float mending, pad_mending, mending_delay;
    float rescue_seconds, recall_seconds, mercy;
    int32_t dropped, rescues, rescues_a_story;

    alert alerts[MAX_ALERTS];
    int32_t alert_count;
    tine_ref hunter;
    float hunt_delay, hunt_again, hunt_from, hunt_range;
    float finale_seconds;

    points points;
} setup;

// For the check of whatever names a prefab to spawn. The rules hold on to a `lasting` one, as they do to a pad.
bool check_parts(const tine_data *data, tine_ref prefab, bool lasting, const char *field, tine_complaint *complaint);
bool check_drone(const tine_data *data, tine_ref prefab, const char *field, tine_complaint *complaint);

extern const char *const cause_names[];
extern const tine_type site_type, setup_type;

#endif
