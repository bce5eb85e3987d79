<?xml version="1.0"?>
<!-- Intel MPI's variables and those of the layers under it, with the releases that honour them. Where one release has two
     spellings, only the newer is listed for it. Defaults before 2019 are left out, as they vary by platform. -->
<rules family="intelmpi" scope="env">
  <parameter id="I_MPI_DEBUG" versions="3-" default="0">From 2, reports the fabric that was opened.</parameter>
  <parameter id="I_MPI_FABRICS" picks="transport" versions="4-" type="choice">
    The fabric within a node and, after a colon, between nodes.
  </parameter>

  <rules versions="3">
    <parameter id="I_MPI_DEVICE" picks="transport" deprecated="4-2018" replaced-by="I_MPI_FABRICS">
      The fabric; rdssm is shared memory within a node and DAPL between nodes.
    </parameter>
    <parameter id="I_MPI_FALLBACK_DEVICE" type="bool" deprecated="4-2018" successor="I_MPI_FALLBACK">
      Whether a job may go on over sockets if the named device fails.
    </parameter>
    <parameter id="I_MPI_RDMA_EAGER_THRESHOLD" deprecated="4-2018" successor="I_MPI_DAPL_DIRECT_COPY_THRESHOLD">
      The largest message that is copied through registered buffers.
    </parameter>
    <parameter id="I_MPI_RDMA_MAX_MSG_SIZE" deprecated="4-2018" successor="I_MPI_DAPL_MAX_MSG_SIZE">
      The largest RDMA transfer; a longer message is split.
    </parameter>
    <parameter id="I_MPI_USE_RENDEZVOUS_RDMA_WRITE" versions="3.0" deprecated="3.1-2018" successor="I_MPI_DAPL_RDMA_RNDV_WRITE I_MPI_RDMA_RNDV_WRITE">
      Sends large messages by RDMA write instead of read.
    </parameter>
    <parameter id="I_MPI_RDMA_RNDV_WRITE" versions="3.1-3" deprecated="4-2018" successor="I_MPI_DAPL_RDMA_RNDV_WRITE">
      Sends large messages by RDMA write instead of read.
    </parameter>
    <parameter id="I_MPI_RDMA_TRANSLATION_CACHE" default="1" deprecated="4-2018" successor="I_MPI_DAPL_TRANSLATION_CACHE">
      Keeps message buffers registered after use.
    </parameter>
    <parameter id="I_MPI_RDMA_BUFFER_NUM" versions="3.1-3" deprecated="4-2018" successor="I_MPI_DAPL_BUFFER_NUM">
      The registered buffers for each peer.
    </parameter>
  </rules>

  <rules versions="4-2018">
    <parameter id="I_MPI_FALLBACK" type="bool">
      Whether a job may go on over another fabric if the named one fails.
    </parameter>
    <parameter id="I_MPI_DAPL_DIRECT_COPY_THRESHOLD" replaced-by="FI_OFI_RXM_SAR_LIMIT">
      The largest message that is copied through registered buffers.
    </parameter>
    <parameter id="I_MPI_DAPL_MAX_MSG_SIZE">The largest RDMA transfer; a longer message is split.</parameter>
    <parameter id="I_MPI_DAPL_RDMA_RNDV_WRITE">Sends large messages by RDMA write instead of read.</parameter>
    <parameter id="I_MPI_DAPL_TRANSLATION_CACHE" default="1" replaced-by="FI_MR_CACHE_MAX_COUNT">
      Keeps message buffers registered after use.
    </parameter>
    <parameter id="I_MPI_DAPL_BUFFER_NUM" replaced-by="FI_OFI_RXM_MSG_RX_SIZE">
      The registered buffers for each peer.
    </parameter>
    <parameter id="I_MPI_DAPL_UD" default="0" type="bool">Uses datagrams instead of a connection for each peer.</parameter>
    <parameter id="I_MPI_DAPL_PROVIDER" picks="port" replaced-by="FI_PROVIDER">
      The entry of dat.conf, and so the port, to use.
    </parameter>
    <parameter id="I_MPI_DAPL_PROVIDER_LIST" picks="port" versions="4.1.1-2018" replaced-by="FI_PROVIDER">
      Up to three entries of dat.conf, by message size.
    </parameter>
    <parameter id="I_MPI_OFA_ADAPTER_NAME" picks="port" replaced-by="FI_VERBS_IFACE">
      The one adapter to use. A node that lacks it fails.
    </parameter>
    <parameter id="I_MPI_OFA_TRANSLATION_CACHE" default="1" replaced-by="FI_MR_CACHE_MAX_COUNT">
      Keeps message buffers registered after use.
    </parameter>
    <parameter id="I_MPI_OFA_NUM_RDMA_CONNECTIONS">
      How many peers get buffers that short messages are written into.
    </parameter>
  </rules>

  <rules versions="3-2018">
    <parameter id="DAPL_CM_ARP_TIMEOUT_MS" default="4000">
      How long DAPL's cma provider waits to resolve an address.
    </parameter>
    <parameter id="DAPL_CM_ROUTE_TIMEOUT_MS" default="4000">How long DAPL's cma provider waits for a path record.</parameter>
  </rules>

  <rules versions="2019-" listing="libfabric" unsure="5.1-">
    <parameter id="I_MPI_OFI_PROVIDER" picks="transport" listing="intelmpi" type="choice" choices="providers" accepted="2017-2018">
      The libfabric provider, of those that FI_PROVIDER leaves.
    </parameter>
    <parameter id="FI_PROVIDER" picks="transport" type="choice" choices="providers" accepted="5.1-2018">
      The libfabric providers to use, or after ^ those to leave out.
    </parameter>
    <rules group="verbs-ports">
      <parameter id="FI_VERBS_DEVICE_NAME" picks="port" versions="2021-">
        How the names of the adapters to use begin.
      </parameter>
      <parameter id="FI_VERBS_IFACE" picks="port">How the names of the network interfaces to use begin.</parameter>
    </rules>
    <rules group="rxm-buffers">
      <parameter id="FI_OFI_RXM_BUFFER_SIZE" default="16384" type="size">
        The eager limit of the verbs provider. Ranks with different values hang.
      </parameter>
      <parameter id="FI_OFI_RXM_SAR_LIMIT" default="131072" type="size">
        The largest message that is copied in pieces. It must exceed the buffer size.
      </parameter>
    </rules>
    <rules group="rxm-queues">
      <parameter id="FI_OFI_RXM_USE_SRX" default="0" type="bool">
        Uses one shared receive queue instead of one for each peer.
      </parameter>
      <parameter id="FI_OFI_RXM_MSG_TX_SIZE" default="128" type="size">The sends in flight to each peer.</parameter>
      <parameter id="FI_OFI_RXM_MSG_RX_SIZE" type="size">
        The receive buffers: 128 for each peer, or 4096 in all if shared.
      </parameter>
    </rules>
    <parameter id="FI_OFI_RXM_USE_RNDV_WRITE" versions="2021.2-" default="0" type="bool">
      Sends large messages by RDMA write.
    </parameter>
    <parameter id="FI_MR_CACHE_MAX_SIZE" versions="2019.5-" type="size">
      The most bytes that a process keeps registered.
    </parameter>
    <parameter id="FI_MR_CACHE_MAX_COUNT" versions="2019.5-" default="1024" type="size">
      The most buffers that a process keeps registered.
    </parameter>
  </rules>

  <!-- No tool lists these. -->
  <rules versions="2021.2-">
    <rules group="psm3-ports">
      <parameter id="PSM3_NIC" picks="port">The adapters to use; in later releases a shell pattern.</parameter>
      <parameter id="PSM3_MULTIRAIL_MAP" picks="port">The adapters that each process uses as rails.</parameter>
    </rules>
    <parameter id="PSM3_RDMA" default="0">0 sends everything as datagrams; 2 moves large messages by RDMA.</parameter>
    <parameter id="PSM3_MQ_RNDV_NIC_THRESH">The largest message that is sent without waiting for the receiver.</parameter>
    <parameter id="PSM3_NUM_RECV_WQES" default="4095">PSM3's receive buffers.</parameter>
    <parameter id="PSM3_NUM_SEND_WQES" default="4080">PSM3's send buffers.</parameter>
  </rules>
</rules>
