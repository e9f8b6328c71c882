// A value as a tree of rows, from its field table, with help on the row under the pointer.
#include <stdio.h>
#include <string.h>

#include "app/inspector/inspector.h"

enum { MOST_UNFOLDED_FIELDS = 14 }; // a longer component starts folded, so that the others can be seen
static const float label_width = 146, indent = 11, help_height = 72, filter_height = TINE_TOOL_ROW + 7;

static int32_t find_fold(const tine_inspector *it, const char *id) {
    uint64_t hash = tine_hash(id, strlen(id), 0);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->folds, uint64_t); i++)
        if (TINE_ITEMS(&it->folds, uint64_t)[i] == hash)
            return i;
    return -1;
}

bool tine_is_unfolded(const tine_inspector *it, const char *id, bool at_first) {
    return at_first != (find_fold(it, id) >= 0);
}

void tine_fold_over(tine_inspector *it, const char *id) {
    int32_t at = find_fold(it, id);
    if (at < 0) {
        *TINE_PUSH(&it->folds, uint64_t) = tine_hash(id, strlen(id), 0);
        return;
    }
    it->folds.size -= sizeof(uint64_t);
    TINE_ITEMS(&it->folds, uint64_t)[at] = TINE_ITEMS(&it->folds, uint64_t)[TINE_ITEM_COUNT(&it->folds, uint64_t)];
}

bool tine_list_entry(tine_inspector *it, tine_rect row, const char *id, const char *name, const char *note,
                     bool chosen) {
    tine_tool_touch touch = tine_tool_area(&it->kit, row, id);
    if (chosen || touch.hovered)
        tine_tool_fill(&it->kit, row, chosen ? TINE_INK_CHOSEN : TINE_INK_RAISED, 1);
    row = tine_rect_inset(row, 5, 0);
    float name_width = tine_min(tine_tool_width(&it->kit, name) + 8, row.width - (note[0] ? 40.0f : 0.0f));
    tine_tool_text(&it->kit, tine_rect_cut_left(&row, name_width), name, TINE_INK_TEXT, TINE_LEFT);
    const char *last_word = strrchr(note, ' ');
    bool fits = tine_tool_width(&it->kit, note) <= row.width;
    tine_tool_text(&it->kit, row, fits || !last_word ? note : last_word + 1, TINE_INK_DIM, TINE_RIGHT);
    return touch.clicked;
}

void tine_form_title(tine_inspector *it, tine_rect rect, const char *name, const char *note) {
    tine_rect_cut_left(&rect, 3);
    tine_rect room = rect;
    tine_rect_cut_right(&room, tine_tool_width(&it->kit, note) + 12);
    tine_rect_cut_left(&rect, tine_paint_text(it->kit.ui, room, name, &(tine_text_style){.size = 17}).width + 8);
    tine_tool_text(&it->kit, tine_rect_move(rect, 0, 1), note, TINE_INK_DIM, TINE_LEFT);
}

void tine_form_begin(tine_inspector *it, tine_rect room) {
    tine_tool_filter(&it->kit, tine_rect_inset(tine_rect_cut_top(&room, filter_height), 0, 3.5f), "Filter fields",
                     it->field_filter);
    tine_rect_cut_bottom(&room, help_height);
    it->hovered.field = NULL;
    it->hint = NULL;
    tine_tool_list_begin(&it->kit, &it->form, room, "fields");
}

static bool is_pointed_at(const tine_inspector *it, tine_rect row) {
    return tine_rect_contains(tine_rect_overlap(row, it->form.window), tine_tool_pointer(&it->kit)) &&
           !it->menu.is_open;
}

static uint32_t ink_of(const tine_inspector *it, const tine_row *row) {
    if (row->subject.is_data && tine_tuner_find(&it->tuner, row->key))
        return TINE_INK_AMBER;
    return row->field->runtime ? TINE_INK_DIM : TINE_INK_TEXT;
}

static void show_leaf(tine_inspector *it, const tine_row *row, const char *label, int32_t depth) {
    tine_rect rect;
    if (!tine_tool_list_row(&it->form, TINE_TOOL_ROW, &rect))
        return;
    if (is_pointed_at(it, rect)) {
        it->hovered = *row;
        tine_tool_fill(&it->kit, rect, TINE_INK_RAISED, 0.6f);
    }
    tine_rect name = tine_rect_cut_left(&rect, label_width);
    tine_rect_cut_left(&name, 15 + indent * (float)depth);
    tine_tool_text(&it->kit, name, label, ink_of(it, row), TINE_LEFT);
    tine_show_editor(it, tine_rect_inset(rect, 1, 1), row);
}

// A struct is known by its first field that is no struct or list: a name or a kind, as a rule.
static const char *gist_of(tine_inspector *it, const tine_type *type, const void *value) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        if (field->storage != TINE_KIND_STRUCT && !field->capacity) {
            tine_words gist =
                tine_say("%s %s", field->name, tine_inspector_spell(it, field, tine_field_item(field, value, 0)));
            it->spelling.size = 0;
            tine_buffer_print(&it->spelling, "%s, …", gist.text);
            return (const char *)it->spelling.bytes;
        }
    return "…";
}

// Returns whether what is below it shows. Under a filter all does, with no branches.
static bool show_branch(tine_inspector *it, const tine_row *row, const char *label, const char *gist, int32_t depth) {
    if (it->field_filter[0])
        return true;
    bool unfolded = tine_is_unfolded(it, row->key, false);
    tine_rect rect;
    if (!tine_tool_list_row(&it->form, TINE_TOOL_ROW, &rect))
        return unfolded;
    if (is_pointed_at(it, rect))
        it->hovered = *row;
    if (tine_list_entry(it, rect, row->key, "", "", false))
        tine_fold_over(it, row->key);
    tine_rect name = tine_rect_cut_left(&rect, label_width);
    tine_rect_cut_left(&name, indent * (float)depth);
    tine_tool_arrow(&it->kit, tine_rect_cut_left(&name, 15), unfolded, TINE_INK_DIM);
    tine_tool_text(&it->kit, name, label, ink_of(it, row), TINE_LEFT);
    tine_tool_text(&it->kit, tine_rect_inset(rect, 6, 0), gist, TINE_INK_DIM, TINE_LEFT);
    return unfolded;
}

static bool show_heading(tine_inspector *it, const tine_type *type) {
    bool unfolded = it->field_filter[0] || tine_is_unfolded(it, type->name, type->field_count <= MOST_UNFOLDED_FIELDS);
    tine_rect rect;
    if (!tine_tool_list_row(&it->form, TINE_TOOL_ROW + 4, &rect))
        return unfolded;
    rect = tine_rect_inset(rect, 0, 2);
    tine_tool_touch touch = tine_tool_area(&it->kit, rect, type->name);
    if (touch.clicked)
        tine_fold_over(it, type->name);
    if (touch.hovered)
        it->hint = type->help;
    tine_tool_fill(&it->kit, rect, touch.hovered ? TINE_INK_LINE : TINE_INK_RAISED, 1);
    tine_tool_arrow(&it->kit, tine_rect_cut_left(&rect, 15), unfolded, TINE_INK_ACCENT);
    tine_tool_text(&it->kit, rect, type->name, TINE_INK_ACCENT, TINE_LEFT);
    return unfolded;
}

static void show_fields(tine_inspector *it, tine_row *row, const tine_type *type, const void *value, int32_t depth,
                        size_t own_key);

// `own_key` is where the part of the key begins that is within the subject.
static void show_item(tine_inspector *it, tine_row *row, const char *label, int32_t depth, size_t own_key) {
    const tine_type *type = row->field->type;
    if (row->field->storage == TINE_KIND_STRUCT) {
        if (show_branch(it, row, label, gist_of(it, type, row->item), depth))
            show_fields(it, row, type, row->item, depth + 1, own_key);
    } else if (!it->field_filter[0]) {
        show_leaf(it, row, label, depth);
    } else if (tine_tool_matches(it->field_filter,
                                 tine_say("%s.%s", row->subject.type->name, row->key + own_key).text)) {
        if (it->owes_heading)
            show_heading(it, row->subject.type);
        it->owes_heading = false;
        show_leaf(it, row, row->key + own_key, 0);
    }
}

static void show_list(tine_inspector *it, tine_row *row, const void *value, int32_t depth, size_t own_key) {
    const tine_field *field = row->field;
    int32_t count = tine_clamp_int(tine_field_count(field, value), 0, (int32_t)field->capacity);
    size_t length = strlen(row->key);
    tine_words gist = count ? tine_say("%d %s", count, count == 1 ? "item" : "items") : tine_say("empty");
    if (!show_branch(it, row, field->name, gist.text, depth))
        return;
    for (int32_t i = 0; i < count; i++) {
        snprintf(row->key + length, sizeof row->key - length, ".%d", i);
        row->field = field;
        row->item = tine_field_item(field, value, i);
        show_item(it, row, tine_say("%d", i).text, depth + 1, own_key);
    }
}

static void show_fields(tine_inspector *it, tine_row *row, const tine_type *type, const void *value, int32_t depth,
                        size_t own_key) {
    size_t length = strlen(row->key);
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (field->runtime && row->subject.is_data)
            continue;
        snprintf(row->key + length, sizeof row->key - length, "%s%s", length ? "." : "", field->name);
        row->field = field;
        row->item = tine_field_item(field, value, 0);
        if (field->capacity)
            show_list(it, row, value, depth, own_key);
        else
            show_item(it, row, field->name, depth, own_key);
    }
}

void tine_form_subject(tine_inspector *it, tine_subject subject, const char *key, bool titled) {
    tine_row row = {.subject = subject};
    snprintf(row.key, sizeof row.key, "%s", key);
    if (!titled)
        it->hint = subject.type->help;
    it->owes_heading = titled && it->field_filter[0];
    if (!titled || it->owes_heading || show_heading(it, subject.type))
        show_fields(it, &row, subject.type, subject.value, 0, key[0] ? strlen(row.key) + 1 : 0);
}

static const char *limits_of(tine_inspector *it, const tine_row *row) {
    const tine_field *field = row->field;
    const tine_tune *tune = row->subject.is_data ? tine_tuner_find(&it->tuner, row->key) : NULL;
    tine_buffer *out = &it->spelling;
    out->size = 0;
    tine_buffer_print(out, "%s", field->name);
    if (field->min != 0 || field->max != 0)
        tine_buffer_print(out, "  ·  %.7g to %.7g %s", field->min, field->max, field->unit ? field->unit : "");
    if (tune && field->storage != TINE_KIND_STRUCT)
        tine_buffer_print(out, "  ·  was %s", tune->was);
    else if (field->initial)
        tine_buffer_print(out, "  ·  default %s", field->initial);
    if (field->runtime)
        tine_buffer_print(out, "  ·  set by the rules");
    return (const char *)out->bytes;
}

void tine_form_end(tine_inspector *it, tine_rect room) {
    tine_toolkit *kit = &it->kit;
    tine_tool_list_end(kit);
    tine_rect help = tine_rect_cut_bottom(&room, help_height - 5);
    tine_tool_fill(kit, help, TINE_INK_WELL, 1);
    help = tine_rect_inset(help, 7, 4);
    const char *text = it->hovered.field ? it->hovered.field->help : it->hint;
    if (it->hovered.field)
        tine_tool_text(kit, tine_rect_cut_top(&help, TINE_TOOL_ROW), limits_of(it, &it->hovered), TINE_INK_ACCENT,
                       TINE_LEFT);
    else if (!text)
        text = "Drag a number sideways, with Shift for finer steps, or click it and type.";
    tine_tool_paragraph(kit, help, text ? text : "", TINE_INK_DIM);
}
