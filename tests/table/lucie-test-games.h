/* lucie-test-games.h: engines with a game dealt, for the table's tests. */
#pragma once
#include "lucie-engine.h"
#include "lucie-test-play.h"

/* With the built-in games registered and none dealt. */
LucieEngine *lucie_test_engine_new(void);
void lucie_test_deal(LucieEngine *engine, const char *id, guint32 number);
/* Plays a move written as text, which must be legal. */
void lucie_test_play(LucieEngine *engine, const char *text);
