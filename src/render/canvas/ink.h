/* Putting the pen's colour on the surface: by short cuts on an RGB24 image, and by cairo alone on
 * any other. */
#ifndef PIKEPOST_RENDER_CANVAS_INK_H
#define PIKEPOST_RENDER_CANVAS_INK_H

#include <cairo.h>

/* As cairo_fill_preserve and cairo_stroke_preserve, for a source that is one colour. */
void ink_fill(cairo_t *cr);
void ink_stroke(cairo_t *cr);
/* Under letters of the current font, and to `reach` beyond them. */
void ink_halo(cairo_t *cr, const cairo_glyph_t *letters, int count, double reach);

#endif
