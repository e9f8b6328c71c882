#include "looks.h"

static const tine_field flourish_fields[] = {
    TINE_FIELD(flourish, effect, .type = &tine_effect_type, .help = "Its particles."),
    TINE_FIELD(flourish, cue, .type = &tine_cue_type, .help = "Its sound."),
};
const tine_type flourish_type = TINE_TYPE(flourish, TINE_DEFINITION, "flourishes", flourish_fields);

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
};
const tine_type tower_look_type = TINE_TYPE(tower_look, TINE_DEFINITION, "tower_looks", tower_look_fields);

static const tine_field enemy_look_fields[] = {
    TINE_FIELD(enemy_look, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(enemy_look, blurb, .help = "What is special about it."),
    TINE_FIELD(enemy_look, model, .required = true, .help = "Facing +Z."),
    TINE_FIELD(enemy_look, rank, .max = 2, .help = "1 for a veteran, 2 for a champion."),
    TINE_FIELD(enemy_look, boss, .help = "Whether it is announced as one."),
};
const tine_type enemy_look_type = TINE_TYPE(enemy_look, TINE_DEFINITION, "enemy_looks", enemy_look_fields);

static const tine_field map_look_fields[] = {
    TINE_FIELD(map_look, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(map_look, blurb, .help = "A line about it, for choosing."),
};
const tine_type map_look_type = TINE_TYPE(map_look, TINE_DEFINITION, "map_looks", map_look_fields);

const element_look *look_of_element(const tine_data *data, tine_ref element) {
    static const element_look plain = {"Plain", .color = {1, 1, 1, 1}};
    tine_ref look = tine_data_find(data, &element_look_type, tine_data_name(data, element.id));
    return look.id ? TINE_DEF(data, element_look, look) : &plain;
}

const tower_look *look_of_tower(const tine_data *data, tine_ref kind) {
    return TINE_DEF(data, tower_look, TINE_DEF(data, tower_kind, kind)->look);
}

const enemy_look *look_of_enemy(const tine_data *data, tine_ref kind) {
    return TINE_DEF(data, enemy_look, TINE_DEF(data, enemy_kind, kind)->look);
}

tine_ref element_of_tower(const tine_data *data, tine_ref kind) {
    return TINE_DEF(data, tine_shot_kind, TINE_DEF(data, tower_kind, kind)->shot)->element;
}
