// The renderer's shaders, from their files. Only a build of the engine has those: an installation does not.
#include <stdlib.h>
#include <string.h>

#include "app/live/attendant.h"
#include "view/render/shader_files.h"

enum { MAX_SHADER = 1 << 20 };

typedef struct edit {
    tine_renderer *renderer;
    const char **texts;
} edit;

static int32_t file_count(void) {
    int32_t count = 0;
    while (tine_shader_file(count))
        count++;
    return count;
}

static bool use(void *context, tine_error *error) {
    (void)error;
    const edit *it = context;
    tine_renderer_use_shaders(it->renderer, it->texts);
    return true;
}

// Drivers write "0:12(5): ", "0(12) : " or "ERROR: 0:12: " for line 12.
static bool name_place(const char *line, const char *folder, tine_error *error) {
    const char *zero = strchr(line, '0');
    if (!zero || (zero[1] != ':' && zero[1] != '('))
        return false;
    char *end = NULL;
    long counted = strtol(zero + 2, &end, 10), file = counted / TINE_LINES_A_SHADER,
         number = counted % TINE_LINES_A_SHADER;
    if (file < 1 || file > file_count())
        return false;
    const char *cause = strstr(end, ": ");
    tine_fail(error, "%s/%s.glsl:%ld%s", folder, tine_shader_file((int32_t)file - 1), number, cause ? cause : "");
    return true;
}

static void explain(tine_error *failure, const char *folder, tine_error *error) {
    char *log = strstr(failure->message, "does not compile");
    bool placed = false;
    for (const char *line; (line = strsep(&log, "\n"));)
        placed |= name_place(line, folder, error);
    if (!placed)
        tine_error_add(error, failure);
}

bool tine_live_load_shaders(tine_live *live, tine_error *error) {
    tine_arena *arena = &live->texts;
    edit it = {live->sitting->stage->frame.renderer,
               tine_arena_push(arena, NULL, (size_t)file_count() * sizeof(char *))};
    tine_buffer text = {0};
    for (int32_t i = 0; i < file_count(); i++)
        if (tine_file_read(tine_arena_print(arena, "%s/%s.glsl", live->shader_folder, tine_shader_file(i)), MAX_SHADER,
                           &text, error))
            it.texts[i] = tine_arena_push(arena, text.bytes, text.size + 1);
    tine_buffer_free(&text);
    tine_error failure = {0};
    if (error->count == 0 && !tine_live_try(use, &it, &failure))
        explain(&failure, live->shader_folder, error);
    return error->count == 0;
}
