"""sRGB colours of wheat tissue. Green leads red in every healthy one and trails it in every dead one."""

HEALTHY_TISSUE = (
    (122, 158, 122),  # waxy blue-green
    (140, 168, 128),
    (112, 150, 66),  # mid green
    (134, 164, 84),
    (132, 138, 62),  # olive
    (158, 164, 92),
    (160, 184, 56),  # yellow-green
    (184, 190, 72),
)
SCABBED_TISSUE = (
    (238, 228, 198),  # ivory
    (232, 220, 180),
    (220, 202, 140),  # straw
    (222, 206, 162),
    (200, 174, 124),  # tan
    (174, 142, 98),  # light brown
    (228, 192, 158),  # salmon
)
LEAVES = ((58, 100, 44), (84, 128, 48), (72, 116, 84), (126, 160, 56), (104, 140, 104), (44, 78, 38))
STRAW = ((206, 182, 122), (176, 144, 90), (222, 206, 160), (200, 176, 76), (140, 106, 66))
