#include "import/yaml_tree.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

#include "tine/file.h"

typedef struct anchor {
    const char *name;
    tine_yaml_node *node; // its weight is 0 until it is complete
} anchor;

typedef struct reader {
    yaml_parser_t parser;
    yaml_event_t event;
    const char *path;
    tine_buffer contents, anchors, open_items;
    tine_text_place last_end; // of the last value that was read
    tine_arena *arena;
    tine_error *error;
} reader;

bool tine_yaml_fail(tine_error *error, const tine_yaml_node *node, const char *format, ...) {
    char cause[768];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return tine_fail(error, "%s:%d:%d: %s", node->file, node->line, node->column, cause);
}

const tine_yaml_node *tine_yaml_find(const tine_yaml_node *map, const char *key) {
    for (int32_t i = 0; map && map->kind == TINE_NODE_MAP && i < map->count; i++)
        if (strcasecmp(map->items[2 * i]->text, key) == 0)
            return map->items[2 * i + 1];
    return NULL;
}

bool tine_is_yaml_file(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, ".yaml") == 0 || strcasecmp(ending, ".yml") == 0);
}

static tine_yaml_node place_of(const reader *in, yaml_mark_t mark) {
    return (tine_yaml_node){
        .file = in->path, .line = (int32_t)mark.line + 1, .column = (int32_t)mark.column + 1, .text = ""};
}

// libyaml gives only an offset for faults of encoding.
static yaml_mark_t mark_at_offset(const reader *in, size_t offset) {
    yaml_mark_t mark = {0};
    for (size_t i = 0; i < offset && i < in->contents.size; i++) {
        mark.line += in->contents.bytes[i] == '\n';
        mark.column = in->contents.bytes[i] == '\n' ? 0 : mark.column + 1;
    }
    return mark;
}

static bool fail_syntax(const reader *in) {
    const yaml_parser_t *parser = &in->parser;
    if (parser->error == YAML_READER_ERROR) {
        tine_yaml_node place = place_of(in, mark_at_offset(in, parser->problem_offset));
        return tine_yaml_fail(in->error, &place, "%s; save the file as UTF-8 text", parser->problem);
    }
    tine_yaml_node place = place_of(in, parser->problem_mark);
    if (parser->error == YAML_SCANNER_ERROR && *parser->buffer.pointer == '`')
        return tine_yaml_fail(in->error, &place, "a backtick cannot start a key or value; remove any ``` fence");
    if (parser->error == YAML_SCANNER_ERROR && *parser->buffer.pointer == '\t')
        return tine_yaml_fail(in->error, &place, "a tab; YAML is indented with spaces");
    if (parser->context)
        return tine_yaml_fail(in->error, &place, "%s, %s that starts on line %zu", parser->problem, parser->context,
                              parser->context_mark.line + 1);
    return tine_yaml_fail(in->error, &place, "%s", parser->problem ? parser->problem : "this is not YAML");
}

static bool next_event(reader *in) {
    yaml_event_delete(&in->event);
    return yaml_parser_parse(&in->parser, &in->event) || fail_syntax(in);
}

static const tine_yaml_node *follow_alias(const reader *in, const tine_yaml_node *place) {
    const char *name = (const char *)in->event.data.alias.anchor;
    for (int32_t i = TINE_ITEM_COUNT(&in->anchors, anchor) - 1; i >= 0; i--) {
        const anchor *known = &TINE_ITEMS(&in->anchors, anchor)[i];
        if (strcmp(known->name, name) != 0)
            continue;
        known->node->aliased = true;
        if (known->node->weight > 0)
            return known->node;
        tine_yaml_fail(in->error, place, "*%s is inside what it names", name);
        return NULL;
    }
    tine_yaml_fail(in->error, place, "there is no &%s before this", name);
    return NULL;
}

static bool note_anchor(reader *in, const yaml_char_t *name, tine_yaml_node *node) {
    if (!name)
        return true;
    if (TINE_ITEM_COUNT(&in->anchors, anchor) == TINE_MAX_ANCHORS)
        return tine_yaml_fail(in->error, node, "a file has at most %d anchors", TINE_MAX_ANCHORS);
    *TINE_PUSH(&in->anchors, anchor) = (anchor){tine_arena_print(in->arena, "%s", (const char *)name), node};
    return true;
}

static int by_text_then_line(const void *left, const void *right) {
    const tine_yaml_node *a = *(const tine_yaml_node *const *)left, *b = *(const tine_yaml_node *const *)right;
    int order = strcasecmp(a->text, b->text);
    return order ? order : a->line != b->line ? a->line - b->line : a->column - b->column;
}

// Sorts the pairs where they lie, so `pairs` must be a spare copy.
static bool check_keys(const reader *in, const tine_yaml_node **pairs, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (pairs[2 * i]->kind != TINE_NODE_TEXT)
            return tine_yaml_fail(in->error, pairs[2 * i], "a key must be a name, not a list or map");
    qsort(pairs, (size_t)count, 2 * sizeof(void *), by_text_then_line);
    for (int32_t i = 1; i < count; i++)
        if (strcasecmp(pairs[2 * i]->text, pairs[2 * i - 2]->text) == 0)
            return tine_yaml_fail(in->error, pairs[2 * i], "duplicate key '%.128s', already on line %d",
                                  pairs[2 * i]->text, pairs[2 * i - 2]->line);
    return true;
}

static tine_text_place note_end(reader *in) {
    return in->last_end =
               (tine_text_place){(int32_t)in->event.end_mark.line + 1, (int32_t)in->event.end_mark.column + 1};
}

static const tine_yaml_node *read_node(reader *in, int32_t depth);

static bool read_items(reader *in, tine_yaml_node *node, int32_t depth) {
    if (depth >= TINE_MAX_DATA_DEPTH)
        return tine_yaml_fail(in->error, node, "lists and maps nest at most %d deep", TINE_MAX_DATA_DEPTH);
    size_t first = in->open_items.size;
    int32_t weight = 1;
    while (true) {
        if (!next_event(in))
            return false;
        if (in->event.type == YAML_SEQUENCE_END_EVENT || in->event.type == YAML_MAPPING_END_EVENT)
            break;
        const tine_yaml_node *item = read_node(in, depth + 1);
        if (!item)
            return false;
        weight += item->weight;
        if (weight > TINE_MAX_DATA_NODES)
            return tine_yaml_fail(in->error, node, "a file holds at most %d values", TINE_MAX_DATA_NODES);
        tine_buffer_append(&in->open_items, &item, sizeof(void *));
    }
    node->last_item_end = in->last_end;
    node->end = node->flow ? note_end(in) : in->last_end; // a block's own end is where the next thing starts
    size_t size = in->open_items.size - first;
    const tine_yaml_node **items = tine_buffer_append(&in->open_items, NULL, 0);
    items -= size / sizeof(void *);
    in->open_items.size = first;
    node->items = tine_arena_push(in->arena, items, size);
    node->count = (int32_t)(size / sizeof(void *)) / (node->kind == TINE_NODE_MAP ? 2 : 1);
    node->weight = weight;
    return node->kind == TINE_NODE_LIST || check_keys(in, items, node->count);
}

static const char *why_missing(const reader *in, int32_t line) {
    const char *at = (const char *)in->contents.bytes;
    for (; line > 1 && strchr(at, '\n'); line--)
        at = strchr(at, '\n') + 1;
    if (at[strcspn(at, "#\n")] == '#')
        return "; # starts a comment, so a colour needs quotes, as in \"#ff0000\"";
    return at[strcspn(at, ",\n")] == ',' ? "; inside { } a comma ends a value, so write a decimal point" : "";
}

static bool read_text(reader *in, tine_yaml_node *node) {
    const char *text = (const char *)in->event.data.scalar.value;
    size_t length = in->event.data.scalar.length;
    if (length == 0 && in->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        return tine_yaml_fail(in->error, node, "the value is missing%s", why_missing(in, node->line));
    if (strlen(text) != length)
        return tine_yaml_fail(in->error, node, "text cannot hold a zero byte");
    node->text = tine_arena_push(in->arena, text, length + 1);
    node->weight = 1;
    return true;
}

static const tine_yaml_node *read_node(reader *in, int32_t depth) {
    tine_yaml_node place = place_of(in, in->event.start_mark);
    place.end = note_end(in);
    if (in->event.type == YAML_ALIAS_EVENT)
        return follow_alias(in, &place);
    tine_yaml_node *node = tine_arena_push(in->arena, &place, sizeof place);
    if (in->event.type == YAML_SCALAR_EVENT)
        return note_anchor(in, in->event.data.scalar.anchor, node) && read_text(in, node) ? node : NULL;
    bool is_map = in->event.type == YAML_MAPPING_START_EVENT;
    node->kind = is_map ? TINE_NODE_MAP : TINE_NODE_LIST;
    node->flow = is_map ? in->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                        : in->event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    const yaml_char_t *name = is_map ? in->event.data.mapping_start.anchor : in->event.data.sequence_start.anchor;
    return note_anchor(in, name, node) && read_items(in, node, depth) ? node : NULL;
}

static bool skip_events(reader *in, int32_t count) {
    return count == 0 || (next_event(in) && skip_events(in, count - 1));
}

// Pasted text brings no-break spaces, which look like spaces and which YAML takes for letters. In an indent or after a
// key they change the file's structure, and the fault would show only somewhere else.
static bool check_spaces(const reader *in) {
    bool in_indent = true, in_text = false;
    const uint8_t *bytes = in->contents.bytes;
    for (size_t i = 0; i < in->contents.size; i++) {
        if (bytes[i] == 0xc2 && bytes[i + 1] == 0xa0 && !in_text && (in_indent || bytes[i - 1] == ':')) {
            tine_yaml_node place = place_of(in, mark_at_offset(in, i));
            return tine_yaml_fail(in->error, &place, "a no-break space where YAML needs a plain one; type it again");
        }
        in_indent = bytes[i] == '\n' || (in_indent && (bytes[i] == ' ' || bytes[i] == '-'));
        in_text = bytes[i] != '\n' && (in_text || bytes[i] == '"' || bytes[i] == '\'' || bytes[i] == '#');
    }
    return true;
}

static const tine_yaml_node *read_document(reader *in) {
    if (!check_spaces(in) || !skip_events(in, 2))
        return NULL;
    if (in->event.type == YAML_STREAM_END_EVENT) {
        tine_fail(in->error, "%s:1:1: the file is empty", in->path);
        return NULL;
    }
    const tine_yaml_node *root = next_event(in) ? read_node(in, 0) : NULL;
    if (!root || !skip_events(in, 2))
        return NULL;
    tine_yaml_node place = place_of(in, in->event.start_mark);
    if (in->event.type != YAML_STREAM_END_EVENT)
        tine_yaml_fail(in->error, &place, "a second document; remove the ---, or give it a file of its own");
    else if (root->kind != TINE_NODE_MAP)
        tine_yaml_fail(in->error, root, "a data file holds lines of the form 'key: value'");
    else
        return root;
    return NULL;
}

const tine_yaml_node *tine_yaml_parse(tine_arena *arena, const char *path, const tine_buffer *contents,
                                      tine_error *error) {
    reader in = {.path = tine_arena_print(arena, "%s", path), .contents = *contents, .arena = arena, .error = error};
    TINE_ASSERT(yaml_parser_initialize(&in.parser), "out of memory");
    yaml_parser_set_input_string(&in.parser, contents->bytes, contents->size);
    const tine_yaml_node *root = read_document(&in);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    tine_buffer_free(&in.anchors);
    tine_buffer_free(&in.open_items);
    return root;
}

const tine_yaml_node *tine_yaml_read(tine_arena *arena, const char *path, tine_error *error) {
    tine_buffer contents = {0};
    bool read = tine_file_read(path, TINE_MAX_DATA_FILE, &contents, error);
    const tine_yaml_node *root = read ? tine_yaml_parse(arena, path, &contents, error) : NULL;
    tine_buffer_free(&contents);
    return root;
}
