// Outfits: what is worn shows on the figure, and the gun that is worn is the one that fires.
//
// List TINE_OUTFIT_TYPES in the rules, and run tine_run_outfits after whatever equips, draws or aims. The sockets that
// an outfit names are its own: it empties those on which nothing belongs.
#ifndef TINE_OUTFIT_H
#define TINE_OUTFIT_H

#include "tine/figure.h"
#include "tine/item.h"

enum { TINE_MAX_HANGINGS = 10, TINE_MAX_OUTFIT_GUNS = 12 };

typedef enum tine_hang_when {
    TINE_HANG_ALWAYS,
    TINE_HANG_DRAWN, // its blade is in hand, and it does not aim
    TINE_HANG_AIMING,
    TINE_HANG_NOT_AIMING
} tine_hang_when;

// Where the model of a slot's item hangs. Of those for one slot, the first that holds counts.
typedef struct tine_hanging {
    tine_ref slot;
    char socket[TINE_MAX_STATE_NAME];
    tine_hang_when when;
} tine_hanging;

typedef struct tine_worn_gun {
    tine_ref item, weapon;
} tine_worn_gun;

// The component "outfit", beside an equipment.
typedef struct tine_outfit {
    tine_hanging hangings[TINE_MAX_HANGINGS];
    int32_t hanging_count;
    tine_worn_gun guns[TINE_MAX_OUTFIT_GUNS]; // items of one slot; with none listed, its gun is left alone
    int32_t gun_count;
} tine_outfit;

extern const tine_type tine_outfit_type;
#define TINE_OUTFIT_TYPES TINE_ITEM_TYPES, TINE_FIGURE_TYPES, &tine_outfit_type

// Places in `guns`. The entity must have an outfit.
int32_t tine_gun_in_hand(const tine_world *world, tine_entity entity); // -1 for none
bool tine_has_gun(const tine_world *world, tine_entity entity, int32_t place);
int32_t tine_shots_left(const tine_world *world, tine_entity entity, int32_t place); // -1 for no limit
// Equips the next gun that it carries, going by a `step` of 1 or -1 and round the end. False if there is no other.
bool tine_next_gun(tine_world *world, tine_entity entity, int32_t step);

void tine_run_outfits(tine_world *world);

#endif
