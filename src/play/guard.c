#include "tine/guard.h"

#include "tine/dash.h"
#include "tine/melee.h"

static const tine_field guard_fields[] = {
    TINE_FIELD(tine_guard, arc, .initial = "140", .max = 360, .unit = TINE_DEGREES, .help = "The whole angle covered."),
    TINE_FIELD(tine_guard, cost, .initial = "1.5", .max = 1000, .help = "Stamina for each point of damage blocked."),
    TINE_FIELD(tine_guard, drain, .max = 1e6, .unit = "1/s", .help = "Stamina for holding it up."),
    TINE_FIELD(tine_guard, damage_share, .max = 1, .help = "Of a blocked blow's damage that gets through."),
    TINE_FIELD(tine_guard, knock_back_share, .initial = "0.5", .max = 1, .help = "Of its knock-back that does."),
    TINE_FIELD(tine_guard, stun_seconds, .initial = "1.5", .max = 600, .unit = "s", .help = "When stamina runs out."),
    TINE_FIELD(tine_guard, stun_state, .initial = "stunned", .help = "The animator state for that, if it has it."),
    TINE_FIELD(tine_guard, parry_seconds, .max = 10, .unit = "s",
               .help = "From its rising, in which a block is a parry."),
    TINE_FIELD(tine_guard, parry_rest, .initial = "0.3", .max = 10, .unit = "s",
               .help = "That it must be down between two such."),
    TINE_FIELD(tine_guard, parry_shake, .initial = "100", .max = 1e6,
               .help = "Poise that a parried blade costs its owner."),
    TINE_FIELD(tine_guard, parry_stun, .initial = "1.4", .max = 600, .unit = "s",
               .help = "For an owner whose whole poise is no more than that."),
    TINE_FIELD(tine_guard, raise, .runtime = true, .help = "Whether it is asked to block."),
    TINE_FIELD(tine_guard, up, .runtime = true, .help = "Whether it does."),
    TINE_FIELD(tine_guard, parry_ticks, .max = 1e6, .runtime = true, .help = "For which it still parries."),
    TINE_FIELD(tine_guard, rest_ticks, .max = 1e6, .runtime = true, .help = "Until it may again."),
    TINE_FIELD(tine_guard, parried, .runtime = true, .help = "Who is thrown back in the next tick."),
};
const tine_type tine_guard_type = TINE_TYPE(tine_guard, TINE_COMPONENT, "guard", guard_fields);
const tine_type tine_block_event_type = TINE_EVENT_TYPE(tine_block_event);

static bool is_free_to_block(const tine_world *world, tine_entity entity) {
    const tine_dash *dash = TINE_GET(world, entity, tine_dash);
    return tine_can_act(world, entity) && !tine_is_exhausted(world, entity) && !tine_attack_of(world, entity) &&
           !(dash && dash->dashing);
}

static void pay(tine_world *world, tine_entity entity, tine_guard *guard, float cost, tine_entity source) {
    tine_spend_stamina(world, entity, cost);
    if (tine_is_exhausted(world, entity)) {
        guard->up = false;
        tine_stagger(world, entity, guard->stun_seconds, guard->stun_state, source);
    }
}

bool tine_block(tine_world *world, tine_entity entity, tine_blow *blow) {
    tine_guard *guard = TINE_GET(world, entity, tine_guard);
    if (!guard || !guard->up || blow->harm.unblockable || !is_free_to_block(world, entity) ||
        !tine_faces(world, entity, tine_vec3_scale(blow->direction, -1), guard->arc))
        return false;
    bool parried = guard->parry_ticks > 0;
    if (!parried)
        pay(world, entity, guard, blow->harm.damage * guard->cost, blow->source);
    else if (tine_attack_of(world, blow->source))
        guard->parried = blow->source; // not at once, for its swing is still being worked out
    blow->harm.damage *= parried ? 0 : guard->damage_share;
    blow->harm.knock_back *= parried ? 0 : guard->knock_back_share;
    blow->harm.stagger = 0;
    blow->harm.status = (tine_ref){0};
    TINE_EMIT(world, tine_block_event, entity, blow->source, blow->point, blow->direction, !guard->up, parried);
    return true;
}

static void throw_back(tine_world *world, tine_entity entity, tine_guard *guard) {
    tine_entity attacker = guard->parried;
    guard->parried = (tine_entity){0};
    const tine_poise *poise = TINE_GET(world, attacker, tine_poise);
    if (poise && poise->max > guard->parry_shake)
        tine_shake_poise(world, attacker, guard->parry_shake, entity);
    else if (!tine_is_dead(world, attacker))
        tine_stagger(world, attacker, guard->parry_stun, guard->stun_state, entity);
}

static void time_parry(const tine_world *world, tine_guard *guard) {
    if (guard->up && guard->rest_ticks == 0)
        guard->parry_ticks = tine_ticks(world, guard->parry_seconds);
    else
        guard->parry_ticks -= guard->parry_ticks > 0;
    if (guard->up)
        guard->rest_ticks = tine_ticks(world, guard->parry_rest) + 1;
    else
        guard->rest_ticks -= guard->rest_ticks > 0;
}

void tine_run_guards(tine_world *world) {
    TINE_EACH (world, tine_guard, guard, entity) {
        if (guard->parried.generation)
            throw_back(world, entity, guard);
        guard->up = guard->raise && is_free_to_block(world, entity);
        time_parry(world, guard);
        if (guard->up)
            pay(world, entity, guard, guard->drain * tine_tick_seconds(world), (tine_entity){0});
    }
}
