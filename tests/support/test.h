// What every test includes: cmocka, and a scratch folder that is removed when the program ends.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// Unlike assert_non_null, this tells the static analyser that the test stops.
#define require(condition) ((condition) ? (void)0 : test_stop(#condition, __FILE__, __LINE__))
#define assert_near(actual, expected, tolerance) test_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)

_Noreturn void test_stop(const char *condition, const char *file, int line);
void test_near(double actual, double expected, double tolerance, const char *what, const char *file, int line);
void test_contains(const char *text, const char *part, const char *file, int line);

// Paths in the scratch folder, valid until the program ends. Folders on the way are made.
const char *test_path(const char *name);
const char *test_write(const char *name, const char *text);
const char *test_write_bytes(const char *name, const void *bytes, size_t size);

// Asserts that `misuse` aborts, in a child process, with `part` in its message.
void assert_panics(void (*misuse)(void), const char *part);

size_t test_memory_in_use(void); // in bytes

#endif
