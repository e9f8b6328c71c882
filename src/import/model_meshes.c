// Meshes, corner by corner. Equal corners are welded here, since Assimp's own step ignores what moves them.
#include "import/model.h"

#include <string.h>

enum { MAX_SHIFTS = 1 << 22 };

typedef struct corner {
    tine_vertex vertex;
    tine_vec2 second_uv;
    tine_influence influence;
    uint32_t morphed; // Assimp's vertex, where morph targets tell it from its equals
} corner;

typedef struct welder {
    tine_model_import *import;
    const struct aiMesh *source;
    const tine_influence *influences;
    tine_uv_sets uv_sets;
    bool has_alpha;
    tine_buffer corners;
    uint32_t *table; // open addressing: a corner's place plus one
    size_t table_size;
} welder;

// Assimp gives an alpha of 0 to colours that have none.
static bool has_alpha(const struct aiMesh *source) {
    for (unsigned i = 0; source->mColors[0] && i < source->mNumVertices; i++)
        if (source->mColors[0][i].a > 0)
            return true;
    return false;
}

static tine_vec2 uv_of(const struct aiMesh *source, uint32_t set, unsigned vertex) {
    const struct aiVector3D *uvs = set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? source->mTextureCoords[set] : NULL;
    return uvs ? (tine_vec2){uvs[vertex].x, uvs[vertex].y} : (tine_vec2){0};
}

static corner corner_of(const welder *weld, unsigned i, tine_vec3 flat_normal) {
    const struct aiMesh *source = weld->source;
    tine_vec3 normal = source->mNormals ? tine_vec3_from_assimp(source->mNormals[i]) : (tine_vec3){0};
    bool given = tine_vec3_is_finite(normal) && tine_vec3_dot(normal, normal) > 0;
    struct aiColor4D color = source->mColors[0] ? source->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1};
    corner made = {.vertex = tine_vertex_of(tine_vec3_from_assimp(source->mVertices[i]), given ? normal : flat_normal,
                                            (tine_color){color.r, color.g, color.b, weld->has_alpha ? color.a : 1}),
                   .influence = weld->influences[i],
                   .morphed = source->mNumAnimMeshes ? i : 0};
    made.vertex.uv = uv_of(source, weld->uv_sets.sets[0], i);
    if (weld->uv_sets.count > 1)
        made.second_uv = uv_of(source, weld->uv_sets.sets[1], i);
    return made;
}

static uint32_t weld_corner(welder *weld, const corner *made) {
    uint32_t count = (uint32_t)TINE_ITEM_COUNT(&weld->corners, corner);
    const uint8_t *added = tine_buffer_append(&weld->corners, made, sizeof *made),
                  *first = added - count * sizeof *made;
    size_t at = tine_hash(made, sizeof *made, 0) % weld->table_size;
    while (weld->table[at] && memcmp(first + (weld->table[at] - 1) * sizeof *made, added, sizeof *made) != 0)
        at = (at + 1) % weld->table_size;
    if (weld->table[at])
        weld->corners.size -= sizeof *made;
    else
        weld->table[at] = count + 1;
    return weld->table[at] - 1;
}

static tine_vec3 flat_normal_of(const struct aiMesh *source, const unsigned *corners) {
    tine_vec3 a = tine_vec3_from_assimp(source->mVertices[corners[0]]);
    return tine_vec3_normalize(tine_vec3_cross(tine_vec3_sub(tine_vec3_from_assimp(source->mVertices[corners[1]]), a),
                                               tine_vec3_sub(tine_vec3_from_assimp(source->mVertices[corners[2]]), a)));
}

// Returns how many indices it added.
static uint32_t add_faces(welder *weld, unsigned sides, uint32_t first_vertex) {
    uint32_t added = 0;
    for (const struct aiFace *face = weld->source->mFaces; face < weld->source->mFaces + weld->source->mNumFaces;
         face++) {
        if (face->mNumIndices != sides)
            continue;
        tine_vec3 flat_normal = sides == 3 ? flat_normal_of(weld->source, face->mIndices) : (tine_vec3){0, 1, 0};
        for (unsigned i = 0; i < sides; i++, added++) {
            corner made = corner_of(weld, face->mIndices[i], flat_normal);
            *TINE_PUSH(&weld->import->arrays.geometry.indices, uint32_t) = first_vertex + weld_corner(weld, &made);
        }
    }
    return added;
}

// For the arrays that a model has only if some mesh needs them.
static void fill_up(tine_buffer *items, size_t count, size_t item_size) {
    tine_buffer_append(items, NULL, count * item_size - items->size);
}

static void add_vertices(const welder *weld, const tine_mesh *mesh) {
    tine_model_arrays *arrays = &weld->import->arrays;
    size_t end = mesh->first_vertex + mesh->vertex_count;
    if (mesh->joint_count || arrays->influences.size)
        fill_up(&arrays->influences, end, sizeof(tine_influence));
    if (weld->uv_sets.count > 1 || arrays->second_uvs.size)
        fill_up(&arrays->second_uvs, end, sizeof(tine_vec2));
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const corner *made = &TINE_ITEMS(&weld->corners, corner)[i];
        *TINE_PUSH(&arrays->geometry.vertices, tine_vertex) = made->vertex;
        if (arrays->influences.size)
            TINE_ITEMS(&arrays->influences, tine_influence)[mesh->first_vertex + i] = made->influence;
        if (arrays->second_uvs.size)
            TINE_ITEMS(&arrays->second_uvs, tine_vec2)[mesh->first_vertex + i] = made->second_uv;
    }
}

// Assimp gives each target whole, not as a difference.
static tine_vec3 difference(const struct aiVector3D *target, const struct aiVector3D *base, unsigned i) {
    return target && base ? tine_vec3_sub(tine_vec3_from_assimp(target[i]), tine_vec3_from_assimp(base[i]))
                          : (tine_vec3){0};
}

static bool add_morphs(const welder *weld, tine_mesh *mesh) {
    const tine_import_job *job = weld->import->job;
    const struct aiMesh *source = weld->source;
    tine_buffer *shifts = &weld->import->arrays.shifts;
    mesh->first_shift = (uint32_t)TINE_ITEM_COUNT(shifts, tine_morph_shift);
    mesh->morph_count = source->mNumAnimMeshes;
    if (mesh->first_shift + (uint64_t)mesh->morph_count * mesh->vertex_count > MAX_SHIFTS)
        return tine_fail(job->error, "%s: morph targets times their vertices come to at most %d", job->path,
                         MAX_SHIFTS);
    for (uint32_t t = 0; t < mesh->morph_count; t++) {
        const struct aiAnimMesh *target = source->mAnimMeshes[t];
        for (uint32_t i = 0; i < mesh->vertex_count; i++) {
            uint32_t vertex = TINE_ITEMS(&weld->corners, corner)[i].morphed;
            tine_morph_shift shift = {0};
            if (vertex < target->mNumVertices)
                shift = (tine_morph_shift){difference(target->mVertices, source->mVertices, vertex),
                                           difference(target->mNormals, source->mNormals, vertex)};
            if (!tine_vec3_is_finite(shift.position))
                return tine_fail(job->error, "%s: mesh '%s' has a morph target that is not a number", job->path,
                                 source->mName.data);
            mesh->longest_shift = tine_max(mesh->longest_shift, tine_vec3_length(shift.position));
            *TINE_PUSH(shifts, tine_morph_shift) = shift;
        }
    }
    return true;
}

static bool weld_mesh(welder *weld, tine_mesh *mesh) {
    const tine_import_job *job = weld->import->job;
    mesh->index_count = add_faces(weld, 3, mesh->first_vertex);
    mesh->line_ends = add_faces(weld, 2, mesh->first_vertex);
    mesh->points = add_faces(weld, 1, mesh->first_vertex);
    mesh->vertex_count = (uint32_t)TINE_ITEM_COUNT(&weld->corners, corner);
    if (mesh->vertex_count > TINE_MAX_VERTICES - mesh->first_vertex)
        return tine_fail(job->error, "%s: a model has at most %d vertices", job->path, TINE_MAX_VERTICES);
    add_vertices(weld, mesh);
    return add_morphs(weld, mesh);
}

static bool add_mesh(tine_model_import *import, const struct aiMesh *source) {
    const tine_import_job *job = import->job;
    for (unsigned i = 0; i < source->mNumVertices; i++)
        if (!tine_vec3_is_finite(tine_vec3_from_assimp(source->mVertices[i])))
            return tine_fail(job->error, "%s: mesh '%s' has a position that is not a number", job->path,
                             source->mName.data);
    tine_mesh_builder *geometry = &import->arrays.geometry;
    tine_mesh mesh = {.first_index = (uint32_t)TINE_ITEM_COUNT(&geometry->indices, uint32_t),
                      .material = (int32_t)source->mMaterialIndex,
                      .first_vertex = (uint32_t)TINE_ITEM_COUNT(&geometry->vertices, tine_vertex)};
    tine_influence *influences = tine_alloc(source->mNumVertices * sizeof *influences);
    size_t table_size = 5 * (size_t)source->mNumFaces + 1;
    welder weld = {.import = import,
                   .source = source,
                   .influences = influences,
                   .uv_sets = TINE_ITEMS(&import->uv_sets, tine_uv_sets)[mesh.material],
                   .has_alpha = import->gltf.root || has_alpha(source),
                   .table = tine_alloc(table_size * sizeof(uint32_t)),
                   .table_size = table_size};
    bool added =
        (!source->mNumBones || tine_model_add_skin(import, source, &mesh, influences)) && weld_mesh(&weld, &mesh);
    *TINE_PUSH(&geometry->meshes, tine_mesh) = mesh;
    tine_buffer_free(&weld.corners);
    tine_free(weld.table);
    tine_free(influences);
    return added;
}

bool tine_model_add_meshes(tine_model_import *import) {
    for (unsigned i = 0; i < import->scene->mNumMeshes; i++)
        if (!add_mesh(import, import->scene->mMeshes[i]))
            return false;
    return true;
}
