// The device's copies of assets, by their ids.
#ifndef TINE_VIEW_RENDER_UPLOADS_H
#define TINE_VIEW_RENDER_UPLOADS_H

#include "view/render/gl.h"

enum { TINE_FIRST_PLACEMENT_ATTRIBUTE = 4, TINE_PLACEMENT_ATTRIBUTES = 6 };
enum { TINE_SECOND_UV_ATTRIBUTE = 10, TINE_JOINTS_ATTRIBUTE, TINE_WEIGHTS_ATTRIBUTE };

typedef struct tine_upload {
    uint64_t id;
    GLuint vertex_array, vertices, indices, second_uvs, influences, shifts;
    GLuint *textures;
    int32_t texture_count;
    float *facet_sizes; // for each mesh, the length of a typical triangle's side
    bool one_joint;     // each vertex follows its first joint alone
} tine_upload;

// Valid until the next upload.
const tine_upload *tine_upload_model(tine_renderer *renderer, const tine_model *model);
void tine_uploads_free(tine_renderer *renderer);

// Sets the pixels of the bound texture, and makes its mipmaps.
void tine_upload_mipmapped(int32_t width, int32_t height, GLenum layout, const void *pixels);

#endif
