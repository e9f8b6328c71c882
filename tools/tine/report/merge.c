#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "results.h"

static int order(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int by_settings_and_seed(const void *first, const void *second) {
    const run *a = first, *b = second;
    return a->settings != b->settings ? order(a->settings, b->settings)
           : a->seed != b->seed       ? order(a->seed, b->seed)
           : a->file != b->file       ? order(a->file, b->file)
                                      : order(a->line, b->line);
}

static int by_file_and_seed(const void *first, const void *second) {
    const run *a = first, *b = second;
    return a->file != b->file ? order(a->file, b->file) : by_settings_and_seed(a, b);
}

// The second of two runs of one seed that ended differently, or NULL.
static const run *find_clash(const run *begin, const run *end) {
    for (const run *it = begin + 1; it < end; it++)
        if (it->seed == it[-1].seed && it->digest != it[-1].digest)
            return it;
    return NULL;
}

static bool same_game(const result_set *a, const result_set *b) {
    const char *first = a->settings->game, *second = b->settings->game;
    return first && second ? strcmp(first, second) == 0 : first == second;
}

static bool add_set(results *all, run *begin, const run *end, const char *file, tine_error *error) {
    const run *clash = find_clash(begin, end);
    if (clash)
        return tine_fail(
            error, "%s:%d: seed %" PRId64 " ended differently on line %d; give each build's results a file of its own",
            all->files[clash->file], clash->line, clash->seed, clash[-1].line);
    if (all->set_count == MAX_SETS)
        return tine_fail(error, "%s: a report holds at most %d sets; join the shards of each with cat",
                         all->files[begin->file], MAX_SETS);
    result_set set = {&TINE_ITEMS(&all->settings, settings)[begin->settings], file, .runs = begin};
    for (const run *it = begin; it < end; it++) {
        if (set.count > 0 && begin[set.count - 1].seed == it->seed) {
            all->repeats++;
            continue;
        }
        set.outcomes[it->outcome]++;
        begin[set.count++] = *it;
    }
    int32_t at = all->set_count;
    for (int32_t i = 0; i < all->set_count; i++)
        if (same_game(&all->sets[i], &set))
            at = i + 1;
    memmove(&all->sets[at + 1], &all->sets[at], (size_t)(all->set_count++ - at) * sizeof set);
    all->sets[at] = set;
    return true;
}

// Files that disagree about a seed are no shards of one playtest: they come from before and after a change.
static bool add_sets(results *all, run *begin, run *end, bool by_file, tine_error *error) {
    const run *clash = by_file ? NULL : find_clash(begin, end);
    if (!by_file && !clash)
        return add_set(all, begin, end, NULL, error);
    if (clash && clash->file != clash[-1].file)
        tine_log("%s:%d: seed %" PRId64
                 " ended differently at %s:%d, so each file with these settings is a set of its own",
                 all->files[clash->file], clash->line, clash->seed, all->files[clash[-1].file], clash[-1].line);
    qsort(begin, (size_t)(end - begin), sizeof *begin, by_file_and_seed);
    for (run *next = begin; begin < end; begin = next) {
        while (next < end && next->file == begin->file)
            next++;
        if (!add_set(all, begin, next, all->files[begin->file], error))
            return false;
    }
    return true;
}

bool results_merge(results *all, bool by_file, tine_error *error) {
    if (all->runs.size == 0)
        return tine_fail(error, "%s: there are no result lines%s", all->files[0],
                         all->file_count > 1 ? " in any of the files" : "");
    run *begin = TINE_ITEMS(&all->runs, run), *end = begin + TINE_ITEM_COUNT(&all->runs, run);
    qsort(begin, (size_t)(end - begin), sizeof *begin, by_settings_and_seed);
    for (run *next = begin; begin < end; begin = next) {
        while (next < end && next->settings == begin->settings)
            next++;
        if (!add_sets(all, begin, next, by_file, error))
            return false;
    }
    for (int32_t i = 0; i < all->set_count; i++)
        all->sets[i].letter = (char)('A' + i);
    return true;
}

int32_t results_of_game(const results *all, int32_t first) {
    int32_t count = 1;
    while (first + count < all->set_count && same_game(&all->sets[first], &all->sets[first + count]))
        count++;
    return count;
}
