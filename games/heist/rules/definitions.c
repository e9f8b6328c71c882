#include "definitions.h"

#include <string.h>

#include "rules.h"

static const tine_field furnishing_fields[] = {
    TINE_FIELD(furnishing, label, .help = "Of a landmark: the name of its chamber."),
    TINE_FIELD(furnishing, model, .required = true, .help = "With its origin on the floor."),
    TINE_FIELD(furnishing, shape, .type = &tine_shape_type, .help = "To bump into."),
    TINE_FIELD(furnishing, top, .max = 2, .unit = "m", .help = "The height of the surface that things are put on."),
};
const tine_type furnishing_type = TINE_TYPE(furnishing, TINE_DEFINITION, "furnishings", furnishing_fields);

static bool check_expedition(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_maze_plan *maze = &((const expedition *)value)->maze;
    return (maze->width <= MAX_SIDE && maze->depth <= MAX_SIDE) ||
           tine_complain(complaint, "maze", -1, "a pyramid has at most %d by %d chambers", MAX_SIDE, MAX_SIDE);
}

static const tine_field expedition_fields[] = {
    TINE_FIELD(expedition, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(expedition, maze, .type = &tine_maze_plan_type, .help = "Its size and shape."),
    TINE_FIELD(expedition, guardians, .max = MAX_GUARDIANS, .help = "That roam it."),
    TINE_FIELD(expedition, quota, .initial = "1000", .min = 1, .max = 1e6, .help = "The value that opens the gate."),
};
static const tine_type expedition_type =
    TINE_TYPE(expedition, TINE_PLAIN, "expedition", expedition_fields, .check = check_expedition);

static const tine_field handicap_fields[] = {
    TINE_FIELD(handicap, quota, .initial = "1", .min = 0.1, .max = 10, .help = "Multiplies the expedition's."),
    TINE_FIELD(handicap, guardian_pace, .initial = "1", .max = 10, .help = "Multiplies their own."),
};
static const tine_type handicap_type = TINE_TYPE(handicap, TINE_PLAIN, "handicap", handicap_fields);

static bool check_artefact(const tine_data *data, tine_ref prefab, const char *field, tine_complaint *complaint) {
    return tine_check_prefab(data, prefab,
                             TINE_TYPES(&tine_transform_type, &artefact_type, &tine_fragile_type, &tine_grabbable_type),
                             field, complaint);
}

static bool check_exhibit(const void *value, const tine_data *data, tine_complaint *complaint) {
    return check_artefact(data, ((const exhibit *)value)->artefact, "artefact", complaint);
}

static const tine_field exhibit_fields[] = {
    TINE_FIELD(exhibit, artefact, .type = &tine_prefab_type, .required = true, .help = "What it is."),
    TINE_FIELD(exhibit, value, .max = 1e9, .help = "As it was rescued."),
};
static const tine_type exhibit_type = TINE_TYPE(exhibit, TINE_PLAIN, "exhibit", exhibit_fields, .check = check_exhibit);

static const tine_field career_fields[] = {
    TINE_FIELD(career, raids_won, .max = 1e9, .help = "Each leads on to the next expedition."),
    TINE_LIST(career, exhibits, exhibit_count, .type = &exhibit_type,
              .help = "The best that was rescued of each kind."),
};
static const tine_type career_type = TINE_TYPE(career, TINE_PLAIN, "career", career_fields);

static bool check_hoard(const void *value, const tine_data *data, tine_complaint *complaint) {
    const hoard *it = value;
    for (int32_t i = 0; i < it->artefact_count; i++)
        if (!check_artefact(data, it->artefacts[i], "artefacts", complaint))
            return false;
    return true;
}

static const tine_field hoard_fields[] = {
    TINE_LIST(hoard, artefacts, artefact_count, .type = &tine_prefab_type, .required = true,
              .help = "From cheap to precious."),
    TINE_FIELD(hoard, ranks_a_door, .initial = "1.3", .max = MAX_CHOICES,
               .help = "How far up that list each door leads."),
    TINE_FIELD(hoard, spread, .initial = "1.5", .max = MAX_CHOICES,
               .help = "Half the run of ranks that one chamber may hold."),
    TINE_FIELD(hoard, treasury_ranks, .initial = "2", .max = MAX_CHOICES,
               .help = "That a treasury adds. So many of the finest lie nowhere else."),
    TINE_FIELD(hoard, treasury_depth, .initial = "4", .min = 1, .max = MAX_CHAMBERS,
               .help = "From which a dead end is one."),
    TINE_FIELD(hoard, stand_chance, .initial = "0.45", .max = 1, .help = "That a stand after the first is not bare."),
};
static const tine_type hoard_type = TINE_TYPE(hoard, TINE_PLAIN, "hoard", hoard_fields, .check = check_hoard);

static int32_t count_markers(const tine_site *site, const char *name) {
    tine_buffer found = {0};
    tine_structure_markers(site, name, &found);
    int32_t count = TINE_ITEM_COUNT(&found, tine_transform);
    tine_buffer_free(&found);
    return count;
}

// With all four doors dug, each must lead to each other.
static const char *fault_of_layout(const tine_data *data, tine_ref layout, int32_t gates) {
    tine_structure built = *TINE_DEF(data, tine_structure, layout);
    tine_site site = {data, &built, tine_transform_at((tine_vec3){-CHAMBER_SIZE / 2.0f, 0, -CHAMBER_SIZE / 2.0f})};
    if ((float)built.row_count * built.cell != CHAMBER_SIZE || strlen(built.rows[0]) != (size_t)built.row_count ||
        built.row_count % 2 == 0)
        return "must be 14 m square, with an odd number of cells";
    tine_maze_dig(&(tine_maze){1, {15}, 1}, (tine_cell){0, 0}, &built, DOORWAY, PASSAGE);
    if (!tine_structure_check(data, &built, NULL) || tine_structure_key_at(&site, (tine_vec3){0, 0, 6.9f}) != DOORWAY)
        return "needs a solid border, with '+' as a doorway and ',' as a passage in its legend";
    for (int32_t way = 1; way < TINE_NO_WAY; way++) {
        tine_vec3 door = tine_quat_rotate(tine_quat_from_yaw((float)way * TINE_PI / 2), (tine_vec3){0, 0, 6.9f});
        if (tine_structure_path(&site, (tine_vec3){0, 0, 6.9f}, door, " ", NULL, 0) == 0)
            return "has no way between the middles of all its sides";
    }
    if (count_markers(&site, "gate") != gates)
        return gates ? "needs one marker 'gate'" : "has a marker 'gate', which only the hall may have";
    return NULL;
}

static bool check_masonry(const void *value, const tine_data *data, tine_complaint *complaint) {
    const masonry *it = value;
    for (int32_t i = -1; i < it->layout_count; i++) {
        tine_ref layout = i < 0 ? it->hall : it->layouts[i];
        const char *fault = fault_of_layout(data, layout, i < 0);
        if (fault)
            return tine_complain(complaint, i < 0 ? "hall" : "layouts", i, "the structure '%s' %s",
                                 tine_data_name(data, layout.id), fault);
    }
    return true;
}

#define FURNISHING(name, text) TINE_FIELD(masonry, name, .type = &furnishing_type, .required = true, .help = (text))
static const tine_field masonry_fields[] = {
    TINE_FIELD(masonry, hall, .type = &tine_structure_type, .required = true, .help = "The first chamber's plan."),
    TINE_LIST(masonry, layouts, layout_count, .type = &tine_structure_type, .required = true, .help = "Of the others."),
    TINE_LIST(masonry, wings, wing_count, .type = &tine_structure_style_type, .required = true,
              .help = "The styles of chambers, from -X to +X."),
    TINE_FIELD(masonry, treasury, .type = &tine_structure_style_type, .required = true, .help = "That of treasuries."),
    TINE_LIST(masonry, landmarks, landmark_count, .type = &furnishing_type, .required = true, .help = "One a chamber."),
    TINE_LIST(masonry, stands, stand_count, .type = &furnishing_type, .required = true, .help = "For artefacts."),
    TINE_LIST(masonry, dressings, dressing_count, .type = &furnishing_type, .required = true, .help = "Along walls."),
    FURNISHING(sconce, "Holds a torch."),
    FURNISHING(brazier, "Holds a fire."),
    FURNISHING(table, "For loot, on each side of the gate's zone."),
    FURNISHING(rubble, "Plugs the entrance."),
    TINE_FIELD(masonry, torch_place, .unit = "m", .help = "Where a torch stands in a sconce."),
};
static const tine_type masonry_type = TINE_TYPE(masonry, TINE_PLAIN, "masonry", masonry_fields, .check = check_masonry);

static bool check_place(const tine_data *data, tine_ref level, const char *const *markers, const char *field,
                        tine_complaint *complaint) {
    const tine_model *model = tine_data_model(data, TINE_DEF(data, tine_level, level)->model);
    for (; model && *markers; markers++)
        if (tine_level_marker(model, *markers, -1) < 0)
            return tine_complain(complaint, field, -1, "it has no marker '%s'", *markers);
    return true;
}

#define PARTS(...) TINE_TYPES(&tine_transform_type, __VA_ARGS__)
// The rules take any entity with the first part of a row to have the others too.
static bool check_companions(const tine_data *data, tine_complaint *complaint) {
    const tine_type *const *const rows[] = {
        TINE_TYPES(&artefact_type, &tine_fragile_type, &tine_grabbable_type),
        TINE_TYPES(&guardian_type, &tine_senses_type),
        TINE_TYPES(&gate_type, &tine_lamp_type),
        TINE_TYPES(&tine_hands_type, &tine_vr_rig_type),
        TINE_TYPES(&tine_vr_rig_type, &tine_mover_type),
    };
    TINE_EACH_DEF (data, tine_prefab, each, prefab) {
        for (int32_t row = 0; row < TINE_LENGTH(rows); row++)
            if (tine_prefab_part(each, rows[row][0]) && !tine_check_prefab(data, prefab, rows[row], NULL, complaint))
                return false;
        const tine_vr_rig *rig = tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), &tine_vr_rig_type);
        if (rig && rig->player != 0)
            return tine_complain(complaint, "hero", -1,
                                 "the prefab '%s' has a rig for player %d, but 0 is the only one",
                                 tine_data_name(data, prefab.id), rig->player);
    }
    return true;
}

static bool check_setup(const void *value, const tine_data *data, tine_complaint *complaint) {
    const setup *it = value;
    if (it->handicap_count != DIFFICULTY_COUNT)
        return tine_complain(complaint, "handicaps", -1, "give one each for easy, normal and hard");
    return check_place(data, it->museum, TINE_CHOICES("start", "gate"), "museum", complaint) &&
           check_place(data, it->porch, TINE_CHOICES("start"), "porch", complaint) &&
           tine_check_prefab(data, it->hero, PARTS(&tine_mover_type, &tine_vr_rig_type, &tine_hands_type), "hero",
                             complaint) &&
           tine_check_prefab(data, it->guardian, PARTS(&guardian_type, &tine_senses_type), "guardian", complaint) &&
           tine_check_prefab(data, it->gate, PARTS(&gate_type), "gate", complaint) &&
           tine_check_prefab(data, it->torch, PARTS(&gear_type, &tine_body_type, &tine_grabbable_type), "torch",
                             complaint) &&
           tine_check_prefab(data, it->scanner, PARTS(&gear_type, &tine_body_type, &tine_grabbable_type), "scanner",
                             complaint) &&
           tine_check_prefab(data, it->replica, PARTS(&tine_fragile_type), "replica", complaint) &&
           tine_check_prefab(data, it->fire, PARTS(&tine_lamp_type), "fire", complaint) &&
           check_companions(data, complaint);
}

#define PREFAB(name, text) TINE_FIELD(setup, name, .type = &tine_prefab_type, .required = true, .help = (text))
static const tine_field setup_fields[] = {
    TINE_FIELD(setup, difficulty, .initial = "normal", .choices = TINE_CHOICES("easy", "normal", "hard"),
               .help = "Which handicap counts."),
    TINE_FIELD(setup, career, .type = &career_type, .help = "What earlier raids have brought."),
    TINE_LIST(setup, handicaps, handicap_count, .type = &handicap_type, .required = true,
              .help = "For each difficulty."),
    TINE_LIST(setup, expeditions, expedition_count, .type = &expedition_type, .required = true,
              .help = "In order. The last is played again and again."),
    TINE_FIELD(setup, raid_seconds, .initial = "180", .min = 1, .max = 3600, .unit = "s", .help = "From the cave-in."),
    TINE_FIELD(setup, cave_in_depth, .initial = "4", .min = 3, .max = 7, .unit = "m",
               .help = "Into the pyramid, at which it comes."),
    TINE_FIELD(setup, crash_noise, .initial = "20", .max = 1000, .unit = "m", .help = "How far guardians hear damage."),
    TINE_FIELD(setup, shatter_noise, .initial = "32", .max = 1000, .unit = "m", .help = "And a thing shatter."),
    TINE_FIELD(setup, hoard, .type = &hoard_type, .help = "How treasure is spread."),
    TINE_FIELD(setup, masonry, .type = &masonry_type, .help = "What chambers are made of."),
    TINE_FIELD(setup, museum, .type = &tine_level_type, .required = true, .help = "The hub."),
    TINE_FIELD(setup, porch, .type = &tine_level_type, .required = true, .help = "Where the traveller arrives."),
    PREFAB(hero, "The player."),
    PREFAB(guardian, "What roams the maze."),
    PREFAB(gate, "The time gate, at both ends."),
    PREFAB(torch, "In each sconce."),
    PREFAB(scanner, "In the museum and the hall."),
    PREFAB(replica, "To practise with."),
    PREFAB(fire, "In each brazier."),
};
const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields, .check = check_setup);
