// The syntax of a command line, for games and tools alike: `--name VALUE`, `--name=VALUE`, flags and operands.
//
// What the values mean is left to the caller. Errors give the cause alone.
#ifndef TINE_ARGUMENTS_H
#define TINE_ARGUMENTS_H

#include "tine/error.h"

enum { TINE_MAX_OPTION_FORMS = 64, TINE_OPERAND = -1 };

typedef struct tine_option_form {
    const char *name;       // with its dashes
    const char *value_name; // as in help; NULL or empty for a flag
    bool repeats;
    const char *refusal; // for one that is known but not taken here: the error that it gives
} tine_option_form;

// Set the first four, and call tine_next_argument until `at` reaches `end`.
typedef struct tine_arguments {
    char *const *at, *const *end;
    const tine_option_form *forms;
    int32_t form_count;

    int32_t option;    // the place of its form, or TINE_OPERAND
    const char *value; // NULL for a flag
    bool given[TINE_MAX_OPTION_FORMS];
} tine_arguments;

bool tine_next_argument(tine_arguments *arguments, tine_error *error);
bool tine_asks_for_help(char *const *first, char *const *end); // by --help or -h, anywhere

#endif
