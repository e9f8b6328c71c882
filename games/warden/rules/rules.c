#include <tine/locomotion.h>
#include <tine/save.h>

#include "systems.h"

static const tine_field quest_fields[] = {
    TINE_FIELD(quest, hero, .help = "The player."),
    TINE_FIELD(quest, locker, .help = "Holds the inventory that is put aside."),
    TINE_FIELD(quest, area, .max = MAX_AREAS - 1, .help = "The farthest that the hero has entered."),
    TINE_FIELD(quest, waves_come, .help = "In that area."),
    TINE_FIELD(quest, cleared, .help = "Whether that area is."),
    TINE_FIELD(quest, lesson, .max = MAX_LESSONS, .help = "How many are done."),
    TINE_LIST(quest, deeds, deed_count, .help = "How often the hero has done each."),
    TINE_FIELD(quest, lives, .help = "With the present one."),
    TINE_FIELD(quest, pause_ticks, .help = "Since a knock-out, or the last enemy's fall."),
    TINE_FIELD(quest, encounters_won, .help = "In the keep."),
    TINE_FIELD(quest, defeated, .help = "Enemies, in all."),
    TINE_FIELD(quest, knock_outs, .help = "Of the hero."),
    TINE_FIELD(quest, falls, .help = "Out of the level."),
    TINE_FIELD(quest, harm_taken, .help = "Health that the hero has lost, in all."),
};

static bool quest_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    (void)owner;
    const quest *it = value;
    const setup *rules = TINE_SETUP(world, setup);
    return tine_check_lasts(world, it->hero, "hero", complaint) &&
           tine_check_lasts(world, it->locker, "locker", complaint) &&
           tine_check_parts(world, it->locker, TINE_TYPES(&tine_inventory_type, &tine_equipment_type), "locker",
                            complaint) &&
           tine_check_parts(world, it->hero,
                            TINE_TYPES(&tine_steering_type, &tine_outfit_type, &tine_dash_type, &tine_melee_type,
                                       &tine_guard_type, &tine_gun_type, &tine_lock_on_type, &tine_equipment_type,
                                       &tine_health_type, &tine_stamina_type, &tine_inventory_type),
                            "hero", complaint) &&
           tine_check_index(it->area, rules->area_count, "area", complaint) &&
           tine_check_index(it->lesson, rules->lesson_count + 1, "lesson", complaint);
}

const tine_type quest_type = TINE_TYPE(quest, TINE_STATE, "quest", quest_fields, .check_in_world = quest_makes_sense);

static const tine_field foe_fields[] = {
    TINE_FIELD(foe, title, .help = "As the player reads it."),
    TINE_FIELD(foe, points, .initial = "1", .max = 1e6, .help = "For defeating it."),
    TINE_FIELD(foe, drops, .type = &tine_prefab_type, .help = "What it may leave."),
    TINE_FIELD(foe, drop_chance, .initial = "1", .max = 1, .help = "That it does."),
    TINE_FIELD(foe, leader, .help = "When it falls, so do all."),
};
const tine_type foe_type = TINE_TYPE(foe, TINE_COMPONENT, "foe", foe_fields, .fleeting = true,
                                     .needs = TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_senses_type));

static const tine_field fixture_fields[] = {
    TINE_FIELD(fixture, kind,
               .choices =
                   TINE_CHOICES("gate", "lever", "door", "chest", "checkpoint", "dummy", "target", "trap", "urn"),
               .help = "What the rules take it for."),
    TINE_FIELD(fixture, area, .runtime = true, .help = "Of its marker."),
    TINE_FIELD(fixture, hard, .runtime = true, .help = "Whether it takes a climb to get to."),
};
const tine_type fixture_type =
    TINE_TYPE(fixture, TINE_COMPONENT, "fixture", fixture_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field shown_fields[] = {
    TINE_FIELD(shown, look, .type = &look_type, .required = true, .help = "How it looks and sounds."),
};
const tine_type shown_type = TINE_TYPE(shown, TINE_COMPONENT, "shown", shown_fields);
const tine_type happening_type = TINE_EVENT_TYPE(happening);

void announce(tine_world *world, occasion what, tine_entity entity, int32_t amount) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_EMIT(world, happening, what, entity, place ? place->position : tine_position_of(world, the_hero(world)),
              amount);
    TINE_STATE_OF(world, tine_standing)->progress_tick = tine_now(world);
}

void score(tine_world *world, occasion what, tine_entity entity, int32_t points) {
    TINE_STATE_OF(world, tine_standing)->score += points;
    announce(world, what, entity, points);
}

static void flinch(tine_world *world) {
    TINE_EACH_EVENT (world, tine_hurt_event, hurt)
        tine_animate_afresh(world, hurt->target, "hit");
    TINE_EACH_EVENT (world, tine_block_event, block)
        if (!block->broke && TINE_GET(world, block->entity, foe))
            tine_animate_afresh(world, block->entity, "block_hit");
}

static void begin_quest(tine_world *world) {
    TINE_STATE_OF(world, quest)->deed_count = DEED_COUNT;
    furnish_keep(world);
    spawn_hero(world);
    begin_encounter(world);
}

const tine_rules warden_rules = {
    .name = "warden",
    .setup = &setup_type,
    .types = TINE_TYPES(TINE_LEVEL_TYPES, TINE_NAV_TYPES, TINE_STEERING_TYPES, TINE_OUTFIT_TYPES, TINE_BRAIN_TYPES,
                        TINE_HAZARD_TYPES, TINE_BREAKABLE_TYPES, TINE_PICKUP_TYPES, &quest_type, &foe_type,
                        &fixture_type, &shown_type, &happening_type),
    .start = begin_quest,
    .systems = TINE_SYSTEMS(
        // Deciding.
        use_belt, tine_steer_heroes, summon_help, tine_run_brains,
        // Moving and striking.
        tine_run_statuses, tine_run_animators, tine_run_poise, tine_run_dashes, tine_run_guards, tine_run_melee,
        tine_run_stamina, tine_run_knock_backs, tine_apply_root_motion, tine_run_navigation, tine_step_physics,
        tine_run_movers, tine_run_guns, tine_run_projectiles, tine_run_hazards,
        // What comes of it.
        tine_run_senses, tine_run_pickups, tine_run_breakables, settle_falls, run_encounter, tend_fixtures, pass_gate,
        tend_hero, teach, tine_run_lock_ons, tine_run_outfits, flinch, tine_animate_heroes, tine_report_motion,
        tine_place_feet),
    .extensions = {TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION},
};
