#include "../rules/rules.h"
#include "bots.h"

enum { TICKS_BETWEEN_TRIES = 45, TRIES = 200 };

// It sets its heart on one purchase and saves up for it, so its whims follow from what it has bought, not from the
// tick.
static tine_random whims_of(const tine_world *world) {
    uint64_t purchases = 0;
    TINE_EACH (world, tower, built, entity)
        purchases += (uint64_t)built->level;
    return tine_random_stream(tine_world_seed(world), 1 + purchases);
}

void novice_think(const tine_world *world, int32_t player, tine_input *input) {
    (void)player;
    if (tine_now(world) % TICKS_BETWEEN_TRIES != 0)
        return;
    tine_random random = whims_of(world);
    const tine_data *data = tine_world_data(world);
    const map *land = map_of(world);
    tine_ref kind =
        tine_data_at(data, &tower_kind_type, tine_random_below(&random, tine_data_count(data, &tower_kind_type)));
    for (int32_t i = 0; i < TRIES; i++) {
        int32_t x = tine_random_below(&random, map_width(land)), y = tine_random_below(&random, land->row_count);
        if (map_cell(land, x, y) != OPEN_GROUND ||
            tine_path_gap(road_of(world), (tine_vec3){(float)x, 0, (float)y}) > 1.5f)
            continue;
        const tower *standing = TINE_GET(world, tower_at(world, x, y), tower);
        if (standing ? can_upgrade(world, standing) : refusal_to_build(world, kind, x, y) == ALLOWED)
            input->command = (tine_command){standing ? ORDER_UPGRADE : ORDER_BUILD, x, y, .subject = kind};
        return;
    }
}
