// Decoding, for images on their own and for those of models.
#ifndef TINE_IMPORT_IMAGE_H
#define TINE_IMPORT_IMAGE_H

#include "tine/asset.h"

// The caller owns the result. An error begins with `name`.
tine_image *tine_image_decode(const void *bytes, size_t size, const char *name, tine_error *error);
// In bytes, from its header alone; 0 for an image that will be refused.
size_t tine_image_decoded_size(const void *bytes, size_t size);

#endif
