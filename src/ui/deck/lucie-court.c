#include "lucie-card-parts.h"
#include "lucie-glyphs.h"
void lucie_court_paint(cairo_t *cr, LucieCard card)
{
    lucie_suit_append(cr, lucie_card_suit(card), 0, -50, 80);
    cairo_fill(cr);
}
