// What Heist's data files define.
#ifndef HEIST_DEFINITIONS_H
#define HEIST_DEFINITIONS_H

#include <tine/maze.h>

enum { CHAMBER_SIZE = 14, MAX_SIDE = 8, MAX_CHAMBERS = MAX_SIDE * MAX_SIDE };
enum { MAX_CHOICES = 24, MAX_EXPEDITIONS = 12, MAX_GUARDIANS = 8, MAX_EXHIBITS = 12 };
enum { DOORWAY = '+', PASSAGE = ',' }; // keys that every layout's legend has

typedef struct furnishing { // the section "furnishings"
    char label[48];
    tine_model_ref model;
    tine_shape shape;
    float top;
} furnishing;

typedef struct expedition {
    char title[48];
    tine_maze_plan maze;
    int32_t guardians, quota;
} expedition;

typedef enum difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } difficulty;

typedef struct handicap {
    float quota, guardian_pace;
} handicap;

typedef struct exhibit {
    tine_ref artefact; // a prefab
    int32_t value;
} exhibit;

typedef struct career {
    int32_t raids_won;
    exhibit exhibits[MAX_EXHIBITS]; // the best that has been rescued of each kind
    int32_t exhibit_count;
} career;

typedef struct hoard { // how treasure is spread
    tine_ref artefacts[MAX_CHOICES];
    int32_t artefact_count;
    float ranks_a_door, spread, treasury_ranks;
    float stand_chance;
    int32_t treasury_depth;
} hoard;

typedef struct masonry { // what chambers are made of
    tine_ref hall, layouts[MAX_CHOICES];
    tine_ref wings[MAX_SIDE], treasury;
    tine_ref landmarks[MAX_CHOICES], stands[MAX_CHOICES], dressings[MAX_CHOICES];
    int32_t layout_count, wing_count, landmark_count, stand_count, dressing_count;
    tine_ref sconce, brazier, table, rubble;
    tine_vec3 torch_place;
} masonry;

typedef struct setup {
    difficulty difficulty;
    career career;
    handicap handicaps[DIFFICULTY_COUNT];
    expedition expeditions[MAX_EXPEDITIONS];
    int32_t handicap_count, expedition_count;
    float raid_seconds, cave_in_depth;
    float crash_noise, shatter_noise;
    hoard hoard;
    masonry masonry;
    tine_ref museum, porch;                                       // levels
    tine_ref hero, guardian, gate, torch, scanner, replica, fire; // prefabs
} setup;

extern const tine_type furnishing_type, setup_type;

#endif
