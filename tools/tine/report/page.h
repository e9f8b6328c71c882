// The parts of the page. Each writes what it has to say of the sets of one game.
#ifndef TINE_TOOL_PAGE_H
#define TINE_TOOL_PAGE_H

#include "statistics.h"

typedef struct page {
    tine_buffer html;
    const results *all;
    const result_set *sets;
    int32_t set_count;
    const char *program_folder;
    int32_t listed_runs; // at most, for each set
} page;

// Markup. Text from outside never goes through this, but through put_text or put_word.
#define PUT(page, ...) tine_buffer_print(&(page)->html, __VA_ARGS__)
void put_text(page *out, const char *text);
void put_word(page *out, const char *text); // as one word of a shell's command

typedef struct numeral {
    char text[48];
} numeral;
numeral number(double value);        // to three digits or a whole number, with thousands set apart
numeral signed_number(double value); // with a plus too
double round_step(double least);     // the next of 1, 2, 5, 10, 20...

void put_badge(page *out, const result_set *set);
int32_t hue_of(const page *out, const result_set *set);

void put_win_rates(page *out);
void put_distributions(page *out);
void put_maps(page *out);
void put_runs(page *out);
void put_settings(page *out, const settings *it); // as options of a command, each after a space

#endif
