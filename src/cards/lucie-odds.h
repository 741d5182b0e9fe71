/* lucie-odds.h: what a sample of solved deals says about all the deals of a game. */
#pragma once
#include <glib.h>

/* From 0 to 1. */
typedef struct {
    double least, most;
} LucieShare;

/* Wilson's 95% interval for the share that can be won. A deal that is neither @won nor @lost may
 * go either way, so it widens the interval. @deals is above 0. */
LucieShare lucie_odds_share(guint deals, guint won, guint lost);
