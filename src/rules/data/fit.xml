<?xml version="1.0"?>
<!-- Whether a job fits, for every transport that pins memory. -->
<rules transport="openib ucx mlx psm3 verbs dapl ofa">
  <check id="job-does-not-fit" severity="error" when="$unbearable">
    <message>
      With {$job}, each rank would pin {bytes($pinned)} for its queues even at the smallest settings, and
      {if($pinning-is-limited, concat('may pin only ', bytes($pinnable)), concat('has ', bytes($ram-per-rank), ' of RAM'))}.
    </message>
    <fix>
      <case when="$memlock &lt; $ram-per-rank" select="$memlock-cure"/>
      Run fewer ranks, or fewer on each node.
    </fix>
  </check>

  <check id="much-pinned" severity="warning" when="$uncomfortable and not($unbearable) and $pinned &gt; $ram-per-rank div 8">
    <message>With {$job}, queues may pin {bytes($pinned-per-node)} of a node's {bytes($ram)}, which the program cannot use.</message>
    <fix>Unset any queue settings of your own, or run fewer ranks on each node.</fix>
  </check>

  <check id="qp-exhaustion" severity="error" when="$too-many-queue-pairs">
    <message>
      With {$job}, a node needs up to {$queue-pairs-per-node} queue pairs, and its adapter has {device/@max_qp}.
    </message>
    <fix>Run fewer ranks, or fewer on each node, or let UCX use its DC and UD transports, which need only a few.</fix>
  </check>

  <check id="assumed-ram" finding="assumed" severity="note" when="not(node/@ram_bytes)">
    <message>The RAM of a node is unknown, so 1 GiB for each rank is assumed.</message>
    <fix>Give it with --memory.</fix>
  </check>

  <check id="assumed-memlock" finding="assumed" severity="note" when="not(node/@memlock_bytes)">
    <message>
      The memlock limit is unknown, so it is assumed that a rank may lock {bytes($memlock)}, its share of the RAM.
    </message>
    <fix>Check with 'ulimit -l' inside a job, or run 'ibtune probe' on the nodes.</fix>
  </check>
</rules>
