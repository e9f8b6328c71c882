#include "tine/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/panic.h"

_Thread_local void (*tine_panic_catcher)(const char *message);

static bool add_lines(tine_error *error, const char *lines, int32_t count) {
    size_t used = strlen(error->message), length = strlen(lines);
    if (used + (used > 0) + length < sizeof error->message) {
        if (used > 0)
            error->message[used++] = '\n';
        memcpy(error->message + used, lines, length + 1);
    }
    error->count += count;
    return false;
}

bool tine_error_add(tine_error *error, const tine_error *more) {
    return error && add_lines(error, more->message, more->count);
}

bool tine_fail(tine_error *error, const char *format, ...) {
    if (!error)
        return false;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return add_lines(error, line, 1);
}

static void print_line(const char *format, va_list arguments) {
    flockfile(stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    funlockfile(stderr);
}

void tine_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void tine_panic(const char *file, int line, const char *format, ...) {
    char message[4096];
    int place = snprintf(message, sizeof message, "%.1024s:%d: ", file, line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + place, sizeof message - (size_t)place, format, arguments);
    va_end(arguments);
    if (tine_panic_catcher)
        tine_panic_catcher(message);
    tine_log("%s", message);
    abort();
}
