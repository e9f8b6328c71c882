#include "tine/bake.h"

#include "import/formats.h"
#include "tine/model.h"

typedef struct baking {
    const tine_model *level;
    const tine_bake_settings *settings;
} baking;

static void *convert(const tine_import_job *job) {
    const baking *it = job->context;
    tine_error cause = {0};
    tine_navmesh *navmesh = tine_bake_navmesh(it->level, it->settings, &cause);
    if (!navmesh)
        tine_fail(job->error, "%s: %s", job->path, cause.message);
    return navmesh;
}

tine_navmesh *tine_import_navmesh(tine_importer *importer, const char *path, const tine_bake_settings *settings,
                                  tine_error *error) {
    tine_model *level = tine_import_model(importer, path, error);
    if (!level)
        return NULL;
    static const tine_format format = {TINE_KIND_NAVMESH, 2, convert};
    tine_import_variant variant = {&(baking){level, settings}, tine_hash(settings, sizeof *settings, level->asset.id)};
    tine_navmesh *navmesh = tine_import_as(importer, &format, variant, path, error);
    if (!importer->shelf)
        tine_free(level);
    return navmesh;
}
