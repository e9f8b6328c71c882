#include "bots.h"

#include "thief.h"

static const habits expert = {
    .pace = 1, .coins_a_second = 10, .spare_seconds = 5, .hands = 2, .gentle = true, .wary = true, .informed = true};
// A stand-in for a person's first raid, by which the first quota is set. Its pace is low for all the looking round.
static const habits newcomer = {.pace = 0.55f, .coins_a_second = 1000, .spare_seconds = 12, .hands = 2, .gentle = true};
static const habits novice = {.pace = 0.55f, .coins_a_second = 1000, .spare_seconds = 2, .hands = 1};

static void think(const tine_world *world, const habits *own, tine_input *input) {
    thief it = {world, own, TINE_STATE_OF(world, raid), hero_position(world), .intent = {.move = {0}}};
    if (it.raid->phase == IN_MUSEUM) {
        TINE_EACH (world, gate, ring, entity) {
            tine_vec3 goal = tine_position_of(world, entity);
            walk_to(&it, goal);
            if (ring->charge_ticks > 0)
                it.intent.move = (tine_vec2){0};
        }
    } else if (it.raid->phase == ON_PORCH) {
        walk_to(&it, tine_cell_center(world, hall_cell(world)));
    } else {
        plunder(&it);
    }
    tine_puppet_act(world, it.raid->hero, &it.intent, input);
}

void novice_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    think(world, &novice, input);
}

void newcomer_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    think(world, &newcomer, input);
}

void expert_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    think(world, &expert, input);
}
