<?xml version="1.0"?>
<!-- What to make of a name that the catalogue lacks, by how it begins. The longest prefix counts. -->
<rules>
  <rules family="openmpi">
    <prefix id="btl_openib_" covered="fully" versions="1.0-4.1"/>
    <prefix id="btl_vader_" covered="fully"/>
    <prefix id="btl_sm_" covered="fully"/>
    <prefix id="btl_self_" covered="fully"/>
    <prefix id="btl_tcp_" covered="fully"/>
    <prefix id="pml_ob1_" covered="fully"/>
    <prefix id="pml_ucx_" covered="fully"/>
    <prefix id="mpool_rdma_" covered="fully"/>
    <prefix id="mpool_grdma_" covered="fully"/>
    <prefix id="rcache_grdma_" covered="fully"/>
    <prefix id="btl_openib_bandwidth_" covered="open" versions="1.0-4.1"/>
    <prefix id="btl_openib_latency_" covered="open" versions="1.0-4.1"/>
    <prefix id="btl_tcp_bandwidth_" covered="open"/>
    <prefix id="btl_tcp_latency_" covered="open"/>
    <prefix id="coll_han_" covered="open" versions="4.1-"/>
  </rules>
  <rules family="intelmpi">
    <prefix id="I_MPI_" covered="partly"/>
    <prefix id="DAPL_" covered="partly" versions="3-2018"/>
    <prefix id="I_MPI_DAPL_" covered="partly" versions="3-2018"/>
    <prefix id="I_MPI_RDMA_" covered="partly" versions="3-2018"/>
    <prefix id="I_MPI_OFA_" covered="partly" versions="4-2018"/>
    <prefix id="I_MPI_TMI_" covered="partly" versions="4-2018"/>
  </rules>
  <!-- Modulefiles also set such names as UCX_HOME. -->
  <prefix id="UCX_" covered="partly"/>
  <prefix id="UCX_RC_" covered="fully"/>
  <prefix id="UCX_DC_" covered="fully"/>
  <prefix id="UCX_UD_" covered="fully"/>
  <prefix id="UCX_RNDV_" covered="fully"/>
  <prefix id="FI_" covered="partly"/>
  <prefix id="FI_OFI_RXM_" covered="fully"/>
</rules>
