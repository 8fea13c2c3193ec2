/* The layers of the board: ground, counters and arrows. Each also draws samples for a legend. */
#ifndef PIKEPOST_RENDER_BOARD_LAYERS_H
#define PIKEPOST_RENDER_BOARD_LAYERS_H

#include "engine/view/view.h"
#include "render/canvas/pen.h"

enum {
    LARGE_NUMBER = 20 /* the size of a hex's number in a close-up */
};

typedef enum {
    DETAIL_LARGE, /* a close-up's, whose hex numbers are a layer of their own */
    DETAIL_FULL,
    DETAIL_COARSE, /* few hex numbers, no terrain symbols, and one id a stack */
    DETAIL_BLOCKS, /* a block of colour a hex */
} Detail;

typedef struct {
    const State *state;
    const Events *events; /* or NULL */
    Detail detail;
    Window window;    /* the hexes to draw */
    bool planned;     /* the events have yet to happen */
    bool pale;        /* or are drawn beside a plan */
    const View *view; /* NULL, or the state's: what it does not watch is shaded */
} Scene;

/* terrain.c */

/* The colour under a terrain's symbol. */
Colour terrain_ground(const Map *map, const Terrain *terrain);
/* Whether running water joins up with it. */
bool terrain_is_wet(const Terrain *terrain);
/* `flow` has a bit for each hexside that water crosses. Unknown terrain has no symbol. */
void terrain_draw_symbol(cairo_t *cr, Coord centre, const Terrain *terrain, unsigned flow);
/* `ways` has a bit for each hexside that a road crosses. */
void terrain_draw_road(cairo_t *cr, Coord centre, unsigned ways);
/* A hexside beyond which the ground falls. */
void terrain_draw_brink(cairo_t *cr, Coord centre, Direction direction);

/* ground.c */

/* Terrain and roads, which are the same for every viewer. */
void ground_draw(cairo_t *cr, const Scene *scene);
/* Names all that those depend on; NULL unless the scene is a game's. The caller frees it. */
char *ground_name(const Scene *scene);
/* Shade, areas and hex numbers. */
void ground_draw_markings(cairo_t *cr, const Scene *scene);
/* The whole position at DETAIL_BLOCKS. */
void ground_draw_blocks(cairo_t *cr, const Scene *scene);
/* Whether some hex of `window` is shaded, and a colour as it then looks. */
bool ground_has_shade(const Scene *scene, Window window);
Colour ground_shaded(Colour colour);
/* Those of the empty hexes, for a close-up. */
void ground_draw_large_numbers(cairo_t *cr, const Scene *scene);
/* Points from `centre` towards `beyond`. */
void ground_draw_exit(cairo_t *cr, Coord centre, Coord beyond, int side);

/* landmarks.c */

void labels_draw(cairo_t *cr, const Scene *scene);
/* These go over the counters. A mark hides no counter or number, however long its name. */
void marks_draw(cairo_t *cr, const Scene *scene);
void mark_draw(cairo_t *cr, Coord centre, const char *name, int holder);
/* The tag of a hex in which units are due (C10). */
void entry_draw(cairo_t *cr, Coord centre, int turn, int side);
/* If so, it may be cut short. */
bool mark_is_word(const char *name);

/* symbols.c */

/* A class's symbol, in a frame of this width and two thirds the height. */
void symbol_draw(cairo_t *cr, Coord centre, double width, const char *symbol, Colour colour);

/* counters.c */

typedef struct {
    Traits status; /* 0 for a unit that is locked in a melee */
    const char *sign;
    Colour colour;
    const char *meaning;
} Badge;

/* One unit's share of a stack. */
typedef struct {
    const Unit *unit;
    const char *id;
    Coord centre;
    double width, height;
    Colour ground, ink;
    bool turned; /* the stack's units do not all face one way */
} Strip;

/* As wide as a counter. */
Strip strip_of(const State *state, int index, Coord centre, double height);
/* Its face, and as much lettering as its height has room for. */
void strip_draw(cairo_t *cr, const Strip *strip);
void strip_draw_face(cairo_t *cr, const Strip *strip);
/* From the right-hand end of the line at `y`, leftwards. Returns the room that they take. */
double strip_draw_badges(cairo_t *cr, const Strip *strip, double y, double size);
void strip_draw_symbol(cairo_t *cr, const Strip *strip, double x, double y, double width);

/* Ends with one whose sign is NULL. */
extern const Badge counter_badges[];

bool counter_wears(const Unit *unit, const Badge *badge);
/* Those that the scenario gave this unit alone; they put a star after its type. */
Traits counter_own_traits(const Unit *unit);
/* "PP*"; "6-4" or "•-3/4-3"; and "6" or "3/4", for a narrow strip. The caller frees them. */
char *counter_type(const Unit *unit);
char *counter_strengths(const UnitType *type);
char *counter_chief_strength(const UnitType *type);
void counter_draw_blank(cairo_t *cr, Coord centre, double width, double height, int side);
void counter_draw_facing(cairo_t *cr, Coord centre, Direction facing, int side);
/* A bit for each way that a unit in the hex faces. */
unsigned counters_face(const State *state, Hex hex);
void counters_draw(cairo_t *cr, const Scene *scene);

/* large_counters.c */

void large_counters_draw(cairo_t *cr, const Scene *scene);
void large_counters_letter(cairo_t *cr, const Scene *scene);

/* last_seen.c */

/* Of those last seen in one hex, it draws the latest. */
void last_seen_draw(cairo_t *cr, const Scene *scene);
void last_seen_draw_blank(cairo_t *cr, Coord centre, double width, double height, int side);
/* One in `window` that has a counter there, or NULL. */
const Sighting *last_seen_find(const Scene *scene, Window window);

/* arrows.c */

typedef enum {
    TRACK_MOVE,
    TRACK_RETREAT,
    TRACK_FIRE,
    TRACK_MELEE,
    TRACK_LOSS,
    TRACK_CONTEST, /* these three are where enemies met as they moved (T3.3) */
    TRACK_HEAD_ON,
    TRACK_STOP,
    TRACK_NONE,
} Track;

typedef struct {
    Track track;
    int side;
    bool planned, pale;
    bool sided; /* both sides' are drawn, so it has its side's shape and keeps out of their way */
} Arrow;

/* The first begins a path. The second strokes it, from its end at `last` on to a head at `tip`. */
void arrow_start(cairo_t *cr, Coord from, Arrow arrow);
void arrow_finish(cairo_t *cr, Coord last, Coord tip, Arrow arrow);
void arrow_draw_head(cairo_t *cr, Coord last, Coord tip, Arrow arrow);
/* Short enough to fit between two counters, and `aside` from the line between their centres. */
void arrow_draw_blow(cairo_t *cr, Coord from, Coord to, Arrow arrow, double aside);
void arrow_draw_cross(cairo_t *cr, Coord centre, double reach, int side);
/* Across the hexside of `from` that leads to `to`. */
void arrow_draw_bar(cairo_t *cr, Coord from, Coord to, int side);
void arrow_draw_burst(cairo_t *cr, Coord centre, double radius);
/* Round a contested hex. */
void arrow_draw_ring(cairo_t *cr, Coord centre);
void arrow_draw_sample(cairo_t *cr, Coord centre, Arrow arrow);

/* tracks.c */

Track track_of(const Event *event);
/* Whether it is a move or an attack that the side to move has ordered. */
bool track_is_ordered(const Event *event);
/* The first event that leaves such a track, or NULL. */
const Event *track_find(const Events *events, Track track);
const char *track_name(Track track);
Arrow track_arrow(const Scene *scene, Track track, int side);
/* What goes under the counters, and what goes over them. */
void tracks_draw_under(cairo_t *cr, const Scene *scene);
void tracks_draw_over(cairo_t *cr, const Scene *scene);

#endif
