/* What was gained? */
#include "reports/html/verdict.h"
#include "reports/html/wording.h"

/* Returns whether there was any. */
static bool say_regressions(Page *page, const Dossier *dossier, GPtrArray *lines)
{
    unsigned before = lines->len;
    FOR_EACH(const LibraryDossier, library, dossier->libraries) {
        const char *name = library->record->library->name;
        if (library->verification && run_has_finding(library->verification, "regression", name))
            SAY(lines, "%s has since slowed down, as %s found.", name, name_run(page, library->verification));
    }
    return lines->len > before;
}

void answer_gain(Page *page, const Dossier *dossier)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    double least = G_MAXDOUBLE;
    double most = 0;
    bool any_tie = false;
    bool backed = true;
    FOR_EACH(const LibraryDossier, library, dossier->libraries)
        FOR_EACH(const PathDossier, path, library->paths) {
            if (path->matches->len == 0)
                SAY(lines, "%s: no gain was confirmed, so the baseline stays.", name_path(page, library, path));
            any_tie = any_tie || path->matches->len == 0;
            FOR_EACH(const MatchRecord, match, path->matches) {
                bool gains = gain_is_confirmed(match->gain);
                SAY(lines, "%s%s: %s.", name_path(page, library, path), name_place(page, dossier, path, match),
                    gains            ? describe_gain(page, match->gain)
                    : match->adopted ? page_format(page, "a tie, %s", describe_gain(page, match->gain))
                                     : "a tie, so the baseline stays");
                any_tie = any_tie || !gains;
                backed = backed && (!gains || match->challenger);
                least = gains ? MIN(least, match->gain.median) : least;
                most = gains ? MAX(most, match->gain.median) : most;
            }
        }
    const char *answer = lines->len ? "No gain was confirmed" : "Nothing was tuned";
    if (most > 0)
        answer = any_tie        ? page_format(page, "Up to %.2f times as fast", most)
                 : least < most ? page_format(page, "%.2f to %.2f times as fast", least, most)
                                : page_format(page, "%.2f times as fast", most);
    if (!backed)
        SAY(lines, "That is the stored figure; the launches behind it were not found.");
    if (lines->len > 0)
        SAY(lines, "The baseline is the library's defaults, plus the least that makes them work.");
    if (say_regressions(page, dossier, lines))
        add_answer(page, "What was gained?", TONE_WARNING, "Slower now than when tuned", lines);
    else
        add_answer(page, "What was gained?", most > 0 && backed ? TONE_GOOD : TONE_NOTE, answer, lines);
}
