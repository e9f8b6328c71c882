#include <stb_image_write.h>

#include "tine/file.h"
#include "view/render/stage.h"

static tine_image *read_canvas(const tine_render_canvas *canvas, bool window) {
    size_t row_size = (size_t)canvas->width * 4, rows = (size_t)canvas->height;
    uint8_t *raw = tine_alloc(row_size * rows);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    glReadPixels(0, 0, canvas->width, canvas->height, GL_RGBA, GL_UNSIGNED_BYTE, raw);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);

    tine_image image = {.width = canvas->width, .height = canvas->height};
    tine_buffer asset = {0};
    tine_asset_begin(&asset, sizeof image);
    image.pixels = tine_asset_append(&asset, NULL, row_size * rows, 1);
    uint8_t *out = asset.bytes + image.pixels.offset;
    for (size_t y = 0; y < rows; y++) {
        const uint8_t *row = raw + (window ? rows - 1 - y : y) * row_size;
        for (size_t i = 0; i < row_size; i++) {
            int32_t alpha = window ? 255 : row[i | 3];
            int32_t straight = alpha > 0 ? (row[i] * 255 + alpha / 2) / alpha : 0;
            *out++ = (uint8_t)(i % 4 == 3 ? alpha : tine_clamp_int(straight, 0, 255));
        }
    }
    tine_free(raw);
    return tine_asset_finish(&asset, TINE_KIND_IMAGE, &image, sizeof image);
}

tine_image *tine_read_target(const tine_target *target) {
    return read_canvas(&target->canvas, false);
}

tine_image *tine_read_window(int32_t width, int32_t height) {
    TINE_ASSERT(width > 0 && height > 0, "tine_read_window: the size is %d by %d", width, height);
    return read_canvas(&(tine_render_canvas){.width = width, .height = height}, true);
}

static void append(void *file, void *bytes, int size) {
    tine_buffer_append(file, bytes, (size_t)size);
}

bool tine_image_write_png(const tine_image *image, const char *path, tine_error *error) {
    tine_buffer file = {0};
    bool written = stbi_write_png_to_func(append, &file, image->width, image->height, 4,
                                          TINE_SPAN(image, image->pixels, uint8_t), 0)
                       ? tine_file_write(path, file.bytes, file.size, error)
                       : tine_fail(error, "%s: not enough memory to encode the image", path);
    tine_buffer_free(&file);
    return written;
}
