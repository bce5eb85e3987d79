#!/usr/bin/env bats
# The site's files, and installing them into a private Open MPI.
# shellcheck disable=SC2154,SC2030,SC2031,SC1091 # bats' run sets stderr, each test is a subshell, and emit writes the scripts
load stored

setup() {
    stored_setup
    store_result openib eager=32832
    FILES=$PWD/out/$NAME
}

@test "emit: writes the whole tree for every library with a result, whatever this user and job have set" {
    OMPI_MCA_btl_openib_eager_limit=8192 SLURM_TASKS_PER_NODE=2 run -0 --separate-stderr ibtune emit --out out --json
    assert_json '.results | length == 1 and .[0].ranks == 32 and .[0].in_force'
    ls "$FILES"/{openmpi-mca-params.conf,mca-btl-openib-device-params.ini,env.sh,env.csh,modulefile}
    . "$FILES/env.sh"
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
    [ "$(in_force btl_openib_ib_timeout)" = 22 ]
    assert_contains "$(ibtune advise --db out/ibtune.db)" eager_limit=32832
}

@test "emit: a job keeps the generation that it sourced" {
    ibtune emit --out out
    . "$FILES/env.sh"
    cp -r "$FILES/generation-1" first
    ibtune emit --out out --ranks 512 --ppn 16 --memory 2G
    diff -r first "$FILES/generation-1"
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
    . "$FILES/env.sh"
    [ "$(in_force btl_openib_eager_limit)" = 12288 ]
}

@test "emit: libraries that are not installed get files, and one that fails does not stop the others" {
    run -1 --separate-stderr ibtune emit --out out --mpi openmpi-1.4.3 --mpi "$PWD/mpi" --install
    assert_contains "$output" "openmpi-1.4.3 is known only by name" "installed in"
    run -0 ibtune emit --out out --mpi openmpi-1.4.3 --db missing.db --from "$CONNECTX3"
    assert_contains "$(<out/openmpi-1.4.3/env.sh)" OMPI_MCA_mpool_rdma_rcache_size_limit
    [ ! -e missing.db ]
    assert_sql "SELECT count(*) FROM advice" 1 out/ibtune.db
}

@test "emit: a job that cannot fit gets no files" {
    run -1 ibtune emit --out out --ranks 100000 --ppn 64
    [ ! -e out ]
}

@test "emit: --diff shows the change and writes nothing" {
    run -0 --separate-stderr ibtune emit --out out --diff --install
    assert_contains "$output" "+btl_openib_eager_limit = 32832" "+++ $SITE_FILE"
    [ ! -e out ]
    [ "$(<"$SITE_FILE")" = "$SITE_LINES" ]
    ibtune emit --out out
    run -0 --separate-stderr ibtune emit --out out --diff
    [ -z "$output" ]
    run -0 --separate-stderr ibtune emit --out out --diff --ranks 512 --ppn 16 --memory 2G
    assert_contains "$output" "-btl_openib_eager_limit = 32832" "+btl_openib_eager_limit = 12288"
    [ ! -e "$FILES/generation-2" ]
}

@test "emit: --install keeps the site's lines, link and mode, and --rollback restores every byte" {
    printf %s "$SITE_LINES" >real.conf
    chmod 664 real.conf
    cp real.conf original
    ln -sf "$PWD/real.conf" "$SITE_FILE"
    ibtune emit --out out --install
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
    [ "$(in_force btl_openib_ib_timeout)" = 22 ]
    [ -L "$SITE_FILE" ]
    [ "$(stat -c %a real.conf)" = 664 ]
    cmp original real.conf.ibtune-backup-1
    ibtune emit --rollback
    cmp original real.conf
    run -1 --separate-stderr ibtune emit --rollback
    assert_one_message "nothing was rolled back"
}

@test "emit: --rollback goes back one install at a time, and keeps the site's later edits" {
    ibtune emit --out out --install
    echo 'btl_openib_ib_retry_count = 5' >>"$SITE_FILE"
    ibtune emit --out out --install --ranks 512 --ppn 16 --memory 2G
    sed -i 's/timeout = 22/timeout = 23/' "$SITE_FILE"
    [ "$(in_force btl_openib_eager_limit)" = 12288 ]
    ibtune emit --rollback
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
    ibtune emit --rollback
    [ "$(<"$SITE_FILE")" = "${SITE_LINES/22/23}"$'\nbtl_openib_ib_retry_count = 5' ]
}

@test "emit: a site file with damaged marks is left as it is" {
    ibtune emit --out out --install
    sed -i '/^# END ibtune/d' "$SITE_FILE"
    cp "$SITE_FILE" damaged
    run -2 --separate-stderr ibtune emit --out out --install
    assert_one_message "$SITE_FILE" "# END ibtune"
    run -2 ibtune emit --rollback
    cmp damaged "$SITE_FILE"
    [ ! -e "$FILES/generation-2" ]
}

@test "emit: installed values never pass for the library's own" {
    ibtune emit --out out --install
    store_result openib
    assert_sql "SELECT DISTINCT value FROM parameters WHERE name = 'btl_openib_eager_limit'" 12288
    assert_sql "SELECT DISTINCT value FROM parameters WHERE name = 'btl_openib_ib_timeout'" 22
    assert_sql "SELECT count(DISTINCT build) FROM libraries" 1
    ibtune emit --out out
    . "$FILES/env.sh"
    [ "$(in_force btl_openib_eager_limit)" = 12288 ]
    [ "$(in_force btl_openib_ib_timeout)" = 22 ]
}

@test "emit: settings for one node never replace a cluster's in the site file" {
    ibtune emit --out out --install
    run -1 --separate-stderr ibtune emit --out other --install --from "$(probe_with '.devices = []')"
    assert_one_message "between nodes"
    [ "$(in_force btl_openib_eager_limit)" = 32832 ]
}
