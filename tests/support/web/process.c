// What the tests ask of their process, under node.
#include "support/test.h"

#include <emscripten.h>
#include <malloc.h>

#include "tine/file.h"

int test_run_all(const struct CMUnitTest *tests, size_t count) {
    const char *misuse = getenv("TEST_MISUSE");
    if (misuse) {
        ((void (*)(void))strtoul(misuse, NULL, 10))(); // NOLINT(performance-no-int-to-ptr)
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        print_error("%s\n", tests[i].name);
        tests[i].run(NULL);
    }
    return 0;
}

// There is no fork, but a function's address is its place in a table, and so the same in a second run.
void assert_panics(void (*misuse)(void), const char *part) {
    const char *log = test_path("panic.txt");
    char command[256];
    snprintf(command, sizeof command, "TEST_MISUSE=%lu \"$TEST_RUNNER\" \"$TEST_PROGRAM\" >%s 2>&1", (uintptr_t)misuse,
             log);
    assert_int_not_equal(system(command), 0); // NOLINT(cert-env33-c)
    tine_buffer message = {0};
    require(tine_file_read(log, 1 << 24, &message, NULL));
    assert_contains((const char *)message.bytes, part);
    tine_buffer_free(&message);
}

size_t test_memory_in_use(void) {
    int jolts = emscripten_run_script_int("joltBytesInUse()");
    return mallinfo().uordblks + (size_t)jolts;
}
