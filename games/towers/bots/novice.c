#include "../rules/rules.h"
#include "bots.h"

enum { TICKS_BETWEEN_TRIES = 45, TRIES = 8 };

void novice_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    if (tine_now(world) % TICKS_BETWEEN_TRIES != 0)
        return;
    tine_random random = tine_bot_random(world);
    const tine_data *data = tine_world_data(world);
    tine_ref kind =
        tine_data_at(data, &tower_kind_type, tine_random_below(&random, tine_data_count(data, &tower_kind_type)));
    for (int32_t i = 0; i < TRIES; i++) {
        int32_t x = tine_random_below(&random, map_width(map_of(world)));
        int32_t y = tine_random_below(&random, map_of(world)->row_count);
        const tower *standing = TINE_GET(world, tower_at(world, x, y), tower);
        bool near_road = tine_path_gap(road_of(world), (tine_vec3){(float)x, 0, (float)y}) < 1.5f;
        if (standing ? can_upgrade(world, standing) : near_road && refusal_to_build(world, kind, x, y) == ALLOWED) {
            input->command = (tine_command){standing ? ORDER_UPGRADE : ORDER_BUILD, x, y, .subject = kind};
            return;
        }
    }
}
