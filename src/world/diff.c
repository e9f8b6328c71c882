#include <string.h>

#include "world/storage.h"

// The way from a component down to the field being compared.
typedef struct trail {
    const struct trail *outer;
    const char *name;
    int32_t index; // in a list, or -1
} trail;

typedef struct comparison {
    const tine_data *data;
    tine_entity entity;
    tine_buffer *out;
} comparison;

static void print_trail(const comparison *job, const trail *at) {
    if (at->outer)
        print_trail(job, at->outer);
    else if (job->entity.generation)
        tine_buffer_print(job->out, "entity %u.%u, ", job->entity.index, job->entity.generation);
    tine_buffer_print(job->out, "%s%s", at->outer ? "." : "", at->name);
    if (at->index >= 0)
        tine_buffer_print(job->out, "[%d]", at->index);
}

static bool values_differ(const comparison *job, const trail *outer, const tine_type *type, const void *a,
                          const void *b);

static bool items_differ(const comparison *job, const trail *at, const tine_field *field, const void *a,
                         const void *b) {
    if (field->storage == TINE_KIND_STRUCT)
        return values_differ(job, at, field->type, a, b);
    if ((field->storage == TINE_KIND_TEXT ? strncmp(a, b, field->size - 1) : memcmp(a, b, field->size)) == 0)
        return false;
    print_trail(job, at);
    tine_buffer_print(job->out, ": ");
    tine_data_print(job->data, field, a, job->out);
    tine_buffer_print(job->out, " against ");
    tine_data_print(job->data, field, b, job->out);
    return true;
}

static bool values_differ(const comparison *job, const trail *outer, const tine_type *type, const void *a,
                          const void *b) {
    if (memcmp(a, b, type->size) == 0)
        return false; // unequal bytes may still be padding, or past the end of a list
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        int32_t count = tine_field_count(field, a);
        if (count != tine_field_count(field, b)) {
            print_trail(job, &(trail){outer, field->name, -1});
            tine_buffer_print(job->out, ": %d items against %d", count, tine_field_count(field, b));
            return true;
        }
        for (int32_t i = 0; i < count; i++)
            if (items_differ(job, &(trail){outer, field->name, field->capacity ? i : -1}, field,
                             tine_field_item(field, a, i), tine_field_item(field, b, i)))
                return true;
    }
    return false;
}

static bool entities_differ(const tine_world *a, const tine_world *b, tine_buffer *out) {
    for (uint32_t slot = 0; slot < a->slot_count || slot < b->slot_count; slot++) {
        uint32_t in_a = slot < a->slot_count ? a->generations[slot] : 0;
        uint32_t in_b = slot < b->slot_count ? b->generations[slot] : 0;
        if (in_a != in_b) {
            tine_buffer_print(out, "entity %u: generation %u (%s) against %u (%s)", slot, in_a,
                              in_a % 2 ? "alive" : "dead", in_b, in_b % 2 ? "alive" : "dead");
            return true;
        }
    }
    if (a->free_count == b->free_count &&
        (!a->free_count || memcmp(a->free_slots, b->free_slots, a->free_count * sizeof(uint32_t)) == 0))
        return false;
    tine_buffer_print(out, "entities were destroyed in another order");
    return true;
}

static bool stores_differ(const tine_data *data, const tine_store *a, const tine_store *b, tine_buffer *out) {
    const trail top = {NULL, a->type->name, -1};
    for (int32_t row = 0; row < a->count || row < b->count; row++) {
        const tine_store *longer = row < a->count ? a : b;
        comparison job = {data, longer->entities ? longer->entities[row] : (tine_entity){0}, out};
        if (row >= a->count || row >= b->count || (b->entities && !tine_same(job.entity, b->entities[row]))) {
            print_trail(&job, &top);
            tine_buffer_print(out, ": one world lacks it, or added it in another order");
            return true;
        }
        if (values_differ(&job, &top, a->type, tine_store_item(a, row), tine_store_item(b, row)))
            return true;
    }
    return false;
}

static bool worlds_differ(const tine_world *a, const tine_world *b, tine_buffer *out) {
    if (entities_differ(a, b, out))
        return true;
    for (int32_t i = 0; i < a->state_end; i++)
        if (stores_differ(a->data, &a->stores[i], &b->stores[i], out))
            return true;
    for (int32_t i = 0; i < tine_extension_count(a->rules); i++) {
        const tine_extension_type *type = a->rules->extensions[i].type;
        const void *in_a = a->extension_states[i], *in_b = b->extension_states[i];
        if (in_a != in_b && (!in_a || !in_b || type->hash(in_a) != type->hash(in_b))) {
            tine_buffer_print(out, "the state of the extension '%s'", type->name);
            return true;
        }
    }
    return false;
}

bool tine_world_diff(const tine_world *a, const tine_world *b, tine_buffer *out) {
    TINE_ASSERT(a->rules == b->rules && a->data == b->data, "tine_world_diff needs worlds of the same rules and data");
    tine_buffer unwanted = {0};
    bool differ = worlds_differ(a, b, out ? out : &unwanted);
    tine_buffer_free(&unwanted);
    return differ;
}
