/* Open MPI, from 1.2 on. */
#include "model/environment.h"
#include "model/version.h"
#include "mpi/family.h"
#include "mpi/ucx.h"

#include <unistd.h>

/* Debian's plain names may belong to another library, through its alternatives. */
static char *program(const char *prefix, const char *name)
{
    g_autofree char *suffixed = g_strdup_printf("%s/bin/%s.openmpi", prefix, name);
    if (g_file_test(suffixed, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer(&suffixed);
    return g_build_filename(prefix, "bin", name, NULL);
}

static bool is_at(const char *prefix)
{
    g_autofree char *tool = program(prefix, "ompi_info");
    return g_file_test(tool, G_FILE_TEST_IS_EXECUTABLE);
}

static char *read_version(const char *prefix)
{
    g_autofree char *path = g_build_filename(prefix, "share/openmpi/mpicc-wrapper-data.txt", NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? first_match("^version=(\\d[\\da-z.]*)", text, -1) : NULL;
}

/* A value that holds a colon is printed in quotes, and a boolean by name. */
static const char *plain_value(char *value)
{
    size_t length = strlen(value);
    if (length > 2 && *value == '"' && value[length - 1] == '"' && strchr(value, ':')) {
        value[length - 1] = '\0';
        return value + 1;
    }
    return g_str_equal(value, "true") ? "1" : g_str_equal(value, "false") ? "0" : value;
}

static void read_parameter(Library *library, const char *name, const char *attribute, char *text)
{
    Parameter *known = g_hash_table_lookup(library->parameters, name);
    if (g_str_equal(attribute, "value")) {
        library_set_parameter(library, name, plain_value(text), NULL);
    } else if (known && !known->source && (g_str_equal(attribute, "source") || g_str_equal(attribute, "data_source"))) {
        known->source = g_strdup(g_str_has_prefix(text, "default") ? "default" : text);
    } else if (g_str_equal(name, "btl_openib_cpc_include") && g_str_equal(attribute, "help")) {
        const char *list = strstr(text, "values: ");
        g_autofree char *managers = list ? g_strndup(list + 8, strcspn(list + 8, ")")) : NULL;
        if (managers)
            text_map_set(library->facts, "connection_managers", managers);
    }
}

/* mca:FRAMEWORK:COMPONENT:param:NAME:ATTRIBUTE:TEXT, or mca:FRAMEWORK:COMPONENT:version:... */
static void read_mca_line(Library *library, const char *line)
{
    g_auto(GStrv) fields = g_strsplit(line, ":", 7);
    unsigned count = g_strv_length(fields);
    if (count == 7 && g_str_equal(fields[3], "param"))
        read_parameter(library, fields[4], fields[5], fields[6]);
    if (count < 5 || !g_str_equal(fields[3], "version"))
        return;
    g_autofree char *component = g_strconcat(fields[1], ":", fields[2], NULL);
    if (!library_has_component(library, component))
        g_ptr_array_add(library->components, g_steal_pointer(&component));
}

static const char *line_after(char **lines, const char *start)
{
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, start))
            return *line + strlen(start);
    return NULL;
}

static Library *read_listing(const char *listing)
{
    static const struct {
        const char *fact;
        const char *line;
    } facts[] = {
        {"sysconfdir", "path:sysconfdir:"}, {"pkgdatadir", "path:pkgdatadir:"}, {"pkglibdir", "path:pkglibdir:"},
        {"libdir", "path:libdir:"},         {"configured", "config:cli:"},      {"built", "build:timestamp:"},
    };
    g_auto(GStrv) lines = g_strsplit(listing, "\n", -1);
    const char *full = line_after(lines, "ompi:version:full:");
    if (!full || !g_ascii_isdigit(*full))
        return NULL;
    g_autofree char *version = g_strndup(full, strspn(full, G_CSET_DIGITS G_CSET_a_2_z "."));
    Library *library = library_new(openmpi_family.name, version);
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        if (line_after(lines, facts[i].line))
            text_map_set(library->facts, facts[i].fact, line_after(lines, facts[i].line));
    mpi_note_listing(library, "mca");
    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, "mca:"))
            read_mca_line(library, *line);
    return library;
}

/* A component is a file of its own, or part of the library. */
static void add_ucx(Library *library)
{
    g_autofree char *component = g_strconcat(text_map_get(library->facts, "pkglibdir"), "/mca_pml_ucx.so", NULL);
    g_autofree char *whole = g_strconcat(text_map_get(library->facts, "libdir"), "/libmpi.so", NULL);
    if (component && whole && library_has_component(library, "pml:ucx"))
        ucx_add_listing(library, (const char *[]){component, whole, NULL});
}

static Library *identify(const char *prefix, char **environment, GError **error)
{
    g_auto(GStrv) owned = environment;
    g_autofree char *tool = program(prefix, "ompi_info");
    g_autofree char *listing = mpi_ask(owned, error, tool, "--parsable", "--all", NULL);
    if (!listing)
        return NULL;
    Library *library = read_listing(listing);
    if (!library) {
        fail(error, ERROR_FAILED, "%s --parsable --all names no version of Open MPI", tool);
        return NULL;
    }
    library->environment = g_steal_pointer(&owned);
    add_ucx(library);
    return library;
}

static void collect_own_settings(char *const *environment, TextMap *settings)
{
    const char *home = g_environ_getenv((char **)environment, "HOME");
    g_autofree char *path = g_build_filename(home ? home : "/", ".openmpi", "mca-params.conf", NULL);
    settings_file_collect(path, settings);
    environment_collect(environment, MCA_PREFIX, strlen(MCA_PREFIX), settings);
    ucx_collect_own_settings(environment, settings);
}

static const char *value_of(const Library *library, const char *name, const char *otherwise)
{
    const Parameter *parameter = g_hash_table_lookup(library->parameters, name);
    return parameter && parameter->value && *parameter->value ? parameter->value : otherwise;
}

bool openmpi_forbids_x(const Library *library, const char *variable_list)
{
    return variable_list && *variable_list && version_in(library->version, "2-4");
}

/* mpirun takes one list, so ours continues that of the site or the user.
 * A library from the database has no environment, and its list may be stale or another user's. */
static void add_variable(GPtrArray *words, const Library *library, const char *name, const char *value)
{
    const char *own_list = library->environment ? value_of(library, OPENMPI_VARIABLE_LIST, NULL) : NULL;
    if (!openmpi_forbids_x(library, own_list)) {
        add_words(words, "-x", NULL);
        g_ptr_array_add(words, g_strconcat(name, "=", value, NULL));
        return;
    }
    guint place = 0;
    if (!g_ptr_array_find_with_equal_func(words, OPENMPI_VARIABLE_LIST, g_str_equal, &place)) {
        add_words(words, "--mca", OPENMPI_VARIABLE_LIST, own_list, NULL);
        place = words->len - 2;
    }
    g_autofree char *list = words->pdata[place + 1];
    words->pdata[place + 1] =
        g_strconcat(list, value_of(library, OPENMPI_VARIABLE_LIST "_delimiter", ";"), name, "=", value, NULL);
}

static void add_setting_words(GPtrArray *words, const Library *library, const Setting *setting)
{
    if (g_str_equal(setting->scope, "mca"))
        add_words(words, "--mca", setting->name, setting->value, NULL);
    else
        add_variable(words, library, setting->name, setting->value);
}

static bool add_launch_words(GPtrArray *words, const Library *library, const Launch *launch, GError **error)
{
    g_autofree char *host_file = mpi_write_host_file(launch, " slots=", error);
    if (!host_file)
        return false;
    g_autofree char *ranks = format_count(launch->ranks);
    add_words(words, "--hostfile", host_file, "-np", ranks, NULL);
    if (geteuid() == 0 && version_in(library->version, "1.8.2-"))
        add_words(words, "--allow-run-as-root", NULL);
    /* Other nodes may not have this library on their PATH. */
    if (launch->hosts[1] && !g_str_equal(library->prefix, "/usr"))
        add_words(words, "--prefix", library->prefix, NULL);
    /* A parameter of the launcher's own reaches its daemons as an argument, and a variable reaches the ranks. */
    add_words(words, version_in(library->version, "5-") ? "--prtemca" : "--mca", "ibtune_mark", launch->mark, NULL);
    add_variable(words, library, "IBTUNE_MARK", launch->mark);
    return true;
}

const Family openmpi_family = {
    .name = "openmpi",
    .srun = {"pmix", "PMIX_MCA_psec", "native"}, /* else a PMIx without munge complains of Slurm's */
    .is_at = is_at,
    .program = program,
    .read_version = read_version,
    .identify = identify,
    .collect_own_settings = collect_own_settings,
    .add_setting_words = add_setting_words,
    .add_launch_words = add_launch_words,
};
