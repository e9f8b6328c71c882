#include "tine/draw_structure.h"

void tine_draw_pieces(tine_draw_list *list, const tine_data *data, const tine_buffer *pieces) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_piece); i++) {
        const tine_piece *piece = &TINE_ITEMS(pieces, tine_piece)[i];
        if (piece->variant.level.id)
            tine_draw_level(list, data, piece->variant.level, piece->transform);
        else
            tine_draw_model(list, tine_data_model(data, piece->variant.model), piece->transform);
    }
}
