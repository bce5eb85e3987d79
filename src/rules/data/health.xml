<?xml version="1.0"?>
<!-- What can be wrong with a node, whatever the library. -->
<rules>
  <let id="limits-conf">put '* soft memlock unlimited' and '* hard memlock unlimited' in /etc/security/limits.conf</let>
  <let id="memlock-cure">
    <case when="node/@launcher = 'slurm'">
      On every node put LimitMEMLOCK=infinity in a systemd drop-in for slurmd, and restart it. Set
      PropagateResourceLimitsExcept=MEMLOCK in slurm.conf, or jobs take the limit of the shell that submits them.
    </case>
    <case when="node/@launcher = 'gridengine'">Add H_MEMORYLOCKED=infinity to execd_params, with qconf -mconf.</case>
    <case when="node/@launcher = 'pbs'">
      Jobs take the limit of pbs_mom: on every node put 'ulimit -l unlimited' in its start script, or
      LimitMEMLOCK=infinity in its systemd unit, and restart it.
    </case>
    <case when="node/@launcher = 'systemd'">
      Put LimitMEMLOCK=infinity in a drop-in for the systemd service that starts the jobs, and restart it. Services do
      not read limits.conf.
    </case>
    <case when="node/@launcher = 'login'">
      On every node {$limits-conf}, and log in again; sshd needs 'UsePAM yes'. Batch jobs have limits of their own, so
      probe inside one too.
    </case>
    <case>
      Allow users to lock memory on every node: {$limits-conf}, and LimitMEMLOCK=infinity in the systemd unit of the
      batch system's daemon. Then tune again.
    </case>
  </let>

  <check id="adapter-missing" severity="warning" when="not(node/device) and usual/@has_adapter = 1">
    <message>No RDMA adapter shows here, and most nodes have one.</message>
    <fix>If lspci lists it, load its driver and read the kernel log. If not, reseat the card.</fix>
  </check>

  <check id="port-down" severity="error" when="node/device/port/@state and not(port) and not(node/device/port[@state = 'init'])">
    <message>
      No port is active: port {node/device/port/@number} of {node/device/@name} is {node/device/port/@state}.
    </message>
    <fix>
      Check the cable and the switch port. {if(node/device/port/@link_layer = 'Ethernet',
      'Bring the network interface up (ip link set NAME up).', 'ibstat shows the state of the link.')}
    </fix>
  </check>

  <check id="no-subnet-manager" severity="error" when="not(port) and node/device/port[@state = 'init']">
    <message>
      Port {node/device/port[@state = 'init']/@number} of {node/device[port/@state = 'init']/@name} has a link, but no
      subnet manager has configured it.
    </message>
    <fix>Start one on the switch, or start opensm on one node.</fix>
  </check>

  <let id="unmanaged" select="node/device/port[@state = 'init']"/>
  <check id="no-subnet-manager-on-other-port" finding="no-subnet-manager" severity="warning" when="port and $unmanaged">
    <message>
      Port {$unmanaged/@number} of {$unmanaged/../@name} has a link, but no subnet manager has configured it, so MPI
      cannot use it.
    </message>
    <fix>Each separate fabric needs one: start it on the switch, or start opensm for that port (opensm -g GUID).</fix>
  </check>

  <let id="active" select="node/device/port[@state = 'active']"/>
  <let id="any-down" select="node/device/port[@state = 'down']"/>
  <let id="usually-up" select="$any-down[contains(/facts/usual/@ports, concat(' ', ../@name, ':', @number, '='))]"/>
  <let id="down" select="$usually-up | $any-down[not($usually-up)]"/>
  <check id="other-port-down" finding="port-down" severity="warning"
         when="$down and count($active | $unmanaged) &lt; usual/@active_ports">
    <message>
      Port {$down/@number} of {$down/../@name} is down. Most nodes with these adapters have
      {usual/@active_ports} active ports, and this has {count($active)}.
    </message>
    <fix>Check the cable and the switch port.</fix>
  </check>

  <!-- One lane is what an InfiniBand link falls back to, so that needs no peer to compare with. -->
  <let id="rails" select="$active[(@link_layer = 'Ethernet') = (/facts/port/@link_layer = 'Ethernet')]"/>
  <let id="narrow" select="$rails[@link_layer = 'InfiniBand'][@lanes = 1 or @lanes &lt; /facts/usual/@lanes]"/>
  <check id="link-narrow" severity="warning" when="$narrow">
    <message>
      The link of port {$narrow/@number} of {$narrow/../@name} is only {$narrow/@lanes}X wide{if(usual/@lanes &gt;
      $narrow/@lanes, concat(', and most with this adapter are ', usual/@lanes, 'X'), '')}.
    </message>
    <fix>Reseat or replace the cable. ibportstate shows which widths each end allows.</fix>
  </check>

  <let id="speed-cure">Check that the cable is rated for the higher speed and is well seated, and that the switch port allows it.</let>
  <let id="slow" select="$rails[@rate_mbps &lt; /facts/usual/@rate_mbps]"/>
  <check id="link-slow" severity="warning" when="$slow and not($narrow)">
    <message>
      Port {$slow/@number} of {$slow/../@name} runs at {string($slow/@rate_mbps div 1000)} Gb/s, and most with this
      adapter at {string(usual/@rate_mbps div 1000)} Gb/s.
    </message>
    <fix select="$speed-cure"/>
  </check>

  <!-- Where ports differ by design, one can drop to the rate of another. -->
  <let id="slower" select="$active[@rate_mbps &lt; number(substring-before(substring-after(/facts/usual/@ports,
                           concat(' ', ../@name, ':', @number, '=')), ' '))]"/>
  <check id="one-link-slow" finding="link-slow" severity="warning"
         when="$slower and not($slow or $narrow) and sum($active/@rate_mbps) &lt; usual/@total_mbps">
    <message>
      Port {$slower/@number} of {$slower/../@name} runs at {string($slower/@rate_mbps div 1000)} Gb/s, which is less than
      on most nodes with these adapters.
    </message>
    <fix select="$speed-cure"/>
  </check>

  <check id="mtu-mismatch" severity="warning" when="port/@active_mtu != usual/@active_mtu">
    <message>
      Port {port/@number} of {device/@name} has an MTU of {port/@active_mtu}, and most nodes have {usual/@active_mtu}.
    </message>
    <fix>
      <case when="$ethernet">Give the network interfaces and the switch ports one MTU (ip link set NAME mtu 9000).</case>
      <case when="port/@max_mtu &lt; usual/@active_mtu">
        This adapter can do no more. Keep jobs from spanning both kinds of node, or give them the smaller MTU.
      </case>
      <case>Check the MTU of the switch port, and that of the partition in the subnet manager's partitions.conf.</case>
    </fix>
  </check>

  <!-- Every active card like the rail's. ibstat prints 2.5.0 where ibv_devinfo prints 2.5.000. -->
  <let id="twins" select="node/device[@name = /facts/device/@name or (port/@state = 'active' and
                          @part_id = /facts/device/@part_id and string(@board_id) = string(/facts/device/@board_id))]"/>
  <let id="odd-firmware" select="$twins[@firmware != /facts/usual/@firmware][not(
                                 matches(concat(@firmware, /facts/usual/@firmware), '^[0-9.]+$') and
                                 version-in(string(@firmware), string(/facts/usual/@firmware)) and
                                 version-in(string(/facts/usual/@firmware), string(@firmware)))]"/>
  <check id="firmware-mixed" severity="warning" when="$odd-firmware">
    <message>{$odd-firmware/@name} has firmware {$odd-firmware/@firmware}, and most of these adapters have {usual/@firmware}.</message>
    <fix>Bring all of them to one version with the vendor's tool, such as mlxfwmanager or mstflint.</fix>
  </check>

  <!-- Both without their line codes, in Mb/s. ibstat names no speed, and up to 40 Gb/s it is at best QDR. -->
  <let id="coded" select="matches(string(port/@speed), '^[SDQ]DR$') or
                          (not(port/@speed or $ethernet) and port/@rate_mbps &lt;= 40000)"/>
  <let id="pcie-rate" select="device/@pcie_mts * device/@pcie_lanes * if(device/@pcie_mts &lt;= 5000, 0.8, 128 div 130)"/>
  <let id="port-rate" select="port/@rate_mbps * if($coded, 0.8, 1)"/>
  <check id="pcie-slow" severity="warning" when="$pcie-rate &lt; $port-rate">
    <message>
      The PCIe path to {device/@name} is {string(device/@pcie_mts div 1000)} GT/s x{device/@pcie_lanes}, which carries at
      most {$pcie-rate div 1000} Gb/s, and its port {$port-rate div 1000} Gb/s.
    </message>
    <fix>
      <case when="device/@pcie_mts &lt; device/@pcie_max_mts or device/@pcie_lanes &lt; device/@pcie_max_lanes">
        The card can do {string(device/@pcie_max_mts div 1000)} GT/s x{device/@pcie_max_lanes}. Reseat it or move it to
        such a slot, and check the slot's settings in the BIOS.
      </case>
      <case>Unless the card has a second PCIe link, expect no more than that from it.</case>
    </fix>
  </check>

  <check id="mtt-small" severity="warning" when="device/@registrable_bytes &lt; node/@ram_bytes">
    <message>
      The translation table of {device/@name} can register {bytes(device/@registrable_bytes)}, which is less than the
      node's RAM. Jobs that register more fail or hang.
    </message>
    <fix>
      In /etc/modprobe.d, raise {if($driver = 'mthca', 'num_mtt of ib_mthca', 'log_num_mtt of mlx4_core')} or its
      log_mtts_per_seg until the table covers twice the RAM, and reload the driver.
    </fix>
  </check>

  <!-- Ports that have different subnet managers are surely on separate fabrics. -->
  <let id="on-default-prefix" select="$active[@link_layer = 'InfiniBand'][gid/@default_prefix = 1]"/>
  <check id="default-subnet-prefix" when="count($on-default-prefix) &gt; 1"
         severity="{if($on-default-prefix/@sm_lid != $on-default-prefix/@sm_lid, 'warning', 'note')}">
    <message>
      {count($on-default-prefix)} active ports have the default subnet prefix, fe80::, so MPI takes them to be on one
      fabric. If they are not, it pairs ports that cannot reach each other.
    </message>
    <fix>Give each separate fabric its own subnet_prefix in opensm.conf, and restart its subnet manager.</fix>
  </check>

  <let id="roce" select="port/@link_layer = 'Ethernet' and not(device/@transport = 'iWARP')"/>
  <check id="roce-gid" severity="warning" when="$roce and port/gid/@default_prefix = 1">
    <message>
      The best GID of port {port/@number} of {device/@name}, number {port/@gid_index}, is link-local: it cannot be
      routed, and the RDMA connection manager needs an IP address.
    </message>
    <fix>Give {known(port/gid/@netdev, "the port's network interface")} an IP address.</fix>
  </check>

  <check id="roce-version" finding="roce-gid" severity="warning" when="$roce and port/gid/@type != usual/@gid_type">
    <message>
      The best GID of port {port/@number} of {device/@name} is of type {port/gid/@type}, and that of most nodes is
      {usual/@gid_type}. The two cannot talk to each other.
    </message>
    <fix>Enable one RoCE version on all nodes, or choose on each a GID of a type that all have.</fix>
  </check>

  <check id="verbs-unusable" severity="error" needs="device/@verbs_failure">
    <message>{device/@name} has an active port, but verbs cannot use it: {device/@verbs_failure}</message>
    <fix>Install the adapter's verbs provider (ibverbs-providers), load ib_uverbs, and let users open /dev/infiniband.</fix>
  </check>

  <check id="memlock-low" severity="warning" needs="node/device/@name node/@memlock_bytes"
         when="node/@memlock_bytes &lt; known(node/@ram_bytes div node/@cores, $GiB)">
    <message>
      A process may lock only {bytes(node/@memlock_bytes)} of memory (ulimit -l), and RDMA needs more. MPI with its
      default settings can hang, fail or fall back to TCP.
    </message>
    <fix select="$memlock-cure"/>
  </check>

  <check id="probed-as-root" severity="note" when="node/device and node/@memlock_exempt = 1">
    <message>Root is exempt from the memlock limit, so this run does not show what users' jobs may lock.</message>
    <fix>Run ibtune as an ordinary user.</fix>
  </check>

  <check id="no-srq" severity="note" when="device/@srq = 0">
    <message>{device/@name} refuses to create a shared receive queue, so only per-peer queues can be used.</message>
    <fix>Newer firmware may add them. Per-peer queues take memory for every peer, which limits the size of a job.</fix>
  </check>

  <check id="native-interface" severity="note" needs="device/adapter/@native">
    <message>
      {device/adapter/@id} is built for {device/adapter/@native}, and ibtune tunes only what runs on verbs.
    </message>
    <fix>Prefer an MPI library that uses {device/adapter/@native}.</fix>
  </check>
</rules>
