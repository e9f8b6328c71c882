#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "page.h"

enum { HUES = 4 };

static void put_byte(page *out, unsigned char byte) {
    PUT(out, byte < ' ' || strchr("&<>\"'", byte) ? "&#%d;" : "%c", byte);
}

void put_text(page *out, const char *text) {
    for (; *text; text++)
        put_byte(out, (unsigned char)*text);
}

void put_word(page *out, const char *text) {
    bool plain = *text != 0 && *text != '=';
    for (const char *at = text; *at; at++)
        plain &= isalnum((unsigned char)*at) || strchr("_-./=:,+", *at);
    put_text(out, plain ? "" : "'");
    for (; *text; text++) {
        if (*text == '\'')
            put_text(out, "'\\''");
        else
            put_byte(out, (unsigned char)*text);
    }
    put_text(out, plain ? "" : "'");
}

numeral number(double value) {
    char digits[24];
    double size = fabs(value);
    bool grouped = size >= 100 && size < 1e15;
    int length = snprintf(digits, sizeof digits, grouped ? "%.0f" : "%.3g", size);
    numeral it = {0};
    char *to = stpcpy(it.text, value < 0 ? "−" : "");
    for (int i = 0; i < length; i++) {
        if (grouped && i > 0 && (length - i) % 3 == 0)
            *to++ = ',';
        *to++ = digits[i];
    }
    return it;
}

numeral signed_number(double value) {
    numeral it;
    snprintf(it.text, sizeof it.text, "%s%.40s", value > 0 ? "+" : "", number(value).text);
    return it;
}

double round_step(double least) {
    double power = pow(10, floor(log10(least))), digit = least / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

int32_t hue_of(const page *out, const result_set *set) {
    return (int32_t)(set - out->sets) % HUES;
}

void put_badge(page *out, const result_set *set) {
    PUT(out, "<b class='badge hue%d'>%c</b>", hue_of(out, set), set->letter);
}
