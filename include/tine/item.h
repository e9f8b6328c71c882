// Items: inventories of stacks, consumables, equipment, and the stats that equipment changes.
//
// List TINE_ITEM_TYPES in the rules. Run tine_run_equipment only if a prefab starts out wearing something that changes
// its health. Stats are worked out from what is worn each time that they are asked for, so they cannot drift. Every
// function takes any entity: one without an inventory holds nothing and has no room.
#ifndef TINE_ITEM_H
#define TINE_ITEM_H

#include "tine/status.h"

enum { TINE_MAX_STACKS = 40, TINE_MAX_MODIFIERS = 6, TINE_MAX_WORN = 8, TINE_MAX_IN_STACK = 1000000 };

// The stats that the kit knows. Health follows max health, and tine_hurt follows armour, by themselves.
typedef enum tine_stat_kind {
    TINE_STAT_OTHER, // the game's own: see tine_named_stat_of
    TINE_STAT_DAMAGE,
    TINE_STAT_ARMOUR, // 100 halves the damage taken, 200 leaves a third
    TINE_STAT_MAX_HEALTH,
    TINE_STAT_SPEED,
    TINE_STAT_STAMINA,
} tine_stat_kind;

// The section "stats".
typedef struct tine_stat {
    char title[32];
    tine_stat_kind kind;
} tine_stat;

// The section "equipment_slots".
typedef struct tine_equipment_slot {
    char title[32];
    tine_image_ref icon;
} tine_equipment_slot;

typedef struct tine_modifier {
    tine_ref stat;
    float bonus, factor;
} tine_modifier;

typedef enum tine_item_kind {
    TINE_ITEM_JUNK,
    TINE_ITEM_CONSUMABLE,
    TINE_ITEM_EQUIPMENT,
    TINE_ITEM_AMMUNITION,
    TINE_ITEM_KEY,
} tine_item_kind;

// The section "items".
typedef struct tine_item {
    char title[48], description[256];
    tine_item_kind kind;
    int32_t stack; // the most in one stack
    int32_t most;  // that one entity can carry and wear; 0 for no limit
    float healing;
    tine_ref status;
    tine_ref slot;
    tine_modifier modifiers[TINE_MAX_MODIFIERS];
    int32_t modifier_count;
    tine_image_ref icon;
    tine_color tint; // of the icon
    tine_model_ref model;
} tine_item;

typedef struct tine_stack {
    tine_ref item;
    int32_t count;
} tine_stack;

// The component "inventory". No stack is empty.
typedef struct tine_inventory {
    int32_t capacity;
    tine_stack stacks[TINE_MAX_STACKS];
    int32_t stack_count;
} tine_inventory;

// The component "equipment". What is worn is not in the inventory.
typedef struct tine_equipment {
    tine_ref worn[TINE_MAX_WORN];
    int32_t worn_count;
    float bare_health; // max health with nothing worn; 0 until it is first needed
} tine_equipment;

typedef enum tine_refusal {
    TINE_NOT_REFUSED,
    TINE_REFUSED_NOT_HELD,
    TINE_REFUSED_NO_USE,
    TINE_REFUSED_FULL_HEALTH,
    TINE_REFUSED_NO_EFFECT, // its user is dead, or immune
    TINE_REFUSED_CANNOT_WEAR,
    TINE_REFUSED_NO_ROOM, // for what would come off
} tine_refusal;

typedef enum tine_item_deed {
    TINE_ITEM_USED,
    TINE_ITEM_EQUIPPED,
    TINE_ITEM_UNEQUIPPED,
    TINE_ITEM_REFUSED
} tine_item_deed;

typedef struct tine_item_event {
    tine_entity entity;
    tine_ref item;
    tine_item_deed deed;
    tine_refusal refusal;
    float healed;
} tine_item_event;

extern const tine_type tine_stat_type, tine_equipment_slot_type, tine_item_type, tine_stack_type;
extern const tine_type tine_inventory_type, tine_equipment_type, tine_item_event_type;
#define TINE_ITEM_TYPES                                                                                                \
    TINE_STATUS_TYPES, &tine_stat_type, &tine_equipment_slot_type, &tine_item_type, &tine_inventory_type,              \
        &tine_equipment_type, &tine_item_event_type

int32_t tine_inventory_count(const tine_world *world, tine_entity entity, tine_ref item);
int32_t tine_inventory_room(const tine_world *world, tine_entity entity, tine_ref item); // how many more would fit
// Tops up the item's stacks, then starts new ones. Returns how many fitted.
int32_t tine_inventory_give(tine_world *world, tine_entity entity, tine_ref item, int32_t count);
// Takes all of them or none, from the last stack first.
bool tine_inventory_take(tine_world *world, tine_entity entity, tine_ref item, int32_t count);
// Pours one stack onto another of the same item, as far as it fits; stacks of different items change places. Returns
// false if either index has no stack.
bool tine_inventory_move(tine_world *world, tine_entity entity, int32_t from, int32_t to);

// Gives the entity a consumable's effect, from outside its inventory. Each of these four emits what came of it.
tine_refusal tine_consume(tine_world *world, tine_entity entity, tine_ref item);
// Uses up a consumable from the inventory, or equips a piece of equipment.
tine_refusal tine_use_item(tine_world *world, tine_entity entity, tine_ref item);
// From the inventory to its slot, and what was there to the inventory.
tine_refusal tine_equip(tine_world *world, tine_entity entity, tine_ref item);
tine_refusal tine_unequip(tine_world *world, tine_entity entity, tine_ref item);
// What tine_consume, tine_use_item and tine_unequip would answer now.
tine_refusal tine_consume_refusal(const tine_world *world, tine_entity entity, tine_ref item);
tine_refusal tine_use_refusal(const tine_world *world, tine_entity entity, tine_ref item);
tine_refusal tine_unequip_refusal(const tine_world *world, tine_entity entity, tine_ref item);
const char *tine_refusal_text(tine_refusal refusal); // for the player

tine_ref tine_worn_in(const tine_world *world, tine_entity entity, tine_ref slot); // or null
void tine_run_equipment(tine_world *world);

// Bonuses add up, and factors multiply. With nothing worn they are 0 and 1.
typedef struct tine_stat_change {
    float bonus, factor;
} tine_stat_change;

// These two work in any world, whether it lists the types of items or not.
tine_stat_change tine_stat_of(const tine_world *world, tine_entity entity, tine_stat_kind kind);
tine_stat_change tine_named_stat_of(const tine_world *world, tine_entity entity, tine_ref stat);
// The same for any list of items, such as what would be worn after a swap.
tine_stat_change tine_stat_from(const tine_data *data, const tine_ref *items, int32_t count, tine_ref stat);

static inline float tine_stat_apply(tine_stat_change change, float base) {
    return tine_max((base + change.bonus) * change.factor, 0);
}

// Kinds of tine_command, above those of any game. Use and unequip name the item as `subject`; move goes from `x` to
// `y`.
enum { TINE_COMMAND_USE_ITEM = 1000, TINE_COMMAND_UNEQUIP, TINE_COMMAND_MOVE_STACK };

// Returns whether the command was one of those. What it names need not be sound.
bool tine_obey_item_command(tine_world *world, tine_entity entity, const tine_command *command);

#endif
