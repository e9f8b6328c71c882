// All that the handler says and writes is made ready beforehand, so that it needs no allocation, lock or stdio.
#include "app/crash.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/signal_stack.h"
#include "world/tape.h"

// Two tapes take turns to begin again, so that the older always holds one to two of these.
enum { SECONDS_A_TAPE = 300 };
// Work in the background is awaited only by a later tick, so a replay must run on to meet its crash.
enum { TICKS_FOR_BACKGROUND = 3600, MOST_MILLISECONDS_TO_WAIT = 2000 };

static const struct {
    int number;
    const char *cause;
} crashes[] = {{SIGSEGV, "a bad pointer, or a stack overflow"},
               {SIGBUS, "a bad address"},
               {SIGFPE, "a whole number divided by 0"},
               {SIGILL, "an illegal instruction"},
               {SIGTRAP, "a trap"},
               {SIGABRT, "a failed assertion, or an abort"}};

static struct {
    const tine_call *call;
    struct sigaction earlier[TINE_LENGTH(crashes)];
    tine_buffer program, arguments, data_options, run_options, path, quoted_path;
    tine_tape tapes[2];
    int32_t older;
    atomic_bool writing, crashed;
} box;

static _Thread_local struct {
    bool plays, in_tick, in_run;
    const tine_world *world;
    uint64_t seed;
} here;

static bool write_all(int file, const void *bytes, size_t size) {
    for (ssize_t done = 0; size > 0; size -= (size_t)done, bytes = (const char *)bytes + done)
        if ((done = write(file, bytes, size)) <= 0)
            return false;
    return true;
}

static void say(const void *text) {
    if (text)
        write_all(STDERR_FILENO, text, strlen(text));
}

static void say_number(const char *before, uint64_t number) {
    char digits[24] = {0}, *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    say(before);
    say(first);
}

static void tell_of_run(void) {
    if (here.in_run)
        say_number(", with seed ", here.seed);
    if (here.world)
        say_number(", in tick ", (uint64_t)tine_now(here.world));
    say(".\nTo repeat the crash:\n    ");
    say(box.program.bytes);
    if (here.in_run && box.call->options.verb == TINE_PLAYTEST) {
        say_number(" sim --seed ", here.seed);
        say(box.run_options.bytes);
        say(box.data_options.bytes);
    } else {
        say(box.arguments.bytes);
    }
}

static bool write_tape(tine_tape *tape) {
    const tine_buffer *replay = tine_tape_seal(tape, here.plays ? 0 : TICKS_FOR_BACKGROUND);
    int file = open((const char *)box.path.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (file < 0)
        return false;
    bool written = write_all(file, replay->bytes, replay->size);
    return close(file) == 0 && written;
}

static void tell_of_game(void) {
    for (int32_t waited = 0; !here.plays && box.writing && waited < MOST_MILLISECONDS_TO_WAIT; waited++)
        poll(NULL, 0, 1);
    tine_tape *tape = &box.tapes[box.older];
    if (box.writing || !tape->players) {
        say(".\nThere is no replay, since no tick of a game led up to it.");
        return;
    }
    say_number(here.in_tick ? ", in tick "
               : here.plays ? ", after tick "
                            : ", on another thread, by tick ",
               (uint64_t)tape->end - 1);
    bool written = write_tape(tape);
    say(written ? ".\nThe replay is in " : ".\nThe replay could not be written to ");
    say(box.path.bytes);
    if (!written)
        return;
    bool in_rules = here.in_tick || !here.plays;
    say(in_rules ? "\nTo repeat the crash:\n    "
                 : "\nThe crash was outside the rules. To watch what led to it:\n    ");
    say(box.program.bytes);
    say(in_rules ? " sim --replay" : " replay");
    say(box.quoted_path.bytes);
    say(box.data_options.bytes);
}

static _Noreturn void await_the_end(void) {
    for (;;)
        pause();
}

static void handle(int number, siginfo_t *info, void *context) {
    (void)context;
    if (atomic_exchange(&box.crashed, true))
        await_the_end();
    say(box.call->game->rules->name);
    say(" crashed: ");
    for (int32_t i = 0; i < TINE_LENGTH(crashes); i++)
        say(crashes[i].number == number ? crashes[i].cause : NULL);
    if (box.path.size > 0)
        tell_of_game();
    else
        tell_of_run();
    say("\n");
    for (int32_t i = 0; i < TINE_LENGTH(crashes); i++)
        sigaction(crashes[i].number, &box.earlier[i], NULL);
    // A faulting instruction runs again by itself, and so leaves a true core file or sanitizer's report.
    if (info->si_code <= 0 || number == SIGTRAP)
        raise(number);
}

// As one word of a shell's command.
static void print_word(tine_buffer *out, const char *before, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:=";
    if (!word)
        return;
    const char *quote = word[0] && !word[strspn(word, plain)] ? "" : "'";
    tine_buffer_print(out, "%s%s", before, quote);
    for (; *word; word++)
        tine_buffer_print(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    tine_buffer_print(out, "%s", quote);
}

static void prepare_commands(const tine_options *options, int argc, char **argv) {
    print_word(&box.program, "", argv[0]);
    for (int i = 1; i < argc; i++)
        print_word(&box.arguments, " ", argv[i]);
    print_word(&box.data_options, " --data ", options->data);
    print_word(&box.data_options, " --pack ", options->pack);
    print_word(&box.run_options, " --bot ", options->bot ? options->bot->name : NULL);
    for (int32_t i = 0; i < options->set_count; i++)
        print_word(&box.run_options, " --set ", options->sets[i]);
    if (options->ticks >= 0)
        tine_buffer_print(&box.run_options, " --ticks %" PRId64, options->ticks);
}

void tine_crash_guard(const tine_call *call, int argc, char **argv, void (*work)(void *context), void *context) {
    box.call = call;
    prepare_commands(&call->options, argc, argv);
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigfillset(&action.sa_mask); // so a fault in the handler ends the program
    for (int32_t i = 0; i < TINE_LENGTH(crashes); i++)
        sigaction(crashes[i].number, &action, &box.earlier[i]);
    tine_with_signal_stack(work, context);
    for (int32_t i = 0; i < TINE_LENGTH(crashes); i++)
        sigaction(crashes[i].number, &box.earlier[i], NULL);
    tine_buffer *texts[] = {&box.program,     &box.arguments, &box.data_options,
                            &box.run_options, &box.path,      &box.quoted_path};
    for (size_t i = 0; i < sizeof texts / sizeof(void *); i++)
        tine_buffer_free(texts[i]);
    tine_tape_free(&box.tapes[0]);
    tine_tape_free(&box.tapes[1]);
}

void tine_crash_name_run(const tine_world *world, uint64_t seed) {
    here.in_run = true;
    here.world = world;
    here.seed = seed;
}

void tine_crash_end_run(void) {
    here.in_run = false;
    here.world = NULL;
}

// A handler on another thread either waits for this to end, or has begun, and then this must not.
static void begin_writing(void) {
    box.writing = true;
    if (!box.crashed)
        return;
    box.writing = false;
    await_the_end();
}

void tine_crash_keep_in(const char *folder) {
    char date[32];
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    begin_writing();
    here.plays = true;
    tine_buffer_print(&box.path, "%s/crash-%s-%d.replay", folder, date, (int)getpid());
    print_word(&box.quoted_path, " ", (const char *)box.path.bytes);
    box.writing = false;
}

void tine_crash_before_tick(const tine_world *world, const tine_input *inputs) {
    begin_writing();
    tine_tape *older = &box.tapes[box.older], *newer = &box.tapes[!box.older];
    if (!older->players) {
        tine_tape_begin(older, world);
    } else if (tine_now(world) - (newer->players ? newer : older)->start >= tine_ticks(world, SECONDS_A_TAPE)) {
        box.older ^= newer->players > 0;
        tine_tape_begin(&box.tapes[!box.older], world);
    }
    for (tine_tape *tape = box.tapes; tape < box.tapes + TINE_LENGTH(box.tapes); tape++)
        if (tape->players)
            tine_tape_note(tape, world, inputs);
    box.writing = false;
    here.in_tick = true;
}

void tine_crash_after_tick(void) {
    here.in_tick = false;
}

void tine_crash_forget(void) {
    begin_writing();
    box.tapes[0].players = box.tapes[1].players = 0;
    box.writing = false;
}
