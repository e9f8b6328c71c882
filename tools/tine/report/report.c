#include "report.h"

#include <string.h>
#include <sys/stat.h>

#include <tine/file.h>

#include "page.h"

static const char style[] = {
#include "report/style.css.inc"
};

static const char *game_of(const result_set *set) {
    return set->settings->game ? set->settings->game : "results";
}

static void put_head(page *out) {
    const results *all = out->all;
    PUT(out, "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
             "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
             "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
             "<title>Playtest report: ");
    for (int32_t i = 0; i < all->set_count; i += results_of_game(all, i)) {
        put_text(out, i ? ", " : "");
        put_text(out, game_of(&all->sets[i]));
    }
    int32_t runs = TINE_ITEM_COUNT(&all->runs, run) - all->repeats;
    PUT(out,
        "</title>\n<style>\n%s</style></head><body>\n<header><h1>Playtest report</h1><p class='note'>%s run%s in %d "
        "set%s</p>",
        style, number(runs).text, runs == 1 ? "" : "s", all->set_count, all->set_count == 1 ? "" : "s");
    for (int32_t i = 0; results_of_game(all, 0) < all->set_count && i < all->set_count; i += results_of_game(all, i)) {
        PUT(out, "<a href='#game%c'>", all->sets[i].letter);
        put_text(out, game_of(&all->sets[i]));
        PUT(out, "</a>");
    }
    PUT(out, "</header><main>\n");
}

// On a line of its own, since it is all that tells the page of some shards from that of one run.
static void put_foot(page *out) {
    const int32_t listed_files = 12;
    PUT(out, "</main>\n<footer class='note'>Intervals are 95%%: Wilson's for a win rate, Newcombe's for a difference "
             "of two, and Welch's for a difference of means. Read from ");
    for (int32_t i = 0; i < out->all->file_count && i < listed_files; i++) {
        put_text(out, i ? ", " : "");
        put_text(out, out->all->files[i]);
    }
    if (out->all->file_count > listed_files)
        PUT(out, " and %d more", out->all->file_count - listed_files);
    if (out->all->repeats)
        PUT(out, "; repeated runs left out: %s", number(out->all->repeats).text);
    PUT(out, ".</footer>\n</body></html>\n");
}

static bool write_page(const tool_call *call, const results *all, tine_error *error) {
    page out = {
        .all = all, .program_folder = tool_text(call, "--bin"), .listed_runs = (int32_t)tool_number(call, "--runs")};
    put_head(&out);
    for (int32_t i = 0; i < all->set_count; i += out.set_count) {
        out.sets = &all->sets[i];
        out.set_count = results_of_game(all, i);
        PUT(&out, "<section id='game%c'><h2>", out.sets->letter);
        put_text(&out, game_of(out.sets));
        PUT(&out, "</h2>\n");
        put_win_rates(&out);
        put_maps(&out);
        put_distributions(&out);
        put_runs(&out);
        PUT(&out, "</section>\n");
    }
    put_foot(&out);
    bool ok = tine_file_write(tool_text(call, "-o"), out.html.bytes, out.html.size, error);
    tine_buffer_free(&out.html);
    return ok;
}

static bool is_same_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool run_report(const tool_call *call, tine_error *error) {
    const char *path = tool_text(call, "-o");
    results all = {.files = call->operands, .file_count = call->operand_count};
    for (int32_t i = 0; i < all.file_count; i++) {
        if (is_same_file(all.files[i], path))
            tine_fail(error, "%s: the report would overwrite these results", path);
        else
            results_read(&all, i, error);
    }
    bool ok = error->count == 0 && results_merge(&all, strcmp(tool_text(call, "--by"), "file") == 0, error) &&
              write_page(call, &all, error);
    for (const result_set *set = all.sets; ok && set < all.sets + all.set_count; set++)
        tine_log("%c: %d of %d runs won", set->letter, set->outcomes[WON], set->count);
    if (ok)
        tine_log("Wrote %s", path);
    results_free(&all);
    return ok;
}

const tool_command report_command = {
    .name = "report",
    .operand = "RESULTS.jsonl...",
    .many_operands = true,
    .summary =
        "Writes the results of playtests as one HTML page.\n"
        "Lines with the same game, bot and settings make one set, and each set is compared with its game's first.",
    .example = "tine report normal.jsonl hard.jsonl -o report.html",
    .options = {{"-o", "OUT.html", "the page", .required = true},
                {"--by", "settings|file", "what makes a set", TOOL_CHOICE, .initial = "settings"},
                {"--runs", "N", "how many runs of each set are listed with their commands", TOOL_WHOLE_NUMBER, 0, 1e6,
                 .initial = "200"},
                {"--bin", "DIR", "where those commands find the game", .initial = "build/bin"}},
    .run = run_report,
};
