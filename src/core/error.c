#include "tine/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool tine_fail(tine_error *error, const char *format, ...) {
    if (!error)
        return false;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    size_t used = strlen(error->message);
    if (used + strlen(line) + 2 <= sizeof error->message)
        snprintf(error->message + used, sizeof error->message - used, "%s%s", used ? "\n" : "", line);
    error->count++;
    return false;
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
    fprintf(stderr, "%s:%d: ", file, line);
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    abort();
}
