#include "tuner/terms.h"
#include "mpi/family.h"
#include "rules/advisor.h"
#include "rules/catalogue.h"

/* Only those that the rules know can stand in their way. */
static TextMap *own_settings(const Tuner *tuner, const Library *library)
{
    g_autoptr(TextMap) all = mpi_own_settings(library, library->environment);
    TextMap *known = text_map_new();
    FOR_EACH(const TextPair, setting, all)
        if (catalogue_entry(tuner->knowledge, setting->name))
            text_map_set(known, setting->name, setting->value);
    if (known->len > 0) {
        g_autofree char *list = text_map_describe(known);
        g_autofree char *message =
            g_strdup_printf("These settings of yours were in force in every trial, and are not in the files: %s", list);
        findings_add(tuner->findings, "own-settings", SEVERITY_NOTE, library->name, message,
                     "Unset them and tune again, unless every user has them too.");
    }
    return known;
}

bool library_takes(const Knowledge *knowledge, const Library *library, const char *name)
{
    return catalogue_has(knowledge, library, name) || !g_regex_match_simple("^([a-z]|(UCX|I_MPI|FI)_)", name, 0, 0);
}

static void take_parameters(const Tuner *tuner, const Library *library, const TextMap *requested, const char *prefix,
                            TextMap *taken)
{
    FOR_EACH(const TextPair, parameter, requested) {
        g_autofree char *key = g_strconcat(prefix, parameter->name, NULL);
        g_autofree char *message = g_strdup_printf("%s has no such parameter, so it is left out there.", library->name);
        if (library_takes(tuner->knowledge, library, parameter->name))
            text_map_set(taken, key, parameter->value);
        else
            findings_add(tuner->findings, "unknown-parameter", SEVERITY_NOTE, parameter->name, message, NULL);
    }
}

Terms *terms_new(const Tuner *tuner, const Library *library)
{
    Terms *terms = g_new(Terms, 1);
    *terms = (Terms){.fixed = own_settings(tuner, library), .preset = text_map_new(), .varied = text_map_new()};
    terms->situation = (Situation){tuner->knowledge, tuner->weakest,        library,           tuner->verdict,
                                   terms->fixed,     .ranks = tuner->ranks, .ppn = tuner->ppn, .kinds = tuner->kinds};
    take_parameters(tuner, library, tuner->request.set, OVERRIDE, terms->preset);
    take_parameters(tuner, library, tuner->request.varied, "", terms->varied);
    if (tuner->program)
        text_map_set(terms->preset, "own-program", "1");
    return terms;
}

void terms_free(Terms *terms)
{
    if (!terms)
        return;
    text_map_free(terms->fixed);
    text_map_free(terms->preset);
    text_map_free(terms->varied);
    g_free(terms);
}

char **terms_transports(const Terms *terms, bool between_nodes, GError **error)
{
    g_autoptr(TextMap) fixed = text_map_copy(terms->fixed);
    FOR_EACH(const TextPair, variable, terms->preset)
        if (g_str_has_prefix(variable->name, OVERRIDE))
            text_map_set(fixed, variable->name + strlen(OVERRIDE), variable->value);
    Situation situation = terms->situation;
    situation.fixed = fixed;
    return advisor_transports(&situation, between_nodes, error);
}
