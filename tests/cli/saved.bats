#!/usr/bin/env bats
# --from with pasted text, and --sysroot.
# shellcheck disable=SC2016,SC2154 # jq expands its own variables; bats' run sets stderr
load helpers

DEVINFO=$ROOT/tests/data/connectx-6.txt

devices_in() {
    ibtune probe --json --from "$@" | jq -c '[.nodes[].devices]'
}

# put FILE TEXT
put() {
    mkdir -p "${1%/*}"
    echo "$2" >"$1"
}

@test "saved text: every way of pasting gives the same facts" {
    local plain
    plain=$(devices_in "$DEVINFO")
    assert_contains "$plain" '"model":"ConnectX-6"' '"rate_mbps":200000' '"board_id":"MT_0000000223"' '"xrc":1'
    sed 's/^/> > /' "$DEVINFO" >quoted
    sed 's/^/Jo> /' "$DEVINFO" >initialled
    expand "$DEVINFO" | fold -sw 45 | sed 's/^/> /' >wrapped
    tr '\n' ' ' <quoted >joined
    sed 's/^\t*//' "$DEVINFO" | tr -d '\n' >glued
    sed '1s/^/\xef\xbb\xbf/; s/$/\r/' "$DEVINFO" >windows
    sed 's/\t/\xc2\xa0\&nbsp;/g; s/^/\&gt; /; s/$/<br>/' "$DEVINFO" >web
    sed 's/state/\x1b[01;31m&\x1b[m/' "$DEVINFO" >coloured
    sed 's/^/n1: /' "$DEVINFO" | tr '\n' ' ' >pdsh-joined
    sed 's/\t/\&#194;\&#xA0;/g; s/: */:\n/; s/^/<span class="q">/; s/PORT_ACTIVE/<b>&<\/b>/' "$DEVINFO" >archive
    sed 's/\t/??/g' "$DEVINFO" >pipermail
    sed 's/\t/=C2=A0/g' "$DEVINFO" >mail
    sed 's/_/\\_/g' "$DEVINFO" >markdown
    sed 's/:\t/ : /; s/[a-z]/\u&/' "$DEVINFO" >retyped
    { cat "$DEVINFO" && echo 'Before, it had port: 1 state: PORT_DOWN (1). Firmware version: 9.9 is out.'; } >recalled
    cat "$DEVINFO" quoted >twice
    { echo 'Hi, the state: odd. Local port: 2' && cat "$DEVINFO" && echo 'Once it said state: PORT_DOWN (1).'; } >prose
    for form in *; do
        echo "$form"
        [[ $(devices_in - <"$form") == "$plain" ]]
    done
}

@test "saved text: what probe wrote of it can be read again" {
    echo '5e:00.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]' >lspci
    ibtune probe --json --from "$DEVINFO" lspci >saved.json
    [[ $(devices_in saved.json) == "$(devices_in "$DEVINFO" lspci)" ]]
    run -2 --separate-stderr ibtune probe --from - < <(echo '$ ibtune probe --json' && cat saved.json)
    assert_one_message "text around its JSON"
}

@test "saved text: plain lspci gives its PCIe link only to the adapter that it names" {
    local case
    for case in '4 Infiniband controller: Mellanox Technologies MT28908 Family [ConnectX-6]' \
        'null Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]' \
        'null Ethernet controller: Broadcom Inc. BCM57414 NetXtreme-E RDMA Ethernet Controller'; do
        { cat "$DEVINFO" && printf '5e:00.0 %s\n\tLnkSta: Speed 8GT/s, Width x4\n' "${case#* }"; } >both
        run --separate-stderr ibtune probe --json --from both
        assert_json ".nodes[0].devices[0] | .model == \"ConnectX-6\" and .pcie_lanes == ${case%% *}"
    done
}

@test "saved text: a device without a part ID takes the PCIe link along with the model, but no Ethernet adapter's" {
    local case
    for case in '4 Infiniband controller [0207]: Mellanox Technologies MT28908 Family [15b3:101b]' \
        '4 Fabric controller: Intel Corporation Omni-Path HFI Silicon 100 Series' \
        'null Ethernet controller [0200]: Intel Corporation E810-C [8086:1592]'; do
        printf '%s\n' "Infiniband device 'hca0' port 1 status:" 'state: 4: ACTIVE' 'rate: 100 Gb/sec (4X EDR)' \
            "5e:00.0 ${case#* }" 'LnkSta: Speed 8GT/s, Width x4' >both
        run --separate-stderr ibtune probe --json --from both
        assert_json ".nodes[0].devices[0].pcie_lanes == ${case%% *}"
    done
}

@test "saved text: hosts are stored, and one that failed is named" {
    { sed 's/.*/n1: &\nn2: &/' "$DEVINFO" && echo 'pdsh@head: n3: ssh exited with exit code 255'; } >pdsh
    run -0 --separate-stderr ibtune probe --json --from pdsh
    assert_json '.findings | any(.id == "node-unread" and .subject == "n3")'
    assert_sql 'SELECT group_concat(host) FROM nodes' n1,n2
    run -0 --separate-stderr ibtune advise --from pdsh --mpi openmpi-1.6.5 --ranks 32 --ppn 16
    assert_contains "$stderr" n3
}

@test "saved text: an adapter is named from whatever shows it" {
    local text model
    while IFS='|' read -r text model; do
        run -0 --separate-stderr ibtune probe --json --from - <<<"$text"
        assert_json '[.nodes[].devices[].model] == [$model]' --argjson model "$model"
    done <<'END'
vendor_part_id: 4119|"ConnectX-5"
CA type: MT4103|"ConnectX-3 Pro"
CA 'ib0' CA type: InfiniPath_QMH7342|"TrueScale"
CA 'hfi1_0' CA type: Number of ports: 1|"Omni-Path HFI 100"
hca_id: rxe0 vendor_id: 0x0000 vendor_part_id: 0|"Soft-RoCE"
81:00.0 Network controller: Mellanox Technologies MT27520 Family [ConnectX-3 Pro]|"ConnectX-3 Pro"
81:00.2 Ethernet controller: Mellanox Technologies ConnectX Family mlx5Gen Virtual Function|"ConnectX VF"
81:00.0 Ethernet controller: Mellanox Technologies MT27710 [ConnectX-4 Lx Programmable] EN|"ConnectX-4 Lx"
0000:81:00.0 0207: 15b3:1021|"ConnectX-7"
81:00.0 Infiniband controller: Mellanox Technologies Device 101b|"ConnectX-6"
hca_id: new_0 vendor_id: 0xabcd vendor_part_id: 4119|null
vendor_part_id: 60001|null
hca_id: mlx5_0 vendor_id: 0x02c9 vendor_part_id: 4199|"ConnectX mlx5 family"
hca_id: mthca0 vendor_id: 0xabcd vendor_part_id: 25204|"InfiniHost III Lx"
Infiniband device 'mlx4_0' port 1 status: state: 4: ACTIVE|"ConnectX mlx4 family"
00:06.0 Ethernet controller: Amazon.com, Inc. Device efa1|"AWS EFA"
END
}

@test "saved text: advice needs no port state, and heeds a refused SRQ" {
    local options=(--from ticket --mpi openmpi-1.6.5 --ranks 64 --ppn 8)
    echo '0b:00.0 InfiniBand: Mellanox Technologies MT26428 [ConnectX VPI PCIe 2.0 5GT/s] (rev b0)' >ticket
    ibtune emit --out before "${options[@]}"
    grep -E '^vendor_id = .*,0x2c9,' before/openmpi-1.6.5/mca-btl-openib-device-params.ini
    printf '  Function: ibv_create_srq()\n  Error: Function not implemented\n' >>ticket
    run -0 --separate-stderr ibtune advise --json "${options[@]}"
    assert_json '.results[0].settings.btl_openib_receive_queues | test("^P,[^SX]*$")'
}

@test "saved text: an unknown adapter gets advice" {
    sed 's/0x02c9/0xabcd/; s/mlx5_0/new_0/' "$DEVINFO" >ticket
    run -0 --separate-stderr ibtune advise --json --from ticket --mpi openmpi-1.6.5 --ranks 64 --ppn 8
    assert_json '.results[0].settings.btl_openib_receive_queues | test("^P,[^SX]*$")'
}

@test "saved text: what is too large, binary or about something else is refused" {
    truncate -s 257M large
    run -2 --separate-stderr ibtune probe --from large
    assert_one_message large "256 MiB"
    iconv -t UTF-16 "$DEVINFO" >wide
    run -2 --separate-stderr ibtune probe --from wide
    assert_one_message wide UTF-8
    run -2 --separate-stderr ibtune probe --from - <<<"a[1-99999]: CA 'x' b[1-99999]: CA 'x'"
    assert_one_message "100000 hosts"
    run -2 --separate-stderr ibtune probe --from - <<<'00:1f.2 SATA controller: Some Vendor'
    assert_one_message "no RDMA adapter" ibv_devinfo
}

@test "saved text: JSON with a state or a name that the probe never writes is refused" {
    jq '.nodes[0].devices[0].ports[0].state = "ACTIVE"' "$ROOT/tests/data/connectx-3.json" >edited
    run -2 --separate-stderr ibtune probe --from edited
    assert_one_message ACTIVE "armed active"
    jq '.nodes[0].devices[0].name = ""' "$ROOT/tests/data/connectx-3.json" >edited
    run -2 --separate-stderr ibtune probe --from edited
    assert_one_message 'without a "name"'
}

@test "--sysroot reads the copy and nothing of this host" {
    local device=copy/sys/class/infiniband/ibp3s0
    put $device/fw_ver 16.35.2000
    put $device/device/vendor 0x15b3
    put $device/device/device 0x1017
    put $device/ports/1/state '4: ACTIVE'
    put $device/ports/1/link_layer InfiniBand
    put $device/ports/1/lid 0x1a
    put $device/ports/1/rate '100 Gb/sec (4X EDR)'
    put copy/proc/sys/kernel/hostname far
    run -0 --separate-stderr ibtune probe --json --sysroot copy
    assert_json '.nodes[0] | .host == "far" and .ram_bytes == null and .memlock_bytes == null'
    assert_json '.nodes[0].devices[0] | .model == "ConnectX-5" and .firmware == "16.35.2000" and .max_qp == null'
    assert_json '.nodes[0].devices[0].ports[0] | .state == "active" and .lid == 26 and .rate_mbps == 100000'
    ln -s ../../devices/uncopied copy/sys/class/infiniband/mlx5_1
    run -2 --separate-stderr ibtune probe --sysroot copy
    assert_one_message mlx5_1 links
    run -2 --separate-stderr ibtune probe --sysroot copy/sys
    assert_one_message "holds sys/"
}

@test "saved JSON: a host that is listed twice is refused, so that it cannot meet an expected count" {
    jq '.nodes += .nodes' "$ROOT/tests/data/connectx-3.json" >twice.json
    run -2 ibtune probe --from twice.json --expect nodes=2
    assert_contains "$output" "'node01' is listed twice"
}
