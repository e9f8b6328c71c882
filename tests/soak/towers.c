#include "rules/rules.h"
#include "soak.h"

bool is_in_level(const tine_world *world, tine_vec3 position) {
    (void)world;
    return fabsf(position.x) < 100 && fabsf(position.y) < 10 && fabsf(position.z) < 100;
}

// Gold comes from the wave's pay and from sales, and goes into towers.
bool totals_are_kept(const tine_world *world, ledger *books, tine_error *error) {
    enum { MONEY, PAY };
    const match *it = TINE_STATE_OF(world, match);
    int32_t *before = books->accounts, expected = before[MONEY] + it->wave_pay - before[PAY];
    bool pay_starts_again = it->wave_pay < before[PAY];
    TINE_EACH_EVENT (world, happening, event) {
        pay_starts_again |= event->what == WAVE_STARTED || event->what == WAVE_CHOSEN;
        expected += event->what == TOWER_SOLD ? event->amount : 0;
        expected -= event->what == TOWER_BUILT || event->what == TOWER_UPGRADED ? event->amount : 0;
    }
    if (it->money < 0 || (books->open && !pay_starts_again && it->money != expected))
        return tine_fail(error, "the gold went from %d to %d, not to %d", before[MONEY], it->money, expected);
    before[MONEY] = it->money;
    before[PAY] = it->wave_pay;
    return true;
}
