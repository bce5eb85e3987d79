<?xml version="1.0"?>
<!-- The components of each framework of Open MPI, by the release tags that hold them. -->
<rules family="openmpi">
  <choices id="btl" noun="btl component" separators="," negation="yes" listed-as="btl">
    <choice versions="1.3-1.6">elan ofud</choice>
    <choice versions="1.0-1.4">gm</choice>
    <choice versions="1.0-1.2" successor="openib">mvapi</choice>
    <choice versions="1.0-1.6">mx portals</choice>
    <choice versions="4.1-">ofi</choice>
    <choice versions="1.0-4.1" fix="Use UCX: set pml=ucx, and take openib out of the list.">openib</choice>
    <choice versions="1.7.5-">portals4</choice>
    <choice versions="1.7.4-3.1">scif</choice>
    <choice versions="1.5-1.6">sctp</choice>
    <choice versions="1.0-">self tcp</choice>
    <choice versions="1.0-2.1 5.0-" successor="vader" idle="3.0-4.1">sm</choice>
    <choice versions="1.7-">smcuda ugni</choice>
    <choice versions="" fix="UCX is a pml: set pml=ucx, and take ucx out of this list.">ucx</choice>
    <choice versions="4.0-">uct</choice>
    <choice versions="1.2-1.6">udapl</choice>
    <choice versions="1.7.3-">usnic</choice>
    <choice versions="1.7-" successor="sm" listed-as="sm">vader</choice>
    <choice versions="1.5.4-1.6">wv</choice>
  </choices>
  <choices id="pml" noun="pml component" separators="," negation="yes" listed-as="pml">
    <choice versions="1.5.2-1.10">bfo</choice>
    <choice versions="1.2-">cm</choice>
    <choice versions="1.3-1.10 3.0-4.1">crcpw</choice>
    <choice versions="1.3.2-1.6">csum</choice>
    <choice versions="3.0-">monitoring</choice>
    <choice versions="1.0-">ob1</choice>
    <choice versions="1.0">teg</choice>
    <choice versions="1.10.2-">ucx</choice>
    <choice versions="1.3-">v</choice>
    <choice versions="1.10-4.1">yalla</choice>
  </choices>
  <choices id="mtl" noun="mtl component" separators="," negation="yes" listed-as="mtl">
    <choice versions="1.2-1.8">mx</choice>
    <choice versions="1.5.4-3.1">mxm</choice>
    <choice versions="1.10-">ofi psm2</choice>
    <choice versions="1.2.4-1.6">portals</choice>
    <choice versions="1.7-">portals4</choice>
    <choice versions="1.2-4.1">psm</choice>
  </choices>
  <choices id="osc" noun="osc component" separators="," negation="yes" listed-as="osc">
    <choice versions="3.1-">monitoring ucx</choice>
    <choice versions="1.7.5-">portals4 sm</choice>
    <choice versions="1.1-1.7.4 1.10-4.1" successor="rdma">pt2pt</choice>
    <choice versions="1.3-1.8 2.0-">rdma</choice>
  </choices>
  <choices id="coll" noun="coll component" separators="," negation="yes" listed-as="coll">
    <choice versions="4.1-">adapt han</choice>
    <choice versions="1.0-">basic self sm</choice>
    <choice versions="1.8.5-">cuda</choice>
    <choice versions="1.5-4.1">fca</choice>
    <choice versions="5.0-">ftagree</choice>
    <choice versions="1.7.3-">hcoll</choice>
    <choice versions="1.1-1.1.2 1.3-1.10">hierarch</choice>
    <choice versions="1.3-">inter</choice>
    <choice versions="1.7-">libnbc</choice>
    <choice versions="1.7-1.10">ml</choice>
    <choice versions="3.1-">monitoring</choice>
    <choice versions="1.7.5-">portals4</choice>
    <choice versions="3.1">spacc</choice>
    <choice versions="1.3.1-1.6 1.10.4-1.10 2.0.2-">sync</choice>
    <choice versions="1.1-">tuned</choice>
    <choice versions="4.1.4-">ucc</choice>
  </choices>
  <choices id="io" noun="io component" separators="," negation="yes" listed-as="io">
    <choice versions="1.7-">ompio</choice>
    <choice versions="1.0-1.10" successor="romio341 romio321 romio314 romio">romio</choice>
    <choice versions="2.0-3.1" successor="romio341 romio321 romio314 romio">romio314</choice>
    <choice versions="4.0-4.1" successor="romio341 romio321 romio314 romio">romio321</choice>
    <choice versions="5.0-" successor="romio341 romio321 romio314 romio">romio341</choice>
  </choices>
  <choices id="smsc" noun="smsc component" separators="," negation="yes" listed-as="smsc">
    <choice versions="5.0-">cma knem xpmem</choice>
  </choices>
  <choices id="mpool" noun="mpool component" separators="," negation="yes" listed-as="mpool">
    <choice versions="1.3-1.6">fake</choice>
    <choice versions="1.0-1.2.0">gm mvapi openib</choice>
    <choice versions="1.7-2.0">gpusm grdma rgpusm</choice>
    <choice versions="2.1-">hugepage memkind</choice>
    <choice versions="1.5-1.5.4">pcie</choice>
    <choice versions="1.2.1-1.6">rdma</choice>
    <choice versions="1.0-2.0">sm</choice>
    <choice versions="1.2-1.2.0">udapl</choice>
    <choice versions="1.7.4-2.0">udreg</choice>
  </choices>
  <choices id="rcache" noun="rcache component" separators="," negation="yes" listed-as="rcache">
    <choice versions="2.1-">gpusm grdma rgpusm udreg</choice>
    <choice versions="1.0-1.2.0">rb</choice>
    <choice versions="1.2-2.0">vma</choice>
  </choices>
  <choices id="spml" noun="spml component" separators="," negation="yes" listed-as="spml">
    <choice versions="1.7.5-4.1">ikrit</choice>
    <choice versions="1.10.2-">ucx</choice>
    <choice versions="1.7.5-2.1">yoda</choice>
  </choices>
  <choices id="fs" noun="fs component" separators="," negation="yes" listed-as="fs">
    <choice versions="4.1-">gpfs ime</choice>
    <choice versions="2.0-">lustre</choice>
    <choice versions="2.0-3.1">plfs</choice>
    <choice versions="1.7-">pvfs2 ufs</choice>
  </choices>
  <choices id="fcoll" noun="fcoll component" separators="," negation="yes" listed-as="fcoll">
    <choice versions="1.7-">dynamic individual</choice>
    <choice versions="2.1-">dynamic_gen2</choice>
    <choice versions="1.7-3.1">static</choice>
    <choice versions="1.7-4.1">two_phase</choice>
    <choice versions="4.0-">vulcan</choice>
    <choice versions="1.7-1.10">ylib</choice>
  </choices>
  <choices id="sharedfp" noun="sharedfp component" separators="," negation="yes" listed-as="sharedfp">
    <choice versions="1.7-1.7.3">dummy</choice>
    <choice versions="1.7.4-">individual lockedfile sm</choice>
  </choices>
  <choices id="shmem" noun="shmem component" separators="," negation="yes" listed-as="shmem">
    <choice versions="1.5.5-">mmap posix sysv</choice>
    <choice versions="1.5.5-1.6">windows</choice>
  </choices>
  <choices id="plm" noun="plm component" separators="," negation="yes" listed-as="plm">
    <choice versions="1.3-4.1">alps lsf rsh slurm tm</choice>
    <choice versions="1.3.3-1.6">ccp</choice>
    <choice versions="1.7.5-4.1">isolated</choice>
    <choice versions="1.3-1.6">process</choice>
    <choice versions="1.5-1.5.4">rshd</choice>
  </choices>
  <choices id="ras" noun="ras component" separators="," negation="yes" listed-as="ras">
    <choice versions="1.3-4.1">alps lsf</choice>
    <choice versions="1.0-1.2">bjs dash_host localhost lsf_bproc xgrid</choice>
    <choice versions="1.3.3-1.6">ccp</choice>
    <choice versions="1.5-1.6">cm</choice>
    <choice versions="1.2-4.1">gridengine</choice>
    <choice versions="1.0-1.1">hostfile</choice>
    <choice versions="1.1.2-2.1">loadleveler</choice>
    <choice versions="1.1">poe</choice>
    <choice versions="1.7-4.1">simulator</choice>
    <choice versions="1.0-4.1">slurm tm</choice>
  </choices>
  <choices id="oob" noun="oob component" separators="," negation="yes" listed-as="oob">
    <choice versions="2.0-4.1">alps</choice>
    <choice versions="1.0-4.1">tcp</choice>
    <choice versions="2.0-3.1">ud</choice>
    <choice versions="2.0-2.1">usock</choice>
  </choices>
</rules>
