#include "tine/outfit.h"

#include "tine/steering.h"

static const tine_field hanging_fields[] = {
    TINE_FIELD(tine_hanging, slot, .type = &tine_equipment_slot_type, .required = true, .help = "Whose item shows."),
    TINE_FIELD(tine_hanging, socket, .required = true, .help = "Of its animation."),
    TINE_FIELD(tine_hanging, when, .choices = TINE_CHOICES("always", "drawn", "aiming", "not_aiming"),
               .help = "Of a slot's hangings, the first that holds counts."),
};
static const tine_type hanging_type = TINE_TYPE(tine_hanging, TINE_PLAIN, "hanging", hanging_fields);

static const tine_field gun_fields[] = {
    TINE_FIELD(tine_worn_gun, item, .type = &tine_item_type, .required = true, .help = "A piece of equipment."),
    TINE_FIELD(tine_worn_gun, weapon, .type = &tine_weapon_type, .required = true, .help = "What it fires."),
};
static const tine_type gun_type = TINE_TYPE(tine_worn_gun, TINE_PLAIN, "worn gun", gun_fields);

static bool check_outfit(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_outfit *it = value;
    for (int32_t i = 0; i < it->gun_count; i++) {
        const tine_item *item = TINE_DEF(data, tine_item, it->guns[i].item);
        if (item->kind != TINE_ITEM_EQUIPMENT || item->slot.id != TINE_DEF(data, tine_item, it->guns[0].item)->slot.id)
            return tine_complain(complaint, "guns", i, "all guns must be equipment of one slot");
    }
    return true;
}

static const tine_field outfit_fields[] = {
    TINE_LIST(tine_outfit, hangings, hanging_count, .type = &hanging_type, .help = "Where what is worn shows."),
    TINE_LIST(tine_outfit, guns, gun_count, .type = &gun_type, .help = "The items that fire when worn, in order."),
};
const tine_type tine_outfit_type =
    TINE_TYPE(tine_outfit, TINE_COMPONENT, "outfit", outfit_fields, .check = check_outfit);

static const tine_outfit *outfit_of(const tine_world *world, tine_entity entity) {
    const tine_outfit *outfit = TINE_GET(world, entity, tine_outfit);
    TINE_ASSERT(outfit, "the entity is dead, or has no outfit");
    return outfit;
}

int32_t tine_gun_in_hand(const tine_world *world, tine_entity entity) {
    const tine_outfit *outfit = outfit_of(world, entity);
    int32_t place = outfit->gun_count - 1;
    tine_ref worn = place < 0 ? (tine_ref){0}
                              : tine_worn_in(world, entity, TINE_LOOK_UP(world, tine_item, outfit->guns[0].item)->slot);
    while (place >= 0 && outfit->guns[place].item.id != worn.id)
        place--;
    return place;
}

bool tine_has_gun(const tine_world *world, tine_entity entity, int32_t place) {
    const tine_outfit *outfit = outfit_of(world, entity);
    return place >= 0 && place < outfit->gun_count &&
           (place == tine_gun_in_hand(world, entity) ||
            tine_inventory_count(world, entity, outfit->guns[place].item) > 0);
}

int32_t tine_shots_left(const tine_world *world, tine_entity entity, int32_t place) {
    const tine_outfit *outfit = outfit_of(world, entity);
    if (place < 0 || place >= outfit->gun_count)
        return 0;
    const tine_weapon *weapon = TINE_LOOK_UP(world, tine_weapon, outfit->guns[place].weapon);
    return weapon->ammo.id ? tine_inventory_count(world, entity, weapon->ammo) / weapon->ammo_per_shot : -1;
}

bool tine_next_gun(tine_world *world, tine_entity entity, int32_t step) {
    const tine_outfit *outfit = outfit_of(world, entity);
    int32_t count = outfit->gun_count, place = tine_gun_in_hand(world, entity);
    if (place < 0 && step < 0)
        place = count;
    for (int32_t tried = 0; tried < count; tried++) {
        place = (place + step + 2 * count) % count;
        if (tine_inventory_count(world, entity, outfit->guns[place].item) > 0)
            return tine_equip(world, entity, outfit->guns[place].item) == TINE_NOT_REFUSED;
    }
    return false;
}

static bool holds(const tine_world *world, tine_entity entity, tine_hang_when when) {
    const tine_steering *steering = TINE_GET(world, entity, tine_steering);
    const tine_melee *melee = TINE_GET(world, entity, tine_melee);
    bool aiming = steering && steering->aiming;
    switch (when) {
    case TINE_HANG_DRAWN: return !aiming && melee && tine_blade_in_hand(world, melee);
    case TINE_HANG_AIMING: return aiming;
    case TINE_HANG_NOT_AIMING: return !aiming;
    default: return true;
    }
}

static tine_model_ref model_at(const tine_world *world, tine_entity entity, const tine_outfit *outfit, int32_t index) {
    const tine_hanging *hanging = &outfit->hangings[index];
    for (const tine_hanging *earlier = outfit->hangings; earlier < hanging; earlier++)
        if (earlier->slot.id == hanging->slot.id && holds(world, entity, earlier->when))
            return (tine_model_ref){0};
    const tine_item *item = TINE_LOOK_UP(world, tine_item, tine_worn_in(world, entity, hanging->slot));
    return item && holds(world, entity, hanging->when) ? item->model : (tine_model_ref){0};
}

// All are emptied first, since two slots may take turns on one socket.
static void dress(tine_world *world, tine_entity entity, const tine_outfit *outfit) {
    for (int32_t i = 0; i < outfit->hanging_count; i++)
        tine_attach(world, entity, outfit->hangings[i].socket, (tine_model_ref){0});
    for (int32_t i = 0; i < outfit->hanging_count; i++) {
        tine_model_ref model = model_at(world, entity, outfit, i);
        if (model.id)
            tine_attach(world, entity, outfit->hangings[i].socket, model);
    }
}

void tine_run_outfits(tine_world *world) {
    TINE_EACH (world, tine_outfit, outfit, entity) {
        dress(world, entity, outfit);
        tine_gun *gun = TINE_GET(world, entity, tine_gun);
        int32_t place = tine_gun_in_hand(world, entity);
        if (gun && outfit->gun_count > 0)
            gun->weapon = place < 0 ? (tine_ref){0} : outfit->guns[place].weapon;
    }
}
