// The player's best result on each map and difficulty.
#include <stdio.h>
#include <string.h>

#include "rules.h"

static const tine_field record_fields[] = {
    TINE_FIELD(record, map, .help = "Its name."),
    TINE_FIELD(record, difficulty, .choices = TINE_CHOICES("easy", "normal", "hard"), .help = "Of the match."),
    TINE_FIELD(record, waves, .max = 1e9, .help = "The most that were survived."),
};
static const tine_type record_type = TINE_TYPE(record, TINE_PLAIN, "record", record_fields);

static const tine_field career_fields[] = {
    TINE_LIST(career, records, record_count, .type = &record_type, .help = "One for each map and difficulty played."),
};
const tine_type career_type = TINE_TYPE(career, TINE_PLAIN, "career", career_fields);

static int32_t place_of(const career *it, const char *map, difficulty level) {
    int32_t place = 0;
    while (place < it->record_count &&
           (it->records[place].difficulty != level || strcmp(it->records[place].map, map) != 0))
        place++;
    return place;
}

int32_t best_result(const career *it, const char *map, difficulty level) {
    int32_t place = place_of(it, map, level);
    return place < it->record_count ? it->records[place].waves : 0;
}

int32_t waves_survived(const tine_world *world) {
    const match *it = TINE_STATE_OF(world, match);
    return it->number - (it->phase != RESTING);
}

void advance_career(const tine_world *ended, void *so_far) {
    career *it = so_far;
    const setup *chosen = TINE_SETUP(ended, setup);
    record result = {.difficulty = chosen->difficulty, .waves = waves_survived(ended)};
    snprintf(result.map, sizeof result.map, "%s", tine_data_name(tine_world_data(ended), chosen->map.id));
    int32_t place = place_of(it, result.map, result.difficulty);
    if (place == TINE_LENGTH(it->records) || result.waves <= best_result(it, result.map, result.difficulty))
        return;
    it->records[place] = result;
    it->record_count += place == it->record_count;
}
