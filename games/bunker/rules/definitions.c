#include "definitions.h"

#include "rules.h"

static bool check_parts(const tine_data *data, tine_ref prefab, const tine_type *const *parts, const char *field,
                        tine_complaint *complaint) {
    for (; prefab.id && *parts; parts++)
        if (!tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), *parts))
            return tine_complain(complaint, field, -1, "the prefab '%s' needs a '%s'", tine_data_name(data, prefab.id),
                                 (*parts)->name);
    return true;
}

static bool check_layout(const void *value, const tine_data *data, tine_complaint *complaint) {
    const layout *it = value;
    const tine_model *model = tine_data_model(data, TINE_DEF(data, tine_level, it->level)->model);
    return !model || tine_level_marker(model, "vent", -1) >= 0 ||
           tine_complain(complaint, "level", -1, "it has no marker 'vent' for enemies to come from");
}

static const tine_field layout_fields[] = {
    TINE_FIELD(layout, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(layout, level, .type = &tine_level_type, .required = true, .help = "Its walls, lights and markers."),
    TINE_FIELD(layout, navmesh, .type = &tine_nav_level_type, .required = true, .help = "Its ground."),
};
const tine_type layout_type = TINE_TYPE(layout, TINE_DEFINITION, "layouts", layout_fields, .check = check_layout);

static bool check_chance(const void *value, const tine_data *data, tine_complaint *complaint) {
    return check_parts(data, ((const chance *)value)->prefab, TINE_TYPES(&tine_transform_type), "prefab", complaint);
}

static const tine_field chance_fields[] = {
    TINE_FIELD(chance, prefab, .type = &tine_prefab_type, .help = "Leave it out for nothing."),
    TINE_FIELD(chance, weight, .initial = "1", .min = 0.001, .max = 1e6, .help = "Its chance, against the others'."),
};
static const tine_type chance_type = TINE_TYPE(chance, TINE_PLAIN, "chance", chance_fields, .check = check_chance);

static const tine_field loot_fields[] = {
    TINE_LIST(loot, chances, count, .type = &chance_type, .required = true, .help = "One of these is drawn."),
};
const tine_type loot_type = TINE_TYPE(loot, TINE_DEFINITION, "loot", loot_fields);

tine_ref draw_loot(const tine_data *data, tine_ref table, tine_random *random) {
    const loot *it = TINE_DEF(data, loot, table);
    if (!it)
        return (tine_ref){0};
    float weights[MAX_CHANCES];
    for (int32_t i = 0; i < it->count; i++)
        weights[i] = it->chances[i].weight;
    return it->chances[tine_random_weighted(random, weights, it->count)].prefab;
}

static const tine_field furnishing_fields[] = {
    TINE_FIELD(furnishing, marker, .required = true, .help = "The kind of marker in the layouts."),
    TINE_FIELD(furnishing, loot, .type = &loot_type, .required = true, .help = "What may stand on each."),
    TINE_FIELD(furnishing, holds, .type = &loot_type, .help = "What may be inside, if it breaks."),
};
static const tine_type furnishing_type = TINE_TYPE(furnishing, TINE_PLAIN, "furnishing", furnishing_fields);

static bool check_group(const void *value, const tine_data *data, tine_complaint *complaint) {
    return check_parts(data, ((const group *)value)->foe,
                       TINE_TYPES(&tine_transform_type, &tine_health_type, &foe_type), "foe", complaint);
}

static const tine_field group_fields[] = {
    TINE_FIELD(group, foe, .type = &tine_prefab_type, .required = true, .help = "Who comes."),
    TINE_FIELD(group, count, .initial = "1", .min = 1, .max = 10000, .help = "How many, on normal difficulty."),
};
static const tine_type group_type = TINE_TYPE(group, TINE_PLAIN, "group", group_fields, .check = check_group);

static bool check_wave(const void *value, const tine_data *data, tine_complaint *complaint) {
    return check_parts(data, ((const wave *)value)->reward, TINE_TYPES(&tine_transform_type), "reward", complaint);
}

static const tine_field wave_fields[] = {
    TINE_LIST(wave, groups, group_count, .type = &group_type, .required = true, .help = "They come mixed."),
    TINE_FIELD(wave, seconds, .initial = "6", .min = 0.1, .max = 600, .unit = "s", .help = "Over which they come."),
    TINE_FIELD(wave, reward, .type = &tine_prefab_type, .help = "Left where the last of them falls."),
};
static const tine_type wave_type = TINE_TYPE(wave, TINE_PLAIN, "wave", wave_fields, .check = check_wave);

static const tine_field arm_fields[] = {
    TINE_FIELD(arm, weapon, .type = &tine_weapon_type, .required = true, .help = "What it fires."),
    TINE_FIELD(arm, item, .type = &tine_item_type, .help = "The hero has it while carrying this; without, always."),
};
static const tine_type arm_type = TINE_TYPE(arm, TINE_PLAIN, "arm", arm_fields);

static const tine_field handicap_fields[] = {
    TINE_FIELD(handicap, health, .initial = "1", .min = 0.01, .max = 1e6, .help = "Multiplies the hero's health."),
    TINE_FIELD(handicap, crowd, .initial = "1", .min = 0.01, .max = 100, .help = "Multiplies each group of enemies."),
};
static const tine_type handicap_type = TINE_TYPE(handicap, TINE_PLAIN, "handicap", handicap_fields);

static bool check_setup(const void *value, const tine_data *data, tine_complaint *complaint) {
    const setup *it = value;
    if (it->handicap_count != DIFFICULTY_COUNT)
        return tine_complain(complaint, "handicaps", -1, "give three: for easy, normal and hard");
    if (it->repeated_waves > it->wave_count)
        return tine_complain(complaint, "repeated_waves", -1, "there are only %d waves", it->wave_count);
    if (tine_data_count(data, &layout_type) < 3)
        return tine_complain(complaint, "first_layout", -1, "there must be two more layouts beside it");
    return check_parts(data, it->seal, TINE_TYPES(&tine_transform_type), "seal", complaint) &&
           check_parts(data, it->hero,
                       TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_mover_type, &tine_dash_type,
                                  &tine_gun_type, &tine_inventory_type),
                       "hero", complaint);
}

static const tine_field setup_fields[] = {
    TINE_FIELD(setup, difficulty, .choices = TINE_CHOICES("easy", "normal", "hard"), .initial = "normal",
               .help = "Picks one of the handicaps."),
    TINE_LIST(setup, handicaps, handicap_count, .type = &handicap_type, .help = "For easy, normal and hard."),
    TINE_FIELD(setup, rooms_to_win, .initial = "25", .min = 1, .max = 1e6, .help = "Cleared ones."),
    TINE_FIELD(setup, room_points, .max = 1e6, .help = "For clearing a room."),
    TINE_FIELD(setup, crate_points, .initial = "1", .max = 1e6, .help = "For breaking a crate."),
    TINE_FIELD(setup, hero, .type = &tine_prefab_type, .required = true, .help = "The player."),
    TINE_LIST(setup, arms, arm_count, .type = &arm_type, .required = true, .help = "The belt, in the order of keys."),
    TINE_FIELD(setup, mercy, .max = 10, .unit = "s", .help = "After a hit, nothing hurts the hero for this long."),
    TINE_FIELD(setup, shot_height, .initial = "0.8", .max = 10, .unit = "m", .help = "Of the point aimed at."),
    TINE_FIELD(setup, first_layout, .type = &layout_type, .required = true, .help = "Of the first room, and no other."),
    TINE_FIELD(setup, seal, .type = &tine_prefab_type, .required = true, .help = "Stands in a shut doorway."),
    TINE_FIELD(setup, side_door_chance, .initial = "0.6", .max = 1,
               .help = "Of a room's north and east doors one is open, and the other by this chance."),
    TINE_LIST(setup, furnishings, furnishing_count, .type = &furnishing_type, .help = "What stands in the rooms."),
    TINE_LIST(setup, waves, wave_count, .type = &wave_type, .required = true, .help = "One for each room entered."),
    TINE_FIELD(setup, repeated_waves, .initial = "1", .min = 1, .max = MAX_WAVES,
               .help = "After the last wave, this many come round again."),
    TINE_FIELD(setup, wave_growth, .max = 10, .help = "The share by which each further round is larger."),
    TINE_FIELD(setup, wave_delay, .max = 60, .unit = "s", .help = "From entering a room to its first enemy."),
    TINE_FIELD(setup, vent_clearance, .max = 100, .unit = "m", .help = "Vents nearer than this to the hero stay shut."),
    TINE_FIELD(setup, corpse_seconds, .initial = "1", .max = 60, .unit = "s", .help = "That a fallen enemy stays."),
};
const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields, .check = check_setup);
