#!/usr/bin/env bats
# ibtune diagnose, on made-up logs that hold the libraries' key phrases.
# shellcheck disable=SC2016 # jq expands its own variables
load helpers

# diagnose TEXT [OPTION...]: TEXT may hold \n.
diagnose() {
    printf '%b\n' "$1" >job.log
    run ibtune diagnose --json job.log "${@:2}"
}

assert_findings() {
    assert_json '[.findings[] | "\(.severity) \(.id)"] | join(", ") == $expected' --arg expected "$1"
}

# completion FROM TO STATUS
completion() {
    echo "[[9,1],4][btl_openib_component.c:1:handle_wc] from $1 to: $2 error polling LP CQ with status $3 ERROR status" \
        "number 0 for wr_id 5 opcode 1 vendor error 0 qp_idx 3"
}

# locked_memory HOST FUNCTION LIMIT
locked_memory() {
    printf '%s\n' "openib failed to allocate some locked memory." "  Local host: $1" "  Function: $2()" "  Memlock limit: $3"
}

@test "each kind of message gives its cause" {
    while IFS='|' read -r id text; do
        diagnose "$text"
        assert_json ".findings[0].id == \"$id\""
    done <<'END'
memlock-low|libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.
memlock-low|[0] DAPL startup: RLIMIT_MEMLOCK too small
memlock-low|[1.2] [cn1:7:0] ib_iface.c:1 UCX ERROR ibv_create_cq(cqe=256) failed: Cannot allocate memory
memlock-low|error creating low priority cq for mthca0 errno says Cannot allocate memory
memlock-low|Failed to create a completion queue (CQ):\nHostname: cn1\nRequested CQE: 16384\nError: Cannot allocate memory
memlock-low|max locked memory       (kbytes, -l) 64
registrable-memory-low|max locked memory (kbytes, -l) unlimited\nUCX ERROR ibv_reg_mr(length=9) failed: Cannot allocate memory
no-srq|could not create an internal queue.\n Function: ibv_create_srq()\n Error: Invalid argument
qp-exhaustion|UCX ERROR mlx5dv_devx_obj_create(QP) failed, syndrome 0: Cannot allocate memory
qp-exhaustion|A process failed to create a queue pair (out of memory).
receive-queues-invalid|WARNING: An invalid shared receive queue specification
receive-queues-mismatch|Open MPI detected two devices on a single server
no-connection-manager|[cn1:5] 3 more processes have sent help message help-mpi-btl-openib-cpc-base.txt / no cpcs for port
openib-disabled-for-ib|There was an error initializing an OpenFabrics device.
device-init-failed|Open MPI 2.1.6\nThere was an error initializing an OpenFabrics device.
unknown-device|No HCA parameters were found
default-gid-prefix|the default subnet GID prefix was detected
port-down|CA 'mlx5_0'\n State: Initializing\n Physical state: LinkUp
no-local-transport|Process 0.1.3 is unable to reach 0.1.3 for MPI communication.
ucx-no-transport|UCX WARN transports 'rc','dc' are not available, please use one or more of: tcp
address-unreachable|UCX ERROR ibv_create_ah(dlid=1 sl=0) on mlx5_1 failed: Connection timed out
ofi-provider|MPIDI_OFI_mpi_init_hook(1):\ncreate_vni_context(2): OFI resource bind failed (x.c:2)
dapl-provider|cn1:CMA:1a:2b: 9 us: open_hca: getaddr_netdev ERROR: No such device. Is ib0 configured?
dapl-unreachable|[3:cn1] unexpected DAPL connection event 0x4008 from 9
retry-exceeded|DTO operation posted for [5:cn2] completed with error. status=0x8. cookie=0x1
rnr-retry-exceeded|send completion with error: RNR retry counter exceeded
message-too-large|ib_mlx5_log.c:1 Local length error on mlx5_0:1/IB
buffer-invalid|ib_mlx5_log.c:1 Remote access error on mlx5_0:1/IB
connection-broken|CQ with status WORK REQUEST FLUSHED ERROR
removed-parameter|MPI startup(): I_MPI_DAPL_UD variable has been removed from the product, its value is ignored
bad-value|UCX  ERROR Invalid value for RNDV_THRESH: '1.5k'
fork-unsafe|a call to the "fork()" system call to create a child process
tcp-fallback|[0] MPI startup(): shm and tcp data transfer modes
memlock-low|UCX ERROR Failed to allocate memory pool (name=rc_recv_desc) chunk: Input/output error
memlock-low|Failed to create a queue pair (QP):\nHostname: cn1\nError: Cannot allocate memory
queue-refused|Failed to create a queue pair (QP):\nHostname: cn1\nError: Operation not supported
queue-refused|create qp: failed on ibv_cmd_create_qp with 22
no-srq|cannot resize low priority shared receive queue, error: 22
receive-queues-invalid|a.out: btl_openib.c:1: mca_btl_openib_alloc: Assertion failed.
device-init-failed|With Open MPI 3.1.6 and gcc\nThere was an error initializing an OpenFabrics device.
port-choice-invalid|ib_device.c:1 UCX ERROR Invalid gid[3] on mlx5_1:1
peer-unreachable|Process 0.1.3 is unable to reach 0.1.13 for MPI communication.
no-local-transport|mpirun --mca btl openib a.out\nProcess 0.1.3 is unable to reach 0.1.2 for MPI communication.
dapl-unreachable|cn1:UCM:1a:2b: 9 us: CM_REPLY: RETRIES EXHAUSTED
message-too-large|OFI poll failed (x.c:1:handle_error:Message too long)
buffer-invalid|CQ with status LOCAL PROTOCOL ERROR status number 4
connection-broken|CQ with status BAD RESPONSE ERROR status number 7 for
memlock-low|OFI poll failed (x.c:1:handle_error:Cannot allocate memory)
ofi-provider|The Open MPI OFI MTL is aborting the MPI job\nExited with exit code 3
ofi-provider|fi_getinfo: -61
peer-unreachable|MPI_INIT has failed because at least one MPI process is unreachable
queue-refused|ib_iface.c:1 UCX ERROR ibv_create_cq(cqe=512) failed: Invalid argument
buffer-invalid|ib_md.c:1 UCX ERROR ibv_reg_mr(address=0x10, length=64, access=0xf) failed: Bad address
psm-closed|cn1.77PSM2 can't open hfi unit: -1 (err=23)
hcoll-failed|[LOG_CAT_ML] ml_discover_hierarchy exited with error
no-memory-hooks|common_ucx.c:1 Warning: UCX is unable to handle VM_UNMAP event.
ucx-leftovers|mpool.c:1 UCX WARN object 0x10 was not returned to mpool ucp_requests
driver-unloadable|libibverbs: Warning: couldn't load driver 'libqedr-rdmav34.so': no such file
ucx-lanes-differ|[cn1:7:0:7] wireup.c:9 Fatal: endpoint reconfiguration not supported yet\nSignal: Aborted (6)
hang|Our job hangs after an hour.
END
}

@test "look-alikes blame nothing" {
    for text in "SHARP error: no tree" "device mlx5_3: there are no active ports" "node state: down" \
        "x: not enough memory\nerror 3" "the feature is not available" \
        "open_hca: device mlx4_0 not found\n[0] MPI startup(): shm and dapl data transfer modes"; do
        diagnose "$text"
        assert_findings "note none"
    done
    assert_json '.findings[0] | (.message | test("unknown")) and (.fix | test("Collect.*env.sh"))'
    ((status == 0))
}

@test "the root cause comes first, wherever it stands in the log" {
    diagnose "$(completion cn1 cn2 "RETRY EXCEEDED")\n$(locked_memory cn2 ibv_create_cq 65536)\nSegmentation fault"
    assert_findings "error memlock-low, note retry-exceeded"
    assert_json '.findings[0] | .subject == "cn2" and .place == "job.log:2" and (.message | test("64 KiB"))'
    ((status == 1))
}

@test "a job that died of something else does not blame the fabric" {
    for death in "slurmstepd: error: Detected 1 oom-kill event(s)" "=   EXIT CODE: 139" "srun: error: cn1: task 3: Killed" \
        "MPI_ABORT was invoked on rank 0" "*** MPI_ERR_TRUNCATE: message truncated" "CANCELLED DUE TO TIME LIMIT" \
        "srun: error: cn1: task 3: Exited with exit code 2" "mca_btl_tcp_endpoint_complete_connect] connect() failed"; do
        diagnose "No preset parameters were found\n$death"
        assert_findings "error none, note unknown-device"
        assert_json '.findings[0].settings == {}'
    done
    diagnose "[cn2:7] Caught signal 11 (Segmentation fault)\n$(completion cn1 cn2 "RETRY EXCEEDED")"
    assert_findings "error none, note retry-exceeded"
    diagnose "$(completion cn1 cn2 "RETRY EXCEEDED")\n[cn1:7] Caught signal 11 (Segmentation fault)"
    assert_findings "error retry-exceeded"
    diagnose "CANCELLED DUE TO TIME LIMIT\n$(completion cn1 cn2 "RETRY EXCEEDED")"
    assert_findings "error none, note retry-exceeded"
}

@test "openib's withdrawal is harmless under UCX, and is undone where openib is demanded" {
    diagnose "mpirun --mca pml ucx a.out\ninfiniband ports on a device are not used"
    assert_findings "note openib-disabled-for-ib, note none"
    diagnose "mpirun --mca btl openib,self a.out\ninfiniband ports on a device are not used"
    assert_json '.findings[0].settings == {btl_openib_allow_ib: "1"}'
}

@test "a failed TCP connection of UCX is told as that" {
    diagnose "sock.c:1 UCX ERROR connect(fd=9, dest_addr=192.0.2.1:4000) failed: Connection refused"
    assert_json '.findings[0] | (.message | test("TCP.*192.0.2.1")) and (.fix | test("UCX_NET_DEVICES"))'
}

@test "a peer stands out without a majority, and a lone reporter is suspected" {
    diagnose "$(for i in {1..30}; do completion "cn$i" "cn$((i % 3 ? 100 + i : 77))" "RETRY EXCEEDED"; done)"
    assert_json '.findings[0].message | test("10 point at cn77")'
    diagnose "Transport retry count exceeded on mlx5_0:1/IB\nRC QP 0x1 wqe[0]: SEND [rqpn 0x2 dlid=41 sl=0 port=1]"
    assert_json '.findings[0].message | test("port with LID 41")'
    diagnose "$(for i in {1..5}; do completion cn9 "cn$i" "RETRY EXCEEDED"; done)"
    assert_json '.findings[0] | .subject == "cn9" and (.message | test("look at that host first"))'
}

@test "in a flood the suspect is that of the whole log, and no count passes for exact" {
    for part in 25000:cn2 75000:cn3; do
        awk -v n="${part%:*}" -v line="$(completion cn1 "${part#*:}" "RETRY EXCEEDED")" 'BEGIN {while (n--) print line}'
    done >job.log
    run -1 ibtune diagnose --json job.log
    assert_json '.findings[0].message | test("About 100000 messages.* About 75% .* point at cn3")'
}

@test "a phrase that is wrapped is found once for each rank, though others cut in" {
    rank() { completion "cn$1" cn9 "$2" | fmt -w 14 | sed "s/^/$1: /"; }
    diagnose "$(paste -d '\n' <(rank 1 "RETRY EXCEEDED") <(rank 2 "RETRY EXCEEDED") <(rank 3 "RETRY EXCEEDED"))"
    assert_json '.findings[0] | .id == "retry-exceeded" and .subject == "cn[1-3]" and (.message | test(" 3 messages"))'
}

@test "repeats fold into one finding, which names the node that most point at" {
    diagnose "$(for i in {1..1000}; do completion "cn$((i % 20 + 10)).site" "cn$((i % 10 ? 7 : i))" "RETRY EXCEEDED"; done)"
    assert_findings "error retry-exceeded"
    assert_json '.findings[0] | .subject == "cn[10-29]" and (.message | test("1000 messages from 20 hosts.* 900 point at cn7"))'
}

@test "quoting, wrapping, prefixes, colours and encodings change nothing" {
    completion cn1 cn2 "RETRY EXCEEDED" >clean.log
    expected=$(ibtune diagnose --json clean.log | jq -c '.findings[] | del(.place)')
    assert_contains "$expected" cn1 cn2
    for prefix in '> > ' '12: ' '[1,3]<stderr>:' 'cn1: 3: ' '\&gt; ' '<br><span class="q">' $'\e[1;31m' \
        '2024-05-01T10:00:00.1Z ' '10:00:00  ' 'Wed May  1 10:00:00 2024[1,3]<stderr>:'; do
        for width in 14 33 60; do
            run -1 ibtune diagnose --json - < <(fmt -w $width clean.log | sed "s/^/$prefix/; s/$/\r/")
            assert_json '(.findings[] | del(.place)) == $expected' --argjson expected "$expected"
        done
    done
    run -1 ibtune diagnose --json - < <(fmt -w 33 clean.log | sed 's/^/7: /' | tr '\n' '\r')
    assert_json '(.findings[] | del(.place)) == $expected' --argjson expected "$expected"
    run -1 ibtune diagnose --json - < <(iconv -t UTF-16 clean.log)
    assert_json '(.findings[] | del(.place)) == $expected' --argjson expected "$expected"
}

@test "interleaved ranks keep their own details" {
    diagnose "$(paste -d '\n' <(locked_memory cn1 ibv_create_srq unlimited | sed 's/^/0: /') \
        <(locked_memory cn2 ibv_create_cq 32768 | sed 's/^/1: /'))"
    assert_json '[.findings[:2][] | [.id, .subject]] == [["memlock-low", "cn2"], ["no-srq", "cn1"]]'
}

@test "settings follow the version of --mpi, or else of the text" {
    text="/opt/openmpi-1.4.3/bin/mpirun --mca btl openib,self a.out\n$(completion cn1 cn1 "LOCAL LENGTH")"
    diagnose "$text"
    assert_json '.mpi == "openmpi-1.4.3" and [.findings[].settings] == [{mpi_leave_pinned: "0"}, {btl: "openib,self,sm"}]'
    diagnose "$text" --mpi openmpi-3.1.6
    assert_json '[.findings[].settings] == [{}, {btl: "openib,self,vader"}]'
    diagnose "Intel(R) MPI Library, Version 2018 Update 4\nunexpected DAPL event 0x4008"
    assert_json '.mpi == "intelmpi-2018.4" and .findings[0].settings.DAPL_CM_ARP_TIMEOUT_MS'
    diagnose "unexpected DAPL event 0x4008" --mpi intelmpi-2021.17
    assert_json '.findings[0].settings == {}'
    for text in "for Open MPI 4.0 and later" "fine with openmpi-1.2.9, not with openmpi-1.4.3"; do
        diagnose "$text"
        assert_json '.mpi == null'
    done
}

@test "a fall-back to TCP is named, unless the btl list forbids it" {
    diagnose "there are no active ports detected"
    assert_findings "warning port-down, note tcp-fallback"
    diagnose "mpirun --mca btl openib,self,vader a.out\nthere are no active ports detected"
    assert_findings "warning port-down"
}

@test "a site adds a message, and is told of a mistake in it" {
    mkdir rules
    export IBTUNE_RULES=$PWD/rules
    sed -n '/^## Log signatures/,/^## /p' "$ROOT/docs/rules.md" | sed -n '/^<rules>/,/^<\/rules>/p' >rules/site.xml
    diagnose "[cn4:77] Licence checkout failed for feature solver"
    assert_json '.findings[0] | .id == "no-licence" and .subject == "cn4" and (.message | test("solver"))'
    sed -i 's/licence checkout failed/oops/' rules/site.xml
    run -2 --separate-stderr ibtune diagnose job.log
    assert_one_message site.xml:2 oops letters
}

@test "input that cannot be read is refused with the reason" {
    : >empty.log
    echo text | gzip >job.gz
    for input in "missing.log:No such file" "empty.log:is empty" "job.gz:compressed" ".:directory"; do
        run -2 --separate-stderr ibtune diagnose "${input%%:*}"
        assert_one_message "${input#*:}"
    done
    run -2 --separate-stderr ibtune diagnose
    assert_one_message "standard input"
}

@test "what the node denies is named, and not blamed on the fabric" {
    local told line
    while IFS='|' read -r told line; do
        diagnose "$line"
        assert_json '.findings[0] | .id == "none" and .severity != "note" and (.message + .fix | test($told))' --arg told "$told"
    done <<'END'
single_copy_mechanism|[cn1:77] Read -1, expected 4096, errno = 1
leave cma out|cma_ep.c:1 UCX ERROR process_vm_readv(pid=7 length=64) returned -1: Operation not permitted
PROC_LINK|mm_posix.c:1 UCX ERROR open(file_name=/proc/7/fd/9 flags=0x0) failed: Permission denied
ipcs|sys.c:1 UCX ERROR shmget(size=4096 flags=0x7b0) for mm_recv_desc failed: No space left on device
nofile|sock.c:1 UCX ERROR socket create failed: Too many open files
other end is cn4|ORTE has lost communication with a remote daemon.\n HNP daemon : [[1,0],0] on node cn1\n Remote daemon: [[1,0],3] on node cn4
END
}

@test "a queue pair that a peer asked for may also be one that the rank lacks" {
    diagnose "[rdmacm.c:1:rdmacm_setup_qp] Failed to create qp with 2\n[rdmacm.c:2:handle_connect_request] rdmacm_setup_qp error -1"
    assert_json '.findings[0] | .id == "qp-exhaustion" and (.message | test("receive_queues must be the same"))'
}

@test "a missing component gets the cure for its own framework" {
    local missing='A requested component was not found.\nHost: cn1\nFramework:'
    diagnose "$missing pml\nComponent: ucx"
    assert_findings "error ucx-no-transport"
    diagnose "$missing btl\nComponent: ucx"
    assert_findings "error removed-parameter"
    assert_json '.findings[0].fix | contains("--mca pml ucx")'
    diagnose "$missing btl\nComponent: sm"
    assert_json '.findings[0].fix | contains("vader")'
    diagnose "$missing osc\nComponent: sm"
    assert_json '.findings[0].fix | startswith("Remove it from the osc list")'
}

@test "UCX's want of a shared receive queue is not cured by openib's queues" {
    diagnose '[1.2] [cn1:7:0] rc_iface.c:1 UCX  ERROR ibv_create_srq() failed: Operation not supported' --mpi openmpi-4.1.4
    assert_findings "error no-srq"
    assert_json '.findings[0] | .settings == {} and (.fix | contains("UCX"))'
}

@test "a deprecated variable of Intel MPI is not said to be ignored" {
    diagnose '[0] MPI startup(): I_MPI_OLD environment variable is deprecated'
    assert_json '.findings[0].message | startswith("Deprecated") and contains("I_MPI_OLD")'
}

@test "a queue key that the kernel refuses PSM3 is an error only if MPI did not start" {
    local refused='cn1:rank0.app: Failed to modify UD QP to INIT on mlx5_0: Operation not permitted'
    diagnose "$refused"
    assert_findings "warning ofi-provider"
    assert_json '.findings[0] | .subject == "cn1" and (.message | contains("mlx5_0")) and (.fix | contains("^psm3"))'
    diagnose "$refused\ncreate_vni_context(2): OFI endpoint open failed (x.c:2:create_vni_context:Invalid argument)"
    assert_findings "error ofi-provider, note ofi-provider"
    assert_json '.findings[0].fix | contains("^psm3")'
}
