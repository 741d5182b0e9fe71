/* lucie-test-play.h: random play, for the suites that need a game under way. */
#pragma once
#include "lucie-engine.h"

/* Makes one of the legal moves. FALSE if there is none. */
gboolean lucie_test_play_at_random(LucieEngine *engine, GRand *random);
