#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/remove_tree.h"
#include "tine/file.h"

static tine_arena paths;
static char scratch[] = "/tmp/tine-test-XXXXXX";

void test_stop(const char *condition, const char *file, int line) {
    print_error("%s is false\n", condition);
    _fail(file, line);
    abort();
}

void test_near(double actual, double expected, double tolerance, const char *what, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not %.9g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

void test_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text, part);
    _fail(file, line);
}

static void remove_scratch(void) {
    remove_tree(scratch);
    tine_arena_free(&paths);
}

const char *test_path(const char *name) {
    if (!paths.first) {
        require(mkdtemp(scratch));
        atexit(remove_scratch);
    }
    char *path = tine_arena_print(&paths, "%s/%s", scratch, name), *slash = strrchr(path, '/');
    *slash = '\0';
    require(tine_folder_make(path, NULL));
    *slash = '/';
    return path;
}

const char *test_write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = test_path(name);
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return path;
}

const char *test_write(const char *name, const char *text) {
    return test_write_bytes(name, text, strlen(text));
}
