// Skins and morph targets. Each instance has a run of `deformations`: three rows a joint, then its morph weights.

#if defined(VERTEX) && (defined(SKINNED) || defined(MORPHED))

uniform sampler2D deformations, shifts;

layout(location = 11) in vec4 a_joints;
layout(location = 12) in vec4 a_weights;

vec4 deformation(int place) {
    return texelFetch(deformations, texel_at(place), 0);
}

mat3x4 joint_matrix(int place) {
    return mat3x4(deformation(place), deformation(place + 1), deformation(place + 2));
}

mat3x4 skin_matrix(int start) {
    ivec4 places = start + 3 * ivec4(a_joints * 65535.0 + 0.5);
#ifdef ONE_JOINT
    return joint_matrix(places.x);
#else
    return joint_matrix(places.x) * a_weights.x + joint_matrix(places.y) * a_weights.y +
           joint_matrix(places.z) * a_weights.z + joint_matrix(places.w) * a_weights.w;
#endif
}

// `mesh_layout` holds the mesh's joints, targets and vertices, and its first shift less its first vertex.
void morph(int start, ivec4 mesh_layout, inout vec3 point, inout vec3 facing) {
    for (int target = 0; target < mesh_layout.y; target++) {
        float weight = deformation(start + 3 * mesh_layout.x + target / 4)[target % 4];
        if (weight == 0.0)
            continue;
        int place = 2 * (mesh_layout.w + target * mesh_layout.z + gl_VertexID);
        point += weight * texelFetch(shifts, texel_at(place), 0).xyz;
        facing += weight * texelFetch(shifts, texel_at(place + 1), 0).xyz;
    }
}

#endif
