#include "definitions.h"

#include <stdlib.h>
#include <string.h>

#include "rules.h"

#define SECONDS .max = 60, .unit = "s"

int32_t area_of_marker(const tine_model *level, int32_t node) {
    const char *text = tine_model_property(level, node, "area");
    return text ? (int32_t)strtol(text, NULL, 10) : 0;
}

int32_t find_marker(const tine_model *level, const char *kind, int32_t area_index, const char *name) {
    for (int32_t node = -1; (node = tine_level_marker(level, kind, node)) >= 0;) {
        const char *own = tine_model_property(level, node, "name");
        if ((area_index < 0 || area_of_marker(level, node) == area_index) && (!name || (own && strcmp(own, name) == 0)))
            return node;
    }
    return -1;
}

int32_t find_post(const tine_model *level, int32_t area_index, const posting *it) {
    return strcmp(it->post, "boss") == 0 ? find_marker(level, "boss", area_index, NULL)
                                         : find_marker(level, "post", area_index, it->post);
}

static const tine_field lesson_fields[] = {
    TINE_FIELD(lesson, marker, .required = true, .help = "The name of the level's marker at which it is taught."),
    TINE_FIELD(lesson, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(lesson, text, .help = "A sentence or two below that."),
    TINE_LIST(lesson, actions, action_count, .help = "Whose bindings to show."),
    TINE_LIST(lesson, labels, label_count, .help = "What each of those does, where there are several."),
    TINE_FIELD(lesson, deed,
               .choices = TINE_CHOICES("move", "jump", "double_jump", "strike", "lock", "loot", "shoot", "roll",
                                       "clear", "lever"),
               .help = "What ends it."),
    TINE_FIELD(lesson, times, .initial = "1", .min = 1, .max = 1e6, .help = "Since the start; ticks, for 'move'."),
    TINE_FIELD(lesson, beyond, .max = 1000, .unit = "m",
               .help = "How far past its marker the hero must also get, the way that it faces; 0 for anywhere."),
    TINE_FIELD(lesson, conclusive, .help = "Once it is done, so are all before it."),
};
static const tine_type lesson_type = TINE_TYPE(lesson, TINE_PLAIN, "lesson", lesson_fields);

static bool check_posting(const void *value, const tine_data *data, tine_complaint *complaint) {
    return tine_check_prefab(data, ((const posting *)value)->foe,
                             TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_senses_type, &foe_type), "foe",
                             complaint);
}

static const tine_field posting_fields[] = {
    TINE_FIELD(posting, foe, .type = &tine_prefab_type, .required = true, .help = "Who stands there."),
    TINE_FIELD(posting, post, .required = true, .help = "The name of one of the area's posts, or 'boss'."),
    TINE_FIELD(posting, wave, .max = MAX_POSTINGS, .help = "0 is there from the start, and the others come in turn."),
};
static const tine_type posting_type = TINE_TYPE(posting, TINE_PLAIN, "posting", posting_fields, .check = check_posting);

static const tine_field area_fields[] = {
    TINE_FIELD(area, title, .required = true, .help = "As the player reads it."),
    TINE_LIST(area, foes, foe_count, .type = &posting_type, .required = true, .help = "All must fall."),
    TINE_FIELD(area, next_wave_at, .min = -1, .max = MAX_POSTINGS,
               .help = "The next wave comes when so few are left; with -1, only when it is summoned."),
    TINE_FIELD(area, points, .max = 1e6, .help = "For clearing it."),
};
static const tine_type area_type = TINE_TYPE(area, TINE_PLAIN, "area", area_fields);

static bool check_furnishing(const void *value, const tine_data *data, tine_complaint *complaint) {
    return tine_check_prefab(data, ((const furnishing *)value)->prefab, TINE_TYPES(&tine_transform_type, &fixture_type),
                             "prefab", complaint);
}

static const tine_field furnishing_fields[] = {
    TINE_FIELD(furnishing, marker, .required = true, .help = "The kind of marker in the level."),
    TINE_FIELD(furnishing, prefab, .type = &tine_prefab_type, .required = true, .help = "What stands on each."),
};
static const tine_type furnishing_type =
    TINE_TYPE(furnishing, TINE_PLAIN, "furnishing", furnishing_fields, .check = check_furnishing);

static const tine_field hoard_fields[] = {
    TINE_FIELD(hoard, chest, .required = true, .help = "The name of its marker."),
    TINE_LIST(hoard, holds, count, .type = &tine_stack_type, .required = true, .help = "What is in it."),
};
static const tine_type hoard_type = TINE_TYPE(hoard, TINE_PLAIN, "hoard", hoard_fields);

static const tine_field handicap_fields[] = {
    TINE_FIELD(handicap, health, .initial = "1", .min = 0.01, .max = 1e6, .help = "Multiplies the hero's health."),
    TINE_FIELD(handicap, foe_health, .initial = "1", .min = 0.01, .max = 1e6, .help = "Multiplies each enemy's."),
    TINE_FIELD(handicap, lives, .initial = "3", .min = 1, .max = 99, .help = "The last knock-out ends the game."),
};
static const tine_type handicap_type = TINE_TYPE(handicap, TINE_PLAIN, "handicap", handicap_fields);

static bool check_markers(const setup *it, const tine_model *level, tine_complaint *complaint) {
    for (int32_t i = 0; i < it->area_count; i++) {
        const char *entry = i == 0 ? "start" : "checkpoint";
        if (find_marker(level, entry, i, NULL) < 0)
            return tine_complain(complaint, "areas", i, "the level has no marker '%s' in area %d", entry, i);
        if (i + 1 < it->area_count && find_marker(level, "gate", i, NULL) < 0)
            return tine_complain(complaint, "areas", i, "the level has no gate out of area %d", i);
        for (const posting *each = it->areas[i].foes; each < it->areas[i].foes + it->areas[i].foe_count; each++)
            if (find_post(level, i, each) < 0)
                return tine_complain(complaint, "areas", i, "the level has no post '%s' in area %d", each->post, i);
    }
    for (int32_t i = 0; i < it->lesson_count; i++)
        if (find_marker(level, "lesson", -1, it->lessons[i].marker) < 0)
            return tine_complain(complaint, "lessons", i, "the level has no lesson named '%s'", it->lessons[i].marker);
    for (int32_t i = 0; i < it->hoard_count; i++)
        if (find_marker(level, "chest", -1, it->hoards[i].chest) < 0)
            return tine_complain(complaint, "hoards", i, "the level has no chest named '%s'", it->hoards[i].chest);
    return true;
}

static bool check_setup(const void *value, const tine_data *data, tine_complaint *complaint) {
    const setup *it = value;
    if (it->handicap_count != DIFFICULTY_COUNT)
        return tine_complain(complaint, "handicaps", -1, "give three: for easy, normal and hard");
    const tine_model *level = tine_data_model(data, TINE_DEF(data, tine_level, it->level)->model);
    return (!level || check_markers(it, level, complaint)) &&
           tine_check_prefab(data, it->keep_kit, TINE_TYPES(&tine_inventory_type, &tine_equipment_type), "keep_kit",
                             complaint) &&
           tine_check_prefab(data, it->hero,
                             TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_mover_type, &tine_steering_type,
                                        &tine_dash_type, &tine_stamina_type, &tine_melee_type, &tine_guard_type,
                                        &tine_gun_type, &tine_lock_on_type, &tine_inventory_type, &tine_equipment_type,
                                        &tine_outfit_type),
                             "hero", complaint);
}

static const tine_field setup_fields[] = {
    TINE_FIELD(setup, difficulty, .choices = TINE_CHOICES("easy", "normal", "hard"), .initial = "normal",
               .help = "Picks one of the handicaps."),
    TINE_LIST(setup, handicaps, handicap_count, .type = &handicap_type, .help = "For easy, normal and hard."),
    TINE_FIELD(setup, chest_points, .max = 1e6, .help = "For opening a chest."),
    TINE_FIELD(setup, urn_points, .max = 1e6, .help = "For breaking an urn."),
    TINE_FIELD(setup, shrine_lives, .max = 99, .help = "How many lost lives a new checkpoint gives back."),
    TINE_FIELD(setup, life_points, .max = 1e6, .help = "For each life that is left at a victory."),
    TINE_FIELD(setup, level, .type = &tine_level_type, .required = true, .help = "The yard and the keep."),
    TINE_FIELD(setup, navmesh, .type = &tine_nav_level_type, .required = true, .help = "Its ground."),
    TINE_FIELD(setup, hero, .type = &tine_prefab_type, .required = true, .help = "The player, as in the yard."),
    TINE_FIELD(setup, keep_kit, .type = &tine_prefab_type, .required = true,
               .help = "What the hero takes into the keep. Each checkpoint tops the bag up to that."),
    TINE_FIELD(setup, down_seconds, .initial = "3", SECONDS, .help = "From a knock-out to the checkpoint."),
    TINE_FIELD(setup, corpse_seconds, .initial = "3", SECONDS, .help = "That a fallen enemy stays."),
    TINE_FIELD(setup, cheer_seconds, .initial = "3", SECONDS, .help = "From the last enemy's fall to the victory."),
    TINE_FIELD(setup, summon_seconds, .initial = "1", SECONDS, .help = "That a brain spends in its state 'summon'."),
    TINE_FIELD(setup, mercy, SECONDS, .help = "After a hit, nothing hurts the hero for this long."),
    TINE_FIELD(setup, gunshot_noise, .max = 1000, .unit = "m", .help = "How far enemies hear the hero's shots."),
    TINE_LIST(setup, furnishings, furnishing_count, .type = &furnishing_type, .help = "What stands in the level."),
    TINE_LIST(setup, hoards, hoard_count, .type = &hoard_type, .help = "What the chests hold."),
    TINE_LIST(setup, rations, ration_count, .type = &tine_stack_type,
              .help = "The least ammunition with which a hero who has its gun wakes at a checkpoint."),
    TINE_LIST(setup, lessons, lesson_count, .type = &lesson_type, .help = "Of the yard, in order."),
    TINE_LIST(setup, areas, area_count, .type = &area_type, .required = true, .help = "The yard, and those after it."),
};
const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields, .check = check_setup);
