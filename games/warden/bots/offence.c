// Whom to attack, and with what.
#include "squire.h"

static const float sword_distance = 2.4f, lock_distance = 9, gun_distance = 20;

static bool is_in_sight(const squire *it, tine_entity enemy) {
    tine_filter cover = {~(TINE_LAYER_BIT(TINE_LAYER_SCENERY) | TINE_LAYER_BIT(TINE_LAYER_PROP)), .skip = {enemy}};
    return !tine_cast_ray(it->world, eye_of(it), tine_middle_of(it->world, enemy), cover, NULL);
}

// By the length of the walk, so that going round a wall never changes its mind.
tine_entity choose_foe(const squire *it) {
    const lesson *taught = lesson_now(it->world);
    tine_entity best = {0};
    float least = INFINITY;
    TINE_EACH (it->world, foe, each, entity) {
        if (taught && taught->deed != DEED_CLEAR && !tine_is_alert(TINE_GET(it->world, entity, tine_senses)))
            continue;
        const tine_mind *mind = TINE_GET(it->world, entity, tine_mind);
        bool heals = mind && TINE_LOOK_UP(it->world, tine_brain, mind->brain)->ally_range > 0;
        float urgency = (tine_same(entity, TINE_GET(it->world, it->hero, tine_lock_on)->target) ? 2.5f : 0) +
                        (it->skill.thorough ? (heals ? 8.0f : 0) - (each->leader ? 8.0f : 0) : 0);
        tine_vec3 place = tine_position_of(it->world, entity);
        tine_nav_path path;
        if (tine_vec3_distance(place, it->position) - urgency >= least)
            continue;
        bool joined = tine_nav_find_path(it->world, it->position, place, &path) == TINE_NAV_ARRIVED;
        float cost = (joined ? path.length : tine_vec3_distance(place, it->position)) - urgency;
        best = cost < least ? entity : best;
        least = tine_min(cost, least);
    }
    return best;
}

void lock_on(squire *it, tine_entity enemy) {
    tine_entity locked = TINE_GET(it->world, it->hero, tine_lock_on)->target;
    if (enemy.generation)
        it->view = tine_flat_way(it->position, tine_position_of(it->world, enemy));
    if (locked.generation ? !tine_same(locked, enemy)
                          : enemy.generation && tine_same(enemy, tine_enemy_toward(it->world, it->hero, it->view,
                                                                                   TINE_PI, lock_distance)))
        press(it, TINE_HERO_LOCK);
}

void shoot(squire *it, tine_vec3 point) {
    tine_quat stray = tine_quat_from_yaw((2 * tine_bot_whim(it->world, 0.5f, 2) - 1) * it->skill.aim_error);
    it->view = tine_quat_rotate(stray, tine_vec3_sub(point, eye_of(it)));
    hold(it, TINE_HERO_AIM);
    if (!TINE_GET(it->world, it->hero, tine_steering)->aiming || !tine_faces(it->world, it->hero, it->view, 0.2f))
        return;
    const tine_weapon *weapon = TINE_LOOK_UP(it->world, tine_weapon, TINE_GET(it->world, it->hero, tine_gun)->weapon);
    if (weapon->automatic)
        hold(it, TINE_HERO_ATTACK);
    else if (tine_now(it->world) % 30 == 0)
        press(it, TINE_HERO_ATTACK);
}

void strike(squire *it, tine_entity enemy) {
    tine_vec3 place = tine_position_of(it->world, enemy);
    const tine_body *body = TINE_GET(it->world, enemy, tine_body);
    if (tine_vec3_distance(place, it->position) - (body ? body->shape.radius : 0) > sword_distance ||
        !is_in_sight(it, enemy)) {
        travel(it, place);
        return;
    }
    it->way = tine_flat_way(it->position, place);
    if (tine_now(it->world) % 10 == 0)
        press(it, TINE_HERO_ATTACK);
}

// Damage a second, as far as it will land.
static float merit_of(const tine_weapon *weapon, const tine_blast *blast, float distance) {
    if (distance > 0.6f * weapon->range || (blast && distance < 2 * blast->radius))
        return 0;
    return ((float)weapon->pellets * weapon->harm.damage + (blast ? 2 * blast->harm.damage : 0)) *
           tine_min(weapon->rate, 3);
}

static int32_t choose_gun(const squire *it, float distance) {
    const tine_outfit *outfit = TINE_GET(it->world, it->hero, tine_outfit);
    int32_t best = -1, in_hand = tine_gun_in_hand(it->world, it->hero);
    float most = 0;
    for (int32_t place = 0; place < outfit->gun_count; place++) {
        const tine_weapon *weapon = TINE_LOOK_UP(it->world, tine_weapon, outfit->guns[place].weapon);
        float merit = merit_of(weapon, TINE_LOOK_UP(it->world, tine_blast, weapon->blast), distance);
        merit *= 0.5f + tine_bot_whim(it->world, 8, 10 + (uint64_t)place);
        if (merit > most && (it->skill.thorough || place == in_hand) && tine_has_gun(it->world, it->hero, place) &&
            tine_shots_left(it->world, it->hero, place) != 0) {
            most = merit;
            best = place;
        }
    }
    return best;
}

void fight(squire *it, tine_entity enemy) {
    tine_vec3 place = tine_position_of(it->world, enemy);
    float distance = tine_vec3_distance(place, it->position);
    bool seen = distance < gun_distance && is_in_sight(it, enemy);
    bool fancies_a_shot =
        !lesson_now(it->world) && (place.y > it->position.y + 1.5f || tine_bot_whim(it->world, 4, 3) < 0.5f);
    int32_t gun = seen && distance > 4.5f && fancies_a_shot ? choose_gun(it, distance) : -1;
    lock_on(it, seen ? enemy : (tine_entity){0});
    if (gun < 0)
        strike(it, enemy);
    else if (gun != tine_gun_in_hand(it->world, it->hero))
        press(it, FIRST_GUN + gun);
    else
        shoot(it, tine_middle_of(it->world, enemy));
}
