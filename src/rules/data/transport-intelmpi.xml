<?xml version="1.0"?>
<!-- Intel MPI from 2019, where each libfabric provider is a transport. The mlx provider takes UCX's rules too. -->
<rules family="intelmpi">
  <complaint id="intelmpi" shows="MPI startup\(\): (.*(?:is not supported|has been removed|is unknown|Warning).*)"/>
  <complaint id="intelmpi-abort" shows="^(?:\w+\(\d+\)\.*: )(OFI .{1,100})"/>

  <let id="providers" select="known(fixed('I_MPI_OFI_PROVIDER'), fixed('FI_PROVIDER'), '')"/>
  <let id="provider-list" select="substring-before(concat($providers, ';'), ';')"/>

  <transport id="mlx" between="nodes"
             when="device and allows($provider-list, 'mlx') and ($provider-list = 'mlx' or $driver = 'mlx4' or $driver = 'mlx5')
                   and if($installed, has-component('provider:mlx'), version-in('2019.6-'))">
    <force name="FI_PROVIDER">mlx</force>
    <force name="UCX_NUM_EPS" when="not(fixed('UCX_NUM_EPS'))" select="$ranks"/>
    <reveal name="I_MPI_DEBUG">2</reveal>
    <proof shows="libfabric provider: mlx"/>
  </transport>

  <transport id="psm3" between="nodes"
             when="device and allows($provider-list, 'psm3') and if($installed, has-component('provider:psm3'), version-in('2021.2-'))">
    <force name="FI_PROVIDER">psm3</force>
    <reveal name="I_MPI_DEBUG">2</reveal>
    <proof shows="libfabric provider: psm3"/>
  </transport>

  <transport id="verbs" between="nodes"
             when="device and allows($provider-list, 'verbs') and if($installed, has-component('provider:verbs'), version-in('2019-'))">
    <force name="FI_PROVIDER">verbs</force>
    <reveal name="I_MPI_DEBUG">2</reveal>
    <proof shows="libfabric provider: verbs"/>
  </transport>

  <transport id="shm" between="ranks">
    <force name="I_MPI_FABRICS">shm</force>
  </transport>

  <rules transport="mlx"><let id="rivals">^psm3,verbs,psm2</let></rules>
  <rules transport="psm3"><let id="rivals">^mlx,verbs,psm2</let></rules>
  <rules transport="verbs"><let id="rivals">^mlx,psm3,psm2</let></rules>

  <rules transport="mlx psm3 verbs">
    <remedy id="select-provider" when="not($forced) and $outcome != 'warning'"/>
    <rule id="select-provider" when="$select-provider">
      <set name="FI_PROVIDER" select="$rivals"/>
      <because>
        Left alone, the library takes another provider. Naming this one would fail even a one-node job on a host without
        an adapter, so the others are left out instead.
      </because>
    </rule>
  </rules>

  <rules transport="psm3">
    <knob id="rdma" when="current('PSM3_RDMA') = 0 and not($no-room-for-messages)">
      <start>0</start>
      <option>2</option>
    </knob>

    <knob id="eager" when="$thresholds-may-move and not(fixed('PSM3_MQ_RNDV_NIC_THRESH'))">
      <start>0</start>
      <option when="engine/@eager_bytes &gt; known(job/@buffered_bytes, 64000)" select="number(engine/@eager_bytes)"/>
    </knob>

    <let id="buffer-cap" select="$unlimited"/>
    <economy id="fewer-buffers" sets="buffer-cap" when="$uncomfortable">2048 1024 512 256</economy>

    <rule id="rdma" when="$rdma">
      <set name="PSM3_RDMA" select="$rdma"/>
      <because>Large messages are faster by RDMA than as datagrams.</because>
    </rule>

    <rule id="eager" when="$eager">
      <set name="PSM3_MQ_RNDV_NIC_THRESH" select="$eager"/>
      <because>Up to {bytes($eager)}, sending at once beats a rendezvous.</because>
    </rule>

    <rule id="buffers" when="min($buffer-cap, device/@max_qp_wr) &lt; 4095">
      <set name="PSM3_NUM_RECV_WQES" select="min($buffer-cap, device/@max_qp_wr)"/>
      <set name="PSM3_NUM_SEND_WQES" select="min($buffer-cap, device/@max_qp_wr, 4080)"/>
      <because>Fewer buffers, to fit the adapter and {$job}.</because>
    </rule>

    <let id="pinned" select="(setting('PSM3_NUM_RECV_WQES') + setting('PSM3_NUM_SEND_WQES')) * (known(port/@active_mtu, 4096) + 128)"/>
    <let id="queue-pairs" select="1 + if(setting('PSM3_RDMA') &gt; 1, $peers, 0)"/>

    <route id="protocol">
      <case when="$size &lt;= max(32 * $KiB, $eager)">eager</case>
      rendezvous {$rdma}
    </route>
  </rules>

  <rules transport="verbs">
    <knob id="buffer" when="$thresholds-may-move and not(fixed('FI_OFI_RXM_BUFFER_SIZE') or fixed('FI_OFI_RXM_SAR_LIMIT'))">
      <start select="number(current('FI_OFI_RXM_BUFFER_SIZE'))"/>
      <measured when="engine/@eager_bytes &gt; 16 * $KiB" select="min(engine/@eager_bytes, 64 * $KiB)"/>
      <option select="doublings(32 * $KiB, min(if($wide, $unlimited, engine/@eager_bytes), 64 * $KiB))"/>
    </knob>

    <knob id="write" when="has-parameter('FI_OFI_RXM_USE_RNDV_WRITE')">
      <start>0</start>
      <measured when="engine/@write_is_faster = 1">1</measured>
      <option when="$wide">1</option>
    </knob>

    <!-- The provider asks for completion entries for 1024 peers: each one's sends and, unless they share a queue, each
         one's receives. -->
    <let id="entries-for-each" select="known(device/@max_cqe, $unlimited) div 1024"/>
    <let id="few-entries" select="$entries-for-each &lt; 256"/>
    <let id="shared" select="$few-entries and $srq"/>
    <let id="depth-cap" select="$unlimited"/>
    <let id="buffer-cap" select="$unlimited"/>
    <economy id="share" sets="shared" when="$uncomfortable and $srq">1</economy>
    <economy id="default-buffer" sets="buffer-cap" when="$uncomfortable">16384</economy>
    <economy id="fewer-buffers" sets="depth-cap" when="$uncomfortable">{if($shared, '2048 1024', '64 32 16')}</economy>

    <let id="receives">
      <case when="$shared" select="min(4096, $depth-cap, device/@max_srq_wr, power-of-two($entries-for-each * 256))"/>
      <case select="min(128, $depth-cap, power-of-two($entries-for-each div 2))"/>
    </let>
    <let id="sends" select="min(128, power-of-two($entries-for-each - if($shared, $receives div 1024, $receives)))"/>
    <let id="buffer-size" select="min($buffer, $buffer-cap)"/>

    <rule id="queues" when="$shared or $sends &lt; 128 or $receives &lt; 128">
      <set name="FI_OFI_RXM_USE_SRX" when="$shared">1</set>
      <set name="FI_OFI_RXM_MSG_TX_SIZE" when="$sends &lt; 128" select="$sends"/>
      <set name="FI_OFI_RXM_MSG_RX_SIZE" when="$receives != if($shared, 4096, 128)" select="$receives"/>
      <because>
        <case when="$few-entries">
          By default the provider asks for 262144 completion entries and aborts, as the adapter's max_cqe is
          {device/@max_cqe}. This asks for {1024 * $sends + if($shared, 1, 1024) * $receives}.
        </case>
        The default queues for each peer would pin too much memory with {$job}.
      </because>
    </rule>

    <rule id="buffer" when="$buffer-size != 16 * $KiB" measured="$buffer = min(engine/@eager_bytes, 64 * $KiB)">
      <set name="FI_OFI_RXM_BUFFER_SIZE" select="$buffer-size"/>
      <because>Up to {bytes($buffer-size)}, a message is fastest in one copied piece. It must be equal across a job.</because>
    </rule>

    <rule id="write" when="$write" measured="engine/@write_is_faster = 1">
      <set name="FI_OFI_RXM_USE_RNDV_WRITE">1</set>
      <because>Large messages do better as RDMA writes than as reads.</because>
    </rule>

    <rule id="cache-limit" when="$pinning-is-limited">
      <set name="FI_MR_CACHE_MAX_SIZE" select="$cache-room div 2"/>
      <because>A rank may pin only {bytes($pinnable)}, and the cache would otherwise grow until registering fails.</because>
    </rule>

    <!-- Buffers are registered 1024 at a time, and sends have a pool of their own. -->
    <let id="shared-now" select="matches(setting('FI_OFI_RXM_USE_SRX'), '^(?i)(1|y|t|on)')"/>
    <let id="receives-now" select="if($shared-now, known(setting('FI_OFI_RXM_MSG_RX_SIZE'), 4096),
                                      $peers * known(setting('FI_OFI_RXM_MSG_RX_SIZE'), 128))"/>
    <let id="pinned" select="(floor($receives-now div 1024) + 2) * 1024 * (setting('FI_OFI_RXM_BUFFER_SIZE') + 512)"/>
    <let id="queue-pairs" select="$peers"/>

    <route id="protocol">
      <case when="$size &lt;= $buffer-size">eager</case>
      <case when="$size &lt;= 128 * $KiB">pieces {$buffer-size}</case>
      rendezvous {$write}
    </route>

    <check id="too-many-completions" finding="ofi-provider" severity="error" needs="device/@max_cqe"
           when="1024 * setting('FI_OFI_RXM_MSG_TX_SIZE') + known(setting('FI_OFI_RXM_MSG_RX_SIZE'), if($shared-now, 4096, 128))
                 * if($shared-now, 1, 1024) &gt; device/@max_cqe">
      <message>The verbs provider would ask for more completion entries than the adapter's {device/@max_cqe}, and abort.</message>
      <fix>Unset your own FI_OFI_RXM_ queue settings, or lower FI_OFI_RXM_MSG_TX_SIZE.</fix>
    </check>
  </rules>
</rules>
