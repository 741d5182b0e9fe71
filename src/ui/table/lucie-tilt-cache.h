/* lucie-tilt-cache.h: bitmaps of cards that keep their tilt from frame to frame. With no GPU,
 * turning a card costs ten times as much as moving it. */
#pragma once
#include "lucie-card-nodes.h"

typedef struct LucieTiltCache LucieTiltCache;

LucieTiltCache *lucie_tilt_cache_new(void);
void lucie_tilt_cache_free(LucieTiltCache *cache);

/* Like lucie_card_nodes_new(), for poses that keep their order. @scale is the screen's. */
GskRenderNode *lucie_tilt_cache_draw(LucieTiltCache *cache, LucieDeck *deck,
                                     const LucieLayout *layout, int scale, const LuciePose *poses,
                                     guint count);
