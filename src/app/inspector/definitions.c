// The Data tab: the setup, the definitions and the prefabs.
#include <stdio.h>
#include <string.h>

#include "app/inspector/inspector.h"
#include "asset/registry.h"

typedef struct key {
    char text[TINE_MAX_KEY];
} key;

static key key_of(const tine_data *data, tine_ref ref, const tine_type *part) {
    key it;
    snprintf(it.text, sizeof it.text, "%s.%s%s%s", tine_data_entry(data, ref.id)->type->name,
             tine_data_name(data, ref.id), part ? "." : "", part ? part->name : "");
    return it;
}

static void list_definition(tine_inspector *it, tine_ref ref, bool reveals) {
    tine_tool_list *list = &it->lists[TINE_TAB_DATA];
    tine_rect row;
    bool in_sight = tine_tool_list_row(list, TINE_TOOL_ROW, &row), chosen = ref.id == it->definition.id;
    if (chosen && reveals)
        tine_tool_list_reveal(list, row);
    if (!in_sight)
        return;
    key id = key_of(it->frame->data, ref, NULL);
    tine_vec2 mark = tine_rect_center(tine_rect_cut_left(&row, 14));
    if (tine_tuner_find(&it->tuner, id.text))
        tine_paint_circle(it->kit.ui, mark, 2.5f, tine_rgb(TINE_INK_AMBER));
    if (tine_list_entry(it, row, id.text, tine_data_name(it->frame->data, ref.id), "", chosen))
        tine_inspect_definition(it, ref);
}

static void list_section(tine_inspector *it, const tine_type *type, bool reveals) {
    const tine_data *data = it->frame->data;
    const char *filter = it->filters[TINE_TAB_DATA];
    int32_t count = tine_data_count(data, type), matches = 0;
    for (int32_t i = 0; i < count; i++)
        matches += !filter[0] || tine_tool_matches(filter, key_of(data, tine_data_at(data, type, i), NULL).text);
    if (matches == 0)
        return;
    if (reveals && tine_data_is(data, type, it->definition) && !tine_is_unfolded(it, type->name, false))
        tine_fold_over(it, type->name);
    bool unfolded = filter[0] || tine_is_unfolded(it, type->name, false);
    tine_rect row;
    if (tine_tool_list_row(&it->lists[TINE_TAB_DATA], TINE_TOOL_ROW, &row)) {
        if (tine_list_entry(it, row, type->name, "", tine_say("%d", matches).text, false))
            tine_fold_over(it, type->name);
        tine_tool_arrow(&it->kit, tine_rect_cut_left(&row, 16), unfolded, TINE_INK_DIM);
        tine_tool_text(&it->kit, row, type->name,
                       tine_tuner_find(&it->tuner, type->name) ? TINE_INK_AMBER : TINE_INK_ACCENT, TINE_LEFT);
    }
    for (int32_t i = 0; unfolded && i < count; i++)
        if (tine_tool_matches(filter, key_of(data, tine_data_at(data, type, i), NULL).text))
            list_definition(it, tine_data_at(data, type, i), reveals);
}

// In the order of the alphabet.
static const tine_type *section_after(const tine_data *data, const tine_type *last) {
    const tine_type *next = NULL;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&data->sections, tine_section); i++) {
        const tine_type *type = TINE_ITEMS(&data->sections, tine_section)[i].type;
        if (type->role == TINE_DEFINITION && (!last || strcmp(type->name, last->name) > 0) &&
            (!next || strcmp(type->name, next->name) < 0))
            next = type;
    }
    return next;
}

void tine_list_definitions(tine_inspector *it, tine_rect room) {
    const tine_data *data = it->frame->data;
    if (data->setup_type) {
        bool chosen = it->shows_definition && !it->definition.id;
        if (tine_list_entry(it, tine_rect_cut_top(&room, TINE_TOOL_ROW), "Setup", "Setup", "", chosen))
            tine_inspect_definition(it, (tine_ref){0});
        tine_tool_fill(&it->kit, tine_rect_inset(tine_rect_cut_top(&room, 7), 0, 3), TINE_INK_LINE, 1);
    }
    bool reveals = it->reveals;
    it->reveals = false;
    tine_tool_list_begin(&it->kit, &it->lists[TINE_TAB_DATA], room, "definitions");
    for (const tine_type *type = NULL; (type = section_after(data, type));)
        list_section(it, type, reveals);
    tine_tool_list_end(&it->kit);
}

void tine_show_definition(tine_inspector *it, tine_rect room) {
    const tine_data *data = it->frame->data;
    tine_ref ref = it->definition;
    const tine_entry *entry = ref.id ? tine_data_entry(data, ref.id) : NULL;
    it->shows_definition = entry ? !entry->gone : data->setup_type != NULL;
    if (!it->shows_definition)
        return;
    tine_form_title(it, tine_rect_cut_top(&room, TINE_TOOL_ROW + 3), entry ? entry->name : "Setup",
                    entry ? entry->type->name : "");
    tine_form_begin(it, room);
    if (!entry) {
        tine_form_subject(it, (tine_subject){data->setup_type, data->setup, .is_data = true}, "", false);
    } else if (entry->type != &tine_prefab_type) {
        tine_form_subject(it, (tine_subject){entry->type, entry->value, .is_data = true}, key_of(data, ref, NULL).text,
                          false);
    } else {
        const tine_prefab *prefab = entry->value;
        for (const struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++)
            tine_form_subject(it, (tine_subject){part->type, part->value, .is_data = true},
                              key_of(data, ref, part->type).text, true);
    }
    tine_form_end(it, room);
}
