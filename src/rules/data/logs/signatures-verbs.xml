<?xml version="1.0"?>
<!-- What libibverbs and its tools report, in each library's spelling, and UCX's own messages. -->
<rules fields="line-host dapl-host">
  <rules fields="ends line-host dapl-host remote-lid" reach="400">
    <signature id="retry">
      status RETRY EXCEEDED | transport retry count | IBV_WC_RETRY_EXC_ERR | DAT_DTO_ERR_TRANSPORT
    </signature>
    <signature id="rnr">
      status RECEIVER NOT READY | Receive-no-ready retry | RNR retry count | RNR_RETRY_EXC_ERR | DTO_ERR_RECEIVER_NOT_READY
    </signature>
    <signature id="length" reads="#.{0,120}? qp_idx (?'queue'\d)">local length error | Local length on | LOC_LEN_ERR | DTO_ERR_LOCAL_LENGTH</signature>
    <signature id="invalid-request">INVALID REQUEST ERROR | Invalid request on mlx | REM_INV_REQ_ERR</signature>
    <signature id="access">
      remote access error | Remote access on | local protection error | Local protection on | REM_ACCESS_ERR | LOC_PROT_ERR |
      status LOCAL PROTOCOL ERROR | status LOCAL ACCESS ERROR
    </signature>
    <signature id="operation">local QP operation | remote operation error | Remote OP on</signature>
    <signature id="flushed">work request flushed | WR_FLUSH_ERR | WR flushed | Connection reset by remote peer</signature>
  </rules>
  <signature id="other-status" shows="#CQ with status [a-z ]+ status number (?:3|6|7|1[4-8]|20)\b">CQ with status</signature>
  <signature id="completion" shows="#\D{0,40}(?'status'\d+)\b">DTO completion ERR: status | Got completion with error</signature>
  <signature id="dapl-completion" shows="#.{0,30}\[\d+:(?'peer'[\w.-]+)\] completed with error\. status=0x(?'status'\d)\b">
    DTO operation posted for
  </signature>
  <signature id="adapter-fatal">IBV_EVENT_DEVICE_FATAL | catastrophic error on | local catastrophic error | status FATAL ERROR | status GENERAL ERROR</signature>
  <signature id="oversized" shows="size \d+ #|OFI [^#]{0,120}#message">bigger than supported by | Message too long</signature>

  <signature id="memlock-warning" reads="#RLIMIT_MEMLOCK is (?'limit'\d+)">RLIMIT_MEMLOCK is | RLIMIT_MEMLOCK too small</signature>
  <signature id="memlock-hint" reads="current: (?'kbytes'\d+) kbytes">Please set max locked memory</signature>
  <signature id="queue-no-memory" shows="#(?:cannot|.{0,90}Cannot allocate memory)">
    create_cq | create_srq | error creating cq | priority cq for | completion queue | cannot create cq
  </signature>
  <signature id="completion-queue-invalid" shows="#.{0,40}failed: (?:Invalid argument|Operation not supported)">create_cq</signature>
  <signature id="srq-refused" shows="#.{0,70}(?:Invalid argument|not supported|not implemented|error: (?:22|38)\b)"
             reads="(?'by'UCX) ERROR [^#]{0,40}#">
    create_srq | error creating shared receive queue | priority shared receive queue
  </signature>
  <signature id="queue-pair-invalid" shows="#(?!.{0,200}Cannot allocate).{0,140}?(?:Invalid argument|not supported|(?:with|error code) -?(?:22|95)\b)">
    error creating qp | create_qp | failed to create qp | failed to create RC QP | failed to create UD QP | devx_obj_create(QP)
  </signature>
  <signature id="queue-pair-refused" shows="#.{0,140}?(?:Cannot allocate memory|Resource temporarily unavailable|No space left)|#\D+(?:with|error code) -?(?!22|95)\d">
    error creating qp | create_qp | failed to create qp | failed to create RC QP | failed to create UD QP | failed to create DCI QP |
    devx_obj_create(QP) | qp_alloc | error creating XRC recv QP | error creating queue pair
  </signature>
  <signature id="no-driver">
    no userspace device-specific driver found | couldn't read uverbs ABI version | Failed to get IB devices list | No IB devices found |
    no RDMA devices found | unable to get RDMA device list
  </signature>
  <signature id="driver-unloadable" shows="libibverbs: Warning: #" reads="#couldn't load driver '(?'driver'[\w.-]+)">
    couldn't load driver | couldn't open config directory
  </signature>
  <signature id="port-inactive" reach="60" shows="#state: (?:PORT_|\w+ Physical state)">
    state: PORT_DOWN | state: PORT_INIT | State: Down | State: Initializing
  </signature>
  <signature id="port-active" reach="10">PORT_ACTIVE | State: Active</signature>
  <signature id="link-down">
    Could not detect network connectivity | port is not active | IB port is down | link is not ACTIVE | IBV_EVENT_PORT_ERR | port error on port
  </signature>

  <signature id="ucx-no-path">
    no active messages transport to | no auxiliary transport to | no remote registered memory access transport | no copy across memory types
  </signature>
  <signature id="ucx-unreachable" shows="(?:ucp_ep_create|pml_ucx)[^#]{0,100}#">Destination is unreachable</signature>
  <signature id="ucx-tcp-failed" shows="#.{0,30}dest_addr=(?'address'[\d.]+)\S* failed">ERROR connect(fd</signature>
  <signature id="ucx-bad-gid" shows="UCX ERROR #">Invalid gid | ibv_query_gid</signature>
  <signature id="ucx-nothing-usable">no usable transports/devices | did not match transport list</signature>
  <signature id="ucx-absent" shows="\b(?:transport|device)s? (?'names'\S+) (?:is|are) #">not available</signature>
  <signature id="ucx-reconfiguration">endpoint reconfiguration not supported</signature>
  <signature id="ucx-worker">Failed to create UCP worker</signature>
  <signature id="ucx-unused" reads="variables?: (?'names'UCX_\w+(?:, ?UCX_\w+)*)">unused env variable | unused environment variable</signature>
  <signature id="ucx-deprecated" shows="(?'name'UCX_\w+) #">is deprecated (set UCX</signature>
  <signature id="ucx-bad-value" shows="UCX ERROR #Invalid value for (?'name'\w+)">Invalid value for</signature>
  <signature id="ucx-timeout" shows="UD endpoint|ud_ep|Endpoint timeout">unhandled timeout error | Endpoint timeout</signature>
  <signature id="ucx-address" shows="#(?:ibv_create_ah.{0,220}failed|error|failed)">
    ibv_create_ah | error modifying QP to RTR | error modifing QP to RTR | Failed to modify QP to RTR |
    Failed to resolve the remote address with | Failed to resolve the route with
  </signature>
  <signature id="ucx-no-hooks">unable to handle VM_UNMAP event</signature>
  <signature id="ucx-leftovers">was not returned to mpool | unexpected tag-receive descriptor</signature>
  <signature id="ucx-read-limit">reduced max_get_zcopy</signature>
  <signature id="ucx-version">UCP version is incompatible | UCP API version is incompatible</signature>
  <signature id="ucx-over-tcp" shows="^(?!.*#[^)]*\b(?:rc|dc|ud)_)">tag(tcp/</signature>
</rules>
