/* lucie-rules-page.h: how to play a game, in the player's language, as plain text. */
#pragma once
#include "lucie-game.h"

typedef struct {
    char *title;
    char *text;                /* paragraphs, a blank line between them */
    guint first_pile, n_piles; /* the piles that it is about, to label on a picture; often none */
} LucieSection;

/* LucieSections, freed with the array. */
GPtrArray *lucie_rules_page(LucieGame *game);
