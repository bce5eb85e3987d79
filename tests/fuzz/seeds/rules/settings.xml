<rules family="openmpi" scope="mca">
  <prefix id="site_" covered="fully" versions="1-"/>
  <parameter id="site_depth" type="unsigned" most="4096" versions="1-" deprecated="4-" successor="site_size"/>
  <parameter id="site_size" type="size" versions="2-" idle="5-" replaced-by="site_lanes"/>
  <parameter id="site_lanes" type="components" versions="1.3-" listing="mca" picks="port">The lanes.</parameter>
  <choices id="site_lanes" noun="lane" separators="," negation="1" any-case="1">
    <choice>slow</choice><choice versions="1-3" idle="3" successor="quick" fix="Drop it.">fast</choice><choice versions="4-">quick</choice>
  </choices>
  <pitfall id="deep" of="site_depth" shows="k$" versions="1-" severity="note" fix="Less.">Too deep.</pitfall>
  <let id="companions">site_depth UCX_TLS</let>
  <setting-check id="lanes" about="site_.*" within="ucx" severity="warning" when="given/@UCX_TLS and fixed('site_depth') > 9">
    <message>{$name} is {$value} in {file/@kind}.</message><fix>{allows($value, 'fast')}</fix>
  </setting-check>
</rules>
