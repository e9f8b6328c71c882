#include "import/yaml_edit.h"

#include <stdio.h>
#include <string.h>

#include "tine/font.h"

static const char byte_order_mark[] = "\xef\xbb\xbf";

// Where the steps lead, or the map or list in which they run out.
typedef struct arrival {
    const tine_yaml_node *node;
    const tine_yaml_node *shared; // the first on the way that an alias names, or NULL
    int32_t steps;
} arrival;

static arrival follow(const tine_yaml_node *root, const tine_yaml_change *change) {
    arrival at = {.node = root};
    for (; at.steps < change->step_count; at.steps++) {
        tine_yaml_step step = change->steps[at.steps];
        bool lone = !step.key && at.node->kind != TINE_NODE_LIST;
        const tine_yaml_node *next = step.key                     ? tine_yaml_find(at.node, step.key)
                                     : lone                       ? (step.item == 0 ? at.node : NULL)
                                     : step.item < at.node->count ? at.node->items[step.item]
                                                                  : NULL;
        if (!next)
            break;
        at = (arrival){next, at.shared ? at.shared : next->aliased ? next : NULL, at.steps};
    }
    return at;
}

static bool breaks_line(uint32_t character) {
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
}

static size_t offset_of(const tine_buffer *text, tine_text_place place) {
    const char *start = (const char *)text->bytes, *at = start + (strncmp(start, byte_order_mark, 3) == 0 ? 3 : 0);
    for (int32_t line = 1; line < place.line && *at;) {
        uint32_t character = tine_utf8_next(&at);
        line += breaks_line(character) && !(character == '\r' && *at == '\n');
    }
    for (int32_t column = 1; column < place.column; column++)
        tine_utf8_next(&at);
    return (size_t)(at - start);
}

static size_t start_of(const tine_buffer *text, const tine_yaml_node *node) {
    return offset_of(text, (tine_text_place){node->line, node->column});
}

static void splice(tine_buffer *text, size_t from, size_t to, tine_buffer *piece) {
    tine_buffer whole = {0};
    tine_buffer_print(&whole, "%.*s%s%s", (int)from, (char *)text->bytes, (char *)piece->bytes,
                      (char *)text->bytes + to);
    tine_buffer_free(text);
    tine_buffer_free(piece);
    *text = whole;
}

static bool needs_quotes(const char *text) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./+- ";
    size_t length = strlen(text);
    return length == 0 || strspn(text, letters) < length || text[0] == ' ' || text[length - 1] == ' ' ||
           (text[0] == '-' && strchr(" -", text[1]));
}

// `quote` is the first character of what it replaces.
static void put_text(tine_buffer *out, const char *text, char quote) {
    if (quote == '\'' && !strpbrk(text, "'\n")) {
        tine_buffer_print(out, "'%s'", text);
    } else if (quote != '"' && !needs_quotes(text)) {
        tine_buffer_print(out, "%s", text);
    } else {
        tine_buffer_print(out, "\"");
        for (const char *at = text; *at; at++)
            if (*at == '"' || *at == '\\' || *at == '\n')
                tine_buffer_print(out, "\\%c", *at == '\n' ? 'n' : *at);
            else
                tine_buffer_print(out, (unsigned char)*at < ' ' ? "\\x%02x" : "%c", *at);
        tine_buffer_print(out, "\"");
    }
}

static void put_value(tine_buffer *out, const tine_yaml_change *change) {
    for (int32_t i = 0; i < change->text_count; i++) {
        tine_buffer_print(out, "%s", i ? ", " : change->text_count > 1 ? "[" : "");
        put_text(out, change->texts[i], 0);
    }
    tine_buffer_print(out, "%s", change->text_count > 1 ? "]" : "");
}

static bool refuse_shared(const tine_yaml_node *node, tine_error *error) {
    return tine_yaml_fail(error, node,
                          "an alias shares this, so a change would show in other places too; edit the file");
}

static bool replace_text(tine_buffer *text, const tine_yaml_node *node, const char *value, tine_error *error) {
    size_t from = start_of(text, node);
    char first = (char)text->bytes[from];
    if (node->kind != TINE_NODE_TEXT)
        return tine_yaml_fail(error, node, "this is a list or map now, and not one value");
    if (strcmp(node->text, value) == 0)
        return true;
    if (node->aliased)
        return refuse_shared(node, error);
    if (strchr("&!|>", first))
        return tine_yaml_fail(error, node, "this %s, which would be lost; edit the file",
                              first == '&'   ? "has an anchor"
                              : first == '!' ? "has a tag"
                                             : "is block text with a layout");
    tine_buffer piece = {0};
    put_text(&piece, value, first);
    splice(text, from, offset_of(text, node->end), &piece);
    return true;
}

// A vector keeps its layout: its numbers are replaced from the last, so that the places of the others hold.
static bool replace(tine_buffer *text, const tine_yaml_node *node, const tine_yaml_change *change, tine_error *error) {
    const char *const *texts = change->texts;
    if (change->text_count == 1)
        return replace_text(text, node, texts[0], error);
    if (node->kind == TINE_NODE_LIST && node->count == change->text_count) {
        for (int32_t i = node->count - 1; i >= 0; i--)
            if (!replace_text(text, node->items[i], texts[i], error))
                return false;
        return true;
    }
    char words[128];
    snprintf(words, sizeof words, change->text_count == 2 ? "%s %s" : "%s %s %s", texts[0], texts[1], texts[2]);
    return replace_text(text, node, words, error);
}

static void put_pair(tine_buffer *out, const tine_yaml_change *change, int32_t step) {
    put_text(out, change->steps[step].key, 0);
    bool is_last = step + 1 == change->step_count;
    tine_buffer_print(out, is_last ? ": " : ": {");
    if (is_last)
        put_value(out, change);
    else
        put_pair(out, change, step + 1);
    tine_buffer_print(out, "%s", is_last ? "" : "}");
}

static void add_in_flow(tine_buffer *text, const tine_yaml_node *map, const tine_yaml_change *change, int32_t step) {
    tine_buffer piece = {0};
    tine_buffer_print(&piece, "%s", map->count ? ", " : "");
    put_pair(&piece, change, step);
    size_t at = map->count ? offset_of(text, map->last_item_end) : offset_of(text, map->end) - 1;
    splice(text, at, at, &piece);
}

// On a line of its own, after the map's last value and any comment beside that.
static void add_in_block(tine_buffer *text, const tine_yaml_node *map, const tine_yaml_change *change, int32_t step) {
    const char *bytes = (const char *)text->bytes, *first_end = bytes + strcspn(bytes, "\r\n");
    const char *line_end = *first_end != '\r' ? "\n" : first_end[1] == '\n' ? "\r\n" : "\r";
    size_t at = offset_of(text, map->last_item_end);
    bool at_line_start = map->last_item_end.column == 1; // after block text
    at += at_line_start ? 0 : strcspn(bytes + at, "\r\n");
    int indent = map->items[0]->column - 1;
    tine_buffer piece = {0};
    tine_buffer_print(&piece, "%s%*s", at_line_start ? "" : line_end, indent, "");
    if (step == 0 && change->in_section)
        tine_buffer_print(&piece, "%s:%s%*s", change->steps[step++].key, line_end, indent + 2, "");
    put_pair(&piece, change, step);
    tine_buffer_print(&piece, "%s", at_line_start ? line_end : "");
    splice(text, at, at, &piece);
}

static bool add(tine_buffer *text, arrival at, const tine_yaml_change *change, tine_error *error) {
    if (!change->steps[at.steps].key || at.node->kind != TINE_NODE_MAP)
        return tine_yaml_fail(error, at.node, "this has changed since it was loaded");
    for (int32_t step = at.steps; step < change->step_count; step++)
        if (!change->steps[step].key)
            return tine_yaml_fail(error, at.node,
                                  "the list '%s' is not written here, and one item cannot be given alone; copy the "
                                  "list here first",
                                  change->steps[step - 1].key);
    (at.node->flow ? add_in_flow : add_in_block)(text, at.node, change, at.steps);
    return true;
}

// The new text must read as the old one did, with the new keys, and give the value.
static int32_t check(const tine_buffer *text, const tine_yaml_node *root, arrival was, const tine_yaml_change *change,
                     tine_error *error) {
    int32_t keys = change->step_count - was.steps;
    int32_t added = keys ? 2 * keys + (change->text_count > 1 ? change->text_count : 0) : 0;
    tine_arena arena = {0};
    const tine_yaml_node *now = tine_yaml_parse(&arena, root->file, text, NULL);
    arrival is = now ? follow(now, change) : (arrival){0};
    bool sound = now && now->weight == root->weight + added && is.steps == change->step_count &&
                 (change->text_count > 1 || strcmp(is.node->text, change->texts[0]) == 0);
    int32_t line = sound ? is.node->line : 0;
    tine_arena_free(&arena);
    if (!sound)
        tine_yaml_fail(error, was.node, "this is laid out in a way that cannot be changed safely; edit the file");
    return line;
}

int32_t tine_yaml_edit(tine_buffer *text, const tine_yaml_node *root, const tine_yaml_change *change,
                       tine_error *error) {
    if (strlen((const char *)text->bytes) != text->size)
        return tine_yaml_fail(error, root, "only UTF-8 text can be written to");
    arrival at = follow(root, change);
    if (at.shared)
        return refuse_shared(at.shared, error);
    bool ok = at.steps == change->step_count ? replace(text, at.node, change, error) : add(text, at, change, error);
    return ok ? check(text, root, at, change, error) : 0;
}
