// Assimp's readers of FBX and XML call themselves for each level of a file, without limit, until the stack is full.
#include "import/model.h"

#include <string.h>

enum { MAX_NESTING = 1024, FBX_HEADER = 27, FBX_VERSION_AT = 23, FBX_WIDE_VERSION = 7500 };

static bool braces_nest_too_deep(const char *text) {
    int32_t depth = 0;
    for (; *text && depth <= MAX_NESTING; text++)
        depth += (*text == '{') - (*text == '}' && depth > 0);
    return depth > MAX_NESTING;
}

static bool tags_nest_too_deep(const char *text) {
    int32_t depth = 0;
    for (; *text && depth <= MAX_NESTING; text++) {
        if (text[0] == '<' && !strchr("/?!", text[1]))
            depth++;
        else if (depth > 0 && (strncmp(text, "</", 2) == 0 || strncmp(text, "/>", 2) == 0))
            depth--;
    }
    return depth > MAX_NESTING;
}

static uint64_t number_at(const tine_buffer *file, size_t at, size_t width) {
    uint64_t number = 0;
    memcpy(&number, file->bytes + at, width);
    return number;
}

// A record is its end, the count and size of its properties, a name after its length, the properties, and its children.
static bool records_nest_too_deep(const tine_buffer *file) {
    size_t width = number_at(file, FBX_VERSION_AT, 4) >= FBX_WIDE_VERSION ? 8 : 4;
    uint64_t ends[MAX_NESTING];
    int32_t depth = 0;
    for (size_t at = FBX_HEADER; at + 3 * width < file->size;) {
        while (depth > 0 && at >= ends[depth - 1])
            depth--;
        uint64_t end = number_at(file, at, width), properties = number_at(file, at + 2 * width, width);
        if (properties > file->size || (end == 0 && depth == 0))
            return false;
        if (depth == MAX_NESTING)
            return true;
        ends[depth++] = end;
        at += 3 * width + 1 + file->bytes[at + 3 * width] + (size_t)properties;
    }
    return false;
}

bool tine_model_check_nesting(const tine_import_job *job) {
    const tine_buffer *file = job->contents;
    const char *text = (const char *)file->bytes;
    bool is_xml = text[strspn(text, "\xef\xbb\xbf \t\r\n")] == '<';
    bool too_deep = file->size >= FBX_HEADER && strncmp(text, "Kaydara FBX Binary", 18) == 0
                        ? records_nest_too_deep(file)
                    : is_xml ? tags_nest_too_deep(text)
                             : braces_nest_too_deep(text);
    return !too_deep || tine_fail(job->error, "%s: the file nests more than %d deep", job->path, MAX_NESTING);
}
