#include "rules/rules.h"
#include "soak.h"

// Who falls off the walls is brought back from some way down.
bool is_in_level(const tine_world *world, tine_vec3 position) {
    (void)world;
    return fabsf(position.x) < 200 && fabsf(position.y) < 40 && fabsf(position.z) < 200;
}

bool totals_are_kept(const tine_world *world, ledger *books, tine_error *error) {
    const quest *it = TINE_STATE_OF(world, quest);
    int64_t upheavals = 2 * (it->knock_outs + it->area) + (it->pause_ticks > 0);
    return items_are_kept(world, it->hero, upheavals, books, error);
}
