#include "command.h"

#include <stdlib.h>
#include <string.h>

#include <tine/arguments.h>
#include <tine/math.h>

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
    if (option->kind == TOOL_TEXT)
        return true;
    char *end = NULL;
    double number = strtod(text, &end);
    bool whole = option->kind == TOOL_WHOLE_NUMBER;
    return (!*end && number >= option->min && number <= option->max && (!whole || number == floor(number))) ||
           tine_fail(error, "%s needs a %snumber from %.10g to %.10g, not '%.128s'", option->name,
                     whole ? "whole " : "", option->min, option->max, text);
}

bool tool_parse(const tool_command *command, char *const *arguments, tool_call *call, tine_error *error) {
    char *const *end = arguments;
    while (*end)
        end++;
    *call = (tool_call){.command = command, .wants_help = tine_asks_for_help(arguments, end)};
    if (call->wants_help)
        return true;
    tine_option_form forms[TOOL_MAX_OPTIONS];
    tine_arguments in = {arguments, end, forms, .form_count = option_count(command)};
    for (int32_t i = 0; i < in.form_count; i++) {
        forms[i] = (tine_option_form){command->options[i].name, .value_name = command->options[i].value_name};
        call->values[i] = command->options[i].initial;
    }
    while (in.at < end) {
        if (!tine_next_argument(&in, error))
            return false;
        if (in.option == TINE_OPERAND && (call->operand || !command->operand))
            return tine_fail(error, "cannot make sense of '%.128s'", in.value);
        if (in.option == TINE_OPERAND)
            call->operand = in.value;
        else if (check_value(&command->options[in.option], in.value, error))
            call->values[in.option] = in.value;
        else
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
