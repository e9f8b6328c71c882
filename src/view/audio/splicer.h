// Joins the sections that a conductor chooses into one run of samples, each tail under the next beginning.
#ifndef TINE_VIEW_AUDIO_SPLICER_H
#define TINE_VIEW_AUDIO_SPLICER_H

#include "view/audio/conductor.h"

typedef struct tine_splicer tine_splicer;

tine_splicer *tine_splicer_open(tine_conductor *conductor);
void tine_splicer_close(tine_splicer *it);
// With the channels of the first stem. Returns the frames written, which are fewer only at the end of the run.
int32_t tine_splicer_read(tine_splicer *it, int16_t *samples, int32_t frames);

#endif
