<?xml version="1.0"?>
<!-- Intel MPI 3.x to 2018, on DAPL or on verbs directly (ofa). -->
<rules family="intelmpi">
  <!-- dat.conf often has no entry for newer adapters, and ofa needs none. -->
  <transport id="ofa" between="nodes" when="device and version-in('4-2018') and not($ethernet)
                and if(fixed('I_MPI_FABRICS'), contains(fixed('I_MPI_FABRICS'), 'ofa'), $installed or $driver = 'mlx5')">
    <force name="I_MPI_FALLBACK">0</force>
    <reveal name="I_MPI_DEBUG">2</reveal>
    <proof shows="ofa data transfer mode"/>
  </transport>

  <transport id="dapl" between="nodes" when="device and version-in('3-2018')">
    <force name="I_MPI_FALLBACK">0</force>
    <force name="I_MPI_FALLBACK_DEVICE">0</force>
    <reveal name="I_MPI_DEBUG">2</reveal>
    <proof shows="(?i)dapl|rdma"/>
  </transport>

  <rules transport="ofa"><let id="fabric">ofa</let></rules>
  <rules transport="dapl"><let id="fabric">dapl</let></rules>

  <rules transport="dapl ofa">
    <rule id="fabric" when="not(fixed('I_MPI_FABRICS') or fixed('I_MPI_DEVICE'))">
      <set name="I_MPI_DEVICE">rdssm</set>
      <set name="I_MPI_FABRICS">shm:{$fabric}</set>
      <set name="I_MPI_FALLBACK" because="Naming a fabric forbids every other, which would fail jobs on a host without an adapter.">1</set>
      <because>Shared memory within a node and RDMA between nodes; the settings below are for this fabric.</because>
    </rule>

    <knob id="cache">
      <start>on</start>
      <measured when="engine/@cache_bytes = 0">off</measured>
    </knob>

    <rule id="no-cache" when="$pinning-is-limited or $cache = 'off'" measured="not($pinning-is-limited)">
      <set name="I_MPI_RDMA_TRANSLATION_CACHE">0</set>
      <set name="I_MPI_DAPL_TRANSLATION_CACHE" when="$fabric = 'dapl'">0</set>
      <set name="I_MPI_OFA_TRANSLATION_CACHE" when="$fabric = 'ofa'">0</set>
      <because>
        <case when="$pinning-is-limited">A rank may pin only {bytes($pinnable)}, and this cache has no limit.</case>
        Registering a buffer costs so little here that keeping it pinned gains nothing.
      </because>
    </rule>

    <let id="buffer-bytes" select="24 * $KiB"/>
  </rules>

  <rules transport="ofa">
    <let id="fast-peers" select="$unlimited"/>
    <economy id="fewer-fast-peers" sets="fast-peers" when="$uncomfortable">256 64 16 0</economy>
    <rule id="fast-peers" when="$fast-peers &lt; $peers">
      <set name="I_MPI_OFA_NUM_RDMA_CONNECTIONS" select="$fast-peers"/>
      <because>Buffers for every peer would pin too much memory with {$job}.</because>
    </rule>
    <let id="pinned" select="(32 * min($peers, setting('I_MPI_OFA_NUM_RDMA_CONNECTIONS')) + 512) * $buffer-bytes"/>
    <let id="queue-pairs" select="$peers"/>
  </rules>

  <rules transport="dapl">
    <!-- Large RDMA reads have failed on InfiniHost adapters, where writes got through. -->
    <let id="frail-reads" select="$driver = 'mthca'"/>

    <knob id="copy-limit" when="$thresholds-may-move">
      <start>0</start>
      <measured when="engine/@eager_bytes &gt; 24 * $KiB" select="min(engine/@eager_bytes, 256 * $KiB)"/>
    </knob>

    <knob id="write">
      <start select="$frail-reads"/>
      <measured when="engine/@write_is_faster = 1">1</measured>
    </knob>

    <let id="measured-limit" select="min(engine/@read_bytes, engine/@write_bytes)"/>
    <knob id="transfer-limit">
      <start select="min(if($frail-reads, 4 * $MiB, $largest-transfer), $GiB)"/>
      <measured when="$measured-limit &gt; 0 and $measured-limit &lt; $GiB" select="$measured-limit"/>
    </knob>

    <let id="buffers" select="16"/>
    <let id="datagrams" select="false()"/>
    <economy id="fewer-buffers" sets="buffers" when="$uncomfortable">8 4</economy>
    <economy id="datagrams" sets="datagrams" when="($uncomfortable or $too-many-queue-pairs) and not($ethernet)">1</economy>

    <rule id="copy-limit" when="$copy-limit" measured="true()">
      <set name="I_MPI_RDMA_EAGER_THRESHOLD" select="$copy-limit"/>
      <set name="I_MPI_DAPL_DIRECT_COPY_THRESHOLD" select="$copy-limit"/>
      <because>Up to {bytes($copy-limit)}, copying beats registering the buffer.</because>
    </rule>

    <rule id="write" when="$write" measured="engine/@write_is_faster = 1">
      <set name="I_MPI_USE_RENDEZVOUS_RDMA_WRITE">1</set>
      <set name="I_MPI_RDMA_RNDV_WRITE">1</set>
      <set name="I_MPI_DAPL_RDMA_RNDV_WRITE">1</set>
      <because>
        <case when="$frail-reads">Large RDMA reads have failed on this family of adapters, where writes got through.</case>
        Large messages do better as RDMA writes than as reads.
      </because>
    </rule>

    <rule id="transfer-limit" measured="$transfer-limit = $measured-limit">
      <set name="I_MPI_RDMA_MAX_MSG_SIZE" select="$transfer-limit"/>
      <set name="I_MPI_DAPL_MAX_MSG_SIZE" select="$transfer-limit"/>
      <because>Splits transfers above {bytes($transfer-limit)}, which this adapter may refuse or slow down on.</because>
    </rule>

    <rule id="memory" when="$buffers &lt; 16 or $datagrams">
      <set name="I_MPI_RDMA_BUFFER_NUM" select="$buffers"/>
      <set name="I_MPI_DAPL_BUFFER_NUM" when="not($datagrams)" select="$buffers"/>
      <set name="I_MPI_DAPL_UD" when="$datagrams">1</set>
      <because>The default connection and buffers for every peer do not fit {$job}.</because>
    </rule>

    <rule id="patience" when="$ranks &gt;= 512">
      <set name="DAPL_CM_ARP_TIMEOUT_MS">10000</set>
      <set name="DAPL_CM_ROUTE_TIMEOUT_MS">20000</set>
      <because>A large job floods address resolution as it starts, and a peer that answers late counts as unreachable.</because>
    </rule>

    <let id="datagrams-now" select="matches(setting('I_MPI_DAPL_UD'), '^(?i)(1|y|on|en)')"/>
    <let id="pinned">
      <case when="$datagrams-now" select="2 * (16 + 4 * $ranks) * (known(port/@active_mtu, 4096) + 128)"/>
      <case select="$peers * 2 * $buffer-bytes * known(setting('I_MPI_DAPL_BUFFER_NUM'), setting('I_MPI_RDMA_BUFFER_NUM'), 16)"/>
    </let>
    <let id="queue-pairs" select="if($datagrams-now, 1, $peers)"/>
  </rules>
</rules>
