#include "tine/arguments.h"

#include <stdio.h>
#include <string.h>

#include "tine/fields.h"

enum { MOST_SLIPS = 2 }; // in a name that is still worth a hint

static int32_t find_form(const tine_arguments *in, const char *name, tine_error *error) {
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; i < in->form_count; i++) {
        if (strcmp(in->forms[i].name, name) == 0)
            return i;
        if (!in->forms[i].refusal)
            tine_nearest_offer(&nearest, in->forms[i].name);
    }
    tine_fail(error, "there is no option '%s'%s", name, nearest.distance <= MOST_SLIPS ? nearest.hint : "");
    return -1;
}

static bool take_value(tine_arguments *in, const tine_option_form *form, const char *equals, tine_error *error) {
    in->value = NULL;
    if (!form->value_name || !form->value_name[0])
        return !equals || tine_fail(error, "%s takes no value", form->name);
    if (equals)
        in->value = equals + 1;
    else if (in->at < in->end && strncmp(*in->at, "--", 2) != 0)
        in->value = *in->at++;
    return (in->value && in->value[0]) ||
           tine_fail(error, "%s needs a value: %s %s", form->name, form->name, form->value_name);
}

bool tine_next_argument(tine_arguments *arguments, tine_error *error) {
    TINE_ASSERT(arguments->form_count <= TINE_MAX_OPTION_FORMS, "there are at most %d options", TINE_MAX_OPTION_FORMS);
    const char *text = arguments->value = *arguments->at++;
    arguments->option = TINE_OPERAND;
    if (text[0] != '-')
        return true;
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(text, "="), text);
    arguments->option = find_form(arguments, name, error);
    if (arguments->option < 0)
        return false;
    const tine_option_form *form = &arguments->forms[arguments->option];
    if (form->refusal)
        return tine_fail(error, "%s", form->refusal);
    if (arguments->given[arguments->option] && !form->repeats)
        return tine_fail(error, "%s is given twice", name);
    arguments->given[arguments->option] = true;
    return take_value(arguments, form, strchr(text, '='), error);
}

bool tine_asks_for_help(char *const *first, char *const *end) {
    for (char *const *at = first; at < end; at++)
        if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0)
            return true;
    return false;
}
