#include <tine/save.h>

#include "systems.h"

static const tine_field run_fields[] = {
    TINE_FIELD(run, hero, .help = "The player."),
    TINE_FIELD(run, arm, .max = MAX_ARMS - 1, .help = "The place in the belt that is in hand."),
    TINE_FIELD(run, rooms_entered, .help = "Apart from the first."),
    TINE_FIELD(run, rooms_cleared, .help = "So far."),
    TINE_FIELD(run, defeated, .help = "Enemies, in all."),
    TINE_FIELD(run, crates_broken, .help = "By the hero."),
    TINE_FIELD(run, largest_crowd, .help = "The most enemies that were up at once."),
    TINE_FIELD(run, chain, .max = 1e9, .help = "Enemies defeated in quick succession."),
    TINE_FIELD(run, chain_ticks, .max = 1e6, .help = "Until that ends."),
    TINE_FIELD(run, longest_chain, .help = "So far."),
    TINE_FIELD(run, last_fall, .unit = "m", .in_world = true, .help = "Where the last enemy fell."),
    TINE_FIELD(run, endless, .help = "Whether the player went on after winning."),
};

static bool run_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    (void)owner;
    const run *it = value;
    TINE_EACH (world, tine_room, room, entity)
        if (!tine_check_parts(world, entity, TINE_TYPES(&visit_type), "room", complaint))
            return false;
    if (!tine_same(TINE_STATE_OF(world, tine_rooms)->focus, it->hero))
        return tine_complain(complaint, "hero", -1, "the rooms do not follow the hero");
    return tine_check_lasts(world, it->hero, "hero", complaint) &&
           tine_check_parts(
               world, it->hero,
               TINE_TYPES(&tine_mover_type, &tine_health_type, &tine_gun_type, &tine_dash_type, &tine_inventory_type),
               "hero", complaint) &&
           tine_check_index(it->arm, TINE_SETUP(world, setup)->arm_count, "arm", complaint);
}

const tine_type run_type = TINE_TYPE(run, TINE_STATE, "run", run_fields, .check_in_world = run_makes_sense);

static const tine_field visit_fields[] = {
    TINE_FIELD(visit, entered, .runtime = true, .help = "Whether the hero has been there."),
    TINE_FIELD(visit, cleared, .runtime = true, .help = "Whether its wave is over."),
    TINE_FIELD(visit, layout, .type = &layout_type, .runtime = true, .help = "As the hero found it."),
    TINE_FIELD(visit, wave, .runtime = true, .help = "From 1, in the order of entering."),
    TINE_FIELD(visit, ticks, .runtime = true, .help = "Spent in it since its wave began."),
    TINE_LIST(visit, spawned, group_count, .runtime = true, .help = "Of each group so far."),
};
const tine_type visit_type = TINE_TYPE(visit, TINE_COMPONENT, "visit", visit_fields);

static const tine_field built_fields[] = {
    TINE_FIELD(built, layout, .type = &layout_type, .runtime = true, .help = "Whose walls stand in the room."),
};
const tine_type built_type = TINE_TYPE(built, TINE_COMPONENT, "built", built_fields);

static const tine_field foe_fields[] = {
    TINE_FIELD(foe, points, .initial = "1", .max = 1e6, .help = "For defeating it."),
    TINE_FIELD(foe, drops, .type = &loot_type, .help = "What it may leave."),
};
const tine_type foe_type = TINE_TYPE(foe, TINE_COMPONENT, "foe", foe_fields, .fleeting = true,
                                     .needs = TINE_TYPES(&tine_transform_type, &tine_health_type));

static const tine_field brood_fields[] = {
    TINE_FIELD(brood, young, .type = &group_type, .required = true, .help = "Who comes, each time."),
    TINE_FIELD(brood, radius, .initial = "1.5", .max = 10, .unit = "m", .help = "Of the ring in which they rise."),
};
const tine_type brood_type =
    TINE_TYPE(brood, TINE_COMPONENT, "brood", brood_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field shown_fields[] = {
    TINE_FIELD(shown, look, .type = &look_type, .required = true, .help = "How it looks and sounds."),
};
const tine_type shown_type = TINE_TYPE(shown, TINE_COMPONENT, "shown", shown_fields);
const tine_type happening_type = TINE_EVENT_TYPE(happening);

static const tine_room_plan room_plan = {
    .furnish = furnish_room,
    .note = &visit_type,
    .kept = {{&tine_health_type, "lost"},
             {&tine_breakable_type, "holds"},
             {&tine_body_type, "asleep"},
             {&tine_pickup_type, "items.0.count"}},
};

static void begin_run(tine_world *world) {
    spawn_hero(world);
    *TINE_STATE_OF(world, tine_rooms) =
        (tine_rooms){ROOM_WIDTH, ROOM_DEPTH, .reach = 1, .focus = TINE_STATE_OF(world, run)->hero};
    tine_run_rooms(world);
}

const tine_rules bunker_rules = {
    .name = "bunker",
    .setup = &setup_type,
    .types = TINE_TYPES(TINE_ROOM_TYPES, TINE_LEVEL_TYPES, TINE_NAV_TYPES, TINE_BRAIN_TYPES, TINE_DASH_TYPES,
                        TINE_BREAKABLE_TYPES, TINE_PICKUP_TYPES, TINE_ANIMATOR_TYPES, &run_type, &visit_type,
                        &built_type, &foe_type, &brood_type, &drone_type, &overload_type, &shown_type, &happening_type),
    .start = begin_run,
    .systems = TINE_SYSTEMS(tine_run_rooms, run_waves, steer_hero, tine_run_dashes, tine_run_brains, let_out_broods,
                            tine_run_knock_backs, block_ground_with_resting_props, tine_run_navigation,
                            tine_step_physics, tine_run_movers, fly_drones, tine_run_guns, tine_run_projectiles,
                            work_upgrades, settle_falls_of_explosives, tine_run_explosives, tine_run_breakables,
                            tine_run_senses, tine_run_pickups, part_leftovers, fit_upgrades, wear_chain,
                            settle_falls_and_breaks, tend_hero, tine_run_animators, end_room_or_run),
    .extensions = {TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION, TINE_ROOMS_EXTENSION(&room_plan)},
};
