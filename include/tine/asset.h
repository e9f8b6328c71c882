// Assets: immutable images, sounds, models (model.h) and fonts (font.h).
//
// An asset is one block of memory with no pointers in it, so the same bytes serve in memory and on disk. It begins with
// a tine_asset, and finds its arrays by spans. Free one that you own with tine_free.
#ifndef TINE_ASSET_H
#define TINE_ASSET_H

#include "tine/fields.h"

typedef struct tine_asset {
    uint32_t kind; // TINE_KIND_MODEL, _IMAGE, _SOUND, _FONT or _NAVMESH
    uint32_t size; // bytes, this header included
    uint64_t id;   // a hash of the contents, by which renderer and mixer know what they have uploaded
} tine_asset;

enum { TINE_SPAN_ALIGNMENT = 16 };

// `count` items, starting `offset` bytes into the asset.
typedef struct tine_span {
    uint32_t offset, count;
} tine_span;

#define TINE_SPAN(asset, span, T) ((const T *)(const void *)((const char *)(asset) + (span).offset))

// To build an asset: reserve its header struct in an empty buffer, append its arrays, and finish with the filled
// header.
void tine_asset_begin(tine_buffer *builder, size_t header_size);
tine_span tine_asset_append(tine_buffer *builder, const void *items, size_t count, size_t item_size);
void *tine_asset_finish(tine_buffer *builder, tine_kind kind, const void *header, size_t header_size);

typedef struct tine_image {
    tine_asset asset;
    int32_t width, height;
    tine_span pixels; // bytes: sRGB red, green, blue and straight alpha, top row first
} tine_image;

typedef enum tine_sound_encoding { TINE_SOUND_PCM16, TINE_SOUND_VORBIS } tine_sound_encoding;

typedef struct tine_sound {
    tine_asset asset;
    int32_t channels, sample_rate, frames;
    tine_sound_encoding encoding;
    tine_span bytes; // interleaved int16_t samples, or a whole Ogg Vorbis file
} tine_sound;

typedef struct tine_model tine_model;
typedef struct tine_font tine_font;
typedef struct tine_navmesh tine_navmesh;

#endif
