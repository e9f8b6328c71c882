// Errors and assertions.
//
// A user's bad file is an error: the function returns false or NULL and adds a line to a tine_error, which starts
// zeroed. A programmer's mistake is an assertion: it names the cause and aborts, in release builds too.
#ifndef TINE_ERROR_H
#define TINE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#define TINE_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct tine_error {
    int32_t count;      // faults reported, including those that did not fit in the message
    char message[8192]; // one line a fault, with no final newline
} tine_error;

// Adds a line and returns false, so that a caller can `return tine_fail(...)`. `error` may be NULL.
bool tine_fail(tine_error *error, const char *format, ...) TINE_PRINTF(2);

// Adds all the faults of `more`, and returns false.
bool tine_error_add(tine_error *error, const tine_error *more);

// Writes a line to standard error.
void tine_log(const char *format, ...) TINE_PRINTF(1);

_Noreturn void tine_panic(const char *file, int line, const char *format, ...) TINE_PRINTF(3);

#define TINE_ASSERT(condition, ...) ((condition) ? (void)0 : tine_panic(__FILE__, __LINE__, __VA_ARGS__))

#endif
