#include "scavenger.h"

#include "bots.h"

static const float fighting_distance = 14, snatching_distance = 6, dance_seconds = 5;

static const sighting *look_round(scavenger *it) {
    const sighting *nearest = NULL;
    TINE_EACH (it->world, foe, each, entity) {
        const tine_nav_agent *agent = TINE_GET(it->world, entity, tine_nav_agent);
        tine_vec3 position = tine_position_of(it->world, entity);
        float distance = tine_flat_distance(position, it->position);
        bool here = tine_same_cell(tine_cell_at(it->world, position), hero_cell(it->world));
        if (it->foe_count == MAX_FOES || (!here && distance > fighting_distance))
            continue;
        sighting *seen = &it->foes[it->foe_count++];
        *seen = (sighting){entity,
                           position,
                           agent ? agent->velocity : (tine_vec3){0},
                           distance,
                           tine_health_left(TINE_GET(it->world, entity, tine_health)),
                           tine_brain_state_of(it->world, entity)};
        nearest = !nearest || distance < nearest->distance ? seen : nearest;
    }
    return nearest;
}

// Two who each go for the other can dance round a pillar for ever. Standing still now and then lets the foe come round.
static bool is_waiting_out_a_dance(const scavenger *it) {
    int64_t fruitless = tine_now(it->world) - TINE_STATE_OF(it->world, tine_standing)->progress_tick;
    int32_t spell = tine_ticks(it->world, dance_seconds);
    return fruitless > 4 * spell && fruitless / spell % 2 == 0;
}

static void play(const tine_world *world, skill level, tine_input *input) {
    scavenger it;
    it.world = world;
    it.skill = level;
    it.hero = TINE_STATE_OF(world, run)->hero;
    it.position = hero_position(world);
    it.foe_count = 0;
    const sighting *nearest = look_round(&it);
    tine_vec3 wanted = {0}, place = {0};
    bool engaged = shoot_at_foes(&it, input), awaited = foes_to_come(world) > 0;
    if ((nearest || awaited) && choose_pickup(&it, snatching_distance, &place)) {
        wanted = way_to(&it, place);
    } else if (nearest && !engaged) {
        wanted = is_waiting_out_a_dance(&it) ? wanted : way_to(&it, nearest->position);
    } else if (nearest || awaited) {
        float from_middle = tine_flat_distance(it.position, (tine_vec3){0});
        wanted = tine_vec3_scale(way_to(&it, (tine_vec3){0}), tine_smoothstep(3, 9, from_middle));
    } else {
        errand next = choose_errand(&it);
        shoot_at_crate(&it, next.crate, input);
        wanted = tine_held(input, FIRE) && tine_flat_distance(it.position, next.place) < 3 ? wanted
                                                                                           : way_to(&it, next.place);
    }
    pick_way(&it, wanted, input);
}

void novice_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    play(world, (skill){.aim_error = 9 * TINE_DEGREE, .attention = 0.7f}, input);
}

void expert_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    play(world,
         (skill){
             .aim_error = 1.5f * TINE_DEGREE, .attention = 1, .dodges = true, .picks_arms = true, .reads_signs = true},
         input);
}
