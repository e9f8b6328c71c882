#include "support/tuning.h"

#include <stdlib.h>
#include <string.h>

#include "support/display.h"
#include "tine/write_back.h"

typedef struct leaf {
    const char *key;
    const tine_type *section;
    const tine_field *field;
    const void *item;
    bool follows_base; // it may have changed with a definition that its own extends
} leaf;

typedef struct census {
    tine_arena arena;
    tine_buffer leaves;
    const tine_type *section;
} census;

static void count_fields(census *it, const char *prefix, const tine_type *type, const void *value) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        for (int32_t i = 0; !field->runtime && i < tine_field_count(field, value); i++) {
            const char *key =
                tine_arena_print(&it->arena, field->capacity ? "%s%s.%d" : "%s%s", prefix, field->name, i);
            const void *item = tine_field_item(field, value, i);
            if (field->storage == TINE_KIND_STRUCT)
                count_fields(it, tine_arena_print(&it->arena, "%s.", key), field->type, item);
            else
                *TINE_PUSH(&it->leaves, leaf) = (leaf){key, it->section, field, .item = item};
        }
    }
}

static void count_sections(census *it, const tine_data *data, const tine_type *const *types) {
    for (; types && *types; types++) {
        it->section = *types;
        for (int32_t i = 0; (*types)->role == TINE_DEFINITION && i < tine_data_count(data, *types); i++) {
            tine_ref ref = tine_data_at(data, *types, i);
            const char *prefix = tine_arena_print(&it->arena, "%s.%s.", (*types)->name, tine_data_name(data, ref.id));
            const tine_prefab *prefab = *types == &tine_prefab_type ? TINE_DEF(data, tine_prefab, ref) : NULL;
            for (int32_t part = 0; prefab && part < prefab->part_count; part++)
                count_fields(it, tine_arena_print(&it->arena, "%s%s.", prefix, prefab->parts[part].type->name),
                             prefab->parts[part].type, prefab->parts[part].value);
            if (!prefab)
                count_fields(it, prefix, *types, tine_data_get(data, *types, ref));
        }
    }
}

static census take_census(const tine_game *game, const tine_data *data) {
    census it = {0};
    count_fields(&it, "", game->rules->setup, tine_data_setup(data));
    count_sections(&it, data, game->rules->types);
    count_sections(&it, data, game->view.types);
    count_sections(&it, data, TINE_TYPES(&tine_prefab_type, &tine_theme_type, &tine_action_type));
    return it;
}

static const char *spelt(tine_arena *arena, const tine_data *data, const tine_field *field, const void *item) {
    tine_buffer text = {0};
    tine_data_spell(data, field, item, &text);
    const char *kept = tine_arena_print(arena, "%s", (char *)text.bytes);
    tine_buffer_free(&text);
    return kept;
}

// Where a check refuses it, the old value is written.
static void nudge(tine_arena *arena, tine_data *data, const leaf *it) {
    tine_kind kind = tine_field_kind(it->field);
    const char *text = kind == TINE_KIND_COLOR ? "#3a7bd5" : NULL;
    if (kind == TINE_KIND_FLOAT || kind == TINE_KIND_VEC2 || kind == TINE_KIND_VEC3) {
        float numbers[3];
        memcpy(numbers, it->item, it->field->size);
        numbers[0] = numbers[0] * 0.99f + 0.0001f;
        text = spelt(arena, data, it->field, numbers);
    } else if (kind == TINE_KIND_INT32) {
        text = tine_arena_print(arena, "%d", *(const int32_t *)it->item + 1);
    }
    if (text)
        tine_data_set(data, tine_arena_print(arena, "%s=%s", it->key, text), NULL);
}

static void assert_little_changed(const char *path, const char *copy) {
    tine_buffer was = {0}, is = {0};
    require(tine_file_read(copy, 1 << 20, &was, NULL) && tine_file_read(path, 1 << 20, &is, NULL));
    size_t head = 0, tail = 0, shorter = was.size < is.size ? was.size : is.size;
    while (head < shorter && was.bytes[head] == is.bytes[head])
        head++;
    while (head + tail < shorter && was.bytes[was.size - 1 - tail] == is.bytes[is.size - 1 - tail])
        tail++;
    size_t lost = was.size - head - tail;
    assert_true(lost < 48 && !memchr(was.bytes + head, '\n', lost) && !memchr(was.bytes + head, '#', lost));
    require(tine_file_write(copy, is.bytes, is.size, NULL));
    tine_buffer_free(&was);
    tine_buffer_free(&is);
}

static tine_data *load(const tine_game *game) {
    tine_error error = {0};
    tine_importer importer = {.cache_folder = TEST_BUILD_FOLDER "/tests/cache/tine", .rules_only = true};
    tine_data *data = tine_game_data(game, test_path("data"), &importer, &error);
    assert_string_equal(error.message, "");
    return data;
}

static bool write_one(census *all, tine_data *data, const leaf *it) {
    const char *folder = test_path("data");
    tine_written written;
    tine_error error = {0};
    if (!tine_data_write_back(data, it->key, folder, &written, &error)) {
        if (!strstr(error.message, "an alias shares"))
            assert_contains(error.message, "is not written here");
        return false;
    }
    assert_little_changed(written.path,
                          tine_arena_print(&all->arena, "%s-before%s", folder, written.path + strlen(folder)));
    for (int32_t i = 0; written.extended && i < TINE_ITEM_COUNT(&all->leaves, leaf); i++) {
        leaf *other = &TINE_ITEMS(&all->leaves, leaf)[i];
        other->follows_base |= other->section == it->section && other->field == it->field && other != it;
    }
    return true;
}

void assert_tuning_is_kept(const tine_game *game) {
    shell("cp -r '%s/data' '%s' && cp -r '%s/data' '%s'", game->folder, test_path("data"), game->folder,
          test_path("data-before"));
    tine_data *data = load(game);
    census before = take_census(game, data);
    const leaf *leaves = TINE_ITEMS(&before.leaves, leaf);
    int32_t count = TINE_ITEM_COUNT(&before.leaves, leaf), written = 0;
    const char *asked = getenv("TINE_TEST_WRITES");
    int32_t writes = asked ? (int32_t)strtol(asked, NULL, 10) : 30;
    for (int32_t i = 0; i < writes; i++) {
        const leaf *it = &leaves[tine_hash(&i, sizeof i, 1) % (uint64_t)count];
        const char *old =
            tine_arena_print(&before.arena, "%s=%s", it->key, spelt(&before.arena, data, it->field, it->item));
        nudge(&before.arena, data, it);
        if (write_one(&before, data, it))
            written++;
        else
            require(tine_data_set(data, old, NULL));
    }
    assert_true(written > writes / 3);

    tine_data *again = load(game);
    census after = take_census(game, again);
    require(after.leaves.size == before.leaves.size);
    for (int32_t i = 0; i < count; i++) {
        const leaf *was = &leaves[i], *is = &TINE_ITEMS(&after.leaves, leaf)[i];
        if (!was->follows_base)
            assert_string_equal(
                tine_arena_print(&after.arena, "%s=%s", is->key, spelt(&after.arena, again, is->field, is->item)),
                tine_arena_print(&after.arena, "%s=%s", was->key, spelt(&after.arena, data, was->field, was->item)));
    }
    census *both[] = {&before, &after};
    for (int32_t i = 0; i < 2; i++) {
        tine_arena_free(&both[i]->arena);
        tine_buffer_free(&both[i]->leaves);
    }
    tine_data_destroy(again);
    tine_data_destroy(data);
}
