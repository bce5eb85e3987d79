/* gnuplot's SVG, made fit to stand inside a page among others. */
#pragma once

#include "model/base.h"

/* Keeps shapes and text alone, and puts `prefix` before every id. `label` is what a screen reader says. */
char *svg_inline(const char *svg, const char *prefix, const char *label, GError **error);
