<?xml version="1.0"?>
<!-- The error counters of a port. Only those of a faulty link void a trial: the others also grow under load. -->
<rules>
  <link-error id="symbol_error" severity="warning" limit="10" voids-at="5">
    Reseat or replace the cable.
  </link-error>
  <link-error id="link_error_recovery" severity="warning" limit="10" voids-at="1">
    Reseat or replace the cable.
  </link-error>
  <link-error id="port_rcv_errors" severity="warning" limit="10" voids-at="1">
    Reseat or replace the cable.
  </link-error>
  <link-error id="local_link_integrity_errors" severity="warning" limit="10" voids-at="1">
    Reseat or replace the cable.
  </link-error>
  <link-error id="excessive_buffer_overrun_errors" severity="warning" limit="10" voids-at="1">
    Check the cable, and that both ends agree on the MTU.
  </link-error>
  <link-error id="link_downed" severity="note" limit="10" voids-at="1">
    Reboots count too; if they do not explain it, replace the cable.
  </link-error>
  <link-error id="port_rcv_remote_physical_errors" severity="note" limit="100" voids-at="1">
    The bad link is further off: find it with ibqueryerrors.
  </link-error>
  <link-error id="port_rcv_switch_relay_errors" severity="note" limit="100">
    Look for routing faults in the subnet manager's log.
  </link-error>
  <link-error id="port_xmit_discards" severity="note" limit="100">
    Look for congestion, or for a port that was down.
  </link-error>
  <link-error id="port_xmit_constraint_errors" severity="note" limit="100">
    Check the partition keys.
  </link-error>
  <link-error id="port_rcv_constraint_errors" severity="note" limit="100">
    Check the partition keys.
  </link-error>
</rules>
