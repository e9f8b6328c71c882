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

static void *convert(const tine_import_job *job) {
    return tine_image_decode(job->contents->bytes, job->contents->size, job->path, job->error);
}

tine_image *tine_import_image(tine_importer *importer, const char *path, tine_error *error) {
    return tine_import_with(importer, &(tine_format){TINE_KIND_IMAGE, 1, convert}, path, error);
}
