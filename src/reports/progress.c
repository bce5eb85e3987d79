#include "reports/progress.h"
#include "reports/terminal.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static char *shown_stage;

static char *describe_time_left(double seconds)
{
    if (seconds < 0)
        return g_strdup("");
    int whole = (int)(seconds + 0.5);
    return g_strdup_printf("[about %d:%02d left] ", whole / 60, whole % 60);
}

void progress_show(const char *stage, const char *step, double seconds_left)
{
    g_autofree char *left = describe_time_left(seconds_left);
    bool at_terminal = isatty(STDERR_FILENO);
    bool with_step = at_terminal && step;
    g_autofree char *line = g_strconcat(left, stage, with_step ? ": " : "", with_step ? step : "", NULL);
    g_autofree char *safe = g_strdelimit(terminal_safe(line), "\n", ' ');
    if (at_terminal) {
        struct winsize window = {0};
        int columns = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 1 ? window.ws_col : 80;
        fprintf(stderr, CLEAR_LINE "%.*s", columns - 1, safe);
    } else if (g_strcmp0(stage, shown_stage) != 0) {
        fprintf(stderr, "%s\n", safe);
    }
    g_free(shown_stage);
    shown_stage = g_strdup(stage);
}

void progress_end(void)
{
    if (shown_stage && isatty(STDERR_FILENO))
        fputs(CLEAR_LINE, stderr);
    g_clear_pointer(&shown_stage, g_free);
}
