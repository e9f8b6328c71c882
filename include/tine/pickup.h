// Pickups: items that lie in the world, and those who collect them by coming near.
//
// List TINE_PICKUP_TYPES in the rules and run tine_run_pickups. Both need a transform. Where there is physics, nothing
// is collected or pulled through a body of the layer "scenery". What a collector has no room or use for stays where it
// lies, and an emptied pickup's entity is destroyed. The dead collect nothing.
#ifndef TINE_PICKUP_H
#define TINE_PICKUP_H

#include "tine/item.h"

enum { TINE_MAX_IN_PICKUP = 4 };

// The component "pickup".
typedef struct tine_pickup {
    tine_stack items[TINE_MAX_IN_PICKUP];
    int32_t item_count;
    bool at_once; // its consumables are used on the spot, as many as do any good
    float delay;  // seconds until it can be collected; counts down
} tine_pickup;

// The component "collector". Distances are from an upright line of `height`, which stands on its position.
typedef struct tine_collector {
    float radius, height;
    float pull_radius, pull_speed;
} tine_collector;

typedef struct tine_pickup_event { // one for each item of a pickup that was taken from
    tine_entity collector, pickup;
    tine_vec3 position;
    tine_ref item;
    int32_t count;
} tine_pickup_event;

extern const tine_type tine_pickup_type, tine_collector_type, tine_pickup_event_type;
#define TINE_PICKUP_TYPES TINE_ITEM_TYPES, &tine_pickup_type, &tine_collector_type, &tine_pickup_event_type

void tine_run_pickups(tine_world *world);

#endif
