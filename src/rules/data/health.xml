<?xml version="1.0"?>
<!-- What can be wrong with a node, whatever the library. -->
<rules>
  <let id="memlock-cure">
    Allow users to lock memory on every node: put '* soft memlock unlimited' and '* hard memlock unlimited' in
    /etc/security/limits.conf, and LimitMEMLOCK=infinity in the systemd unit of the batch system's daemon. Then tune
    again.
  </let>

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
