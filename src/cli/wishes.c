#include "cli/wishes.h"
#include "model/environment.h"
#include "model/files.h"
#include "model/shell.h"
#include "mpi/family.h"
#include "tuner/terms.h"

static bool read_assignments(const char *option, char **assignments, bool several, TextMap *map, GError **error)
{
    for (char **assignment = assignments; assignment && *assignment; assignment++) {
        /* No settings file can quote a value. */
        if (!g_regex_match_simple("^[A-Za-z]\\w*=(?![,;]*\\z)[^\\x00-\\x20\\x7f\"'#]+\\z", *assignment, G_REGEX_RAW, 0))
            return fail(error, ERROR_INPUT, "--%s takes NAME=%s, without blanks, quotes or #, not '%s'", option,
                        several ? "A,B,C" : "VALUE", *assignment);
        size_t skipped = g_str_has_prefix(*assignment, MCA_PREFIX) ? strlen(MCA_PREFIX) : 0;
        g_auto(GStrv) parts = g_strsplit(*assignment + skipped, "=", 2);
        if (text_map_get(map, parts[0]))
            return fail(error, ERROR_INPUT, "--%s names %s twice", option, parts[0]);
        text_map_set(map, parts[0],
                     several ? g_strdelimit(parts[1], strchr(parts[1], ';') ? ";" : ",", ' ') : parts[1]);
    }
    return true;
}

static bool read_program(OwnProgram *program, Options *options, GError **error)
{
    const char *name = options->arguments[0];
    if ((options->metric && !name) || (options->maximize && !options->metric))
        return fail(error, ERROR_INPUT, "--maximize needs --metric, and that needs a program: tune ... -- PROGRAM");
    if (!name)
        return true;
    g_autofree char *found = g_find_program_in_path(name);
    if (!found)
        return fail(error, ERROR_INPUT, "the program '%s' is not there, or cannot be executed", name);
    program->words = g_strdupv(options->arguments);
    g_free(program->words[0]);
    program->words[0] = path_absolute(found);
    program->maximize = options->maximize;
    if (!options->profile)
        options->profile = g_strcanon(g_path_get_basename(name), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.+-", '_');
    g_autoptr(GError) cause = NULL;
    if (options->metric &&
        !(program->metric = g_regex_new(options->metric, G_REGEX_MULTILINE | G_REGEX_RAW, 0, &cause)))
        return fail(error, ERROR_INPUT, "--metric is not a regular expression: %s", cause->message);
    return true;
}

bool wishes_read(Wishes *wishes, Options *options, GError **error)
{
    SearchRequest *request = &wishes->request;
    *request = (SearchRequest){text_map_new(), text_map_new(), options->budget > 0};
    if (!read_assignments("set", options->set, false, request->set, error) ||
        !read_assignments("vary", options->vary, true, request->varied, error) ||
        !read_program(&wishes->program, options, error))
        return false;
    FOR_EACH(const TextPair, parameter, request->set)
        if (text_map_get(request->varied, parameter->name))
            return fail(error, ERROR_INPUT, "%s is given to both --set and --vary", parameter->name);
    if (options->profile && !g_regex_match_simple("^\\w[\\w.+-]{0,99}\\z", options->profile, G_REGEX_RAW, 0))
        return fail(error, ERROR_INPUT, "'%s' cannot name a profile; give --profile letters, digits and _ . + -",
                    options->profile);
    return true;
}

void wishes_clear(Wishes *wishes)
{
    text_map_free(wishes->request.set);
    text_map_free(wishes->request.varied);
    g_strfreev(wishes->program.words);
    g_clear_pointer(&wishes->program.metric, g_regex_unref);
}

bool wishes_check_names(const Wishes *wishes, const Knowledge *knowledge, const GPtrArray *libraries, GError **error)
{
    g_autoptr(TextMap) parameters = text_map_copy(wishes->request.set);
    text_map_set_all(parameters, wishes->request.varied);
    FOR_EACH(const TextPair, parameter, parameters) {
        bool taken = false;
        FOR_EACH(const Library, library, libraries)
            taken = taken || library_takes(knowledge, library, parameter->name);
        if (!taken)
            return fail(error, ERROR_INPUT, "%s has no parameter %s, and would ignore it; check the spelling",
                        ((const Library *)libraries->pdata[0])->name, parameter->name);
    }
    return true;
}

char *wishes_describe(const Options *options, const char *out, const GPtrArray *libraries)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%" PRId64 " %" PRId64 " %g %d\n", options->ranks, options->ppn, options->tolerance,
                    options->maximize);
    const char *const texts[] = {out, options->hosts, options->metric, options->profile};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_append_printf(text, "%s\n", texts[i] ? texts[i] : "");
    char **const lists[] = {options->set, options->vary, options->arguments};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_autofree char *words = lists[i] ? shell_join((const char *const *)lists[i]) : g_strdup("");
        g_string_append_printf(text, "%s\n", words);
    }
    FOR_EACH(const Library, library, libraries) {
        g_autoptr(TextMap) own = mpi_own_settings(library, library->environment);
        g_autofree char *settings = text_map_describe(own);
        g_string_append_printf(text, "%s %s\n", library->build, settings);
    }
    return g_string_free(text, FALSE);
}
