<?xml version="1.0"?>
<!-- UCX's variables, by the version of UCX. A short name reaches every transport of its kind, and loses to a user's longer
     one; ucx_info lists only the long names. The assumed version stands in for a UCX that is not installed. -->
<rules scope="ucx" listing="ucx" versioned-by="ucx_version" assumed-version="1.11" versions="1.2-">
  <parameter id="UCX_TLS" default="all" type="choice">The transports to use, or after ^ those to leave out.</parameter>
  <parameter id="UCX_NET_DEVICES" picks="port" default="all">
    The ports to use, each written as mlx5_0:1; from 1.22 also, after ^, those to leave out.
  </parameter>
  <parameter id="UCX_WARN_INVALID_CONFIG" versions="1.8-" default="y" type="bool" accepted="1.4-1.7">
    Warns of a listed port or transport that the node lacks.
  </parameter>
  <parameter id="UCX_NUM_EPS" versions="1.3-" default="auto" type="unsigned">
    How many peers to plan for, which decides between RC, DC and UD. MPI passes the job's size.
  </parameter>
  <parameter id="UCX_RNDV_THRESH" default="auto" type="size">
    The first size sent by rendezvous. A number also replaces the 256 KiB up to which blocking sends are buffered.
  </parameter>
  <parameter id="UCX_ZCOPY_THRESH" default="auto" type="size">
    The first size at which eager data is registered instead of copied.
  </parameter>
  <parameter id="UCX_RNDV_SCHEME" versions="1.3-" default="auto" type="choice">
    Whether a rendezvous reads (get_zcopy), writes (put_zcopy) or copies (am).
  </parameter>
  <parameter id="UCX_RC_MAX_GET_ZCOPY" versions="1.9-" default="auto" listed-as="UCX_RC_VERBS_MAX_GET_ZCOPY" type="size">
    The largest RDMA read; a longer message is split.
  </parameter>
  <parameter id="UCX_RCACHE_MAX_SIZE" versions="1.11-" default="inf" listed-as="UCX_IB_RCACHE_MAX_SIZE" type="size">
    The most bytes that a process keeps registered while it does not use them.
  </parameter>
  <rules group="ucx-buffers">
    <parameter id="UCX_RC_SEG_SIZE" versions="1.7-" default="8256" listed-as="UCX_RC_VERBS_SEG_SIZE" type="size">
      The size of each buffer of the RC and DC transports. It must be equal across a job.
    </parameter>
    <parameter id="UCX_RC_RX_QUEUE_LEN" default="4095" listed-as="UCX_RC_VERBS_RX_QUEUE_LEN" type="unsigned">
      The buffers in the shared receive queue of RC and DC.
    </parameter>
    <parameter id="UCX_RC_RX_BUFS_GROW" default="0" listed-as="UCX_RC_VERBS_RX_BUFS_GROW" type="unsigned">
      How many receive buffers are registered at a time; 0 for at least 1024.
    </parameter>
    <parameter id="UCX_RC_TX_BUFS_GROW" default="1024" listed-as="UCX_RC_VERBS_TX_BUFS_GROW" type="unsigned">
      How many send buffers are registered at a time.
    </parameter>
    <parameter id="UCX_UD_RX_QUEUE_LEN" default="4096" listed-as="UCX_UD_VERBS_RX_QUEUE_LEN" type="unsigned">
      The receive buffers of UD.
    </parameter>
    <parameter id="UCX_UD_RX_BUFS_GROW" default="0" listed-as="UCX_UD_VERBS_RX_BUFS_GROW" type="unsigned">
      How many receive buffers of UD are registered at a time; 0 for at least 1024.
    </parameter>
    <parameter id="UCX_UD_TX_BUFS_GROW" default="1024" listed-as="UCX_UD_VERBS_TX_BUFS_GROW" type="unsigned">
      How many send buffers of UD are registered at a time.
    </parameter>
  </rules>
</rules>
