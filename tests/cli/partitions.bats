#!/usr/bin/env bats
# Clusters of several hardware classes: which partition holds which, and advice for each.
# shellcheck disable=SC2154 # bats' run sets stderr
load stored

setup() {
    stored_setup
    OLD='.'
    NEW='.devices[0] |= (.part_id = 4119 | .name = "mlx5_0" | .driver = "mlx5" | .ports[0].active_mtu = 2048)'
}

# rack NAME FILTER: NAME.json, with two nodes in the partition NAME.
rack() {
    jq --arg name "$1" ".nodes = [.nodes[0] | $2 | .partitions = \$name | .host = \$name + (\"1\", \"2\")]" \
        "$CONNECTX3" >"$1.json"
}

# tuned NAME FILTER [KNOB=VALUE...]
tuned() {
    rack "$1" "$2"
    PROBE=$1.json store_result openib "${@:3}"
}

probed() {
    rack "$1" "$2"
    ibtune probe --from "$1.json" >/dev/null 2>&1
}

advise() {
    run -0 --separate-stderr ibtune advise --json --ranks 32 --ppn 16 "$@"
}

assert_eager() {
    assert_json ".results[0].settings.btl_openib_eager_limit == $1"
}

assert_finding() {
    assert_json "any(.findings[]; .id == \"$1\" and (.message + .fix | contains(\"${2-}\")))"
}

assert_no_claim() {
    assert_json '.results[0] | .gain == null and all(.reasons[]; .basis != "confirmed")'
}

stand_in_sinfo() {
    printf '#!/bin/sh\n%s\n' "$1" >mpi/bin/sinfo
    chmod +x mpi/bin/sinfo
}

@test "partitions: a live probe asks sinfo, and stores also the nodes that it did not reach" {
    local host
    host=$(hostname -s)
    stand_in_sinfo "[ -z \"\$SINFO_PARTITION\" ] && printf '%s\\n' '${host^^}.example.org x batch*' \
        '${host^^}.example.org x long' 'far far long'"
    SINFO_PARTITION=other run --separate-stderr ibtune probe --json
    assert_json '.nodes[0].partitions == "batch,long" and .classes[0].partitions == ["batch", "long"]'
    assert_sql "SELECT partitions, class IS NULL, size FROM partition_classes" $'batch,long|0|1\nlong|1|1'
    echo "$output" >saved.json
    run --separate-stderr ibtune probe --from saved.json
    assert_contains "$output" "partitions: batch, long"
}

@test "partitions: a failing sinfo is a note, and what was known stays" {
    probed a "$OLD"
    stand_in_sinfo 'echo "Unable to contact slurm controller" >&2; exit 1'
    run --separate-stderr ibtune probe --json
    assert_finding partitions-unknown "Unable to contact"
    assert_sql "SELECT size FROM partition_classes WHERE partitions = 'a'" 2
}

@test "partitions: each that was tuned by itself gets its own result, by default the job's" {
    tuned a "$OLD" eager=32832
    tuned b "$NEW" eager=16448
    advise --partition a
    assert_eager '"32832"'
    assert_json '.results[0].gain.median == 1.5 and all(.findings[]; .severity == "note")'
    SLURM_JOB_PARTITION=b advise
    assert_eager '"16448"'
    SLURM_JOB_PARTITION=b advise --partition a
    assert_eager '"32832"'
}

@test "partitions: results that disagree leave the remedies, and nothing that was only faster" {
    tuned a "$OLD" eager=32832 one-fabric=1
    tuned b "$NEW" eager=16448
    local target
    for target in '' a,b nowhere; do
        advise --partition "$target"
        assert_eager null
        assert_json '.results[0].settings.btl_openib_warn_default_gid_prefix == "0"'
        assert_no_claim
        assert_finding mixed-hardware --partition
    done
    assert_finding unknown-partition "Known are a,b"
}

@test "partitions: results that agree are used, with the least gain and a section for each adapter" {
    tuned a "$OLD" eager=32832
    tuned b "$NEW" eager=32832
    sqlite3 "$IBTUNE_DB" "UPDATE advice SET gain_median = 1.3 WHERE id = 2"
    advise
    assert_eager '"32832"'
    assert_json '.results[0].gain.median == 1.3 and all(.findings[]; .id != "mixed-hardware")'
    ibtune emit --out site
    [[ $(grep -c '^\[ibtune' "site/$NAME/mca-btl-openib-device-params.ini") == 2 ]]
    sqlite3 "$IBTUNE_DB" "UPDATE advice SET gain_pairs = 0 WHERE id = 2"
    advise
    assert_json '.results[0].gain.tie'
}

@test "partitions: a result with a section for each adapter keeps its gain for one of them, and for both" {
    tuned a "$OLD" eager=32832
    tuned b "$NEW" eager=32832
    sqlite3 "$IBTUNE_DB" "UPDATE settings SET name = '713:' || (4079 + 20 * advice) || '/' || name WHERE scope = 'ini';
        INSERT INTO settings (advice, scope, name, value, basis)
        SELECT 3 - advice, scope, name, value, basis FROM settings WHERE scope = 'ini'"
    local target
    for target in a b a,b; do
        advise --partition $target
        assert_json '.results[0] | .gain.median == 1.5 and all(.reasons[]; .basis == "confirmed")'
    done
}

@test "partitions: a class without a result borrows none" {
    tuned a "$OLD" eager=32832
    probed b '.cpu_model = "Another"'
    advise --partition b
    assert_eager null
    assert_no_claim
    assert_finding other-hardware
    advise
    assert_no_claim
    assert_finding mixed-hardware "1 of them has no result"
}

@test "partitions: the limits are those of the target's own nodes" {
    tuned a "$OLD" eager=32832
    probed b '.memlock_bytes = 33554432'
    advise --partition a
    assert_json '.results[0].gain.median == 1.5'
    advise --partition b
    assert_json '.results[0].pinned_bytes_per_node < 16 * 33554432 and .results[0].settings.mpi_leave_pinned == "0"'
}

@test "partitions: hardware that was replaced or updated does not keep the cluster mixed" {
    tuned a "$OLD" eager=32832
    probed a '.devices[0].firmware = "2.50.0"'
    advise
    assert_eager '"32832"'
    assert_json '[.findings[] | select(.severity != "note").id] == ["firmware-changed"]'
    tuned a "$NEW" eager=16448
    advise
    assert_eager '"16448"'
    assert_json 'all(.findings[]; .severity == "note")'
}

@test "partitions: --from with InfiniBand and Ethernet gets queues that connect on both" {
    rack a "$OLD"
    rack b "$NEW"' | .devices[0].ports[0].link_layer = "Ethernet"'
    jq -s '{nodes: map(.nodes[])}' a.json b.json >both.json
    advise --mpi openmpi-3.1.6 --from both.json
    assert_finding mixed-link-layers
    assert_json '.results[0].settings.btl_openib_receive_queues | startswith("P")'
    advise --mpi openmpi-3.1.6 --from both.json --partition a
    assert_json 'all(.findings[]; .id | startswith("mixed") | not)'
}

@test "partitions: classes on different transports shut out neither" {
    tuned a "$OLD" select-openib=1
    rack b "$NEW"
    PROBE=b.json store_result ucx
    advise --partition b
    assert_json '.results[0].settings | has("pml")'
    advise
    assert_json '.results[0].settings | (has("pml") or has("btl") | not) and .btl_openib_allow_ib == "1"'
}

@test "partitions: emit keeps the files that other partitions use" {
    tuned a "$OLD" eager=32832
    tuned b "$NEW" eager=16448
    ibtune emit --out all
    ibtune emit --out own --partition a
    ibtune emit --out own --partition a
    local folder
    for folder in all own; do
        SLURM_JOB_PARTITION=b run -1 --separate-stderr ibtune emit --out $folder --json
        assert_finding other-partitions --out
        run -1 grep -r 16448 "$folder/$NAME"
    done
    run -1 --separate-stderr ibtune emit --out new --partition b --install
    [[ $(<"$SITE_FILE") == "$SITE_LINES" ]]
}

# One run on both racks. The second is the larger, with more memory, and alone has shared receive queues.
tuned_together() {
    rack a '.memlock_bytes = 268435456 | .devices[0] += {max_srq: 0, srq: 0, max_qp: 16384}'
    rack b "$NEW"
    jq -s '{nodes: map(.nodes[])} | .nodes += [.nodes[-1] | .host = "b3" | .ram_bytes *= 2] |
        .nodes[-2].ram_bytes *= 4' a.json b.json >both.json
    PROBE=both.json store_result openib "$@"
}

@test "partitions: classes that were tuned in one run all get the settings that it proved" {
    tuned_together eager=32832
    local proved target
    proved=$(sqlite3 -json "$IBTUNE_DB" "SELECT name, value FROM settings WHERE advice = 1 AND scope != 'ini'" |
        jq -c from_entries)
    for target in '' a b; do
        advise --partition "$target"
        assert_json ".results[0].settings == $proved"
        assert_json '.results[0] | .gain.median == 1.5 and all(.reasons[]; .basis == "confirmed")'
        ibtune emit --out "site-$target" --partition "$target"
        diff <(grep -v '^#' "site-/$NAME/mca-btl-openib-device-params.ini") \
            <(grep -v '^#' "site-$target/$NAME/mca-btl-openib-device-params.ini")
    done
}

@test "partitions: a job that is too large for the other classes of the run is sized for its own" {
    tuned_together eager=32832
    run -1 --separate-stderr ibtune advise --json --ranks 2048 --ppn 16 --partition a
    run -0 --separate-stderr ibtune advise --json --ranks 2048 --ppn 16 --partition b
    assert_json '.results[0] | .gain == null and (.settings.btl_openib_receive_queues | startswith("S"))'
}
