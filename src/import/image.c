#include "import/image.h"

#include <stb_image.h>

#include "import/formats.h"
#include "tine/model.h"

tine_image *tine_image_decode(const void *bytes, size_t size, const char *name, tine_error *error) {
    int width = 0, height = 0;
    if (stbi_info_from_memory(bytes, (int)size, &width, &height, NULL) &&
        (width > TINE_MAX_IMAGE_SIDE || height > TINE_MAX_IMAGE_SIDE)) {
        tine_fail(error, "%s: the image is %d by %d pixels; the limit is %d a side", name, width, height,
                  TINE_MAX_IMAGE_SIDE);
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
