// `tine new`: a project is share/tine/templates/common, and the chosen template's files over that.
#include "new.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <tine/game.h>

enum { LONGEST_NAME = 48, LARGEST_FILE = 64 << 20 };

static const char name_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
static const char unsafe_in_paths[] = "\"\\;$#[]|\n\t"; // to make, CMake or a C string

typedef struct project {
    tine_arena texts;
    const char *folder, *from;
    struct blank {
        const char *mark, *text;
    } blanks[4];
    tine_error *error;
} project;

// The path as it will be once it exists, whichever of its folders are there already.
static const char *resolve(tine_arena *texts, const char *path) {
    char real[TINE_MAX_PATH];
    if (realpath(path, real))
        return tine_arena_print(texts, "%s", real);
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > 0 && path[start - 1] != '/')
        start--;
    if (strcmp(path, ".") == 0 || start == end)
        return path;
    const char *parent = resolve(texts, start ? tine_arena_print(texts, "%.*s", (int)start, path) : ".");
    return tine_arena_print(texts, "%s/%.*s", strcmp(parent, "/") ? parent : "", (int)(end - start), path + start);
}

static bool check_name(const char *name, tine_error *error) {
    if (!isalnum((unsigned char)name[0]) || name[strspn(name, name_characters)] || strlen(name) > LONGEST_NAME)
        return tine_fail(error,
                         "tine new: '%.128s' cannot name a program. Use up to %d of a-z, A-Z, 0-9, - and _, starting "
                         "with a letter or digit, as in my-game. The title that players see is free: it is in main.c",
                         name, LONGEST_NAME);
    bool taken = strncmp(name, "tine_", strlen("tine_")) == 0;
    for (const char *const *word = TINE_CHOICES("all", "clean", "depend", "edit_cache", "help", "install", "m",
                                                "preinstall", "rebuild_cache", "tine", "ALL_BUILD", "ZERO_CHECK",
                                                "INSTALL", "Makefile", "CMakeFiles", "bin", "live", "pages");
         *word; word++)
        taken |= strcmp(name, *word) == 0;
    return !taken || tine_fail(error, "tine new: the build has its own use for the name '%s'; choose another", name);
}

static bool check_path(const char *path, tine_error *error) {
    const char *unsafe = strpbrk(path, unsafe_in_paths);
    return !unsafe || tine_fail(error, "tine new: %s: a game cannot be built with '%c' in this path", path, *unsafe);
}

static bool check_empty(const char *folder, tine_error *error) {
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT || tine_fail(error, "tine new: %s: %s", folder, strerror(errno));
    bool empty = true;
    for (const struct dirent *entry; empty && (entry = readdir(listing));)
        empty = strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0;
    closedir(listing);
    return empty || tine_fail(error, "tine new: %s: the folder has files in it; name a new or an empty one", folder);
}

static const char *title_of(tine_arena *texts, const char *name) {
    char *title = tine_arena_print(texts, "%s", name);
    for (char *at = title; *at; at++) {
        if (*at == '-' || *at == '_')
            *at = ' ';
        else if (at == title || at[-1] == ' ')
            *at = (char)toupper(*at);
    }
    return title;
}

static void fill_blanks(const project *it, const char *text, tine_buffer *out) {
    while (*text) {
        const struct blank *blank = it->blanks, *end = it->blanks + TINE_LENGTH(it->blanks);
        while (blank < end && strncmp(text, blank->mark, strlen(blank->mark)) != 0)
            blank++;
        tine_buffer_append(out, blank < end ? blank->text : text, blank < end ? strlen(blank->text) : 1);
        text += blank < end ? strlen(blank->mark) : 1;
    }
}

static void copy_file(void *context, const char *relative) {
    project *it = context;
    // A walk leaves out the names that begin with a dot.
    const char *to =
        tine_arena_print(&it->texts, "%s/%s%s", it->folder, strcmp(relative, "gitignore") ? "" : ".", relative);
    const char *parent = tine_arena_print(&it->texts, "%.*s", (int)(strrchr(to, '/') - to), to);
    tine_buffer bytes = {0}, filled = {0};
    if (it->error->count == 0 && tine_folder_make(parent, it->error) &&
        tine_file_read(tine_arena_print(&it->texts, "%s/%s", it->from, relative), LARGEST_FILE, &bytes, it->error)) {
        bool is_asset = strncmp(relative, "assets/", strlen("assets/")) == 0;
        if (!is_asset)
            fill_blanks(it, TINE_ITEMS(&bytes, char), &filled);
        const tine_buffer *out = is_asset ? &bytes : &filled;
        tine_file_write(to, TINE_ITEMS(out, char), out->size, it->error);
    }
    tine_buffer_free(&bytes);
    tine_buffer_free(&filled);
}

static bool copy_template(project *it, const char *share, const char *template) {
    it->from = tine_arena_print(&it->texts, "%s/templates/%s", share, template);
    return tine_folder_walk(it->from, copy_file, it, it->error) && it->error->count == 0;
}

static bool make_project(const tool_call *call, tine_error *error) {
    char share[TINE_MAX_PATH];
    if (!tine_share_folder(share))
        return tine_fail(error, "tine new: the engine's files are missing: there is no share/tine beside its lib/tine");
    project it = {.error = error};
    it.folder = call->operand[0] ? resolve(&it.texts, call->operand) : "";
    const char *template = tool_text(call, "--template"), *slash = strrchr(it.folder, '/');
    const char *name = slash ? slash + 1 : it.folder;
    const char *prefix = resolve(&it.texts, tine_arena_print(&it.texts, "%s/../..", share));
    it.blanks[0] = (struct blank){"@NAME@", name};
    it.blanks[1] = (struct blank){"@TITLE@", title_of(&it.texts, name)};
    it.blanks[2] = (struct blank){"@TINE@", prefix};
    it.blanks[3] = (struct blank){"@TEMPLATE@", template};
    bool ok = check_name(name, error) && check_path(it.folder, error) && check_path(prefix, error) &&
              check_empty(it.folder, error) && copy_template(&it, share, "common") &&
              copy_template(&it, share, template);
    if (ok)
        tine_log("Made a %s game in %s. Go there, and play it with: make run", template, it.folder);
    tine_arena_free(&it.texts);
    return ok;
}

const tool_command new_command = {
    .name = "new",
    .operand = "DIR",
    .summary = "Makes a small game to start from, in a new or empty folder, and named after it.\n"
               "There, `make run` plays it and `make help` lists the rest.",
    .example = "tine new hop --template top-down",
    .options = {{"--template", "minimal|third-person|first-person|top-down", .help = "the kind of game",
                 .kind = TOOL_CHOICE, .initial = "third-person"}},
    .run = make_project,
};
