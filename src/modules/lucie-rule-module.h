/* lucie-rule-module.h: the one module that plays every rule file. It joins the engine to the move
 * generator, and holds no rules of its own. */
#pragma once
#include "lucie-game.h"

/* Gives @game the callbacks of its module, with the rule module's for those left out. */
void lucie_rule_module_bind(LucieGame *game);
