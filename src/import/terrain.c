// Terrains are baked once, and then read from the cache.
#include "import/data_values.h"
#include "import/formats.h"
#include "play/terrain/making.h"

typedef struct baking {
    const tine_terrain *terrain;
    const tine_data *data;
} baking;

static void *convert(const tine_import_job *job) {
    const baking *it = job->context;
    return tine_terrain_image(it->terrain, it->data);
}

void tine_import_terrain(tine_loading *loading, tine_ref terrain, const tine_yaml_node *place) {
    static const tine_format format = {TINE_KIND_IMAGE, 2, convert};
    baking it = {TINE_DEF(loading->data, tine_terrain, terrain), loading->data};
    tine_importer uncached = {0}, *importer = loading->source->importer ? loading->source->importer : &uncached;
    tine_import_variant variant = {&it, tine_terrain_recipe(it.terrain, it.data)};
    tine_image *baked = tine_import_as(importer, &format, variant, place->file, loading->error);
    if (baked)
        tine_terrain_keep(loading->data, terrain, baked);
}
