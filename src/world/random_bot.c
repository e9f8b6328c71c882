#include <string.h>

#include "asset/registry.h"
#include "tine/bot.h"
#include "world/storage.h"

// The kit's kinds of command start at 1000, and a game's own at 1.
enum { FIRST_KIT_COMMAND = 1000, KIT_COMMANDS = 32, GAME_COMMANDS = 8, TICKS_A_COMMAND = 3, CELLS = 24 };
enum { WALK = TINE_MAX_ACTIONS, TURN, AIM, HEAD, LEFT_HAND, RIGHT_HAND, COMMAND, WHIM_COUNT };

typedef struct masher {
    uint64_t seed;
    int64_t now;
} masher;

// A bot has no memory, so a whim that lasts is a stream that stays the same for that many ticks.
static tine_random whim(masher it, int32_t which, int32_t ticks) {
    return tine_random_stream(it.seed, (uint64_t)(it.now / ticks) * WHIM_COUNT + (uint64_t)which);
}

static uint32_t held_actions(masher it) {
    uint32_t held = 0;
    for (int32_t action = 0; action < TINE_MAX_ACTIONS && it.now >= 0; action++) {
        tine_random mood = whim(it, action, 240);
        tine_random finger = whim(it, action, 1 << tine_random_below(&mood, 7));
        held |= (uint32_t)(tine_random_below(&finger, 4) == 0) << action;
    }
    return held;
}

static tine_vec3 within(tine_random *random, float reach) {
    tine_vec3 point;
    point.x = tine_random_between(random, -reach, reach);
    point.y = tine_random_between(random, -reach, reach);
    point.z = tine_random_between(random, -reach, reach);
    return point;
}

// From one chance point to the next.
static tine_vec3 wandering(masher it, int32_t which, int32_t ticks, float reach) {
    tine_random from = whim(it, which, ticks), to = whim((masher){it.seed, it.now + ticks}, which, ticks);
    return tine_vec3_lerp(within(&from, reach), within(&to, reach), (float)(it.now % ticks) / (float)ticks);
}

static tine_pose waving(masher it, int32_t which, float height, int32_t ticks) {
    tine_vec3 turn = wandering(it, which, 2 * ticks + 1, TINE_PI);
    return (tine_pose){tine_vec3_add((tine_vec3){0, height, 0}, wandering(it, which, ticks, 0.6f)),
                       tine_quat_from_angles(turn.x, turn.y, turn.z)};
}

// Of a type and then of its definitions, so that a type with few gets its turn.
static tine_ref any_definition(const tine_data *data, tine_random *random) {
    tine_ref chosen = {0};
    int32_t count = data ? TINE_ITEM_COUNT(&data->entries, tine_entry) : 0;
    uint64_t salt = tine_random_bits(random), best = 0;
    const tine_type *previous = NULL;
    uint64_t of_type = 0;
    for (int32_t i = 0; i < count; i++) {
        const tine_entry *entry = &TINE_ITEMS(&data->entries, tine_entry)[i];
        if (entry->gone || entry->type->role != TINE_DEFINITION)
            continue;
        // By names, so that the order of the data files does not matter.
        if (entry->type != previous)
            of_type = tine_hash(entry->type->name, strlen(entry->type->name), salt) << 32;
        previous = entry->type;
        uint64_t rank = of_type | tine_hash(entry->name, strlen(entry->name), salt) >> 32;
        if (rank > best) {
            best = rank;
            chosen.id = (uint32_t)i + 1;
        }
    }
    return chosen;
}

static int32_t any_number(tine_random *random) {
    return tine_random_below(random, 32) ? tine_random_below(random, CELLS) - 1 : (int32_t)tine_random_bits(random);
}

static tine_command any_command(const tine_world *world, tine_random random) {
    tine_command command = {0};
    if (tine_random_below(&random, TICKS_A_COMMAND) > 0)
        return command;
    command.kind = tine_random_below(&random, 2) ? 1 + tine_random_below(&random, GAME_COMMANDS)
                                                 : FIRST_KIT_COMMAND + tine_random_below(&random, KIT_COMMANDS);
    command.x = any_number(&random);
    command.y = any_number(&random);
    command.value = any_number(&random);
    uint32_t slot = (uint32_t)tine_random_below(&random, (int32_t)world->slot_count + 1);
    command.entity = (tine_entity){slot, slot < world->slot_count ? world->generations[slot] : 1};
    command.subject = any_definition(world->data, &random);
    return command;
}

static void mash(const tine_world *world, int32_t player, tine_input *input) {
    masher it = {tine_world_seed(world) * TINE_MAX_PLAYERS + (uint64_t)player, tine_now(world)};
    uint32_t before = held_actions((masher){it.seed, it.now - 1});
    input->held = held_actions(it);
    input->pressed = input->held & ~before;
    input->released = before & ~input->held;

    tine_random walk = whim(it, WALK, 50);
    float heading = tine_random_between(&walk, -TINE_PI, TINE_PI);
    float pace = tine_clamp(tine_random_between(&walk, -0.5f, 3), 0, 1);
    input->move = (tine_vec2){pace * tine_sin(heading), pace * tine_cos(heading)};
    tine_vec3 turn = wandering(it, TURN, 40, 0.1f);
    input->look = (tine_vec2){turn.x, turn.y};
    input->aim_origin = wandering(it, AIM, 90, 30);
    input->aim_direction = tine_vec3_normalize(wandering(it, AIM, 35, 1));
    input->head = waving(it, HEAD, 1.4f, 70);
    input->left_hand = waving(it, LEFT_HAND, 1, 23);
    input->right_hand = waving(it, RIGHT_HAND, 1, 11);
    input->command = any_command(world, whim(it, COMMAND, 1));
}

const tine_bot tine_random_bot = {"random", mash};
