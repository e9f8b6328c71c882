#include "rules/rules.h"
#include "soak.h"

bool is_in_level(const tine_world *world, tine_vec3 position) {
    return tine_vec3_length(tine_flat(position)) < 1.2f * TINE_SETUP(world, setup)->bounds && position.y > -100;
}

bool totals_are_kept(const tine_world *world, ledger *books, tine_error *error) {
    const expedition *it = TINE_STATE_OF(world, expedition);
    return items_are_kept(world, it->hero, 2 * it->mishaps + (it->rescue_ticks > 0), books, error);
}
