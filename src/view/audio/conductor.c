#include "view/audio/conductor.h"

static const float LEEWAY = 1.0f / 3;

static int32_t deal(tine_deck *deck, int32_t count, tine_random *random) {
    if (deck->dealt == (1u << count) - 1) {
        deck->dealt = 0;
        deck->shuffled = true;
    }
    float chances[TINE_MAX_SECTIONS] = {0};
    for (int32_t card = 0; card < count; card++)
        chances[card] = !(deck->dealt >> card & 1) && (card != deck->last || count == 1) ? 1 : 0;
    deck->last = deck->shuffled ? tine_random_weighted(random, chances, count) : __builtin_popcount(deck->dealt);
    deck->dealt |= 1u << deck->last;
    return deck->last;
}

// Only the first card is in order, or all sections would change to the same mix together.
static int32_t deal_after_first(tine_deck *deck, int32_t count, tine_random *random) {
    int32_t card = deal(deck, count, random);
    deck->shuffled = true;
    return card;
}

static float roughly(tine_conductor *it, float value) {
    return value * tine_random_between(&it->random, 1 - LEEWAY, 1 + LEEWAY);
}

tine_run tine_conductor_begin_run(tine_conductor *it) {
    const tine_arrangement *piece = &it->arrangement;
    it->left_in_run = (int32_t)lroundf(roughly(it, (float)piece->run));
    int32_t key = deal_after_first(&it->keys, 2 * piece->transpose + 1, &it->random);
    int32_t semitones = key > piece->transpose ? piece->transpose - key : key;
    return (tine_run){exp2f((float)semitones / 12), roughly(it, piece->rest)};
}

tine_passage tine_conductor_next(tine_conductor *it) {
    const tine_arrangement *piece = &it->arrangement;
    if (piece->run > 0 && --it->left_in_run < 0)
        return (tine_passage){it->left_in_run == -1 && piece->ending > 0 ? piece->section_count : -1, it->mix};
    int32_t section = deal(&it->sections, piece->section_count, &it->random);
    it->mix = piece->mix_count > 0 ? piece->mixes[deal_after_first(&it->mixes[section], piece->mix_count, &it->random)]
                                   : (tine_vec3){1, 1, 1};
    return (tine_passage){section, it->mix};
}
