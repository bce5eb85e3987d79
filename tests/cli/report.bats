#!/usr/bin/env bats
# The HTML report: from a real tuning of shared memory, and from databases that are filled by hand.
# shellcheck disable=SC2154,SC2016 # bats' run sets stderr; the hostile text is meant literally
load stored

HOSTILE=$'a"\'`touch pwned`$(touch pwned)<script>x</script>&amp;_^%s%n@b\\\nsystem "touch pwned"\n\xc3<i>'

setup() {
    stored_setup
}

sql() {
    sqlite3 "$IBTUNE_DB" "$@"
}

# section ID [FILE]: the text of one section, on one line.
section() {
    sed -n "/<h2 id=.\\?$1.\\?>/,/<h2 id=/p" "${2:-report.html}" | tr '\n' ' ' |
        sed -e 's/<wbr>//g; s/<[^>]*>/ /g; s/&#39;\|&apos;/'\''/g; s/  */ /g'
}

refute_contains() {
    [[ $1 != *"$2"* ]] || {
        printf 'unwanted: %s\nin: %s\n' "$2" "$1" >&2
        return 1
    }
}

# probe_nodes COUNT: healthy ones, from n1 on.
probe_nodes() {
    jq --argjson count "$1" '.nodes = [range(1; $count + 1) as $n | .nodes[0] | .host = "n\($n)"]' "$CONNECTX3" >nodes.json
    ibtune probe --from nodes.json >/dev/null
    sql "DELETE FROM findings"
}

# add_pairs COUNT: a run of bench in which each of so many nodes met the next.
add_pairs() {
    sql "INSERT INTO runs (kind, command_line, status) VALUES ('bench', 'ibtune bench --all', 'done');
         INSERT INTO pairs (run, rail, round, first_host, second_host, send_latency_seconds, write_bytes_per_second)
         SELECT (SELECT max(id) FROM runs), 'rail', 1, 'n' || value, 'n' || (value % $1 + 1), 1e-6, 5e9 + value * 1e5
         FROM generate_series(1, $1)"
}

# add_trial PHASE OUTCOME [DETAIL]
add_trial() {
    sql "INSERT INTO trials (library, class, transport, phase, round, choice, settings, ranks, ppn, outcome, detail, rdma_bytes)
         SELECT library, class, transport, '$1', 0, '{}', '{\"btl_openib_eager_limit\": \"777\"}', 32, 16, '$2',
                nullif('${3-}', ''), 1048576 FROM advice"
}

# with_gnuplot SCRIPT: puts a stand-in first on PATH.
with_gnuplot() {
    printf '#!/bin/sh\n%s\n' "$1" >mpi/bin/gnuplot
    chmod +x mpi/bin/gnuplot
}

# The browser can resolve no name, so it reads local files alone.
browse() {
    local as_root=()
    ((EUID)) || as_root=(--no-sandbox)
    timeout 120 chromium --headless "${as_root[@]}" --disable-gpu --disable-background-networking \
        --disable-component-update --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$PWD/browser" "$@" 2>/dev/null
}

@test "report: tune writes the page that report does, with the confirmation's launches" {
    compgen -G '/sys/class/infiniband/*' >/dev/null && skip "this host has an RDMA adapter"
    unset OPAL_SYSCONFDIR
    run -0 --separate-stderr ibtune tune --mpi /usr --budget 2m --json
    assert_json '.report | endswith("/ibtune-out/report.html")'
    ibtune report --db ibtune-out/ibtune.db
    cmp report.html ibtune-out/report.html
    assert_contains "$(section verdict)" "measured on shared memory" "nothing here speaks for a fabric" "RDMA? Not shown"
    assert_contains "$(section speed)" "Time for one message (µs)" "Bandwidth (MiB/s)"
    assert_contains "$(section provenance)" "$(ibtune --version)" "--budget 2m" "version 4.1.4 in /usr"
    refute_contains "$(section speed)" "do not give this gain"
}

@test "report: a tuning keeps its result if the page cannot be written" {
    compgen -G '/sys/class/infiniband/*' >/dev/null && skip "this host has an RDMA adapter"
    unset OPAL_SYSCONFDIR
    mkdir -p ibtune-out/report.html
    run -0 --separate-stderr ibtune tune --mpi /usr --budget 8s --json
    assert_json 'any(.findings[]; .id == "no-report" and .severity == "warning") and (.results | length == 1)'
    [ -s "ibtune-out/$NAME/env.sh" ]
    assert_sql "SELECT status FROM runs" "done" ibtune-out/ibtune.db
}

@test "report: settings, their defaults, the sweep's choice, the memory model and what was ruled out" {
    store_result openib
    add_trial search hang "it hung in stream"
    ibtune report
    local setting
    setting=$(sql -separator ' ' "SELECT value, reason, basis FROM settings WHERE name = 'btl_openib_allow_ib'")
    assert_contains "$(section settings)" "btl_openib_allow_ib 0 $setting" "btl ^uct,openib,ofi ^uct,ofi" \
        ". $PWD/out/$NAME/generation-1/env.sh" "ibtune emit --install --mpi $NAME --out $PWD/out"
    assert_contains "$(section sweeps)" "choice: 32 KiB"
    assert_contains "$(section memory)" "a model, not a measurement" "model: these files" "model: resized" "must stay under"
    assert_contains "$(section ruled-out)" "btl_openib_eager_limit=777" "hang it hung in stream"
    # The fixture has a gain, but not the launches behind it.
    assert_contains "$(section speed)" "1.50 times as fast (95% interval 1.25 to 1.75)" "none are plotted"
    assert_contains "$(section verdict)" "the launches behind it were not found"
}

@test "report: only a launch from the files shows that MPI is on RDMA" {
    store_result openib
    add_trial confirm ok
    ibtune report
    assert_contains "$(section verdict)" "RDMA? Not shown"
    add_trial files ok
    ibtune report
    assert_contains "$(section verdict)" "RDMA? Yes" "32 ranks on 2 nodes" "the ports counted 1 MiB"
    sql "INSERT INTO findings (run, name, severity, subject, message, fix, settings)
         VALUES (1, 'srun-differs', 'warning', '$NAME', 'It ran over TCP.', '', '{}')"
    ibtune report
    assert_contains "$(section verdict)" "RDMA? Not shown" "does not hold through srun"
    sql "DELETE FROM findings; UPDATE advice SET transport = 'other'"
    ibtune report
    assert_contains "$(section verdict)" "RDMA? Not shown"
}

# add_verification [FINDING]: a run of verify in which the library ran between nodes, and that found this error.
add_verification() {
    sql "INSERT INTO runs (kind, command_line, status) VALUES ('verify', 'ibtune verify', 'done');
         INSERT INTO libraries (run, name, family, facts) SELECT max(id), '$NAME', 'openmpi', '{}' FROM runs;
         INSERT INTO trials (library, class, transport, phase, choice, settings, ranks, ppn, outcome, rdma_bytes)
         SELECT max(id), 'c', 'openib', 'verify', '{}', '{}', 2, 1, 'ok', 4096 FROM libraries;
         INSERT INTO findings (run, name, severity, subject, message, fix, settings)
         SELECT max(id), '${1-}', 'error', '$NAME', 'It went wrong.', '', '{}' FROM runs HAVING '${1-}' <> ''"
}

@test "report: a verification that failed withdraws the verdict, until one passes between nodes" {
    store_result openib
    add_trial files ok
    add_verification fell-back
    ibtune report
    assert_contains "$(section verdict)" "healthy? No" "RDMA? It failed when last verified" "It went wrong."
    ibtune report 2
    assert_contains "$(section verdict)" "RDMA? It failed when last verified"
    add_verification
    sql "UPDATE trials SET ppn = 2 WHERE phase = 'verify'"
    ibtune report
    assert_contains "$(section verdict)" "RDMA? It failed when last verified"
    ibtune report 3
    assert_contains "$(section verdict)" "RDMA? Not shown"
    add_verification regression
    ibtune report
    assert_contains "$(section verdict)" "RDMA? Yes" "gained? Slower now than when tuned"
    add_verification
    run -0 ibtune report --json
    assert_json '.report_runs == [1, 5]'
    assert_contains "$(section verdict)" "RDMA? Yes" "gained? 1.50 times as fast"
    ibtune report 5
    assert_contains "$(section verdict)" "RDMA? Yes" "the ports counted 4 KiB"
}

@test "report: an older probe counts if it saw more nodes than the tuning" {
    probe_nodes 1
    store_result openib
    run -0 ibtune report --json
    assert_json '.report_runs == [2]'
    probe_nodes 9
    store_result openib
    run -0 ibtune report --json
    assert_json '.report_runs == [4, 3]'
}

@test "report: health is claimed only as far as it was looked at" {
    probe_nodes 4
    ibtune report
    assert_contains "$(section verdict)" "No fault found so far" "not measured pair by pair" "Nothing was tuned"
    add_pairs 3
    ibtune report
    assert_contains "$(section verdict)" "No fault found so far" "3 were measured"
    add_pairs 4
    ibtune report
    assert_contains "$(section verdict)" "No fault found Of 4 nodes"
    sql "UPDATE runs SET status = 'running' WHERE id = 3"
    ibtune report
    assert_contains "$(section verdict)" "Not established"
    sql "UPDATE pairs SET failure = 'no answer' WHERE first_host = 'n2'"
    ibtune report
    assert_contains "$(section verdict)" "healthy? No"
    assert_contains "$(section pairs)" "n2 with n3 no answer"
}

@test "report: a warning about a library's tuning is no verdict on the cluster" {
    store_result openib
    sql "DELETE FROM findings; INSERT INTO findings (run, name, severity, subject, message, fix, settings)
         VALUES (1, 'budget-short', 'warning', '$NAME', 'No room.', '', '{}')"
    ibtune report
    assert_contains "$(section verdict)" "No fault found so far" "Not counted here: 1 warning" "No room."
    sql "UPDATE findings SET name = 'tcp-faster'"
    ibtune report
    assert_contains "$(section verdict)" "1 warning to look at"
}

@test "report: the latest tuning comes with pairs and a newer probe; a named run stands alone" {
    probe_nodes 1
    add_pairs 3
    store_result openib
    run -0 ibtune report --json
    assert_json '.report_runs == [3, 2]'
    run -1 ibtune probe --from "$(probe_with '.devices[0].ports[].state = "down"')"
    sql "INSERT INTO runs (kind, command_line, status) VALUES ('tune', 'ibtune tune', 'failed')"
    run -0 ibtune report --json
    assert_json '.report_runs == [3, 2, 4, 5]'
    assert_contains "$(section verdict)" "healthy? No" "run 5 (tune) of 20" "did not finish"
    assert_contains "$(section hardware)" "In run 4 (probe) of 20"
    run -0 ibtune report 3 --json
    assert_json '.report_runs == [3]'
}

@test "report: an adapter in software is named" {
    ibtune probe --from "$(probe_with '.devices[0] |= (.vendor_id = 16777215 | .part_id = 0 | .model = null)')" || true
    ibtune report
    assert_contains "$(section verdict)" "come from Soft-RoCE"
}

@test "report: --out takes a folder or a file, and the scripts of --plots run by themselves" {
    store_result openib
    ibtune report --out new/folder
    ibtune report --out page.HTML --plots plots
    cmp new/folder/report.html page.HTML
    cd plots
    [ "$(find . -name '*.gp' | wc -l)" = "$(grep -c '<svg' ../page.HTML)" ]
    grep -q '^32768 1$' 01-eager.dat
    gnuplot 01-eager.gp | grep -q '</svg>'
}

@test "report: bad input is named, and nothing is written" {
    run -2 --separate-stderr ibtune report
    assert_one_message "$IBTUNE_DB" "no run"
    [ ! -e "$IBTUNE_DB" ]
    probe_nodes 1
    run -2 --separate-stderr ibtune report 7
    assert_one_message "no run 7"
    run -2 --separate-stderr ibtune report 1 1
    assert_one_message "unexpected argument"
    run -2 --separate-stderr ibtune report --plots nodes.json
    assert_one_message nodes.json --plots
    run -2 --separate-stderr ibtune report --out nodes.json
    assert_one_message nodes.json --out
    cp "$IBTUNE_DB" db.html
    run -2 --separate-stderr ibtune report --db db.html --out db.html
    assert_one_message "is the database itself"
    [ ! -e report.html ]
}

@test "report: without gnuplot, or with one that fails, the tables come with one line that says why" {
    store_result openib
    run -0 env PATH=/nowhere "$IBTUNE" report --json --plots plots
    assert_json '.findings[0].id == "no-plots"'
    [ "$(grep -c 'There are no plots, because gnuplot is not installed' report.html)" = 1 ]
    assert_contains "$(section sweeps)" "rendezvous, reused 1 KiB 2.00"
    [ -s plots/01-eager.gp ]

    with_gnuplot 'echo "<svg>"; echo "out of <b>ink" >&2; exit 3'
    ibtune report
    grep -q 'no plots, because gnuplot failed with status 3: out of &lt;b&gt;ink' report.html
    with_gnuplot 'echo "<svg><g>"'
    ibtune report
    grep -q 'no plots, because what gnuplot printed is not SVG' report.html
    run -1 grep '<svg' report.html
}

@test "report: a gnuplot that hangs is tried once" {
    store_result openib
    with_gnuplot "echo >>'$PWD/tries'; exec sleep 100"
    timeout 60 "$IBTUNE" report
    grep -q 'gnuplot did not finish in 10 s' report.html
    [ "$(wc -l <tries)" = 1 ]
}

@test "report: gnuplot reads no init file of the user's" {
    store_result openib
    echo "system 'touch $PWD/pwned'" >"$HOME/.gnuplot"
    GNUTERM="dumb; system 'touch $PWD/pwned'" ibtune report
    grep -q '<svg' report.html
    [ ! -e pwned ]
}

@test "report: hostile text stays text in gnuplot and in a browser, and no two ids are equal" {
    PROBE=$(probe_with ".host = $(printf %s "$HOSTILE" | jq -Rs .)") store_result openib
    add_pairs 3
    add_trial search crash failed
    printf %s "$HOSTILE" >text
    local text="CAST(readfile('text') AS TEXT)"
    sql "UPDATE pairs SET rail = $text, first_host = $text || first_host, second_host = '''' || second_host || $text;
         UPDATE sweep_points SET pattern = $text; UPDATE sweeps SET hosts = $text; UPDATE trials SET detail = $text;
         UPDATE advice SET generation = '/' || $text || '/a/b'; UPDATE runs SET command_line = $text;
         UPDATE libraries SET name = $text, prefix = $text; UPDATE settings SET reason = $text;
         INSERT INTO findings (run, name, severity, subject, message, fix, settings)
         VALUES (1, $text, 'error', $text, $text, $text, '{}')"
    run -0 ibtune report --plots "plots $HOSTILE" --out "out $HOSTILE" --json
    assert_json '.findings == []'
    cp "out $HOSTILE/report.html" .
    [ -z "$(find . -name pwned)" ]
    iconv -f utf-8 -t utf-8 report.html >/dev/null

    browse --dump-dom "file://$PWD/report.html" >dom.html
    [ "$(grep -o '<svg' dom.html | wc -l)" = 4 ]
    run -1 grep -E '<script|<i>[^cmr]|<img|<link|src=|href="[^#]' dom.html
    assert_contains "$(section provenance dom.html)" '`touch pwned`$(touch pwned)&lt;script&gt;x&lt;/script&gt;&amp;amp;_^%s%n'
    grep -q '<text>[^<]*`touch pwned`[^<]*</text>' <(sed 's/<\/\?tspan[^>]*>//g' dom.html)
    grep -o ' id="[^"]*"' dom.html | sort >ids
    [ "$(wc -l <ids)" -gt 40 ]
    [ -z "$(uniq -d ids)" ]
    [ -z "$(grep -o 'href="#[^"]*"' dom.html | sed 's/href="#/ id="/' | sort -u | comm -23 - ids)" ]
    browse --print-to-pdf=report.pdf "file://$PWD/report.html"
    [ "$(head -c 4 report.pdf)" = %PDF ]
}

@test "report: its commands work in a folder with a hostile name, as do the files in sh, csh and Tcl" {
    export FOLDER="$PWD/a\"'"'`touch pwned`$(touch pwned)[exec touch pwned]<b>& {!'
    store_result vader eager=8256
    ibtune emit --out "$FOLDER"
    sql "UPDATE advice SET generation = '${FOLDER//\'/\'\'}/$NAME/generation-1'"
    ibtune report
    python3 -c 'import html, re; print(html.unescape(re.search("<pre>(.*?)</pre>", open("report.html").read(), re.S)[1]))' >commands
    local show='printenv OMPI_MCA_mca_base_param_files' file=$FOLDER/$NAME/generation-1/openmpi-mca-params.conf
    assert_contains "$(sh -c "$(grep '^\. ' commands); $show")" "$file"
    # Environment Modules itself reads some of these letters in a module's name.
    ln -s "$FOLDER/$NAME/modulefile" module
    assert_contains "$(eval "$(modulecmd bash load "$PWD/module")" && $show)" "$file"
    assert_contains "$(tcsh -fc "source \$FOLDER:q/$NAME/env.csh; $show")" "$file"
    PATH=${IBTUNE%/*}:$PATH sh -c "$(grep ^ibtune commands)"
    grep -q 'BEGIN ibtune' "$SITE_FILE"
    [ -z "$(find . -name pwned)" ]
}

@test "report: the page of 2,000 nodes is short, and names the slow one" {
    probe_nodes 2000
    add_pairs 2000
    sql "UPDATE pairs SET write_bytes_per_second = 1e9 WHERE first_host = 'n1234'"
    ibtune report
    assert_contains "$(section hardware)" "2000 n[1-2000]"
    assert_contains "$(section pairs)" "(MiB/s) n1234 with n1235 954"
    [ "$(wc -c <report.html)" -lt 100000 ]
}
