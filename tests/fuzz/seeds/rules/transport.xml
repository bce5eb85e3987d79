<rules family="openmpi">
  <parameters prefixes="site_ own_" scope="mca" versions="1-">depth=8 mode queues</parameters>
  <transport id="site" between="nodes" files="mca" beside="vader" when="device">
    <force name="site_mode">on</force><reveal name="own_mode" when="version-in('4-')" select="2"/>
    <proof shows="^\[n1"/><proof lacks="tcp"/>
  </transport>
  <complaint id="licence" shows="(licence.*)"/>
  <rules transport="site">
    <knob id="depth"><start>16</start><measured select="32"/><option when="$wide" select="doublings(4, 32, 1)"/></knob>
    <let id="pinned" select="queues(setting('site_queues'), 'pinned', $peers)"/>
    <economy id="shallow" sets="depth" when="$pinned > $MiB">8 4</economy>
    <remedy id="gentle" when="$outcome = 'crash' and matches($output, 'MEM')"/>
    <route id="way"><case when="$size &lt; $depth">eager</case>read {huge-pages($size)}</route>
    <rule id="depth">
      <set name="site_depth" select="if($gentle, 1, power-of-two($depth))"/>
      <set name="site_queues" scope="ini">{queues-fit('P,128,256,192,128:S,65536,256', 1024, 65536, $depth, 64)}</set>
    </rule>
    <check id="bad" severity="error" when="queues-fault(setting('site_queues'))"><message>No.</message></check>
  </rules>
</rules>
