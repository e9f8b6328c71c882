#include "command.h"

#include <stdlib.h>
#include <string.h>

#include <tine/fields.h>

static int32_t option_count(const tool_command *command) {
    int32_t count = 0;
    while (count < TOOL_MAX_OPTIONS && command->options[count].name)
        count++;
    return count;
}

static int32_t find_option(const tool_command *command, const char *name) {
    for (int32_t i = 0; i < option_count(command); i++)
        if (strcmp(command->options[i].name, name) == 0)
            return i;
    return -1;
}

static bool check_value(const tool_option *option, const char *text, tine_error *error) {
    if (!text || !*text)
        return tine_fail(error, "%s needs a value: %s %s", option->name, option->name, option->value_name);
    if (option->kind == TOOL_TEXT)
        return true;
    char *end = NULL;
    double number = strtod(text, &end);
    bool whole = option->kind == TOOL_WHOLE_NUMBER;
    return (!*end && number >= option->min && number <= option->max && (!whole || number == floor(number))) ||
           tine_fail(error, "%s needs a %snumber from %.10g to %.10g, not '%.128s'", option->name,
                     whole ? "whole " : "", option->min, option->max, text);
}

// Leaves `*at` on the last argument that it used.
static bool take_option(tool_call *call, char *const **at, tine_error *error) {
    const tool_command *command = call->command;
    const char *equals = strchr(**at, '=');
    char name[128];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(**at, "="), **at);
    int32_t index = find_option(command, name);
    if (index < 0) {
        tine_nearest nearest = {.wrong = name};
        for (int32_t i = 0; i < option_count(command); i++)
            tine_nearest_offer(&nearest, command->options[i].name);
        return tine_fail(error, "there is no option '%s'%s", name, nearest.hint);
    }
    call->values[index] = equals ? equals + 1 : *++*at;
    return check_value(&command->options[index], call->values[index], error);
}

bool tool_parse(const tool_command *command, char *const *arguments, tool_call *call, tine_error *error) {
    *call = (tool_call){.command = command};
    for (char *const *at = arguments; *at; at++)
        call->wants_help |= strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0;
    if (call->wants_help)
        return true;
    for (int32_t i = 0; i < option_count(command); i++)
        call->values[i] = command->options[i].initial;
    for (char *const *at = arguments; *at; at++) {
        if (**at != '-' && (call->operand || !command->operand))
            return tine_fail(error, "cannot make sense of '%.128s'", *at);
        if (**at != '-')
            call->operand = *at;
        else if (!take_option(call, &at, error))
            return false;
    }
    return call->operand || !command->operand || tine_fail(error, "%s is missing", command->operand);
}

void tool_print_help(const tool_command *command, FILE *out) {
    fputs("Usage: tine", out);
    if (command->name)
        fprintf(out, " %s", command->name);
    if (command->operand)
        fprintf(out, " %s", command->operand);
    int32_t count = option_count(command);
    for (int32_t i = 0; i < count; i++)
        fprintf(out, " [%s %s]", command->options[i].name, command->options[i].value_name);
    fprintf(out, "\n\n%s\n%s", command->summary, count ? "\n" : "");
    for (const tool_option *option = command->options; option < command->options + count; option++) {
        fprintf(out, "  %s %-*s %s", option->name, 15 - (int)strlen(option->name), option->value_name, option->help);
        if (option->initial)
            fprintf(out, " (default %s)", option->initial);
        fputc('\n', out);
    }
    fprintf(out, "\nExample: %s\n", command->example);
}

const char *tool_text(const tool_call *call, const char *option) {
    int32_t index = find_option(call->command, option);
    TINE_ASSERT(index >= 0, "the command has no option %s", option);
    return call->values[index];
}

double tool_number(const tool_call *call, const char *option) {
    const char *text = tool_text(call, option);
    return text ? strtod(text, NULL) : 0;
}
