/* Finds the command, runs it, and turns its error into a message and an exit code. */
#include "cli/command_table.h"
#include "host/os/heap.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sysexits.h>
#include <unistd.h>

static int exit_code(const GError *error)
{
    static const int codes[] = {
        [ERROR_USAGE] = EX_USAGE, [ERROR_DATA] = EX_DATAERR,       [ERROR_NO_INPUT] = EX_NOINPUT,
        [ERROR_IO] = EX_IOERR,    [ERROR_TEMPORARY] = EX_TEMPFAIL, [ERROR_CONFIG] = EX_CONFIG,
    };
    return error->domain == PIKEPOST_ERROR ? codes[error->code] : EX_IOERR;
}

/* A write that fails must be an error that we see, and a closed standard stream must not pass its
 * number on to one of a game's files. */
static void guard_streams(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            _exit(EX_IOERR);
}

/* The index of the first word that is neither a flag nor a common flag's value; else `count`. */
static int find_command_word(int count, char **words)
{
    int at = 1;
    while (at < count && words[at][0] == '-')
        at += g_str_equal(words[at], "--config") || g_str_equal(words[at], "--now") ? 2 : 1;
    return MIN(at, count);
}

static bool run_without_command(const char *const *words, GError **error)
{
    if (g_strv_contains(words, "--version"))
        cli_print("pikepost " PACKAGE_VERSION "\n");
    else if (g_strv_contains(words, "--help") || g_strv_contains(words, "-h") ||
             g_strv_contains(words, "help"))
        commands_print_help();
    else
        return error_set(error, ERROR_USAGE,
                         "usage: pikepost COMMAND [ARGUMENT]...; 'pikepost --help' lists the "
                         "commands");
    return true;
}

static bool run(int count, char **words, GError **error)
{
    int at = find_command_word(count, words);
    bool help = at < count && g_str_equal(words[at], "help");
    if (at + help == count)
        return run_without_command((const char *const *)words, error);

    g_auto(Cli) cli = {.command = commands_find(words[at + help], error)};
    if (!cli.command)
        return false;
    g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
    for (int i = 0; i < count; i++)
        if (i != at + help)
            g_strv_builder_add(rest, i == at ? "--help" : words[i]);
    cli.words = g_strv_builder_end(rest);
    return cli.command->run(&cli, error);
}

int main(int count, char **words)
{
    g_autoptr(GError) error = NULL;
    heap_prepare();
    guard_streams();
    run(count, words, &error);
    bool printed = fflush(stdout) == 0 && !ferror(stdout);
    if (!printed && errno != EPIPE)
        fprintf(stderr, "standard output: cannot write it: %s\n", strerror(errno));
    if (error) {
        cli_warn(error->message);
        return exit_code(error);
    }
    return printed ? EX_OK : EX_IOERR;
}
