#include "rules/rules.h"
#include "soak.h"

bool is_in_level(const tine_world *world, tine_vec3 position) {
    return position.y > -1 && position.y < 5 &&
           (TINE_STATE_OF(world, raid)->phase != RAIDING || chamber_at(world, tine_cell_at(world, position)));
}

// No artefact gains in value, and the haul is at most what those at hand were worth when whole.
bool totals_are_kept(const tine_world *world, ledger *books, tine_error *error) {
    (void)books;
    const raid *it = TINE_STATE_OF(world, raid);
    float whole = 0;
    TINE_EACH (world, tine_fragile, piece, entity) {
        if (piece->value < 0 || piece->value > piece->full_value)
            return tine_fail(error, "an artefact of %g is worth %g", (double)piece->full_value, (double)piece->value);
        whole += TINE_GET(world, entity, artefact) ? piece->full_value + 1 : 0;
    }
    return it->phase != RAIDING || (float)it->haul <= whole ||
           tine_fail(error, "the haul is %d, of artefacts worth %g", it->haul, (double)whole);
}
