// Draws an animated entity (figure.h) with its layers, aim, feet and attachments:
//
//     tine_instance look = tine_instance_of(NULL, tine_frame_transform(frame, entity));
//     tine_draw_figure(frame->list, frame->world, entity, frame->blend, &look);
#ifndef TINE_DRAW_FIGURE_H
#define TINE_DRAW_FIGURE_H

#include "tine/draw.h"
#include "tine/figure.h"

// `look` gives the place, and the tint, flash and so on of body and attachments alike. Its model and posture are
// ignored. An entity with no animator draws nothing.
void tine_draw_figure(tine_draw_list *list, const tine_world *world, tine_entity entity, float blend,
                      const tine_instance *look);
// The same with no entity: `look` has the model and the posture too. `attachments` may be NULL.
void tine_draw_posed_figure(tine_draw_list *list, const tine_data *data, const tine_animation *animation,
                            const tine_attachments *attachments, const tine_instance *look);

#endif
