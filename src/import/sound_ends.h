// Whether a sound file stops before the end that it announces. libsndfile would take it for a shorter sound.
#ifndef TINE_IMPORT_SOUND_ENDS_H
#define TINE_IMPORT_SOUND_ENDS_H

#include "tine/memory.h"

// `container` is one of libsndfile's SF_FORMAT_WAV and so on.
bool tine_sound_is_cut_short(const tine_buffer *file, int container);

#endif
