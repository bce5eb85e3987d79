#!/usr/bin/env bats
# A node that is lost in mid-run, behind a stand-in for ssh. tests/lab/lost.bats loses real nodes and links.
# shellcheck disable=SC2154,SC2016 # bats' run sets stderr, and the stand-ins expand their own variables
load faults
load stand_ins

setup() {
    faults_setup
    needs_shared_memory_only
    mkdir bin
    PATH=$PWD/bin:$PATH
}

@test "lost node: tune stops and names it, keeps no trial that met the loss, and resumes" {
    fake_ssh 'echo $$ >"$HOME/$host.pid"'
    stand_in mpirun 'echo >>"$HOME/launches"' '(($(wc -l <"$HOME/launches") != 2)) || kill -KILL "$(<"$HOME/far.pid")"' \
        'exec /usr/bin/mpirun "$@"'
    mv bin/mpirun mpi/bin/
    run -1 --separate-stderr watched ibtune "${SHORT_TUNE[@]}" --hosts localhost,far --out out
    assert_one_message "lost the connection to far" "the same command resumes"
    assert_no_process_left
    assert_sql "SELECT status FROM runs; SELECT count(*) FROM trials" $'interrupted\n1'
    [ ! -e "$FILES" ]

    run -0 --separate-stderr ibtune "${SHORT_TUNE[@]}" --hosts localhost,far --out out --json
    assert_json '.results[0].resumed_launches == 1'
}
