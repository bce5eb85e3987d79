-- docs/database.md describes every table and view. What is unknown is NULL.

CREATE TABLE runs (
    id           INTEGER PRIMARY KEY,
    kind         TEXT NOT NULL,
    command_line TEXT NOT NULL,
    profile      TEXT,
    request      TEXT,
    status       TEXT NOT NULL DEFAULT 'running',
    started_at   TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    ended_at     TEXT
);

CREATE TABLE findings (
    id       INTEGER PRIMARY KEY,
    run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name     TEXT NOT NULL,
    severity TEXT NOT NULL,
    subject  TEXT NOT NULL,
    message  TEXT NOT NULL,
    fix      TEXT NOT NULL,
    settings TEXT NOT NULL -- JSON
);
CREATE INDEX findings_by_run ON findings (run);

CREATE TABLE nodes (
    id    INTEGER PRIMARY KEY,
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    host  TEXT,
    class TEXT NOT NULL,
    facts TEXT NOT NULL -- JSON
);
CREATE INDEX nodes_by_run ON nodes (run, class);
CREATE INDEX nodes_by_host ON nodes (host);

-- A summary of nodes, so that advice for a job need not read thousands of them.
CREATE TABLE node_groups (
    id        INTEGER PRIMARY KEY,
    run       INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    class     TEXT NOT NULL,
    on_fabric INTEGER NOT NULL,
    size      INTEGER NOT NULL,
    weakest   TEXT NOT NULL -- JSON
);
CREATE INDEX node_groups_by_run ON node_groups (run);

CREATE TABLE libraries (
    id      INTEGER PRIMARY KEY,
    run     INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name    TEXT NOT NULL,
    family  TEXT NOT NULL,
    version TEXT,
    prefix  TEXT,
    build   TEXT,
    facts   TEXT NOT NULL -- JSON
);
CREATE INDEX libraries_by_run ON libraries (run);
CREATE INDEX libraries_by_name ON libraries (name);
CREATE INDEX libraries_by_build ON libraries (build);

CREATE TABLE components (
    library INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    name    TEXT NOT NULL,
    PRIMARY KEY (library, name) ON CONFLICT IGNORE
) WITHOUT ROWID;

CREATE TABLE parameters (
    library INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    name    TEXT NOT NULL,
    value   TEXT,
    source  TEXT,
    PRIMARY KEY (library, name)
) WITHOUT ROWID;

CREATE TABLE sweeps (
    id    INTEGER PRIMARY KEY,
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    class TEXT NOT NULL,
    hosts TEXT NOT NULL
);
CREATE INDEX sweeps_by_run ON sweeps (run);
CREATE INDEX sweeps_by_class ON sweeps (class);

CREATE TABLE sweep_points (
    id                INTEGER PRIMARY KEY,
    sweep             INTEGER NOT NULL REFERENCES sweeps ON DELETE CASCADE,
    dimension         TEXT NOT NULL,
    candidate         TEXT NOT NULL,
    pattern           TEXT NOT NULL,
    bytes             INTEGER,
    seconds           REAL,
    pinned_bytes      INTEGER,
    completion_errors INTEGER,
    failure           TEXT
);
CREATE INDEX sweep_points_by_sweep ON sweep_points (sweep);

CREATE TABLE pairs (
    id                     INTEGER PRIMARY KEY,
    run                    INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    rail                   TEXT NOT NULL,
    round                  INTEGER NOT NULL,
    first_host             TEXT NOT NULL,
    second_host            TEXT NOT NULL,
    send_latency_seconds   REAL,
    write_bytes_per_second REAL,
    failure                TEXT
);
CREATE INDEX pairs_by_run ON pairs (run);

CREATE TABLE trials (
    id             INTEGER PRIMARY KEY,
    library        INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    class          TEXT NOT NULL,
    transport      TEXT NOT NULL,
    phase          TEXT NOT NULL,
    round          INTEGER,
    choice         TEXT NOT NULL, -- JSON
    settings       TEXT NOT NULL, -- JSON
    ranks          INTEGER,
    ppn            INTEGER,
    outcome        TEXT NOT NULL,
    detail         TEXT,
    output         TEXT,
    wall_seconds   REAL,
    pinned_bytes   INTEGER,
    buffered_bytes INTEGER,
    rdma_bytes     INTEGER,
    tcp_bytes      INTEGER,
    ended_at       TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
);
CREATE INDEX trials_by_library ON trials (library, class);

CREATE TABLE cells (
    id                INTEGER PRIMARY KEY,
    trial             INTEGER NOT NULL REFERENCES trials ON DELETE CASCADE,
    pattern           TEXT NOT NULL,
    bytes             INTEGER,
    seconds           REAL,
    reference_seconds REAL
);
CREATE INDEX cells_by_trial ON cells (trial);

CREATE TABLE advice (
    id                    INTEGER PRIMARY KEY,
    library               INTEGER NOT NULL REFERENCES libraries ON DELETE CASCADE,
    class                 TEXT NOT NULL,
    transport             TEXT,
    between_nodes         INTEGER NOT NULL,
    choice                TEXT NOT NULL, -- JSON
    ranks                 INTEGER,
    ppn                   INTEGER,
    confirmed_ranks       INTEGER,
    confirmed_ppn         INTEGER,
    pinned_bytes_per_node INTEGER,
    queue_pairs_per_node  INTEGER,
    gain_median           REAL,
    gain_low              REAL,
    gain_high             REAL,
    gain_pairs            INTEGER NOT NULL,
    generation            TEXT
);
CREATE INDEX advice_by_library ON advice (library, class);

CREATE TABLE settings (
    id         INTEGER PRIMARY KEY,
    advice     INTEGER NOT NULL REFERENCES advice ON DELETE CASCADE,
    scope      TEXT NOT NULL,
    name       TEXT NOT NULL,
    value      TEXT NOT NULL,
    reason     TEXT,
    basis      TEXT NOT NULL,
    group_name TEXT
);
CREATE INDEX settings_by_advice ON settings (advice);

CREATE VIEW latest_nodes AS
SELECT * FROM nodes WHERE run = (SELECT max(run) FROM nodes);

-- Beside max(), SQLite takes the other columns from the row that holds the maximum.
CREATE VIEW latest_advice AS
SELECT max(advice.id) AS advice, libraries.run, libraries.name, libraries.build, advice.class, advice.between_nodes,
       runs.profile
FROM libraries
JOIN advice ON advice.library = libraries.id
JOIN runs ON runs.id = libraries.run AND runs.status = 'done'
GROUP BY libraries.build, libraries.name, advice.class, advice.between_nodes, runs.profile;

CREATE VIEW devices AS
SELECT nodes.id AS node, nodes.run, nodes.host,
       json_extract(device.value, '$.name') AS name,
       json_extract(device.value, '$.model') AS model,
       json_extract(device.value, '$.vendor_id') AS vendor_id,
       json_extract(device.value, '$.part_id') AS part_id,
       json_extract(device.value, '$.firmware') AS firmware,
       json_extract(device.value, '$.port_count') AS port_count,
       json_extract(device.value, '$.srq') AS srq,
       device.value AS facts
FROM nodes, json_each(nodes.facts, '$.devices') AS device;

CREATE VIEW ports AS
SELECT devices.node, devices.run, devices.host, devices.name AS device,
       json_extract(port.value, '$.number') AS number,
       json_extract(port.value, '$.state') AS state,
       json_extract(port.value, '$.link_layer') AS link_layer,
       json_extract(port.value, '$.active_mtu') AS active_mtu,
       json_extract(port.value, '$.rate_mbps') AS rate_mbps,
       port.value AS facts
FROM devices, json_each(devices.facts, '$.ports') AS port;
