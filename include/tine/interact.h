// Things that are used with one button: chests, levers and doors.
//
// List TINE_INTERACT_TYPES in the rules; there is no system to run. Use turns a thing on or off, and what that looks
// like or blocks is the game's to say. A user faces the +Z of its transform. Where there is physics, nothing is used
// through a body of the layer "scenery", other than its own.
#ifndef TINE_INTERACT_H
#define TINE_INTERACT_H

#include "tine/item.h"

enum { TINE_MAX_CONTENTS = 6, TINE_MAX_SWITCHED = 8 };

typedef enum tine_interact_mode {
    TINE_INTERACT_ONCE,   // stays on
    TINE_INTERACT_TOGGLE, // on, then off again
    TINE_INTERACT_REPEAT, // stays on, and can be used again
    TINE_INTERACT_REMOTE, // only another thing switches it
} tine_interact_mode;

// The component "interactable".
typedef struct tine_interactable {
    char verb[32], off_verb[32];
    tine_interact_mode mode;
    tine_vec3 handle; // the point that is reached for, in its own space
    float reach, arc;
    tine_ref needs; // cleared by the first use
    bool uses_up;
    tine_stack gives[TINE_MAX_CONTENTS]; // what does not fit stays here, and can be come back for
    int32_t give_count;
    tine_entity switches[TINE_MAX_SWITCHED]; // each is flipped when this changes, whatever it needs; theirs are not
    int32_t switch_count;
    bool on;
    int64_t changed_tick; // the first tick after it last changed, for a view to animate from; 0 if it never has
} tine_interactable;

typedef struct tine_interaction {
    tine_entity thing; // null for none
    const char *verb;  // until the world changes
    tine_vec3 handle;  // in the world
    tine_ref missing;  // the item that the user lacks, or null
} tine_interaction;

typedef enum tine_interact_deed {
    TINE_INTERACT_USED,
    TINE_INTERACT_SWITCHED, // by another thing
    TINE_INTERACT_LOCKED,   // `item` is what is missing
    TINE_INTERACT_GAVE,     // `count` of `item`
    TINE_INTERACT_NO_ROOM,  // for `count` of `item`
} tine_interact_deed;

typedef struct tine_interact_event {
    tine_entity user, thing;
    tine_interact_deed deed;
    bool on; // afterwards
    tine_ref item;
    int32_t count;
} tine_interact_event;

extern const tine_type tine_interactable_type, tine_interact_event_type;
#define TINE_INTERACT_TYPES TINE_ITEM_TYPES, &tine_interactable_type, &tine_interact_event_type

// What the user would use now: of the things in reach, in front and in sight, the nearest and most straight ahead.
tine_interaction tine_interaction_for(const tine_world *world, tine_entity user);
// Uses a thing from any distance. Returns false if it is null, locked, spent or remote.
bool tine_interact(tine_world *world, tine_entity user, tine_entity thing);
// For the rules: turns a thing on or off as a switch would, whatever it needs. Harmless if it is so already.
void tine_switch(tine_world *world, tine_entity thing, bool on);

#endif
