// Discoveries: the named places that a hero has heard of or reached, and the finds that a map records.
//
// List TINE_DISCOVERY_TYPES in the rules, set the atlas's `hero`, and run tine_run_discoveries after whatever moves it.
// It needs no physics, and follows a shift of the origin where there is any. Metres.
#ifndef TINE_DISCOVERY_H
#define TINE_DISCOVERY_H

#include "tine/item.h"

enum { TINE_MAX_PLACES = 128, TINE_MAX_FINDS = 256 };

typedef enum tine_symbol {
    TINE_SYMBOL_DOT,
    TINE_SYMBOL_RING,
    TINE_SYMBOL_SQUARE,
    TINE_SYMBOL_DIAMOND,
    TINE_SYMBOL_TRIANGLE,
    TINE_SYMBOL_CROSS,
    TINE_SYMBOL_PLUS,
    TINE_SYMBOL_STAR,
} tine_symbol;

// The section "places".
typedef struct tine_place {
    char title[48];
    tine_vec3 position; // from the first origin, unless a landmark stands for it
    float radius, height;
    float sight;
    tine_symbol symbol;
    bool known, unmapped, on_foot;
} tine_place;

// The component "landmark": the place is wherever its entity is.
typedef struct tine_landmark {
    tine_ref place;
} tine_landmark;

typedef enum tine_knowledge { TINE_PLACE_UNKNOWN, TINE_PLACE_KNOWN, TINE_PLACE_REACHED } tine_knowledge;

typedef struct tine_known_place {
    tine_ref place;
    bool reached;
} tine_known_place;

typedef struct tine_find {
    tine_ref item;
    tine_vec3 position;
} tine_find;

// The state "atlas".
typedef struct tine_atlas {
    tine_entity hero;
    tine_known_place places[TINE_MAX_PLACES];
    int32_t place_count;
    tine_find finds[TINE_MAX_FINDS];
    int32_t find_count;
} tine_atlas;

typedef struct tine_discovery_event {
    tine_ref place;
    bool reached; // or else it has only come onto the map
} tine_discovery_event;

extern const tine_type tine_place_type, tine_landmark_type, tine_atlas_type, tine_discovery_event_type;
#define TINE_DISCOVERY_TYPES                                                                                           \
    TINE_ITEM_TYPES, &tine_place_type, &tine_landmark_type, &tine_atlas_type, &tine_discovery_event_type

void tine_run_discoveries(tine_world *world);

tine_vec3 tine_place_position(const tine_world *world, tine_ref place);
tine_knowledge tine_knowledge_of(const tine_world *world, tine_ref place);
void tine_reveal_place(tine_world *world, tine_ref place); // puts it on the map; harmless for null

// For a scanner. False if that item is already recorded within a metre. In a full atlas it replaces the oldest.
bool tine_record_find(tine_world *world, tine_ref item, tine_vec3 position);
// The nearest within 5 m, as it is picked up.
void tine_forget_find(tine_world *world, tine_ref item, tine_vec3 position);

#endif
