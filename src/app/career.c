// What one game hands on to the next.
#include <string.h>

#include "app/sitting.h"

static const tine_field *career_field(const tine_game *game) {
    if (!game->career.field)
        return NULL;
    const tine_field *field = game->rules->setup ? tine_type_field(game->rules->setup, game->career.field) : NULL;
    TINE_ASSERT(field && field->storage == TINE_KIND_STRUCT && !field->capacity && game->career.advance,
                "tine_career needs `advance`, and a struct '%s' in the setup", game->career.field);
    return field;
}

void tine_sitting_read_career(tine_sitting *sitting) {
    const tine_field *field = career_field(sitting->call->game);
    if (field)
        tine_profile_read_career(&sitting->profile, tine_sitting_has_altered_data(sitting), sitting->call->def.data,
                                 field->type, tine_field_item(field, sitting->setup, 0));
}

bool tine_sitting_advance_career(tine_sitting *sitting, uint64_t identity) {
    const tine_game *game = sitting->call->game;
    const tine_field *field = career_field(game);
    if (!field)
        return true;
    const void *begun_with = tine_field_item(field, tine_rows_of(sitting->game, game->rules->setup).items, 0);
    void *career = memcpy(tine_alloc(field->size), begun_with, field->size);
    tine_ending ending = {sitting->game, identity, field->type, game->career.advance};
    bool written = tine_profile_advance_career(&sitting->profile, &ending, career);
    if (sitting->profile.altered == tine_sitting_has_altered_data(sitting))
        memcpy(tine_field_item(field, sitting->setup, 0), career, field->size);
    tine_free(career);
    return written;
}
