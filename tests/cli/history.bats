#!/usr/bin/env bats
# runs, compare and export, and the views for queries by hand.
# shellcheck disable=SC2154,SC2016 # bats' run sets stderr; jq expands its own variables
load stored

NASTY=$'=a"b\'c`d`<e>&\nf\e[31m'

setup() {
    stored_setup
}

# probe_nodes FIRST LAST [FILTER]: each node, with its number in $n, goes through the jq filter.
probe_nodes() {
    jq --arg nasty "$NASTY" ".nodes |= [range($1; $2 + 1) as \$n | .[0] | .host = \"n\\(\$n)\" | ${3:-.}]" \
        "$CONNECTX3" >nodes.json
    ibtune probe --from nodes.json >/dev/null || (($? == 1))
}

# A trial with two cells, and a failed one with none, whose texts are nasty.
store_trials() {
    local hex
    hex=$(printf %s "$NASTY" | od -An -tx1 | tr -d ' \n')
    sqlite3 "$IBTUNE_DB" "
        INSERT INTO trials (library, class, transport, phase, round, choice, settings, ranks, ppn, outcome, detail, output)
        VALUES (1, 'c', 'openib', 'files', 0, '{}', '{\"a\":\"1,2\"}', 2, 1, 'ok', NULL, NULL),
               (1, 'c', 'openib', 'search', 0, '{}', '{}', 2, 1, 'crash', CAST(x'$hex' AS TEXT), CAST(x'01ffefbfbe' AS TEXT));
        INSERT INTO cells (trial, pattern, bytes, seconds) VALUES (1, 'ping-pong', 8, 1.5e-6), (1, 'stream', 1024, 2e-6);
        UPDATE libraries SET prefix = CAST(x'2f$hex' AS TEXT)"
}

@test "runs: a missing database is empty, and stays missing" {
    run -0 ibtune runs --json
    assert_json '.runs == []'
    run -2 --separate-stderr ibtune export
    assert_one_message "holds no run"
    run -2 --separate-stderr ibtune compare 1 2
    assert_one_message "has no run 1"
    run -2 --separate-stderr ibtune verify
    assert_one_message "holds no tuning"
    [ ! -e "$IBTUNE_DB" ]
}

@test "runs: lists each with its counts, and reading changes nothing" {
    probe_nodes 1 3
    store_result openib
    store_trials
    cp "$IBTUNE_DB" before.db
    chmod a-w "$IBTUNE_DB"
    run -0 ibtune runs --json
    assert_json '[.runs[] | [.id, .kind, .nodes, .trials, .libraries]] == [[1, "probe", 3, 0, []], [2, "tune", 1, 2, ["openmpi-4.1.4"]]]'
    run -0 ibtune compare 1 LATEST
    run -0 ibtune export
    cmp before.db "$IBTUNE_DB"
}

@test "compare, export: bad words are named" {
    probe_nodes 1 1
    run -2 --separate-stderr ibtune compare 1
    assert_one_message "two runs"
    run -2 --separate-stderr ibtune compare 1 newest
    assert_one_message "'newest' names no run"
    run -2 --separate-stderr ibtune export --format json
    assert_one_message "xml or csv"
    run -2 --separate-stderr ibtune export --out "$IBTUNE_DB"
    assert_one_message "the database itself"
    run -1 --separate-stderr ibtune export --out /dev/full
    assert_one_message "No space"
}

@test "compare: folds the nodes that came, went or changed" {
    probe_nodes 1 8 '.kernel = "5.14"'
    probe_nodes 3 12 '.kernel = if $n > 6 then "6.1" else "5.14" end | if $n < 6 then .devices[0].firmware = "2.99.1" else . end'
    run -0 ibtune compare 1 2
    assert_contains "$output" "went: n[1-2]" "came: n[9-12]" "n[7-8]: kernel 5.14 -> 6.1" "timed nothing in common"
    run -0 ibtune compare 1 2 --json
    assert_json '[.changes[] | select(.topic == "firmware") | [.subject, .after]] == [["n[3-5]", "2.99.1"]]'
    run -0 ibtune compare 2 2 --json
    assert_json '.changes == []'
}

@test "compare: shows a library, a setting and a finding that changed" {
    store_result openib
    store_result openib
    sqlite3 "$IBTUNE_DB" "UPDATE libraries SET name = 'openmpi-4.1.6', version = '4.1.6' WHERE run = 2;
        UPDATE settings SET value = 'other' WHERE id = (SELECT max(id) FROM settings);
        INSERT INTO findings VALUES (NULL, 2, 'odd', 'warning', 'n1', 'It is odd.', '', '{}')"
    run -0 ibtune compare 1 2 --json
    assert_json '[.changes[] | [.topic, .after]] == [["libraries", "4.1.6"], ["advice", "other"], ["findings", "warning: It is odd."]]'
    assert_json '[.speeds[] | [.topic, .verdict]] == [["mpi", "too-little-data"], ["engine", "within-noise"]]'
}

@test "compare: a finding has gone only if the later run looked for it" {
    store_result openib
    store_result openib
    run ibtune probe --from "$CONNECTX3"
    sqlite3 "$IBTUNE_DB" "INSERT INTO findings VALUES (NULL, 1, 'odd', 'warning', '$NAME', 'It is odd.', '', '{}')"
    local gone='[.changes[] | select(.topic == "findings" and .after == null) | .what]'
    run -0 ibtune compare 1 2 --json
    assert_json "$gone"' == ["odd"]'
    run -0 ibtune compare 1 3 --json
    assert_json "$gone == []"
    sqlite3 "$IBTUNE_DB" "UPDATE runs SET status = 'interrupted' WHERE id = 2"
    run -0 ibtune compare 1 2 --json
    assert_json "$gone == []"
}

@test "compare: holds a host with new firmware to its earlier speed, but not a wire to loopback" {
    store_result openib
    PROBE=$(probe_with '.devices[0].firmware = "2.99.1"') store_result openib
    sqlite3 "$IBTUNE_DB" 'UPDATE sweep_points SET seconds = seconds * 2 WHERE sweep = 2'
    local engine='[.speeds[] | select(.topic == "engine") | .verdict]'
    run -0 ibtune compare 1 2 --json
    assert_json "$engine"' == ["slower"]'
    sqlite3 "$IBTUNE_DB" "UPDATE sweeps SET hosts = 'a,a' WHERE id = 1"
    run -0 ibtune compare 1 2 --json
    assert_json "$engine"' == ["too-little-data"]'
}

@test "verify: a tuning between nodes is not verified on this host alone" {
    store_result openib
    ln -s /usr/bin/mpicc.openmpi mpi/bin/mpicc
    run -2 --separate-stderr ibtune verify
    assert_one_message "$NAME was tuned between nodes" --hosts
    assert_sql "SELECT count(*) FROM runs" 1
}

@test "export: XML is well formed, and text in host names and paths stays text" {
    probe_nodes 1 2
    store_result openib
    store_trials
    sqlite3 "$IBTUNE_DB" "UPDATE nodes SET facts = json_set(facts, '\$.host', (SELECT detail FROM trials WHERE id = 2)) WHERE run = 2"
    ibtune export --out "$NASTY.xml"
    NASTY=$NASTY python3 -c '
import os, xml.etree.ElementTree as tree
run = tree.parse(os.environ["NASTY"] + ".xml").getroot()
nasty = os.environ["NASTY"].replace("\x1b", "\ufffd")
assert run.get("id") == "2" and run.find("node").get("host") == nasty
assert run.find("library").get("prefix") == "/" + nasty
good, bad = run.findall("library/class/trial")
assert [float(cell.get("seconds")) for cell in good.findall("cell")] == [1.5e-6, 2e-6]
assert bad.get("detail") == nasty and set(bad.get("output")) == {"\ufffd"}
assert run.find("library/class/result/setting").get("reason") and run.find("sweep/point") is not None'

    run -0 ibtune compare 1 2
    assert_contains "$output" 'a"b'\''c`d`<e>&'
    [[ $output != *$'\e'* && $output != *$'\nf'* ]]
}

@test "export: CSV has a row for each cell, and no formula" {
    store_result openib
    store_trials
    ibtune export --out trials.CSV
    ibtune export latest --format csv | cmp - trials.CSV
    [[ $(head -n 1 trials.CSV) == *$'\r' ]]
    NASTY=$NASTY python3 -c '
import csv, os
rows = list(csv.DictReader(open("trials.CSV", newline="", encoding="utf-8"), strict=True))
assert [(row["trial"], row["pattern"], row["seconds"]) for row in rows] == [
    ("1", "ping-pong", "1.5e-06"), ("1", "stream", "2e-06"), ("2", "", "")]
assert rows[0]["settings"] == "a=1,2" and None not in rows[2]
assert rows[2]["detail"] == chr(39) + os.environ["NASTY"].replace("\x1b", "\ufffd")'
}

@test "database: every example of the manual runs, and each query finds rows" {
    store_result openib
    store_trials
    sqlite3 "$IBTUNE_DB" "INSERT INTO findings VALUES (NULL, 1, 'odd', 'error', 'n1', 'It is odd.', '', '{}')"
    sed -n '/^```sql$/,/^```$/{/^```/!p}' "$ROOT/docs/database.md" | awk -v RS= '{print > ("example-" NR ".sql")}'
    [ -s example-7.sql ]
    local example
    for example in example-*.sql; do
        run -0 sqlite3 -bail "$IBTUNE_DB" <"$example"
        [[ $output ]] || grep -q DELETE "$example"
    done
}
