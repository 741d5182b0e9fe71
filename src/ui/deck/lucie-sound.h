/* lucie-sound.h: quiet sounds, each synthesised when first played. */
#pragma once
#include <glib.h>

typedef enum {
    LUCIE_SOUND_PICK_UP,
    LUCIE_SOUND_PLACE,
    LUCIE_SOUND_DEAL,
    LUCIE_SOUND_SHUFFLE,
    LUCIE_SOUND_REFUSE,
    LUCIE_SOUND_WIN,
    LUCIE_N_SOUNDS,
} LucieSound;

typedef struct LucieSounds LucieSounds;

/* Silent until enabled. Nothing is loaded before the first sound is played. */
LucieSounds *lucie_sounds_new(void);
void lucie_sounds_free(LucieSounds *sounds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LucieSounds, lucie_sounds_free)

void lucie_sounds_set_enabled(LucieSounds *sounds, gboolean enabled);
void lucie_sounds_play(LucieSounds *sounds, LucieSound sound);

/* @sound as a WAV file. The caller owns the result. */
GBytes *lucie_sound_synthesize(LucieSound sound);
