#include "tine/melee.h"

#include <strings.h>

#include "tine/mover.h"
#include "tine/query.h"
#include "tine/stamina.h"

enum { MOST_IN_REACH = 128 };

typedef struct fighter {
    tine_world *world;
    tine_entity entity;
    tine_melee *melee;
} fighter;

static void announce(const fighter *it, tine_melee_deed deed) {
    TINE_EMIT(it->world, tine_melee_event, it->entity, deed, it->melee->attack);
}

static void take_stance(tine_melee *melee, tine_melee_stance stance) {
    melee->stance = stance;
    melee->ticks = melee->struck_count = 0;
    melee->active = false;
}

static bool begin(const fighter *it, tine_ref attack_ref) {
    const tine_attack *attack = TINE_LOOK_UP(it->world, tine_attack, attack_ref);
    TINE_ASSERT(attack, "the attack to start is null");
    if (!tine_can_act(it->world, it->entity) || !tine_spend_stamina(it->world, it->entity, attack->stamina))
        return false;
    tine_melee *melee = it->melee;
    take_stance(melee, TINE_MELEE_SWINGING);
    melee->attack = attack_ref;
    melee->early_press_ticks = 0;
    melee->animated = attack->state[0] && tine_animate_afresh(it->world, it->entity, attack->state) &&
                      !tine_state_named(it->world, it->entity, attack->state)->loop;
    announce(it, TINE_MELEE_WOUND_UP);
    return true;
}

static bool begin_link(const fighter *it, tine_ref chain_ref, int32_t link, bool unprompted) {
    const tine_chain *chain = TINE_LOOK_UP(it->world, tine_chain, chain_ref);
    TINE_ASSERT(chain, "the chain to start is null");
    link = link < chain->attack_count ? link : 0; // reloaded data may have shortened it
    if (!begin(it, chain->attacks[link]))
        return false;
    it->melee->current_chain = chain_ref;
    it->melee->next_link = (link + 1) % chain->attack_count;
    it->melee->unprompted = unprompted && it->melee->next_link > 0;
    return true;
}

static bool begin_next(const fighter *it) {
    const tine_melee *melee = it->melee;
    if (melee->unprompted)
        return begin_link(it, melee->current_chain, melee->next_link, true);
    return melee->early_press_ticks > 0 && melee->chain.id &&
           begin_link(it, melee->chain, melee->chain.id == melee->current_chain.id ? melee->next_link : 0, false);
}

static fighter fighter_of(tine_world *world, tine_entity entity) {
    tine_melee *melee = TINE_GET(world, entity, tine_melee);
    return (fighter){world, entity, melee ? melee : TINE_ADD(world, entity, tine_melee)};
}

bool tine_start_attack(tine_world *world, tine_entity entity, tine_ref attack) {
    fighter it = fighter_of(world, entity);
    if (!begin(&it, attack))
        return false;
    it.melee->next_link = 0;
    it.melee->unprompted = false;
    return true;
}

bool tine_start_chain(tine_world *world, tine_entity entity, tine_ref chain) {
    fighter it = fighter_of(world, entity);
    return begin_link(&it, chain, 0, true);
}

static void end(const fighter *it, tine_melee_deed deed) {
    take_stance(it->melee, TINE_MELEE_READY);
    it->melee->unprompted = false;
    announce(it, deed);
}

void tine_cancel_attack(tine_world *world, tine_entity entity) {
    if (!tine_attack_of(world, entity))
        return;
    fighter it = fighter_of(world, entity);
    it.melee->next_link = it.melee->early_press_ticks = 0;
    end(&it, TINE_MELEE_CANCELLED);
}

const tine_attack *tine_attack_of(const tine_world *world, tine_entity entity) {
    const tine_melee *melee = TINE_GET(world, entity, tine_melee);
    return melee && melee->stance == TINE_MELEE_SWINGING ? TINE_LOOK_UP(world, tine_attack, melee->attack) : NULL;
}

static float seconds_until(float now, float opens, float shuts) {
    return now < shuts ? tine_max(opens - now, 0) : INFINITY;
}

float tine_seconds_to_hit(const tine_world *world, tine_entity entity) {
    const tine_attack *attack = tine_attack_of(world, entity);
    if (!attack)
        return INFINITY;
    const tine_melee *melee = TINE_GET(world, entity, tine_melee);
    if (!melee->animated)
        return seconds_until((float)melee->ticks * tine_tick_seconds(world), attack->wind_up,
                             attack->wind_up + attack->active);
    const tine_animation_state *state = tine_state_named(world, entity, attack->state);
    float progress = tine_state_progress(world, entity, attack->state), least = INFINITY;
    if (!state || progress < 0)
        return INFINITY;
    float now = progress * (float)state->length / TINE_CLOCK_SECOND;
    for (const tine_timed_window *window = state->windows; window < state->windows + state->window_count; window++)
        if (strcasecmp(window->name, "hit") == 0)
            least = tine_min(least, seconds_until(now, window->from, window->to));
    return least > 0 ? least / (state->rate * TINE_GET(world, entity, tine_animator)->speed) : 0;
}

bool tine_melee_is_busy(const tine_world *world, tine_entity entity) {
    const tine_melee *melee = TINE_GET(world, entity, tine_melee);
    return melee && melee->stance != TINE_MELEE_READY && melee->stance != TINE_MELEE_HOLSTERED;
}

bool tine_toggle_blade(tine_world *world, tine_entity entity) {
    fighter it = {world, entity, TINE_GET(world, entity, tine_melee)};
    if (!it.melee || tine_melee_is_busy(world, entity) || !tine_can_act(world, entity))
        return false;
    bool drawing = it.melee->stance == TINE_MELEE_HOLSTERED;
    take_stance(it.melee, drawing ? TINE_MELEE_DRAWING : TINE_MELEE_HOLSTERING);
    it.melee->next_link = 0;
    tine_animate_afresh(world, entity, drawing ? it.melee->draw_state : it.melee->holster_state);
    announce(&it, drawing ? TINE_MELEE_DREW : TINE_MELEE_PUT_AWAY);
    return true;
}

bool tine_blade_in_hand(const tine_world *world, const tine_melee *melee) {
    bool late = 2 * melee->ticks >= tine_ticks(world, melee->draw_seconds);
    if (melee->stance == TINE_MELEE_DRAWING || melee->stance == TINE_MELEE_HOLSTERING)
        return late == (melee->stance == TINE_MELEE_DRAWING);
    return melee->stance != TINE_MELEE_HOLSTERED;
}

static bool is_fresh_target(const fighter *it, tine_entity target) {
    for (int32_t i = 0; i < it->melee->struck_count; i++)
        if (tine_same(it->melee->struck[i], target))
            return false;
    return tine_feels_blows(it->world, target) && !tine_is_dead(it->world, target);
}

static void cut(const fighter *it, const tine_attack *attack, const tine_transform *place) {
    tine_world *world = it->world;
    tine_melee *melee = it->melee;
    tine_vec3 hilt = {place->position.x, place->position.y + melee->height, place->position.z};
    tine_shape ball = tine_sphere_shape(attack->reach);
    tine_filter filter = {TINE_LAYER_BIT(TINE_LAYER_DEBRIS) | TINE_LAYER_BIT(TINE_LAYER_BARRIER), .skip = {it->entity}};
    tine_contact contacts[MOST_IN_REACH];
    int32_t count = tine_overlap(world, &ball, (tine_pose){hilt, TINE_NO_ROTATION}, filter, contacts, MOST_IN_REACH);
    tine_blow blow = {attack->harm, it->entity, .team = tine_team_of(world, it->entity)};
    blow.harm.damage = tine_damage_dealt_by(world, it->entity, blow.harm.damage);
    for (const tine_contact *hit = contacts; hit < contacts + count && melee->struck_count < TINE_MAX_STRUCK; hit++) {
        bool engulfed = hit->distance <= -attack->reach; // the hilt is inside it, so it has no side to be on
        tine_vec3 way = engulfed ? tine_forward_of(place->rotation) : tine_vec3_sub(hit->point, hilt);
        if (!is_fresh_target(it, hit->entity) || !tine_faces(world, it->entity, way, attack->arc) ||
            (!engulfed && tine_is_sheltered(world, hilt, hit->point, hit->entity, it->entity)))
            continue;
        blow.point = hit->point;
        blow.direction = tine_vec3_normalize(way);
        tine_blow_result result = tine_land_blow(world, hit->entity, &blow);
        if (result == TINE_BLOW_SPARED)
            continue;
        melee->struck[melee->struck_count++] = hit->entity;
        tine_hold_animator(world, it->entity, tine_ticks(world, attack->hit_stop));
        tine_hold_animator(world, hit->entity, tine_ticks(world, attack->hit_stop));
        TINE_EMIT(world, tine_melee_hit_event, it->entity, hit->entity, melee->attack, hit->point, hit->normal, result);
    }
}

static void lunge(const fighter *it, const tine_attack *attack, const tine_transform *place) {
    int32_t elapsed = it->melee->ticks - tine_ticks(it->world, attack->lunge_delay);
    int32_t ticks = tine_ticks(it->world, attack->lunge_seconds);
    if (attack->lunge != 0 && elapsed > 0 && elapsed <= ticks)
        tine_nudge(it->world, it->entity,
                   tine_quat_rotate(place->rotation, (tine_vec3){0, 0, attack->lunge / (float)ticks}));
}

static void swing(const fighter *it, const tine_attack *attack, const tine_transform *place) {
    tine_world *world = it->world;
    tine_melee *melee = it->melee;
    int32_t opens = tine_ticks(world, attack->wind_up), shuts = opens + tine_ticks(world, attack->active);
    bool was_active = melee->active;
    melee->active =
        melee->animated ? tine_in_window(world, it->entity, "hit") : melee->ticks > opens && melee->ticks <= shuts;
    if (melee->active && !was_active)
        announce(it, TINE_MELEE_SWUNG);
    if (melee->active)
        cut(it, attack, place);
    lunge(it, attack, place);
    bool over = melee->animated ? !tine_state_playing(world, it->entity, attack->state)
                                : melee->ticks >= shuts + tine_ticks(world, attack->recovery);
    bool linkable = over || (melee->animated && tine_in_window(world, it->entity, "next"));
    if (!(linkable && begin_next(it)) && over)
        end(it, TINE_MELEE_FINISHED);
}

static void stand_ready(const fighter *it) {
    tine_melee *melee = it->melee;
    const tine_chain *chain = TINE_LOOK_UP(it->world, tine_chain, melee->current_chain);
    if (chain && melee->ticks > tine_ticks(it->world, chain->pause))
        melee->next_link = 0;
    if (!begin_next(it) && melee->holster_after > 0 && melee->ticks >= tine_ticks(it->world, melee->holster_after))
        tine_toggle_blade(it->world, it->entity);
}

static void fight(const fighter *it) {
    tine_melee *melee = it->melee;
    if (melee->stance == TINE_MELEE_SWINGING && !tine_can_act(it->world, it->entity))
        tine_cancel_attack(it->world, it->entity);
    bool changing = melee->stance == TINE_MELEE_DRAWING || melee->stance == TINE_MELEE_HOLSTERING;
    if (changing && melee->ticks >= tine_ticks(it->world, melee->draw_seconds))
        take_stance(melee, melee->stance == TINE_MELEE_DRAWING ? TINE_MELEE_READY : TINE_MELEE_HOLSTERED);
    const tine_attack *attack = tine_attack_of(it->world, it->entity);
    const tine_transform *place = TINE_GET(it->world, it->entity, tine_transform);
    if (attack && place)
        swing(it, attack, place);
    else if (melee->stance == TINE_MELEE_READY)
        stand_ready(it);
    else if (melee->stance == TINE_MELEE_HOLSTERED && melee->early_press_ticks > 0)
        tine_toggle_blade(it->world, it->entity);
}

static void hold_still(const fighter *it) {
    const tine_attack *attack = tine_attack_of(it->world, it->entity);
    tine_mover *mover = TINE_GET(it->world, it->entity, tine_mover);
    if (attack && !attack->mobile && mover) {
        mover->wish = (tine_vec3){0};
        mover->jump = false;
    }
}

void tine_run_melee(tine_world *world) {
    TINE_EACH (world, tine_melee, melee, entity) {
        fighter it = {world, entity, melee};
        melee->ticks += melee->ticks < INT32_MAX / 2;
        if (melee->press)
            melee->early_press_ticks = tine_ticks(world, melee->early_press_seconds) + 1;
        melee->press = false;
        fight(&it);
        hold_still(&it);
        // The press that draws the blade waits for it.
        melee->early_press_ticks -= melee->early_press_ticks > 0 && melee->stance != TINE_MELEE_DRAWING;
    }
}
