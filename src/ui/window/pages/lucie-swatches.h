/* lucie-swatches.h: rows of pictures by which a setting is chosen. */
#pragma once
#include "lucie-shell.h"

/* Our own deck, and the card themes that are installed. */
GtkWidget *lucie_swatches_of_decks(LucieShell *shell);
GtkWidget *lucie_swatches_of_backs(LucieShell *shell);
GtkWidget *lucie_swatches_of_felts(LucieShell *shell);
