// What the data files of Bunker say, beside the kit's own sections.
#ifndef BUNKER_DEFINITIONS_H
#define BUNKER_DEFINITIONS_H

#include <tine/data.h>

enum { ROOM_WIDTH = 24, ROOM_DEPTH = 18 }; // metres, as the layouts are modelled
enum { MAX_ARMS = 9, MAX_GROUPS = 6, MAX_WAVES = 64, MAX_CHANCES = 12, MAX_FOES = 400 };
enum { MAX_ROOM_KINDS = 8, MAX_UPGRADES = 8 };

typedef enum difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } difficulty;

typedef struct layout {
    char title[32];
    tine_ref level, navmesh;
} layout;

typedef struct chance {
    tine_ref prefab; // null for nothing
    float weight;
} chance;

// The section "loot": one prefab, drawn by weight.
typedef struct loot {
    chance chances[MAX_CHANCES];
    int32_t count;
} loot;

// What stands on the markers of one kind.
typedef struct furnishing {
    char marker[16];
    tine_ref loot;
    tine_ref holds; // loot, for those that break
} furnishing;

typedef struct group {
    tine_ref foe; // a prefab
    int32_t count;
} group;

typedef struct wave {
    group groups[MAX_GROUPS];
    int32_t group_count;
    float seconds; // over which they come
    tine_ref reward;
} wave;

// What is special about a room, beside its layout.
typedef struct room_kind {
    tine_ref sign; // the view's; null for nothing to tell
    float weight;
    int32_t nearest; // in rooms from the first
    furnishing furnishings[2];
    int32_t furnishing_count;
    group guards[2];
    int32_t guard_count;
    tine_ref prizes; // loot
} room_kind;

// What each of one item does for the hero.
typedef struct upgrade {
    tine_ref item;
    float health, speed, fire_rate, dash_saving;
    tine_ref dash_blast, burst, companion;
    float burst_chance;
} upgrade;

// A place in the hero's belt.
typedef struct arm {
    tine_ref weapon;
    tine_ref item; // the hero has it while carrying this; null for always
} arm;

typedef struct handicap {
    float health, crowd;
} handicap;

typedef struct setup {
    difficulty difficulty;
    handicap handicaps[DIFFICULTY_COUNT];
    int32_t handicap_count;
    int32_t rooms_to_win, room_points, crate_points;
    int32_t chain_step, most_multiplier;
    float chain_seconds;

    tine_ref hero;
    arm arms[MAX_ARMS];
    int32_t arm_count;
    float mercy, shot_height;
    upgrade upgrades[MAX_UPGRADES];
    int32_t upgrade_count;

    tine_ref first_layout, seal;
    float side_door_chance;
    furnishing furnishings[MAX_CHANCES];
    int32_t furnishing_count;
    room_kind room_kinds[MAX_ROOM_KINDS];
    int32_t room_kind_count;
    tine_ref spare_prize;

    wave waves[MAX_WAVES];
    int32_t wave_count, repeated_waves;
    float wave_growth, wave_delay, vent_clearance, corpse_seconds;
} setup;

extern const tine_type layout_type, loot_type, group_type, setup_type;

tine_ref prefab_of_node(const tine_data *data, const tine_model *layout_model, int32_t node); // or null
tine_ref draw_loot(const tine_data *data, tine_ref table, tine_random *random);               // a prefab, or null

#endif
