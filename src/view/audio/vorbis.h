// stb_vorbis is one file of declarations and code; the code comes from the linked library.
#ifndef TINE_VIEW_AUDIO_VORBIS_H
#define TINE_VIEW_AUDIO_VORBIS_H

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#endif
