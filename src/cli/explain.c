/* ibtune explain: what a parameter does in one version, and what is wrong with a value. */
#include "cli/chosen_library.h"
#include "cli/command.h"
#include "model/environment.h"
#include "model/json.h"
#include "model/version.h"
#include "mpi/family.h"
#include "reports/explanation.h"
#include "rules/catalogue.h"
#include "rules/parameter_check.h"
#include "rules/parameter_standing.h"
#include "rules/settings_check.h"

static char *type_in_words(const Element *entry)
{
    static const char *const types[] = {"int", "unsigned", "size", "time", "bool", "switch", "flags", "queues"};
    static const char *const words[] = {"a whole number",
                                        "a whole number from 0",
                                        "a size or a count",
                                        "a time, such as 30s",
                                        "0 or 1",
                                        "0 or 1, and in some versions an automatic choice",
                                        "a sum of bits",
                                        "queues, parted by colons"};
    int index = name_index(element_inherited(entry, "type"), types, G_N_ELEMENTS(types), -1);
    const char *most = element_inherited(entry, "most");
    return most ? g_strconcat("0 to ", most, NULL) : index < 0 ? NULL : g_strdup(words[index]);
}

static char *verdict_of(Standing standing, const Element *entry, const Library *library)
{
    static const char *const verdicts[] = {
        [STANDING_HONOURED] = "honoured by",       [STANDING_DEPRECATED] = "deprecated in",
        [STANDING_IDLE] = "without effect in",     [STANDING_UNLISTED] = "not listed by this build of",
        [STANDING_UNSURE] = "perhaps not read by", [STANDING_ABSENT] = "ignored by",
        [STANDING_FOREIGN] = "read only by",
    };
    if (standing == STANDING_UNKNOWN)
        return g_strdup("not in ibtune's catalogue");
    if (standing == STANDING_HONOURED && !catalogue_version(entry, library))
        return NULL;
    g_autofree char *reader = parameter_reader(entry, library);
    return g_strjoin(" ", verdicts[standing], reader, NULL);
}

static char *versions_of(const Element *entry)
{
    g_autofree char *reader = parameter_reader(entry, NULL);
    GString *text = g_string_new(NULL);
    static const char *const kinds[][2] = {
        {"versions", ""}, {"accepted", "also "}, {"deprecated", "deprecated in "}, {"idle", "without effect in "}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *ranges = versions_in_words(element_inherited(entry, kinds[i][0]));
        if (*ranges)
            g_string_append_printf(text, "%s%s%s%s", text->len ? ";" : reader, " ", kinds[i][1], ranges);
    }
    return g_string_free(text, text->len == 0);
}

/* An older name has the description of its successor. */
static char *description_of(const Knowledge *knowledge, const Element *entry)
{
    g_auto(GStrv) successors = split_words(element_inherited(entry, "successor"));
    if (!*element_text(entry) && *successors)
        entry = catalogue_entry(knowledge, *successors);
    g_auto(GStrv) words = split_words(element_text(entry));
    return *words ? g_strjoinv(" ", words) : NULL;
}

static void fill_defaults(Explanation *explanation, TextMap *defaults, const Element *entry, const Library *library)
{
    const char *version = catalogue_version(entry, library);
    const Parameter *listed = catalogue_listed(entry, library, explanation->name);
    bool is_built_in = listed && listed->value && *listed->value && g_strcmp0(listed->source, "default") == 0;
    explanation->initial = catalogue_default(entry, version);
    if (!explanation->initial && is_built_in)
        explanation->initial = listed->value;
    FOR_EACH_ELEMENT(value, version ? NULL : entry, "default") {
        g_autofree char *versions = versions_in_words(element_attribute(value, "versions"));
        text_map_set(defaults, versions, element_text(value));
    }
}

static void explain(Invocation *invocation, Knowledge *knowledge, const Library *library, const char *name,
                    const char *value)
{
    const Element *entry = catalogue_entry(knowledge, name);
    Standing standing = parameter_standing(knowledge, library, name);
    bool is_outdated = standing == STANDING_ABSENT || standing == STANDING_IDLE || standing == STANDING_DEPRECATED;
    g_autofree char *successor = is_outdated ? parameter_successor(knowledge, library, name) : NULL;
    if (is_outdated && !successor)
        successor = parameter_replacement(knowledge, library, name);
    g_autofree char *verdict = verdict_of(standing, entry ? entry : parameter_prefix(knowledge, name), library);
    g_autofree char *description = description_of(knowledge, entry);
    g_autofree char *choices = parameter_choices(knowledge, library, name);
    g_autofree char *type = type_in_words(entry);
    g_autofree char *versions = versions_of(entry);
    g_autoptr(TextMap) defaults = text_map_new();
    Explanation explanation = {
        .name = name,
        .value = value,
        .standing = standing_name(standing),
        .verdict = verdict,
        .description = description,
        .type = type ? type : choices,
        .versions = versions,
        .defaults = defaults,
        .successor = successor,
        .queues_grow = !version_in(catalogue_version(entry, library), "1-1.4"),
        .ranks = invocation->options.ranks,
        .ppn = invocation->options.ppn,
    };
    if (standing != STANDING_ABSENT)
        fill_defaults(&explanation, defaults, entry, library);
    QueueSpec spec;
    const char *text = value ? value : explanation.initial;
    if (text && g_strcmp0(element_inherited(entry, "type"), "queues") == 0 && queue_spec_parse(text, &spec, NULL))
        explanation.queues = &spec;
    explanation_write(invocation->text, &explanation);
    json_array_append_new(json_object_get(invocation->answer, "parameters"), explanation_to_json(&explanation));
}

static void add_setting(UserSettings *given, const Knowledge *knowledge, const char *name, const char *value)
{
    UserSetting *setting = g_new(UserSetting, 1);
    *setting = (UserSetting){
        .form = g_str_equal(catalogue_scope(knowledge, name), "mca") ? FORM_MCA : FORM_VARIABLE,
        .name = g_strdup(name),
        .value = value && !strpbrk(value, "$`") ? g_strdup(value) : NULL,
    };
    g_ptr_array_add(given->settings, setting);
}

static bool check_options(const Options *options, GError **error)
{
    if (!options->arguments[0])
        return fail(error, ERROR_INPUT, "name a parameter, as in 'ibtune explain btl_openib_eager_limit=32768'");
    if (options->mpi && options->mpi[1])
        return fail(error, ERROR_INPUT, "a parameter is explained for one library, so give --mpi once");
    if ((options->ranks > 0) != (options->ppn > 0))
        return fail(error, ERROR_INPUT, "the job's shape is not known; give both --ranks and --ppn");
    if (options->ppn > options->ranks)
        return fail(error, ERROR_INPUT, "--ppn %" PRId64 " is more than the job's %" PRId64 " ranks", options->ppn,
                    options->ranks);
    return true;
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    g_autoptr(Library) library = NULL;
    g_autoptr(Knowledge) knowledge =
        check_options(options, error) ? knowledge_load_topics("catalogue settings", error) : NULL;
    if (!knowledge || !chosen_library(options, &library, invocation->findings, error))
        return false;
    json_object_set_new(invocation->answer, "mpi", json_from_text(library ? library->name : NULL));
    g_autoptr(UserSettings) given = user_settings_new();
    for (char **argument = options->arguments; *argument; argument++) {
        g_auto(GStrv) parts = g_strsplit(*argument, "=", 2);
        const char *name = parts[0] ? g_strstrip(parts[0]) : "";
        if (g_ascii_strncasecmp(name, MCA_PREFIX, strlen(MCA_PREFIX)) == 0)
            name += strlen(MCA_PREFIX);
        if (!*name || strpbrk(name, " \t\n"))
            return fail(error, ERROR_INPUT, "'%s' is not NAME or NAME=VALUE", *argument);
        const char *value = parts[1] ? g_strstrip(parts[1]) : NULL;
        explain(invocation, knowledge, library, name, value);
        add_setting(given, knowledge, name, value);
    }
    g_autoptr(Node) node = node_new("");
    Situation situation = {.knowledge = knowledge, .node = node, .library = library};
    return settings_check(&situation, given, invocation->findings, error);
}

const CommandInfo explain_command = {
    .name = "explain",
    .arguments = "NAME[=VALUE]...",
    .summary = "Say what a parameter does in one version, and spell out a queue spec with its memory cost",
    .options = "mpi ranks ppn",
    .lists = "parameters",
    .run = run,
};
