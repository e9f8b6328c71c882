// As much of cmocka as the physics tests use, for WebAssembly, which has no build of it. The first failure ends the
// run.
#ifndef TESTS_SUPPORT_WEB_CMOCKA_H
#define TESTS_SUPPORT_WEB_CMOCKA_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

int test_run_all(const struct CMUnitTest *tests, size_t count);

#define cmocka_unit_test(test)                                                                                         \
    { #test, test }
#define cmocka_run_group_tests(tests, setup, teardown) test_run_all(tests, sizeof(tests) / sizeof *(tests))

#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define _fail(file, line) (print_error("%s:%d: failed\n", file, line), exit(1))
#define fail_msg(...) (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__))

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s is false", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_int_equal(a, b) assert_true((uint64_t)(a) == (uint64_t)(b))
#define assert_int_not_equal(a, b) assert_true((uint64_t)(a) != (uint64_t)(b))
#define assert_string_equal(a, b) (strcmp(a, b) == 0 ? (void)0 : fail_msg("\"%s\" is not \"%s\"", a, b))

#endif
