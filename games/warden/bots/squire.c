#include "squire.h"

#include "bots.h"

static void play(const tine_world *world, skill level, tine_input *input) {
    squire it = {world, level, the_hero(world), tine_position_of(world, the_hero(world)), .input = input};
    if (tine_is_dead(world, it.hero))
        return;
    look_after_itself(&it);
    tine_entity enemy = choose_foe(&it);
    if (enemy.generation && !defend(&it))
        fight(&it, enemy);
    if (!enemy.generation)
        run_errands(&it);
    if (tine_vec3_length(it.view) == 0)
        it.view = tine_vec3_length(it.way) > 0 ? it.way : TINE_GET(world, it.hero, tine_steering)->view;
    input->aim_origin = eye_of(&it);
    input->aim_direction = tine_vec3_normalize(it.view);
    input->move = tine_move_along(it.view, it.way);
}

void novice_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    play(world, (skill){.attention = 0.3f, .aim_error = 5 * TINE_DEGREE, .thirst = 0.25f}, input);
}

void expert_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    play(world, (skill){.attention = 0.8f, .aim_error = 1 * TINE_DEGREE, .thirst = 0.45f, .thorough = true}, input);
}
