# For tests in the lab: `load helpers`. A file with a setup() or teardown() of its own calls lab_setup or lab_teardown
# from it. The assertions of tests/cli/helpers.bash are here too.

# shellcheck source=tests/cli/helpers.bash
source "${BASH_SOURCE[0]%/*}/../cli/helpers.bash"
# shellcheck source=tests/lab/settings.bash
source "$ROOT/tests/lab/settings.bash"

# shellcheck disable=SC2034 # the tests use them
{
    OPENIB_MPI=$LAB/opt/openmpi-4.1.4
    UCX_MPI=$LAB/opt/openmpi-5.0.11
    INTEL_MPI=$LAB/opt/intelmpi-2021.17
}
LAB_PORT=/sys/class/infiniband/rxe0/ports/1

# Makes $WORK, a folder that both nodes and this host share. The nodes cache every other file, so the program is copied.
lab_setup() {
    WORK=$(mktemp -d "$LAB/rw/test.XXXXXX")
    chmod 777 "$WORK"
    install -D "$IBTUNE" "$WORK/bin/ibtune"
    export IBTUNE_DB=$WORK/ibtune.db
    cd "$WORK" || return
}

# The folder of a test that failed is kept.
lab_teardown() {
    undo_faults
    if [[ ${BATS_TEST_COMPLETED:-} ]]; then
        rm -rf "$WORK"
    else
        echo "the test's files are in $WORK"
    fi
}

setup() {
    lab_setup
}

teardown() {
    lab_teardown
}

# on NODE WORD...: runs the words as a shell line, as labuser in $WORK, with the fresh ibtune on PATH. The umask is for
# a lab that root did not start, in which labuser does not own the files that it makes.
on() {
    timeout "${DEADLINE:-400}" "$ROOT/tests/lab/softroce" on "$1" \
        "cd $WORK; umask 0; export PATH=$WORK/bin:\$PATH IBTUNE_DB=$IBTUNE_DB; ${*:2}" </dev/null
}

as_root() {
    AS=root on "$@"
}

ibtune() {
    on 1 ibtune "${@@Q}"
}

# port_counter NODE NAME, such as sent_pkts
port_counter() {
    on "$1" cat "$LAB_PORT/hw_counters/$2"
}

# The most that the node can have sent by RDMA since it started: no packet carries over 4096 bytes.
rdma_bytes_sent() {
    local packets
    packets=$(port_counter "$1" sent_pkts) && echo $((packets * 4096))
}

# two_rank_launcher PREFIX: a plain mpirun with a rank on each node.
two_rank_launcher() {
    if [[ $1 == "$INTEL_MPI" ]]; then
        echo "$1/bin/mpirun -hosts node1,node2 -ppn 1 -n 2"
    else
        echo "$1/bin/mpirun -H node1,node2 -n 2"
    fi
}

# run_other_program PREFIX PREPARATION: a shell line, then a plain mpirun with a rank on each node. Sets output, with
# standard error in it, and RDMA_BYTES for the node that sent less.
run_other_program() {
    local before1 before2 sent1 sent2
    before1=$(rdma_bytes_sent 1)
    before2=$(rdma_bytes_sent 2)
    run -0 on 1 "$2 && timeout 90 $(two_rank_launcher "$1") $WORK/other-program"
    sent1=$(($(rdma_bytes_sent 1) - before1))
    sent2=$(($(rdma_bytes_sent 2) - before2))
    RDMA_BYTES=$((sent1 < sent2 ? sent1 : sent2))
}

# Takes the same arguments. The program's one line must be all that is printed, so a warning fails too.
assert_other_program_uses_rdma() {
    run_other_program "$@"
    # shellcheck disable=SC2154 # bats' run sets it
    [[ $output == "$OTHER_PROGRAM_LINE" ]] && ((RDMA_BYTES >= OTHER_PROGRAM_BYTES)) && return
    printf 'RDMA carried at most %s of %s bytes, and it printed:\n%s\n' "$RDMA_BYTES" "$OTHER_PROGRAM_BYTES" "$output" >&2
    return 1
}

# Likewise. Setting up connections that are then given up may send a few packets.
assert_other_program_uses_tcp() {
    run_other_program "$@"
    assert_contains "$output" "$OTHER_PROGRAM_LINE"
    ((RDMA_BYTES < OTHER_PROGRAM_BYTES / 10))
}

# Leaves out the shared ssh connections, which the lab's ssh configuration keeps open on purpose.
labuser_processes() {
    as_root "$1" "ps -u labuser -o pid=,stat=,args= | awk '\$2 !~ /^Z/ && \$3 != \"sshd:\" && \$NF != \"[mux]\"'"
}

assert_no_process_left() {
    local node left deadline=$((SECONDS + 5))
    for node in 1 2; do
        while left=$(labuser_processes $node) || return; [[ $left ]]; do
            if ((SECONDS > deadline)); then
                printf 'left on node%s:\n%s\n' $node "$left" >&2
                return 1
            fi
            sleep 0.5
        done
    done
}

# inject_fault NODE DO UNDO: both are shell lines for root.
inject_fault() {
    echo "$1 $3" >>"$WORK/faults"
    as_root "$1" "set -e; $2"
}

undo_faults() {
    local node undo status=0
    [[ -f $WORK/faults ]] || return 0
    while read -r node undo; do
        as_root "$node" "$undo" || status=1
    done < <(tac "$WORK/faults")
    rm "$WORK/faults"
    return $status
}

# Both devices advertise shared receive queues, and refuse to create one.
inject_no_srq() {
    local node
    cc -shared -fPIC -o "$WORK/limit-device.so" "$ROOT/tests/lab/limit-device.c"
    for node in 1 2; do
        inject_fault $node "install limit-device.so /run/; echo /run/limit-device.so >/etc/ld.so.preload" \
            "rm -f /etc/ld.so.preload"
    done
}

# Logins inherit the limit from sshd, which is process 1. The shared ssh connections are older logins, so they must go.
memlock_command() {
    echo "prlimit --pid 1 --memlock=$1:$1 && for socket in /home/labuser/.ssh/node?; do" \
        "test ! -S \$socket || ssh -q -S \$socket -O exit labuser@localhost; done"
}

# inject_memlock [BYTES]: on both nodes; 8 MiB unless told. Root ignores the limit.
inject_memlock() {
    local node
    for node in 1 2; do
        inject_fault $node "$(memlock_command "${1:-8388608}")" "$(memlock_command unlimited)"
    done
}

attach_device_command() {
    echo "rdma link delete rxe0; rdma link add rxe0 type rxe netdev $1 && chmod 666 /dev/infiniband/uverbs*"
}

# inject_port_down NODE: moves the device to an interface without a link, so that ssh still works.
inject_port_down() {
    inject_fault "$1" "modprobe -d $LAB/kernel dummy numdummies=1; $(attach_device_command dummy0)" \
        "$(attach_device_command eth1) && ip link delete dummy0 && rmmod dummy"
}

# add_device_command NODE INTERFACE: a second RDMA device, as a shell line for root.
add_device_command() {
    echo "ip addr add 203.0.113.$1/24 dev $2; ip link set $2 up; rdma link add rxe1 type rxe netdev $2;" \
        "chmod 666 /dev/infiniband/uverbs*"
}

# An active second port on each node, with no wire between them.
inject_unwired_rail() {
    local node
    for node in 1 2; do
        inject_fault $node "modprobe -d $LAB/kernel dummy numdummies=1; $(add_device_command $node dummy0)" \
            "rdma link delete rxe1; ip link delete dummy0 && rmmod dummy"
    done
}

# A second port on each node that works, through a tunnel on the same wire. It reports the least rate.
inject_second_rail() {
    local node
    for node in 1 2; do
        inject_fault $node "modprobe -d $LAB/kernel ip_gre;
            ip link add rail1 type gretap local 192.0.2.$node remote 192.0.2.$((3 - node));
            $(add_device_command $node rail1)" "rdma link delete rxe1; ip link delete rail1; rmmod ip_gre"
    done
}

# inject_link_errors NODE: the driver has no error counters, so the port gets one that counts each packet received.
inject_link_errors() {
    inject_fault "$1" "mkdir -p /run/real-port /run/port/counters; mount --bind $LAB_PORT /run/real-port;
        mount --make-private /run/real-port; ln -s /run/real-port/* /run/port/;
        ln -s /run/real-port/hw_counters/rcvd_pkts /run/port/counters/port_rcv_errors; mount --bind /run/port $LAB_PORT" \
        "umount $LAB_PORT /run/real-port && rm -r /run/port && rmdir /run/real-port"
}
