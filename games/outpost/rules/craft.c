// The craft: its controls, its cannon, and where it may go and land.
#include "systems.h"

#include <stdio.h>

static const float highest_deck = 4, parking_drop = 0.05f;

void park_craft(tine_world *world) {
    const expedition *it = TINE_STATE_OF(world, expedition);
    tine_transform pad = *TINE_GET(world, it->pad, tine_transform);
    tine_hover *hover = TINE_GET(world, it->craft, tine_hover);
    tine_body *body = TINE_GET(world, it->craft, tine_body);
    tine_vec3 deck = tine_raised(pad.position, highest_deck);
    tine_contact hit;
    tine_sweep_point(world, &deck, pad.position, (tine_filter){.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)},
                     &hit);
    hover->lever = 0;
    body->velocity = body->spin = (tine_vec3){0};
    TINE_GET(world, it->craft, tine_flight_log)->count = 0;
    tine_body_teleport(world, it->craft, tine_raised(deck, hover->belly + parking_drop), pad.rotation);
}

void board_craft(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const expedition *it = TINE_STATE_OF(world, expedition);
    tine_hover *hover = TINE_GET(world, it->craft, tine_hover);
    tine_board(world, it->hero, it->craft);
    TINE_GET(world, it->craft, tine_vehicle)->leaving = false;
    hover->lever = tine_lever_for(hover, rules->lift_off);
    tine_set_flag(world, rules->boarded_flag, 1);
}

void spawn_craft(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    const assistance *chosen = &rules->assistance[rules->assists];
    tine_entity craft = TINE_STATE_OF(world, expedition)->craft = tine_spawn_prefab(world, rules->craft);
    tine_hover *hover = TINE_GET(world, craft, tine_hover);
    hover->following *= chosen->following;
    hover->braking *= chosen->braking;
    hover->levelling *= chosen->levelling;
    tine_vec3 camp = site_position(tine_world_data(world), TINE_LOOK_UP(world, site, rules->first_site));
    TINE_STATE_OF(world, expedition)->pad = nearest_pad(world, camp);
}

static tine_entity foe_under(const tine_world *world, tine_ray pointer, float range) {
    tine_entity nearest = {0};
    float closest = tine_cos(TINE_SETUP(world, setup)->lock_angle);
    TINE_EACH (world, foe, it, entity) {
        tine_vec3 middle = tine_middle_of(world, entity);
        float closeness = tine_vec3_dot(tine_vec3_normalize(tine_vec3_sub(middle, pointer.origin)), pointer.direction);
        if (closeness > closest && tine_vec3_distance(middle, hero_position(world)) < range) {
            closest = closeness;
            nearest = entity;
        }
    }
    return nearest;
}

static tine_vec3 ahead_of_foe(const tine_world *world, tine_entity target, const tine_weapon *cannon) {
    tine_vec3 middle = tine_middle_of(world, target);
    float speed = cannon->projectile.speed;
    return tine_along(middle, tine_body_velocity_at(world, target, middle),
                      speed > 0 ? tine_vec3_distance(middle, hero_position(world)) / speed : 0);
}

static void aim_cannon(tine_world *world, const tine_input *input) {
    expedition *it = TINE_STATE_OF(world, expedition);
    tine_turret *turret = TINE_GET(world, it->craft, tine_turret);
    tine_gun *gun = TINE_GET(world, it->craft, tine_gun);
    const tine_weapon *cannon = TINE_LOOK_UP(world, tine_weapon, gun->weapon);
    gun->trigger = tine_held(input, FIRE) || tine_pressed(input, FIRE);
    turret->aiming =
        cannon && isnormal(tine_vec3_length(input->aim_direction)) && isfinite(tine_vec3_length(input->aim_origin));
    it->locked = (tine_entity){0};
    if (!turret->aiming)
        return;
    tine_ray pointer = {input->aim_origin, tine_vec3_normalize(input->aim_direction)};
    it->locked = foe_under(world, pointer, cannon->range);
    turret->aim = it->locked.generation ? ahead_of_foe(world, it->locked, cannon)
                                        : tine_aim_point(world, it->craft, gun->weapon, pointer);
}

void steer_craft(tine_world *world, const tine_input *input) {
    tine_entity craft = TINE_STATE_OF(world, expedition)->craft;
    TINE_GET(world, craft, tine_hover)->stick = (tine_stick){input->move, input->look.x, input->look.y};
    aim_cannon(world, input);
    if (tine_pressed(input, USE))
        tine_leave(world, craft);
}

static const char *cause_against_landing(const tine_world *world, tine_entity craft) {
    const setup *rules = TINE_SETUP(world, setup);
    tine_land land = tine_land_of(world);
    tine_vec3 at = tine_position_of(world, craft);
    if (nearest_foe(world, at, rules->hostile_range).generation)
        return "Enemies near";
    if (structure_at(tine_world_data(world), at).structure)
        return "Roof";
    float room = TINE_GET(world, craft, tine_hover)->radius + rules->plant_margin;
    return tine_land_plants(&land, at, room, NULL, 0) > 0 ? "Vegetation" : "";
}

void judge_ground(tine_world *world) {
    tine_entity craft = TINE_STATE_OF(world, expedition)->craft;
    tine_vehicle *vehicle = TINE_GET(world, craft, tine_vehicle);
    snprintf(vehicle->forbidden, sizeof vehicle->forbidden, "%s", cause_against_landing(world, craft));
}

// The speed at which it may go outward falls to nothing half way through the belt of wind.
void hold_to_bounds(tine_world *world) {
    const setup *rules = TINE_SETUP(world, setup);
    expedition *it = TINE_STATE_OF(world, expedition);
    tine_body *body = TINE_GET(world, it->craft, tine_body);
    tine_vec3 at = tine_flat(tine_position_of(world, it->craft)), outward = tine_vec3_normalize(at);
    float room = (rules->bounds - tine_vec3_length(at)) / rules->shore_wind;
    float allowed = (2 * room - 1) * TINE_GET(world, it->craft, tine_hover)->cruise_speed;
    it->at_edge = room < 1;
    if (it->at_edge)
        body->velocity =
            tine_along(body->velocity, outward, tine_min(allowed - tine_vec3_dot(body->velocity, outward), 0));
}
