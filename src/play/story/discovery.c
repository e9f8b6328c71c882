#include "tine/discovery.h"

#include <string.h>

#include "tine/vehicle.h"

static const float same_find = 1, picked_within = 5;

static bool check_place(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)value;
    return tine_data_count(data, &tine_place_type) <= TINE_MAX_PLACES ||
           tine_complain(complaint, NULL, -1, "there are at most %d places", TINE_MAX_PLACES);
}

static const tine_field place_fields[] = {
    TINE_FIELD(tine_place, title, .required = true, .help = "As the player reads it."),
    TINE_FIELD(tine_place, position, .unit = "m", .help = "Unless an entity with a landmark stands for it."),
    TINE_FIELD(tine_place, radius, .initial = "10", .min = 0.1, .max = 1e5, .unit = "m",
               .help = "Within which it is reached, as seen from above."),
    TINE_FIELD(tine_place, height, .max = 1e5, .unit = "m", .help = "And this far above or below; 0 for any."),
    TINE_FIELD(tine_place, sight, .max = 1e5, .unit = "m", .help = "From this near it comes onto the map."),
    TINE_FIELD(tine_place, symbol, .initial = "square", .help = "On the map.",
               .choices = TINE_CHOICES("dot", "ring", "square", "diamond", "triangle", "cross", "plus", "star")),
    TINE_FIELD(tine_place, known, .help = "It is on the map from the start."),
    TINE_FIELD(tine_place, unmapped, .help = "Only stories use it: it is neither shown nor announced."),
    TINE_FIELD(tine_place, on_foot, .help = "It is not reached aboard a vehicle."),
};
const tine_type tine_place_type = TINE_TYPE(tine_place, TINE_DEFINITION, "places", place_fields, .check = check_place);

static const tine_field landmark_fields[] = {
    TINE_FIELD(tine_landmark, place, .type = &tine_place_type, .required = true, .help = "That it stands for."),
};
const tine_type tine_landmark_type =
    TINE_TYPE(tine_landmark, TINE_COMPONENT, "landmark", landmark_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field known_fields[] = {
    TINE_FIELD(tine_known_place, place, .type = &tine_place_type, .help = "Which."),
    TINE_FIELD(tine_known_place, reached, .help = "Whether the hero has been there."),
};
static const tine_type known_type = TINE_TYPE(tine_known_place, TINE_PLAIN, "known_place", known_fields);

static const tine_field find_fields[] = {
    TINE_FIELD(tine_find, item, .type = &tine_item_type, .help = "What lies there."),
    TINE_FIELD(tine_find, position, .unit = "m", .in_world = true, .help = "Where."),
};
static const tine_type find_type = TINE_TYPE(tine_find, TINE_PLAIN, "find", find_fields);

static const tine_field atlas_fields[] = {
    TINE_FIELD(tine_atlas, hero, .help = "Who discovers, and whose stories are told."),
    TINE_LIST(tine_atlas, places, place_count, .type = &known_type, .help = "That have been found."),
    TINE_LIST(tine_atlas, finds, find_count, .type = &find_type, .help = "The oldest first."),
};
const tine_type tine_atlas_type = TINE_TYPE(tine_atlas, TINE_STATE, "atlas", atlas_fields);

const tine_type tine_discovery_event_type = TINE_EVENT_TYPE(tine_discovery_event);

tine_vec3 tine_place_position(const tine_world *world, tine_ref place) {
    TINE_ASSERT(place.id, "tine_place_position: the place is null");
    TINE_EACH (world, tine_landmark, landmark, entity) {
        const tine_transform *at = landmark->place.id == place.id ? TINE_GET(world, entity, tine_transform) : NULL;
        if (at)
            return at->position;
    }
    tine_vec3 position = TINE_LOOK_UP(world, tine_place, place)->position;
    if (!tine_world_lists(world, &tine_physics_type))
        return position;
    const tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    return tine_vec3_sub(position,
                         (tine_vec3){(float)physics->origin_x, (float)physics->origin_y, (float)physics->origin_z});
}

static int32_t index_of(const tine_atlas *atlas, tine_ref place) {
    int32_t index = 0;
    while (index < atlas->place_count && atlas->places[index].place.id != place.id)
        index++;
    return index;
}

tine_knowledge tine_knowledge_of(const tine_world *world, tine_ref place) {
    const tine_atlas *atlas = TINE_STATE_OF(world, tine_atlas);
    int32_t index = index_of(atlas, place);
    if (index < atlas->place_count)
        return atlas->places[index].reached ? TINE_PLACE_REACHED : TINE_PLACE_KNOWN;
    return place.id && TINE_LOOK_UP(world, tine_place, place)->known ? TINE_PLACE_KNOWN : TINE_PLACE_UNKNOWN;
}

static void learn(tine_world *world, tine_ref place, tine_knowledge knowledge) {
    tine_atlas *atlas = TINE_STATE_OF(world, tine_atlas);
    int32_t index = index_of(atlas, place);
    if (!place.id || tine_knowledge_of(world, place) >= knowledge || index == TINE_MAX_PLACES)
        return;
    atlas->place_count += index == atlas->place_count;
    atlas->places[index] = (tine_known_place){place, knowledge == TINE_PLACE_REACHED};
    if (!TINE_LOOK_UP(world, tine_place, place)->unmapped)
        TINE_EMIT(world, tine_discovery_event, place, knowledge == TINE_PLACE_REACHED);
}

void tine_reveal_place(tine_world *world, tine_ref place) {
    learn(world, place, TINE_PLACE_KNOWN);
}

void tine_run_discoveries(tine_world *world) {
    tine_entity hero = TINE_STATE_OF(world, tine_atlas)->hero;
    const tine_transform *at = TINE_GET(world, hero, tine_transform);
    int32_t count = at ? tine_data_count(tine_world_data(world), &tine_place_type) : 0;
    for (int32_t i = 0; i < count; i++) {
        tine_ref ref = tine_data_at(tine_world_data(world), &tine_place_type, i);
        const tine_place *place = TINE_LOOK_UP(world, tine_place, ref);
        tine_vec3 gap = tine_vec3_sub(tine_place_position(world, ref), at->position);
        float distance = sqrtf(gap.x * gap.x + gap.z * gap.z);
        bool inside = distance <= place->radius && (place->height == 0 || fabsf(gap.y) <= place->height);
        if (inside && !(place->on_foot && TINE_GET(world, hero, tine_rider)))
            learn(world, ref, TINE_PLACE_REACHED);
        else if (distance < place->sight)
            learn(world, ref, TINE_PLACE_KNOWN);
    }
}

static int32_t nearest_find(const tine_atlas *atlas, tine_ref item, tine_vec3 position, float within) {
    int32_t nearest = -1;
    for (int32_t i = 0; i < atlas->find_count; i++) {
        float distance = tine_vec3_distance(atlas->finds[i].position, position);
        if (atlas->finds[i].item.id == item.id && distance < within) {
            within = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void drop_find(tine_atlas *atlas, int32_t index) {
    memmove(atlas->finds + index, atlas->finds + index + 1, (size_t)(--atlas->find_count - index) * sizeof(tine_find));
}

bool tine_record_find(tine_world *world, tine_ref item, tine_vec3 position) {
    TINE_ASSERT(item.id, "tine_record_find: the item is null");
    tine_atlas *atlas = TINE_STATE_OF(world, tine_atlas);
    if (nearest_find(atlas, item, position, same_find) >= 0)
        return false;
    if (atlas->find_count == TINE_MAX_FINDS)
        drop_find(atlas, 0);
    atlas->finds[atlas->find_count++] = (tine_find){item, position};
    return true;
}

void tine_forget_find(tine_world *world, tine_ref item, tine_vec3 position) {
    tine_atlas *atlas = TINE_STATE_OF(world, tine_atlas);
    int32_t index = nearest_find(atlas, item, position, picked_within);
    if (index >= 0)
        drop_find(atlas, index);
}
