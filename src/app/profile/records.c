// Settings, scores and the career. A change is made to what the file holds at that moment.
#include <string.h>

#include "app/profile/files.h"

enum { REMEMBERED_ENDINGS = 32 };

static const char no_name[] = "Player";

typedef struct record {
    tine_kept_file file;
    const tine_type *type;
    void *value;
    const tine_data *data;
} record;

static bool read_from(void *context, const char *path, tine_error *error) {
    const record *it = context;
    return tine_record_read(it->type, it->value, it->data, path, error);
}

static bool read_record(tine_profile *profile, record *it) {
    return tine_kept_file_read(profile, &it->file, read_from, it);
}

static void write_record(const record *it, bool was_readable, tine_error *error) {
    if (error->count == 0 && (was_readable || tine_file_set_aside(it->file.path, error)) &&
        tine_record_write(it->type, it->value, it->data, it->file.path, error))
        tine_kept_file_back_up(&it->file);
}

static record settings_record(const tine_profile *profile, tine_settings *settings) {
    return (record){tine_kept_file_of(profile, "settings", "settings"), &tine_settings_type, .value = settings};
}

void tine_profile_read_settings(tine_profile *profile, tine_settings *settings) {
    tine_value_init(&tine_settings_type, settings);
    record it = settings_record(profile, settings);
    read_record(profile, &it);
    profile->settings = *settings;
}

bool tine_profile_write_settings(tine_profile *profile, const tine_settings *settings) {
    tine_error error = {0};
    tine_folder_lock lock = tine_profile_begin_change(profile, &error);
    tine_settings merged = *settings;
    record it = settings_record(profile, &merged);
    bool readable = read_record(profile, &it);
    for (const tine_field *field = it.type->fields; field < it.type->fields + it.type->field_count; field++) {
        const void *wanted = tine_field_item(field, settings, 0);
        if (memcmp(wanted, tine_field_item(field, &profile->settings, 0), field->size) != 0)
            memcpy(tine_field_item(field, &merged, 0), wanted, field->size);
    }
    write_record(&it, readable, &error);
    if (error.count == 0)
        profile->settings = *settings;
    return tine_profile_end_change(profile, lock, it.file.contents, &error);
}

static record blank_scores(const tine_profile *profile, bool altered, tine_scores *scores) {
    *scores = (tine_scores){.altered = altered};
    return (record){tine_kept_file_of(profile, altered ? "altered-scores" : "scores", "high scores"), &tine_scores_type,
                    .value = scores};
}

void tine_profile_read_scores(tine_profile *profile, bool altered, tine_scores *scores) {
    record it = blank_scores(profile, altered, scores);
    read_record(profile, &it);
}

bool tine_profile_enter_score(tine_profile *profile, tine_score *score, tine_scores *scores, int32_t *place) {
    tine_error error = {0};
    tine_folder_lock lock = tine_profile_begin_change(profile, &error);
    record it = blank_scores(profile, profile->altered, scores);
    bool readable = read_record(profile, &it);
    tine_score earlier = tine_scores_withdraw(scores, score->game, score->points);
    if (!score->name[0] && strcmp(earlier.name, no_name) != 0)
        memcpy(score->name, earlier.name, sizeof score->name);
    *place = tine_scores_insert(scores, score->name[0] ? score->name : no_name, score->points, score->detail);
    if (*place >= 0) {
        scores->entries[*place].game = score->game;
        write_record(&it, readable, &error);
    }
    return tine_profile_end_change(profile, lock, it.file.contents, &error);
}

static tine_kept_file career_file(const tine_profile *profile, bool altered) {
    return tine_kept_file_of(profile, altered ? "altered-career" : "career", "career");
}

void tine_profile_read_career(tine_profile *profile, bool altered, const tine_data *data, const tine_type *type,
                              void *career) {
    record it = {career_file(profile, altered), type, career, data};
    if (!tine_kept_file_exists(&it.file)) // one with other data starts from where the player stands
        it.file = career_file(profile, false);
    read_record(profile, &it);
}

// What has been counted. It shares the career's file, so that the two change together.
typedef struct ledger {
    uint64_t last_game, endings[REMEMBERED_ENDINGS]; // hashes of worlds, newest first
    int32_t ending_count;
} ledger;

static const tine_field ledger_fields[] = {
    TINE_FIELD(ledger, last_game, .help = "The game that was counted last."),
    TINE_LIST(ledger, endings, ending_count, .help = "The latest endings that were counted."),
};
static const tine_type ledger_type = TINE_TYPE(ledger, TINE_PLAIN, "ledger", ledger_fields);

static uint32_t ledger_offset(const tine_type *career) {
    uint32_t taken = 2 * career->size;
    return taken + -taken % (uint32_t) _Alignof(ledger);
}

// The career's fields, then the career before the last game, then the ledger.
static tine_type with_ledger(const tine_type *career, tine_buffer *fields) {
    const tine_field more[] = {
        {"tine_before_last", TINE_KIND_STRUCT, career->size, career->size, .type = career},
        {"tine_ledger", TINE_KIND_STRUCT, ledger_offset(career), sizeof(ledger), .type = &ledger_type},
    };
    tine_buffer_append(fields, career->fields, (size_t)career->field_count * sizeof(tine_field));
    tine_buffer_append(fields, more, sizeof more);
    return (tine_type){career->name,
                       TINE_PLAIN,
                       ledger_offset(career) + (uint32_t)sizeof(ledger),
                       _Alignof(ledger),
                       TINE_ITEMS(fields, tine_field),
                       .field_count = TINE_ITEM_COUNT(fields, tine_field)};
}

static bool count_ending(const tine_ending *ending, void *career, void *before_last, ledger *counted) {
    uint64_t hash = tine_world_hash(ending->world);
    for (int32_t i = 0; i < counted->ending_count; i++)
        if (counted->endings[i] == hash)
            return false;
    if (counted->ending_count > 0 && counted->last_game == ending->game) // it was played on to another ending
        memcpy(career, before_last, ending->career->size);
    else
        memcpy(before_last, career, ending->career->size);
    ending->advance(ending->world, career);
    memmove(counted->endings + 1, counted->endings, sizeof counted->endings - sizeof hash);
    counted->endings[0] = hash;
    counted->ending_count += counted->ending_count < REMEMBERED_ENDINGS;
    counted->last_game = ending->game;
    return true;
}

bool tine_profile_advance_career(tine_profile *profile, const tine_ending *ending, void *career) {
    tine_error error = {0};
    tine_folder_lock lock = tine_profile_begin_change(profile, &error);
    size_t size = ending->career->size;
    tine_buffer fields = {0};
    tine_type type = with_ledger(ending->career, &fields);
    uint8_t *value = memcpy(tine_alloc(type.size), career, size);
    record it = {career_file(profile, profile->altered), &type, value, tine_world_data(ending->world)};
    bool readable = read_record(profile, &it);
    if (count_ending(ending, value, value + size, (ledger *)(void *)(value + ledger_offset(ending->career))))
        write_record(&it, readable, &error);
    memcpy(career, value, size);
    tine_free(value);
    tine_buffer_free(&fields);
    return tine_profile_end_change(profile, lock, it.file.contents, &error);
}
