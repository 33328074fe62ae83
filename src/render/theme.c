#include "render/theme.h"

const GbTheme gb_theme_light = {
  .surround = 0xffe9ebf0, .table = 0xfffcfcfe, .frame = 0xff566079, .grid = 0xffdfe3ec, .ink = 0xff232838,
  .hues = {
    [GB_HUE_STEEL] = 0xff667089, [GB_HUE_RED] = 0xffef5d63, [GB_HUE_ORANGE] = 0xffff9233, [GB_HUE_YELLOW] = 0xffefbb22,
    [GB_HUE_GREEN] = 0xff38bf7d, [GB_HUE_TEAL] = 0xff27b4bd, [GB_HUE_BLUE] = 0xff468ff0, [GB_HUE_PURPLE] = 0xff9a6ae0, [GB_HUE_SLATE] = 0xff6b7692,
  },
};

const GbTheme gb_theme_dark = {
  .surround = 0xff1a1b21, .table = 0xff12162a, .frame = 0xff4b5678, .grid = 0xff232942, .ink = 0xffeef1fa,
  .hues = {
    [GB_HUE_STEEL] = 0xffd3d9e8, [GB_HUE_RED] = 0xfff55f6e, [GB_HUE_ORANGE] = 0xffffa03c, [GB_HUE_YELLOW] = 0xfff7cf45,
    [GB_HUE_GREEN] = 0xff3fd18b, [GB_HUE_TEAL] = 0xff2fc3cf, [GB_HUE_BLUE] = 0xff529cfa, [GB_HUE_PURPLE] = 0xff9d6ff0, [GB_HUE_SLATE] = 0xff66739c,
  },
};
