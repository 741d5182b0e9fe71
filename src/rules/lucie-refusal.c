#include "lucie-refusal.h"

#include <glib/gi18n-lib.h>

char *lucie_refusal_of_move(const LucieRules *rules, const LuciePosition *position, LucieMove move)
{
    return move.kind == LUCIE_MOVE_CARDS ? g_strdup(_("These cards cannot go there")) : NULL;
}

char *lucie_refusal_of_lift(const LucieRules *rules, const LuciePosition *position, guint pile,
                            guint index)
{
    return g_strdup(_("This card cannot be moved"));
}
