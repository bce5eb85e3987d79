#!/usr/bin/env bats
# What a parameter does, and what a queue spec costs.
# shellcheck disable=SC2154 # bats' run sets stderr
load helpers

@test "explain: the default is that of the version, and the prefix of a variable is dropped" {
    run -0 ibtune explain --json --mpi openmpi-1.2.9 OMPI_MCA_btl_openib_ib_timeout
    assert_json '.mpi == "openmpi-1.2.9" and .findings == [] and (.parameters[0] |
        .name == "btl_openib_ib_timeout" and .standing == "honoured" and .default == "10" and .takes == "0 to 31")'
    run -0 ibtune explain --mpi openmpi-4.1.4 btl_openib_ib_timeout
    assert_contains "$output" "acknowledgement" "Default:  20" "Open MPI 1.0 to 4.1"
}

@test "explain: with no library, it gives the default of each version" {
    PATH=/nonexistent run -0 "$IBTUNE" explain --json mpi_leave_pinned
    assert_json '.mpi == null and .parameters[0].defaults == {"1.0 to 1.2": "0", "1.3 and later": "-1"}'
}

@test "explain: the library on PATH is the default" {
    command -v ompi_info >/dev/null || skip "Open MPI is not on PATH"
    run -0 ibtune explain --json btl
    assert_json '(.mpi | startswith("openmpi-")) and (.parameters[0].takes | test("self"))'
}

@test "explain: a name that has gone leads to its successor, and a misread value is mended" {
    run -0 ibtune explain --json --mpi openmpi-1.6.5 btl_vader_eager_limit btl_openib_eager_limit=16k
    assert_json '.parameters[0] | .standing == "absent" and .instead == "btl_sm_eager_limit"'
    assert_json '.findings[1] | .id == "value-misread" and .settings == {"btl_openib_eager_limit": "16384"}'
}

@test "explain: a queue spec is spelt out, with what is omitted and what it costs" {
    run -0 ibtune explain --json --mpi openmpi-4.1.4 --ranks 64 --ppn 4 btl_openib_receive_queues=P,107,16,,8:S,1003,100
    assert_json '.parameters[0].queues[0] | .low == 12 and .window == 8 and .reserved == 4 and .omitted == ["low", "reserved"]'
    assert_json '.parameters[0].queues[1] | .kind == "S" and .low == 75 and .sends == 18 and .initial == 25'
    assert_json '.parameters[0].cost | .shared_bytes == 100 * 1024 and .bytes_per_peer == 20 * 128 and
        .bytes_per_node == 4 * (102400 + 60 * 2560) and .queue_pairs_per_node == 4 * 60 * 2'
    run -0 ibtune explain --mpi openmpi-1.4.3 btl_openib_receive_queues
    assert_contains "$output" "Queue 4, shared (S): 16.0 MiB" "Give --ranks and --ppn"
    [[ $output != *initial* ]]
}

@test "explain: an invalid queue spec is an error" {
    run -1 ibtune explain --json --mpi openmpi-4.1.4 btl_openib_receive_queues=P,64k,16
    assert_json '.findings[0].id == "queue-spec-invalid" and .parameters[0].queues == null'
}

@test "explain: values are judged together, as check judges a file" {
    run -1 ibtune explain --json --mpi openmpi-3.1.6 btl_openib_eager_limit=128k
    assert_json '[.findings[].id] == ["queues-disagree"]'
    run -0 ibtune explain --json --mpi openmpi-3.1.6 btl_openib_eager_limit=128k btl_openib_max_send_size=128k btl
    assert_json '.findings == []'
}

@test "explain: bad usage is named" {
    run -2 --separate-stderr ibtune explain
    assert_one_message "name a parameter"
    run -2 --separate-stderr ibtune explain --mpi openmpi-4.1.4 =1
    assert_one_message "'=1' is not NAME"
    run -2 --separate-stderr ibtune explain --ranks 8 btl
    assert_one_message "--ranks and --ppn"
}
