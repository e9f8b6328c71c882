#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include <tine/file.h>

#include "results.h"

enum { MAX_FILE_SIZE = 1 << 30, MAX_FAULTS = 20 };

static const double largest_figure = 1e100, farthest = 1e9; // so that no sum or square overflows

const char *const outcome_names[OUTCOME_COUNT] = {"stuck", "lost", "running", "won"};

static const char *keep(results *all, const char *text) {
    return text ? tine_arena_print(&all->arena, "%s", text) : NULL;
}

static bool is_within(const json_t *value, double most) {
    return json_is_number(value) && fabs(json_number_value(value)) <= most;
}

static int32_t find_metric(results *all, const char *name) {
    for (int32_t i = FIRST_METRIC; i < all->figure_count; i++)
        if (strcmp(all->figure_names[i], name) == 0)
            return i;
    if (all->figure_count == MAX_FIGURES)
        return -1;
    all->figure_names[all->figure_count] = keep(all, name);
    return all->figure_count++;
}

static bool read_figures(results *all, json_t *line, run *it, tine_error *cause) {
    json_t *metrics = json_object_get(line, "metrics"), *value = NULL;
    if (metrics && !json_is_object(metrics))
        return tine_fail(cause, "'metrics' needs an object");
    figure *figures = tine_arena_push(&all->arena, NULL, (FIRST_METRIC + json_object_size(metrics)) * sizeof(figure));
    it->figures = figures;
    for (int32_t i = 0; i < FIRST_METRIC; i++) {
        value = json_object_get(line, all->figure_names[i]);
        if (!is_within(value, largest_figure))
            return tine_fail(cause, "'%s' needs a number", all->figure_names[i]);
        figures[it->figure_count++] = (figure){i, json_number_value(value)};
    }
    const char *name = NULL;
    json_object_foreach(metrics, name, value) {
        if (json_is_null(value))
            continue;
        if (!is_within(value, largest_figure))
            return tine_fail(cause, "the metric '%.64s' needs null, or a number within %g of 0", name, largest_figure);
        figures[it->figure_count] = (figure){find_metric(all, name), json_number_value(value)};
        if (figures[it->figure_count++].name < 0)
            return tine_fail(cause, "a report holds at most %d different metrics", MAX_FIGURES - FIRST_METRIC);
    }
    return true;
}

static bool read_point(const json_t *x, const json_t *z, tine_vec2 *point) {
    if (!is_within(x, farthest) || !is_within(z, farthest))
        return false;
    *point = (tine_vec2){(float)json_number_value(x), (float)json_number_value(z)};
    return true;
}

static bool read_places(results *all, const json_t *line, run *it, tine_error *cause) {
    const json_t *place = json_object_get(line, "place"), *trail = json_object_get(line, "trail");
    if (place && !read_point(json_object_get(place, "x"), json_object_get(place, "z"), &it->place))
        return tine_fail(cause, "'place' needs an x and a z within %g of 0", farthest);
    const char *name = json_string_value(json_object_get(place, "name"));
    it->place_name = place ? keep(all, name ? name : "") : NULL;
    size_t count = json_array_size(trail) / 2;
    tine_vec2 *points = tine_arena_push(&all->arena, NULL, (count + 1) * sizeof *points);
    bool ok = !trail || (json_is_array(trail) && json_array_size(trail) % 2 == 0);
    for (size_t i = 0; ok && i < count; i++)
        ok = read_point(json_array_get(trail, 2 * i), json_array_get(trail, 2 * i + 1), &points[i]);
    it->trail = points;
    it->trail_count = (int32_t)count;
    return ok || tine_fail(cause, "'trail' needs a list of x and z in turn, each within %g of 0", farthest);
}

static bool add_settings(results *all, json_t *line, const char *key, tine_error *cause) {
    settings it = {.key = keep(all, key)};
    json_t *changes = NULL;
    json_int_t limit = -1;
    json_error_t fault;
    if (json_unpack_ex(line, &fault, 0, "{s?s s?s s?s s?s s?o s?I}", "game", &it.game, "bot", &it.bot, "data", &it.data,
                       "pack", &it.pack, "set", &changes, "limit", &limit) != 0)
        return tine_fail(cause, "'game', 'bot', 'data' and 'pack' need text, and 'limit' a whole number: %s",
                         fault.text);
    if (it.game && strchr(it.game, '/'))
        return tine_fail(cause, "'game' needs a program's name, with no slash");
    const char **texts[] = {&it.game, &it.bot, &it.data, &it.pack};
    for (int32_t i = 0; i < TINE_LENGTH(texts); i++)
        *texts[i] = keep(all, *texts[i]);
    it.limit = limit;
    it.changes = tine_arena_push(&all->arena, NULL, (json_array_size(changes) + 1) * sizeof(char *));
    bool ok = !changes || json_is_array(changes);
    for (size_t i = 0; ok && i < json_array_size(changes); i++) {
        it.changes[it.change_count++] = keep(all, json_string_value(json_array_get(changes, i)));
        ok = it.changes[i] != NULL;
    }
    if (ok)
        *TINE_PUSH(&all->settings, settings) = it;
    return ok || tine_fail(cause, "'set' needs a list of texts");
}

static bool read_settings(results *all, json_t *line, run *it, tine_error *cause) {
    const char *const members[] = {"game", "bot", "data", "pack", "set", "limit"};
    json_t *values = json_array();
    for (int32_t i = 0; i < TINE_LENGTH(members); i++) {
        json_t *value = json_object_get(line, members[i]);
        json_array_append(values, value ? value : json_null());
    }
    char *key = json_dumps(values, JSON_COMPACT);
    int32_t count = TINE_ITEM_COUNT(&all->settings, settings);
    while (it->settings < count && strcmp(TINE_ITEMS(&all->settings, settings)[it->settings].key, key) != 0)
        it->settings++;
    bool ok = it->settings < count || (count < MAX_SETS ? add_settings(all, line, key, cause)
                                                        : tine_fail(cause, "a report holds at most %d sets", MAX_SETS));
    free(key);
    json_decref(values);
    return ok;
}

static bool read_run(results *all, json_t *line, run *it, tine_error *cause) {
    if (!json_is_object(line))
        return tine_fail(cause, "a result line is a JSON object");
    const json_t *seed = json_object_get(line, "seed");
    it->seed = json_integer_value(seed);
    if (!json_is_integer(seed) || it->seed < 0)
        return tine_fail(cause, "'seed' needs a whole number from 0");
    const char *ending = json_string_value(json_object_get(line, "outcome"));
    while (it->outcome < OUTCOME_COUNT && !(ending && strcmp(ending, outcome_names[it->outcome]) == 0))
        it->outcome++;
    if (it->outcome == OUTCOME_COUNT)
        return tine_fail(cause, "'outcome' needs won, lost, stuck or running");
    if (!read_figures(all, line, it, cause) || !read_places(all, line, it, cause) ||
        !read_settings(all, line, it, cause))
        return false;
    const char *hash = json_string_value(json_object_get(line, "hash"));
    it->digest = hash ? tine_hash(hash, strlen(hash), it->outcome) : it->outcome;
    for (int32_t i = 0; i < FIRST_METRIC; i++)
        it->digest = tine_hash(&it->figures[i].value, sizeof(double), it->digest);
    return true;
}

static void read_line(results *all, const char *text, size_t length, run it, tine_error *error) {
    tine_error cause = {0};
    json_error_t fault;
    json_t *line = json_loadb(text, length, JSON_REJECT_DUPLICATES, &fault);
    if (!line)
        tine_fail(error, "%s:%d:%d: %s", all->files[it.file], it.line, fault.column, fault.text);
    else if (!read_run(all, line, &it, &cause))
        tine_fail(error, "%s:%d: %s", all->files[it.file], it.line, cause.message);
    else
        *TINE_PUSH(&all->runs, run) = it;
    json_decref(line);
}

bool results_read(results *all, int32_t file, tine_error *error) {
    if (all->figure_count == 0) {
        all->figure_names[FIGURE_SCORE] = "score";
        all->figure_names[FIGURE_TICKS] = "ticks";
        all->figure_count = FIRST_METRIC;
    }
    tine_buffer contents = {0};
    if (!tine_file_read(all->files[file], MAX_FILE_SIZE, &contents, error))
        return false;
    const char *at = (const char *)contents.bytes, *end = at + contents.size;
    for (int32_t line = 1; at < end && error->count < MAX_FAULTS; line++) {
        at += strncmp(at, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; // on any line, since shards are joined with cat
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        size_t length = (size_t)((newline ? newline : end) - at);
        if (strspn(at, " \t\r") < length)
            read_line(all, at, length, (run){.file = file, .line = line}, error);
        at += length + (newline != NULL);
    }
    tine_buffer_free(&contents);
    return error->count == 0;
}

void results_free(results *all) {
    tine_buffer_free(&all->runs);
    tine_buffer_free(&all->settings);
    tine_arena_free(&all->arena);
}
