<?xml version="1.0"?>
<!-- UCX between nodes: under Open MPI as the ucx PML, and under Intel MPI as the mlx provider. -->
<rules>
  <rules family="openmpi">
    <transport id="ucx" between="nodes" files="mca ucx"
               when="device and not(device/@transport = 'iWARP')
                     and allows(fixed('pml'), 'ucx')
                     and if($installed, has-component('pml:ucx'), version-in('5-') or $ucx-is-usual)">
      <force name="pml">ucx</force>
      <force name="UCX_NUM_EPS" when="not(fixed('UCX_NUM_EPS'))" select="$ranks"/>
      <force name="UCX_TLS" when="version-in('1.10-', mpi/@ucx_version) and current('UCX_TLS') = 'all'">^tcp</force>
      <reveal name="pml_base_verbose">10</reveal>
      <proof shows="component ucx selected"/>
    </transport>
  </rules>

  <complaint id="ucx" shows="UCX\s+((?:WARN|ERROR)\s.{1,70})"/>

  <rules transport="ucx">
    <remedy id="any-transport" when="matches($output, 'cannot be selected|No components were able')"/>
    <remedy id="select-ucx" when="not($forced) and contains($detail, 'another transport')"/>

    <!-- Neither forces UCX: on a host without an adapter it finds no transport of its list, and withdraws. -->
    <rule id="accept-device" when="not($mellanox and $driver != 'mthca') or $any-transport or $select-ucx">
      <set name="pml_ucx_devices">any</set>
      <set name="pml_ucx_tls" when="$any-transport">any</set>
      <because>Open MPI prefers UCX only on the adapters in its list, and otherwise takes TCP without a word.</because>
    </rule>

    <rule id="allow-ucx" when="not(allows(current('pml'), 'ucx')) or $select-ucx">
      <set name="pml" select="if($select-ucx, excluding(allowing(current('pml'), 'ucx'), 'cm'), allowing(current('pml'), 'ucx'))"/>
      <because>Otherwise another messaging layer takes the traffic.</because>
    </rule>

    <rule id="no-openib" when="if($installed, has-component('btl:openib'), version-in('1-4')) and allows(current('btl'), 'openib')
                               and allows(fixed('pml'), 'ucx')">
      <set name="btl" select="excluding(current('btl'), 'openib')"/>
      <because>UCX carries the traffic, and openib would still start, pin memory and warn.</because>
    </rule>
  </rules>

  <rules transport="ucx mlx">
    <!-- What may vary -->

    <let id="own-segment" select="known(number(current('UCX_RC_SEG_SIZE')), 8256)"/>
    <let id="own-length" select="known(number(current('UCX_RC_RX_QUEUE_LEN')), 4095)"/>
    <let id="buffered" select="known(job/@buffered_bytes, 256 * $KiB)"/>
    <let id="buffers-are-free" select="not(fixed('UCX_RC_SEG_SIZE') or fixed('UCX_RC_RX_QUEUE_LEN'))"/>

    <!-- No lower than the blocking sends that are buffered today. -->
    <knob id="rendezvous" when="$thresholds-may-move and matches(current('UCX_RNDV_THRESH'), '^(intra:auto,inter:)?auto$')">
      <start>auto</start>
      <measured when="engine/@eager_bytes &gt;= $buffered" select="power-of-two(engine/@eager_bytes) + 1"/>
      <option when="$wide or engine/@eager_bytes * 4 &gt;= $buffered" select="power-of-two(2 * $buffered - 1) + 1"/>
    </knob>

    <knob id="zero-copy" when="$thresholds-may-move and current('UCX_ZCOPY_THRESH') = 'auto'">
      <start>auto</start>
      <option when="engine/@eager_bytes &gt; 8 * $KiB" select="power-of-two(engine/@eager_bytes) + 1"/>
      <option when="$wide">8192</option>
    </knob>

    <knob id="segment" when="$buffers-are-free and has-parameter('UCX_RC_SEG_SIZE')">
      <start select="$own-segment"/>
      <option select="doublings(16 * $KiB, min(if($wide, $unlimited, engine/@eager_bytes), 32 * $KiB), 64)"/>
    </knob>

    <knob id="length" when="$buffers-are-free">
      <start select="$own-length"/>
      <option when="$wide">1023</option>
    </knob>

    <knob id="scheme" when="current('UCX_RNDV_SCHEME') = 'auto'">
      <start>auto</start>
      <measured when="engine/@write_is_faster = 1">put_zcopy</measured>
      <option when="$wide">put_zcopy get_zcopy</option>
    </knob>

    <knob id="read-limit">
      <start select="$unlimited"/>
      <measured when="engine/@read_bytes &gt; 0" select="number(engine/@read_bytes)"/>
    </knob>

    <remedy id="no-dc" when="matches($output, 'no active messages transport|address vector map failed')"/>
    <remedy id="no-tcp" when="not($forced) and contains($detail, 'TCP')"/>

    <!-- What to give up until the job fits. Longer segments keep the queue's bytes, not its length. -->

    <let id="length-cap" select="$unlimited"/>
    <let id="segment-cap" select="$unlimited"/>
    <economy id="default-segment" sets="segment-cap" when="$uncomfortable" select="$own-segment"/>
    <economy id="shorter-queues" sets="length-cap" when="$uncomfortable">2047 1023 511 255 127</economy>
    <economy id="shortest-queues" sets="length-cap" when="$unbearable">63</economy>

    <!-- Settings -->

    <let id="segment-size" select="min($segment, $segment-cap)"/>
    <let id="queue-length" select="min($length, $length-cap, device/@max_srq_wr[. &gt; 0],
                                       if($segment-size &gt; $own-segment, 32 * $MiB div power-of-two($segment-size) - 1, $unlimited))"/>

    <rule id="rendezvous" when="$rendezvous != 'auto'" measured="$rendezvous = power-of-two(engine/@eager_bytes) + 1">
      <set name="UCX_RNDV_THRESH">{if(version-in('1.17-', mpi/@ucx_version), 'intra:auto,inter:', '')}{$rendezvous}</set>
      <because>Up to {bytes($rendezvous - 1)}, sending at once beats a rendezvous.</because>
    </rule>

    <rule id="zero-copy" when="$zero-copy != 'auto' or $no-room-for-messages">
      <set name="UCX_ZCOPY_THRESH" select="if($no-room-for-messages, 'inf', $zero-copy)"/>
      <because>
        <case when="$no-room-for-messages">A rank may pin only {bytes($pinnable)}, so messages are copied instead.</case>
        Below this size, copying beats registering the buffer.
      </because>
    </rule>

    <rule id="scheme" when="$scheme != 'auto' and not($no-room-for-messages)" measured="engine/@write_is_faster = 1">
      <set name="UCX_RNDV_SCHEME" select="$scheme"/>
      <because>Large messages do best as RDMA {if($scheme = 'put_zcopy', 'writes', 'reads')}.</because>
    </rule>

    <rule id="copy" when="$no-room-for-messages and version-in('1.11-', known(mpi/@ucx_version, '1.11'))">
      <set name="UCX_RNDV_SCHEME">am</set>
      <because>There is no room to pin large messages, so they are copied.</because>
    </rule>

    <rule id="read-limit" when="$read-limit &lt; $unlimited and $scheme != 'put_zcopy'" measured="true()">
      <set name="UCX_RC_MAX_GET_ZCOPY" select="$read-limit"/>
      <because>RDMA reads above {bytes($read-limit)} are slower, or fail.</because>
    </rule>

    <rule id="cache-limit" when="$pinning-is-limited">
      <set name="UCX_RCACHE_MAX_SIZE" select="$cache-room div 2"/>
      <because>A rank may pin only {bytes($pinnable)}, and the cache would otherwise grow until registering fails.</because>
    </rule>

    <rule id="buffers" when="$segment-size != $own-segment or $queue-length &lt; $own-length">
      <set name="UCX_RC_SEG_SIZE" when="$segment-size != $own-segment" select="$segment-size"
           because="Eager messages travel faster in fewer, larger pieces. It must be equal across a job."/>
      <set name="UCX_RC_RX_QUEUE_LEN" when="$queue-length &lt; $own-length" select="$queue-length"/>
      <set name="UCX_RC_RX_BUFS_GROW" when="$queue-length &lt; 1024" select="($queue-length + 1) * 5 div 4"/>
      <set name="UCX_RC_TX_BUFS_GROW" when="$queue-length &lt;= 1024" select="max(($queue-length + 1) div 2, 64)"/>
      <set name="UCX_UD_RX_QUEUE_LEN" when="$length-cap &lt; 4096" select="max($length-cap + 1, 128)"/>
      <set name="UCX_UD_RX_BUFS_GROW" when="$length-cap &lt; 1024" select="max($length-cap + 1, 128) * 5 div 4"/>
      <set name="UCX_UD_TX_BUFS_GROW" when="$length-cap &lt;= 1024" select="max(($length-cap + 1) div 2, 64)"/>
      <because>
        <case when="$length-cap &lt; $unlimited">Fewer buffers, to fit {$job}.</case>
        <case when="$queue-length = device/@max_srq_wr">The adapter allows no longer queue.</case>
        Fewer buffers pin less memory.
      </because>
    </rule>

    <!-- An exclusion leaves the GPU transports in. -->
    <let id="lacks-dc" select="$no-dc or (mpi/@family = 'intelmpi' and version-in('2019.6') and not(device/adapter/@dc))"/>
    <rule id="no-tcp" when="$no-tcp or $lacks-dc">
      <set name="UCX_TLS" select="if($lacks-dc, 'rc,ud,sm,self', '^tcp')"/>
      <because>
        <case when="$lacks-dc">The provider asks for DC, which this adapter lacks, and nothing but a list makes it start.</case>
        UCX otherwise takes TCP for the faster transport.
      </because>
    </rule>

    <!-- What it costs. A pool is registered a step at a time, and a step of 0 means a tenth more than the queue. Drivers
         round a queue up to one less than a power of two. RC keeps UD beside it, to set up connections. -->

    <let id="segment-now" select="known(number(setting('UCX_RC_SEG_SIZE')), 8256) + 128"/>
    <let id="datagram-now" select="known(port/@active_mtu, 4096) + 192"/>
    <let id="length-now" select="known(number(setting('UCX_RC_RX_QUEUE_LEN')), 4095)"/>
    <let id="datagrams-now" select="known(number(setting('UCX_UD_RX_QUEUE_LEN')), 4096)"/>
    <let id="rc-step" select="if(setting('UCX_RC_RX_BUFS_GROW') &gt; 0, setting('UCX_RC_RX_BUFS_GROW'), max(1024, $length-now * 1.1))"/>
    <let id="ud-step" select="if(setting('UCX_UD_RX_BUFS_GROW') &gt; 0, setting('UCX_UD_RX_BUFS_GROW'), max(1024, $datagrams-now * 1.1))"/>
    <let id="pools" select="ceiling((2 * power-of-two($length-now) - 1) div $rc-step) * huge-pages($rc-step * $segment-now) +
                            ceiling($datagrams-now div $ud-step) * huge-pages($ud-step * $datagram-now) +
                            huge-pages(known(number(setting('UCX_RC_TX_BUFS_GROW')), 1024) * $segment-now) +
                            huge-pages(known(number(setting('UCX_UD_TX_BUFS_GROW')), 1024) * $datagram-now)"/>
    <!-- UCX has about 5 MiB that no setting changes. -->
    <let id="pinned" select="($pools + 5 * $MiB) * 1.04"/>
    <let id="only-rc" select="matches(setting('UCX_TLS'), '^(?!\^)(?!.*\b(ud|dc|ib|all)).*\brc')"/>
    <!-- Above 256 ranks UCX leaves RC for DC, with up to 32 initiators, or for UD. -->
    <let id="queue-pairs" select="if($ranks &lt;= 256 or $only-rc, $peers + 1, if(device/adapter/@dc, 34, 1))"/>

    <check id="ucx-needs-srq" finding="no-srq" severity="warning" when="$surely-no-srq">
      <message>UCX's RC transport needs a shared receive queue, which {device/@name} lacks, so only the slower UD is left.</message>
      <fix>Use Open MPI 4.1 or older with openib, which can do without.</fix>
    </check>

    <route id="protocol">
      <case when="$size &lt;= 2 * $KiB">short {$length}</case>
      <case when="$rendezvous = 'auto' and $size &lt;= $buffered">
        auto {$zero-copy = 'auto'} {$size &lt; $zero-copy} {min($size, $segment-size)} {if($size &gt; 8 * $KiB, $scheme, '')}
      </case>
      <case when="$size &lt; $rendezvous">eager {$zero-copy = 'auto'} {$size &lt; $zero-copy} {min($size, $segment-size)}</case>
      rendezvous {$scheme} {min($size, $read-limit)}
    </route>
  </rules>
</rules>
