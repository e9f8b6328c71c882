// The command line that every game has.
#ifndef TINE_APP_OPTIONS_H
#define TINE_APP_OPTIONS_H

#include "tine/game.h"
#include "tine/window.h"

enum { TINE_EXIT_OK, TINE_EXIT_FAILED, TINE_EXIT_WRONG_CALL, TINE_MAX_SETS = 256 };

typedef enum tine_verb {
    TINE_PLAY,
    TINE_SIM,
    TINE_PLAYTEST,
    TINE_REPLAY,
    TINE_VERIFY,
    TINE_CHECK,
    TINE_REFERENCE,
    TINE_DESCRIBE,
    TINE_PACK, // last, so that a shipped program can leave it out
    TINE_VERB_COUNT
} tine_verb;

typedef struct tine_options {
    tine_verb verb;
    const char *data, *pack, *sets[TINE_MAX_SETS];
    int32_t set_count;
    bool has_seed, vr;
    uint64_t seed, last_seed; // `last_seed` ends a playtest's range
    const tine_bot *bot;
    const char *replay, *load, *save, *record, *shot, *shots, *output;
    int64_t ticks; // -1 unless given
    const char *video;
    uint64_t from, fps; // of the video; 0 unless given
    tine_window_size size;
    int32_t jobs;
    tine_quality_setting quality;
} tine_options;

// False if the program should end at once with `status`, after help or a wrong call.
bool tine_options_parse(const tine_game *game, bool shipped, int argc, char **argv, tine_options *options, int *status);

#endif
