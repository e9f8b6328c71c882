// States, exits and sequences.
#include "play/brain/thinker.h"

#include <string.h>
#include <strings.h>

#include "tine/animator.h"

int32_t tine_brain_find_state(const tine_brain *brain, const char *name) {
    int32_t index = brain->state_count - 1;
    while (index >= 0 && strcasecmp(brain->states[index].name, name) != 0)
        index--;
    return index;
}

int32_t tine_brain_find_sequence(const tine_brain *brain, const char *name) {
    int32_t index = brain->sequence_count - 1;
    while (index >= 0 && strcasecmp(brain->sequences[index].name, name) != 0)
        index--;
    return index;
}

// By its name, where the data has been reordered since a save.
static const tine_brain_state *state_in(const tine_brain *brain, const tine_mind *mind) {
    int32_t index = mind->state_index;
    if (index < 0 || index >= brain->state_count || strcmp(brain->states[index].name, mind->state) != 0)
        index = tine_brain_find_state(brain, mind->state);
    return index < 0 ? NULL : &brain->states[index];
}

const tine_brain_state *tine_brain_state_of(const tine_world *world, tine_entity entity) {
    const tine_mind *mind = TINE_GET(world, entity, tine_mind);
    return mind && mind->brain.id ? state_in(TINE_LOOK_UP(world, tine_brain, mind->brain), mind) : NULL;
}

bool tine_brain_in(const tine_world *world, tine_entity entity, const char *state) {
    const tine_mind *mind = TINE_GET(world, entity, tine_mind);
    return mind && strcasecmp(mind->state, state) == 0;
}

void tine_brain_signal(tine_world *world, tine_entity entity, const char *signal) {
    TINE_ASSERT(strlen(signal) < TINE_MAX_BRAIN_NAME, "tine_brain_signal: '%s' is too long for a signal", signal);
    tine_mind *mind = TINE_GET(world, entity, tine_mind);
    if (mind)
        memcpy(mind->signal, signal, strlen(signal) + 1);
}

static tine_thinker thinker_of(tine_world *world, tine_entity entity, tine_mind *mind) {
    tine_thinker it = {.world = world,
                       .entity = entity,
                       .mind = mind,
                       .brain = TINE_LOOK_UP(world, tine_brain, mind->brain),
                       .place = TINE_GET(world, entity, tine_transform),
                       .senses = TINE_GET(world, entity, tine_senses),
                       .agent = TINE_GET(world, entity, tine_nav_agent),
                       .health = TINE_GET(world, entity, tine_health)};
    TINE_ASSERT(it.brain && it.place, "an entity with a mind needs a brain and a transform");
    it.state = state_in(it.brain, mind);
    if (!mind->state[0]) {
        mind->home = it.place->position;
        mind->health_lost = it.health ? it.health->lost : 0;
    }
    return it;
}

static void animate(const tine_thinker *it) {
    if (it->state->animation[0])
        tine_animate(it->world, it->entity, it->state->animation);
}

static void enter(tine_thinker *it, int32_t index) {
    tine_mind *mind = it->mind;
    it->state = &it->brain->states[index];
    memcpy(mind->state, it->state->name, sizeof mind->state);
    mind->state_index = index;
    mind->ticks = 0;
    float extra = it->state->extra_seconds;
    mind->duration = tine_ticks(
        it->world, it->state->seconds + (extra > 0 ? tine_random_between(tine_world_random(it->world), 0, extra) : 0));
    tine_cancel_attack(it->world, it->entity);
    animate(it);
    TINE_EMIT(it->world, tine_mind_event, it->entity, it->state);
    tine_brain_begin_move(it);
    tine_brain_begin_deeds(it);
}

// A shuffled round has each state once, and does not begin with the one that the last round ended on.
static const char *next_in(const tine_sequence *sequence, tine_sequence_progress *progress, tine_random *random) {
    progress->turns++;
    if (sequence->every > 0 && progress->turns % sequence->every == 0)
        return sequence->special;
    uint32_t all = (1u << sequence->state_count) - 1, left = all & ~progress->used;
    if (!left) {
        progress->used = 0;
        left = sequence->shuffled && all > 1 ? all & ~(1u << (uint32_t)progress->last % 32) : all;
    }
    for (int32_t skipped = sequence->shuffled ? tine_random_below(random, __builtin_popcount(left)) : 0; skipped--;)
        left &= left - 1;
    progress->last = __builtin_ctz(left);
    progress->used |= 1u << progress->last;
    return sequence->states[progress->last];
}

static bool go(tine_thinker *it, const char *name) {
    int32_t sequence = tine_brain_find_sequence(it->brain, name);
    if (sequence >= 0) {
        it->mind->sequence_count = it->brain->sequence_count;
        name = next_in(&it->brain->sequences[sequence], &it->mind->sequences[sequence], tine_world_random(it->world));
    }
    int32_t index = tine_brain_find_state(it->brain, name);
    if (index >= 0)
        enter(it, index);
    return index >= 0;
}

bool tine_brain_go(tine_world *world, tine_entity entity, const char *name) {
    tine_mind *mind = TINE_GET(world, entity, tine_mind);
    if (!mind)
        return false;
    tine_thinker it = thinker_of(world, entity, mind);
    return go(&it, name);
}

static bool has_turn(const tine_thinker *it) {
    int32_t attackers = 0;
    TINE_EACH (it->world, tine_mind, mind, other) {
        const tine_senses *senses = TINE_GET(it->world, other, tine_senses);
        if (mind == it->mind || !senses || !it->senses || !tine_same(senses->target, it->senses->target))
            continue;
        const tine_brain_state *state = tine_brain_state_of(it->world, other);
        attackers += state && state->attacking;
    }
    return attackers < it->brain->attackers;
}

static bool holds(const tine_thinker *it, tine_condition condition) {
    const tine_senses *senses = it->senses;
    switch (condition) {
    case TINE_IF_SEEN: return senses && senses->sees;
    case TINE_IF_UNSEEN: return !holds(it, TINE_IF_SEEN);
    case TINE_IF_ALERT: return senses && tine_is_alert(senses);
    case TINE_IF_CALM: return !holds(it, TINE_IF_ALERT);
    case TINE_IF_LEAD: return senses && senses->lead_ticks > 0;
    case TINE_IF_HURT: return it->health && it->health->lost > it->mind->health_lost;
    case TINE_IF_STAGGERED: return it->mind->staggered;
    case TINE_IF_ARRIVED: return tine_brain_has_arrived(it);
    case TINE_IF_BLOCKED: return it->agent && it->agent->status == TINE_NAV_BLOCKED;
    case TINE_IF_ALLY_HURT: return it->mind->patient.generation;
    case TINE_IF_TURN: return has_turn(it);
    default: return !it->mind->patient.generation;
    }
}

static bool is_open(const tine_thinker *it, const tine_exit *exit) {
    for (int32_t i = 0; i < exit->condition_count; i++)
        if (!holds(it, exit->when[i]))
            return false;
    if (exit->within > 0 || exit->beyond > 0) {
        if (!tine_brain_has_place(it))
            return false;
        float distance = tine_vec3_distance(it->place->position, it->senses->last_known);
        if ((exit->within > 0 && distance > exit->within) || distance < exit->beyond)
            return false;
    }
    if (exit->health_below > 0 && !(it->health && tine_health_left(it->health) < exit->health_below * it->health->max))
        return false;
    return it->mind->ticks >= tine_ticks(it->world, exit->after) &&
           (!exit->signal[0] || strcasecmp(exit->signal, it->mind->signal) == 0);
}

// A state with nothing timed in it lasts until its move has arrived.
static bool is_over(const tine_thinker *it) {
    if (it->mind->ticks < it->mind->duration || !tine_brain_deeds_done(it))
        return false;
    return it->mind->duration > 0 || it->state->weapon.id || tine_brain_strikes(it->state) ||
           it->state->move == TINE_MOVE_STAND || tine_brain_has_arrived(it);
}

static const char *way_out(tine_thinker *it) {
    for (int32_t i = 0; i < it->brain->always_count && !it->state->committed; i++) {
        const tine_exit *exit = &it->brain->always[i];
        if (it->mind->taken_once >> i & 1 || !is_open(it, exit) || strcasecmp(exit->go, it->state->name) == 0)
            continue;
        it->mind->taken_once |= (uint32_t)exit->once << i;
        return exit->go;
    }
    for (int32_t i = 0; i < it->state->exit_count; i++)
        if (is_open(it, &it->state->exits[i]))
            return it->state->exits[i].go;
    return it->state->then[0] && is_over(it) ? it->state->then : NULL;
}

static void stand_down(tine_thinker *it) {
    it->mind->healing = false;
    if (it->agent)
        it->agent->speed = 0;
}

static void be_dead(tine_thinker *it) {
    if (it->brain->dead[0] && strcasecmp(it->mind->state, it->brain->dead) != 0)
        go(it, it->brain->dead);
    it->mind->ticks += it->mind->ticks < INT32_MAX;
    stand_down(it);
}

static void think(tine_thinker *it) {
    if (tine_is_dead(it->world, it->entity)) {
        be_dead(it);
        return;
    }
    if (!tine_can_act(it->world, it->entity)) {
        it->mind->staggered = true;
        stand_down(it);
        return;
    }
    tine_brain_choose_patient(it);
    const char *next = it->state ? way_out(it) : NULL;
    if (!it->state)
        enter(it, 0);
    else if (next)
        go(it, next);
    else if (it->mind->staggered)
        animate(it);
    tine_brain_keep_moving(it);
    tine_brain_turn(it);
    tine_brain_do_deeds(it);
    it->mind->ticks += it->mind->ticks < INT32_MAX;
    it->mind->signal[0] = '\0';
    it->mind->staggered = false;
    it->mind->health_lost = it->health ? it->health->lost : 0;
}

void tine_run_brains(tine_world *world) {
    TINE_EACH (world, tine_mind, mind, entity) {
        tine_thinker it = thinker_of(world, entity, mind);
        think(&it);
    }
}
