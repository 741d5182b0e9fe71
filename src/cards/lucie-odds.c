#include "lucie-odds.h"

#include <math.h>

/* The lower end for @count in @total if @side is -1, and the upper if it is 1. */
static double interval_end(double count, double total, double side)
{
    const double z = 1.959964;
    double spread = z * sqrt(count * (total - count) / total + z * z / 4);
    return CLAMP((count + z * z / 2 + side * spread) / (total + z * z), 0, 1);
}

LucieShare lucie_odds_share(guint deals, guint won, guint lost)
{
    return (LucieShare){ interval_end(won, deals, -1), interval_end(deals - lost, deals, 1) };
}
