/* check: settings files, scripts and modulefiles of every kind; and the block that emit keeps in a site's file. */
#include "fuzz.h"

#include "inspect/reader.h"
#include "model/environment.h"
#include "model/site_block.h"
#include "rules/settings_check.h"

/* Judging a setting takes far longer than reading a file, so only short ones are judged. */
#define MOST_SETTINGS_JUDGED 3

static UserSettings *read_as(const char *kind, const char *text, size_t size, Findings *findings)
{
    g_autoptr(UserSettings) file = user_settings_new();
    g_auto(Reader) reader;
    reader_init(&reader, file, findings);
    read_path(&reader, fuzz_file(text, size), kind);
    return reader.error ? NULL : g_steal_pointer(&file);
}

static char *names_and_places(const UserSettings *file, const char *text)
{
    int64_t lines = 1;
    for (; *text; text++)
        lines += *text == '\n';
    GString *list = g_string_new(NULL);
    FOR_EACH(const UserSetting, setting, file->settings) {
        int64_t line = g_ascii_strtoll(strrchr(setting->place, ':') + 1, NULL, 10);
        require(line >= 1 && line <= lines);
        require(!setting->value || !strstr(setting->value, UNKNOWN_PART));
        g_string_append_printf(list, "%s at %s\n", setting->name, setting->place);
    }
    return g_string_free(list, FALSE);
}

/* The values may differ, since a carriage return spoils some. In a program it also changes what is escaped. */
static void require_same_from_windows(const UserSettings *file, const char *listed, const char *text, size_t size)
{
    g_autofree char *saved = has_word("script tcl lua", file->kind) ? NULL : as_from_windows(text, size);
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(UserSettings) again = saved ? read_as(file->kind, saved, strlen(saved), findings) : NULL;
    g_autofree char *listed_again = again ? names_and_places(again, saved) : NULL;
    if (again)
        require_same(listed, listed_again);
}

static void judge(const UserSettings *file, size_t size, Findings *findings)
{
    static Situation situation;
    if (!situation.knowledge)
        situation = (Situation){.knowledge = knowledge_load_topics("catalogue settings", NULL), .node = node_new("")};
    situation.library = some_library(size);
    situation.ranks = file->ranks > 0 && file->ppn > 0 ? file->ranks : 0;
    situation.ppn = MIN(situation.ranks, MAX(file->ppn, 0));
    g_autoptr(GError) error = NULL;
    settings_check(&situation, file, findings, &error);
    require_same(error ? error->message : NULL, NULL);
}

static void keep_block(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *with_block = site_block_set(text, "a = 1\n", "file", &error);
    require_answer(with_block, error);
    if (!with_block)
        return;
    g_autofree char *block = site_block_get(with_block);
    require_same(block, "a = 1\n");
    g_autofree char *without = site_block_set(with_block, NULL, "file", NULL);
    g_autofree char *sites_own = site_block_set(text, NULL, "file", NULL);
    require_same(g_strchomp(without), g_strchomp(sites_own));
    g_autoptr(TextMap) settings = text_map_new();
    settings_text_collect(text, settings);
}

void fuzz(const char *text, size_t size)
{
    /* Half of the inputs are told by their content, and the others by a name. */
    static const char *const kinds[16] = {"ucx.conf", "mpiexec.conf", "mca", "ini", "tune", "lua", "tcl", "script"};
    keep_block(text);
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(UserSettings) file = read_as(kinds[size % G_N_ELEMENTS(kinds)], text, size, findings);
    if (!file)
        return;
    g_autofree char *listed = names_and_places(file, text);
    require_same_from_windows(file, listed, text, size);
    if (file->settings->len > 0 && file->settings->len <= MOST_SETTINGS_JUDGED)
        judge(file, size, findings);
}
