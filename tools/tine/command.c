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

static bool is_choice(const char *choices, const char *text) {
    for (size_t length = 0; *choices; choices += length + (choices[length] == '|')) {
        length = strcspn(choices, "|");
        if (strlen(text) == length && strncmp(choices, text, length) == 0)
            return true;
    }
    return false;
}

static bool take_operand(tool_call *call, const char *text, tine_error *error) {
    if (!call->command->operand || (call->operand && !call->command->many_operands))
        return tine_fail(error, "cannot make sense of '%.128s'", text);
    if (call->operand_count == TOOL_MAX_OPERANDS)
        return tine_fail(error, "it takes at most %d files", TOOL_MAX_OPERANDS);
    call->operands[call->operand_count++] = text;
    call->operand = call->operands[0];
    return true;
}

static bool check_value(const tool_option *option, const char *text, tine_error *error) {
    if (option->kind == TOOL_TEXT)
        return true;
    if (option->kind == TOOL_CHOICE)
        return is_choice(option->value_name, text) ||
               tine_fail(error, "%s needs one of %s, not '%.128s'", option->name, option->value_name, text);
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
        if (in.option == TINE_OPERAND ? !take_operand(call, in.value, error)
                                      : !check_value(&command->options[in.option], in.value, error))
            return false;
        if (in.option != TINE_OPERAND)
            call->values[in.option] = in.value;
    }
    for (int32_t i = 0; i < in.form_count; i++)
        if (command->options[i].required && !call->values[i])
            return tine_fail(error, "%s %s is missing", forms[i].name, forms[i].value_name);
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
        fprintf(out, command->options[i].required ? " %s %s" : " [%s %s]", command->options[i].name,
                command->options[i].value_name);
    fprintf(out, "\n\n%s\n%s", command->summary, count ? "\n" : "");
    for (const tool_option *option = command->options; option < command->options + count; option++) {
        fprintf(out, "  %s %-*s %s", option->name, 17 - (int)strlen(option->name), option->value_name, option->help);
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
