<?xml version="1.0"?>
<!-- How far the catalogue reaches. -->
<rules transport="openib ucx vader sm mlx psm3 verbs dapl ofa shm">
  <let id="newest-known" select="if(mpi/@family = 'openmpi', '5.0', '2021.17')"/>

  <check id="version-newer" severity="warning" when="not(version-in(concat('0-', $newest-known)))">
    <message>
      This version is newer than ibtune's catalogue, which ends at {$newest-known}.
      {if($installed, 'Only names that the library lists are used.', 'It is advised as if nothing had changed since.')}
    </message>
    <fix>{if($installed, 'Update', 'Run ibtune tune on it, or update')} ibtune.</fix>
  </check>
</rules>
