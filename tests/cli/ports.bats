#!/usr/bin/env bats
# The choice among a node's ports, from rules.
# shellcheck disable=SC2016 # jq expands its own variables
load helpers

# node HOST PORT...: each port is DEVICE/NUMBER/LINK/GBPS, and then /down if it is.
node() {
    jq -n '{host: $ARGS.positional[0], kernel: "5.14", cores: 16, ram_bytes: 137438953472, memlock_bytes: "unlimited",
        devices: [$ARGS.positional[1:] | map(split("/")) | group_by(.[0])[] |
            {name: .[0][0], driver: "mlx5", vendor_id: 713, part_id: 4123, srq: 1, ports: map(
                {number: (.[1] | tonumber), link_layer: {ib: "InfiniBand", eth: "Ethernet"}[.[2]],
                 rate_mbps: (1000 * (.[3] | tonumber)), state: (.[4] // "active"), active_mtu: 4096})}]}' \
        --args "$@" >>nodes
    jq --slurp '{nodes: .}' nodes >nodes.json
}

advise() {
    run -0 --separate-stderr ibtune advise --json --from nodes.json --ranks 32 --ppn 16 --mpi "$1"
}

# assert_ports NAME VALUE: that is the one setting that names ports, and there is no complaint.
assert_ports() {
    assert_json '.results[0].settings | with_entries(select(.key | test("_if_|_DEVICE[S_]|NIC$"))) == {($name): $value}' \
        --arg name "$1" --arg value "$2"
    assert_json 'all(.findings[]; .id != "ports-not-chosen")'
}

# assert_no_ports [REASON]: without a reason, there is no finding either.
assert_no_ports() {
    assert_json '.results[0].settings | all(keys[]; test("_if_|_DEVICE[S_]|NIC$|ADAPTER|DAPL_PROVIDER") | not)'
    assert_json '[.findings[] | select(.id == "ports-not-chosen") | .message | contains($why)] ==
        if $why == "" then [] else [true] end' --arg why "${1:-}"
}

@test "ports: equal rails, and ports that are down, need no setting" {
    node a mlx5_0/1/ib/200 mlx5_1/1/ib/100 mlx5_2/1/eth/100/down
    for mpi in openmpi-3.1.6 openmpi-5.0.5 intelmpi-2021.17 intelmpi-2018.4; do
        advise $mpi
        assert_no_ports
    done
}

@test "ports: every InfiniBand rail is kept, and Ethernet and a slow port are not" {
    node a mlx5_0/1/eth/200 mlx5_1/1/ib/200 mlx5_2/1/ib/200 mlx5_3/1/ib/40
    advise openmpi-3.1.6
    assert_ports btl_openib_if_include mlx5_1:1,mlx5_2:1
    for mpi in openmpi-5.0.5 intelmpi-2021.17; do
        advise $mpi
        assert_ports UCX_NET_DEVICES mlx5_1:1,mlx5_2:1
    done
    FI_PROVIDER=psm3 advise intelmpi-2021.17
    assert_ports PSM3_NIC '!(mlx5_0|mlx5_3)'
    FI_PROVIDER=psm3 advise intelmpi-2021.3
    assert_no_ports "this release"
    FI_PROVIDER=verbs advise intelmpi-2021.17
    assert_no_ports "takes one name"
    advise intelmpi-2018.4
    assert_no_ports "a host that lacks it"
    I_MPI_FABRICS=shm:dapl advise intelmpi-2018.4
    assert_no_ports dat.conf
    advise openmpi-1.2.9
    assert_no_ports "this version"
}

@test "ports: psm3 leaves a slower adapter out by itself, and verbs is told" {
    node a mlx5_0/1/eth/25 mlx5_1/1/eth/100
    FI_PROVIDER=psm3 advise intelmpi-2021.17
    assert_no_ports
    FI_PROVIDER=verbs advise intelmpi-2021.17
    assert_ports FI_VERBS_DEVICE_NAME mlx5_1
}

@test "ports: what names whole adapters cannot part the two ports of one" {
    node a mlx5_0/1/eth/100 mlx5_0/2/ib/100
    advise openmpi-3.1.6
    assert_ports btl_openib_if_include mlx5_0:2
    FI_PROVIDER=psm3 advise intelmpi-2021.17
    assert_no_ports "both kinds"
    FI_PROVIDER=verbs advise intelmpi-2021.17
    assert_no_ports "begins with mlx5_0"
}

@test "ports: a user's own choice wins, in any of its forms" {
    node a mlx5_0/1/ib/100 mlx5_1/1/eth/100
    OMPI_MCA_btl_openib_if_exclude=mlx5_0 advise openmpi-3.1.6
    assert_no_ports
    OMPI_MCA_btl_openib_ipaddr_include=192.0.2.0/24 advise openmpi-3.1.6
    assert_no_ports
    UCX_NET_DEVICES=all advise openmpi-5.0.5
    assert_no_ports
    FI_PROVIDER=verbs FI_VERBS_IFACE=ib advise intelmpi-2021.17
    assert_no_ports
    I_MPI_OFA_ADAPTER_NAME=mlx5_0 advise intelmpi-2018.4
    assert_no_ports
}

@test "ports: names that are swapped within one class stop the choice, also from the database" {
    node a mlx5_0/1/ib/100 mlx5_1/1/eth/100
    node b mlx5_0/1/eth/100 mlx5_1/1/ib/100
    advise openmpi-3.1.6
    assert_no_ports "mlx5_1:1 is a port to avoid on a, and one to use on b"
    run -0 ibtune probe --from nodes.json
    run -0 --separate-stderr ibtune advise --json --ranks 32 --ppn 16 --mpi openmpi-5.0.5
    assert_no_ports "to use on b"
}

@test "ports: names that differ without a clash suit openib, and not a UCX that would miss them" {
    node a mlx5_0/1/ib/100
    node b ibp3s0/1/ib/100 rocep4s0/1/eth/100
    advise openmpi-3.1.6
    assert_json '.results[0].settings | .btl_openib_if_include == "mlx5_0:1,ibp3s0:1" and .btl_openib_warn_nonexistent_if == "0"'
    advise openmpi-5.0.5
    assert_no_ports "some nodes have no active mlx5_0:1"
}

@test "ports: Ethernet that is far faster than the InfiniBand beside it is not ruled out" {
    node a mlx5_0/1/ib/100 mlx5_1/1/eth/400
    advise openmpi-5.0.5
    assert_no_ports "either may be"
}

@test "ports: a name that a list cannot hold is not written" {
    node a 'mlx5_0,x/1/ib/100' mlx5_1/1/eth/100
    advise openmpi-5.0.5
    assert_no_ports "no name"
}

@test "ports: classes that a job may span get one choice, or none" {
    node a mlx5_0/1/ib/100 mlx5_1/1/eth/100
    node b mlx5_0/1/ib/200
    advise openmpi-5.0.5
    assert_ports UCX_NET_DEVICES mlx5_0:1
    node c mlx5_1/1/ib/56
    advise openmpi-3.1.6
    assert_no_ports "one to use on c"
}
