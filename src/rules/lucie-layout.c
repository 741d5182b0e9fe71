/* Gives each pile its place on the table. */
#include "lucie-loading.h"

void lucie_layout_apply(LucieLoading *loading)
{
    const LucieRules *rules = loading->rules;
    float top_x = 0;
    float y = 1;
    for (const LucieGroup *group = rules->groups; group < rules->groups + rules->n_groups; group++) {
        guint columns = group->columns > 0 ? group->columns : group->n_piles > 13 ? (group->n_piles + 1) / 2 : group->n_piles;
        float bottom = y;
        LUCIE_EACH_PILE (pile, group) {
            LuciePileSpec *spec = &rules->board->piles[pile].spec;
            guint i = pile - group->first_pile;
            guint row = i / columns;
            if (spec->hidden)
                continue;
            if (group->kind != LUCIE_KIND_TABLEAU)
                spec->place = (LuciePlace){ top_x++, 0 };
            else if (group->covering != NULL)
                spec->place = (LuciePlace){ rules->piles[pile].x, y + rules->piles[pile].y };
            else
                spec->place = (LuciePlace){ (float)(i % columns), y + 2.5F * (float)row, LUCIE_FAN_DOWN, 1.5F };
            bottom = MAX(bottom, spec->place.y + 1 + spec->place.room);
        }
        y = bottom;
    }
}
