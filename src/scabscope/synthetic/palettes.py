"""sRGB colours of wheat tissue. Green leads red in every healthy one and trails it in every dead one."""

HEALTHY_TISSUE = (
    (122, 158, 122),  # waxy blue-green
    (140, 168, 128),
    (112, 150, 66),  # mid green
    (134, 164, 84),
    (128, 140, 62),  # olive
    (152, 164, 88),
    (160, 184, 56),  # yellow-green
    (178, 190, 78),
)
SCABBED_TISSUE = (
    (232, 216, 180),  # ivory
    (220, 194, 136),  # straw
    (226, 204, 156),
    (202, 168, 118),  # tan
    (176, 136, 92),  # light brown
    (228, 184, 148),  # salmon
)
LEAVES = ((58, 100, 44), (84, 128, 48), (72, 116, 84), (126, 160, 56), (104, 140, 104), (44, 78, 38))
STRAW = ((206, 182, 122), (176, 144, 90), (222, 206, 160), (200, 176, 76), (140, 106, 66))
