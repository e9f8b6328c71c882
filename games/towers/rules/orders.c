// Money, and what the player does with it.
#include "systems.h"

enum { MAX_GOLD = 2000000000 };

static int32_t to_gold(float amount) {
    return (int32_t)tine_min(amount + 0.5f, (float)MAX_GOLD);
}

static int32_t gold_sum(int32_t a, int32_t b) {
    return a < MAX_GOLD - b ? a + b : MAX_GOLD;
}

void earn(tine_world *world, int32_t gold) {
    match *it = TINE_STATE_OF(world, match);
    it->money = gold_sum(it->money, gold);
    it->wave_pay = gold_sum(it->wave_pay, gold);
    TINE_STATE_OF(world, tine_standing)->score += gold;
}

tine_entity tower_at(const tine_world *world, int32_t x, int32_t y) {
    TINE_EACH (world, tower, it, entity)
        if (it->x == x && it->y == y)
            return entity;
    return (tine_entity){0};
}

int32_t build_price(const tine_world *world, tine_ref kind) {
    float crowding = TINE_SETUP(world, setup)->crowding * (float)TINE_COUNT(world, tower);
    return to_gold((float)TINE_LOOK_UP(world, tower_kind, kind)->cost * (1 + crowding));
}

int32_t upgrade_price(const tine_world *world, const tower *it) {
    const setup *tuning = TINE_SETUP(world, setup);
    float first = (float)TINE_LOOK_UP(world, tower_kind, it->kind)->cost * tuning->upgrade_cost;
    return to_gold(first * tine_pow(tuning->upgrade_cost_growth, (float)(it->level - 1)));
}

int32_t sale_price(const tine_world *world, const tower *it) {
    return gold_sum(it->untried,
                    to_gold(tine_max((float)it->spent - (float)it->untried, 0) * TINE_SETUP(world, setup)->refund));
}

static void pay_for(tine_world *world, tower *it, int32_t price) {
    match *state = TINE_STATE_OF(world, match);
    state->money -= price;
    if (state->phase == BUILDING)
        it->untried = gold_sum(it->untried, price);
}

int32_t early_bonus(const tine_world *world) {
    const match *it = TINE_STATE_OF(world, match);
    float seconds = it->phase == BUILDING && it->number > 1 ? (float)it->timer * tine_tick_seconds(world) : 0;
    return to_gold(seconds * TINE_SETUP(world, setup)->early_bonus);
}

refusal refusal_to_build(const tine_world *world, tine_ref kind, int32_t x, int32_t y) {
    char cell = map_cell(map_of(world), x, y);
    if (cell != OPEN_GROUND)
        return cell == ROAD ? ON_THE_ROAD : BLOCKED;
    if (tine_alive(world, tower_at(world, x, y)))
        return TAKEN;
    return build_price(world, kind) > TINE_STATE_OF(world, match)->money ? TOO_DEAR : ALLOWED;
}

bool can_upgrade(const tine_world *world, const tower *it) {
    return it->level < MAX_LEVEL && upgrade_price(world, it) <= TINE_STATE_OF(world, match)->money;
}

tower upgraded(const tine_world *world, tower it) {
    const tower_kind *kind = TINE_LOOK_UP(world, tower_kind, it.kind);
    it.spent = gold_sum(it.spent, upgrade_price(world, &it));
    it.damage *= 1 + kind->upgrade_gain;
    if (++it.level <= TIERS)
        it.range *= 1 + kind->range_gain;
    return it;
}

static void announce(tine_world *world, occasion what, tine_entity entity, const tower *it, int32_t gold) {
    TINE_EMIT(world, happening, what, entity, it->kind, {(float)it->x, 0, (float)it->y}, .amount = gold);
}

static void build(tine_world *world, const tine_command *command) {
    if (!tine_data_is(tine_world_data(world), &tower_kind_type, command->subject) ||
        refusal_to_build(world, command->subject, command->x, command->y) != ALLOWED)
        return;
    const tower_kind *kind = TINE_LOOK_UP(world, tower_kind, command->subject);
    tower built = {command->subject, command->x, command->y, .level = 1, .damage = kind->damage, .range = kind->range};
    built.spent = build_price(world, built.kind);
    pay_for(world, &built, built.spent);
    tine_entity entity = tine_spawn(world);
    tine_add(world, entity, &tower_type, &built);
    TINE_ADD(world, entity, tine_transform)->position = (tine_vec3){(float)built.x, 0, (float)built.y};
    TINE_ADD(world, entity, tine_statuses);
    announce(world, TOWER_BUILT, entity, &built, built.spent);
}

static void change_tower(tine_world *world, const tine_command *command) {
    match *state = TINE_STATE_OF(world, match);
    tine_entity entity = tower_at(world, command->x, command->y);
    tower *it = TINE_GET(world, entity, tower);
    if (!it)
        return;
    if (command->kind == ORDER_UPGRADE && can_upgrade(world, it)) {
        int32_t price = upgrade_price(world, it);
        pay_for(world, it, price);
        *it = upgraded(world, *it);
        announce(world, TOWER_UPGRADED, entity, it, price);
    } else if (command->kind == ORDER_SELL) {
        state->money = gold_sum(state->money, sale_price(world, it));
        announce(world, TOWER_SOLD, entity, it, sale_price(world, it));
        tine_destroy(world, entity);
    } else if (command->kind == ORDER_AIM && command->value >= 0 && command->value < TARGETING_COUNT) {
        it->targeting = (targeting)command->value;
    }
}

void obey_orders(tine_world *world) {
    const tine_command *command = &tine_world_input(world, 0)->command;
    if (!command->kind)
        return;
    match *state = TINE_STATE_OF(world, match);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (standing->outcome != TINE_RUNNING) {
        if (command->kind == ORDER_KEEP_GOING && standing->outcome == TINE_WON) {
            state->endless = true;
            standing->outcome = TINE_RUNNING;
        }
    } else if (command->kind == ORDER_BUILD) {
        build(world, command);
    } else if (command->kind != ORDER_CALL_WAVE) {
        change_tower(world, command);
    } else if (state->phase == BUILDING) {
        earn(world, early_bonus(world));
        state->timer = 0;
    }
}
