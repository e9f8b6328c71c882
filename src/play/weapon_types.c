#include "tine/weapon.h"

#include "tine/item.h"
#include "tine/mover.h"
#include "tine/save.h"

static bool check_flight(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_flight *it = value;
    if (it->speed == 0 && (it->lobbed || it->gravity > 0 || it->on_contact != TINE_SHOT_ENDS))
        return tine_complain(complaint, "speed", -1, "a shot that falls, bounces or sticks needs a speed above 0");
    if (it->lobbed && it->gravity == 0)
        return tine_complain(complaint, "lobbed", -1, "a lobbed shot needs a gravity above 0");
    return true;
}

static const tine_field flight_fields[] = {
    TINE_FIELD(tine_flight, speed, .max = 1e4, .unit = "m/s", .help = "0 hits at once; of a lob, over the ground."),
    TINE_FIELD(tine_flight, gravity, .max = 1000, .unit = "m/s2", .help = "How fast it falls."),
    TINE_FIELD(tine_flight, lifetime, .initial = "5", .min = 0.02, .max = 600, .unit = "s",
               .help = "After which it ends, and its blast goes off."),
    TINE_FIELD(tine_flight, lobbed, .help = "Whether it is thrown so as to land on the point aimed at."),
    TINE_FIELD(tine_flight, on_contact, .choices = TINE_CHOICES("ends", "bounces", "sticks"),
               .help = "What it does on meeting something that it does not pierce."),
    TINE_FIELD(tine_flight, bounce, .initial = "0.35", .max = 1, .help = "Share of its speed kept off a surface."),
    TINE_FIELD(tine_flight, grip, .initial = "0.5", .max = 1, .help = "Share of its speed lost along a surface."),
    TINE_FIELD(tine_flight, stuck_seconds, .initial = "10", .max = 600, .unit = "s",
               .help = "How long it stays once stuck, unless it has a blast."),
};
const tine_type tine_flight_type = TINE_TYPE(tine_flight, TINE_PLAIN, "flight", flight_fields, .check = check_flight);

static bool check_weapon(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_weapon *it = value;
    for (int32_t i = 0; i < it->ignore_count; i++)
        if (it->ignores[i] == TINE_LAYER_SCENERY)
            return tine_complain(complaint, "ignores", i, "no shot passes through scenery");
    return true;
}

static const tine_field weapon_fields[] = {
    TINE_FIELD(tine_weapon, harm, .type = &tine_harm_type, .help = "What each pellet does."),
    TINE_FIELD(tine_weapon, blast, .type = &tine_blast_type, .help = "Goes off where a shot ends."),
    TINE_FIELD(tine_weapon, rate, .initial = "4", .min = 0.01, .max = 1000, .unit = "1/s", .help = "Shots a second."),
    TINE_FIELD(tine_weapon, automatic, .help = "Whether it fires for as long as the trigger is held."),
    TINE_FIELD(tine_weapon, pellets, .initial = "1", .min = 1, .max = 100, .help = "In each shot."),
    TINE_FIELD(tine_weapon, spread, .max = 180, .unit = TINE_DEGREES, .help = "The most that one strays to a side."),
    TINE_FIELD(tine_weapon, spread_height, .initial = "1", .max = 1,
               .help = "Share of the spread up and down; a game seen from above wants little."),
    TINE_FIELD(tine_weapon, range, .initial = "50", .min = 0.1, .max = 2000, .unit = "m",
               .help = "From the muzzle; of a lob, the farthest that it is thrown."),
    TINE_FIELD(tine_weapon, pierce, .max = TINE_MAX_PIERCED, .help = "How many targets a shot goes through."),
    TINE_FIELD(tine_weapon, recoil, .max = 100, .unit = "m", .help = "How far a shot shoves the shooter."),
    TINE_FIELD(tine_weapon, ammo, .type = &tine_item_type,
               .help = "Taken from the shooter's inventory; none is no limit."),
    TINE_FIELD(tine_weapon, ammo_per_shot, .initial = "1", .min = 1, .max = 1e6, .help = "How much of it."),
    TINE_LIST(tine_weapon, ignores, ignore_count, .choices = tine_layer_names,
              .help = "Layers that its shots pass through; with none listed, barrier and debris."),
    TINE_FIELD(tine_weapon, projectile, .type = &tine_flight_type, .help = "How its shots fly."),
};
const tine_type tine_weapon_type =
    TINE_TYPE(tine_weapon, TINE_DEFINITION, "weapons", weapon_fields, .check = check_weapon);

static const tine_field gun_fields[] = {
    TINE_FIELD(tine_gun, weapon, .type = &tine_weapon_type, .help = "What it fires."),
    TINE_FIELD(tine_gun, breech, .initial = "[0, 1.2, 0]", .min = -100, .max = 100, .unit = "m",
               .help = "Where shots start: inside the shooter's body."),
    TINE_FIELD(tine_gun, muzzle, .initial = "[0, 1.2, 0.6]", .min = -100, .max = 100, .unit = "m",
               .help = "Where they turn toward the point aimed at."),
    TINE_FIELD(tine_gun, early_press_seconds, .initial = "0.15", .max = 10, .unit = "s",
               .help = "A press this long before it is ready still fires."),
    TINE_FIELD(tine_gun, trigger, .runtime = true, .help = "Whether it is pulled."),
    TINE_FIELD(tine_gun, aim, .unit = "m", .in_world = true, .runtime = true, .help = "The point aimed at."),
    TINE_FIELD(tine_gun, cadence, .type = &tine_cadence_type, .runtime = true, .help = "The wait for the next shot."),
    TINE_FIELD(tine_gun, last_rate, .max = 1000, .unit = "1/s", .runtime = true,
               .help = "Of its last shot; 0 once it has run dry."),
    TINE_FIELD(tine_gun, last_trigger, .runtime = true, .help = "In the last tick."),
    TINE_FIELD(tine_gun, early_press_ticks, .runtime = true, .help = "For which a press still counts."),
};
const tine_type tine_gun_type =
    TINE_TYPE(tine_gun, TINE_COMPONENT, "gun", gun_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field projectile_fields[] = {
    TINE_FIELD(tine_projectile, weapon, .type = &tine_weapon_type, .required = true, .help = "That fired it."),
    TINE_FIELD(tine_projectile, shooter, .runtime = true, .help = "Who fired it."),
    TINE_FIELD(tine_projectile, team, .runtime = true, .help = "The team that it spares."),
    TINE_FIELD(tine_projectile, damage, .max = 1e9, .runtime = true, .help = "What it deals."),
    TINE_FIELD(tine_projectile, velocity, .unit = "m/s", .runtime = true, .help = "Zero while it is stuck."),
    TINE_FIELD(tine_projectile, travel, .unit = "m", .runtime = true, .help = "In the last tick."),
    TINE_FIELD(tine_projectile, range_left, .unit = "m", .runtime = true, .help = "How much farther it may fly."),
    TINE_FIELD(tine_projectile, ticks_left, .runtime = true, .help = "Until it ends."),
    TINE_LIST(tine_projectile, pierced, pierced_count, .runtime = true, .help = "What it has gone through."),
    TINE_FIELD(tine_projectile, spent, .runtime = true, .help = "Whether it has stuck or bounced."),
    TINE_FIELD(tine_projectile, host, .runtime = true, .help = "What it is stuck in."),
    TINE_FIELD(tine_projectile, position_on_host, .unit = "m", .runtime = true, .help = "Along the host's axes."),
    TINE_FIELD(tine_projectile, rotation_on_host, .runtime = true, .help = "As seen from the host."),
};

static bool projectile_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                   tine_complaint *complaint) {
    (void)value;
    return tine_check_lacks(world, owner, TINE_TYPES(&tine_mover_type), "projectile", complaint);
}

const tine_type tine_projectile_type =
    TINE_TYPE(tine_projectile, TINE_COMPONENT, "projectile", projectile_fields, .fleeting = true,
              .needs = TINE_TYPES(&tine_transform_type), .check_in_world = projectile_makes_sense);

const tine_type tine_fire_event_type = TINE_EVENT_TYPE(tine_fire_event);
const tine_type tine_dry_fire_event_type = TINE_EVENT_TYPE(tine_dry_fire_event);
const tine_type tine_tracer_event_type = TINE_EVENT_TYPE(tine_tracer_event);
const tine_type tine_shot_event_type = TINE_EVENT_TYPE(tine_shot_event);
