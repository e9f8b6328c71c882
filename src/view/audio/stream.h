// Decodes a packed sound a little ahead of the source that plays it.
#ifndef TINE_VIEW_AUDIO_STREAM_H
#define TINE_VIEW_AUDIO_STREAM_H

#include "view/audio/conductor.h"

typedef struct tine_sound_stream tine_sound_stream;

tine_sound_stream *tine_sound_stream_open(const tine_banked_sound *sound, ALuint source, bool loop, bool mono);
// One run of the conductor's piece, up to its next rest.
tine_sound_stream *tine_sound_stream_open_arranged(tine_conductor *conductor, ALuint source);
// The source must have let go of its buffers.
void tine_sound_stream_close(tine_sound_stream *stream);

// Replaces what has been played. Returns whether anything is left to hear. A source that ran dry is left rewound.
bool tine_sound_stream_refill(tine_sound_stream *stream);
// The peak of all that is queued.
float tine_sound_stream_peak(const tine_sound_stream *stream);

#endif
