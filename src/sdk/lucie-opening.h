/* lucie-opening.h: a harness for any game that the programs can play. */
#pragma once
#include "lucie-harness.h"

/* @game is an id, or the path of a rule file or a module. NULL sets @error to the game's faults.
 * It starts at deal 1. */
LUCIE_API LucieHarness *lucie_harness_open(const char *game, GError **error);
