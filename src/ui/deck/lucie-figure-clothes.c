/* What the figures wear, and the niche they stand in. */
#include "lucie-figure.h"

/* clang-format off */

PART(lucie_niche,
    FLAT(NICHE, "|M0 -133C-32 -133 -55 -110 -55 -80V0H0Z"),
    LINE(GOLD, 1.2, "|M0 -133C-32 -133 -55 -110 -55 -80V-30"));

PART(lucie_belt,
    SHAPE(GOLD, "M-83 -3.5H83V3.5H-83Z"),
    FLAT(ROBE_SHADE, "|M-16 0L-20 -2.2 -24 0 -20 2.2ZM-34 0L-38 -2.2 -42 0 -38 2.2Z"
                     "M-52 0L-56 -2.2 -60 0 -56 2.2ZM-70 0L-74 -2.2 -78 0 -74 2.2ZM0 -2.6L-6 0 0 2.6Z"));

PART(lucie_robe,
    SHAPE(ROBE, "|M0 -54H-22C-54 -52 -81 -40 -82 0H0"),
    FLAT(ROBE_SHADE, "|M-65 -38Q-80 -26 -81.5 0H-62Q-60 -22 -65 -38Z"),
    LINE(GOLD, 2.4, "|M-64 -38Q-58 -22 -60 -2"),
    FLAT(GOLD, "|M-71 -26L-74 -21 -71 -16 -68 -21ZM-72 -14L-75 -9 -72 -4 -69 -9Z"
               "O-53 -30 1.7O-50 -20 1.7O-49 -10 1.7"),
    FLAT(TRIM, "|M0 -52H-24L-20 0H0Z"),
    LINE(GOLD, 2, "|M-22 -40Q-16 -27 0 -26"),
    SHAPE(WHITE, "|M-18 -57Q-40 -56 -54 -46C-44 -34 -39 -18 -39 0H-19C-19 -22 -25 -38 -18 -57Z"),
    FLAT(LINE, "|M-40 -47Q-44 -39 -39.5 -40Q-36 -40 -40 -47ZM-29 -38Q-33 -30 -28.5 -31Q-25 -31 -29 -38Z"
               "M-35 -27Q-38 -19 -34 -20Q-31 -20 -35 -27ZM-27 -16Q-30 -8 -26 -9Q-23 -9 -27 -16Z"));

PART(lucie_gown,
    SHAPE(ROBE, "|M0 -42H-26C-44 -46 -62 -42 -68 -28Q-81 -18 -82 0H0"),
    FLAT(ROBE_SHADE, "|M-68 -27Q-80 -18 -81.5 0H-40L-39 -18Q-54 -16 -68 -27Z"),
    FLAT(WHITE, "|M-43 -40Q-49 -32 -45 -22Q-43 -31 -43 -40ZM-52 -39Q-59 -32 -55 -24Q-54 -32 -52 -39Z"),
    LINE(GOLD, 2.2, "|M-67 -27Q-54 -16 -38 -18M-34 -42Q-40 -20 -34 -2"),
    FLAT(GOLD, "|O-72 -12 1.7O-60 -10 1.7O-48 -9 1.7"),
    FLAT(TRIM, "|M0 -30L-27 -38 -19 0H0Z"),
    SHAPE(SKIN, "|M0 -60H-8C-7 -48 -10 -45 -27 -42Q-22 -27 0 -27"),
    FLAT(SKIN_SHADE, "M-7.5 -58H7.5V-49Q0 -44 -8 -49Z"),
    LINE(GOLD, 2.8, "|M-19 -2L-28 -42Q-22 -26 0 -26"),
    FLAT(ROBE, "|O-10 -44 1.6O-7.4 -41 1.6O-4 -39 1.6M0 -39L-3 -35 0 -30.5Z"));

PART(lucie_doublet,
    SHAPE(TRIM, "|M0 -47H-16C-50 -47 -80 -40 -82 0H0"),
    FLAT(GOLD, "|M-48 -42L-54 -40Q-63 -22 -60 0H-54Q-56 -24 -48 -42ZM-62 -36L-66 -33Q-75 -18 -74 0H-68Q-70 -20 -62 -36Z"),
    SHAPE(ROBE, "|M0 -47H-16Q-34 -48 -50 -44Q-38 -26 -42 0H0"),
    FLAT(ROBE_SHADE, "|M0 -44H-18L-17 0H0Z"),
    LINE(GOLD, 2.2, "|M-46 -43Q-35 -26 -38.5 -2M-19 -38L-17 -2"),
    FLAT(WHITE, "|O-28 -29 1.8O-27.5 -20 1.8O-27.5 -11 1.8"),
    SHAPE(SKIN_SHADE, "|M0 -60H-9.5V-44L0 -36"),
    SHAPE(WHITE, "|M-10.5 -51Q-8 -42 0 -38L-12 -29Q-23 -35 -26 -46Z"));

PART(lucie_motley,
    SHAPE(ROBE, "M0 -47H16C50 -47 80 -40 82 0H0Z"),
    SHAPE(TRIM, "M0 -47H-16C-50 -47 -80 -40 -82 0H0Z"),
    FLAT(WHITE, "|M-62 -30L-69 -18 -62 -6 -55 -18Z"),
    SHAPE(SKIN_SHADE, "|M0 -60H-9.5V-44L0 -36"),
    SHAPE(GOLD, "|M0 -42Q-8 -43 -11 -50L-50 -38 -29 -34 -32 -17 -11 -28 0 -14"),
    SHAPE(WHITE, "|O-33 -14 3.2"), SHAPE(WHITE, "O0 -11 3.2"));

/* clang-format on */
