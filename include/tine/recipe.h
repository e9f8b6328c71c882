// Recipes: gear that is bought with materials.
//
// List TINE_RECIPE_TYPES in the rules; there is no system to run. Where that can be done is the game's to say.
#ifndef TINE_RECIPE_H
#define TINE_RECIPE_H

#include "tine/item.h"

enum { TINE_MAX_COSTS = 4 };

// The section "recipes".
typedef struct tine_recipe {
    tine_stack makes;
    tine_stack costs[TINE_MAX_COSTS]; // a cost may be worn, so that gear is upgraded
    int32_t cost_count;
    bool equips;
} tine_recipe;

typedef enum tine_shortfall {
    TINE_RECIPE_READY,
    TINE_RECIPE_OWNED, // the maker has the most of it that one can
    TINE_RECIPE_LACKS_MATERIALS,
    TINE_RECIPE_LACKS_ROOM,
} tine_shortfall;

typedef struct tine_recipe_event {
    tine_entity maker;
    tine_ref recipe;
    tine_shortfall shortfall; // READY if it was made
} tine_recipe_event;

extern const tine_type tine_recipe_type, tine_recipe_event_type;
#define TINE_RECIPE_TYPES TINE_ITEM_TYPES, &tine_recipe_type, &tine_recipe_event_type

int32_t tine_owned_count(const tine_world *world, tine_entity entity, tine_ref item); // carried and worn
tine_shortfall tine_shortfall_for(const tine_world *world, tine_entity maker, tine_ref recipe);
tine_shortfall tine_make(tine_world *world, tine_entity maker, tine_ref recipe); // all of it, or nothing

enum { TINE_COMMAND_MAKE = 1020 }; // a kind of tine_command, which names the recipe as `subject`

// Returns whether the command was that. What it names need not be sound.
bool tine_obey_recipe_command(tine_world *world, tine_entity maker, const tine_command *command);

#endif
