// The inside of a tine_replay.
#ifndef TINE_WORLD_RECORDING_H
#define TINE_WORLD_RECORDING_H

#include "tine/replay.h"
#include "world/tape.h"

// These and the changes are in order of `tick`, which comes first so that one search serves both.
typedef struct tine_checkpoint {
    int64_t tick;
    uint64_t hash; // 0 if it is unknown, as at the end of a game that crashed
} tine_checkpoint;

struct tine_replay {
    tine_world *start;
    int64_t end;
    tine_buffer changes[TINE_MAX_PLAYERS], checkpoints;
    tine_buffer trail;       // uint16_t: the low bits of the hash after each tick; empty in a file that has none
    tine_buffer data_prints; // once read
    char *path;              // for messages, once read
};

#endif
