/* The map under the counters. */
#include "render/board/layers.h"

typedef void Layer(cairo_t *cr, const Scene *scene, Hex hex);

static void draw_layer(cairo_t *cr, const Scene *scene, Layer *layer)
{
    FOR_EACH_HEX(hex, scene->window)
        layer(cr, scene, hex);
}

/* Hard edges leave no seams, and far fewer shades for the PNG to hold. */
static void draw_hard_layer(cairo_t *cr, const Scene *scene, Layer *layer)
{
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    draw_layer(cr, scene, layer);
    cairo_restore(cr);
}

static bool deploys_in(const State *state, int side, Hex hex)
{
    return state->turn == 0 &&
           area_has(state->scenario->sides[side].deployment, state_map(state), hex);
}

static Colour tinted(const State *state, Hex hex, Colour colour)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (deploys_in(state, side, hex))
            colour = pen_blend(colour, pen_side_style(side)->line, 0.07);
    }
    return colour;
}

static bool is_shaded(const Scene *scene, Hex hex)
{
    return scene->view && map_has(state_map(scene->state), hex) && !view_watches(scene->view, hex);
}

bool ground_has_shade(const Scene *scene, Window window)
{
    FOR_EACH_HEX(hex, window) {
        if (is_shaded(scene, hex))
            return true;
    }
    return false;
}

Colour ground_shaded(Colour colour)
{
    return pen_blend(colour, COLOUR_FOG, FOG_OPACITY);
}

/* As it looks once the deployment areas and the shade are on it. */
static Colour as_shown(const Scene *scene, Hex hex, Colour colour)
{
    colour = tinted(scene->state, hex, colour);
    return is_shaded(scene, hex) ? ground_shaded(colour) : colour;
}

static void draw_ground(cairo_t *cr, const Scene *scene, Hex hex)
{
    const Map *map = state_map(scene->state);
    pen_hexagon(cr, coord_of_hex(hex));
    pen_fill(cr, tinted(scene->state, hex, terrain_ground(map, map_terrain(map, hex))));
}

/* A hexside belongs to the hex below it, unless that is off the map. */
static void draw_grid(cairo_t *cr, const Scene *scene, Hex hex)
{
    FOR_EACH_DIRECTION(direction) {
        if (direction_is_ahead(DIRECTION_N, direction) ||
            !map_has(state_map(scene->state), hex_neighbour(hex, direction)))
            pen_hexside(cr, coord_of_hex(hex), direction);
    }
    Colour ground = pen_terrain_colour(map_terrain(state_map(scene->state), hex));
    pen_stroke(cr, pen_blend(ground, COLOUR_INK, 0.3), 1.5);
}

static void draw_relief(cairo_t *cr, const Scene *scene, Hex hex)
{
    const Map *map = state_map(scene->state);
    FOR_EACH_DIRECTION(direction) {
        Hex next = hex_neighbour(hex, direction);
        if (map_has(map, next) && map_terrain(map, next)->height < map_terrain(map, hex)->height)
            terrain_draw_brink(cr, coord_of_hex(hex), direction);
    }
}

/* A way that ends in an edge hex goes on off the map, as straight as it can. */
static unsigned run_off(const Map *map, Hex hex, unsigned ways)
{
    if (ways == 0 || (ways & (ways - 1)) != 0)
        return ways;
    static const int turns[] = {3, 2, -2};
    for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
        Direction out = direction_turned((Direction)g_bit_nth_lsf(ways, -1), turns[i]);
        if (!map_has(map, hex_neighbour(hex, out)))
            return ways | 1U << out;
    }
    return ways;
}

static bool is_wet(const Map *map, Hex hex, Direction direction)
{
    Hex next = hex_neighbour(hex, direction);
    return map_has(map, next) && terrain_is_wet(map_terrain(map, next));
}

/* Where three wet hexes touch, the water goes round by two sides, and not in a ring. */
static unsigned flow_of(const Map *map, Hex hex)
{
    unsigned flow = 0;
    FOR_EACH_DIRECTION(direction) {
        bool short_cut = (direction == DIRECTION_N || direction == DIRECTION_S) &&
                         (is_wet(map, hex, direction_turned(direction, 1)) ||
                          is_wet(map, hex, direction_turned(direction, -1)));
        if (is_wet(map, hex, direction) && !short_cut)
            flow |= 1U << direction;
    }
    return run_off(map, hex, flow);
}

static void draw_symbol(cairo_t *cr, const Scene *scene, Hex hex)
{
    const Map *map = state_map(scene->state);
    const Terrain *terrain = map_terrain(map, hex);
    terrain_draw_symbol(cr, coord_of_hex(hex), terrain,
                        terrain_is_wet(terrain) ? flow_of(map, hex) : 0);
}

static void draw_road(cairo_t *cr, const Scene *scene, Hex hex)
{
    const Map *map = state_map(scene->state);
    unsigned ways = map->roads[map_index(map, hex)];
    if (ways)
        terrain_draw_road(cr, coord_of_hex(hex), run_off(map, hex, ways));
}

static void draw_shade(cairo_t *cr, const Scene *scene, Hex hex)
{
    if (!is_shaded(scene, hex))
        return;
    pen_hexagon(cr, coord_of_hex(hex));
    pen_wash(cr, COLOUR_FOG, FOG_OPACITY);
}

/* Shade alone could be taken for darker ground. */
static void draw_edge_of_sight(cairo_t *cr, const Scene *scene, Hex hex)
{
    if (!is_shaded(scene, hex))
        return;
    FOR_EACH_DIRECTION(direction) {
        Hex next = hex_neighbour(hex, direction);
        if (map_has(state_map(scene->state), next) && !is_shaded(scene, next))
            pen_hexside(cr, coord_of_hex(hex), direction);
    }
    pen_stroke(cr, COLOUR_FOG, 3);
}

static void draw_deployment(cairo_t *cr, const Scene *scene, Hex hex)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (!deploys_in(scene->state, side, hex))
            continue;
        FOR_EACH_DIRECTION(direction) {
            if (!deploys_in(scene->state, side, hex_neighbour(hex, direction)))
                pen_hexside(cr, coord_of_hex(hex), direction);
        }
        pen_stroke(cr, pen_side_style(side)->line, 5);
    }
}

void ground_draw_exit(cairo_t *cr, Coord centre, Coord beyond, int side)
{
    Coord behind = coord_between(centre, beyond, -1);
    pen_arrowhead(cr, behind, coord_towards(centre, beyond, 16), 16, 30);
    pen_arrowhead(cr, behind, coord_towards(centre, beyond, 2), 16, 30);
    pen_fill(cr, pen_blend(pen_side_style(side)->line, COLOUR_PAPER, 0.3));
}

static void draw_exit(cairo_t *cr, const Scene *scene, Hex hex)
{
    const Map *map = state_map(scene->state);
    if (!map_is_edge(map, hex) || map_terrain(map, hex)->closed)
        return;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Side *army = &scene->state->scenario->sides[side];
        for (int i = 0; i < army->condition_count; i++) {
            if (area_has(army->conditions[i].exit_area, map, hex))
                ground_draw_exit(cr, coord_of_hex(hex), coord_off_map(map, hex), side);
        }
    }
}

/* At the top of the hex, unless a counter's pointer is there. */
static void draw_number(cairo_t *cr, const Scene *scene, Hex hex)
{
    const State *state = scene->state;
    const Map *map = state_map(state);
    double y = state_holder(state, hex) == SIDE_NONE ? -28 : -35;
    FOR_EACH_AT(unit, state, hex) {
        if (state->units[unit].facing == DIRECTION_N)
            y = 36;
    }
    const Terrain *terrain = map_terrain(map, hex);
    if (terrain->closed)
        return;
    Coord at = coord_plus(coord_of_hex(hex), 0, y);
    if (terrain_is_wet(terrain) || map->roads[map_index(map, hex)]) {
        pen_box(cr, at, 34, 13, 4);
        pen_fill(cr, as_shown(scene, hex, terrain_ground(map, terrain)));
    }
    Colour ink =
        pen_blend(pen_terrain_colour(terrain), COLOUR_INK, is_shaded(scene, hex) ? 0.9 : 0.7);
    pen_write(cr, at, map_name(map, hex).text, (Lettering){14, FACE_PLAIN, ink, .room = 48});
}

static void draw_large_number(cairo_t *cr, const Scene *scene, Hex hex)
{
    const Map *map = state_map(scene->state);
    const Terrain *terrain = map_terrain(map, hex);
    if (terrain->closed || state_holder(scene->state, hex) != SIDE_NONE)
        return;
    Colour ground = as_shown(scene, hex, terrain_ground(map, terrain));
    pen_write(cr, coord_plus(coord_of_hex(hex), 0, -27), map_name(map, hex).text,
              (Lettering){LARGE_NUMBER, FACE_PLAIN, pen_blend(ground, COLOUR_INK, 0.85),
                          .room = COUNTER_SIDE, .halo = ground});
}

/* Enough to count from, where a number in every hex would make too big a file. */
static void draw_some_numbers(cairo_t *cr, const Scene *scene, Hex hex)
{
    enum {
        SPACING = 5
    };
    if (hex_column(hex) % SPACING == 0 && hex_row(hex) % SPACING == 0)
        pen_write(cr, coord_of_hex(hex), map_name(state_map(scene->state), hex).text,
                  (Lettering){30, FACE_PLAIN, COLOUR_INK, .room = 1.7 * HEX_RADIUS});
}

char *ground_name(const Scene *scene)
{
    const char *battle = scene->state->scenario->hash.text;
    return *battle
               ? g_strdup_printf("%s %d %d %d %d", battle, scene->state->turn == 0, scene->detail,
                                 window_first(scene->window), window_last(scene->window))
               : NULL;
}

void ground_draw(cairo_t *cr, const Scene *scene)
{
    draw_hard_layer(cr, scene, draw_ground);
    draw_layer(cr, scene, draw_grid);
    if (scene->detail != DETAIL_COARSE) {
        draw_layer(cr, scene, draw_relief);
        draw_layer(cr, scene, draw_symbol);
    }
    draw_layer(cr, scene, draw_road);
}

void ground_draw_markings(cairo_t *cr, const Scene *scene)
{
    draw_hard_layer(cr, scene, draw_shade);
    draw_layer(cr, scene, draw_edge_of_sight);
    draw_layer(cr, scene, draw_deployment);
    draw_layer(cr, scene, draw_exit);
    if (scene->detail != DETAIL_LARGE)
        draw_layer(cr, scene, scene->detail == DETAIL_FULL ? draw_number : draw_some_numbers);
}

void ground_draw_large_numbers(cairo_t *cr, const Scene *scene)
{
    draw_layer(cr, scene, draw_large_number);
}

static Colour block_colour(const Scene *scene, Hex hex)
{
    const State *state = scene->state;
    const Map *map = state_map(state);
    if (state_holder(state, hex) != SIDE_NONE)
        return pen_side_style(state_holder(state, hex))->line;
    if (map->roads[map_index(map, hex)])
        return COLOUR_ROAD;
    return as_shown(scene, hex, pen_terrain_colour(map_terrain(map, hex)));
}

/* Runs of one colour are one rectangle. */
static void draw_column_of_blocks(cairo_t *cr, const Scene *scene, int column, int step)
{
    int rows = state_map(scene->state)->rows;
    for (int row = 1, end = 1; row <= rows; row = end) {
        Colour colour = block_colour(scene, hex_at(column, row));
        while (end <= rows && block_colour(scene, hex_at(column, end)) == colour)
            end = MIN(end + step, rows + 1);
        Coord first = coord_of_hex(hex_at(column, row));
        cairo_rectangle(cr, first.x - COLUMN_PITCH / 2.0, first.y - HEX_HEIGHT / 2.0,
                        step * COLUMN_PITCH, (end - row) * HEX_HEIGHT);
        pen_colour(cr, colour);
        cairo_fill(cr);
    }
}

/* Where a hex is less than a pixel wide, one stands for several. */
void ground_draw_blocks(cairo_t *cr, const Scene *scene)
{
    Coord pixel = {1, 1};
    cairo_device_to_user_distance(cr, &pixel.x, &pixel.y);
    int step = MAX((int)(pixel.x / COLUMN_PITCH), 1);
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    for (int column = 1; column <= state_map(scene->state)->columns; column += step)
        draw_column_of_blocks(cr, scene, column, step);
    cairo_restore(cr);
}
