#!/usr/bin/env bats
# diagnose on what the libraries printed under the faults of tests/lab/faults.bats.
load helpers

# diagnose_each FILTER...: every log in the folder has its first finding, also after passing through the filter.
diagnose_each() {
    local log wrong=0
    for log in "$ROOT"/tests/data/logs/*.log; do
        "$@" <"$log" >changed.log
        run --separate-stderr ibtune diagnose --json changed.log
        assert_first_finding "${log##*/}" || wrong=$((wrong + 1))
    done
    ((wrong == 0))
}

as_mail() {
    printf 'On Monday you wrote:\r\n'
    tr -d '\0' | fold -s -w 60 | sed 's/^/> > /; s/$/\r/'
}

refilled() {
    tr -d '\0' | tr -s ' \n' '  ' | fmt -w 72
}

@test "provoked: each log gives its cause first" {
    diagnose_each cat
}

@test "provoked: and so when quoted" {
    diagnose_each sed 's/^/> /'
}

@test "provoked: and when broken into short lines in a mail" {
    diagnose_each as_mail
}

@test "provoked: and when refilled as one paragraph" {
    diagnose_each refilled
}

@test "provoked: and under srun's labels" {
    diagnose_each sed 's/^/ 12: /'
}

@test "provoked: a crash of the program is not blamed on the fabric" {
    local log
    for log in "$ROOT"/tests/data/logs/*-crash.log; do
        run -1 --separate-stderr ibtune diagnose --json "$log"
        assert_json 'all(.findings[]; .id == "none" and .settings == {})'
    done
}
