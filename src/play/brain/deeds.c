// What a state does to others: shots, blades, blasts and healing.
#include "play/brain/thinker.h"

#include "tine/flat.h"
#include "tine/query.h"

static const float blast_height = 0.6f; // above the floor, which would shelter everything from it
static const float range_without_target = 10;
static const float loyalty = 0.05f; // of a patient's health

// Another must be clearly lower than its patient, or the beam would flicker between two that it has brought level.
void tine_brain_choose_patient(tine_thinker *it) {
    if (it->brain->ally_range <= 0)
        return;
    tine_entity former = it->mind->patient;
    it->mind->patient = (tine_entity){0};
    float least = INFINITY;
    TINE_EACH (it->world, tine_mind, mind, ally) {
        const tine_health *health = TINE_GET(it->world, ally, tine_health);
        const tine_transform *place = TINE_GET(it->world, ally, tine_transform);
        if (!health || !place || tine_same(ally, it->entity) || !tine_are_allies(it->world, it->entity, ally) ||
            health->lost <= 0 || tine_vec3_distance(place->position, it->place->position) > it->brain->ally_range)
            continue;
        float left = tine_health_left(health) - (tine_same(ally, former) ? loyalty * health->max : 0);
        if (tine_health_left(health) > 0 && left < least) {
            least = left;
            it->mind->patient = ally;
        }
    }
}

static bool sweep_to(const tine_thinker *it, tine_vec3 *point) {
    tine_vec3 to = tine_vec3_add(*point, (tine_vec3){0, blast_height, 0});
    *point = tine_vec3_add(it->place->position, (tine_vec3){0, blast_height, 0});
    tine_contact wall;
    tine_filter scenery = {.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY), .skip = {it->entity}};
    bool stopped = tine_sweep_point(it->world, point, to, scenery, &wall);
    if (stopped)
        *point = tine_along(*point, wall.normal, 0.05f);
    return !stopped;
}

void tine_brain_begin_deeds(tine_thinker *it) {
    it->mind->shots_fired = 0;
    it->mind->cadence = (tine_cadence){0};
    it->mind->healing = it->mind->swung = false;
    tine_guard *guard = TINE_GET(it->world, it->entity, tine_guard);
    if (guard)
        guard->raise = it->state->guards;
    if (it->state->attack.id)
        tine_start_attack(it->world, it->entity, it->state->attack);
    if (it->state->chain.id)
        tine_start_chain(it->world, it->entity, it->state->chain);
    if (!it->state->blast.id)
        return;
    tine_vec3 center = tine_brain_ahead(it, it->state->reach);
    sweep_to(it, &center);
    tine_explode(it->world, it->state->blast, center, it->entity, tine_team_of(it->world, it->entity));
}

// Straight ahead, so that a slow turn can be outrun, but as far and as high as the target.
static tine_vec3 aim_of(const tine_thinker *it) {
    if (!tine_brain_has_place(it)) {
        tine_vec3 aim = tine_brain_ahead(it, range_without_target);
        aim.y = tine_muzzle_of(it->world, it->entity).y;
        return aim;
    }
    const tine_noticeable *target = TINE_GET(it->world, it->senses->target, tine_noticeable);
    tine_vec3 known = it->senses->last_known, level = {known.x, it->place->position.y, known.z};
    tine_vec3 aim = tine_brain_ahead(it, tine_vec3_distance(it->place->position, level));
    aim.y = known.y + (target ? target->height : 1);
    return aim;
}

static void shoot(tine_thinker *it) {
    tine_mind *mind = it->mind;
    tine_cadence_charge(&mind->cadence, TINE_LOOK_UP(it->world, tine_weapon, it->state->weapon)->rate);
    for (; mind->shots_fired < it->state->shots && tine_cadence_is_ready(&mind->cadence); mind->shots_fired++) {
        tine_fire(it->world, it->entity, it->state->weapon, aim_of(it));
        tine_cadence_spend(it->world, &mind->cadence);
    }
}

static void heal(tine_thinker *it) {
    const tine_transform *patient = TINE_GET(it->world, it->mind->patient, tine_transform);
    tine_vec3 end = patient ? patient->position : it->place->position;
    it->mind->healing =
        patient && tine_vec3_distance(end, it->place->position) <= it->state->reach && sweep_to(it, &end);
    if (it->mind->healing)
        tine_heal(it->world, it->mind->patient, it->state->heal * tine_tick_seconds(it->world));
}

void tine_brain_do_deeds(tine_thinker *it) {
    if (it->state->aims)
        tine_aim_body(it->world, it->entity, aim_of(it));
    if (it->state->weapon.id)
        shoot(it);
    if (it->state->heal > 0)
        heal(it);
    const tine_melee *melee = tine_brain_strikes(it->state) ? TINE_GET(it->world, it->entity, tine_melee) : NULL;
    it->mind->swung =
        melee && tine_attack_of(it->world, it->entity) && melee->ticks > 0 && (melee->active || it->mind->swung);
}

bool tine_brain_deeds_done(const tine_thinker *it) {
    return (!it->state->weapon.id || it->mind->shots_fired >= it->state->shots) &&
           !tine_attack_of(it->world, it->entity);
}
