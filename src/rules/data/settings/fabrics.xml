<?xml version="1.0"?>
<!-- The settings of UCX and Intel MPI that are wrong together. -->
<rules>
  <!-- Intel MPI has shared memory of its own, unless I_MPI_FABRICS leaves that out. -->
  <setting-check id="ucx-no-local" finding="no-local-transport" about="UCX_TLS"
                 severity="{if(job/@ppn &gt; 1, 'warning', 'note')}"
                 when="$whole and not($ranks-per-node = 1) and allows($pml-list, 'ucx') and
                       ($for-openmpi or $fabrics = 'ofi') and not(matches($value, '^\^|\b(all|sm|shm|mm|posix|sysv|xpmem)\b'))">
    <message>The list {$value} has no shared memory, so ranks on one node talk through the network.</message>
    <fix>Write {allowing(allowing($value, 'sm'), 'self')}.</fix>
  </setting-check>

  <setting-check id="ucx-no-network" finding="no-network-transport" about="UCX_TLS" severity="warning"
                 when="$whole and $several-nodes and allows($pml-list, 'ucx') and
                       matches($value, '^((self|sm|shm|mm|posix|sysv|xpmem|cma|knem|cuda\w*|gdr_copy|rocm\w*)(,|$))+$')">
    <message>The list {$value} has no transport between nodes, and the job has several.</message>
    <fix>Add rc, or unset it.</fix>
  </setting-check>

  <let id="for-intelmpi" select="not(mpi) or mpi/@family = 'intelmpi'"/>
  <let id="fabrics" select="string(given/@I_MPI_FABRICS)"/>
  <let id="provider" select="string(known(given/@FI_PROVIDER, given/@I_MPI_OFI_PROVIDER))"/>
  <let id="own-fabric" select="if(contains($name, '_OFA_'), 'ofa', if(contains($name, '_TMI_'), 'tmi', 'dapl'))"/>

  <setting-check id="fabric-left-out" finding="idle" about="I_MPI_(DAPL|OFA|TMI)_.*" severity="warning"
                 when="$whole and $for-intelmpi and not(version-in('2019-')) and not(matches($value, '^(0|off|no|disable)$')) and
                       matches($fabrics, '^(shm:)?(shm|dapl|ofa|tmi|tcp|ofi)$') and not(contains($fabrics, $own-fabric)) and
                       not(given/@I_MPI_FABRICS_LIST or unsure/@I_MPI_FABRICS_LIST)">
    <message>This does nothing, because I_MPI_FABRICS is {$fabrics}, which leaves out {$own-fabric}.</message>
    <fix>Remove it, or set I_MPI_FABRICS to shm:{$own-fabric}.</fix>
  </setting-check>

  <setting-check id="intel-no-local" finding="no-local-transport" about="I_MPI_FABRICS" severity="note"
                 when="$whole and $for-intelmpi and not($ranks-per-node = 1) and matches($value, '^(dapl|ofa|tmi|tcp)$') and
                       not(version-in('2019-'))">
    <message>Without shm, ranks on one node talk through the network.</message>
    <fix>Write shm:{$value}.</fix>
  </setting-check>

  <setting-check id="intel-no-network" finding="no-network-transport" about="I_MPI_FABRICS" severity="warning"
                 when="$whole and $for-intelmpi and $several-nodes and $value = 'shm'">
    <message>shm cannot reach another node, and the job has several.</message>
    <fix>Unset it.</fix>
  </setting-check>

  <setting-check id="providers-disagree" about="I_MPI_OFI_PROVIDER|FI_PROVIDER" severity="error"
                 when="$whole and $for-intelmpi and matches(given/@FI_PROVIDER, '^[a-z0-9]+$') and
                       matches(given/@I_MPI_OFI_PROVIDER, '^[a-z0-9]+$') and given/@FI_PROVIDER != given/@I_MPI_OFI_PROVIDER">
    <message>
      FI_PROVIDER is {given/@FI_PROVIDER} and I_MPI_OFI_PROVIDER is {given/@I_MPI_OFI_PROVIDER}, so no provider is left.
    </message>
    <fix>Set only one of the two.</fix>
  </setting-check>

  <let id="own-provider">
    <case when="starts-with($name, 'FI_VERBS')">verbs</case>
    <case when="starts-with($name, 'FI_OFI_RXM') and version-in('2021.17-')">verbs|rxm</case>
    <case when="starts-with($name, 'FI_OFI_RXM')">verbs|tcp|rxm</case>
    <case when="starts-with($name, 'PSM3')">psm3</case>
    mlx|ucx
  </let>
  <setting-check id="provider-left-out" finding="idle" about="FI_(VERBS|OFI_RXM|MLX)_.*|PSM3_.*|UCX_.*"
                 severity="{if(matches($name, '^FI_OFI_RXM'), 'warning', 'note')}"
                 when="$whole and mpi/@family = 'intelmpi' and version-in('2019-') and matches($provider, '^[a-z]') and
                       not(matches($provider, $own-provider))">
    <message>This does nothing, because the provider is {$provider}, which does not read it.</message>
    <fix>Remove it.</fix>
  </setting-check>

  <let id="rxm-buffer" select="known(fixed('FI_OFI_RXM_BUFFER_SIZE'), 16384)"/>
  <setting-check id="segments-unused" finding="idle" about="FI_OFI_RXM_SAR_LIMIT" severity="warning"
                 when="$whole and not(unsure/@FI_OFI_RXM_BUFFER_SIZE) and matches($value, '^[1-9]\d*$') and
                       $value &lt; $rxm-buffer">
    <message>It is below the buffer size of {$rxm-buffer} bytes, so no message is sent in segments.</message>
    <fix>Raise it above that size, or lower FI_OFI_RXM_BUFFER_SIZE.</fix>
  </setting-check>

  <setting-check id="xrc-without-srx" about="FI_VERBS_PREFER_XRC" severity="warning"
                 when="$whole and matches($value, '^(?i)(1|on|yes|true)$') and not(unsure/@FI_OFI_RXM_USE_SRX) and
                       not(matches(given/@FI_OFI_RXM_USE_SRX, '^(?i)(1|on|yes|true)$'))">
    <message>XRC works only with a shared receive queue.</message>
    <fix>Set FI_OFI_RXM_USE_SRX to 1.</fix>
  </setting-check>
</rules>
