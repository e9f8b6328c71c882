// Chooses what a piece of arranged music does next. It outlives the voice, so a piece that comes back goes on with what
// has not been heard.
#ifndef TINE_VIEW_AUDIO_CONDUCTOR_H
#define TINE_VIEW_AUDIO_CONDUCTOR_H

#include "tine/audio.h"
#include "view/audio/bank.h"

// Deals every card once before any comes again, and none twice in a row.
typedef struct tine_deck {
    uint32_t dealt; // a bit for each card
    int32_t last;
    bool shuffled; // the first round is in order
} tine_deck;

typedef struct tine_conductor {
    tine_ref cue;
    tine_arrangement arrangement;
    const tine_banked_sound *stems[TINE_MAX_STEMS]; // packed, or NULL
    tine_random random;
    tine_deck sections, mixes[TINE_MAX_SECTIONS], keys;
    int32_t left_in_run;
    tine_vec3 mix; // of the latest section
} tine_conductor;

typedef struct tine_passage {
    int32_t section; // -1 once the run is over
    tine_vec3 mix;
} tine_passage;

typedef struct tine_run {
    float pitch, rest; // the rest that follows it, in seconds
} tine_run;

tine_run tine_conductor_begin_run(tine_conductor *it);
tine_passage tine_conductor_next(tine_conductor *it);

#endif
