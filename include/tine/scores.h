// The local high-score table: the ten best, highest first. A zeroed one is empty.
#ifndef TINE_SCORES_H
#define TINE_SCORES_H

#include "tine/fields.h"

enum { TINE_MAX_SCORES = 10, TINE_MAX_SCORE_NAME = 32, TINE_MAX_SCORE_DETAIL = 64 };

typedef struct tine_score {
    char name[TINE_MAX_SCORE_NAME];
    char detail[TINE_MAX_SCORE_DETAIL]; // such as "Wave 30, hard"
    int64_t points;
    uint64_t game; // tells one game from another, so that it keeps one row as it goes on; 0 if unknown
} tine_score;

typedef struct tine_scores {
    int32_t count;
    tine_score entries[TINE_MAX_SCORES];
    bool altered; // its games were played with other than the game's own data
} tine_scores;

extern const tine_type tine_scores_type;

// The place from 0 that those points would take, below any equal score. -1 if they are too few, or not above zero.
int32_t tine_scores_place(const tine_scores *scores, int64_t points);
// Returns that place. Text that is too long is cut between characters; `detail` may be NULL.
int32_t tine_scores_insert(tine_scores *scores, const char *name, int64_t points, const char *detail);
// Takes out the row of that game, if it has one with no more than `points`, and returns it; or else a zeroed one.
tine_score tine_scores_withdraw(tine_scores *scores, uint64_t game, int64_t points);

#endif
