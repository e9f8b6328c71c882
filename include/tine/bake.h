// Baking: from a level's triangles to a navmesh (navmesh.h), through Recast.
//
// The level is cut into columns of `cell` by `cell`, so the edge of a navmesh may be a cell from where it should be.
// Prefabs, markers and meshes whose `collider` is none are left out (docs/levels.md).
// A level spans at most TINE_MAX_BAKE_CELLS columns, and 8191 times `cell_height` from bottom to top.
#ifndef TINE_BAKE_H
#define TINE_BAKE_H

#include "tine/import.h"
#include "tine/navmesh.h"

enum { TINE_MAX_BAKE_CELLS = 1 << 23 };

// The caller owns the result. A level with nowhere to stand is an error, which gives the cause alone.
tine_navmesh *tine_bake_navmesh(const tine_model *level, const tine_bake_settings *settings, tine_error *error);
// The same from a model file, through the importer's cache. An error begins with the path.
tine_navmesh *tine_import_navmesh(tine_importer *importer, const char *path, const tine_bake_settings *settings,
                                  tine_error *error);

#endif
