// Where the sections of arranged music lie in its sounds. The ending counts as the section after the last.
#ifndef TINE_VIEW_AUDIO_ARRANGEMENT_H
#define TINE_VIEW_AUDIO_ARRANGEMENT_H

#include "tine/audio.h"

// Both in seconds; the length leaves out the tail.
double tine_section_start(const tine_arrangement *arrangement, int32_t section);
double tine_section_length(const tine_arrangement *arrangement, int32_t section);

// Sounds that are not imported pass.
bool tine_arrangement_fits_sounds(const tine_cue *cue, const tine_data *data, tine_complaint *complaint);

#endif
