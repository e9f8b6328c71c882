#include "tine/scores.h"

#include <string.h>

#include "tine/font.h"

static const tine_field score_fields[] = {
    TINE_FIELD(tine_score, name, .help = "Who scored it."),
    TINE_FIELD(tine_score, detail, .help = "How far they came."),
    TINE_FIELD(tine_score, points, .help = "The score."),
    TINE_FIELD(tine_score, game, .help = "Which game it is of."),
};
static const tine_type score_type = TINE_TYPE(tine_score, TINE_PLAIN, "score", score_fields);

static const tine_field scores_fields[] = {
    TINE_LIST(tine_scores, entries, count, .type = &score_type, .help = "Highest first."),
    TINE_FIELD(tine_scores, altered, .help = "Whether its games were played with other data."),
};
const tine_type tine_scores_type = TINE_TYPE(tine_scores, TINE_PLAIN, "scores", scores_fields);

int32_t tine_scores_place(const tine_scores *scores, int64_t points) {
    int32_t place = 0;
    while (place < scores->count && scores->entries[place].points >= points)
        place++;
    return points > 0 && place < TINE_MAX_SCORES ? place : -1;
}

int32_t tine_scores_insert(tine_scores *scores, const char *name, int64_t points, const char *detail) {
    int32_t place = tine_scores_place(scores, points);
    if (place < 0)
        return place;
    tine_score score = {.points = points};
    tine_utf8_append(score.name, sizeof score.name, name);
    tine_utf8_append(score.detail, sizeof score.detail, detail ? detail : "");
    scores->count += scores->count < TINE_MAX_SCORES;
    tine_score *entry = &scores->entries[place];
    memmove(entry + 1, entry, (size_t)(scores->count - 1 - place) * sizeof score);
    *entry = score;
    return place;
}

tine_score tine_scores_withdraw(tine_scores *scores, uint64_t game, int64_t points) {
    for (int32_t place = 0; game && place < scores->count; place++) {
        tine_score *entry = &scores->entries[place], found = *entry;
        if (found.game == game && found.points <= points) {
            memmove(entry, entry + 1, (size_t)(--scores->count - place) * sizeof found);
            return found;
        }
    }
    return (tine_score){0};
}
