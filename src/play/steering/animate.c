// The animator states that follow from what a steered hero does.
#include "tine/steering.h"

// On the ground, a state that ends, such as a landing or a gesture, plays out unless the player moves on.
static void animate_legs(tine_world *world, tine_entity entity, const tine_steering *steering) {
    const tine_mover *mover = TINE_GET(world, entity, tine_mover);
    const tine_dash *dash = TINE_GET(world, entity, tine_dash);
    TINE_EACH_EVENT (world, tine_dash_event, roll)
        if (tine_same(roll->entity, entity) && roll->began)
            tine_animate_afresh(world, entity, "roll");
    if ((dash && dash->dashing) || tine_attack_of(world, entity) || tine_is_reeling(world, entity))
        return;
    TINE_EACH_EVENT (world, tine_mover_event, event) {
        if (!tine_same(event->entity, entity))
            continue;
        if (event->deed == TINE_MOVER_JUMPED &&
            !(mover->air_jumps_made > 0 && tine_animate_afresh(world, entity, "double_jump")))
            tine_animate_afresh(world, entity, "jump");
        if (event->deed == TINE_MOVER_LANDED && !tine_animate_afresh(world, entity, "land"))
            tine_animate(world, entity, "move");
    }
    const tine_animation_state *state =
        tine_animator_state(tine_world_data(world), TINE_GET(world, entity, tine_animator));
    bool ending = !state->loop && tine_state_playing(world, entity, state->name);
    if (!mover->grounded) {
        if (!ending && mover->late_jump_ticks == 0)
            tine_animate(world, entity, "fall");
    } else if (!ending || steering->aiming || tine_vec3_length(mover->wish) > 0) {
        if (!steering->strafing || !tine_animate(world, entity, "strafe"))
            tine_animate(world, entity, "move");
    }
}

// Returns whether the arms are in one of the two states, though they should not be.
static bool hold_pose(tine_world *world, tine_entity entity, bool wanted, const char *pose, const char *jolt) {
    if (wanted && !tine_state_playing(world, entity, jolt))
        tine_animate(world, entity, pose);
    return !wanted && (tine_state_progress(world, entity, pose) >= 0 || tine_state_progress(world, entity, jolt) >= 0);
}

static void animate_arms(tine_world *world, tine_entity entity, const tine_steering *steering) {
    const tine_guard *guard = TINE_GET(world, entity, tine_guard);
    TINE_EACH_EVENT (world, tine_fire_event, shot)
        if (tine_same(shot->shooter, entity))
            tine_animate_afresh(world, entity, "shoot");
    TINE_EACH_EVENT (world, tine_block_event, block)
        if (tine_same(block->entity, entity) && !block->broke)
            tine_animate_afresh(world, entity, "block_hit");
    if (hold_pose(world, entity, steering->aiming, "aim", "shoot") ||
        hold_pose(world, entity, guard && guard->up, "block", "block_hit"))
        tine_animate(world, entity, "arms_free");
    if (steering->aiming)
        tine_aim_body(world, entity, TINE_GET(world, entity, tine_gun)->aim);
}

void tine_animate_heroes(tine_world *world) {
    TINE_EACH (world, tine_steering, steering, entity) {
        if (!TINE_GET(world, entity, tine_animator))
            continue;
        animate_arms(world, entity, steering);
        if (tine_is_dead(world, entity))
            tine_animate(world, entity, "die");
        else if (!steering->off)
            animate_legs(world, entity, steering);
    }
}
