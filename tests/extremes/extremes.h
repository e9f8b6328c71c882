// Tries single changes to a game's saves or data in turn: each field at the ends of its range, each list empty and
// full, each component taken away and added. Whatever is not refused is played. It finds in a minute what a fuzzer
// meets by chance in hours, but never two changes together.
#ifndef TESTS_EXTREMES_EXTREMES_H
#define TESTS_EXTREMES_EXTREMES_H

#include "tine/game.h"

extern const tine_game GAME;

typedef struct subject {
    const tine_data *data;
    bool is_data;                // so its `runtime` fields are left alone
    const tine_entity *entities; // for fields that name one
    int32_t entity_count;
    void (*play)(void); // with the change made: calls `refuse`, or plays
} subject;

// Makes the change in a process of its own, and reports it if that crashes or hangs.
#define TRY(it, change, ...)                                                                                           \
    do {                                                                                                               \
        if (begin_trial(__VA_ARGS__)) {                                                                                \
            change;                                                                                                    \
            finish_trial(it);                                                                                          \
        }                                                                                                              \
    } while (0)

bool begin_trial(const char *format, ...) TINE_PRINTF(1); // true in the new process
_Noreturn void finish_trial(const subject *it);
_Noreturn void refuse(void);
void play_ticks(tine_world *world, int32_t ticks);

// Like things are tried once. Each is known by a hash.
bool is_new(uint64_t key);
uint64_t key_of(const char *name, uint64_t key);
uint64_t key_of_parts(const tine_prefab *prefab);

void try_fields(const subject *it, const tine_type *type, void *value, const char *label, uint64_t key);
void try_world(tine_world *world, const char *label);
void try_data(tine_data *data, const tine_world *midway);

#endif
