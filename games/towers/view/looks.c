#include "looks.h"

#include "scene/land.h"
#include "scene/staging.h"

static const tine_field element_look_fields[] = {
    TINE_FIELD(element_look, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(element_look, icon, .required = true, .help = "White, for tinting."),
    TINE_FIELD(element_look, color, .initial = "#ffffff", .help = "Of its icon."),
};
const tine_type element_look_type = TINE_TYPE(element_look, TINE_DEFINITION, "element_looks", element_look_fields);

static const tine_field tower_look_fields[] = {
    TINE_FIELD(tower_look, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(tower_look, blurb, .help = "What is special about it."),
    TINE_LIST(tower_look, models, model_count, .required = true, .help = "At levels 1, 2 and 3."),
    TINE_FIELD(tower_look, accent, .initial = "#ffffff", .help = "Of the gems and the aura of its higher levels."),
    TINE_FIELD(tower_look, recoil, .initial = "0.1", .max = 1, .unit = "m", .help = "How far a shot kicks its head."),
    TINE_FIELD(tower_look, spin_rate, .initial = "200", .max = 3600, .unit = "deg/s", .help = "Of its node 'spin'."),
    TINE_FIELD(tower_look, orbit_rate, .initial = "80", .max = 3600, .unit = "deg/s", .help = "Of its node 'orbit'."),
    TINE_FIELD(tower_look, firing, .type = &tine_flourish_type, .help = "At its muzzle."),
    TINE_FIELD(tower_look, impact, .type = &tine_flourish_type,
               .help = "Where a shot lands, scaled by any splash radius."),
    TINE_FIELD(tower_look, idle, .type = &tine_effect_type, .help = "Rises from its muzzle all the time."),
    TINE_FIELD(tower_look, trail, .type = &tine_effect_type, .help = "Follows its shots."),
    TINE_FIELD(tower_look, shot, .help = "What it fires, facing +Z."),
    TINE_FIELD(tower_look, shot_size, .initial = "1.3", .min = 0.1, .max = 10, .help = "Scales that model."),
    TINE_FIELD(tower_look, shot_tumble, .max = 3600, .unit = "deg/s", .help = "How fast a shot turns end over end."),
    TINE_FIELD(tower_look, shot_light, .type = &tine_shine_type, .help = "What a shot casts."),
};
const tine_type tower_look_type = TINE_TYPE(tower_look, TINE_DEFINITION, "tower_looks", tower_look_fields);

static const tine_field enemy_look_fields[] = {
    TINE_FIELD(enemy_look, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(enemy_look, blurb, .help = "What is special about it."),
    TINE_FIELD(enemy_look, model, .required = true, .help = "Facing +Z."),
    TINE_FIELD(enemy_look, rank, .max = 2, .help = "1 for a veteran, 2 for a champion."),
    TINE_FIELD(enemy_look, boss, .help = "Whether it is announced as one."),
    TINE_FIELD(enemy_look, size, .initial = "1.35", .min = 0.1, .max = 10, .help = "Scales the model, before rank."),
    TINE_FIELD(enemy_look, stride, .initial = "0.7", .min = 0.05, .max = 10, .unit = "m", .help = "Of two steps."),
    TINE_FIELD(enemy_look, swing, .initial = "42", .max = 90, .unit = TINE_DEGREES, .help = "Of legs, arms and tail."),
    TINE_FIELD(enemy_look, bounce, .initial = "0.06", .max = 1, .unit = "m", .help = "Of the body, at each step."),
    TINE_FIELD(enemy_look, hover, .max = 5, .unit = "m",
               .help = "The least that it floats; more if shots strike higher up. 0 for one that walks."),
    TINE_FIELD(enemy_look, flap_rate, .initial = "4", .max = 30, .unit = "1/s", .help = "Beats of its wings."),
    TINE_FIELD(enemy_look, flap, .initial = "45", .max = 90, .unit = TINE_DEGREES, .help = "How far they beat."),
    TINE_FIELD(enemy_look, trail, .type = &tine_effect_type, .help = "Follows it."),
    TINE_FIELD(enemy_look, defeat, .type = &tine_flourish_type, .help = "When it pops."),
    TINE_FIELD(enemy_look, light, .type = &tine_shine_type, .help = "What it casts."),
};
const tine_type enemy_look_type = TINE_TYPE(enemy_look, TINE_DEFINITION, "enemy_looks", enemy_look_fields);

static const tine_field status_look_fields[] = {
    TINE_FIELD(status_look, tint, .initial = "#ffffff", .help = "Multiplies its bearer's colours and opacity."),
    TINE_FIELD(status_look, ring, .initial = "#00000000", .help = "Of ripples at the bearer's feet; clear for none."),
    TINE_FIELD(status_look, halo, .initial = "#00000000", .help = "Of stars that circle its head; clear for none."),
    TINE_FIELD(status_look, label, .help = "Floats over the bearer."),
    TINE_FIELD(status_look, effect, .type = &tine_effect_type, .help = "Comes off the bearer, aimed behind it."),
    TINE_FIELD(status_look, light, .type = &tine_shine_type, .help = "What the bearer casts."),
};
const tine_type status_look_type = TINE_TYPE(status_look, TINE_DEFINITION, "status_looks", status_look_fields);

static const tine_field hour_fields[] = {
    TINE_FIELD(hour, environment, .type = &tine_environment_type, .required = true, .help = "Its light."),
    TINE_FIELD(hour, darkness, .max = 1, .help = "How much towers, enemies and lamps glow to make up for it."),
};
static const tine_type hour_type = TINE_TYPE(hour, TINE_PLAIN, "hour", hour_fields);

static const tine_field map_look_fields[] = {
    TINE_FIELD(map_look, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(map_look, blurb, .help = "A line about it, for choosing."),
    TINE_FIELD(map_look, land, .type = &land_type, .required = true, .help = "Its ground, sea and scenery."),
    TINE_FIELD(map_look, environment, .type = &tine_environment_type, .required = true,
               .help = "Its light, in its picture and where it has no hours."),
    TINE_LIST(map_look, hours, hour_count, .type = &hour_type, .help = "One for each wave, round and round."),
    TINE_FIELD(map_look, staging, .type = &staging_type, .required = true, .help = "How a match on it is shown."),
    TINE_FIELD(map_look, music, .type = &tine_cue_type, .help = "During play."),
    TINE_FIELD(map_look, ambience, .type = &tine_cue_type, .help = "A loop."),
};
const tine_type map_look_type = TINE_TYPE(map_look, TINE_DEFINITION, "map_looks", map_look_fields);

const element_look *look_of_element(const tine_data *data, tine_ref element) {
    static const element_look plain = {"Plain", .color = {1, 1, 1, 1}};
    tine_ref look = tine_data_find(data, &element_look_type, tine_data_name(data, element.id));
    return look.id ? TINE_DEF(data, element_look, look) : &plain;
}

const status_look *look_of_status(const tine_data *data, tine_ref status) {
    return TINE_DEF_NAMED(data, status_look, tine_data_name(data, status.id));
}

const tower_look *look_of_tower(const tine_data *data, tine_ref kind) {
    return TINE_DEF(data, tower_look, TINE_DEF(data, tower_kind, kind)->look);
}

const enemy_look *look_of_enemy(const tine_data *data, tine_ref kind) {
    return TINE_DEF(data, enemy_look, TINE_DEF(data, enemy_kind, kind)->look);
}

tine_ref element_of_tower(const tine_data *data, tine_ref kind) {
    return TINE_DEF(data, tine_homing_shot_kind, TINE_DEF(data, tower_kind, kind)->shot)->element;
}
