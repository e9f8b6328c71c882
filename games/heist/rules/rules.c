#include <tine/save.h>

#include "systems.h"

static const tine_field raid_fields[] = {
    TINE_FIELD(raid, hero, .help = "The player."),
    TINE_FIELD(raid, phase, .choices = TINE_CHOICES("in_museum", "on_porch", "raiding", "over"),
               .help = "How far it is."),
    TINE_FIELD(raid, ticks_left, .max = 1e8, .help = "On the clock."),
    TINE_FIELD(raid, haul, .help = "The value in the gate's zone."),
    TINE_FIELD(raid, haul_count, .help = "The artefacts there."),
    TINE_FIELD(raid, value_lost, .help = "To knocks, in all."),
    TINE_FIELD(raid, shattered, .help = "Artefacts, in all."),
    TINE_FIELD(raid, startles, .help = "By guardians."),
    TINE_FIELD(raid, zone, .unit = "m", .in_world = true, .help = "The middle of the gate's zone."),
    TINE_FIELD(raid, gate, .unit = "m", .in_world = true, .help = "Where the gate home stands."),
};

static bool raid_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    (void)owner;
    const raid *it = value;
    if (!tine_same(TINE_STATE_OF(world, tine_rooms)->focus, it->hero))
        return tine_complain(complaint, "hero", -1, "the rooms do not follow the hero");
    return tine_check_parts(world, it->hero, TINE_TYPES(&tine_hands_type), "hero", complaint) &&
           tine_check_lacks(world, it->hero, TINE_TYPES(&tine_grabbable_type), "hero", complaint) &&
           tine_check_lasts(world, it->hero, "hero", complaint);
}

const tine_type raid_type = TINE_TYPE(raid, TINE_STATE, "raid", raid_fields, .check_in_world = raid_makes_sense);

static const tine_field chamber_fields[] = {
    TINE_FIELD(chamber, layout, .type = &tine_structure_type, .required = true, .help = "Its floor plan."),
    TINE_FIELD(chamber, style, .type = &tine_structure_style_type, .required = true, .help = "Of its walls."),
    TINE_FIELD(chamber, landmark, .type = &furnishing_type, .help = "What stands in its middle."),
    TINE_FIELD(chamber, depth, .max = MAX_CHAMBERS, .help = "In doors from the hall."),
    TINE_FIELD(chamber, treasury, .help = "Whether it is a deep dead end, with more and richer artefacts."),
    TINE_FIELD(chamber, visited, .help = "Whether the player has been in it."),
    TINE_FIELD(chamber, prize, .help = "The two most valuable things that lay loose in it when it was last live."),
};
static const tine_type chamber_type = TINE_TYPE(chamber, TINE_PLAIN, "chamber", chamber_fields);

static const tine_field tomb_fields[] = {
    TINE_LIST(tomb, chambers, count, .type = &chamber_type, .help = "Row by row."),
};

static bool tomb_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    (void)owner;
    return ((const tomb *)value)->count == TINE_STATE_OF(world, tine_maze)->chamber_count ||
           tine_complain(complaint, "chambers", -1, "its chambers are not those of the maze");
}

const tine_type tomb_type = TINE_TYPE(tomb, TINE_STATE, "tomb", tomb_fields, .check_in_world = tomb_makes_sense);

static const tine_field placed_fields[] = {
    TINE_FIELD(placed, furnishing, .type = &furnishing_type, .required = true, .help = "What it is."),
};
const tine_type placed_type = TINE_TYPE(placed, TINE_COMPONENT, "placed", placed_fields);

static const tine_field artefact_fields[] = {
    TINE_FIELD(artefact, banked, .runtime = true, .help = "Whether it is in the gate's zone."),
};

static bool artefact_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                 tine_complaint *complaint) {
    (void)value;
    return tine_check_parts(world, owner, TINE_TYPES(&tine_resident_type), "artefact", complaint);
}

const tine_type artefact_type =
    TINE_TYPE(artefact, TINE_COMPONENT, "artefact", artefact_fields,
              .needs = TINE_TYPES(&tine_fragile_type, &tine_transform_type, &tine_grabbable_type),
              .check_in_world = artefact_makes_sense);

static const tine_field on_show_fields[] = {
    TINE_FIELD(on_show, kind, .type = &tine_fragile_kind_type, .required = true, .help = "What it is."),
    TINE_FIELD(on_show, value, .help = "As it was rescued."),
};
const tine_type on_show_type = TINE_TYPE(on_show, TINE_COMPONENT, "on_show", on_show_fields);

static const tine_field gear_fields[] = {
    TINE_FIELD(gear, kind, .choices = TINE_CHOICES("torch", "scanner"), .help = "What it does."),
    TINE_FIELD(gear, model, .required = true, .help = "How it looks."),
    TINE_FIELD(gear, range, .initial = "12", .max = 100, .unit = "m", .help = "Of a scanner."),
    TINE_FIELD(gear, cone, .initial = "20", .max = 90, .unit = TINE_DEGREES,
               .help = "From a scanner's axis to its edge."),
    TINE_FIELD(gear, reading, .runtime = true, .help = "What a scanner in a hand points at."),
};
const tine_type gear_type = TINE_TYPE(gear, TINE_COMPONENT, "gear", gear_fields,
                                      .needs = TINE_TYPES(&tine_transform_type, &tine_grabbable_type));

static const tine_field gate_fields[] = {
    TINE_FIELD(gate, radius, .initial = "0.7", .min = 0.3, .max = 5, .unit = "m", .help = "Within which one travels."),
    TINE_FIELD(gate, behind, .initial = "2.3", .max = 5, .unit = "m",
               .help = "The same, for one who has gone through."),
    TINE_FIELD(gate, seconds, .initial = "0.7", .max = 10, .unit = "s", .help = "To stand there first."),
    TINE_FIELD(gate, zone_radius, .initial = "2", .min = 0.5, .max = 6, .unit = "m", .help = "Of the zone for loot."),
    TINE_FIELD(gate, zone_ahead, .initial = "1.25", .max = 5, .unit = "m",
               .help = "From the ring to the zone's middle."),
    TINE_FIELD(gate, table_aside, .initial = "1.3", .max = 5, .unit = "m", .help = "From there to each table."),
    TINE_FIELD(gate, open, .runtime = true, .help = "In the pyramid, whether the quota is met."),
    TINE_FIELD(gate, charge_ticks, .runtime = true, .help = "That the player has stood in it."),
};
const tine_type gate_type =
    TINE_TYPE(gate, TINE_COMPONENT, "gate", gate_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field guardian_fields[] = {
    TINE_FIELD(guardian, pace, .initial = "1.4", .max = 20, .unit = "m/s", .help = "While it roams."),
    TINE_FIELD(guardian, chase_pace, .initial = "2.5", .max = 20, .unit = "m/s", .help = "While it sees the player."),
    TINE_FIELD(guardian, dazzled_pace, .initial = "0.9", .max = 20, .unit = "m/s",
               .help = "In place of that, if the player carries a torch."),
    TINE_FIELD(guardian, turn_rate, .initial = "240", .min = 1, .max = 3600, .unit = "deg/s", .help = "Of its gaze."),
    TINE_FIELD(guardian, reach, .initial = "1.4", .min = 1.25, .max = 10, .unit = "m",
               .help = "Within which it startles."),
    TINE_FIELD(guardian, search_seconds, .initial = "3", .min = 0.1, .max = 60, .unit = "s",
               .help = "Where a lead ends."),
    TINE_FIELD(guardian, startle_seconds, .initial = "1.2", .min = 0.1, .max = 60, .unit = "s", .help = "Of a fright."),
    TINE_FIELD(guardian, sulk_seconds, .initial = "10", .max = 600, .unit = "s", .help = "Of peace after one."),
    TINE_FIELD(guardian, mood, .choices = TINE_CHOICES("roaming", "listening", "chasing", "startling", "sulking"),
               .runtime = true, .help = "What it is doing."),
    TINE_FIELD(guardian, ticks, .runtime = true, .help = "Left of a startle or a sulk."),
    TINE_FIELD(guardian, bound_for, .type = &tine_cell_type, .runtime = true, .help = "The chamber that it roams to."),
    TINE_FIELD(guardian, came_from, .type = &tine_cell_type, .runtime = true, .help = "And the one before."),
    TINE_FIELD(guardian, moving, .runtime = true, .help = "Whether it moved in the last tick."),
};
const tine_type guardian_type = TINE_TYPE(guardian, TINE_COMPONENT, "guardian", guardian_fields,
                                          .needs = TINE_TYPES(&tine_transform_type, &tine_senses_type));
const tine_type happening_type = TINE_EVENT_TYPE(happening);

static const tine_room_plan room_plan = {
    .furnish = furnish_room,
    .kept = {{&tine_fragile_type, "full_value"},
             {&tine_fragile_type, "value"},
             {&artefact_type, "banked"},
             {&tine_body_type, "asleep"}},
};

const tine_rules heist_rules = {
    .name = "heist",
    .setup = &setup_type,
    .types = TINE_TYPES(TINE_MAZE_TYPES, TINE_LEVEL_TYPES, TINE_GRAB_TYPES, TINE_FRAGILE_TYPES, TINE_SENSES_TYPES,
                        TINE_LIGHT_TYPES, &raid_type, &tomb_type, &placed_type, &artefact_type, &on_show_type,
                        &gear_type, &gate_type, &guardian_type, &happening_type),
    .start = begin_in_museum,
    .systems = TINE_SYSTEMS(TINE_GRAB_SYSTEMS, tine_run_fragiles, count_treasure, run_scanners, tine_run_senses,
                            run_guardians, run_gates, run_clock, tine_run_rooms),
    .extensions = {TINE_PHYSICS_EXTENSION, TINE_ROOMS_EXTENSION(&room_plan)},
};
