/* lucie-chooser.h: the screen of games. It is costly, so have the stack keep it. */
#pragma once
#include "lucie-page.h"

/* Its result is the chosen game's id, a G_VARIANT_TYPE_STRING. */
LucieScreen *lucie_chooser_new(LucieShell *shell);
