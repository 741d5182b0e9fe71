/* lucie-signs.h: what the table draws over the cards: rings, a hint's arrow, the stock's count. */
#pragma once
#include "lucie-felt.h"
#include "lucie-layout.h"

typedef enum {
    LUCIE_RING_TARGET, /* a pile that would take the cards in hand */
    LUCIE_RING_CHOSEN, /* the selection, a hint's cards, the pile that a drop would go to */
    LUCIE_RING_FOCUS,
} LucieRing;

void lucie_signs_append_ring(GtkSnapshot *snapshot, const LucieLayout *layout,
                             const LucieFelt *felt, graphene_rect_t around, LucieRing ring);

/* From the middle of one rectangle to the middle of another. The caller owns the result. */
GskRenderNode *lucie_signs_arrow_new(const LucieLayout *layout, const LucieFelt *felt,
                                     graphene_rect_t from, graphene_rect_t to);

/* The cards and the redeals left, on the stock, in @widget's font. The caller owns the result. */
GskRenderNode *lucie_signs_stock_new(GtkWidget *widget, const LucieLayout *layout,
                                     const LucieBoard *board, const LuciePosition *position);
