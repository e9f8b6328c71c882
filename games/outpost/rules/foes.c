// Drones and sentinels. Their turrets aim and fire by themselves.
#include "systems.h"

static const float sleep_share = 1.2f; // of the waking range, so that a nest at its rim does not flicker
static const float patrol_rate = 0.25f, least_clearance = 6, drop_lift = 0.4f;

tine_entity nearest_foe(const tine_world *world, tine_vec3 point, float range) {
    tine_entity nearest = {0};
    TINE_EACH (world, foe, it, entity) {
        float distance = tine_vec3_distance(point, tine_position_of(world, entity));
        if (distance < range) {
            range = distance;
            nearest = entity;
        }
    }
    return nearest;
}

void fill_nests(tine_world *world) {
    tine_random random = tine_random_stream(tine_world_seed(world), NEST_STREAM);
    TINE_EACH (world, nest, it, entity)
        it->waiting = it->least + tine_random_below(&random, it->most - it->least + 1);
}

static void launch(tine_world *world, tine_entity home, nest *it) {
    float turn = tine_random_between(tine_world_random(world), -TINE_PI, TINE_PI);
    for (int32_t i = 0; i < it->waiting; i++) {
        float yaw = turn + 2 * TINE_PI * (float)i / (float)it->waiting;
        tine_vec3 post = tine_along(tine_position_of(world, home), tine_ahead_of(yaw), it->patrol_radius);
        post.y = tine_max(post.y, on_the_ground(world, post).y);
        tine_entity drone = spawn_at(world, it->drone, post, yaw);
        foe *guard = TINE_GET(world, drone, foe);
        guard->nest = home;
        TINE_GET(world, drone, tine_transform)->position.y += guard->height;
    }
    it->waiting = 0;
}

void run_nests(tine_world *world) {
    tine_vec3 hero = hero_position(world);
    TINE_EACH (world, nest, it, home)
        if (it->waiting > 0 && tine_flat_distance(hero, tine_position_of(world, home)) < it->wake_range)
            launch(world, home, it);
    TINE_EACH (world, foe, guard, drone) {
        nest *home = TINE_GET(world, guard->nest, nest);
        if (home && tine_flat_distance(hero, tine_position_of(world, guard->nest)) > sleep_share * home->wake_range) {
            home->waiting++;
            tine_destroy(world, drone);
        }
    }
}

static tine_vec3 post_round(const tine_world *world, tine_entity drone, tine_vec3 middle, float radius) {
    float turn = patrol_rate * tine_tick_seconds(world) * (float)tine_now(world) + 2.4f * (float)drone.index;
    return tine_along(middle, tine_ahead_of(turn), radius);
}

void fly_drone_to(tine_world *world, tine_entity drone, tine_vec3 to, float height) {
    tine_course course = {
        .to = to,
        .clearance = tine_max(height - on_the_ground(world, tine_position_of(world, drone)).y, least_clearance)};
    tine_hover *hover = TINE_GET(world, drone, tine_hover);
    hover->stick = tine_pilot(world, drone, &course);
    hover->lever = tine_max(hover->lever, tine_lever_for(hover, course.clearance));
}

void fly_drones(tine_world *world) {
    TINE_EACH (world, foe, guard, drone) {
        const nest *home = TINE_GET(world, guard->nest, nest);
        if (!home)
            continue;
        const tine_senses *senses = TINE_GET(world, drone, tine_senses);
        tine_vec3 middle = tine_position_of(world, guard->nest);
        bool chases = tine_is_alert(senses) && tine_flat_distance(senses->last_known, middle) < home->leash;
        fly_drone_to(world, drone,
                     chases ? post_round(world, drone, senses->last_known, guard->stand_off)
                            : post_round(world, drone, middle, home->patrol_radius),
                     middle.y + guard->height);
    }
}

void remove_fallen_foes(tine_world *world) {
    TINE_EACH (world, foe, it, entity) {
        if (!tine_is_dead(world, entity))
            continue;
        tine_vec3 middle = tine_middle_of(world, entity);
        TINE_EMIT(world, happening, FOE_FELL, entity, middle, it->points);
        if (it->drops.id)
            spawn_at(world, it->drops, tine_raised(on_the_ground(world, middle), drop_lift), 0);
        tine_destroy(world, entity);
    }
}
