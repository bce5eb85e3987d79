#include "rules/parameter_check.h"
#include "rules/catalogue.h"
#include "rules/parameter_standing.h"
#include "rules/parameter_value.h"

#define SHORT_NAME 6
#define LONG_NAME 18
#define FARTHEST_GUESS 3

/* The value goes with the right name only if it is right there. */
static void suggest(const Judged *judged, Finding *finding, const char *name)
{
    if (!name || !judged->value)
        return;
    g_autoptr(Findings) faults = findings_new();
    Judged renamed = *judged;
    renamed.entry = catalogue_entry(judged->knowledge, name);
    renamed.version = catalogue_version(renamed.entry, judged->library);
    renamed.name = name;
    renamed.findings = faults;
    parameter_check_value(&renamed);
    FOR_EACH(const Finding, fault, faults)
        if (fault->severity != SEVERITY_NOTE)
            return;
    text_map_set(finding->settings, name, judged->value);
}

/* For a known name that is not the one to use. */
static void report_with_successor(const Judged *judged, const char *id, Severity severity, const char *message)
{
    g_autofree char *successor = parameter_successor(judged->knowledge, judged->library, judged->name);
    g_autofree char *replacement = parameter_replacement(judged->knowledge, judged->library, judged->name);
    g_autofree char *fix = successor     ? g_strdup_printf("Write %s.", successor)
                           : replacement ? g_strdup_printf("Use %s, which takes other values.", replacement)
                                         : g_strdup(severity == SEVERITY_NOTE ? "" : "Remove it.");
    suggest(judged, judged_report(judged, id, severity, fix, "%s", message), successor);
}

static void report_standing(const Judged *judged, Standing standing)
{
    const Element *source = judged->entry ? judged->entry : parameter_prefix(judged->knowledge, judged->name);
    g_autofree char *reader = parameter_reader(source, judged->library);
    g_autofree char *versions = versions_in_words(element_inherited(source, "versions"));
    g_autofree char *idle = versions_in_words(element_inherited(source, "idle"));
    g_autofree char *message = NULL;
    if (standing == STANDING_ABSENT) {
        message = g_strdup_printf("%s has no %s, and ignores it. %s in %s.", reader, judged->name,
                                  judged->entry ? "It is" : "Such names are", versions);
        report_with_successor(judged, "parameter-absent", SEVERITY_WARNING, message);
    } else if (standing == STANDING_IDLE) {
        message = g_strdup_printf("%s accepts %s, but it has no effect.", reader, judged->name);
        report_with_successor(judged, "parameter-idle", SEVERITY_WARNING, message);
    } else if (standing == STANDING_DEPRECATED) {
        message = g_strdup_printf("%s still works in %s, but is deprecated.", judged->name, reader);
        report_with_successor(judged, "parameter-deprecated", SEVERITY_NOTE, message);
    } else if (standing == STANDING_UNSURE && judged->version) {
        judged_report(judged, "parameter-unsure", SEVERITY_NOTE, NULL,
                      "%s is known in %s. In %s it is up to a separate part, such as the launcher or libfabric.",
                      judged->name, versions, reader);
    } else if (standing == STANDING_UNSURE) {
        message = g_strdup_printf("%s %s %s %s, and the version in use is not known.", judged->name,
                                  *idle ? "has no effect in" : "is only in", reader, *idle ? idle : versions);
        report_with_successor(judged, "parameter-unsure", SEVERITY_NOTE, message);
    } else if (standing == STANDING_UNLISTED) {
        judged_report(judged, "parameter-unlisted", SEVERITY_NOTE, NULL,
                      "This build of %s does not list %s, so it may lack what that sets.", reader, judged->name);
    }
}

/* The longer a name and the better its family is known, the more slips may lie between it and the right one. Other
 * programs' variables, such as PSM2_MULTIRAIL_MAP, can lie next to a parameter, so they get none. */
static unsigned slips_allowed(const char *name, const Element *prefix, bool fully_covered)
{
    size_t length = strlen(name);
    if (fully_covered)
        return FARTHEST_GUESS;
    if (length < SHORT_NAME || !(prefix || g_ascii_islower(*name)))
        return 0;
    return length >= LONG_NAME ? 2 : 1;
}

static const char *meant_name(const Judged *judged, unsigned limit)
{
    const char *name = judged->name;
    const char *nearest = parameter_nearest(judged->knowledge, judged->library, name, limit);
    if (!nearest && g_str_has_prefix(name, "mca_"))
        return parameter_nearest(judged->knowledge, judged->library, name + strlen("mca_"), 0);
    if (!nearest && g_str_has_prefix(name, "openib_")) {
        g_autofree char *whole = g_strconcat("btl_", name, NULL);
        return parameter_nearest(judged->knowledge, judged->library, whole, 0);
    }
    /* IO or STATE is more likely a script's own variable than a framework in capitals. */
    bool is_common_word = nearest && !strchr(name, '_') && g_ascii_isupper(*name) &&
                          !element_attribute(catalogue_entry(judged->knowledge, nearest), "picks");
    return is_common_word ? NULL : nearest;
}

static void report_misspelt(const Judged *judged, const char *meant)
{
    Standing standing = parameter_standing(judged->knowledge, judged->library, meant);
    bool is_gone = standing == STANDING_ABSENT || standing == STANDING_IDLE;
    g_autofree char *right = is_gone ? parameter_successor(judged->knowledge, judged->library, meant) : g_strdup(meant);
    g_autofree char *fix = right ? g_strdup_printf("Write %s.", right)
                                 : g_strdup_printf("Remove it: this version does not honour %s either.", meant);
    Finding *finding = judged_report(judged, "parameter-misspelt", SEVERITY_WARNING, fix,
                                     "There is no %s, so it is ignored. It looks like %s%s.", judged->name, meant,
                                     g_ascii_strcasecmp(judged->name, meant) == 0 ? " in the wrong case" : " misspelt");
    suggest(judged, finding, right);
}

static void report_unknown(const Judged *judged)
{
    const Element *prefix = parameter_prefix(judged->knowledge, judged->name);
    bool fully_covered = g_strcmp0(element_attribute(prefix, "covered"), "fully") == 0;
    bool may_be_mca =
        g_ascii_islower(*judged->name) && (!judged->library || g_str_equal(judged->library->family, "openmpi"));
    const char *meant = meant_name(judged, slips_allowed(judged->name, prefix, fully_covered));
    if (meant)
        report_misspelt(judged, meant);
    else if (fully_covered)
        judged_report(judged, "parameter-unknown", SEVERITY_WARNING, "Remove it, or correct the name.",
                      "No release has %s, so it is ignored.", judged->name);
    else if (prefix || may_be_mca)
        judged_report(judged, "parameter-unknown", SEVERITY_NOTE, NULL,
                      "ibtune does not know %s. If the library does not either, it is ignored.", judged->name);
}

void parameter_check(Knowledge *knowledge, const Library *library, const char *name, const char *value,
                     const char *place, Findings *findings)
{
    const Element *entry = catalogue_entry(knowledge, name);
    g_autofree char *reader = parameter_reader(entry, library);
    Judged judged = {knowledge, library, entry,   catalogue_version(entry, library), reader, name,
                     value,     place,   findings};
    Standing standing = parameter_standing(knowledge, library, name);
    if (standing == STANDING_UNKNOWN)
        report_unknown(&judged);
    else
        report_standing(&judged, standing);
    if (standing == STANDING_HONOURED || standing == STANDING_DEPRECATED || standing == STANDING_UNLISTED)
        parameter_check_value(&judged);
}
