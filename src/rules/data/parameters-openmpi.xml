<?xml version="1.0"?>
<!-- Open MPI's parameters, with the versions that honour them. -->
<rules family="openmpi" versions="1.0-">
  <rules scope="mca" listing="mca">
    <parameter id="btl" picks="transport" type="components">
      The byte transfer layers to use, or after ^ those to leave out.
    </parameter>
    <parameter id="pml" picks="transport" type="components">
      The messaging layer to use, or after ^ those to leave out.
    </parameter>
    <parameter id="osc" type="components">The one-sided layers to use, or after ^ those to leave out.</parameter>
    <parameter id="smsc" versions="5.0-" type="components">
      The single-copy mechanisms to use, or after ^ those to leave out.
    </parameter>
    <parameter id="pml_base_verbose" default="0">From 10, reports which messaging layer was chosen.</parameter>
    <parameter id="pml_ob1_max_rdma_per_request" versions="1.3-" default="4" type="int">
      How many transports one message may use RDMA on; with 0, every message is copied.
    </parameter>
    <rules versions="4.0.6-4.0 4.1.1-">
      <parameter id="pml_ucx_tls">UCX withdraws unless it has one of these transports.</parameter>
      <parameter id="pml_ucx_devices" default="mlx*">
        UCX is preferred only if an adapter's driver is one of these.
      </parameter>
    </rules>
    <parameter id="mpi_leave_pinned" type="switch">
      Keeps message buffers registered after use. -1 turns that on wherever it can be done. Before 3.0 it takes only numbers.
      <default versions="1.0-1.2">0</default><default versions="1.3-">-1</default>
    </parameter>
    <parameter id="mpool_rdma_rcache_size_limit" versions="1.2.1-1.6.5" default="0" type="int">
      The most bytes of user memory that a process keeps registered; 0 for no limit. No later version has a limit that
      works.
    </parameter>

    <rules versions="1.0-4.1">
      <rules group="openib-buffers">
        <parameter id="btl_openib_receive_queues" versions="1.3-4.1" type="queues">
          The receive queues: per-peer (P) or shared (S), each with a buffer size, a count and watermarks.
          <default versions="1.3-1.6.4 1.7.0-1.7.1">P,128,256,192,128:S,2048,256,128,32:S,12288,256,128,32:S,65536,256,128,32</default>
          <default versions="1.6.5 1.7.2-1.10">P,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64</default>
          <default versions="2.0-">S,128,256,192,128:S,2048,1024,1008,64:S,12288,1024,1008,64:S,65536,1024,1008,64</default>
        </parameter>
        <parameter id="btl_openib_eager_limit" default="12288" type="size">
          The largest message, with its header, that is sent without waiting for the receiver.
        </parameter>
        <parameter id="btl_openib_rndv_eager_limit" versions="1.3-4.1" default="12288" type="size">
          How much data goes along with the request that opens a rendezvous.
        </parameter>
        <parameter id="btl_openib_max_send_size" default="65536" type="size">
          The largest fragment that is copied. The last receive queue must have this size.
        </parameter>
        <parameter id="btl_openib_min_send_size" versions="1.0-1.2" default="32768" type="int">
          The least that is sent by copying before RDMA takes over.
        </parameter>
        <parameter id="btl_openib_use_srq" versions="1.0-1.2" default="0" type="int" replaced-by="btl_openib_receive_queues">
          Makes both of the fixed receive queues shared.
        </parameter>
      </rules>
      <parameter id="btl_openib_flags" type="flags" choices="btl-flags">
        What the transport may do: send (1), RDMA write (2), RDMA read (4), and further bits that should stay set.
        <default versions="1.2">54</default><default versions="1.7.0-1.7.2">306</default>
        <default versions="1.3-1.10">310</default><default versions="2.0-">311</default>
      </parameter>
      <parameter id="btl_openib_max_rdma_size" versions="1.0-1.2" default="1048576" type="int" deprecated="1.3-1.7.2" successor="btl_openib_rdma_pipeline_frag_size">
        The largest RDMA transfer of memory that is not pinned already.
      </parameter>
      <parameter id="btl_openib_rdma_pipeline_frag_size" versions="1.3-4.1" default="1048576" type="size">
        The size of each RDMA write of a pipelined message.
      </parameter>
      <parameter id="btl_openib_max_hw_msg_size" versions="1.7-1.10" default="0" type="unsigned" idle="2.0-4.1" replaced-by="btl_openib_get_limit">
        The largest RDMA transfer; 0 for the port's limit. Later versions list it, and ignore it.
      </parameter>
      <parameter id="btl_openib_get_limit" versions="2.0-4.1" type="size">
        The largest RDMA read; a longer message is split.
      </parameter>
      <parameter id="btl_openib_max_eager_rdma" versions="1.1-4.1" default="16" type="int">
        How many peers get a ring of buffers that short messages are written into.
      </parameter>
      <parameter id="btl_openib_use_eager_rdma" versions="1.1-4.1" type="int">
        Whether short messages are written into a ring of buffers at the peer; -1 leaves it to the device INI.
        <default versions="1.1-1.2">1</default><default versions="1.3-">-1</default>
      </parameter>
      <parameter id="btl_openib_allow_ib" versions="4.0-4.1" default="0" type="bool">
        Lets openib use InfiniBand ports.
      </parameter>
      <rules group="openib-ports" versions="1.3-4.1">
        <parameter id="btl_openib_if_include" picks="port">
          The ports to use, each written as mlx5_0:1. Only one of this group may be set.
        </parameter>
        <parameter id="btl_openib_if_exclude" picks="port">The ports to leave out.</parameter>
        <parameter id="btl_openib_ipaddr_include" picks="port">The IP networks whose ports are used.</parameter>
        <parameter id="btl_openib_ipaddr_exclude" picks="port">The IP networks whose ports are left out.</parameter>
      </rules>
      <parameter id="btl_openib_warn_nonexistent_if" versions="1.3-4.1" default="1" type="bool">
        Warns of a listed port that the node lacks.
      </parameter>
      <parameter id="btl_openib_gid_index" versions="1.5.4-4.1" default="0" type="int">
        The entry of the port's GID table to use.
      </parameter>
      <parameter id="btl_openib_rroce_enable" versions="1.7.4-4.1" default="0" type="bool">
        Allows RoCE across IP subnets.
      </parameter>
      <parameter id="btl_openib_ib_timeout" type="unsigned" most="31">
        How long to wait for an acknowledgement, as n in 4.096 microseconds times 2^n.
        <default versions="1.0-1.3.0">10</default><default versions="1.3.1-">20</default>
      </parameter>
      <parameter id="btl_openib_warn_default_gid_prefix" versions="1.2-4.1" default="1" type="bool">
        Warns when several ports share the factory subnet prefix.
      </parameter>
      <parameter id="btl_openib_hca_param_files" versions="1.2" deprecated="1.3-4.1" successor="btl_openib_device_param_files">
        The device INI files.
      </parameter>
      <parameter id="btl_openib_device_param_files" versions="1.3-4.1">
        The device INI files. The last of several is read only if a colon follows it.
      </parameter>
    </rules>

    <rules versions="1.8-4.1">
      <rules group="vader-buffers">
        <parameter id="btl_vader_eager_limit" default="4096" type="size" accepted="1.7 5.0-">
          The eager limit within a node.
        </parameter>
        <parameter id="btl_vader_max_send_size" default="32768" type="size" accepted="1.7 5.0-">
          The largest fragment copied within a node.
        </parameter>
        <parameter id="btl_vader_fbox_size" versions="1.8.4-4.1" default="4096" type="unsigned" accepted="5.0-">
          The ring through which a peer passes short messages.
        </parameter>
        <parameter id="btl_vader_segment_size" type="int" accepted="1.7.3-1.7 5.0-">
          The shared memory of each rank, which holds its rings and fragments.
        </parameter>
      </rules>
      <parameter id="btl_vader_single_copy_mechanism" versions="1.8.4-4.1" type="choice" replaced-by="smsc">
        How one rank reads another's memory directly, or none to copy through shared memory.
      </parameter>
    </rules>
    <rules group="sm-buffers" versions="5.0-">
      <parameter id="btl_sm_eager_limit" versions="1.0-2.1 5.0-" default="4096" type="size" successor="btl_vader_eager_limit">
        The eager limit within a node.
      </parameter>
      <parameter id="btl_sm_max_send_size" versions="1.3-2.1 5.0-" default="32768" type="size" successor="btl_vader_max_send_size">
        The largest fragment copied within a node.
      </parameter>
      <parameter id="btl_sm_fbox_size" default="4096" type="unsigned" successor="btl_vader_fbox_size">
        The ring through which a peer passes short messages.
      </parameter>
      <parameter id="btl_sm_segment_size" type="int" successor="btl_vader_segment_size">
        The shared memory of each rank, which holds its rings and fragments.
      </parameter>
    </rules>
  </rules>

  <rules scope="ini" versions="1.2-4.1">
    <parameter id="vendor_id">The vendors whose adapters a section is for.</parameter>
    <parameter id="vendor_part_id">The parts that a section is for.</parameter>
    <parameter id="mtu">The path MTU in bytes, which is then cut to the port's.</parameter>
    <parameter id="use_eager_rdma">Whether short messages are written straight into the receiver's memory.</parameter>
    <parameter id="max_inline_data" versions="1.3-4.1">The most bytes that travel inside a work request.</parameter>
  </rules>
</rules>
