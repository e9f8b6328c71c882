// Which characters a game needs, and fonts cut down to those.
#ifndef TINE_IMPORT_FONT_SUBSET_H
#define TINE_IMPORT_FONT_SUBSET_H

#include "tine/font.h"
#include "tine/import.h"

enum { TINE_CODEPOINTS = 0x110000 };

// A flag for each code point: the usual ones, those of `listed`, and all in the data's names, text and models'
// properties. The caller frees it.
bool *tine_characters_of(const tine_data *data, const tine_character_range *listed);
tine_font *tine_font_subset(const tine_font *font, const bool *wanted);

#endif
