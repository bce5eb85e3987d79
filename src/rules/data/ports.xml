<?xml version="1.0"?>
<!-- Keeps MPI to the right ports of nodes that have several. One setting reaches every node, so it is written only if it
     is right on each one that is known. -->
<rules>
  <rules transport="openib ucx mlx psm3 verbs dapl ofa">
    <let id="good-ports" select="rail[@role = 'use']"/>
    <let id="bad-ports" select="rail[@role != 'use']"/>
    <let id="good-names" select="join($good-ports/@name, ',')"/>
    <let id="bad-names" select="join($bad-ports/@name, ',')"/>
    <let id="two-faced" select="$bad-ports[@name = $good-ports/@name]"/>
    <let id="shared-adapters" select="$bad-ports[@device = $good-ports/@device]"/>

    <!-- Each transport gives $own-ports, $ports-by-hand, and these two where they differ. -->
    <let id="takes-bad-port" select="boolean($bad-ports)"/>
    <let id="cannot-say-ports"/>

    <let id="why-no-ports">
      <case when="count(rail) &gt; 64">the nodes have over 64 names for their ports</case>
      <case when="rail[not(matches(@name, '^[A-Za-z][\w.-]*:\d+\z'))]">a port has no name that a setting can hold</case>
      <case when="rail[@role = 'rival']">
        {rail[@role = 'rival']/@name} is Ethernet, and the port beside it is far slower or of an unknown kind, so either
        may be the one for MPI
      </case>
      <case when="$good-ports[@link_layer = 'Ethernet'] and $good-ports[not(@link_layer = 'Ethernet')]">
        {known($good-ports[@link_layer = 'Ethernet']/@host, 'one node')} has only Ethernet, and
        {known($good-ports[not(@link_layer = 'Ethernet')]/@host, 'another')} has InfiniBand
      </case>
      <case when="$two-faced">
        {$two-faced/@name} is a port to avoid on {known($two-faced/@host, 'one node')}, and one to use on
        {known($good-ports[@name = $two-faced[1]/@name]/@host, 'another')}
      </case>
      <case select="$cannot-say-ports"/>
    </let>
    <let id="ports-need-choosing" select="$takes-bad-port and not($own-ports)"/>
    <let id="choose-ports" select="$ports-need-choosing and not($why-no-ports)"/>
    <let id="why-these-ports">
      Left alone, the library may also take {$bad-names}:
      {if($bad-ports[@role = 'slow'], if($bad-ports[@role != 'slow'], 'Ethernet or much slower', 'much slower'), 'Ethernet beside InfiniBand')}.
    </let>

    <check id="ports-not-chosen" severity="warning" when="$ports-need-choosing and $why-no-ports">
      <message>
        MPI may take the wrong port, such as {known($bad-ports/@name, 'an unnamed one')}, and no choice of ports is
        written, because {$why-no-ports}.
      </message>
      <fix>For nodes that are alike, set {$ports-by-hand} yourself. 'ibtune probe' shows the ports.</fix>
    </check>
  </rules>

  <!-- A list to include, because a user's own btl_openib_if_include then replaces it. Beside a list to exclude it would
       turn openib off. On a host without these ports, openib withdraws. -->
  <rules transport="openib">
    <let id="own-ports" select="current('btl_openib_if_include') or current('btl_openib_if_exclude') or
                                current('btl_openib_ipaddr_include') or current('btl_openib_ipaddr_exclude')"/>
    <let id="ports-by-hand" select="if(version-in('1.3-'), 'btl_openib_if_include', 'btl_openib_max_btls')"/>
    <let id="cannot-say-ports" select="if(has-parameter('btl_openib_if_include'), '', 'this version cannot name ports')"/>
    <rule id="ports" when="$choose-ports">
      <set name="btl_openib_if_include" select="$good-names"/>
      <set name="btl_openib_warn_nonexistent_if" when="$good-ports[@everywhere = 0]"
           because="Not every node has each of these ports.">0</set>
      <because select="$why-these-ports"/>
    </rule>
  </rules>

  <!-- A list to include also shuts out TCP. Either list draws a warning from each rank that lacks one of its ports. -->
  <rules transport="ucx mlx">
    <let id="own-ports" select="fixed('UCX_NET_DEVICES') or current('UCX_NET_DEVICES') != 'all'"/>
    <let id="ports-by-hand">UCX_NET_DEVICES</let>
    <let id="ucx-excludes" select="version-in('1.22-', mpi/@ucx_version)"/>
    <let id="cannot-say-ports">
      <case when="not($ucx-excludes) and $good-ports[@everywhere = 0]">
        some nodes have no active {$good-ports[@everywhere = 0]/@name}, and this UCX is not known to take a list to leave out
      </case>
    </let>
    <rule id="ports" when="$choose-ports">
      <set name="UCX_NET_DEVICES" select="if($ucx-excludes, concat('^', $bad-names), $good-names)"/>
      <set name="UCX_WARN_INVALID_CONFIG" when="$ucx-excludes and $bad-ports[@everywhere = 0]"
           because="Not every node has each of these ports.">n</set>
      <because select="$why-these-ports"/>
    </rule>
  </rules>

  <!-- Later releases of PSM3 keep to the fastest adapters by themselves, and take a pattern. -->
  <rules transport="psm3">
    <let id="own-ports" select="fixed('PSM3_NIC') or fixed('PSM3_MULTIRAIL_MAP')"/>
    <let id="ports-by-hand">PSM3_NIC</let>
    <let id="psm3-filters" select="version-in('2021.10-')"/>
    <let id="takes-bad-port" select="boolean($bad-ports[not($psm3-filters and @outrun = 1)])"/>
    <let id="cannot-say-ports">
      <case when="not($psm3-filters)">this release is not known to take a list to leave out</case>
      <case when="$shared-adapters">PSM3 chooses whole adapters, and {$shared-adapters/@device} has ports of both kinds</case>
    </let>
    <rule id="ports" when="$choose-ports">
      <set name="PSM3_NIC">!({join($bad-ports/@device, '|')})</set>
      <because select="$why-these-ports"/>
    </rule>
  </rules>

  <!-- Where no name matches, the provider offers nothing, as on any host without an adapter. -->
  <rules transport="verbs">
    <let id="own-ports" select="fixed('FI_VERBS_DEVICE_NAME') or fixed('FI_VERBS_IFACE')"/>
    <let id="ports-by-hand">FI_VERBS_IFACE, to how the names of the right network interfaces begin,</let>
    <let id="cannot-say-ports">
      <case when="not(has-parameter('FI_VERBS_DEVICE_NAME'))">this release cannot name an adapter</case>
      <case when="$good-ports/@device != $good-ports/@device">the verbs provider takes one name, and {$good-names} are all to be used</case>
      <case when="$bad-ports[starts-with(@device, $good-ports/@device)]">
        the verbs provider takes every port whose name begins with {$good-ports/@device}
      </case>
    </let>
    <rule id="ports" when="$choose-ports">
      <set name="FI_VERBS_DEVICE_NAME" select="string($good-ports/@device)"/>
      <because select="$why-these-ports"/>
    </rule>
  </rules>

  <rules transport="ofa">
    <let id="own-ports" select="fixed('I_MPI_OFA_ADAPTER_NAME')"/>
    <let id="ports-by-hand">I_MPI_OFA_ADAPTER_NAME={known($good-ports/@device, 'NAME')}</let>
    <let id="cannot-say-ports">naming an adapter would fail every job on a host that lacks it</let>
  </rules>

  <rules transport="dapl">
    <let id="own-ports" select="fixed('I_MPI_DAPL_PROVIDER') or fixed('I_MPI_DAPL_PROVIDER_LIST') or contains(fixed('I_MPI_DEVICE'), ':')"/>
    <let id="ports-by-hand">
      {if(version-in('3'), 'I_MPI_DEVICE=rdssm:NAME', 'I_MPI_DAPL_PROVIDER=NAME')}, with the name that dat.conf has for
      {known($good-ports/@name, 'the right port')},
    </let>
    <let id="cannot-say-ports">DAPL knows ports only by their entries in dat.conf, which ibtune does not read</let>
  </rules>
</rules>
