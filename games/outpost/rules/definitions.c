#include "definitions.h"

#include "rules.h"

#define PREFAB .type = &tine_prefab_type, .required = true
#define METRES .max = 1e5, .unit = "m"
#define SECONDS .max = 3600, .unit = "s"

const char *const cause_names[] = {"crashed",    "shot",     "struck",     "scalded", "fell",
                                   "swept_away", "recalled", "overturned", "ditched", NULL};

static bool check_fixture(const void *value, const tine_data *data, tine_complaint *complaint) {
    return check_parts(data, ((const fixture *)value)->prefab, false, "prefab", complaint);
}

static const tine_field fixture_fields[] = {
    TINE_FIELD(fixture, prefab, PREFAB, .help = "What stands there."),
    TINE_FIELD(fixture, at, .unit = "m", .help = "East of the site, above the ground, and south of the site."),
    TINE_FIELD(fixture, yaw, .unit = TINE_DEGREES, .help = "At 0 it faces south, and at 90 east."),
    TINE_FIELD(fixture, scale, .initial = "1", .min = 0.01, .max = 100, .help = "Multiplies its size."),
};
static const tine_type fixture_type = TINE_TYPE(fixture, TINE_PLAIN, "fixture", fixture_fields, .check = check_fixture);

static bool check_site(const void *value, const tine_data *data, tine_complaint *complaint) {
    const site *it = value;
    const tine_terrain *terrain = TINE_DEF(data, tine_terrain, ((const setup *)tine_data_setup(data))->terrain);
    if (terrain && tine_terrain_find_feature(terrain, it->feature) < 0)
        return tine_complain(complaint, "feature", -1, "the terrain has no feature '%s'", it->feature);
    const tine_structure *plan = TINE_DEF(data, tine_structure, it->structure);
    for (int32_t i = 0; plan && i < plan->legend_count; i++)
        if (!check_parts(data, plan->legend[i].prefab, false, "structure", complaint))
            return false;
    return it->structure.id || it->deposits_inside == 0 ||
           tine_complain(complaint, "deposits_inside", -1, "there is no structure for them to be in");
}

static const tine_field site_fields[] = {
    TINE_FIELD(site, feature, .required = true, .help = "Of the terrain. The site is at its first point."),
    TINE_FIELD(site, place, .type = &tine_place_type, .help = "That stories and the map know it as."),
    TINE_FIELD(site, place_at, .min = -1e4, .max = 1e4, .unit = "m", .help = "Where that is marked, from the site."),
    TINE_FIELD(site, structure, .type = &tine_structure_type, .help = "Built with its middle there."),
    TINE_LIST(site, fixtures, fixture_count, .type = &fixture_type, .help = "What stands about it."),
    TINE_FIELD(site, deposits, .max = 200, .help = "Materials that lie about the feature's points, and between them."),
    TINE_FIELD(site, deposits_inside, .max = 200, .help = "And in the structure."),
    TINE_FIELD(site, spread, .initial = "30", METRES, .help = "How far off those outside may lie."),
};
const tine_type site_type = TINE_TYPE(site, TINE_DEFINITION, "sites", site_fields, .check = check_site);

static bool check_grade(const void *value, const tine_data *data, tine_complaint *complaint) {
    tine_ref prefab = ((const grade *)value)->prefab;
    const tine_pickup *pickup = tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), &tine_pickup_type);
    if (!pickup || pickup->item_count == 0)
        return tine_complain(complaint, "prefab", -1, "the prefab '%s' needs a 'pickup' with an item",
                             tine_data_name(data, prefab.id));
    return check_parts(data, prefab, false, "prefab", complaint);
}

static const tine_field grade_fields[] = {
    TINE_FIELD(grade, prefab, PREFAB, .help = "A pickup of the material."),
    TINE_FIELD(grade, below, .initial = "1000", .max = 1000, .help = "It forms where less light than this falls."),
    TINE_FIELD(grade, points, .max = 1e6, .help = "For finding one."),
};
static const tine_type grade_type = TINE_TYPE(grade, TINE_PLAIN, "grade", grade_fields, .check = check_grade);

static const tine_field assistance_fields[] = {
    TINE_FIELD(assistance, following, .initial = "1", .max = 1, .help = "Multiplies that assist of the craft."),
    TINE_FIELD(assistance, braking, .initial = "1", .max = 1, .help = "Likewise."),
    TINE_FIELD(assistance, levelling, .initial = "1", .max = 1, .help = "Likewise."),
    TINE_FIELD(assistance, bonus, .max = 10, .help = "The share that is added to the score on winning."),
};
static const tine_type assistance_type = TINE_TYPE(assistance, TINE_PLAIN, "assistance", assistance_fields);

static const tine_field alert_fields[] = {
    TINE_FIELD(alert, hunters, .max = 20, .help = "That come for the craft on its next flight."),
    TINE_FIELD(alert, guards, .max = 20, .help = "That join each nest which still has any."),
};
static const tine_type alert_type = TINE_TYPE(alert, TINE_PLAIN, "alert", alert_fields);

static const tine_field points_fields[] = {
    TINE_FIELD(points, story, .max = 1e6, .help = "For each that is told."),
    TINE_FIELD(points, place, .max = 1e6, .help = "For each that is reached."),
    TINE_FIELD(points, gear, .max = 1e6, .help = "For each piece that is built."),
    TINE_FIELD(points, mishap, .max = 1e6, .help = "Taken for each."),
    TINE_FIELD(points, minute_saved, .max = 1e6, .help = "For each by which a win is under par."),
    TINE_FIELD(points, par, .max = 1000, .unit = "min", .help = "For all the stories."),
};
static const tine_type points_type = TINE_TYPE(points, TINE_PLAIN, "points", points_fields);

static bool has_pad(const tine_data *data, const site *it) {
    for (int32_t i = 0; i < it->fixture_count; i++) {
        const prop *part = tine_prefab_part(TINE_DEF(data, tine_prefab, it->fixtures[i].prefab), &prop_type);
        if (part && part->pad_radius > 0)
            return true;
    }
    return false;
}

static bool check_setup(const void *value, const tine_data *data, tine_complaint *complaint) {
    const setup *it = value;
    if (it->assistance_count != ASSISTS_COUNT)
        return tine_complain(complaint, "assistance", -1, "give three: for full, light and no assists");
    if (it->alert_count > 0 && !it->hunter.id)
        return tine_complain(complaint, "alerts", -1, "alerts need a 'hunter'");
    if (it->hunt_range <= it->hunt_from)
        return tine_complain(complaint, "hunt_range", -1, "'hunt_range' is more than 'hunt_from'");
    if (it->hunter.id && !check_drone(data, it->hunter, "hunter", complaint))
        return false;
    for (int32_t i = 1; i < it->grade_count; i++)
        if (it->grades[i].below >= it->grades[i - 1].below)
            return tine_complain(complaint, "grades", i, "each forms in less light than the one before");
    if (!has_pad(data, TINE_DEF(data, site, it->first_site)))
        return tine_complain(complaint, "first_site", -1, "it has no pad for the craft");
    return tine_check_prefab(data, it->hero,
                             TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_mover_type,
                                        &tine_first_person_type, &tine_inventory_type, &tine_collector_type,
                                        &tine_lamp_type),
                             "hero", complaint) &&
           tine_check_prefab(data, it->craft,
                             TINE_TYPES(&tine_transform_type, &tine_health_type, &tine_body_type, &tine_hover_type,
                                        &tine_vehicle_type, &tine_flight_log_type, &tine_gun_type, &tine_turret_type),
                             "craft", complaint) &&
           check_parts(data, it->hero, true, "hero", complaint) &&
           check_parts(data, it->craft, true, "craft", complaint);
}

#define ROW(...) TINE_FIELD(setup, __VA_ARGS__)
#define STAT .type = &tine_stat_type, .required = true
#define FLAG .type = &tine_story_flag_type, .required = true
static const tine_field setup_fields[] = {
    ROW(assists, .choices = TINE_CHOICES("full", "light", "no"), .help = "Picks one row of the assistance."),
    TINE_LIST(setup, assistance, assistance_count, .type = &assistance_type, .help = "For full, light and no assists."),
    ROW(terrain, .type = &tine_terrain_type, .required = true, .help = "The island."),
    ROW(first_site, .type = &site_type, .required = true, .help = "Where it begins, with the craft on the pad."),
    ROW(bounds, .initial = "1000", .min = 10, METRES, .help = "From the middle, beyond which nothing flies."),
    ROW(shore_wind, .initial = "100", .min = 1, METRES, .help = "The belt inside that, which turns the craft back."),
    ROW(daylight, .type = &tine_daylight_type, .help = "By which materials are placed. Keep the picture's the same."),
    ROW(breeze, .max = 50, .unit = "m/s", .help = "The least and the most that a seed may bring."),
    ROW(gust_seconds, .initial = "9", .min = 0.1, SECONDS, .help = "From one gust to the next."),
    ROW(hero, PREFAB, .help = "The player."),
    ROW(craft, PREFAB, .help = "What the player flies."),
    ROW(hero_at, .unit = "m", .help = "From the first site. The hero begins there, facing the craft."),
    ROW(lift_off, METRES, .help = "The clearance that the craft rises to as it is boarded."),
    ROW(lock_angle, .max = 45, .unit = TINE_DEGREES, .help = "The cannon follows a foe this near to the pointer."),
    ROW(plant_margin, METRES, .help = "Plants this near to the hull forbid landing."),
    ROW(hostile_range, METRES, .help = "And so do foes this near."),
    ROW(scan_range, .initial = "100", METRES, .help = "Of the first scanner."),
    ROW(scan_seconds, .initial = "3", SECONDS, .help = "From one pulse to the next."),
    ROW(scoop_range, METRES, .help = "From which the craft draws materials in."),
    ROW(bench_range, .initial = "4", METRES, .help = "Within which a workbench can be used."),
    ROW(lamp_stat, STAT, .help = "Changes the lamp's range, and its strength by the square."),
    ROW(scanner_stat, STAT, .help = "Changes the scanner's range."),
    ROW(hull_stat, STAT, .help = "Changes the craft's health."),
    ROW(boarded_flag, FLAG, .help = "Set on boarding."),
    ROW(scanned_flag, FLAG, .help = "Set by a pulse."),
    ROW(song_flag, FLAG, .help = "Counts the stones that have sung in order."),
    TINE_LIST(setup, grades, grade_count, .type = &grade_type, .required = true, .help = "The commonest first."),
    ROW(wading_depth, .initial = "1.2", METRES, .help = "Deeper water sweeps the hero away."),
    ROW(safe_fall, .initial = "18", .max = 1000, .unit = "m/s", .help = "A slower landing on foot does no harm."),
    ROW(fall_damage, .max = 1e6, .help = "For each m/s beyond that."),
    ROW(mending, .max = 1e6, .unit = "1/s", .help = "Health that hero and craft regain."),
    ROW(pad_mending, .max = 1e6, .unit = "1/s", .help = "And the craft on a pad."),
    ROW(mending_delay, SECONDS, .help = "After a hurt."),
    ROW(rescue_seconds, .initial = "3", .min = 0.1, SECONDS, .help = "From a mishap to the pad."),
    ROW(recall_seconds, .initial = "1", .min = 0.1, SECONDS, .help = "For which recall must be held."),
    ROW(mercy, SECONDS, .help = "After a rescue, nothing hurts for this long."),
    ROW(dropped, .max = 100, .help = "Of the commonest material, left where a mishap happened."),
    ROW(rescues, .initial = "4", .max = 1000, .help = "At the start. A mishap with none left loses the game."),
    ROW(rescues_a_story, .initial = "1", .max = 1000, .help = "Earned by each that is told."),
    TINE_LIST(setup, alerts, alert_count, .type = &alert_type, .help = "After the first story, the second, and so on."),
    ROW(hunter, .type = &tine_prefab_type, .help = "The drone that an alert sends."),
    ROW(hunt_delay, .initial = "4", SECONDS, .help = "In the air, before hunters come."),
    ROW(hunt_again, .initial = "20", SECONDS, .help = "And before those that were shaken off come back."),
    ROW(hunt_from, .initial = "220", .min = 10, METRES, .help = "How far ahead of the craft they appear."),
    ROW(hunt_range, .initial = "320", .min = 10, METRES, .help = "Beyond which they are shaken off."),
    ROW(finale_seconds, .initial = "10", .max = 50, .unit = "s", .help = "From the last story's end to the win."),
    ROW(points, .type = &points_type, .help = "The score."),
};
const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields, .check = check_setup);
