// A command of the tool: its options, which are checked before it runs, and its help.
#ifndef TINE_TOOL_COMMAND_H
#define TINE_TOOL_COMMAND_H

#include <stdio.h>

#include <tine/error.h>

enum { TOOL_MAX_OPTIONS = 12, TOOL_MAX_OPERANDS = 10000 };

// A choice is one of the words of its `value_name`, as in "low|high".
typedef enum tool_kind { TOOL_TEXT, TOOL_NUMBER, TOOL_WHOLE_NUMBER, TOOL_CHOICE } tool_kind;

// Written as `--name VALUE` or `--name=VALUE`.
typedef struct tool_option {
    const char *name, *value_name, *help; // "--time", "S", and a phrase
    tool_kind kind;
    double min, max;     // of a number
    const char *initial; // as it would be typed; may be NULL
    bool required;
} tool_option;

typedef struct tool_call tool_call;

typedef struct tool_command {
    const char *name;    // NULL for what runs without one
    const char *operand; // what its one plain argument is called, or NULL if it takes none
    const char *summary, *example;
    tool_option options[TOOL_MAX_OPTIONS]; // up to the first without a name
    bool (*run)(const tool_call *call, tine_error *error);
    bool many_operands;
} tool_command;

struct tool_call {
    const tool_command *command;
    const char *operand; // the first
    const char *operands[TOOL_MAX_OPERANDS];
    int32_t operand_count;
    const char *values[TOOL_MAX_OPTIONS];
    bool wants_help;
};

// `arguments` are those after the command's name, ending in NULL. False for a wrong call.
bool tool_parse(const tool_command *command, char *const *arguments, tool_call *call, tine_error *error);
void tool_print_help(const tool_command *command, FILE *out);

// An option that is left out and has no initial value gives NULL or 0. One that the command lacks asserts.
const char *tool_text(const tool_call *call, const char *option);
double tool_number(const tool_call *call, const char *option);

#endif
