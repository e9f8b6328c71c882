#include "rules/rules.h"
#include "soak.h"

bool is_in_level(const tine_world *world, tine_vec3 position) {
    return position.y > -1 && position.y < 5 && tine_room_at(world, tine_cell_at(world, position)).generation;
}

bool totals_are_kept(const tine_world *world, ledger *books, tine_error *error) {
    return items_are_kept(world, TINE_STATE_OF(world, run)->hero, 0, books, error);
}
