// Prints the reference of the engine's data. The build lists the types that the public headers declare.
#include <stdio.h>

#include <tine/data.h>

#define TYPE(name) extern const tine_type name;
#include "public_types.inc"
#undef TYPE

static const tine_type *const types[] = {
#define TYPE(name) &(name),
#include "public_types.inc"
    NULL};

int main(void) {
    tine_buffer text = {0};
    tine_buffer_print(&text, "# Data reference\n\n"
                             "Made from the field tables by `make reference`. [Data](../data.md) has the syntax, and "
                             "`GAME reference` prints\nthis page for one game, with its own types. A key with no "
                             "default is zero, false, empty or the first choice.\n");
    tine_data_describe(NULL, types, &text);
    bool written = fwrite(text.bytes, 1, text.size, stdout) == text.size;
    tine_buffer_free(&text);
    return !written;
}
