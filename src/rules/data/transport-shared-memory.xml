<?xml version="1.0"?>
<!-- Open MPI within a node. Its shared-memory BTL is vader in versions 1.8 to 4, and sm before and after. -->
<rules family="openmpi">
  <transport id="vader" between="ranks" files="mca" when="$local-btl = 'vader'">
    <force name="pml">ob1</force>
    <force name="btl">vader,self</force>
    <reveal name="pml_base_verbose">10</reveal>
    <proof lacks="component (ucx|cm|yalla) selected"/>
  </transport>

  <transport id="sm" between="ranks" files="mca" when="$local-btl = 'sm'">
    <force name="pml">ob1</force>
    <force name="btl">sm,self</force>
    <reveal name="pml_base_verbose">10</reveal>
    <proof lacks="component (ucx|cm|yalla) selected"/>
  </transport>

  <rules transport="vader sm">
    <let id="btl">btl_{$local-btl}</let>
    <let id="own-eager" select="number(current(concat($btl, '_eager_limit')))"/>
    <let id="own-fragment" select="number(current(concat($btl, '_max_send_size')))"/>
    <let id="own-ring" select="number(current(concat($btl, '_fbox_size')))"/>

    <knob id="eager" when="$thresholds-may-move and not(fixed(concat($btl, '_eager_limit')))">
      <start select="$own-eager"/>
      <option select="doublings(power-of-two($own-eager), 64 * $KiB, $header-room)"/>
    </knob>

    <knob id="fragment" when="not(fixed(concat($btl, '_max_send_size')))">
      <start select="$own-fragment"/>
      <option select="doublings($own-fragment, if($wide, 256, 128) * $KiB)"/>
    </knob>

    <knob id="ring" needs="$own-ring" when="not(fixed(concat($btl, '_fbox_size')))">
      <start select="$own-ring"/>
      <option select="doublings($own-ring * 4, 64 * $KiB)"/>
    </knob>

    <knob id="single-copy" when="not(fixed('btl_vader_single_copy_mechanism') or fixed('smsc'))
                                and (has-parameter('smsc') or current('btl_vader_single_copy_mechanism') != 'none')">
      <start select="not($no-single-copy)"/>
      <option>0</option>
    </knob>

    <remedy id="no-single-copy" when="matches($output, 'CMA support was requested|Read -1, expected')"/>

    <let id="fragment-size" select="max($fragment, $eager)"/>

    <!-- A rank's segment holds a ring for each of up to 32 peers, and its fragments, which come 64 at a time. -->
    <let id="segment" select="2 * power-of-two(32 * known($ring, 0) + 72 * ($eager + $fragment-size) - 1)"/>

    <rule id="buffers" when="$eager != $own-eager or $fragment != $own-fragment or $ring &gt; $own-ring">
      <set name="{$btl}_eager_limit" when="$eager != $own-eager" select="$eager"
           because="Up to {bytes(power-of-two($eager))}, sending at once beats waiting for the receiver."/>
      <set name="{$btl}_max_send_size" when="$fragment-size != $own-fragment" select="$fragment-size"
           because="{if($fragment-size = $eager, 'It must not be below the eager limit.',
                        'Long messages are copied faster in larger fragments.')}"/>
      <set name="{$btl}_fbox_size" when="$ring != $own-ring" select="$ring"
           because="A larger ring keeps more and longer messages on the fastest path."/>
      <set name="{$btl}_segment_size" when="$segment &gt; current(concat($btl, '_segment_size'))" select="$segment"
           because="The larger buffers must fit in a rank's shared memory, which is used only as it is touched."/>
    </rule>

    <!-- Before version 5, one-sided calls need vader's single copy, so it is better left on and only unused by messages.
         That switch holds for every BTL, and so is out of the question where another one does RDMA. -->
    <let id="only-local-rdma">
      <case when="$no-single-copy or $local-btl != 'vader' or not(has-parameter('pml_ob1_max_rdma_per_request'))">0</case>
      <case select="not(device) and not(has-component('btl:openib') and allows(current('btl'), 'openib'))
                    and not(has-component('btl:ofi') and allows(current('btl'), 'ofi')) and not(has-component('btl:ugni'))"/>
    </let>

    <rule id="copy-messages" when="not($single-copy) and $only-local-rdma">
      <set name="pml_ob1_max_rdma_per_request">0</set>
      <because>
        Two copies through shared memory beat one through the kernel. Turning off the single-copy mechanism would do the
        same, and break one-sided calls. Remove this line before enabling a BTL that does RDMA.
      </because>
    </rule>

    <rule id="no-single-copy" when="not($single-copy) and not($only-local-rdma)">
      <set name="btl_vader_single_copy_mechanism" when="$local-btl = 'vader'">none</set>
      <set name="smsc">^cma,knem,xpmem</set>
      <set name="osc" when="$local-btl = 'vader' and not(allows(current('osc'), 'pt2pt'))"
           select="allowing(current('osc'), 'pt2pt')" because="Without a single copy, one-sided calls go as messages."/>
      <because>
        <case when="$no-single-copy">This kernel does not let one rank read another's memory.</case>
        Two copies through shared memory beat one through the kernel.
      </because>
    </rule>

    <let id="pinned" select="0"/>
    <let id="queue-pairs" select="0"/>

    <route id="protocol">
      <case when="$size + $ob1-header &lt;= min($eager, $ring div 4)">ring {$ring}</case>
      <case when="$size + $ob1-header &lt;= $eager">eager</case>
      <case when="$single-copy and not(setting('btl_vader_single_copy_mechanism') = 'none')">kernel</case>
      fragments {min($size, $fragment-size)}
    </route>
  </rules>
</rules>
