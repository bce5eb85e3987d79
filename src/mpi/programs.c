/* Running a library's own programs, alike for every family: its tools, its compiler and its launcher. */
#include "mpi/family.h"

#include "launch/allocation.h"
#include "launch/process.h"
#include "model/files.h"

#define ASK_SECONDS 120
#define COMPILE_SECONDS 300

static void add_word_list(GPtrArray *words, va_list list)
{
    for (const char *word; (word = va_arg(list, const char *));)
        g_ptr_array_add(words, g_strdup(word));
}

void add_words(GPtrArray *words, ...)
{
    va_list list;
    va_start(list, words);
    add_word_list(words, list);
    va_end(list);
}

static char *run_to_success(GPtrArray *words, Command command, GError **error)
{
    g_ptr_array_add(words, NULL);
    command.argv = (const char *const *)words->pdata;
    g_autoptr(Completed) completed = process_run(&command, error);
    if (!completed)
        return NULL;
    if (completed->exit_status == 0 && !completed->timed_out)
        return g_steal_pointer(&completed->output);
    fail(error, ERROR_FAILED, "%s %s: %.600s", command.argv[0], completed->timed_out ? "did not finish" : "failed",
         g_strstrip(*completed->errors ? completed->errors : completed->output));
    return NULL;
}

char *mpi_ask(char *const *environment, GError **error, const char *program, ...)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    add_words(words, program, NULL);
    va_list list;
    va_start(list, program);
    add_word_list(words, list);
    va_end(list);
    return run_to_success(words, (Command){.environment = environment, .seconds = ASK_SECONDS}, error);
}

bool mpi_compile(const Library *library, const char *directory, const char *const *sources, const char *program,
                 GError **error)
{
    g_autofree char *compiler = family_named(library->family)->program(library->prefix, "mpicc");
    if (!g_file_test(compiler, G_FILE_TEST_IS_EXECUTABLE))
        return fail(error, ERROR_INPUT,
                    "%s has no mpicc (%s), which must compile the test program; install the library's development "
                    "package",
                    library->name, compiler);
    if (!sources)
        return true;
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    add_words(words, compiler, "-std=gnu99", "-O1", "-pthread", "-o", program, NULL);
    for (const char *const *source = sources; *source; source++)
        add_words(words, *source, NULL);
    Command command = {.environment = library->environment, .directory = directory, .seconds = COMPILE_SECONDS};
    g_autofree char *output = run_to_success(words, command, error);
    return output != NULL;
}

void mpi_add_setting_words(GPtrArray *words, const Library *library, const Advice *settings)
{
    FOR_EACH(const Setting, setting, settings->settings)
        if (!g_str_equal(setting->scope, "ini"))
            family_named(library->family)->add_setting_words(words, library, setting);
}

GPtrArray *mpi_launch_words(const Library *library, const Launch *launch, GError **error)
{
    const Family *family = family_named(library->family);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    allocation_add_launcher_words(words, launch->hosts, launch->ppn);
    g_ptr_array_add(words, family->program(library->prefix, "mpirun"));
    if (!family->add_launch_words(words, library, launch, error))
        return NULL;
    mpi_add_setting_words(words, library, launch->settings);
    return g_steal_pointer(&words);
}

char *mpi_write_host_file(const Launch *launch, const char *separator, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *const *host = launch->hosts; *host; host++)
        g_string_append_printf(text, "%s%s%" PRId64 "\n", *host, separator, launch->ppn);
    if (!file_write(launch->directory, "hosts", text->str, error))
        return NULL;
    return g_build_filename(launch->directory, "hosts", NULL);
}

char *first_match(const char *pattern, const char *text, gssize length)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return text && g_regex_match_full(regex, text, length, 0, 0, &match, NULL) ? g_match_info_fetch(match, 1) : NULL;
}

char *mpi_find_dependency(const Library *library, const char *object, const char *name)
{
    g_autofree char *listing = mpi_ask(library->environment, NULL, "ldd", object, NULL);
    g_autofree char *pattern = g_strdup_printf("^\\s*%s\\.so\\S* => (/.*) \\(0x", name);
    return first_match(pattern, listing, -1);
}
