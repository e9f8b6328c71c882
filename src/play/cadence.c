#include "tine/cadence.h"

static const tine_field cadence_fields[] = {
    TINE_FIELD(tine_cadence, owed, .runtime = true, .help = "Charge still needed for the next shot."),
};
const tine_type tine_cadence_type = TINE_TYPE(tine_cadence, TINE_PLAIN, "cadence", cadence_fields);

void tine_cadence_spend(const tine_world *world, tine_cadence *cadence) {
    cadence->owed += (int64_t)1000000 * tine_tick_rate(world);
}
