#include "probe/tcp.h"

#include "probe/sysfs.h"

#define ESTABLISHED "01"

/* Places in a line of /proc/net/tcp. */
enum { LOCAL = 1, REMOTE = 2, STATE = 3, INODE = 9 };

int64_t tcp_segments_sent(void)
{
    g_autofree char *text = sysfs_text("/proc/net", "snmp");
    g_auto(GStrv) parts = g_strsplit(text ? text : "", "\nTcp:", 3);
    if (g_strv_length(parts) != 3)
        return UNKNOWN;
    g_auto(GStrv) names = split_words(parts[1]);
    g_auto(GStrv) values = split_words(parts[2]);
    for (size_t i = 0; names[i] && values[i]; i++)
        if (g_str_equal(names[i], "OutSegs"))
            return g_ascii_strtoll(values[i], NULL, 10);
    return UNKNOWN;
}

static void add_connections(GHashTable *inodes, const char *table)
{
    g_autofree char *text = sysfs_text("/proc/net", table);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = split_words(*line);
        if (g_strv_length(fields) > INODE && g_str_equal(fields[STATE], ESTABLISHED) &&
            strncmp(fields[LOCAL], fields[REMOTE], strcspn(fields[LOCAL], ":")) != 0)
            g_hash_table_add(inodes, g_strdup(fields[INODE]));
    }
}

GHashTable *tcp_remote_connections(void)
{
    GHashTable *inodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_connections(inodes, "tcp");
    add_connections(inodes, "tcp6");
    return inodes;
}
