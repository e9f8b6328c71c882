#include "import/image.h"

#include <stb_image.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "import/formats.h"
#include "tine/model.h"

enum { PNG_SIGNATURE = 8, CHUNK_HEADER = 8, CHUNK_CHECKSUM = 4, MOST_DEFLATE_GAINS = 1032, SPARE_BYTES = 32 << 20 };

// stb_image inflates all that a PNG holds, however few pixels it has.
static bool png_inflates_past(const uint8_t *bytes, size_t size, size_t most) {
    z_stream stream = {0};
    if (size <= most / MOST_DEFLATE_GAINS || memcmp(bytes, "\x89PNG", 4) != 0 || inflateInit(&stream) != Z_OK)
        return false;
    uint8_t discarded[1 << 15];
    for (size_t at = PNG_SIGNATURE; at + CHUNK_HEADER <= size;) {
        const uint8_t *chunk = bytes + at;
        size_t length = (size_t)chunk[0] << 24 | (size_t)chunk[1] << 16 | (size_t)chunk[2] << 8 | chunk[3];
        at += CHUNK_HEADER + length + CHUNK_CHECKSUM;
        stream.next_in = (uint8_t *)chunk + CHUNK_HEADER;
        stream.avail_in = at <= size && memcmp(chunk + 4, "IDAT", 4) == 0 ? (uInt)length : 0;
        do {
            stream.next_out = discarded;
            stream.avail_out = sizeof discarded;
        } while (stream.total_out <= most && inflate(&stream, Z_NO_FLUSH) == Z_OK);
    }
    bool past = stream.total_out > most;
    inflateEnd(&stream);
    return past;
}

size_t tine_image_decoded_size(const void *bytes, size_t size) {
    int width = 0, height = 0;
    return stbi_info_from_memory(bytes, (int)size, &width, &height, NULL) && width <= TINE_MAX_IMAGE_SIDE &&
                   height <= TINE_MAX_IMAGE_SIDE
               ? (size_t)width * (size_t)abs(height) * 4
               : 0;
}

tine_image *tine_image_decode(const void *bytes, size_t size, const char *name, tine_error *error) {
    int width = 0, height = 0, channels = 0;
    bool known = stbi_info_from_memory(bytes, (int)size, &width, &height, &channels);
    height = abs(height); // a BMP that runs from the top down gives it as negative
    if (known && (width > TINE_MAX_IMAGE_SIDE || height > TINE_MAX_IMAGE_SIDE)) {
        tine_fail(error, "%s: the image is %d by %d pixels; the limit is %d a side", name, width, height,
                  TINE_MAX_IMAGE_SIDE);
        return NULL;
    }
    size_t depth = stbi_is_16_bit_from_memory(bytes, (int)size) ? 2 : 1;
    if (known &&
        png_inflates_past(bytes, size, (size_t)width * (size_t)height * (size_t)channels * depth + SPARE_BYTES)) {
        tine_fail(error, "%s: the image is damaged: it unpacks to far more than its %d by %d pixels", name, width,
                  height);
        return NULL;
    }
    stbi_uc *pixels = stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
    if (!pixels) {
        tine_fail(error, "%s: cannot decode the image: %s", name, stbi_failure_reason());
        return NULL;
    }
    tine_image image = {.width = width, .height = height};
    tine_buffer asset = {0};
    tine_asset_begin(&asset, sizeof image);
    image.pixels = tine_asset_append(&asset, pixels, (size_t)width * (size_t)height * 4, 1);
    stbi_image_free(pixels);
    return tine_asset_finish(&asset, TINE_KIND_IMAGE, &image, sizeof image);
}

// A grey image of 16 bits is a height map: green gets the low byte, which decoding to 8 bits has dropped.
static void keep_low_bytes(tine_image *image, const tine_buffer *file) {
    int width = 0, height = 0, channels = 0;
    if (!stbi_is_16_bit_from_memory(file->bytes, (int)file->size))
        return;
    stbi_us *greys = stbi_load_16_from_memory(file->bytes, (int)file->size, &width, &height, &channels, 1);
    uint8_t *pixels = (uint8_t *)image + image->pixels.offset;
    for (int i = 0; greys && channels <= 2 && i < width * height; i++)
        pixels[4 * i + 1] = (uint8_t)greys[i];
    stbi_image_free(greys);
    image->asset.id = tine_hash(pixels, image->pixels.count, image->asset.id);
}

static void *convert(const tine_import_job *job) {
    tine_image *image = tine_image_decode(job->contents->bytes, job->contents->size, job->path, job->error);
    if (image)
        keep_low_bytes(image, job->contents);
    return image;
}

tine_image *tine_import_image(tine_importer *importer, const char *path, tine_error *error) {
    return tine_import_with(importer, &(tine_format){TINE_KIND_IMAGE, 2, convert}, path, error);
}
