// The field tables of the state and the components.
#include <tine/save.h>

#include "rules.h"

#define METRES .max = 1e4, .unit = "m"
#define SECONDS .max = 3600, .unit = "s"

static const tine_field expedition_fields[] = {
    TINE_FIELD(expedition, hero, .help = "The player."),
    TINE_FIELD(expedition, craft, .help = "What the player flies."),
    TINE_FIELD(expedition, pad, .type = &prop_type, .required = true, .help = "The last that it rested on."),
    TINE_FIELD(expedition, locked, .help = "The foe that its cannon follows."),
    TINE_FIELD(expedition, scan_ticks, .help = "Until the scanner is ready."),
    TINE_FIELD(expedition, recall_ticks, .help = "For which recall has been held."),
    TINE_FIELD(expedition, rescue_ticks, .help = "Left of a mishap."),
    TINE_FIELD(expedition, unhurt_ticks, .help = "Since the last hurt."),
    TINE_FIELD(expedition, cause, .choices = cause_names, .help = "Of that."),
    TINE_FIELD(expedition, at_edge, .help = "Whether the craft is being turned back."),
    TINE_FIELD(expedition, song, .help = "Stones that have sung in order."),
    TINE_FIELD(expedition, mark, .unit = "m", .in_world = true, .help = "Where the hero last got to."),
    TINE_FIELD(expedition, farthest, .unit = "m", .help = "That the hero has been from the middle."),
    TINE_FIELD(expedition, stories_told, .help = "So far."),
    TINE_FIELD(expedition, places_reached, .help = "So far."),
    TINE_FIELD(expedition, materials_found, .help = "Apart from those that were dropped."),
    TINE_FIELD(expedition, gear_built, .help = "So far."),
    TINE_FIELD(expedition, defeated, .help = "Drones and sentinels."),
    TINE_FIELD(expedition, hoops, .max = 1e6, .help = "That have been flown through."),
    TINE_FIELD(expedition, mishaps, .help = "Apart from recalls."),
    TINE_FIELD(expedition, materials_placed, .help = "At the start."),
    TINE_FIELD(expedition, lying_worth, .help = "The points for those that still lie there."),
    TINE_FIELD(expedition, endless, .help = "Whether the player flew on after the end."),
    TINE_FIELD(expedition, hunters_due, .max = 1000, .help = "That wait for the craft to take off."),
    TINE_FIELD(expedition, hunt_ticks, .max = 1e7, .help = "In the air, until they come."),
    TINE_FIELD(expedition, finale_ticks, .max = 1e8, .help = "Since the last story was told."),
};

static bool expedition_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                   tine_complaint *complaint) {
    (void)owner;
    const expedition *it = value;
    if (TINE_COUNT(world, tine_ground) != 1)
        return tine_complain(complaint, NULL, -1, "there must be one ground");
    if (!TINE_GET(world, it->hero, tine_mover) == !TINE_GET(world, it->hero, tine_rider))
        return tine_complain(complaint, "hero", -1, "the hero either walks or rides");
    const tine_rider *rider = TINE_GET(world, it->hero, tine_rider);
    if (rider && !tine_same(rider->vehicle, it->craft))
        return tine_complain(complaint, "hero", -1, "the hero rides only the craft");
    if (!tine_check_lasts(world, it->hero, "hero", complaint) ||
        !tine_check_lasts(world, it->craft, "craft", complaint))
        return false;
    return tine_check_parts(world, it->hero,
                            TINE_TYPES(&tine_first_person_type, &tine_lamp_type, &tine_collector_type,
                                       &tine_health_type, &tine_inventory_type),
                            "hero", complaint) &&
           tine_check_parts(world, it->craft,
                            TINE_TYPES(&tine_vehicle_type, &tine_turret_type, &tine_flight_log_type, &tine_health_type),
                            "craft", complaint);
}

const tine_type expedition_type =
    TINE_TYPE(expedition, TINE_STATE, "expedition", expedition_fields, .check_in_world = expedition_makes_sense);

static const tine_field logbook_fields[] = {
    TINE_FIELD(logbook, walked, .max = 1e9, .unit = "m", .help = "In all."),
    TINE_FIELD(logbook, flown, .max = 1e9, .unit = "m", .help = "In all."),
    TINE_FIELD(logbook, turned, .max = 1e9, .unit = "s", .help = "For which the pedals have been held."),
    TINE_FIELD(logbook, highest, .max = 1e9, .unit = "m", .help = "The greatest clearance that has been set."),
    TINE_FIELD(logbook, landed_after, .max = 1e9, .unit = "m", .help = "What had been flown, when last on foot."),
    TINE_FIELD(logbook, fired, .help = "Whether the cannon has been."),
    TINE_FIELD(logbook, ran, .help = "Whether the hero has."),
    TINE_FIELD(logbook, read, .help = "Whether the journal has been opened."),
};
const tine_type logbook_type = TINE_TYPE(logbook, TINE_STATE, "logbook", logbook_fields);

static const tine_field weather_fields[] = {
    TINE_FIELD(weather, breeze, .unit = "m/s", .help = "Between gusts."),
    TINE_FIELD(weather, storm, .help = "Where the hero is."),
};
const tine_type weather_type = TINE_TYPE(weather, TINE_STATE, "weather", weather_fields);

static const tine_field shown_fields[] = {
    TINE_FIELD(shown, look, .type = &look_type, .required = true, .help = "How it looks and sounds."),
};
const tine_type shown_type = TINE_TYPE(shown, TINE_COMPONENT, "shown", shown_fields);

static const tine_field solid_fields[] = {
    TINE_FIELD(solid, level, .type = &tine_level_type, .required = true,
               .help = "Whose colliders it gets at the start."),
};
const tine_type solid_type =
    TINE_TYPE(solid, TINE_COMPONENT, "solid", solid_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field prop_fields[] = {
    TINE_FIELD(prop, pad_radius, METRES, .help = "Above 0, it is a landing pad."),
    TINE_FIELD(prop, portable, .help = "It is gone once it has been used."),
    TINE_FIELD(prop, bench, .help = "Gear is built beside it."),
    TINE_FIELD(prop, note, .max = 100, .help = "Above 0, it is a singing stone, and this is its turn."),
    TINE_FIELD(prop, wakes_by, .type = &tine_story_flag_type, .help = "Its interactable is switched on by this."),
    TINE_FIELD(prop, circuit, .type = &tine_circuit_type, .help = "Goes live when it is switched on."),
    TINE_FIELD(prop, text, .help = "Shown when it is used."),
};
const tine_type prop_type =
    TINE_TYPE(prop, TINE_COMPONENT, "prop", prop_fields, .fleeting = true, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field door_fields[] = {
    TINE_FIELD(door, circuit, .type = &tine_circuit_type, .required = true, .help = "That works it."),
    TINE_FIELD(door, sealed, .help = "Without power it stays shut. Any other stands open."),
    TINE_FIELD(door, reach, .initial = "4.5", .min = 2.5, METRES, .help = "From which the hero opens it."),
    TINE_FIELD(door, seconds, .initial = "0.3", .min = 0.01, SECONDS, .help = "That it takes to slide."),
    TINE_FIELD(door, width, .initial = "2", .min = 0.1, .max = 100, .unit = "m", .help = "Of the way that it blocks."),
    TINE_FIELD(door, height, .initial = "2.6", .min = 0.1, .max = 100, .unit = "m", .help = "Likewise."),
    TINE_FIELD(door, shut, .runtime = true, .max = 1, .help = "How far."),
    TINE_FIELD(door, called, .runtime = true, .help = "Whether the hero is within reach."),
};

// Its body comes and goes.
static bool door_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    (void)value;
    return tine_check_lacks(world, owner, TINE_TYPES(&tine_hover_type), "door", complaint);
}

const tine_type door_type = TINE_TYPE(door, TINE_COMPONENT, "door", door_fields,
                                      .needs = TINE_TYPES(&tine_transform_type), .check_in_world = door_makes_sense);

static const tine_field hoop_fields[] = {
    TINE_FIELD(hoop, radius, .initial = "9", METRES, .help = "From its middle, within which the craft is through."),
    TINE_FIELD(hoop, mends, .max = 1e6, .help = "Health that the craft regains."),
    TINE_FIELD(hoop, points, .max = 1e6, .help = "For flying through. It is then gone."),
};
const tine_type hoop_type =
    TINE_TYPE(hoop, TINE_COMPONENT, "hoop", hoop_fields, .fleeting = true, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field companion_fields[] = {
    TINE_FIELD(companion, heel, .initial = "2", METRES, .help = "That it keeps from the hero."),
    TINE_FIELD(companion, speed, .initial = "8", .max = 1000, .unit = "m/s", .help = "The fastest that it trots."),
    TINE_FIELD(companion, seat, .unit = "m", .help = "On the craft."),
};
const tine_type companion_type =
    TINE_TYPE(companion, TINE_COMPONENT, "companion", companion_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field deposit_fields[] = {
    TINE_FIELD(deposit, grade, .runtime = true, .max = MAX_GRADES - 1, .help = "Its place among the grades."),
    TINE_FIELD(deposit, light, .runtime = true, .help = "That reached it at the start."),
};

static bool deposit_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                tine_complaint *complaint) {
    (void)owner;
    return tine_check_index(((const deposit *)value)->grade, TINE_SETUP(world, setup)->grade_count, "grade", complaint);
}

const tine_type deposit_type =
    TINE_TYPE(deposit, TINE_COMPONENT, "deposit", deposit_fields, .fleeting = true,
              .check_in_world = deposit_makes_sense, .needs = TINE_TYPES(&tine_transform_type));

static bool check_foe(const void *value, const tine_data *data, tine_complaint *complaint) {
    return check_parts(data, ((const foe *)value)->drops, false, "drops", complaint);
}

static const tine_field foe_fields[] = {
    TINE_FIELD(foe, points, .max = 1e6, .help = "For stopping it."),
    TINE_FIELD(foe, drops, .type = &tine_prefab_type, .help = "Left on the ground below it."),
    TINE_FIELD(foe, nest, .runtime = true, .help = "That a drone guards."),
    TINE_FIELD(foe, hunts, .runtime = true, .help = "Whether it was sent after the craft."),
    TINE_FIELD(foe, stand_off, .initial = "30", METRES, .help = "That a drone keeps from its target."),
    TINE_FIELD(foe, height, .initial = "10", METRES,
               .help = "That a drone keeps over its nest, or a hunter over the craft."),
};

static bool foe_makes_sense(const void *value, const tine_world *world, tine_entity owner, tine_complaint *complaint) {
    const foe *it = value;
    bool flies = it->hunts || it->nest.generation;
    return !flies || tine_check_parts(world, owner, TINE_TYPES(&tine_senses_type, &tine_hover_type), "foe", complaint);
}

const tine_type foe_type = TINE_TYPE(foe, TINE_COMPONENT, "foe", foe_fields, .fleeting = true, .check = check_foe,
                                     .check_in_world = foe_makes_sense, .needs = TINE_TYPES(&tine_transform_type));

static bool check_nest(const void *value, const tine_data *data, tine_complaint *complaint) {
    const nest *it = value;
    if (it->most < it->least)
        return tine_complain(complaint, "most", -1, "'most' is at least 'least'");
    return check_drone(data, it->drone, "drone", complaint);
}

static const tine_field nest_fields[] = {
    TINE_FIELD(nest, drone, .type = &tine_prefab_type, .required = true, .help = "What guards it."),
    TINE_FIELD(nest, least, .initial = "1", .max = 20, .help = "The fewest that a seed may bring."),
    TINE_FIELD(nest, most, .initial = "1", .max = 20, .help = "And the most."),
    TINE_FIELD(nest, wake_range, .initial = "400", METRES, .help = "They fly while the hero is this near."),
    TINE_FIELD(nest, leash, .initial = "150", METRES, .help = "They chase nobody farther from it."),
    TINE_FIELD(nest, patrol_radius, .initial = "30", METRES, .help = "Of their round."),
    TINE_FIELD(nest, waiting, .runtime = true, .max = 20, .help = "Those that are not in the air."),
};
const tine_type nest_type = TINE_TYPE(nest, TINE_COMPONENT, "nest", nest_fields, .check = check_nest,
                                      .needs = TINE_TYPES(&tine_transform_type));

static const tine_field geyser_fields[] = {
    TINE_FIELD(geyser, period, .initial = "6", .min = 0.1, SECONDS, .help = "From one eruption to the next."),
    TINE_FIELD(geyser, warning, .initial = "1", SECONDS, .help = "Before each."),
    TINE_FIELD(geyser, eruption, .initial = "2", SECONDS, .help = "For which it hurts."),
};
const tine_type geyser_type =
    TINE_TYPE(geyser, TINE_COMPONENT, "geyser", geyser_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field storm_fields[] = {
    TINE_FIELD(storm, radius, .initial = "150", METRES, .help = "Of its full strength."),
    TINE_FIELD(storm, edge, .initial = "100", .min = 1, METRES, .help = "Over which it fades beyond that."),
    TINE_FIELD(storm, wind, .max = 100, .unit = "m/s", .help = "Round its middle."),
    TINE_FIELD(storm, interval, .initial = "4", .min = 0.1, SECONDS, .help = "Between strikes, on average."),
    TINE_FIELD(storm, warning, .initial = "1.5", .min = 0.1, SECONDS, .help = "Before each."),
    TINE_FIELD(storm, scatter, METRES, .help = "How far from the hero one may gather."),
    TINE_FIELD(storm, strike_radius, METRES, .help = "Within which it hurts, at any height."),
    TINE_FIELD(storm, damage, .max = 1e6, .help = "Of a strike."),
    TINE_FIELD(storm, ends_by, .type = &tine_story_flag_type, .required = true, .help = "What stops it."),
    TINE_FIELD(storm, strength, .initial = "1", .runtime = true, .help = "Falls to 0 once it has ended."),
    TINE_FIELD(storm, ticks, .runtime = true, .help = "Until the next warning or strike."),
    TINE_FIELD(storm, charged, .runtime = true, .help = "Whether that is a strike."),
    TINE_FIELD(storm, target, .unit = "m", .runtime = true, .in_world = true, .help = "Of that."),
};
const tine_type storm_type =
    TINE_TYPE(storm, TINE_COMPONENT, "storm", storm_fields, .needs = TINE_TYPES(&tine_transform_type));

const tine_type happening_type = TINE_EVENT_TYPE(happening);
