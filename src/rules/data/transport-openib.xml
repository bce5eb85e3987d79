<?xml version="1.0"?>
<!-- Open MPI between nodes, on the openib BTL. -->
<rules family="openmpi">
  <transport id="openib" between="nodes" files="mca ini" beside="vader sm"
             when="device and if($installed, has-component('btl:openib'), version-in(if(device/@transport = 'iWARP', '1.3-4', if($ethernet, '1.5-4', '1.2-4'))) and not($ucx-is-usual))">
    <force name="pml">ob1</force>
    <force name="btl">openib,self,{$local-btl}</force>
    <reveal name="pml_base_verbose">10</reveal>
    <proof lacks="component (ucx|cm|yalla) selected"/>
  </transport>

  <rules transport="openib">
    <!-- What may vary -->

    <let id="own-queues" select="string(current('btl_openib_receive_queues'))"/>
    <let id="own-eager" select="number(current('btl_openib_eager_limit'))"/>
    <let id="own-send" select="number(current('btl_openib_max_send_size'))"/>
    <let id="needs-per-peer-first" select="$ethernet and not(starts-with($own-queues, 'P'))"/>
    <let id="needs-per-peer-only" select="(not($srq) or $per-peer-only) and matches($own-queues, '[SX],')"/>

    <knob id="layout" when="has-parameter('btl_openib_receive_queues') and not(fixed('btl_openib_receive_queues'))">
      <start>
        <case when="$needs-per-peer-only" select="$per-peer-layout"/>
        <case when="$needs-per-peer-first or queues-fault($own-queues)" select="$shared-layout"/>
        <case select="$own-queues"/>
      </start>
      <measured when="not($per-peer-only)" select="engine/queues[$srq or not(contains(@spec, 'S'))]/@spec"/>
      <option when="$wide" select="engine/queues[2]/@spec"/>
    </knob>

    <knob id="eager" when="$thresholds-may-move and not(fixed('btl_openib_eager_limit'))">
      <start select="$own-eager"/>
      <measured when="engine/@eager_bytes &gt; $own-eager and $measured-eager &gt; $own-eager" select="$measured-eager"/>
      <option when="$own-eager &lt;= 16 * $KiB">
        {doublings(16 * $KiB, min(if($wide, $unlimited, 2 * engine/@eager_bytes), 128 * $KiB), $header-room)}
      </option>
    </knob>
    <let id="measured-eager" select="min(engine/@eager_bytes, 64 * $KiB) + $header-room"/>

    <!-- How a message above the eager limit travels. -->
    <knob id="scheme">
      <start select="'default'"/>
      <measured>
        <case when="engine/@write_bytes = 0">copy</case>
        <case when="engine/@write_is_faster = 1">write</case>
      </measured>
      <option when="$wide">write</option>
      <option when="$wide or engine/@eager_bytes &gt; 64 * $KiB">copy</option>
    </knob>

    <knob id="read-limit">
      <start select="$unlimited"/>
      <measured when="engine/@read_bytes &gt; 0" select="number(engine/@read_bytes)"/>
    </knob>

    <knob id="write-limit">
      <start select="$unlimited"/>
      <measured when="engine/@write_bytes &gt; 0" select="number(engine/@write_bytes)"/>
    </knob>

    <knob id="cache">
      <start select="'on'"/>
      <measured when="engine/@cache_bytes = 0">off</measured>
    </knob>

    <!-- What to try when the baseline fails, in this order -->

    <remedy id="select-openib" when="not($forced) and $outcome = 'fallback'"/>
    <remedy id="per-peer-only" when="$forced and matches($output, 'ibv_create_srq|shared receive')"/>
    <remedy id="one-fabric" when="matches($output, 'default subnet GID prefix')"/>
    <remedy id="routed-roce" when="$ethernet and matches($output, 'unable to reach each other')"/>
    <remedy id="one-sided-by-messages" when="contains($detail, 'one-sided')"/>
    <remedy id="small-queues"
            when="$forced and ($outcome = 'hang' or matches($output, 'locked memory|create a queue pair|internal queue'))"/>
    <remedy id="copy-only" when="$forced and ($outcome = 'hang' or $outcome = 'corrupt' or contains($output, 'error polling'))"/>

    <!-- What to give up, in this order, until the job fits. The eager limit goes below the library's own only as a last
         resort, because programs that rely on buffered sends would deadlock. -->

    <let id="peer-depth" select="if($small-queues, 16, $unlimited)"/>
    <let id="shared-depth" select="if($small-queues, 64, $unlimited)"/>
    <let id="eager-cap" select="$unlimited"/>
    <let id="send-cap" select="$unlimited"/>
    <let id="rings" select="true()"/>
    <let id="share" select="false()"/>
    <let id="too-deep" select="queues($queues, 'per-peer-requests') &gt; device/@max_qp_wr"/>
    <let id="shared-too-deep" select="queues($queues, 'shared-requests') &gt; device/@max_srq_wr"/>
    <let id="per-peer-buffers-dominate" select="queues($queues, 'pinned', 0) * 2 &lt; $pinned"/>

    <economy id="share-queues" sets="share"
             when="$uncomfortable and $peers &gt; 8 and $srq and not($per-peer-only) and $per-peer-buffers-dominate
                   and not(version-in('1.2') and device/@max_srq_wr &lt; 1064)">1</economy>
    <economy id="fewer-queues" sets="layout" when="$too-many-queue-pairs">
      <case when="$srq and not($per-peer-only or $ethernet)">S,12288,1024,1008,64:S,65536,1024,1008,64 S,65536,1024,1008,64</case>
      <case when="$srq and not($per-peer-only)">P,128,256,192,128:S,12288,1024,1008,64:S,65536,1024,1008,64 P,128,256,192,128:S,65536,1024,1008,64</case>
      P,12288,64,48,32:P,65536,32,24,16 P,65536,32,24,16
    </economy>
    <economy id="shallower-shared" sets="shared-depth" when="$shared-too-deep or ($uncomfortable and not($small-queues))">512 256</economy>
    <!-- A shallow shared queue runs dry and stalls its senders, where credits would only slow them. -->
    <economy id="per-peer-for-few" sets="layout" select="$per-peer-layout"
             when="$uncomfortable and $peers &lt;= 8 and $eager-size &lt;= $own-eager and contains($layout, 'S')"/>
    <economy id="shallower-per-peer" sets="peer-depth"
             when="$too-deep or ($uncomfortable and $per-peer-buffers-dominate and not($small-queues))">128 64 32 16</economy>
    <economy id="default-eager" sets="eager-cap" when="$uncomfortable" select="$own-eager"/>
    <economy id="shallow-shared" sets="shared-depth" when="$shared-too-deep or $uncomfortable">128 64 32</economy>
    <economy id="modest-per-peer" sets="peer-depth" when="$too-deep or $uncomfortable">16</economy>
    <economy id="smaller-fragments" sets="send-cap" when="$uncomfortable">32768 16384</economy>
    <economy id="shallow-per-peer" sets="peer-depth" when="$too-deep or $uncomfortable">8</economy>
    <economy id="no-rings" sets="rings" when="$unbearable">0</economy>
    <economy id="shallowest-shared" sets="shared-depth" when="$unbearable">16</economy>
    <economy id="shallowest-per-peer" sets="peer-depth" when="$unbearable">4</economy>
    <economy id="fragments-as-eager" sets="send-cap" when="$unbearable" select="$own-eager"/>
    <economy id="lower-eager" sets="eager-cap" when="$unbearable">8192 4096 2048 1024</economy>

    <!-- Settings -->

    <!-- With a size of the user's own, the other sizes stay too, and queues that are essential are made to suit them. -->
    <let id="own-buffers" select="($needs-per-peer-first or $needs-per-peer-only) and
                                  (fixed('btl_openib_eager_limit') or fixed('btl_openib_max_send_size') or fixed('btl_openib_rndv_eager_limit'))"/>
    <let id="eager-size" select="if($own-buffers, $own-eager, min($eager, $eager-cap))"/>
    <let id="send-size"
         select="if($eager-size &lt; $own-eager, $eager-size, max($eager-size, min($own-send, if($own-buffers, $unlimited, $send-cap))))"/>
    <let id="new-queues"
         select="queues-fit(if($share and not(contains($layout, 'S')), $shared-layout, $layout),
                            $eager-size, $send-size, $peer-depth, $shared-depth)"/>
    <let id="cut-down" select="$new-queues != queues-fit($layout, $eager-size, max($eager-size, $own-send), $unlimited, $unlimited)"/>

    <rule id="buffers" measured="not($cut-down) and ($layout = engine/queues[1]/@spec or $eager = $measured-eager)">
      <set name="btl_openib_receive_queues" select="$new-queues" essential="$needs-per-peer-first or $needs-per-peer-only"
           because="{if($needs-per-peer-only, 'The adapter is not known to have shared receive queues. ', '')}
                    {if($needs-per-peer-first, 'On Ethernet, openib connects only if the first queue is per-peer. ', '')}
                    {if($layout = engine/queues[1]/@spec, 'The verbs engine ranked this layout first. ', '')}
                    {if($cut-down, concat('Cut down to fit ', $job, '. '), '')}
                    The buffer sizes follow the eager limit and the send size."/>
      <set name="btl_openib_eager_limit" select="$eager-size"
           because="{if($eager-size &gt; $own-eager,
                        concat('Up to ', bytes(power-of-two($eager-size)), ', copying beats a rendezvous.'),
                        if($eager-size &lt; $own-eager, 'Lowered, because the job cannot otherwise fit.',
                           'Unchanged, and stated because the queues depend on it.'))}"/>
      <set name="btl_openib_rndv_eager_limit" when="$eager-size &lt; current('btl_openib_rndv_eager_limit')"
           select="$eager-size" because="It must not exceed the eager limit."/>
      <set name="btl_openib_min_send_size" when="$send-size &lt; current('btl_openib_min_send_size')"
           select="$send-size" because="It must not exceed the send size."/>
      <set name="btl_openib_max_send_size" select="$send-size" because="It must equal the size of the last queue."/>
    </rule>

    <rule id="shared-queues-1.2" when="$share">
      <set name="btl_openib_use_srq">1</set>
      <because>Per-peer queues would pin too much memory with {$job}.</because>
    </rule>

    <rule id="rings" when="not($rings)">
      <set name="btl_openib_use_eager_rdma">0</set>
      <because>There is no room to pin rings for short messages.</because>
    </rule>

    <let id="travel">
      <case when="$no-room-for-messages or $copy-only">copy</case>
      <case when="$scheme = 'default' and version-in('1.3.0')">write</case>
      <case select="$scheme"/>
    </let>

    <rule id="copy" when="$travel = 'copy'" measured="engine/@write_bytes = 0">
      <set name="btl_openib_flags" select="if(version-in('1.2'), 49, 305)"/>
      <because>
        <case when="$no-room-for-messages">
          A rank may pin only {bytes($pinnable)}, so large messages are copied instead of pinned.
        </case>
        <case when="$copy-only or engine/@write_bytes = 0">RDMA of message buffers failed here, so they are copied.</case>
        Large messages are faster copied than pinned.
      </because>
    </rule>

    <rule id="write" when="$travel = 'write' and not(version-in('1.7.0-1.7.2'))" measured="engine/@write_is_faster = 1">
      <set name="btl_openib_flags" select="if(version-in('1.2'), 51, 307)"/>
      <because>
        <case when="version-in('1.3.0')">RDMA reads can hang in this version.</case>
        Large messages do better as RDMA writes than as reads.
      </because>
    </rule>

    <let id="transfer-limit" select="min($read-limit, $write-limit)"/>
    <let id="has-cache-limit" select="has-parameter('mpool_rdma_rcache_size_limit')"/>
    <let id="why-no-cache">
      <case when="version-in('1.2')"/>
      <case when="version-in('1.3.0-1.3.1')">In this version the registration cache can corrupt messages.</case>
      <case when="$no-room-for-messages">There is no room to keep message buffers pinned.</case>
      <case when="$pinning-is-limited and not($has-cache-limit)">
        A rank may pin only {bytes($pinnable)}, and this version cannot limit its registration cache.
      </case>
      <case when="$transfer-limit &lt; $unlimited and version-in('1.3-1.6')">
        This version splits only the transfers of buffers that it does not keep pinned.
      </case>
      <case when="$has-cache-limit and engine/@cache_bytes &gt; $cache-room and engine/@cache_bytes &lt; $unlimited">
        The engine needed a cache of {bytes(engine/@cache_bytes)}, and there is room for only {bytes($cache-room)}.
      </case>
      <case when="$cache = 'off'">Registering a buffer costs so little here that keeping it pinned gains nothing.</case>
    </let>

    <rule id="no-cache" when="$why-no-cache" measured="$cache = 'off'">
      <set name="mpi_leave_pinned">0</set>
      <because select="$why-no-cache"/>
    </rule>

    <!-- Below 2^31, since it is a C int; and a buffer above the limit is split, which keeps a transfer within what the
         port accepts. -->
    <rule id="cache-limit" when="$has-cache-limit and not($why-no-cache)">
      <set name="mpool_rdma_rcache_size_limit" select="min($cache-room, $largest-transfer, $GiB)"/>
      <because>
        Without a limit, this version pins until it hangs, and fails on a message above {bytes(min($largest-transfer, $GiB))}.
        Each of {$ppn} ranks may pin {bytes(min($pinnable, $ram-per-rank))}.
      </because>
    </rule>

    <rule id="read-limit" when="$read-limit &lt; $unlimited and $travel = 'default'" measured="true()">
      <set name="btl_openib_get_limit" select="$read-limit"/>
      <because>RDMA reads above {bytes($read-limit)} are slower, or fail.</because>
    </rule>

    <rule id="transfer-limit" when="$transfer-limit &lt; $unlimited and $travel != 'copy'" measured="true()">
      <set name="btl_openib_max_hw_msg_size" when="version-in('1.7-1.10')" select="$transfer-limit"/>
      <set name="btl_openib_max_rdma_size" when="version-in('1.2')" select="min($transfer-limit, $MiB)"/>
      <set name="btl_openib_rdma_pipeline_frag_size" when="version-in('1.3-1.6 2.0-')"
           select="min(if(version-in('2.0-'), $write-limit, $transfer-limit), current('btl_openib_rdma_pipeline_frag_size'))"/>
      <because>RDMA transfers above {bytes($transfer-limit)} are slower, or fail.</because>
    </rule>

    <rule id="allow-infiniband" when="not($ethernet)">
      <set name="btl_openib_allow_ib">1</set>
      <because>Open MPI 4 leaves InfiniBand ports unused by openib unless told.</because>
    </rule>

    <rule id="timeout" when="current('btl_openib_ib_timeout') &lt; 14">
      <set name="btl_openib_ib_timeout">20</set>
      <because>This version gives up on a busy fabric after milliseconds; later ones wait this long.</because>
    </rule>

    <!-- Exclusions, never a list of what to use: a job on a host without an adapter must still run. -->
    <rule id="allow-openib" when="not(allows(current('btl'), 'openib'))">
      <set name="btl" select="allowing(current('btl'), 'openib')"/>
      <because>The library's own configuration leaves openib out.</because>
    </rule>

    <rule id="select-openib" when="$select-openib">
      <set name="pml" select="excluding(excluding(allowing(current('pml'), 'ob1'), 'ucx'), 'cm')"/>
      <because>Otherwise another messaging layer takes the traffic, and openib's settings are idle.</because>
    </rule>

    <rule id="one-sided" when="$one-sided-by-messages or ($travel != 'default' and not(allows(current('osc'), 'pt2pt')))">
      <set name="osc" select="if($one-sided-by-messages, excluding(allowing(current('osc'), 'pt2pt'), 'rdma'),
                                 allowing(current('osc'), 'pt2pt'))"/>
      <because>One-sided calls cannot use RDMA here, so they go as messages.</because>
    </rule>

    <rule id="one-fabric" when="$one-fabric">
      <set name="btl_openib_warn_default_gid_prefix">0</set>
      <because>Several ports share the factory subnet prefix, and a trial showed that they reach each other.</because>
    </rule>

    <rule id="routed-roce" when="$routed-roce">
      <set name="btl_openib_rroce_enable">1</set>
      <because>The nodes' RoCE addresses are in different subnets.</because>
    </rule>

    <!-- Polling memory for a message is safe only on adapters that are known to write in order. -->
    <let id="ordered-writes" select="device/adapter/@eager_rdma = 1"/>
    <let id="adapter-has-rings" across="most" select="not(setting('use_eager_rdma') = 0)"/>
    <rule id="device" needs="device/@part_id" when="device/@vendor_id or device/adapter/@vendors">
      <set name="vendor_id" select="known(device/@vendor_id, translate(device/adapter/@vendors, ' ', ','))"
           because="As {known(device/@model, device/@name)} {if(device/@vendor_id, 'reports', 'may report')} it to verbs."/>
      <set name="vendor_part_id" select="number(device/@part_id)" because="The same."/>
      <set name="mtu" needs="port/@active_mtu" select="min(port/@active_mtu, device/adapter/@best_mtu)"
           because="{if(device/adapter/@best_mtu &lt; port/@active_mtu, 'This adapter is fastest at this MTU.',
                        'The active MTU of the port.')}"/>
      <set name="use_eager_rdma" when="device/adapter/@eager_rdma or not(device/adapter/@driver)" select="$ordered-writes"
           because="The adapter is {if($ordered-writes, '', 'not')} known to place written bytes in order."/>
      <set name="max_inline_data" when="device/@max_inline_bytes &lt; 128" select="number(device/@max_inline_bytes)"
           because="The adapter takes no more than this inside a work request."/>
    </rule>

    <!-- What it costs -->

    <let id="queues">
      <case when="has-parameter('btl_openib_receive_queues')" select="setting('btl_openib_receive_queues')"/>
      <case when="setting('btl_openib_use_srq') = 1">S,{$eager-now},1000,900,64:S,{$send-now},1000,900,64</case>
      P,{$eager-now},8,6,4:P,{$send-now},8,6,4
    </let>
    <let id="eager-now" select="number(setting('btl_openib_eager_limit'))"/>
    <let id="send-now" select="number(setting('btl_openib_max_send_size'))"/>
    <let id="has-rings" select="$adapter-has-rings and not(setting('btl_openib_use_eager_rdma') = 0)"/>
    <let id="pinned" select="queues($queues, 'pinned', $peers) +
                             $has-rings * min($peers, setting('btl_openib_max_eager_rdma')) * 17 * ($eager-now + 128)"/>
    <let id="queue-pairs" select="$peers * queues($queues, 'count')"/>

    <route id="protocol">
      <case when="$size + $ob1-header &lt;= $eager-now">eager {$layout} {$peer-depth} {$shared-depth}</case>
      <case when="$travel = 'copy'">copy {$layout} {min($size, $send-now)}</case>
      {$travel} {$cache} {min($size, if($travel = 'write', $write-limit, $read-limit))}
    </route>

    <!-- What cannot work -->

    <check id="receive-queues-invalid" severity="error" when="queues-fault($queues)">
      <message>{queues-fault($queues)}</message>
      <fix>Correct btl_openib_receive_queues, or unset it.</fix>
    </check>

    <check id="last-queue-too-small" finding="receive-queues-invalid" severity="error"
           when="not(setting('btl_openib_receive_queues') = $own-queues and not(fixed('btl_openib_receive_queues'))
                     and $eager-now &lt;= $send-now)
                 and queues($queues, 'last-size') &lt; max($eager-now, $send-now)">
      <message>
        The last receive queue holds {queues($queues, 'last-size')} bytes, less than the eager limit or the send size,
        so openib would withdraw.
      </message>
      <fix>Make its size equal btl_openib_max_send_size, and btl_openib_eager_limit no larger.</fix>
    </check>

    <check id="queues-too-deep" finding="receive-queues-invalid" severity="error" when="$too-deep or $shared-too-deep">
      <message>A receive queue in {$queues} is deeper than {device/@name} allows.</message>
      <fix>Use fewer buffers in btl_openib_receive_queues, or unset it.</fix>
    </check>

    <check id="needs-srq" finding="no-srq" severity="error" when="device/@srq = 0 and matches($queues, '[SX],')">
      <message>The receive queues {$queues} are shared, and {device/@name} cannot create shared ones.</message>
      <fix>Unset your own openib buffer settings, or use per-peer (P) queues only.</fix>
    </check>

    <check id="needs-per-peer-first" finding="no-connection-manager" severity="error"
           when="$ethernet and not(starts-with($queues, 'P'))">
      <message>On Ethernet, openib connects only if the first receive queue is per-peer, and {$queues} is not so.</message>
      <fix>Unset your own openib buffer settings, or start btl_openib_receive_queues with a P queue.</fix>
    </check>

    <check id="no-rdmacm" finding="no-connection-manager" severity="error" needs="mpi/@connection_managers"
           when="$ethernet and not(contains(mpi/@connection_managers, 'rdmacm'))">
      <message>This build of openib lacks rdmacm, without which it cannot use RoCE or iWARP.</message>
      <fix>Build Open MPI with librdmacm's headers installed and --enable-openib-rdmacm, or with UCX.</fix>
    </check>

    <check id="eager-limit-lowered" severity="warning" when="$eager-now &lt; $own-eager">
      <message>
        To fit {$job}, the eager limit is {$eager-now} bytes instead of {$own-eager}. A program that relies on larger
        sends being buffered will deadlock.
      </message>
      <fix>
        <case when="$memlock &lt; $ram-per-rank" select="$memlock-cure"/>
        Run fewer ranks on each node.
      </fix>
    </check>
  </rules>
</rules>
