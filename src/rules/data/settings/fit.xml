<?xml version="1.0"?>
<!-- Whether the user's own settings suit the hardware and the job. The transports' rules say what they cost. -->
<rules>
  <setting-check id="shared-without-srq" finding="no-srq" about="btl_openib_receive_queues" severity="error"
                 when="$uses-openib and queue/@kind != 'P' and $surely-no-srq">
    <message>These queues are shared, and {device/@name} cannot create shared ones.</message>
    <fix>Use per-peer queues only, such as {$per-peer-layout}.</fix>
  </setting-check>

  <setting-check id="ethernet-queues" finding="no-connection-manager" about="btl_openib_receive_queues" severity="error"
                 when="$uses-openib and $ethernet and queue[1]/@kind != 'P'">
    <message>On Ethernet, openib connects only if the first receive queue is per-peer.</message>
    <fix>Start with a queue such as P,128,256,192,128.</fix>
  </setting-check>

  <setting-check id="queue-too-deep" about="btl_openib_receive_queues" severity="error"
                 when="$uses-openib and (queues($value, 'per-peer-requests') &gt; device/@max_qp_wr or
                                         (device/@max_srq &gt; 0 and queues($value, 'shared-requests') &gt; device/@max_srq_wr))">
    <message>A queue is deeper than {device/@name} allows.</message>
    <fix>Use fewer buffers.</fix>
  </setting-check>

  <setting-check id="ucx-queue-too-deep" finding="queue-too-deep" about="UCX_(IB|RC|RC_VERBS|RC_MLX5)_RX_QUEUE_LEN"
                 severity="error" when="device/@max_srq &gt; 0 and fixed($name) &gt; device/@max_srq_wr">
    <message>{device/@name} allows at most {device/@max_srq_wr}.</message>
    <fix>Lower it.</fix>
  </setting-check>

  <setting-check id="no-dc" about="UCX_TLS" severity="warning"
                 when="matches($value, '^[^^]*\bdc') and not(matches($value, '\b(rc|ud|ib)')) and
                       ($driver = 'mthca' or $driver = 'mlx4')">
    <message>{known(device/@model, device/@name)} has no DC transport.</message>
    <fix>Write rc,ud,sm,self, or unset it.</fix>
  </setting-check>

  <let id="too-much" select="$whole and $uncomfortable and ($unbearable or $pinned &gt; $ram-per-rank div 8)"/>
  <let id="too-much-severity" select="if($unbearable and (node/@ram_bytes or $pinning-is-limited), 'error', 'warning')"/>
  <let id="too-much-message">
    With {$job}, each rank may pin {bytes($pinned)} for its queues, and a node {bytes($pinned-per-node)}.
    {if($pinning-is-limited, concat('A rank may pin only ', bytes($pinnable), '.'), '')}
    {if(node/@ram_bytes, concat('A node has ', bytes($ram), ' of RAM.'), '1 GiB of RAM for each rank is assumed; give it with --memory.')}
  </let>
  <let id="too-much-fix">Use fewer or smaller buffers; 'ibtune advise' sizes them for this job.</let>

  <setting-check id="openib-memory" finding="job-does-not-fit" within="openib" severity="{$too-much-severity}"
                 about="btl_openib_(receive_queues|eager_limit|max_send_size)"
                 when="mpi/@family = 'openmpi' and $uses-openib and $too-much and
                       ($name = 'btl_openib_receive_queues' or not(given/@btl_openib_receive_queues))">
    <message select="$too-much-message"/>
    <fix select="$too-much-fix"/>
  </setting-check>

  <setting-check id="openib-queue-pairs" finding="qp-exhaustion" within="openib" about="btl_openib_receive_queues"
                 severity="error" when="mpi/@family = 'openmpi' and $uses-openib and $too-many-queue-pairs">
    <message>With {$job}, a node needs up to {$queue-pairs-per-node} queue pairs, and its adapter has {device/@max_qp}.</message>
    <fix>Use fewer queues, since each costs a queue pair for every peer.</fix>
  </setting-check>

  <setting-check id="ucx-memory" finding="job-does-not-fit" within="ucx" severity="{$too-much-severity}"
                 about="UCX_(RC|UD)_(SEG_SIZE|RX_QUEUE_LEN|[RT]X_BUFS_GROW)" when="$too-much">
    <message select="$too-much-message"/>
    <fix select="$too-much-fix"/>
  </setting-check>

  <setting-check id="ucx-queue-pairs" finding="qp-exhaustion" within="ucx" about="UCX_TLS" severity="error"
                 when="$whole and $only-rc and $too-many-queue-pairs">
    <message>With {$job} on RC, a node needs up to {$queue-pairs-per-node} queue pairs, and its adapter has {device/@max_qp}.</message>
    <fix>Add ud or dc to the list, or unset it.</fix>
  </setting-check>

  <setting-check id="rxm-memory" finding="job-does-not-fit" within="verbs" severity="{$too-much-severity}"
                 about="FI_OFI_RXM_(BUFFER_SIZE|MSG_[RT]X_SIZE)"
                 when="mpi/@family = 'intelmpi' and version-in('2019-') and not(matches($provider, 'mlx|psm')) and $too-much">
    <message select="$too-much-message"/>
    <fix select="$too-much-fix"/>
  </setting-check>

  <setting-check id="dapl-memory" finding="job-does-not-fit" within="dapl" severity="{$too-much-severity}"
                 about="I_MPI_DAPL_BUFFER_(NUM|SIZE)" when="mpi/@family = 'intelmpi' and version-in('4-2018') and $too-much">
    <message select="$too-much-message"/>
    <fix select="$too-much-fix"/>
  </setting-check>
</rules>
