<?xml version="1.0"?>
<!-- What all causes share: the hosts in a message, the library and settings that a log shows, and stock sentences. -->
<rules>
  <field id="help-host" reads="#.*?\b(?:host(?:name)?: |on host ')(?'host'[a-z][\w.-]*)"/>
  <field id="help-peer" reads="#.*?\b(?:peer|remote host|peer host): (?'peer'[a-z][\w.-]*|\d+\.[\d.]+)"/>
  <field id="help-device" reads="#.*?\b(?:device|adapter|device name): (?'device'[a-z]\w*\d)\b"/>
  <field id="line-host" reads="^(?:.*[\[ ])?(?'host'[a-z][\w.-]*)(?::\d[\d :]*\]|\]\[\[)[^#]{0,160}#"/>
  <field id="dapl-host" reads="^(?:.*[ \[])?(?:(?'host'[a-z][\w.-]*):(?:(?:CMA|SCM|UCM|MCM):)?[\da-f]+:|\d+:(?'host'[a-z][\w.-]*)\])[^#]{0,120}#"/>
  <field id="psm3-host" reads="(?'host'[a-z][\w.-]*):(?:rank|pid)\d+\.[^#]{0,80}#"/>
  <field id="ends" reads="\bfrom (?'host'\S+) (?:to: (?'peer'\S+) )?error polling [^#]{0,40}#"/>
  <field id="remote-lid" reads="#.{0,300}?\b(?:(?'peer'[rd]lid[ =](?!0\b|49152\b)\d+)|dgid (?:::ffff:)?(?'peer'[\da-f:.]+))"/>

  <signature id="openmpi-version" reach="60"
             shows="#open ?mpi[-/ :]{1,2}(?:version:? |\(?v)?(?'version'[1-9]\.\d{1,2}(?:\.\d{1,2})?)(?!\.?\d| (?:and|or) (?:v?\d|later|newer|above|earlier|older))">openmpi</signature>
  <signature id="intelmpi-version" reach="120"
             shows="#.{0,60}?(?:Version |Library )(?'version'\d+(?:\.\d+)?)(?: Update (?'update'\d+))?">Intel(R) MPI Library</signature>
  <signature id="intelmpi" reach="10">MPI startup() | I_MPI_FABRICS | I_MPI_DEVICE | I_MPI_DEBUG | MPIDI_OFI | MPIR_Init_thread</signature>
  <signature id="openib" reach="10">openib</signature>
  <signature id="btl-list" reach="100" shows="#mca[ _]btl[ =]'?(?'list'\^?[a-z][a-z,]*)(?!\w)">mca btl</signature>
  <signature id="pml-ucx" reach="40" shows="#mca[ _]pml[ =]ucx">mca pml ucx</signature>
  <signature id="ucx-tls" reach="100" shows="#UCX_TLS=(?'list'[\w,^]+)">UCX_TLS</signature>
  <signature id="ofi-choice" reach="60" shows="(?:I_MPI_O|\B)#FI_PROVIDER[= ](?'provider'(?-i)[a-z][\w;,]*)">FI_PROVIDER</signature>
  <signature id="adapter" reach="40" shows="(?'device'(?:mlx\d_|mthca)\d+)">hca_id: mlx | hca_id: mthca | CA 'mthca</signature>
  <signature id="ulimit" reach="60"
             shows="#(?:max locked memory (?:\(kbytes, -l\) )?|ulimit -l )(?'limit'unlimited|\d+)">max locked memory | ulimit -l</signature>

  <let id="first-version" select="string(log/openmpi-version/@version)"/>
  <let id="other-versions"
       select="log/openmpi-version[not(starts-with(@version, $first-version) or starts-with($first-version, @version))]"/>
  <let id="log-family">
    <case when="log/intelmpi-version">intelmpi</case>
    <case when="log/openmpi-version and not(log/intelmpi or $other-versions)">openmpi</case>
  </let>
  <let id="log-version">
    <case needs="log/intelmpi-version[1]/@update">{log/intelmpi-version/@version}.{log/intelmpi-version/@update}</case>
    <case select="string(known(log/intelmpi-version/@version, log/openmpi-version/@version))"/>
  </let>

  <!-- Where the version is unknown, a fix names the choices, and sets only what every version with that message has. -->
  <let id="intel" select="mpi/@family = 'intelmpi' or (not(mpi) and log/intelmpi)"/>
  <let id="may-have-openib" select="not($intel) and (not(mpi) or version-in('1-4'))"/>
  <let id="shows-openib" select="$may-have-openib and log/openib"/>
  <let id="btl-list" select="string(log/btl-list[last()]/@list)"/>
  <let id="local-btl-name" select="if(mpi, $local-btl, 'vader (sm before Open MPI 1.8 and from 5.0)')"/>
  <let id="on-device" select="if(seen/*/@device, concat(' on ', seen/*/@device), '')"/>
  <let id="failed" select="boolean(found[@severity = 'error'])"/>
  <!-- The severity of a fault that a job survives: it is beside the point once the job has died of something else. -->
  <let id="survivable" select="if($died-otherwise, 'note', 'warning')"/>

  <let id="without-ibtune">
    To rule out ibtune's settings, run from a shell that has neither sourced its env.sh nor loaded its module;
    'ibtune emit --rollback' undoes an --install.
  </let>
  <let id="check-fabric">
    Read the error counters with ibqueryerrors, perfquery or 'ibtune probe --hosts', and reseat or replace the cable
    where they grow; ibdiagnet also covers the links between switches.
  </let>

  <!-- Follows every message. -->
  <let id="remarks">
    {if($root, concat('This most likely follows from ', $root, '.'), '')}
    {$repeats} {$pointing}
  </let>
  <let id="repeats">
    <case when="seen/@sampled = 1">
      About {sum(seen/*/@count)} messages; a sample of them was read{if(seen/@hosts > 1, concat(', from at least ', seen/@hosts, ' hosts'), '')}.
    </case>
    <case when="seen/@hosts > 1">{sum(seen/*/@count)} messages from {seen/@hosts} hosts.</case>
    <case when="seen/*/@count > 1">{sum(seen/*/@count)} messages.</case>
  </let>
  <let id="suspect" select="if(matches(seen/@suspect, '^[rd]lid[ =]'),
                               concat('the port with LID ', substring(seen/@suspect, 6)), seen/@suspect)"/>
  <let id="pointing">
    <case when="not(seen/@peers) or not(seen/*[not(@same_host)])"/>
    <case when="seen/@sampled = 1 and seen/@suspect">
      About {round(100 * seen/@at_suspect div seen/@pointing)}% of those that name the other end point at {$suspect}: look there first.
    </case>
    <case when="seen/@pointing = 1">The other end is {$suspect}.</case>
    <case when="seen/@at_suspect = seen/@pointing">All that name the other end point at {$suspect}: look there first.</case>
    <case needs="seen/@suspect">
      Of {seen/@pointing} that name the other end, {seen/@at_suspect} point at {$suspect}: look there first.
    </case>
    <case when="seen/@hosts = 1 and seen/@pointing > 2">
      One host reports them all, about several peers ({seen/@peers}): look at that host first.
    </case>
    <case>The other ends are {seen/@peers}; none stands out.</case>
  </let>
</rules>
