#!/usr/bin/env bats
# Several MPI libraries in one run, and Intel MPI on a provider that the site has fixed.
# bats file_tags=full
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

# prepare PREFIX: the shell line that a user of that library runs before a job.
prepare() {
    local script=$WORK/out/${1##*/}/env.sh
    if [[ -f $1/env/vars.sh ]]; then
        echo ". $1/env/vars.sh && . $script"
    else
        echo ". $script"
    fi
}

# Whatever the race decides, each kind of file then has a setting that must reach both nodes.
add_site_rules() {
    mkdir rules
    cat >rules/site.xml <<'XML'
<rules>
  <rules transport="ucx">
    <rule id="site"><set name="UCX_RC_MAX_GET_ZCOPY">4194304</set><because>Site policy.</because></rule>
  </rules>
  <rules transport="psm3 verbs">
    <rule id="site"><set name="FI_MR_CACHE_MAX_COUNT">2048</set><because>Site policy.</because></rule>
  </rules>
</rules>
XML
}

# assert_on_both_nodes PREFIX COMMAND TEXT: a rank on each node runs the command, and both print the text.
assert_on_both_nodes() {
    run -0 on 1 "$(prepare "$1") && $(two_rank_launcher "$1") sh -c '$2 | grep -F \"$3\"'"
    [ "${#lines[@]}" = 2 ]
}

@test "libraries: one command tunes three, and each then runs another program over RDMA from its env.sh" {
    add_site_rules
    DEADLINE=900 run -0 --separate-stderr on 1 "IBTUNE_RULES=$WORK/rules ibtune tune --hosts node1,node2" \
        "--mpi $OPENIB_MPI --mpi $UCX_MPI --mpi $INTEL_MPI --budget 5m --out $WORK/out --json"
    assert_json '[.results[].mpi] == ["openmpi-4.1.4", "openmpi-5.0.11", "intelmpi-2021.17"]'
    assert_json '[.results[].transport] | .[:2] == ["openib", "ucx"] and (.[2] | IN("psm3", "verbs"))'
    assert_json 'all(.results[].settings; has("UCX_NUM_EPS") | not)'
    assert_sql "SELECT count(*) FROM sweeps" 1
    assert_sql "SELECT DISTINCT transport FROM trials WHERE phase = 'baseline' AND outcome = 'ok' ORDER BY 1" \
        $'openib\npsm3\nucx\nverbs'
    assert_no_process_left
    local queues prefix
    queues=$(jq -r '.results[0].settings.btl_openib_receive_queues' <<<"$output")

    assert_on_both_nodes "$OPENIB_MPI" "$OPENIB_MPI/bin/ompi_info --parsable --all" "$queues"
    assert_on_both_nodes "$UCX_MPI" "$UCX_MPI/bin/ucx_info -c" UCX_RC_VERBS_MAX_GET_ZCOPY=4M
    assert_on_both_nodes "$INTEL_MPI" "env | grep ^FI_" FI_MR_CACHE_MAX_COUNT=2048
    for prefix in "$OPENIB_MPI" "$INTEL_MPI" "$UCX_MPI"; do
        build_other_program "$prefix"
        assert_other_program_uses_rdma "$prefix" "$(prepare "$prefix")"
        # This host has no adapter.
        OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 \
            run -0 bash -c "$(prepare "$prefix") && timeout 60 $prefix/bin/mpirun -n 2 ./other-program"
        assert_contains "$output" "$OTHER_PROGRAM_LINE"
    done
    assert_other_program_uses_tcp "$UCX_MPI" true
}

@test "libraries: where the site fixes FI_PROVIDER=verbs and Intel MPI aborts, the settings make it run" {
    local site="export FI_PROVIDER=verbs && . $INTEL_MPI/env/vars.sh"
    build_other_program "$INTEL_MPI"
    run ! on 1 "$site && timeout 60 $(two_rank_launcher "$INTEL_MPI") $WORK/other-program"

    run -1 --separate-stderr on 1 "$site && ibtune tune --hosts node1,node2 --mpi /nowhere --mpi $INTEL_MPI" \
        "--budget 1m --out $WORK/out --json"
    assert_json '[.findings[] | select(.severity == "error") | .subject] == ["/nowhere"]'
    assert_json '.results[0] | .transport == "verbs" and (.settings | has("FI_PROVIDER") | not)'
    assert_json 'any(.results[0].reasons[]; .name == "FI_OFI_RXM_MSG_TX_SIZE" and (.reason | test("max_cqe is 32767")))'
    assert_other_program_uses_rdma "$INTEL_MPI" "$site && $(prepare "$INTEL_MPI")"
}
