#include "host/cron/think.h"

#include "host/game/awaited.h"
#include "host/game/open.h"
#include "host/game/play.h"
#include "host/os/parallel.h"

typedef struct {
    DueGame due;
    FileLock *lock; /* NULL if the game is left alone */
    GError *failure;
} Thinker;

static void think(guint index, void *thinkers)
{
    Thinker *thinker = (Thinker *)thinkers + index;
    g_autofree char *path = g_build_filename(thinker->due.path, FOLDER_THINKING, NULL);
    g_autoptr(FileLock) lock = file_try_lock(path, &thinker->failure);
    g_autoptr(Game) game = lock ? game_open(thinker->due.path, &thinker->failure) : NULL;
    if (!game || !g_str_equal(game->last.head.text, thinker->due.head.text) ||
        !game_load_secret(game, &thinker->failure))
        return;
    g_clear_pointer(&game->lock, file_unlock);
    game->is_hurried = true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (turn_needs_thought_of(game, side))
            thinker->due.thought[side] = play_bot_orders(game, side);
    }
    thinker->lock = g_steal_pointer(&lock);
}

GArray *think_and_play(Run *run, GArray *waiting)
{
    guint count = MIN(waiting->len, g_get_num_processors());
    g_autofree Thinker *thinkers = g_new0(Thinker, count);
    for (guint i = 0; i < count; i++)
        thinkers[i].due = g_array_index(waiting, DueGame, i);
    g_array_remove_range(waiting, 0, count);
    parallel_do(count, think, NULL, thinkers);

    GArray *games = g_array_new(FALSE, FALSE, sizeof(DueGame));
    for (guint i = 0; i < count; i++) {
        if (thinkers[i].failure)
            run_fail_game(run, thinkers[i].due.path, &thinkers[i].failure);
        if (thinkers[i].lock)
            g_array_append_val(games, thinkers[i].due);
    }
    due_do(run, games);
    for (guint i = 0; i < games->len; i++) {
        for (int side = 0; side < SIDE_COUNT; side++)
            g_clear_pointer(&g_array_index(games, DueGame, i).thought[side], orders_free);
    }
    for (guint i = 0; i < count; i++)
        file_unlock(thinkers[i].lock);
    return games;
}
