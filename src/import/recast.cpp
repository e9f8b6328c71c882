#include "import/recast.h"

#include <cstdio>
#include <memory>
#include <recastnavigation/Recast.h>

namespace {

class Reporter : public rcContext {
  public:
    Reporter(char *cause, int32_t size) : cause(cause), size(static_cast<size_t>(size)) {
    }

  private:
    void doLog(rcLogCategory category, const char *message, int /*length*/) override {
        if (category == RC_LOG_ERROR)
            std::snprintf(cause, size, "%s", message);
    }

    char *cause;
    size_t size;
};

bool find_open_space(rcContext *context, const tine_recast_job &job, rcCompactHeightfield &open) {
    rcHeightfield solid;
    if (!rcCreateHeightfield(context, solid, job.columns, job.rows, job.low, job.high, job.cell, job.cell_height))
        return false;
    for (int32_t i = 0; i < job.triangle_count; i++) {
        const float *corners = job.triangles + 9 * i;
        if (!rcRasterizeTriangle(context, corners, corners + 3, corners + 6,
                                 job.walkable[i] ? RC_WALKABLE_AREA : RC_NULL_AREA, solid, job.step))
            return false;
    }
    rcFilterLowHangingWalkableObstacles(context, job.step, solid);
    rcFilterLedgeSpans(context, job.headroom, job.step, solid);
    rcFilterWalkableLowHeightSpans(context, job.headroom, solid);
    return rcBuildCompactHeightfield(context, job.headroom, job.step, solid, open) &&
           rcErodeWalkableArea(context, job.erosion, open);
}

void hand_over(const tine_recast_job &job, const rcPolyMesh &mesh, const rcPolyMeshDetail &detail) {
    for (int i = 0; i < detail.nmeshes; i++) {
        const unsigned short *corners = mesh.polys + 2 * mesh.nvp * i;
        int32_t corner_count = 0;
        while (corner_count < mesh.nvp && corners[corner_count] != RC_MESH_NULL_IDX)
            corner_count++;
        const unsigned *part = detail.meshes + 4 * i;
        job.add_polygon(job.context, detail.verts + 3 * part[0], corner_count, static_cast<int32_t>(part[1]),
                        detail.tris + 4 * part[2], static_cast<int32_t>(part[3]));
    }
}

} // namespace

bool tine_recast_run(const tine_recast_job *job, char *cause, int32_t cause_size) {
    Reporter context(cause, cause_size);
    rcCompactHeightfield open;
    rcContourSet contours;
    rcPolyMesh mesh;
    std::unique_ptr<rcPolyMeshDetail, void (*)(rcPolyMeshDetail *)> detail(rcAllocPolyMeshDetail(),
                                                                           rcFreePolyMeshDetail);
    bool baked = detail && find_open_space(&context, *job, open) && rcBuildDistanceField(&context, open) &&
                 rcBuildRegions(&context, open, job->border, job->least_area, job->merged_area) &&
                 rcBuildContours(&context, open, job->edge_error, job->longest_edge, contours) &&
                 rcBuildPolyMesh(&context, contours, job->most_corners, mesh) &&
                 rcBuildPolyMeshDetail(&context, mesh, open, job->sample_spacing, job->sample_error, *detail);
    if (baked)
        hand_over(*job, mesh, *detail);
    return baked;
}
