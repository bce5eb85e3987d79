<?xml version="1.0"?>
<!-- Open MPI's settings that are wrong together: the choice of transports, and lists of files. -->
<rules>
  <let id="btl-list" select="string(given/@btl)"/>
  <let id="pml-list" select="string(given/@pml)"/>
  <let id="no-ob1" select="not(allows($pml-list, 'ob1') or allows($pml-list, 'csum') or allows($pml-list, 'bfo'))"/>
  <!-- Other messaging layers bring transports of their own. -->
  <let id="btl-carries"
       select="$for-openmpi and not($no-ob1 or unsure/@pml or (matches(given/@mtl, '^[a-z]') and allows($pml-list, 'cm')))"/>

  <setting-check id="no-self" about="btl" severity="error" when="$whole and $btl-carries and not(allows($value, 'self'))">
    <message>The list {$value} leaves out self, so a rank cannot send to itself, as many collectives do.</message>
    <fix>{if(starts-with($value, '^'), 'Take self out of the list', 'Add self to the list')}.</fix>
  </setting-check>

  <setting-check id="no-local-transport" about="btl"
                 severity="{if(matches($value, '^[^^]*openib') or job/@ppn &gt; 1 or
                               (file/@ppn &gt; 1 and not(starts-with($value, '^'))), 'warning', 'note')}"
                 when="$whole and $btl-carries and not($ranks-per-node = 1) and
                       not(allows($value, 'vader') or allows($value, 'smcuda') or allows($value, 'sm'))">
    <message>The list {$value} has no shared memory, so ranks on one node talk through the network.</message>
    <fix>Write {allowing($value, if(mpi/@family = 'openmpi', $local-btl, 'vader'))}.</fix>
  </setting-check>

  <setting-check id="no-network-transport" about="btl" severity="error"
                 when="$whole and $several-nodes and $for-openmpi and $pml-list = 'ob1' and
                       matches($value, '^((self|sm|vader|smcuda),?)+$')">
    <message>The list {$value} has no transport between nodes, and the job has several.</message>
    <fix>Add one, or unset btl and pml.</fix>
  </setting-check>

  <let id="component" select="substring-before(substring-after($name, '_'), '_')"/>
  <let id="is-quiet" select="matches($name, '_warn_|_verbose$|fork')"/>

  <setting-check id="btl-left-out" finding="idle" about="btl_(openib|tcp|usnic|uct|ofi)_.*"
                 severity="{if($component = 'openib' and not($is-quiet or $value = '0'), 'warning', 'note')}"
                 when="this/@fragment = 0 and $for-openmpi and not(allows($btl-list, $component))">
    <message>This does nothing, because btl is {$btl-list}, which leaves out {$component}.</message>
    <fix>Remove it, or let btl use {$component}.</fix>
  </setting-check>

  <setting-check id="ob1-left-out" finding="idle" about="btl_openib_(.*_limit|.*_size|receive_queues|flags)|pml_ob1_.*"
                 severity="warning" when="this/@fragment = 0 and $for-openmpi and $no-ob1 and
                                          ($component = 'ob1' or allows($btl-list, 'openib'))">
    <message>This does nothing for messages, because pml is {$pml-list}, and only ob1 reads it.</message>
    <fix>Remove it, or set pml to ob1.</fix>
  </setting-check>

  <setting-check id="cm-left-out" finding="idle" about="mtl" severity="warning"
                 when="$whole and $for-openmpi and matches($value, '^[a-z]') and not(allows($pml-list, 'cm'))">
    <message>This does nothing, because pml is {$pml-list}, and only cm uses an mtl.</message>
    <fix>Remove it, or set pml to cm.</fix>
  </setting-check>

  <setting-check id="ucx-left-out" finding="idle" about="UCX_.*|pml_ucx_.*" severity="note"
                 when="this/@fragment = 0 and $for-openmpi and not(allows($pml-list, 'ucx'))">
    <message>This does nothing for messages, because pml is {$pml-list}, which leaves out ucx.</message>
    <fix>Remove it, or let pml use ucx.</fix>
  </setting-check>

  <setting-check id="infiniband-refused" about="btl" severity="{if(port/@link_layer = 'InfiniBand', 'warning', 'note')}"
                 when="$whole and $btl-carries and version-in('4') and matches($value, '^[^^]*openib') and not($ethernet) and
                       not(given/@btl_openib_allow_ib[not(matches(., '^(0|false)$'))] or unsure/@btl_openib_allow_ib)">
    <message>In Open MPI 4, openib leaves InfiniBand ports unused unless told.</message>
    <fix>On InfiniBand, set btl_openib_allow_ib to 1, or use UCX.</fix>
  </setting-check>

  <let id="rivals"
       select="if(contains($name, '_cpc_'), 'btl_openib_cpc_',
                  if(starts-with($name, 'btl_openib'), 'btl_openib_i', concat(substring-before($name, '_if_'), '_if_')))"/>
  <let id="rival" select="name(given/@*[starts-with(name(), $rivals) and name() != $name and . != ''][1])"/>
  <setting-check id="exclusive-lists" about="(btl_openib_(if|ipaddr|cpc)|btl_tcp_if|oob_tcp_if)_(in|ex)clude"
                 severity="error"
                 when="$whole and $for-openmpi and $rival and (starts-with($name, 'oob') or allows($btl-list, $component))">
    <message>It cannot be set together with {$rival}.</message>
    <fix>Keep one of the two.</fix>
  </setting-check>

  <setting-check id="pinned-twice" about="mpi_leave_pinned(_pipeline)?" severity="warning"
                 when="$whole and $for-openmpi and matches(given/@mpi_leave_pinned, '^(1|true)$') and
                       matches(given/@mpi_leave_pinned_pipeline, '^(1|true)$')">
    <message>mpi_leave_pinned and mpi_leave_pinned_pipeline are both on, so Open MPI warns and ignores the second.</message>
    <fix>Keep one of the two.</fix>
  </setting-check>

  <setting-check id="eager-below-header" about="btl_(openib|tcp|vader|sm)_eager_limit" severity="error"
                 when="$whole and $for-openmpi and version-in('1.5-') and allows($btl-list, $component) and not($no-ob1) and
                       matches($value, '^[1-9]\d*$|^0$') and $value &lt; $ob1-header">
    <message>The eager limit includes a header of {$ob1-header} bytes, so Open MPI refuses to start with {$value}.</message>
    <fix>Raise it to {$header-room} or more.</fix>
  </setting-check>

  <setting-check id="option-twice" about=".*" severity="error"
                 when="this/@option = 1 and this/@earlier_place and mpi/@family = 'openmpi' and version-in('1.8.3-4')">
    <message>mpirun refuses a parameter that stands twice on its command line.</message>
    <fix>Give it once.</fix>
  </setting-check>

  <setting-check id="last-ini-unread" about="btl_openib_(device|hca)_param_files" severity="warning"
                 when="matches($value, ':[^:]+$')">
    <message>Of several files in this list, Open MPI never reads the last.</message>
    <fix>End the list with a colon: {$value}:</fix>
  </setting-check>

  <let id="list-separator" select="if(version-in('4-'), ',', ':')"/>
  <setting-check id="wrong-separator" about="mca_(base_)?param_files" severity="warning"
                 when="mpi/@family = 'openmpi' and contains($value, if($list-separator = ',', ':', ','))">
    <message>This version parts the files with '{$list-separator}', so it reads neither of those beside the other sign.</message>
    <fix>Write {translate($value, ':,', concat($list-separator, $list-separator))}.</fix>
  </setting-check>

  <setting-check id="env-list-with-x" about="mca_base_env_list" severity="error"
                 when="$whole and $for-openmpi and version-in('2-4') and given/@*[name() = '-x']">
    <message>Together with any -x, this makes mpirun abort.</message>
    <fix>Pass all variables with -x.</fix>
  </setting-check>

  <setting-check id="am-ignored" about="-am" severity="warning" when="mpi/@family = 'openmpi' and version-in('4')">
    <message>Open MPI 4 does not read the file of -am, and then loses the user's own file too.</message>
    <fix>Use --tune.</fix>
  </setting-check>

  <setting-check id="tune-twice" finding="option-twice" about=".*" severity="error"
                 when="file/@kind = 'tune' and this/@form = 'mca' and this/@earlier != this/@value and
                       mpi/@family = 'openmpi' and version-in('5-')">
    <message>From version 5, mpirun refuses a tune file with two values for one name.</message>
    <fix>Give it once.</fix>
  </setting-check>

  <setting-check id="tune-absent" about="--tune" severity="error" when="mpi/@family = 'openmpi' and version-in('1')">
    <message>The mpirun of this version has no --tune.</message>
    <fix>Give each setting with --mca.</fix>
  </setting-check>

  <setting-check id="tune-file-form" about="tune file" severity="error" when="mpi/@family = 'openmpi' and version-in('5-')">
    <message>From version 5, a tune file cannot hold a line like '{$value}'.</message>
    <fix>Write '--mca name value' on each line, with single blanks.</fix>
  </setting-check>
</rules>
