#include "definitions.h"

#include "rules.h"

static bool check_lacks(const tine_data *data, tine_ref prefab, const tine_type *const *parts, const char *field,
                        tine_complaint *complaint) {
    for (; prefab.id && *parts; parts++)
        if (tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), *parts))
            return tine_complain(complaint, field, -1, "as the %s, the prefab '%s' cannot have a '%s'", field,
                                 tine_data_name(data, prefab.id), (*parts)->name);
    return true;
}

tine_ref prefab_of_node(const tine_data *data, const tine_model *layout_model, int32_t node) {
    const char *name = tine_model_property(layout_model, node, "prefab");
    return name ? tine_data_find(data, &tine_prefab_type, name) : (tine_ref){0};
}

static bool check_layout(const void *value, const tine_data *data, tine_complaint *complaint) {
    const layout *it = value;
    tine_vec2 tile = TINE_DEF(data, tine_nav_level, it->navmesh)->bake.tile;
    if (tile.x != ROOM_WIDTH || tile.y != ROOM_DEPTH)
        return tine_complain(complaint, "navmesh", -1, "it needs 'bake: {tile: [%d, %d]}', or no path leads out of it",
                             ROOM_WIDTH, ROOM_DEPTH);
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
    return tine_check_prefab(data, ((const chance *)value)->prefab, TINE_TYPES(&tine_transform_type), "prefab",
                             complaint);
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
    tine_ref prefab = ((const group *)value)->foe;
    return tine_check_prefab(data, prefab, TINE_TYPES(&tine_transform_type, &tine_health_type, &foe_type, &shown_type),
                             "foe", complaint) &&
           check_lacks(data, prefab, TINE_TYPES(&tine_breakable_type, &tine_pickup_type), "foe", complaint);
}

static const tine_field group_fields[] = {
    TINE_FIELD(group, foe, .type = &tine_prefab_type, .required = true, .help = "Who comes."),
    TINE_FIELD(group, count, .initial = "1", .min = 1, .max = 10000, .help = "How many, on normal difficulty."),
};
const tine_type group_type = TINE_TYPE(group, TINE_PLAIN, "group", group_fields, .check = check_group);

static bool check_wave(const void *value, const tine_data *data, tine_complaint *complaint) {
    return tine_check_prefab(data, ((const wave *)value)->reward, TINE_TYPES(&tine_transform_type), "reward",
                             complaint);
}

static const tine_field wave_fields[] = {
    TINE_LIST(wave, groups, group_count, .type = &group_type, .required = true, .help = "They come mixed."),
    TINE_FIELD(wave, seconds, .initial = "6", .min = 0.1, .max = 600, .unit = "s", .help = "Over which they come."),
    TINE_FIELD(wave, reward, .type = &tine_prefab_type, .help = "Left where the last of them falls."),
};
static const tine_type wave_type = TINE_TYPE(wave, TINE_PLAIN, "wave", wave_fields, .check = check_wave);

static const tine_field room_kind_fields[] = {
    TINE_FIELD(room_kind, sign, .type = &sign_type, .help = "What its doors say of it, and its light."),
    TINE_FIELD(room_kind, weight, .initial = "1", .min = 0.001, .max = 1e6, .help = "Its chance, against the others'."),
    TINE_FIELD(room_kind, nearest, .max = 1e6, .help = "It lies at least so many doors from the first room."),
    TINE_LIST(room_kind, furnishings, furnishing_count, .type = &furnishing_type,
              .help = "In place of the usual ones of the same markers."),
    TINE_LIST(room_kind, guards, guard_count, .type = &group_type, .help = "They join its wave, if that has room."),
    TINE_FIELD(room_kind, prizes, .type = &loot_type, .help = "One is left when the room is cleared."),
};
static const tine_type room_kind_type = TINE_TYPE(room_kind, TINE_PLAIN, "room_kind", room_kind_fields);

static bool check_upgrade(const void *value, const tine_data *data, tine_complaint *complaint) {
    return tine_check_prefab(data, ((const upgrade *)value)->companion, TINE_TYPES(&tine_transform_type), "companion",
                             complaint);
}

static const tine_field upgrade_fields[] = {
    TINE_FIELD(upgrade, item, .type = &tine_item_type, .required = true, .help = "Each that is picked up is a level."),
    TINE_FIELD(upgrade, health, .max = 1000, .help = "Added for each level."),
    TINE_FIELD(upgrade, speed, .max = 5, .unit = "m/s", .help = "Added to the walk for each."),
    TINE_FIELD(upgrade, fire_rate, .max = 2, .help = "The share of every weapon's rate that each adds."),
    TINE_FIELD(upgrade, dash_saving, .max = 1, .help = "The share of the dash's cooldown that each takes off."),
    TINE_FIELD(upgrade, dash_blast, .type = &tine_blast_type, .help = "Goes off where a dash ends."),
    TINE_FIELD(upgrade, burst, .type = &tine_blast_type, .help = "A fallen enemy may go off with this."),
    TINE_FIELD(upgrade, burst_chance, .max = 1, .help = "Of that, for each level."),
    TINE_FIELD(upgrade, companion, .type = &tine_prefab_type, .help = "One comes with each level."),
};
static const tine_type upgrade_type = TINE_TYPE(upgrade, TINE_PLAIN, "upgrade", upgrade_fields, .check = check_upgrade);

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

static int32_t most_things_in(const setup *rules, const tine_data *data, const tine_model *model) {
    int32_t count = 0;
    for (int32_t node = 0; node < (int32_t)model->nodes.count; node++)
        count += prefab_of_node(data, model, node).id != 0;
    for (int32_t i = 0; i < rules->furnishing_count; i++)
        for (int32_t node = -1; (node = tine_level_marker(model, rules->furnishings[i].marker, node)) >= 0;)
            count++;
    return count;
}

static bool check_furnishings(const setup *rules, const tine_data *data, tine_complaint *complaint) {
    TINE_EACH_DEF (data, layout, each, name) {
        const tine_model *model = tine_data_model(data, TINE_DEF(data, tine_level, each->level)->model);
        int32_t count = model ? most_things_in(rules, data, model) : 0;
        if (count > TINE_MAX_FURNISHED)
            return tine_complain(complaint, "furnishings", -1,
                                 "the layout '%s' has places for %d things, and a room holds at most %d",
                                 tine_data_name(data, name.id), count, TINE_MAX_FURNISHED);
    }
    return true;
}

static int32_t team_of(const tine_data *data, tine_ref prefab) {
    const tine_health *health = tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), &tine_health_type);
    return health ? health->team : 0;
}

static const char *first_of_team(const tine_data *data, const group *groups, int32_t count, int32_t team) {
    for (int32_t i = 0; i < count; i++)
        if (team != 0 && team_of(data, groups[i].foe) == team)
            return tine_data_name(data, groups[i].foe.id);
    return NULL;
}

static bool check_teams(const setup *rules, const tine_data *data, tine_complaint *complaint) {
    int32_t own = team_of(data, rules->hero);
    for (int32_t i = 0; i < rules->wave_count + rules->room_kind_count; i++) {
        int32_t kind = i - rules->wave_count;
        const char *ally =
            kind < 0 ? first_of_team(data, rules->waves[i].groups, rules->waves[i].group_count, own)
                     : first_of_team(data, rules->room_kinds[kind].guards, rules->room_kinds[kind].guard_count, own);
        if (ally)
            return tine_complain(complaint, kind < 0 ? "waves" : "room_kinds", kind < 0 ? i : kind,
                                 "'%s' is of the hero's team, so nothing could defeat it", ally);
    }
    return true;
}

static bool check_setup(const void *value, const tine_data *data, tine_complaint *complaint) {
    const setup *it = value;
    if (it->handicap_count != DIFFICULTY_COUNT)
        return tine_complain(complaint, "handicaps", -1, "give three: for easy, normal and hard");
    if (it->repeated_waves > it->wave_count)
        return tine_complain(complaint, "repeated_waves", -1, "there are only %d waves", it->wave_count);
    if (tine_data_count(data, &layout_type) < 3)
        return tine_complain(complaint, "first_layout", -1, "there must be two more layouts beside it");
    return tine_check_prefab(data, it->spare_prize, TINE_TYPES(&tine_transform_type), "spare_prize", complaint) &&
           tine_check_prefab(data, it->seal, TINE_TYPES(&tine_transform_type), "seal", complaint) &&
           tine_check_prefab(data, it->hero,
                             TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_mover_type, &tine_dash_type,
                                        &tine_gun_type, &tine_inventory_type),
                             "hero", complaint) &&
           // Each of these would take the hero out of the world.
           check_lacks(data, it->hero,
                       TINE_TYPES(&tine_lifetime_type, &tine_breakable_type, &tine_explosive_type, &tine_pickup_type,
                                  &tine_projectile_type, &tine_resident_type, &foe_type),
                       "hero", complaint) &&
           check_teams(it, data, complaint) && check_furnishings(it, data, complaint);
}

static const tine_field setup_fields[] = {
    TINE_FIELD(setup, difficulty, .choices = TINE_CHOICES("easy", "normal", "hard"), .initial = "normal",
               .help = "Picks one of the handicaps."),
    TINE_LIST(setup, handicaps, handicap_count, .type = &handicap_type, .help = "For easy, normal and hard."),
    TINE_FIELD(setup, rooms_to_win, .initial = "25", .min = 1, .max = 1e6, .help = "Cleared ones."),
    TINE_FIELD(setup, room_points, .max = 1e6, .help = "For clearing a room."),
    TINE_FIELD(setup, crate_points, .initial = "1", .max = 1e6, .help = "For breaking a crate."),
    TINE_FIELD(setup, chain_step, .initial = "10", .min = 1, .max = 1e6,
               .help = "Each so many enemies in a chain raise the multiplier of their points by one."),
    TINE_FIELD(setup, most_multiplier, .initial = "1", .min = 1, .max = 100, .help = "Up to this."),
    TINE_FIELD(setup, chain_seconds, .initial = "3", .min = 0.1, .max = 60, .unit = "s",
               .help = "A chain ends after this long with none defeated, or when the hero is hurt."),
    TINE_FIELD(setup, hero, .type = &tine_prefab_type, .required = true, .help = "The player."),
    TINE_LIST(setup, arms, arm_count, .type = &arm_type, .required = true, .help = "The belt, in the order of keys."),
    TINE_FIELD(setup, mercy, .max = 10, .unit = "s", .help = "After a hit, nothing hurts the hero for this long."),
    TINE_FIELD(setup, shot_height, .initial = "0.8", .max = 10, .unit = "m", .help = "Of the point aimed at."),
    TINE_LIST(setup, upgrades, upgrade_count, .type = &upgrade_type, .help = "What items do for the hero."),
    TINE_FIELD(setup, first_layout, .type = &layout_type, .required = true, .help = "Of the first room, and no other."),
    TINE_FIELD(setup, seal, .type = &tine_prefab_type, .required = true, .help = "Stands in a shut doorway."),
    TINE_FIELD(setup, side_door_chance, .initial = "0.6", .max = 1,
               .help = "Of a room's north and east doors one is open, and the other by this chance."),
    TINE_LIST(setup, furnishings, furnishing_count, .type = &furnishing_type, .help = "What stands in the rooms."),
    TINE_LIST(setup, room_kinds, room_kind_count, .type = &room_kind_type, .help = "Each room draws one."),
    TINE_FIELD(setup, spare_prize, .type = &tine_prefab_type, .help = "In place of one that the hero has no room for."),
    TINE_LIST(setup, waves, wave_count, .type = &wave_type, .required = true, .help = "One for each room entered."),
    TINE_FIELD(setup, repeated_waves, .initial = "1", .min = 1, .max = MAX_WAVES,
               .help = "After the last wave, this many come round again."),
    TINE_FIELD(setup, wave_growth, .max = 10, .help = "The share by which each further round is larger."),
    TINE_FIELD(setup, wave_delay, .max = 60, .unit = "s", .help = "From entering a room to its first enemy."),
    TINE_FIELD(setup, vent_clearance, .max = 100, .unit = "m", .help = "Vents nearer than this to the hero stay shut."),
    TINE_FIELD(setup, corpse_seconds, .initial = "1", .max = 60, .unit = "s", .help = "That a fallen enemy stays."),
};
const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields, .check = check_setup);
