// What the data files of Warden say, beside the kit's own sections.
#ifndef WARDEN_DEFINITIONS_H
#define WARDEN_DEFINITIONS_H

#include <tine/interact.h>

enum { MAX_AREAS = 12, MAX_POSTINGS = 20, MAX_LESSONS = 16, MAX_FURNISHINGS = 16, MAX_HOARDS = 32, MAX_HINTS = 4 };
enum { MAX_RATIONS = 8 };

typedef enum difficulty { EASY, NORMAL, HARD, DIFFICULTY_COUNT } difficulty;

// What the hero is seen to do, which lessons wait for.
typedef enum deed {
    DEED_MOVE, // ticks of it
    DEED_JUMP,
    DEED_DOUBLE_JUMP,
    DEED_STRIKE,
    DEED_LOCK,
    DEED_LOOT,
    DEED_SHOOT, // a target
    DEED_ROLL,
    DEED_CLEAR,
    DEED_LEVER,
    DEED_COUNT
} deed;

typedef struct lesson {
    char marker[16]; // the name of the level's marker `lesson` at which it is taught
    char title[32], text[160];
    char actions[MAX_HINTS][24]; // whose bindings to show beside it
    char labels[MAX_HINTS][16];
    int32_t action_count, label_count;
    deed deed;
    int32_t times;
    bool conclusive; // once it is done, so are all before it
    float beyond;
} lesson;

typedef struct posting {
    tine_ref foe;  // a prefab
    char post[16]; // the name of a marker `post` in the area, or "boss"
    int32_t wave;  // from 0, which is there from the start
} posting;

// The yard, an encounter or the boss's court. Its place in the list is the `area` of the level's markers.
typedef struct area {
    char title[32];
    posting foes[MAX_POSTINGS];
    int32_t foe_count;
    int32_t next_wave_at; // foes left; -1 for waves that only a summons brings
    int32_t points;
} area;

// What stands on the markers of one kind.
typedef struct furnishing {
    char marker[16];
    tine_ref prefab;
} furnishing;

typedef struct hoard {
    char chest[24];
    tine_stack holds[TINE_MAX_CONTENTS];
    int32_t count;
} hoard;

typedef struct handicap {
    float health, foe_health;
    int32_t lives;
} handicap;

typedef struct setup {
    difficulty difficulty;
    handicap handicaps[DIFFICULTY_COUNT];
    int32_t handicap_count;
    int32_t chest_points, urn_points, life_points, shrine_lives;

    tine_ref level, navmesh;
    tine_ref hero, keep_kit; // prefabs
    float down_seconds, corpse_seconds, cheer_seconds, summon_seconds, mercy, gunshot_noise;

    furnishing furnishings[MAX_FURNISHINGS];
    int32_t furnishing_count;
    hoard hoards[MAX_HOARDS];
    int32_t hoard_count;
    tine_stack rations[MAX_RATIONS];
    int32_t ration_count;
    lesson lessons[MAX_LESSONS];
    int32_t lesson_count;
    area areas[MAX_AREAS];
    int32_t area_count;
} setup;

extern const tine_type setup_type;

// The level's marker of a kind in an area, or -1. An area of -1 and a NULL name match any.
int32_t find_marker(const tine_model *level, const char *kind, int32_t area_index, const char *name);
int32_t find_post(const tine_model *level, int32_t area_index, const posting *it);
int32_t area_of_marker(const tine_model *level, int32_t node);

#endif
