#include "app/options.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tine/arguments.h"

#define IN(verb) (1u << TINE_##verb)
#define WITH_DATA (~IN(REFERENCE))

static const struct {
    const char *name, *operands, *purpose, *example;
} verbs[TINE_VERB_COUNT] = {
    {"play", "", "Play in a window. With no display, a bot plays and screenshots are written.",
     "play --seed 7 --record game.replay"},
    {"sim", " (--bot NAME | --replay FILE)", "Run one game without a window, and print its result as a line of JSON.",
     "sim --seed 3 --bot expert --ticks 9000 --shot game.png"},
    {"playtest", " --bot NAME --seeds A..B", "Run a bot on many seeds, on all cores, and print a result line for each.",
     "playtest --bot expert --seeds 1..50"},
    {"replay", " FILE", "Watch a recorded game, with pause, speed and seek, or render it to a video.",
     "replay game.replay --video game.mp4 --from 3600 --ticks 5400"},
    {"verify", " --bot NAME", "Prove that forks and saves go on exactly as the game does, or name what differs.",
     "verify --seed 3 --bot expert"},
    {"check", "", "Check all data and assets, and print each fault as file:line:column: message.",
     "check --data my-mod"},
    {"reference", "", "Print every key that this game's data files may give, as Markdown.", "reference > data.md"},
    {"describe", "", "Print the game's title, colours and controls as a line of JSON.", "describe"},
    {"pack", " -o DIR", "Write a folder that runs elsewhere, without the sources or the importers.", "pack -o my-game"},
};

typedef enum option_id {
    SEED,
    SEEDS,
    BOT,
    REPLAY,
    LOAD,
    TICKS,
    SAVE,
    RECORD,
    SHOT,
    SHOTS,
    VIDEO,
    FROM,
    FPS,
    SIZE,
    QUALITY,
    JOBS,
    DATA,
    PACK,
    OUTPUT,
    SET,
    VR,
    OPTION_COUNT
} option_id;

static const struct {
    const char *name, *value;
    unsigned verbs;
    const char *help;
} known[OPTION_COUNT] = {
    {"--seed", "N", IN(PLAY) | IN(SIM) | IN(VERIFY), "the seed of a new game; 1 unless told, or in play a fresh one"},
    {"--seeds", "A..B", IN(PLAYTEST), "the first and last seed"},
    {"--bot", "NAME", IN(SIM) | IN(PLAYTEST) | IN(VERIFY), "who plays"},
    {"--replay", "FILE", IN(SIM), "take the input from a recording"},
    {"--load", "SAVE", IN(SIM), "go on from a save; so does a replay, from the save's tick"},
    {"--ticks", "T", IN(SIM) | IN(REPLAY) | IN(PLAYTEST) | IN(VERIFY),
     "stop at world tick T, if the game has not ended"},
    {"--save", "SAVE", IN(SIM), "write the final world"},
    {"--record", "FILE", IN(PLAY) | IN(SIM), "write a replay"},
    {"--shot", "PNG", IN(SIM), "write a picture of the final world"},
    {"--shots", "DIR", IN(PLAY), "where screenshots go when there is no display"},
    {"--video", "OUT.mp4", IN(REPLAY), "write a video with sound, through ffmpeg, and open no window"},
    {"--from", "T", IN(REPLAY), "start the video at world tick T"},
    {"--fps", "N", IN(REPLAY), "the video's frames a second, which must divide the tick rate; one a tick unless told"},
    {"--size", "WxH", IN(PLAY) | IN(SIM) | IN(REPLAY), "of the window or picture, in pixels"},
    {"--quality", "LEVEL", IN(SIM) | IN(REPLAY), "of the graphics: low, medium or high"},
    {"--jobs", "N", WITH_DATA & ~IN(CHECK) & ~IN(DESCRIBE), "threads to use; one for each core unless told"},
    {"--data", "DIR", WITH_DATA, "in place of the game's data folder"},
    {"--pack", "FILE", WITH_DATA & ~IN(PACK), "take the data and assets from this pack"},
    {"-o", "DIR", IN(PACK),
     "a new folder, or an earlier one of this command's; a name that ends in .pack gets the pack alone"},
    {"--set", "KEY=VALUE", WITH_DATA, "change a value in the data; may be repeated"},
    {"--vr", "", IN(PLAY), "play in a headset, through OpenXR"},
};

typedef struct parser {
    const tine_game *game;
    tine_options *options;
    bool shipped, verb_given;
    tine_option_form forms[OPTION_COUNT];
    tine_arguments arguments;
} parser;

static void print_help(const parser *in) {
    const char *program = in->game->rules->name;
    tine_verb verb = in->options->verb;
    printf("Usage: %s %s%s [OPTION...]\n\n%s\n\n", program, in->verb_given ? verbs[verb].name : "[COMMAND]",
           verbs[verb].operands, in->verb_given ? verbs[verb].purpose : "Commands, each with its own --help:");
    int verb_count = in->shipped ? TINE_PACK : TINE_VERB_COUNT;
    for (int i = 0; !in->verb_given && i < verb_count; i++)
        printf("  %-9s %s\n%s", verbs[i].name, verbs[i].purpose,
               i + 1 == verb_count ? "\nWith no command it plays, and takes:\n\n" : "");
    for (option_id i = 0; i < OPTION_COUNT; i++) {
        if (in->forms[i].refusal)
            continue;
        printf("  %s %-*s %s", known[i].name, 16 - (int)strlen(known[i].name), known[i].value, known[i].help);
        for (const tine_bot *bot = in->game->bots; i == BOT && bot && bot->name; bot++)
            printf("%s %s", bot == in->game->bots ? ":" : ",", bot->name);
        if (i == BOT)
            printf("%s %s", in->game->bots && in->game->bots->name ? "," : ":", tine_random_bot.name);
        printf("\n");
    }
    printf("\nExample: %s %s\n", program, verbs[verb].example);
}

TINE_PRINTF(2) static bool refuse(const parser *in, const char *format, ...) {
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    const char *program = in->game->rules->name;
    tine_log("%s: %s\nSee '%s%s%s --help'.", program, cause, program, in->verb_given ? " " : "",
             in->verb_given ? verbs[in->options->verb].name : "");
    return false;
}

static const char *hint_if_close(const tine_nearest *nearest) {
    return nearest->distance <= 2 ? nearest->hint : "";
}

// Returns where the digits end, or NULL.
static const char *read_whole(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && errno == 0 && *value >= least && *value <= most ? end : NULL;
}

static bool take_whole(const parser *in, option_id id, const char *text, uint64_t least, uint64_t most,
                       uint64_t *value) {
    const char *end = read_whole(text, least, most, value);
    return (end && !*end) || refuse(in, "%s needs a whole number from %llu to %llu, not '%s'", known[id].name,
                                    (unsigned long long)least, (unsigned long long)most, text);
}

static bool take_seeds(const parser *in, const char *text) {
    tine_options *to = in->options;
    const char *end = read_whole(text, 0, UINT64_MAX, &to->seed);
    to->last_seed = to->seed;
    if (end && strncmp(end, "..", 2) == 0)
        end = read_whole(end + 2, to->seed, UINT64_MAX, &to->last_seed);
    return (end && !*end) || refuse(in, "--seeds needs a range from low to high, as in 1..50, not '%s'", text);
}

static bool take_size(const parser *in, const char *text) {
    uint64_t width = 0, height = 0;
    const char *end = read_whole(text, 16, TINE_MAX_IMAGE_SIDE, &width);
    end = end && (*end == 'x' || *end == 'X') ? read_whole(end + 1, 16, TINE_MAX_IMAGE_SIDE, &height) : NULL;
    in->options->size = (tine_window_size){(int32_t)width, (int32_t)height};
    return (end && !*end) ||
           refuse(in, "--size needs two numbers from 16 to %d, as in 1280x720, not '%s'", TINE_MAX_IMAGE_SIDE, text);
}

static bool take_bot(const parser *in, const char *text) {
    tine_nearest nearest = {.wrong = text};
    for (const tine_bot *bot = in->game->bots; bot && bot->name; bot++) {
        tine_nearest_offer(&nearest, bot->name);
        if (nearest.distance == 0) {
            in->options->bot = bot;
            return true;
        }
    }
    tine_nearest_offer(&nearest, tine_random_bot.name);
    // The best is "idle" in a game that has none of its own.
    in->options->bot = nearest.distance == 0 ? &tine_random_bot : tine_best_bot(in->game);
    return nearest.distance == 0 || strcmp(text, in->options->bot->name) == 0 ||
           refuse(in, "there is no bot '%s'%s", text, nearest.hint);
}

static bool take_value(const parser *in, option_id id, const char *text) {
    tine_options *to = in->options;
    const char **paths[OPTION_COUNT] = {
        [REPLAY] = &to->replay, [LOAD] = &to->load, [SAVE] = &to->save, [RECORD] = &to->record, [SHOT] = &to->shot,
        [SHOTS] = &to->shots,   [DATA] = &to->data, [PACK] = &to->pack, [OUTPUT] = &to->output, [VIDEO] = &to->video};
    uint64_t number = 0;
    tine_error cause = {0};
    bool ok = true;
    switch (id) {
    case SEED: return to->has_seed = take_whole(in, id, text, 0, UINT64_MAX, &to->seed);
    case VR: return to->vr = true;
    case SEEDS: return take_seeds(in, text);
    case BOT: return take_bot(in, text);
    case SIZE: return take_size(in, text);
    case TICKS:
        ok = take_whole(in, id, text, 0, INT32_MAX, &number);
        to->ticks = (int64_t)number;
        return ok;
    case FROM: return take_whole(in, id, text, 0, INT32_MAX, &to->from);
    case FPS: return take_whole(in, id, text, 1, 1000, &to->fps);
    case JOBS:
        ok = take_whole(in, id, text, 1, TINE_MAX_THREADS, &number);
        to->jobs = (int32_t)number;
        return ok;
    case QUALITY:
        return tine_item_parse(tine_type_field(&tine_settings_type, "quality"), text, &to->quality, &cause) ||
               refuse(in, "%s", cause.message);
    case SET:
        if (to->set_count == TINE_MAX_SETS)
            return refuse(in, "--set is given more than %d times", TINE_MAX_SETS);
        to->sets[to->set_count++] = text;
        return true;
    default: *paths[id] = text; return true;
    }
}

static const char *refusal_of(const parser *in, option_id id, tine_arena *texts) {
    if (in->shipped && id == DATA)
        return "a shipped game has no importer to read --data with; it takes --pack and --set";
    if (!(known[id].verbs >> in->options->verb & 1))
        return tine_arena_print(texts, "%s does not take %s", verbs[in->options->verb].name, known[id].name);
    return id == VR && !in->game->view.headset ? tine_arena_print(texts, "%s has no VR mode", in->game->title) : NULL;
}

static bool take_operand(parser *in, const char *text) {
    if (in->options->verb == TINE_REPLAY && !in->options->replay) {
        in->options->replay = text;
        return true;
    }
    return refuse(in, "'%s' is neither an option nor its value", text);
}

static bool same_path(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static bool check_combination(const parser *in) {
    const tine_options *it = in->options;
    if (same_path(it->save, it->record) || same_path(it->save, it->replay) || same_path(it->record, it->load) ||
        same_path(it->shot, it->save) || same_path(it->shot, it->record) || same_path(it->video, it->replay))
        return refuse(in, "one file is named for two things, and would be overwritten");
    if (it->verb == TINE_REPLAY && !it->video && (it->from || it->ticks >= 0 || it->fps))
        return refuse(in, "--from, --ticks and --fps are for --video");
    if (it->video && (it->size.width % 2 || it->size.height % 2))
        return refuse(in, "a video's --size needs two even numbers");
    if (it->data && it->pack)
        return refuse(in, "--data and --pack both give the data; choose one");
    if (it->verb == TINE_PACK && !it->output)
        return refuse(in, "pack needs -o");
    if (it->verb == TINE_SIM && !it->bot == !it->replay)
        return refuse(in, "sim needs either --bot or --replay");
    if (it->verb == TINE_SIM && it->has_seed && (it->load || it->replay))
        return refuse(in, "--seed is for a new game; a save or replay has its own");
    if ((it->verb == TINE_PLAYTEST || it->verb == TINE_VERIFY) && !it->bot)
        return refuse(in, "%s needs --bot", verbs[it->verb].name);
    if (it->verb == TINE_PLAYTEST && !in->arguments.given[SEEDS])
        return refuse(in, "playtest needs --seeds");
    return it->verb != TINE_REPLAY || it->replay || refuse(in, "replay needs a file");
}

static bool is_flag(char *const *argument) {
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (strcmp(known[id].name, *argument) == 0)
            return !known[id].value[0];
    return tine_asks_for_help(argument, argument + 1);
}

// The command may follow options. Returns its place, or 0 for none.
static int find_verb(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] != '-')
            return i;
        i += !strchr(argv[i], '=') && !is_flag(argv + i);
    }
    return 0;
}

static bool take_verb(parser *in, const char *text) {
    tine_nearest nearest = {.wrong = text};
    for (tine_verb verb = 0; verb < TINE_VERB_COUNT; verb++) {
        tine_nearest_offer(&nearest, verbs[verb].name);
        if (nearest.distance == 0 && in->shipped && verb == TINE_PACK)
            return refuse(in, "a shipped game has no importer to pack with");
        if (nearest.distance == 0) {
            in->options->verb = verb;
            return in->verb_given = true;
        }
    }
    return refuse(in, "there is no command '%s'%s", text, hint_if_close(&nearest));
}

static bool take_arguments(parser *in, char *const *verb) {
    for (tine_arguments *next = &in->arguments; next->at < next->end;) {
        tine_error cause = {0};
        if (next->at == verb)
            next->at++;
        else if (!tine_next_argument(next, &cause))
            return refuse(in, "%s", cause.message);
        else if (!(next->option == TINE_OPERAND ? take_operand(in, next->value)
                                                : take_value(in, (option_id)next->option, next->value)))
            return false;
    }
    return check_combination(in);
}

bool tine_options_parse(const tine_game *game, bool shipped, int argc, char **argv, tine_options *options,
                        int *status) {
    *options = (tine_options){.seed = 1, .ticks = -1, .jobs = tine_core_count()};
    *status = TINE_EXIT_WRONG_CALL;
    parser in = {.game = game, .options = options, .shipped = shipped};
    int verb_at = find_verb(argc, argv);
    if (verb_at && !take_verb(&in, argv[verb_at]))
        return false;
    tine_arena texts = {0};
    for (option_id id = 0; id < OPTION_COUNT; id++)
        in.forms[id] = (tine_option_form){known[id].name, known[id].value, id == SET, refusal_of(&in, id, &texts)};
    in.arguments = (tine_arguments){argv + 1, argv + argc, in.forms, .form_count = OPTION_COUNT};
    bool wants_help = tine_asks_for_help(argv + 1, argv + argc);
    bool ok = !wants_help && take_arguments(&in, argv + verb_at);
    if (wants_help) {
        print_help(&in);
        *status = TINE_EXIT_OK;
    }
    tine_arena_free(&texts);
    return ok;
}
