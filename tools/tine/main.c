#include <string.h>

#include <tine/fields.h>

#include "command.h"
#include "inspect.h"
#include "launcher.h"
#include "nav.h"
#include "new.h"
#include "report/report.h"
#include "view.h"

enum { SUCCESS, FAILURE, WRONG_CALL };

static bool launch(const tool_call *call, tine_error *error) {
    return run_launcher(tool_text(call, "--shots"), error);
}

static const tool_command launcher_command = {
    .summary = "Opens the launcher. With no display, a bot plays each game and screenshots are written.",
    .example = "tine --shots pictures",
    .options = {{"--shots", "DIR", .help = "where those screenshots go"}},
    .run = launch,
};

static const tool_command *const commands[] = {
    &new_command, &inspect_command, &view_command, &nav_command, &report_command, NULL,
};

static const tool_command *find_command(const char *name, tine_error *error) {
    tine_nearest nearest = {.wrong = name};
    for (const tool_command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        tine_nearest_offer(&nearest, (*command)->name);
    }
    tine_fail(error, "there is no command '%.128s'%s", name, nearest.hint);
    return NULL;
}

static void print_help(const tool_command *command, FILE *out) {
    tool_print_help(command, out);
    if (command->name)
        return;
    fputs("\nCommands, each with its own --help:\n", out);
    for (const tool_command *const *other = commands; *other; other++)
        fprintf(out, "  %-10s%.*s\n", (*other)->name, (int)strcspn((*other)->summary, "\n"), (*other)->summary);
}

int main(int argc, char **argv) {
    tine_error error = {0};
    bool named = argc > 1 && argv[1][0] != '-';
    const tool_command *command = named ? find_command(argv[1], &error) : &launcher_command;
    tool_call call;
    if (!command || !tool_parse(command, argv + 1 + named, &call, &error)) {
        tine_log("tine: %s\n", error.message);
        print_help(command ? command : &launcher_command, stderr);
        return WRONG_CALL;
    }
    if (call.wants_help) {
        print_help(command, stdout);
        return SUCCESS;
    }
    if (command->run(&call, &error))
        return SUCCESS;
    tine_log("%s", error.message);
    return FAILURE;
}
