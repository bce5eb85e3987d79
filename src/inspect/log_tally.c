#include "inspect/log_tally.h"

#include "inspect/log_context.h"

enum {
    OWN_READINGS = 100,      /* of each signature, however many others flood the log */
    SHARED_READINGS = 20000, /* beyond those, of all together */
    SAMPLE_SHARE = 2000,     /* then one reading stands for about this part of the messages so far */
    QUIET_BYTES = 65536,     /* a message after such a pause is read too, as it may be another */
    MOST_VARIANTS = 32,      /* sightings of one signature */
    MOST_NAMES = 100000,     /* hosts and peers, in all sightings */
    MOST_FIELD_BYTES = 200,
};

typedef struct {
    const Signature *signature;
    GHashTable *variants; /* the fields, as text, to a Sighting */
    Sighting *latest;     /* NULL if the latest reading did not match */
    int64_t messages;
    int64_t represented; /* the messages up to the latest sample */
    int64_t next_sample; /* a count of messages; 0 until it is sampled */
    int64_t last_offset;
} Watch;

struct LogTally {
    const LogWindow *window;
    GPtrArray *sightings;
    GRand *jitter; /* an even stride could keep meeting the same few hosts */
    int64_t shared_readings;
    int64_t sampled_watches;
    int64_t names;
    unsigned count;
    Watch watches[];
};

LogTally *log_tally_new(const GPtrArray *signatures, const LogWindow *window)
{
    LogTally *tally = g_malloc0(sizeof *tally + signatures->len * sizeof(Watch));
    tally->window = window;
    tally->sightings = g_ptr_array_new_with_free_func((GDestroyNotify)sighting_free);
    tally->jitter = g_rand_new_with_seed(1);
    tally->count = signatures->len;
    for (unsigned i = 0; i < tally->count; i++) {
        tally->watches[i].signature = signatures->pdata[i];
        tally->watches[i].variants = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    return tally;
}

GPtrArray *log_tally_finish(LogTally *tally)
{
    GPtrArray *sightings = tally->sightings;
    for (unsigned i = 0; i < tally->count; i++)
        g_hash_table_unref(tally->watches[i].variants);
    g_rand_free(tally->jitter);
    g_free(tally);
    return sightings;
}

/* How many messages this one stands for; 0 if it is not to be read. */
static int64_t weigh(LogTally *tally, Watch *watch, int64_t offset)
{
    int64_t pause = offset - watch->last_offset;
    watch->last_offset = offset;
    if (++watch->messages < watch->next_sample) {
        bool after_quiet = pause > QUIET_BYTES * tally->sampled_watches;
        watch->represented += after_quiet;
        return after_quiet;
    }
    int64_t weight = watch->messages - watch->represented;
    watch->represented = watch->messages;
    if (watch->messages > OWN_READINGS && tally->shared_readings++ >= SHARED_READINGS) {
        tally->sampled_watches += watch->next_sample == 0;
        double mean_gap = (double)(watch->messages * tally->sampled_watches) / SAMPLE_SHARE;
        watch->next_sample = watch->messages + 1 + (int64_t)(2 * mean_gap * g_rand_double(tally->jitter));
    }
    return weight;
}

/* A field keeps its first value. */
static bool capture(const Pattern *pattern, const char *text, TextMap *fields)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern->regex, text, 0, &match))
        return false;
    for (char **group = pattern->groups; *group; group++) {
        g_autofree char *value = g_match_info_fetch_named(match, *group);
        if (value && *value && strlen(value) <= MOST_FIELD_BYTES && !text_map_get(fields, *group))
            text_map_set(fields, *group, value);
    }
    return true;
}

/* NULL if the text is not this message after all. */
static TextMap *read_fields(const LogWindow *window, const Signature *signature, const char *phrase)
{
    g_autofree char *host = NULL;
    g_autofree char *text = log_context(window->start, phrase, window->end, signature->reach, &host);
    g_autoptr(TextMap) fields = text_map_new();
    if (signature->shows && !capture(signature->shows, text, fields))
        return NULL;
    FOR_EACH(const Pattern, pattern, signature->fields)
        capture(pattern, text, fields);
    if (host && !text_map_get(fields, "host"))
        text_map_set(fields, "host", host);
    return g_steal_pointer(&fields);
}

/* The libraries write one host now with its domain and now without. */
static char *take_name(TextMap *fields, const char *field)
{
    char *name = g_strdup(text_map_get(fields, field));
    text_map_remove(fields, field);
    if (name && g_ascii_isalpha(*name))
        name[strcspn(name, ".")] = '\0';
    return name;
}

static void count_name(LogTally *tally, GHashTable *counts, const char *name, int64_t weight)
{
    if (name && (g_hash_table_contains(counts, name) || tally->names++ < MOST_NAMES))
        name_counts_add(counts, name, (size_t)weight);
}

static char *place_of(const LogWindow *window, const char *phrase)
{
    int64_t line = window->line;
    for (const char *at = window->slice; at < phrase; at++)
        line += *at == '\n';
    return g_strdup_printf("%s:%" PRId64, window->name, line);
}

static Sighting *sighting_for(LogTally *tally, Watch *watch, const TextMap *fields, const char *phrase, int64_t offset)
{
    g_autofree char *key = text_map_describe(fields);
    if (g_hash_table_size(watch->variants) >= MOST_VARIANTS && !g_hash_table_contains(watch->variants, key))
        *key = '\0'; /* all further variants count as one */
    Sighting *sighting = g_hash_table_lookup(watch->variants, key);
    if (!sighting) {
        sighting = sighting_new(watch->signature, text_map_copy(fields), place_of(tally->window, phrase), offset);
        g_ptr_array_add(tally->sightings, sighting);
        g_hash_table_insert(watch->variants, g_steal_pointer(&key), sighting);
    }
    return sighting;
}

static Sighting *read_message(LogTally *tally, Watch *watch, const char *phrase, int64_t offset, int64_t weight)
{
    g_autoptr(TextMap) fields = read_fields(tally->window, watch->signature, phrase);
    if (!fields)
        return NULL;
    g_autofree char *host = take_name(fields, "host");
    g_autofree char *peer = take_name(fields, "peer");
    if (host && g_strcmp0(host, peer) == 0)
        text_map_set(fields, "same_host", "1");
    Sighting *sighting = sighting_for(tally, watch, fields, phrase, offset);
    count_name(tally, sighting->hosts, host, weight);
    count_name(tally, sighting->peers, peer, weight);
    sighting->sampled |= weight > 1;
    return sighting;
}

void log_tally_add(void *data, unsigned signature, const char *phrase)
{
    LogTally *tally = data;
    Watch *watch = &tally->watches[signature];
    int64_t offset = tally->window->offset + (phrase - tally->window->start);
    int64_t weight = weigh(tally, watch, offset);
    if (weight > 0)
        watch->latest = read_message(tally, watch, phrase, offset, weight);
    else if (watch->latest)
        watch->latest->sampled = true;
    if (watch->latest)
        watch->latest->count++;
}
