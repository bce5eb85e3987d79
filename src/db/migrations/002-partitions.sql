-- The cluster as it is now, which no single run need have seen whole.

CREATE TABLE hosts (
    name       TEXT PRIMARY KEY,
    node_group INTEGER REFERENCES node_groups ON DELETE CASCADE,
    partitions TEXT
) WITHOUT ROWID;
CREATE INDEX hosts_by_group ON hosts (node_group);

-- A summary of hosts, so that advice for a job need not read thousands of them.
CREATE TABLE host_counts (
    node_group INTEGER REFERENCES node_groups ON DELETE CASCADE,
    partitions TEXT,
    size       INTEGER NOT NULL
);

CREATE VIEW partition_classes AS
SELECT partitions, class, sum(host_counts.size) AS size
FROM host_counts LEFT JOIN node_groups ON node_groups.id = node_group
GROUP BY partitions, class;

-- So far the last probe of the fabric stood for the cluster. The runs since then have seen parts of it.
INSERT OR REPLACE INTO hosts (name, node_group)
SELECT CASE WHEN host IS NULL THEN '#' || nodes.id
            WHEN host NOT GLOB '*[^0-9.]*' THEN host
            ELSE lower(substr(host, 1, instr(host || '.', '.') - 1)) END,
       node_groups.id
FROM nodes
JOIN node_groups ON node_groups.run = nodes.run AND node_groups.class = nodes.class
                    AND json_extract(weakest, '$.kernel') IS json_extract(facts, '$.kernel')
WHERE nodes.run >= (SELECT run FROM node_groups JOIN runs ON runs.id = run
                    ORDER BY on_fabric DESC, kind = 'probe' DESC, run DESC LIMIT 1)
ORDER BY on_fabric, nodes.id;

INSERT INTO host_counts SELECT node_group, NULL, count(*) FROM hosts GROUP BY node_group;
