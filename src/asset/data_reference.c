// What data files may say, as Markdown, from the field tables.
#include <stdlib.h>
#include <string.h>

#include "tine/data.h"

static const char *const kind_names[TINE_KIND_COUNT] = {
    [TINE_KIND_BOOL] = "true or false", [TINE_KIND_INT32] = "whole number",  [TINE_KIND_UINT32] = "whole number",
    [TINE_KIND_INT64] = "whole number", [TINE_KIND_UINT64] = "whole number", [TINE_KIND_FLOAT] = "number",
    [TINE_KIND_VEC2] = "[x, y]",        [TINE_KIND_VEC3] = "[x, y, z]",      [TINE_KIND_QUAT] = "[pitch, yaw, roll]",
    [TINE_KIND_COLOR] = "\"#rrggbb\"",  [TINE_KIND_TEXT] = "text",           [TINE_KIND_MODEL] = "model file",
    [TINE_KIND_IMAGE] = "image file",   [TINE_KIND_SOUND] = "sound file",    [TINE_KIND_FONT] = "font file",
};

static const struct {
    tine_role role;
    const char *heading, *title_suffix;
} chapters[] = {
    {TINE_DEFINITION, "Sections", ""},
    {TINE_COMPONENT, "Components of prefabs", " component"},
    {TINE_PLAIN, "Maps within those", " map"},
};

static bool is_written(const tine_field *field) {
    return !field->runtime && (field->choices || field->type || kind_names[field->storage]);
}

static void gather(tine_buffer *found, const tine_type *type) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(found, const tine_type *); i++)
        if (TINE_ITEMS(found, const tine_type *)[i] == type)
            return;
    *TINE_PUSH(found, const tine_type *) = type;
    for (int32_t i = 0; i < type->field_count; i++)
        if (type->fields[i].type && is_written(&type->fields[i]))
            gather(found, type->fields[i].type);
}

static int by_name(const void *a, const void *b) {
    return strcmp((*(const tine_type *const *)a)->name, (*(const tine_type *const *)b)->name);
}

static void print_link(const tine_type *type, tine_buffer *out) {
    tine_buffer_print(out, "[%s](#", type->name);
    for (const char *letter = type->name; *letter; letter++)
        tine_buffer_print(out, "%c", *letter == ' ' ? '-' : *letter);
    tine_buffer_print(out, "%s)",
                      type->role == TINE_DEFINITION  ? ""
                      : type->role == TINE_COMPONENT ? "-component"
                                                     : "-map");
}

static void print_text(const char *text, tine_buffer *out) {
    for (; text && *text; text++)
        tine_buffer_print(out, strchr("|<*", *text) ? "\\%c" : "%c", *text);
}

static void print_value(const tine_field *field, tine_buffer *out) {
    if (field->capacity)
        tine_buffer_print(out, "up to %u of: ", field->capacity);
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        tine_buffer_print(out, "%s`%s`", choice == field->choices ? "" : ", ", *choice);
    if (field->choices)
        return;
    tine_buffer_print(out, "%s",
                      field->storage == TINE_KIND_REF ? "a name in "
                      : field->type                   ? ""
                                                      : kind_names[field->storage]);
    if (field->type)
        print_link(field->type, out);
    if (field->min != 0 || field->max != 0)
        tine_buffer_print(out, ", %.10g to %.10g", field->min, field->max);
    if (field->unit)
        tine_buffer_print(out, " (%s)", field->unit);
}

static void print_table(const tine_type *type, tine_buffer *out) {
    const char *heading = "\n| key | value | default | meaning |\n| --- | --- | --- | --- |\n";
    if (type->help) {
        tine_buffer_print(out, "\n");
        print_text(type->help, out);
        tine_buffer_print(out, "\n");
    }
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        if (!is_written(field))
            continue;
        tine_buffer_print(out, "%s| `%s` | ", heading, field->name);
        heading = "";
        print_value(field, out);
        if (field->initial)
            tine_buffer_print(out, " | `%s` | ", field->initial);
        else
            tine_buffer_print(out, " | %s | ", field->required ? "required" : "");
        print_text(field->help, out);
        tine_buffer_print(out, " |\n");
    }
    if (*heading)
        tine_buffer_print(out, "\n%s\n",
                          type == &tine_prefab_type ? "Each is a map of components." : "It has no keys.");
}

void tine_data_describe(const tine_type *setup, const tine_type *const *types, tine_buffer *out) {
    tine_buffer found = {0};
    gather(&found, &tine_prefab_type);
    gather(&found, &tine_transform_type);
    for (; *types; types++)
        if ((*types)->role == TINE_DEFINITION || (*types)->role == TINE_COMPONENT)
            gather(&found, *types);
    if (setup) {
        gather(&found, setup);
        tine_buffer_print(out, "\n## At the top level\n");
        print_table(setup, out);
    }
    const tine_type **all = TINE_ITEMS(&found, const tine_type *);
    int32_t count = TINE_ITEM_COUNT(&found, const tine_type *);
    qsort(all, (size_t)count, sizeof(const tine_type *), by_name);
    for (int32_t chapter = 0; chapter < TINE_LENGTH(chapters); chapter++) {
        tine_buffer_print(out, "\n## %s\n", chapters[chapter].heading);
        for (int32_t i = 0; i < count; i++) {
            if (all[i]->role != chapters[chapter].role || all[i] == setup)
                continue;
            tine_buffer_print(out, "\n### %s%s\n", all[i]->name, chapters[chapter].title_suffix);
            print_table(all[i], out);
        }
    }
    tine_buffer_free(&found);
}
