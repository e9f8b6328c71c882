#include "import/sound_ends.h"

#include <sndfile.h>
#include <string.h>

enum { RIFF_HEADER = 12, CHUNK_HEADER = 8, OGG_HEADER = 27, OGG_LAST_PAGE = 4, ID3_HEADER = 10, XING_REACH = 36 };
enum { UNKNOWN_LENGTH = 0x7fff0000 }; // a program that writes to a pipe announces at least this

static bool has_at(const tine_buffer *file, size_t at, const char *text) {
    return at + strlen(text) <= file->size && memcmp(file->bytes + at, text, strlen(text)) == 0;
}

static size_t high_first(const uint8_t *bytes, int bits) {
    return (size_t)bytes[0] << 3 * bits | (size_t)bytes[1] << 2 * bits | (size_t)bytes[2] << bits | bytes[3];
}

static bool wav_is_cut(const tine_buffer *file) {
    for (size_t at = RIFF_HEADER; has_at(file, 0, "RIFF") && at + CHUNK_HEADER <= file->size;) {
        uint32_t size = 0;
        memcpy(&size, file->bytes + at + 4, sizeof size);
        if (has_at(file, at, "data"))
            return size < UNKNOWN_LENGTH && size > file->size - at - CHUNK_HEADER;
        at += CHUNK_HEADER + (size_t)size + size % 2;
    }
    return false;
}

static bool ogg_is_cut(const tine_buffer *file) {
    size_t at = 0;
    bool ended = false;
    while (has_at(file, at, "OggS") && at + OGG_HEADER <= file->size) {
        const uint8_t *page = file->bytes + at;
        size_t segments = page[OGG_HEADER - 1], room = file->size - at - OGG_HEADER;
        ended = page[5] & OGG_LAST_PAGE;
        at += OGG_HEADER + segments;
        for (size_t i = 0; i < segments && i < room; i++)
            at += page[OGG_HEADER + i];
    }
    return !ended || at > file->size;
}

// Only the Xing or Info tag in its first frame tells an MP3's length.
static bool mp3_is_cut(const tine_buffer *file) {
    size_t start = 0;
    if (has_at(file, 0, "ID3") && file->size >= ID3_HEADER)
        start = ID3_HEADER + high_first(file->bytes + 6, 7);
    for (size_t at = start; at <= start + XING_REACH && at + 16 <= file->size; at++) {
        const uint8_t *tag = file->bytes + at;
        bool has_frames = tag[7] & 1, has_size = tag[7] & 2;
        // Encoders differ in whether the size counts an ID3 tag, so the whole file is held to it.
        if (has_at(file, at, "Xing") || has_at(file, at, "Info"))
            return has_size && high_first(tag + (has_frames ? 12 : 8), 8) > file->size;
    }
    return false;
}

bool tine_sound_is_cut_short(const tine_buffer *file, int container) {
    switch (container) {
    case SF_FORMAT_WAV:
    case SF_FORMAT_WAVEX: return wav_is_cut(file);
    case SF_FORMAT_OGG: return ogg_is_cut(file);
    case SF_FORMAT_MPEG: return mp3_is_cut(file);
    default: return false;
    }
}
